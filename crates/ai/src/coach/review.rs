//! A finished game in hindsight: how the chances moved, and where a better move would have mattered most.

use std::sync::atomic::{AtomicBool, Ordering};

use quayholm_rules::{BySeat, Fact, GameAction, Played, Position, Prompt, Record, Seat, SeatSet, View};
use rand::SeedableRng;
use rand_xoshiro::SplitMix64;

use super::wording::deed;
use crate::Event;
use crate::judge::Judge;
use crate::judge::net::Net;
use crate::memory::Memory;
use crate::plan::{Effort, Planner, best_first};

const TURNING_POINTS: usize = 3;
const GUESSES: usize = 2;
/// The loss in the chance to win above which a move is a slip. A smaller one is within the judge's own error.
const TRIFLE: f32 = 0.001;

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The standings at the start of each turn, and at the end.
    pub standings: Vec<Standing>,
    /// The worst slips, in the order of play. There are three, unless the game had fewer slips than that.
    pub turning_points: Vec<TurningPoint>,
}

/// Each seat's chance to win and points at one moment, judged with every hand open.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    pub turn: u32,
    pub chances: BySeat<f32>,
    pub points: BySeat<u8>,
}

/// A move in place of which there was a better one, judged from what the seat could know at the time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// How many moves came before it.
    pub moves: usize,
    pub turn: u32,
    pub seat: Seat,
    pub better: GameAction,
    /// The move that was made and the better one, each to follow "chose to".
    pub words: [String; 2],
    /// The seat's chance to win after each of those.
    pub chances: [f32; 2],
}

impl TurningPoint {
    fn loss(&self) -> f32 {
        self.chances[1] - self.chances[0]
    }
}

impl Review {
    /// Reviews the game in `record`. It takes up to a few seconds, or returns early, and incomplete, once `cancel` is
    /// set. The slips of the seats in `pupils` come first; others' only make up the number.
    pub fn of(record: &Record, pupils: SeatSet, cancel: &AtomicBool) -> Self {
        let mut turning_points = Vec::new();
        for seats in [pupils, record.start().public().seats() - pupils] {
            if turning_points.len() < TURNING_POINTS {
                add_worst(&mut turning_points, slips(record, seats, cancel));
            }
        }
        turning_points.sort_by_key(|point| point.moves);
        let marks = |fact: &Fact| matches!(fact, Fact::TurnStarted { .. } | Fact::GameEnded { .. });
        let turns = record.played().filter(|played| played.facts.iter().any(marks));
        Self { standings: turns.map(|played| standing(record, &played.after)).collect(), turning_points }
    }
}

fn standing(record: &Record, position: &Position) -> Standing {
    let (board, public) = (record.game().board(), position.public());
    let points = |seat| if public.seats().contains(seat) { position.view(board, seat).score().total() } else { 0 };
    let chances = Judge::new(board, public, Net::shipped()).odds(position);
    Standing { turn: public.flow.turn, chances, points: BySeat::from_fn(points) }
}

/// Fills up `chosen` with the worst of `slips`.
/// It takes one for a seat's turn at most, since the slips of a turn are mostly one slip.
fn add_worst(chosen: &mut Vec<TurningPoint>, mut slips: Vec<TurningPoint>) {
    best_first(&mut slips, TurningPoint::loss);
    for slip in slips {
        if chosen.len() < TURNING_POINTS
            && chosen.iter().all(|other| (other.turn, other.seat) != (slip.turn, slip.seat))
        {
            chosen.push(slip);
        }
    }
}

fn slips(record: &Record, seats: SeatSet, cancel: &AtomicBool) -> Vec<TurningPoint> {
    let (mut before, mut memories, mut slips) = (*record.start(), BySeat::<Memory>::default(), Vec::new());
    let played = record.played().take_while(|_| !cancel.load(Ordering::Relaxed));
    for (moves, Played { seat, action, facts, after, .. }) in played.enumerate() {
        if seats.contains(seat) {
            slips.extend(slip(before.view(record.game().board(), seat), &memories[seat], action, moves));
        }
        for seat in seats.iter() {
            let events = facts.iter().filter_map(|fact| Event::of(fact, Some(seat)));
            events.for_each(|event| memories[seat].note(event));
        }
        before = after;
    }
    slips
}

/// Returns the turning point at the move `made`, if there was a clearly better one.
/// Haggling is left out: what an offer is worth hangs on the answers.
fn slip(view: View, memory: &Memory, made: GameAction, moves: usize) -> Option<TurningPoint> {
    let haggles = view.public.flow.offer.is_some() || matches!(made, GameAction::TradeOffer(_));
    if haggles || matches!(view.prompt()?, Prompt::RollForFirst | Prompt::Roll | Prompt::RollVolcano) {
        return None;
    }
    let rng = &mut SplitMix64::seed_from_u64(moves as u64);
    let guesses: Vec<_> = (0..GUESSES).map(|_| memory.guess(view, rng)).collect();
    let judge = Judge::new(view.board, view.public, Net::shipped());
    let planner = Planner::new(&judge, Effort::CAREFUL);
    let better =
        planner.sound_plans(&guesses, view.seat).first().map(|plan| plan.first()).filter(|&best| best != made)?;
    let mut words = [made, better].map(|action| deed(view, action));
    // Only the better move is marked on the board.
    words[0] = words[0].replace("the marked", if words[0] == words[1] { "a different" } else { "a" });
    let chances = [made, better].map(|action| planner.appraise(&guesses, view.seat, action));
    Some(TurningPoint { moves, turn: view.public.flow.turn, seat: view.seat, better, words, chances })
        .filter(|slip| slip.loss() > TRIFLE)
}
