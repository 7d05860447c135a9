//! When to play a development card.

use quayholm_rules::{DevCard, GameAction, Illegal, Play, Position, Resource, Seat};

use super::{Plan, Planner, mean};
use crate::judge::{Economy, winner};
use crate::ranking::keep_best;

impl Planner<'_> {
    /// Lists the plans for before the roll.
    /// Every card is better played once the roll is known, but for a soldier that frees a hex or wins.
    pub(super) fn before_roll(&self, guesses: &[Position], seat: Seat) -> Vec<Plan> {
        let (position, soldier) = (&guesses[0], GameAction::PlayDevcard(Play::Soldier));
        if let Some(plans) = self.foresight_or_roll(position, seat) {
            return plans;
        }
        let pressing = position.view(self.board, seat).check(soldier).is_ok()
            && (Economy::new(self.judge, position.public(), seat).robbed_pips > 0.0
                || winner(&self.after(position, seat, soldier)).is_some());
        if !pressing {
            return vec![Plan::new([GameAction::RollDice], 0.0)];
        }
        let chance = mean(guesses, |guess| self.judge.odds(guess)[seat]);
        vec![Plan::new([GameAction::RollDice], chance), Plan::new([soldier], self.after_soldier(guesses, seat))]
    }

    /// Lists the plans for a turn, with a development card and without.
    /// A card comes first in its turn, so that what it brings can be spent.
    pub(super) fn turns_with_cards(&self, guesses: &[Position], seat: Seat) -> Vec<Plan> {
        let view = guesses[0].view(self.board, seat);
        if view.check(GameAction::EndTurn) == Err(Illegal::StillTrading) {
            return vec![Plan::new([GameAction::EndTrade], 0.0)];
        }
        let mut plans = self.turns(&guesses[0], seat);
        if view.public.has_knights() {
            self.add_knights_openers(guesses, seat, &mut plans);
            return plans;
        }
        let cardless = plans.iter().map(|plan| plan.chance).fold(0.0, f32::max);
        if view.public.players[seat].devcards == 0 || cardless == 1.0 {
            return plans;
        }
        // Chances in other guesses, or before the turn's purchases, compare only as gains.
        let with_gain =
            |before: f32, after: f32| if after == 1.0 { after } else { (cardless + after - before).min(0.9999) };
        let mut add = |play, chance| plans.push(Plan::new([GameAction::PlayDevcard(play)], chance));
        let playable = |card| view.check_card(card).is_ok();
        if playable(DevCard::Soldier) {
            let before = mean(guesses, |guess| self.judge.odds(guess)[seat]);
            add(Play::Soldier, with_gain(before, self.after_soldier(guesses, seat)));
        }
        if playable(DevCard::Monopoly) {
            let quick = self.quick();
            let before = mean(guesses, |guess| quick.best_turn(guess).chance);
            let held = |resource| f32::from((self.board.bank() - view.public.bank - view.hand.cards).count(resource));
            for resource in keep_best(Resource::ALL.to_vec(), 1 + self.effort.places, |&resource| held(resource)) {
                let play = Play::Monopoly(resource);
                add(play, with_gain(before, mean(guesses, |guess| quick.turn_after(guess, seat, play))));
            }
        }
        if playable(DevCard::RoadBuilding) {
            add(Play::RoadBuilding, self.turn_after(&guesses[0], seat, Play::RoadBuilding));
        }
        if playable(DevCard::YearOfPlenty) {
            for cards in self.best_picks(&guesses[0], seat, view.plenty_count()) {
                add(Play::YearOfPlenty(cards), self.turn_after(&guesses[0], seat, Play::YearOfPlenty(cards)));
            }
        }
        plans
    }

    fn turn_after(&self, position: &Position, seat: Seat, play: Play) -> f32 {
        self.best_turn(&self.finished(position, seat, GameAction::PlayDevcard(play))).chance
    }

    fn after_soldier(&self, guesses: &[Position], seat: Seat) -> f32 {
        let play = |guess| *self.after(guess, seat, GameAction::PlayDevcard(Play::Soldier));
        let played: Vec<_> = guesses.iter().map(play).collect();
        if winner(&played[0]).is_some() {
            return 1.0;
        }
        self.robberies(&played, seat).iter().map(|plan| plan.chance).fold(0.0, f32::max)
    }
}
