//! Listing the sensible ways to answer a prompt, each with the chance to win that it leaves.
//!
//! The same planner serves the expert's own moves and, with less [`Effort`], every seat of a game
//! played out in thought.

mod bundles;
mod cards;
mod funding;
mod hindsight;
mod luck;
mod opening;
mod playout;
mod progress;
mod robbing;
mod sense;
mod tasks;
mod turn;

use arrayvec::ArrayVec;
use quayholm_rules::{Board, Cards, GameAction, Next, Phase, Position, Prompt, Seat, Task};

pub(crate) use self::luck::Luck;
pub(crate) use self::robbing::leaders;
use crate::judge::Judge;
use crate::judge::net::NetKind;
use crate::ranking::{best_first, keep_best};

/// The most moves in one plan. A longer turn is planned in parts.
const MAX_MOVES: usize = 20;

pub(crate) type Moves = ArrayVec<GameAction, MAX_MOVES>;

/// Moves to make one after another. They stop at the end of the turn, or where chance has a say.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub moves: Moves,
    /// The planner's chance to win afterwards.
    pub chance: f32,
}

impl Plan {
    fn new(moves: impl IntoIterator<Item = GameAction>, chance: f32) -> Self {
        Self { moves: moves.into_iter().collect(), chance }
    }

    pub fn first(&self) -> GameAction {
        self.moves[0]
    }
}

/// How many of the choices get a close look.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// The number of unfinished turns that are carried on at each step.
    pub lines: usize,
    /// The number of places that are tried for each kind of piece.
    pub places: usize,
    pub robberies: usize,
    pub starting_sites: usize,
    /// The most trades with the bank for one purchase, while the hand is safe from a seven.
    pub bank_trades: u32,
    /// Whether to look only at what anybody would think sensible: rob the leader, keep the robber off one's own hexes,
    /// build what can be built, on good numbers, and hoard nothing. It keeps a biased judge from absurd moves.
    pub goes_by_the_book: bool,
    /// Whether to weigh moves that seldom matter: moving a ship, and trading for no purchase with a safe hand.
    pub fine_points: bool,
    /// Whether to judge the rivals again after each purchase. With the base network, which is quick, they always are.
    pub minds_rivals: bool,
}

impl Effort {
    pub const QUICK: Self = Self {
        lines: 1,
        places: 1,
        robberies: 1,
        starting_sites: 6,
        fine_points: false,
        minds_rivals: false,
        ..Self::CAREFUL
    };
    pub const CAREFUL: Self = Self {
        lines: 6,
        places: 4,
        robberies: 12,
        starting_sites: 24,
        bank_trades: u32::MAX,
        goes_by_the_book: false,
        fine_points: true,
        minds_rivals: true,
    };
}

#[derive(Clone, Copy)]
pub(crate) struct Planner<'a> {
    pub judge: &'a Judge<'a>,
    board: &'a Board,
    effort: Effort,
}

impl<'a> Planner<'a> {
    pub fn new(judge: &'a Judge, effort: Effort) -> Self {
        Self { judge, board: judge.board, effort }
    }

    pub fn quick(self) -> Self {
        Self { effort: Effort { bank_trades: self.effort.bank_trades, ..Effort::QUICK }, ..self }
    }

    /// A trade is judged by what it does to the partner too. With knights that would take too long.
    pub fn for_haggling(self) -> Self {
        let (quick, minds_rivals) = (self.quick(), self.judge.net.kind != NetKind::Knights);
        Self { effort: Effort { minds_rivals, ..quick.effort }, ..quick }
    }

    /// Lists `seat`'s plans, the best first.
    /// There is at least one if it is asked for anything but an answer to an offer.
    ///
    /// `guesses` differ only in what `seat` cannot see. Choices that hang on that are averaged over them all.
    pub fn plans(&self, guesses: &[Position], seat: Seat) -> Vec<Plan> {
        let position = &guesses[0];
        let view = position.view(self.board, seat);
        let mut plans = match view.prompt() {
            None | Some(Prompt::Answer { .. }) => Vec::new(),
            Some(Prompt::RollForFirst | Prompt::RollVolcano) => {
                view.legal_actions().into_iter().map(|roll| Plan::new([roll], 0.0)).collect()
            }
            Some(Prompt::Roll) => self.before_roll(guesses, seat),
            Some(Prompt::Play | Prompt::SpecialBuild) => self.turns_with_cards(guesses, seat),
            Some(Prompt::PlaceTown | Prompt::PlaceCity) => self.openings(position, seat),
            Some(Prompt::MoveRobber) => self.robberies(guesses, seat),
            Some(Prompt::Rob) => self.thefts(guesses, seat),
            Some(Prompt::Discard { count }) => self.discards(position, seat, count),
            Some(Prompt::PickGold { count }) => self.gold_picks(position, seat, count),
            Some(Prompt::Task(Task::ChooseDeck)) => self.deck_choices(position, seat),
            Some(_) => self.placements(position, seat),
        };
        best_first(&mut plans, |plan| plan.chance);
        plans
    }

    /// Lists the plans for the owed steps whose answers are all listed.
    fn placements(&self, position: &Position, seat: Seat) -> Vec<Plan> {
        let places = self.shortlist(position, seat, position.view(self.board, seat).legal_actions());
        let plan = |(action, mut after): (_, Box<Position>)| {
            self.finish_steps(&mut after, seat);
            Plan::new([action], self.outlook(&after, seat))
        };
        places.into_iter().map(plan).collect()
    }

    /// Returns the few of some like `actions` that do most for `seat`, each with the position that it leads to.
    fn shortlist(
        &self,
        position: &Position,
        seat: Seat,
        actions: impl IntoIterator<Item = GameAction>,
    ) -> Vec<(GameAction, Box<Position>)> {
        let outcome = |action| (action, self.after(position, seat, action));
        let outcomes = actions.into_iter().map(outcome).collect();
        keep_best(outcomes, self.effort.places, |(_, after)| self.judge.strength(after, seat))
    }

    fn after(&self, position: &Position, seat: Seat, action: GameAction) -> Box<Position> {
        let mut after = Box::new(*position);
        after.play_unchecked(self.board, seat, action, &mut ());
        after
    }

    /// Returns the position after `action` and [all that it brings](Self::finish_steps).
    fn finished(&self, position: &Position, seat: Seat, action: GameAction) -> Box<Position> {
        let mut after = self.after(position, seat, action);
        self.finish_steps(&mut after, seat);
        after
    }

    /// Carries `position` through what a piece or a card brings with it: discoveries, gold, further links and tasks.
    /// One made-up discovery stands for all, since the plan is made again once the real one is known.
    fn finish_steps(&self, position: &mut Position, seat: Seat) {
        loop {
            match (position.next(), position.public().prompt(seat)) {
                (Next::Chance(_), _) => Luck::new(position.public().flow.actions.into()).resolve(self.board, position),
                (_, Some(Prompt::PlaceLink | Prompt::FreeLink { .. } | Prompt::SwapChit)) => {
                    let actions = position.view(self.board, seat).legal_actions();
                    *position = *self.quick().shortlist(position, seat, actions).swap_remove(0).1;
                }
                (_, Some(Prompt::PickGold { count })) => {
                    let cards = self.quick().best_picks(position, seat, count)[0];
                    position.play_unchecked(self.board, seat, GameAction::PickGold(cards), &mut ());
                }
                _ if position.public().has_knights() => match self.likely_answer(position) {
                    Some((asked, answer)) => position.play_unchecked(self.board, asked, answer, &mut ()),
                    None => return,
                },
                _ => return,
            }
        }
    }

    /// Returns `seat`'s chance once it has made the most of its cards, if it is about to have the opportunity.
    pub fn outlook(&self, position: &Position, seat: Seat) -> f32 {
        let flow = &position.public().flow;
        if flow.active != seat || !matches!(flow.phase, Phase::RollDice | Phase::Trading | Phase::Building) {
            return self.judge.odds(position)[seat];
        }
        self.quick().best_turn(&self.free_to_build(position)).chance
    }

    /// Returns `position` with its owed steps and its open offer skipped.
    pub fn free_to_build(&self, position: &Position) -> Position {
        let mut public = *position.public();
        public.skip_owed_steps();
        Position::imagine(self.board, &public, |seat| *position.hand(seat))
    }

    /// Returns `position` with other cards in some hands.
    pub fn with_cards(&self, position: &Position, changed: &[(Seat, Cards)]) -> Position {
        Position::imagine(self.board, position.public(), |seat| {
            let mut hand = *position.hand(seat);
            hand.cards = changed.iter().find(|&&(holder, _)| holder == seat).map_or(hand.cards, |&(_, cards)| cards);
            hand
        })
    }
}

/// Keeps the choices that pass `test`, if any does.
fn prefer<T>(choices: &mut Vec<T>, test: impl Fn(&T) -> bool) {
    if choices.iter().any(&test) {
        choices.retain(test);
    }
}

pub(crate) fn mean(guesses: &[Position], measure: impl Fn(&Position) -> f32) -> f32 {
    guesses.iter().map(measure).sum::<f32>() / guesses.len() as f32
}
