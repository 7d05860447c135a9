//! Choosing several cards at once: to discard, or to take from the bank.

use quayholm_rules::{Cards, GameAction, Position, Seat};

use super::{Plan, Planner};
use crate::ranking::keep_best;

impl Planner<'_> {
    pub(super) fn discards(&self, position: &Position, seat: Seat, count: u8) -> Vec<Plan> {
        let hand = position.hand(seat).cards;
        let plan = |cards| {
            let after = self.with_cards(position, &[(seat, hand - cards)]);
            Plan::new([GameAction::LooseCards(cards)], self.outlook(&after, seat))
        };
        self.best_discards(position, seat, count).into_iter().map(plan).collect()
    }

    pub(super) fn best_discards(&self, position: &Position, seat: Seat, count: u8) -> Vec<Cards> {
        let hand = position.hand(seat).cards;
        self.best_bundles(position, seat, hand, count, |cards| hand - cards)
    }

    pub(super) fn gold_picks(&self, position: &Position, seat: Seat, count: u8) -> Vec<Plan> {
        let plan = |cards| {
            let after = self.with_cards(position, &[(seat, position.hand(seat).cards + cards)]);
            Plan::new([GameAction::PickGold(cards)], self.outlook(&after, seat))
        };
        self.best_picks(position, seat, count).into_iter().map(plan).collect()
    }

    pub(super) fn best_picks(&self, position: &Position, seat: Seat, count: u8) -> Vec<Cards> {
        self.best_bundles(position, seat, position.public().bank.resources(), count, |cards| {
            position.hand(seat).cards + cards
        })
    }

    /// Lists the best bundles of `count` cards out of `pile`,
    /// grown one card at a time by the hand that each would leave.
    fn best_bundles(
        &self,
        position: &Position,
        seat: Seat,
        pile: Cards,
        count: u8,
        hand_after: impl Fn(Cards) -> Cards,
    ) -> Vec<Cards> {
        let strength =
            |&cards: &Cards| self.judge.strength(&self.with_cards(position, &[(seat, hand_after(cards))]), seat);
        (0..count).fold(vec![Cards::NONE], |bundles, _| {
            let mut larger = Vec::new();
            for bundle in bundles {
                for grown in (pile - bundle).goods().map(|(good, _)| bundle + good.into()) {
                    if !larger.contains(&grown) {
                        larger.push(grown);
                    }
                }
            }
            keep_best(larger, self.effort.lines * self.effort.places, strength)
        })
    }
}
