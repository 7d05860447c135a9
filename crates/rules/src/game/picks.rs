//! Playing moves that are picked by their place among the legal ones, as fast as the rules can go.

use super::Game;
use crate::view::{Picked, PlainMoves, Ruleset};
use crate::{FactSink, GameAction, Phase, Seat, Step, View};

impl Game {
    /// Plays for `seat`, while it is the active player, what [`View::pick_legal`] picks, move after move, until it
    /// ends its turn or picks nothing. `choose` is given the view and the number of moves.
    /// Returns whether it moved at all.
    ///
    /// Such a move is legal by the way it was found, so only a debug build checks it again.
    #[inline(always)]
    pub fn play_picks(&mut self, seat: Seat, choose: impl Fn(View, usize) -> usize, facts: &mut impl FactSink) -> bool {
        let before = self.public().flow.actions;
        if self.view(seat).ruleset() == Ruleset::USUAL && !self.board.scores_trade_routes() {
            self.play_usual_picks(seat, choose, facts);
        } else {
            while self.play_any_pick(seat, &choose, facts) {}
        }
        self.public().flow.actions != before
    }

    /// The steps of a turn in their order, which the processor foresees better than one loop over them all.
    /// Each common move gets a copy of the referee with the others left out.
    #[inline(always)]
    fn play_usual_picks(&mut self, seat: Seat, choose: impl Fn(View, usize) -> usize, facts: &mut impl FactSink) {
        if self.view(seat).usually_must_roll() {
            if choose(self.view(seat), 1) > 0 {
                return;
            }
            self.play_legal(seat, GameAction::RollDice, facts);
        }
        loop {
            let view = self.view(seat);
            if !view.is_free_to_spend() {
                let moved = match view.public.flow.step {
                    Step::Discards => false,
                    Step::MoveRobber => self.play_robbery(seat, &choose, facts),
                    _ => self.play_any_pick(seat, &choose, facts),
                };
                if moved {
                    continue;
                }
                return;
            }
            let menu = view.usual_building_menu();
            let trading = view.public.flow.phase == Phase::Trading;
            let mut picked = menu.and(PlainMoves::END_TRADE.when(trading)).pick(|count| choose(view, count));
            if picked == Picked::Plain(PlainMoves::END_TRADE) {
                // It moves no card and no piece, so the menu still holds.
                self.play_legal(seat, GameAction::EndTrade, facts);
                picked = menu.pick(|count| choose(self.view(seat), count));
            }
            match picked {
                Picked::Plain(PlainMoves::END_TURN) => return self.play_legal(seat, GameAction::EndTurn, facts),
                Picked::Plain(plain) => match plain.first() {
                    Some(trade @ GameAction::TradeBank { .. }) => self.play_legal(seat, trade, facts),
                    Some(action) => self.play_uncommon(seat, action, facts),
                    None => return,
                },
                Picked::Other(place) => self.play_usual_piece(seat, place, facts),
            }
        }
    }

    /// Returns whether there may be more to play.
    #[inline(never)]
    fn play_any_pick(&mut self, seat: Seat, choose: impl Fn(View, usize) -> usize, facts: &mut impl FactSink) -> bool {
        let view = self.view(seat);
        if view.public.flow.active != seat {
            return false;
        }
        let Some(action) = view.pick_legal(|count| choose(view, count)) else { return false };
        self.play_uncommon(seat, action, facts);
        action != GameAction::EndTurn
    }

    /// Moves the robber and robs. Returns whether there may be more to play.
    #[inline(never)]
    fn play_robbery(&mut self, seat: Seat, choose: impl Fn(View, usize) -> usize, facts: &mut impl FactSink) -> bool {
        let view = self.view(seat);
        if view.public.flow.active != seat {
            return false;
        }
        let Some(tile) = view.robber_sites().pick(|count| choose(view, count)) else { return false };
        self.play_legal(seat, GameAction::PlaceRobberPirate(tile), facts);
        let view = self.view(seat);
        if view.public.flow.step == Step::Rob {
            let victims = view.victims();
            let Some(victim) = victims.nth(choose(view, victims.len())) else { return false };
            self.play_legal(seat, GameAction::RobPlayer(victim), facts);
        }
        true
    }

    #[inline(never)]
    fn play_usual_piece(&mut self, seat: Seat, place: usize, facts: &mut impl FactSink) {
        match self.view(seat).pick_usual_piece(place).expect("a piece was picked") {
            road @ GameAction::BuildRoad(_) => self.play_legal(seat, road, facts),
            action => self.play_uncommon(seat, action, facts),
        }
    }

    #[inline(never)]
    fn play_uncommon(&mut self, seat: Seat, action: GameAction, facts: &mut impl FactSink) {
        self.play_legal(seat, action, facts);
    }

    #[inline(always)]
    fn play_legal(&mut self, seat: Seat, action: GameAction, facts: &mut impl FactSink) {
        debug_assert_eq!(self.view(seat).check(action), Ok(()), "{action:?} was picked");
        self.position.play_unchecked(&self.board, seat, action, facts);
        self.resolve_chance(facts, |_| {});
    }
}
