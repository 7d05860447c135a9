//! Finding the falls in a pupil's chance that came from the dice or from a rival.

use std::sync::atomic::{AtomicBool, Ordering};

use quayholm_rules::{Fact, GameAction, Phase, Played, Position, Progress, Record, Seat, SeatSet};

use super::{Cause, TurningPoint, open_odds};
use crate::judge::Odds;

/// The least fall that is worth telling.
const LEAST_FALL: f32 = 0.03;

/// A fall in a pupil's chance that was not the pupil's doing: over a roll with all that it brought, or over what a
/// rival did before or after one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Swing {
    /// How many moves came before it began.
    pub moves: usize,
    pub turn: u32,
    /// The pupil whose chance fell.
    pub seat: Seat,
    /// The pupil's chance to win before and after, judged with every hand open.
    pub chances: [f32; 2],
    pub cause: Cause,
}

impl Swing {
    /// Tells the cause in one sentence, with each seat called by `name`.
    /// It is in the past tense, so that it reads well with "You" for the pupil.
    pub fn words(&self, name: impl Fn(Seat) -> String) -> String {
        let words = self.cause.words(self.seat, name);
        // Only a finished game leaves a seat no chance at all.
        if self.chances[1] == 0.0 { format!("{}, and won.", words.trim_end_matches('.')) } else { words }
    }

    pub(super) fn fall(&self) -> f32 {
        self.chances[0] - self.chances[1]
    }
}

/// One move, with the chances before and after it.
struct Moment {
    moves: usize,
    turn: u32,
    /// Whose go it was, and whether the move was part of their roll.
    spell: (Seat, bool),
    played: Played,
    odds: [Odds; 2],
}

/// Lists all the swings of `pupils`, but for those in which one of their `mistakes` had a part.
pub(super) fn find(record: &Record, pupils: SeatSet, mistakes: &[TurningPoint], cancel: &AtomicBool) -> Vec<Swing> {
    let (board, mut moments) = (record.game().board(), Vec::new());
    let (mut before, mut odds): (Position, _) = (*record.start(), open_odds(board, record.start()));
    for (moves, played) in record.played().take_while(|_| !cancel.load(Ordering::Relaxed)).enumerate() {
        let (flow, odds_before) = (before.public().flow, odds);
        (before, odds) = (played.after, open_odds(board, &played.after));
        // Until everybody has placed, whoever has placed most would look the winner.
        // The end of a go may begin the next seat's win, which is not this seat's doing.
        if !flow.phase.is_opening() && played.action != GameAction::EndTurn {
            let spell = (flow.active, flow.phase == Phase::RollDice || played.action == GameAction::RollDice);
            moments.push(Moment { moves, turn: flow.turn, spell, played, odds: [odds_before, odds] });
        }
    }
    let spells = moments.chunk_by(|one, next| one.spell == next.spell);
    let swings = spells.flat_map(|spell| {
        let erred = |seat| mistakes.iter().any(|at| at.seat == seat && spell.iter().any(|one| one.moves == at.moves));
        pupils.filter(|seat| !erred(seat)).iter().filter_map(move |pupil| swing(spell, pupil))
    });
    swings.collect()
}

fn swing(spell: &[Moment], pupil: Seat) -> Option<Swing> {
    let (first, last) = (spell.first()?, spell.last()?);
    let chances = [first.odds[0][pupil], last.odds[1][pupil]];
    if first.spell == (pupil, false) || chances[0] - chances[1] < LEAST_FALL {
        return None;
    }
    let fall = |moment: &Moment| moment.odds[0][pupil] - moment.odds[1][pupil];
    let causes = spell.iter().filter_map(|moment| Some((fall(moment), moment.cause(pupil)?)));
    // The judge sees an award coming, so the move that takes it may show the least of its worth.
    let (_, cause) = causes
        .filter(|(fall, cause)| *fall > 0.0 || cause.is_award())
        .max_by(|one, other| one.1.is_award().cmp(&other.1.is_award()).then(one.0.total_cmp(&other.0)))?;
    Some(Swing { moves: first.moves, turn: first.turn, seat: pupil, chances, cause })
}

impl Moment {
    /// Returns the last and so the weightiest thing that this move did to `pupil`, unless it was the pupil's choice.
    fn cause(&self, pupil: Seat) -> Option<Cause> {
        let gain = |seat: &Seat| self.odds[1][*seat] - self.odds[0][*seat];
        let rivals = self.played.after.public().seats().without(pupil);
        // A rival's chance also rises when a roll merely passes the pupil by.
        let is_served = |&rival: &Seat| self.played.facts.iter().any(|&fact| serves(fact, rival));
        let favoured = rivals.iter().max_by(|one, other| gain(one).total_cmp(&gain(other))).filter(is_served);
        match (self.played.facts.iter().rev().find_map(|&fact| Cause::of(fact, pupil, favoured)), self.spell) {
            (Some(Cause::Discard { .. }), (by, false)) => Some(Cause::Progress { by, card: Progress::Spoilage }),
            (cause, _) => cause,
        }
    }
}

/// Says whether `fact` is a roll's gift to `rival`: cards, gold or the robber's move.
fn serves(fact: Fact, rival: Seat) -> bool {
    matches!(fact, Fact::Produced { seat, .. } | Fact::EarnedGold { seat, .. } if seat == rival)
        || matches!(fact, Fact::Rolled { seat, dice: [one, other] } if seat == rival && one + other == 7)
}
