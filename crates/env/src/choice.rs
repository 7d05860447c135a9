//! One seat's choice of a move, an action at a time.

use quayholm_rules::{Cards, GameAction, Prompt, Terms, View};

use crate::actions::{Action, Actions, Block, Spelling};

#[derive(Clone, Debug, Default)]
pub(crate) struct Choice {
    /// The actions of this move so far.
    pub taken: Spelling,
    /// The actions that may come next, each once.
    pub open: Vec<Action>,
    /// The listed moves, each with its first action.
    listed: Vec<(Action, GameAction)>,
}

/// A move whose cards are chosen one by one.
struct Bundle {
    pile: Cards,
    count: u8,
    make: fn(Cards) -> GameAction,
}

impl Bundle {
    fn owed(view: View) -> Option<Self> {
        match view.prompt()? {
            Prompt::Discard { count } => Some(Self { pile: view.hand.cards, count, make: GameAction::LooseCards }),
            Prompt::PickGold { count } => {
                Some(Self { pile: view.public.bank.resources(), count, make: GameAction::PickGold })
            }
            _ => None,
        }
    }
}

impl Choice {
    pub fn clear(&mut self) {
        self.taken.clear();
        self.open.clear();
        self.listed.clear();
    }

    /// Starts the choice of a move for the seat of `view`. It leaves out offers unless `may_offer`.
    pub fn begin(&mut self, layout: &Actions, view: View, may_offer: bool) {
        self.clear();
        // Inlined where the kind of move is known, the spelling comes to one addition.
        view.for_each_legal(
            #[inline(always)]
            |made| {
                let spelling = spell(layout, view, made);
                if spelling.len() == 1 || !self.open.contains(&spelling[0]) {
                    self.open.push(spelling[0]);
                }
                self.listed.push((spelling[0], made));
            },
        );
        if self.listed.is_empty() {
            self.find_open(layout, view);
        }
        if matches!(view.prompt(), Some(Prompt::Answer { .. })) || may_offer && view.check_offering().is_ok() {
            let is_open = |&(_, give): &(Action, Cards)| {
                view.hand.cards.contains(give) && wants(layout, view, give).next().is_some()
            };
            self.open.extend(layout.pairs(Block::Give).filter(is_open).map(|(action, _)| action));
        }
    }

    /// Takes an open action, and returns the move if that completes it.
    pub fn take(&mut self, layout: &Actions, view: View, action: Action) -> Option<GameAction> {
        self.taken.push(action);
        let listed = self.begun().find(|&made| spell(layout, view, made).iter().eq(&self.taken));
        let made = listed.or_else(|| self.unlisted_move(layout, view));
        if made.is_none() {
            self.find_open(layout, view);
        }
        made
    }

    /// Lists the listed moves that start with the first action taken.
    fn begun(&self) -> impl Iterator<Item = GameAction> {
        self.listed.iter().filter(|(first, _)| Some(first) == self.taken.first()).map(|&(_, made)| made)
    }

    fn unlisted_move(&self, layout: &Actions, view: View) -> Option<GameAction> {
        if let Some(bundle) = Bundle::owed(view) {
            return (self.taken.len() == usize::from(bundle.count)).then(|| (bundle.make)(self.cards(layout)));
        }
        let &[give, want] = &self.taken[..] else { return None };
        let (give, want) = (layout.cards_of(Block::Give, give)?, layout.cards_of(Block::Want, want)?);
        Some(proposal(view, Terms { give, want }))
    }

    /// Returns the cards of a bundle that have been chosen so far.
    pub fn cards(&self, layout: &Actions) -> Cards {
        self.taken.iter().filter_map(|&action| layout.good_of(action)).collect()
    }

    fn find_open(&mut self, layout: &Actions, view: View) {
        self.open.clear();
        if let Some(Bundle { pile, .. }) = Bundle::owed(view) {
            let left = pile - self.cards(layout);
            self.open.extend(left.goods().map(|(good, _)| layout.card(good)));
        } else if let Some(give) = self.taken.first().and_then(|&first| layout.cards_of(Block::Give, first)) {
            self.open.extend(wants(layout, view, give));
        } else {
            let next = |made| spell(layout, view, made).strip_prefix(&self.taken[..])?.first().copied();
            self.open = self.begun().filter_map(next).collect();
            self.open.sort_unstable();
            self.open.dedup();
        }
    }
}

#[inline(always)]
fn spell(layout: &Actions, view: View, listed: GameAction) -> Spelling {
    layout.spell(view.seat, listed).expect("every listed move has a spelling")
}

/// Lists what the seat could ask in return for `give`.
fn wants(layout: &Actions, view: View, give: Cards) -> impl Iterator<Item = Action> {
    let is_legal = move |&(_, want): &(Action, Cards)| view.check(proposal(view, Terms { give, want })).is_ok();
    layout.pairs(Block::Want).filter(is_legal).map(|(action, _)| action)
}

/// Returns the counter with these terms if the seat is asked for an answer, and otherwise the offer.
fn proposal(view: View, terms: Terms) -> GameAction {
    match view.prompt() {
        Some(Prompt::Answer { offer }) => GameAction::CounterOffer { id: offer, terms },
        _ => GameAction::TradeOffer(terms),
    }
}
