//! Playing a position on in thought, every seat for itself and with all the cards face up.

use quayholm_rules::{GameAction, Position, Prompt, Seat};

use super::{Luck, Plan, Planner};
use crate::judge::winner;

impl Planner<'_> {
    /// Follows `plan` until it ends, chance is due, or a wrong guess has made the rest of it moot.
    pub fn follow(&self, position: &mut Position, seat: Seat, plan: &Plan) {
        for &action in &plan.moves {
            if winner(position).is_some() || position.play(self.board, seat, action, &mut ()).is_err() {
                return;
            }
        }
    }

    /// Plays until turn `last` is over or somebody has won.
    pub fn play_on(&self, position: &mut Position, last: u32, luck: Luck) {
        while winner(position).is_none() && position.public().flow.turn <= last {
            match position.public().waiting_on().first() {
                Some(seat) => self.follow(position, seat, &self.first_thought(position, seat)),
                None => luck.resolve(self.board, position),
            }
        }
    }

    /// Returns the plan that `seat` follows in a playout.
    /// Where a quick planner would list one plan only, this spares it the judging of that plan.
    fn first_thought(&self, position: &Position, seat: Seat) -> Plan {
        match position.public().prompt(seat) {
            Some(Prompt::MoveRobber) => {
                let targets = self.targets(position, seat, position.public().robber_sites(self.board, seat));
                Plan::new(targets[0].moves(GameAction::PlaceRobberPirate), 0.0)
            }
            Some(Prompt::Discard { count }) => {
                Plan::new([GameAction::LooseCards(self.best_discards(position, seat, count)[0])], 0.0)
            }
            _ => self.plans(std::slice::from_ref(position), seat).swap_remove(0),
        }
    }
}
