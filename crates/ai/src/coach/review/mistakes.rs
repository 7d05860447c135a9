//! Finding the moves that cost a pupil a real part of their chance, by what the pupil could know at the time.

use std::sync::atomic::{AtomicBool, Ordering};

use quayholm_rules::{BySeat, Cards, GameAction, Played, Position, Prompt, Record, Seat, SeatSet, Terms, View};
use rand::SeedableRng;
use rand_xoshiro::SplitMix64;

use crate::Event;
use crate::coach::Deed;
use crate::coach::discard::suggestion;
use crate::judge::Judge;
use crate::memory::Memory;
use crate::plan::{Effort, Planner};

/// How many guesses at the hidden cards every move is judged over, and how many one that then looks bad.
const FIRST_GUESSES: usize = 2;
const SECOND_GUESSES: usize = 24;
/// The loss of chance that makes any move a mistake.
const REAL_LOSS: f32 = 0.05;
/// The share of its chance whose loss is a mistake for a seat that has little left.
const REAL_SHARE: f32 = 0.2;
/// The loss that is within the judge's own error, whatever the chance.
const TRIFLE: f32 = 0.02;

/// A move in place of which there was a clearly better one, judged from what the seat could know at the time.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct TurningPoint {
    /// How many moves came before it.
    pub moves: usize,
    pub turn: u32,
    pub seat: Seat,
    pub better: GameAction,
    /// The move that was made and the better one, each to follow "chose to".
    pub words: [String; 2],
    /// The same two, for another language.
    pub deeds: [Deed; 2],
    /// The seat's chance to win after each of those.
    pub chances: [f32; 2],
}

impl TurningPoint {
    pub(super) fn loss(&self) -> f32 {
        self.chances[1] - self.chances[0]
    }

    /// Returns the least loss that would make this move a mistake.
    fn bar(&self) -> f32 {
        (self.chances[1] * REAL_SHARE).clamp(TRIFLE, REAL_LOSS)
    }
}

/// Lists all the mistakes of `pupils`.
pub(super) fn find(record: &Record, pupils: SeatSet, cancel: &AtomicBool) -> Vec<TurningPoint> {
    let (mut before, mut memories, mut mistakes) = (*record.start(), BySeat::<Memory>::default(), Vec::new());
    // An answer to an offer costs nothing unless the deal is closed.
    let mut answers = BySeat::<Option<TurningPoint>>::default();
    let played = record.played().take_while(|_| !cancel.load(Ordering::Relaxed));
    for (moves, Played { seat, action, facts, after, .. }) in played.enumerate() {
        if pupils.contains(seat) {
            let view = before.view(record.game().board(), seat);
            let mistake = Choice { view, memory: &memories[seat], made: action, moves }.mistake();
            if matches!(action, GameAction::AcceptOffer { .. } | GameAction::CounterOffer { .. }) {
                answers[seat] = mistake;
            } else {
                mistakes.extend(mistake);
            }
        }
        if let GameAction::TradePlayer { partner, .. } = action {
            mistakes.extend(answers[partner].take());
        }
        for seat in pupils.iter() {
            let events = facts.iter().filter_map(|fact| Event::of(fact, Some(seat)));
            events.for_each(|event| memories[seat].note(event));
        }
        before = after;
    }
    mistakes
}

/// A move, with all that its maker knew.
struct Choice<'a> {
    view: View<'a>,
    memory: &'a Memory,
    made: GameAction,
    moves: usize,
}

impl Choice<'_> {
    fn mistake(&self) -> Option<TurningPoint> {
        // A trade may be harmless in most guesses, and hand over the game in the rest.
        if self.view.public.flow.offer.is_none() {
            self.compare(FIRST_GUESSES).filter(|point| point.loss() > point.bar() / 2.0)?;
        }
        self.compare(SECOND_GUESSES).filter(|point| point.loss() > point.bar())
    }

    /// Sets the move beside the best other one, over `count` guesses. It returns `None` if there is nothing to compare.
    fn compare(&self, count: usize) -> Option<TurningPoint> {
        use GameAction::*;
        let Self { view, made, moves, .. } = *self;
        let (flow, seat, rng) = (&view.public.flow, view.seat, &mut SplitMix64::seed_from_u64(moves as u64));
        let guesses: Vec<_> = (0..count).map(|_| self.memory.guess(view, rng)).collect();
        let judge = Judge::new(view.board, view.public);
        let planner = Planner::new(&judge, Effort::CAREFUL);
        let deal = |refusal, partner, terms: Terms| {
            Some((refusal, planner.quick().appraise_trade(&guesses, seat, partner, terms)?))
        };
        let (better, chances) = match made {
            // What an offer is worth hangs on the answers, and a card that was kept can be played after the roll.
            TradeOffer(_) | RejectOffer { .. } | WithdrawOffer | RollDice | RollVolcanoDice => return None,
            AcceptOffer { id } => deal(RejectOffer { id }, flow.active, flow.offer?.terms.flipped())?,
            CounterOffer { id, terms } => deal(RejectOffer { id }, flow.active, terms)?,
            TradePlayer { partner, terms, .. } => deal(WithdrawOffer, partner, terms)?,
            _ => {
                let better = self.advice(planner, &guesses).filter(|&best| best != made && view.check(best).is_ok())?;
                (better, [made, better].map(|action| planner.appraise(&guesses, seat, action)))
            }
        };
        let deeds = [Deed::in_place_of(view, made, better), Deed::new(view, better)];
        let words = deeds.each_ref().map(Deed::to_string);
        Some(TurningPoint { moves, turn: flow.turn, seat, better, words, deeds, chances })
    }

    /// Returns the move that the coach would have advised, offers aside.
    fn advice(&self, planner: Planner, guesses: &[Position]) -> Option<GameAction> {
        match self.view.prompt()? {
            Prompt::Discard { .. } => suggestion(self.view, self.memory, Cards::NONE).map(GameAction::LooseCards),
            _ => Some(planner.sound_plans(guesses, self.view.seat).first()?.first()),
        }
    }
}
