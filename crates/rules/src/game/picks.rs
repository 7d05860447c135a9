//! Playing moves that are picked by their place among the legal ones, as fast as the rules can go.

use super::Game;
use crate::view::{Picked, PlainMoves, Ruleset};
use crate::{FactSink, GameAction, Seat, Step, View};

impl Game {
    /// Plays for `seat`, while it is the active player, what [`View::pick_legal`] picks, move after move, until it
    /// ends its turn or picks nothing. `choose` is given the view and the number of moves.
    /// Returns whether it moved at all.
    ///
    /// Such a move is legal by the way it was found, so only a debug build checks it again.
    #[inline(always)]
    pub fn play_picks(&mut self, seat: Seat, choose: impl Fn(View, usize) -> usize, facts: &mut impl FactSink) -> bool {
        let before = self.public().flow.actions;
        match self.view(seat).ruleset() {
            Ruleset::USUAL => self.play_picks_under(Ruleset::USUAL, seat, choose, facts),
            _ => self.play_unusual_picks(seat, choose, facts),
        }
        self.public().flow.actions != before
    }

    #[inline(never)]
    fn play_unusual_picks(&mut self, seat: Seat, choose: impl Fn(View, usize) -> usize, facts: &mut impl FactSink) {
        self.play_picks_under(self.view(seat).ruleset(), seat, choose, facts);
    }

    #[inline(always)]
    fn play_picks_under(
        &mut self,
        rules: Ruleset,
        seat: Seat,
        choose: impl Fn(View, usize) -> usize,
        facts: &mut impl FactSink,
    ) {
        loop {
            let view = self.view(seat);
            if !view.is_free_to_act() {
                if view.public.flow.active == seat
                    && view.public.flow.step != Step::Discards
                    && self.play_owed(seat, &choose, facts)
                {
                    continue;
                }
                break;
            }
            // Most moves are one of three, so each of those gets a copy of the referee with the others left out.
            match view.pick(rules, |count| choose(view, count)) {
                Picked::Plain(PlainMoves::ROLL) => self.play_legal(seat, GameAction::RollDice, facts),
                Picked::Plain(PlainMoves::END_TRADE) => self.play_legal(seat, GameAction::EndTrade, facts),
                Picked::Plain(PlainMoves::END_TURN) => {
                    self.play_legal(seat, GameAction::EndTurn, facts);
                    break;
                }
                Picked::Plain(PlainMoves::NONE) => break,
                picked => self.play_uncommon(seat, picked, facts),
            }
        }
    }

    #[inline(never)]
    fn play_owed(&mut self, seat: Seat, choose: impl Fn(View, usize) -> usize, facts: &mut impl FactSink) -> bool {
        let view = self.view(seat);
        let Some(action) = view.pick_owed(|count| choose(view, count)) else { return false };
        self.play_legal(seat, action, facts);
        true
    }

    #[inline(never)]
    fn play_uncommon(&mut self, seat: Seat, picked: Picked, facts: &mut impl FactSink) {
        let action = self.view(seat).spell_out(picked).expect("a move was picked");
        self.play_legal(seat, action, facts);
    }

    #[inline(always)]
    fn play_legal(&mut self, seat: Seat, action: GameAction, facts: &mut impl FactSink) {
        debug_assert_eq!(self.view(seat).check(action), Ok(()), "{action:?} was picked");
        self.position.play_unchecked(&self.board, seat, action, facts);
        self.resolve_chance(facts, |_| {});
    }
}
