//! Playing a position on in thought, every seat for itself and with all the cards face up.

use quayholm_rules::{Board, Chance, GameAction, Position, Prompt, Seat, Step};
use rand::{RngCore, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::{Plan, Planner};
use crate::judge::winner;

/// Made-up luck. It gives each turn the same roll whatever was played before, so that plans can be compared fairly.
#[derive(Clone, Copy)]
pub(crate) struct Luck(pub u64);

impl Luck {
    /// Answers the chance that is due.
    pub fn resolve(self, board: &Board, position: &mut Position) {
        let public = position.public();
        let occasion = match public.flow.step {
            Step::Chance(Chance::Dice) if public.flow.phase.is_turn() => u64::from(public.flow.turn) << 2,
            Step::Chance(Chance::Draw) => u64::from(public.deck_size) << 2 | 1,
            Step::Chance(Chance::Steal(_)) => {
                (u64::from(public.flow.turn) << 1 | u64::from(public.flow.card_played)) << 2 | 2
            }
            _ => u64::from(public.flow.actions) << 2 | 3,
        };
        let noise = SplitMix64::seed_from_u64(self.0 ^ occasion.wrapping_mul(0xD1B5_4A32_D192_ED03)).next_u64();
        let outcome = position.outcome(noise).expect("a chance that is due has an outcome");
        position.resolve(board, outcome, &mut ()).expect("the position's own outcome is possible");
    }
}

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

    /// Where a quick planner would list one plan only, this spares it the judging of that plan.
    fn first_thought(&self, position: &Position, seat: Seat) -> Plan {
        match position.public().prompt(seat) {
            Some(Prompt::MoveRobber) => Plan::new(self.targets(position, seat)[0].moves(), 0.0),
            Some(Prompt::Discard { count }) => {
                Plan::new([GameAction::LooseCards(self.best_discards(position, seat, count)[0])], 0.0)
            }
            _ => self.plans(std::slice::from_ref(position), seat).swap_remove(0),
        }
    }
}
