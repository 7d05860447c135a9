//! Ruling out plans that the judge may like and no player would.

use quayholm_rules::{GameAction, Item, KnightsMove, Position, Seat, Track};

use super::{Plan, Planner, prefer};

impl Planner<'_> {
    /// Lists the [`Self::plans`] that are fit for a move that will be made or advised.
    pub fn sound_plans(&self, guesses: &[Position], seat: Seat) -> Vec<Plan> {
        let (mut plans, view) = (self.plans(guesses, seat), guesses[0].view(self.board, seat));
        if view.check(GameAction::EndTurn).is_err() {
            return plans;
        }
        // The network can rate the cards for a building as highly as the building, but waiting only risks them.
        let is_at_risk = view.public.over_discard_limit(seat);
        let has_begun_trading = self.effort.goes_by_the_book && self.effort.bank_trades == u32::MAX;
        let may_trade = is_at_risk || has_begun_trading;
        let is_due = |item: Item| {
            view.check_item(item).is_ok() || may_trade && self.fund(&guesses[0], seat, item.into()).is_some()
        };
        let wins_metropolis = |track| {
            let level = view.public.knights.players[seat].level(track) + 1;
            view.check_improvement(track).is_ok() && view.public.wins_metropolis(seat, track, level)
        };
        let can_score = is_due(Item::City) || is_due(Item::Town) || Track::ALL.into_iter().any(wins_metropolis);
        if can_score || is_at_risk && self.effort.goes_by_the_book {
            prefer(&mut plans, |plan| plan.first() != GameAction::EndTurn);
        }
        // It has seen few games at sea, and underrates what a settlement on a new island brings.
        let may_earn_a_bonus = self.board.has_bonuses() && view.check_item(Item::Town).is_ok();
        if can_score && self.effort.goes_by_the_book || may_earn_a_bonus {
            // A card is a plan by itself, and the building follows it.
            let scores = |action: &GameAction| {
                matches!(action, GameAction::BuildCity(_) | GameAction::BuildTown(_) | GameAction::PlayDevcard(_))
                    || matches!(action, GameAction::Knights(KnightsMove::PlayProgress(_)))
                    || matches!(*action, GameAction::Knights(KnightsMove::Improve(track)) if wins_metropolis(track))
            };
            prefer(&mut plans, |plan| plan.chance >= 1.0 || plan.moves.iter().any(scores));
        }
        plans
    }
}
