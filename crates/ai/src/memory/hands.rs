//! Counting cards. Every move of them is public but a theft or the like, which splits each account of the hands.

use quayholm_rules::{Answer, BySeat, Cards, Good, Play, Prompt, Resource, Seat, Task, Terms, View};
use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::Event;
use crate::ranking::best_first;

/// The limit on the number of accounts. Only the likeliest are kept.
const MAX_ACCOUNTS: usize = 64;

/// The ways that the cards could lie.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Hands {
    accounts: Vec<Account>,
    /// What the latest offer asked for, which whoever accepts it must hold.
    asked: Cards,
    /// A Monopoly whose takings are still coming in, and who played it.
    levy: Option<(Seat, Resource)>,
    /// Who is forcing a swap whose cards are still to be handed over.
    swapper: Option<Seat>,
}

/// The cards that each seat is known to hold, if the unseen thefts went one way.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
struct Account {
    cards: BySeat<Cards>,
    weight: f32,
}

impl Default for Hands {
    fn default() -> Self {
        Self {
            accounts: vec![Account { cards: BySeat::default(), weight: 1.0 }],
            asked: Cards::NONE,
            levy: None,
            swapper: None,
        }
    }
}

impl Hands {
    pub fn note(&mut self, event: Event) {
        if !matches!(event, Event::Levied { .. })
            && let Some((taker, resource)) = self.levy.take()
        {
            let held = |cards: &BySeat<Cards>| BySeat::from_fn(|seat| seat != taker && cards[seat].count(resource) > 0);
            self.keep(|cards| held(cards) == BySeat::default());
        }
        if let Some((seat, terms)) = event.with_bank() {
            self.exchange(seat, terms);
        }
        match event {
            Event::Robbed { thief, victim, card: Some(card) } => self.pass(victim, thief, Cards::one(card)),
            Event::Robbed { thief, victim, card: None } => self.split(thief, victim, |cards| cards),
            Event::Handed { from, to, count, cards } => self.hand_over(from, to, count, cards),
            Event::ForcedSwap { seat, has_commodity: true, .. } => self.swapper = Some(seat),
            Event::ForcedSwap { partner, .. } => self.keep(|cards| cards[partner].commodities().is_empty()),
            Event::SawHand { owner, cards: Some(seen), .. } => {
                self.keep(|cards| cards[owner] == seen);
                self.accounts.iter_mut().for_each(|account| account.cards[owner] = seen);
            }
            Event::Played { seat, play: Play::Monopoly(resource) } => self.levy = Some((seat, resource)),
            Event::Levied { seat, from, cards } => self.pass(from, seat, cards),
            Event::Offered { seat, terms } => {
                self.asked = terms.want;
                self.shown(seat, terms.give);
            }
            Event::Answered { seat, answer: Answer::Accept } => self.shown(seat, self.asked),
            Event::Answered { seat, answer: Answer::Counter(terms) } => self.shown(seat, terms.give),
            Event::Traded { seat, partner, terms } => {
                self.exchange(seat, terms);
                self.exchange(partner, terms.flipped());
            }
            _ => {}
        }
    }

    /// Returns the rivals' cards by one account, cut down or filled up at random to agree with `view`.
    pub fn guess(&self, view: View, rng: &mut impl Rng) -> BySeat<Cards> {
        let account = self.accounts.choose_weighted(rng, |account| account.weight).expect("an account is always kept");
        let mut rivals = view.public.seats().without(view.seat);
        let size = |seat| u32::from(view.public.players[seat].hand_size);
        let mut unplaced = view.public.full_bank(view.board) - view.public.bank - view.hand.cards;
        let mut hands = BySeat::<Cards>::default();
        if let Some(Prompt::Task(Task::FirstPick(owner))) = view.prompt() {
            (hands[owner], rivals) = (view.hand.shown_cards, rivals.without(owner));
            unplaced -= hands[owner];
        }
        for seat in rivals.iter() {
            hands[seat] = common(account.cards[seat], unplaced);
            while hands[seat].total() > size(seat) {
                hands[seat] = hands[seat] - any_card(hands[seat], rng);
            }
            unplaced -= hands[seat];
        }
        for seat in rivals.iter() {
            for _ in hands[seat].total()..size(seat) {
                let card = any_card(unplaced, rng);
                unplaced -= card;
                hands[seat] += card;
            }
        }
        hands
    }

    /// Drops the accounts that fail `test`, unless all do: then the cards came from before the history began.
    fn keep(&mut self, test: impl Fn(&BySeat<Cards>) -> bool) {
        if self.accounts.iter().any(|account| test(&account.cards)) {
            self.accounts.retain(|account| test(&account.cards));
        }
    }

    fn shown(&mut self, seat: Seat, held: Cards) {
        self.keep(|cards| cards[seat].contains(held));
        for Account { cards, .. } in &mut self.accounts {
            cards[seat] = cards[seat] + cards[seat].short_of(held);
        }
    }

    fn exchange(&mut self, seat: Seat, terms: Terms) {
        self.shown(seat, terms.give);
        for Account { cards, .. } in &mut self.accounts {
            cards[seat] = topped_up(cards[seat] - terms.give, terms.want);
        }
    }

    fn pass(&mut self, from: Seat, to: Seat, cards: Cards) {
        let terms = Terms { give: cards, want: Cards::NONE };
        self.exchange(from, terms);
        self.exchange(to, terms.flipped());
    }

    fn hand_over(&mut self, from: Seat, to: Seat, count: u8, seen: Option<Cards>) {
        let among: fn(Cards) -> Cards = match self.swapper.take_if(|&mut swapper| swapper == from) {
            Some(_) => Cards::resources,
            None if self.swapper.is_some() => Cards::commodities,
            None => |cards| cards,
        };
        match seen {
            Some(cards) => self.pass(from, to, cards),
            // No card moves more than two, whatever a host says.
            None => (0..count.min(2)).for_each(|_| self.split(to, from, among)),
        }
    }

    /// Notes that one unseen card has gone to `thief`, out of those that `among` leaves of `victim`'s.
    fn split(&mut self, thief: Seat, victim: Seat, among: fn(Cards) -> Cards) {
        let mut accounts = Vec::<Account>::new();
        let all: f32 = self.accounts.iter().map(|account| account.weight).sum();
        for account in &self.accounts {
            let held = among(account.cards[victim]);
            if held.is_empty() {
                accounts.push(Account { weight: account.weight / all, ..*account });
            }
            for (good, count) in held.goods() {
                let mut cards = account.cards;
                cards[victim] -= good.into();
                cards[thief] = topped_up(cards[thief], good.into());
                let weight = account.weight / all * f32::from(count) / held.total() as f32;
                match accounts.iter_mut().find(|same| same.cards == cards) {
                    Some(same) => same.weight += weight,
                    None => accounts.push(Account { cards, weight }),
                }
            }
        }
        best_first(&mut accounts, |account| account.weight);
        accounts.truncate(MAX_ACCOUNTS);
        // A weight of zero could not be drawn, were it the last one left.
        accounts.retain(|account| account.weight.is_normal());
        self.accounts = accounts;
    }
}

/// Adds `more` to `held`. A host can tell of more cards than there are, so the counts stop short of overflowing.
fn topped_up(held: Cards, more: Cards) -> Cards {
    Good::ALL
        .into_iter()
        .map(|good| Cards::of_good(good, held.count_of(good).saturating_add(more.count_of(good))))
        .sum()
}

/// Returns the cards that are in both bundles.
fn common(one: Cards, other: Cards) -> Cards {
    one - other.short_of(one)
}

fn any_card(pile: Cards, rng: &mut impl Rng) -> Cards {
    pile.goods_singly().choose(rng).map_or(Cards::NONE, Cards::from)
}
