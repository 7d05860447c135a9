//! The course of a turn, from its start to the next one or to a win.

use super::Referee;
use crate::{
    BySeat, Chance, DevCard, EdgeSet, Fact, FactSink, FollowUps, Item, Phase, Public, Seat, Step, TileSet, Victory,
};

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(super) fn start_turn(&mut self, seat: Seat) {
        self.pass_to(seat);
        let flow = &mut self.public.flow;
        flow.turn += 1;
        flow.special_build_after = None;
        self.facts.emit(Fact::TurnStarted { seat, turn: flow.turn });
        self.enter(Phase::BeforeRollDice);
        if self.public.flow.turn == 1 {
            self.review_trade_routes();
        }
        self.check_for_win();
    }

    fn pass_to(&mut self, seat: Seat) {
        let flow = &mut self.public.flow;
        flow.active = seat;
        flow.step = Step::Free;
        flow.card_played = false;
        flow.built = false;
        flow.ship_moved = false;
        self.public.fresh_ships = EdgeSet::EMPTY;
    }

    pub(super) fn pick_up_dice(&mut self) {
        if self.public.flow.phase == Phase::BeforeRollDice {
            self.enter(Phase::RollDice);
        }
        self.public.flow.step = Step::Chance(Chance::Dice);
    }

    pub(super) fn roll(&mut self, seat: Seat, dice: [u8; 2]) {
        self.public.note_roll(dice);
        self.facts.emit(Fact::Rolled { seat, dice });
        match dice[0] + dice[1] {
            total if self.public.flow.phase == Phase::DetermineFirstPlayer => self.roll_for_first(seat, total),
            _ if self.public.has_knights() => self.public.flow.step = Step::Chance(Chance::EventDie),
            7 => self.roll_seven(),
            total => {
                self.produce(total);
                self.resume();
            }
        }
    }

    /// Moves on once a step is done: to the next one owed, or back to the active player's free choice.
    pub(super) fn resume(&mut self) {
        self.public.flow.step = if self.may_owe_step() { self.next_step() } else { Step::Free };
        match (self.public.flow.step, self.public.flow.phase) {
            (Step::Free, Phase::RollDice) => self.enter(Phase::Trading),
            (Step::Free, Phase::InitialPlacement) => self.resume_setup(),
            _ => {}
        }
    }

    /// Says whether a step may be owed.
    /// It is one test for all that [`Self::next_step`] looks at, since there is seldom anything.
    fn may_owe_step(&self) -> bool {
        let Public { unnumbered, eruptions, flow, .. } = &*self.public;
        let on_board = !(*unnumbered | *eruptions).is_empty();
        on_board | (flow.gold != BySeat::default()) | (flow.free_links > 0) | self.public.has_knights()
    }

    /// Returns the first of the steps owed, in the order that they are taken.
    /// Those with no legal answer lapse on the way.
    #[inline(never)]
    fn next_step(&mut self) -> Step {
        if let Some(step) = self.next_task() {
            return step;
        }
        let (board, public) = (self.board, &mut *self.public);
        let seat = public.flow.active;
        if !public.unnumbered.is_empty() {
            if !public.donors(board, seat).is_empty() {
                return Step::SwapChit;
            }
            public.unnumbered = TileSet::EMPTY;
        }
        if public.gold_is_due() {
            if !public.bank.resources().is_empty() {
                return Step::PickGold;
            }
            public.flow.gold = BySeat::default();
        }
        if !public.eruptions.is_empty() {
            return Step::RollVolcano;
        }
        if public.flow.free_links > 0 && public.can_link(board, seat) {
            return Step::FreeLink;
        }
        public.flow.free_links = 0;
        Step::Free
    }

    pub(super) fn end_trading(&mut self) {
        if self.public.flow.phase == Phase::Trading {
            self.enter(Phase::Building);
            if self.public.options.follow_ups == FollowUps::Deferred {
                self.review_trade_routes();
            }
        }
    }

    /// Checks for a win on a board that scores trade routes, and says whether there is one.
    /// Routes that were counted only as trading ended may have won the game.
    pub(super) fn won_by_trade_routes(&mut self) -> bool {
        self.board.scores_trade_routes() && self.check_for_win()
    }

    pub(super) fn end_turn(&mut self) {
        self.end_trading();
        if self.won_by_trade_routes() {
            return;
        }
        let (seat, seats) = (self.public.flow.active, self.public.seat_count);
        self.hands[seat].devcards.age();
        if self.public.has_knights() {
            self.end_knights_turn();
        }
        let last_turn = self.public.flow.special_build_after.unwrap_or(seat);
        let is_followed = match self.public.paired_with(last_turn) {
            Some(partner) => self.start_paired_turn(last_turn, partner),
            None => self.public.options.special_build.is_on(seats.into()) && self.start_special_build(last_turn),
        };
        if !is_followed {
            self.start_turn(last_turn.after(1, seats));
        }
    }

    /// Starts `partner`'s turn after `last_turn`, and says whether that was still to come.
    fn start_paired_turn(&mut self, last_turn: Seat, partner: Seat) -> bool {
        if self.public.flow.active == partner {
            return false;
        }
        self.pass_to(partner);
        self.public.flow.special_build_after = Some(last_turn);
        self.facts.emit(Fact::PairedTurnStarted { seat: partner });
        self.check_for_win();
        true
    }

    /// Starts the next slot to build in after `last_turn`, and says whether anyone was still to have one.
    fn start_special_build(&mut self, last_turn: Seat) -> bool {
        let (seat, seats) = (self.public.flow.active, self.public.seat_count);
        let mut waiting = (1..seats).map(|steps| seat.after(steps, seats)).take_while(|&next| next != last_turn);
        // A hand that is too small to buy anything gets no slot.
        let cheapest = if self.public.has_knights() { Item::Activation } else { Item::Road }.cost().small_total();
        let Some(builder) = waiting.find(|&next| self.public.players[next].hand_size >= cheapest) else {
            return false;
        };
        self.pass_to(builder);
        self.public.flow.special_build_after = Some(last_turn);
        self.facts.emit(Fact::SpecialBuildStarted { seat: builder });
        self.enter(Phase::SpecialBuild);
        true
    }

    /// Ends the game if the active player has won, and says whether they have.
    /// It is to be called after anything that can raise their score.
    pub(super) fn check_for_win(&mut self) -> bool {
        let seat = self.public.flow.active;
        let options = &self.public.options;
        let score = self.view(seat).score();
        let won = score.total() >= options.target
            && options.victory == Victory::Automatic
            && self.public.flow.phase.is_turn();
        if won {
            self.end_game();
        }
        won
    }

    pub(super) fn end_game(&mut self) {
        self.public.flow.step = Step::Free;
        self.public.flow.free_links = 0;
        self.public.flow.gold = BySeat::default();
        (self.public.unnumbered, self.public.eruptions) = Default::default();
        self.public.knights.duties.clear();
        self.enter(Phase::Ended);
        self.public.reveal_points(self.hands);
        let (public, hands, card) = (&*self.public, &*self.hands, DevCard::VictoryPoint);
        self.facts.emit(Fact::GameEnded {
            winner: public.flow.active,
            scores: BySeat::from_fn(|seat| public.score(seat).total()),
            victory_cards: BySeat::from_fn(|seat| {
                hands[seat].devcards.held()[card] + public.players[seat].played[card]
            }),
        });
    }
}

impl Public {
    /// Turns over the victory point cards that count without being played.
    pub(crate) fn reveal_points(&mut self, hands: &BySeat<crate::Hand>) {
        if self.options.victory == Victory::Automatic {
            for seat in self.seats().iter() {
                self.players[seat].revealed_points = hands[seat].devcards.held()[DevCard::VictoryPoint];
            }
        }
    }
}
