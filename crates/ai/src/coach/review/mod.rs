//! A finished game in hindsight: how the chances moved, which moves were mistakes, and what was nobody's fault.

mod cause;
mod mistakes;
mod swings;

use std::sync::atomic::AtomicBool;

use quayholm_rules::{Board, BySeat, Fact, Position, Record, SeatSet};

pub use self::cause::Cause;
pub use self::mistakes::TurningPoint;
pub use self::swings::Swing;
use crate::judge::{Judge, Odds};
use crate::ranking::best_first;

/// The most turning points that a review lists, and the most swings.
const LISTED: usize = 3;

/// The coach's account of a game.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// The standings at the start of each turn, and at the end.
    pub standings: Vec<Standing>,
    /// The pupils' real mistakes, the costliest first: three at most, and none if they made none.
    pub turning_points: Vec<TurningPoint>,
    /// The falls in a pupil's chance that were not the pupil's doing, the biggest first: three at most.
    pub swings: Vec<Swing>,
}

/// Each seat's chance to win and points at one moment, judged with every hand open.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Standing {
    pub turn: u32,
    pub chances: BySeat<f32>,
    pub points: BySeat<u8>,
}

impl Review {
    /// Reviews the game in `record` for the seats in `pupils`, or for every seat if there are none.
    /// It takes up to a few seconds, or returns early, and incomplete, once `cancel` is set.
    pub fn of(record: &Record, pupils: SeatSet, cancel: &AtomicBool) -> Self {
        let seats = record.start().public().seats();
        let pupils = if pupils.is_empty() { seats } else { pupils & seats };
        let mistakes = mistakes::find(record, pupils, cancel);
        let swings = swings::find(record, pupils, &mistakes, cancel);
        let marks = |fact: &Fact| matches!(fact, Fact::TurnStarted { .. } | Fact::GameEnded { .. });
        let turns = record.played().filter(|played| played.facts.iter().any(marks));
        Self {
            standings: turns.map(|played| standing(record.game().board(), &played.after)).collect(),
            // The mistakes of a seat's turn are mostly one mistake.
            turning_points: worst(mistakes, TurningPoint::loss, |point| (point.turn, point.seat)),
            swings: worst(swings, Swing::fall, |swing| swing.moves),
        }
    }
}

fn standing(board: &Board, position: &Position) -> Standing {
    let public = position.public();
    let points = |seat| if public.seats().contains(seat) { position.view(board, seat).score().total() } else { 0 };
    Standing { turn: public.flow.turn, chances: open_odds(board, position), points: BySeat::from_fn(points) }
}

/// Returns the chances with every hand open.
fn open_odds(board: &Board, position: &Position) -> Odds {
    Judge::new(board, position.public()).odds(position)
}

/// Returns the few of `all` that cost most, the worst first, and one at most for each `occasion`.
fn worst<T, Key: PartialEq>(mut all: Vec<T>, cost: impl Fn(&T) -> f32, occasion: impl Fn(&T) -> Key) -> Vec<T> {
    best_first(&mut all, cost);
    let mut chosen = Vec::new();
    for one in all {
        if chosen.len() < LISTED && chosen.iter().all(|other| occasion(other) != occasion(&one)) {
            chosen.push(one);
        }
    }
    chosen
}

#[cfg(test)]
mod trial;
