//! How much of a change in the odds was luck. Taking it out of a game's result leaves what the play earned,
//! on average the same and far less noisy.

use quayholm_rules::{BySeat, Chance, DevCard, EventFace, Next, Outcome, Position, ProgressCards, pips};

use crate::judge::{Judge, Odds};
use crate::plan::{Effort, Planner};

impl Judge<'_> {
    /// Returns by how much `outcome`, of the chance that is due, leaves each seat better off than the average one.
    /// Only rolls, draws and thefts are reckoned with.
    pub(super) fn fortune(&self, position: &Position, outcome: Outcome) -> Odds {
        let ways: Vec<(Outcome, u8)> = match position.next() {
            Next::Chance(Chance::Dice) if position.public().flow.phase.is_turn() => {
                (2..=12).map(|total| (roll_of(total), pips(total))).collect()
            }
            Next::Chance(Chance::Draw) => DevCard::ALL.map(|card| (Outcome::Draw(card), position.deck()[card])).into(),
            Next::Chance(Chance::Steal(victim)) => {
                position.hand(victim).cards.goods().map(|(card, count)| (Outcome::theft_of(card), count)).collect()
            }
            Next::Chance(Chance::EventDie) => EventFace::DIE
                .chunk_by(PartialEq::eq)
                .map(|faces| (Outcome::Event(faces[0]), faces.len() as u8))
                .collect(),
            Next::Chance(Chance::Progress(_, track)) => {
                let tops: ProgressCards = position.possible_draws(track).collect();
                tops.kinds().map(|card| (Outcome::Progress(card), tops.count(card))).collect()
            }
            _ => Vec::new(),
        };
        let outcome = if let Outcome::Dice([one, other]) = outcome { roll_of(one + other) } else { outcome };
        let all: f32 = ways.iter().map(|&(_, count)| f32::from(count)).sum();
        let mut fortune = Odds::default();
        for (way, count) in ways {
            let mut after = *position;
            if after.resolve(self.board, way, &mut ()).is_ok() {
                Planner::new(self, Effort::QUICK).finish_event(&mut after);
                let (odds, surprise) = (self.odds(&after), f32::from(way == outcome) - f32::from(count) / all);
                fortune = BySeat::from_fn(|seat| fortune[seat] + surprise * odds[seat]);
            }
        }
        fortune
    }
}

fn roll_of(total: u8) -> Outcome {
    Outcome::Dice([total / 2, total - total / 2])
}
