//! The course of a turn, from its start to the next one or to a win.

use super::Referee;
use crate::{BySeat, Chance, DevCard, Fact, FactSink, Phase, Seat, Step, Victory, View};

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(super) fn start_turn(&mut self, seat: Seat) {
        let flow = &mut self.public.flow;
        flow.active = seat;
        flow.turn += 1;
        flow.step = Step::Free;
        flow.card_played = false;
        flow.built = false;
        self.facts.emit(Fact::TurnStarted { seat, turn: flow.turn });
        self.enter(Phase::BeforeRollDice);
        self.check_for_win();
    }

    pub(super) fn pick_up_dice(&mut self) {
        if self.public.flow.phase == Phase::BeforeRollDice {
            self.enter(Phase::RollDice);
        }
        self.public.flow.step = Step::Chance(Chance::Dice);
    }

    pub(super) fn roll(&mut self, seat: Seat, dice: [u8; 2]) {
        self.public.flow.dice = Some(dice);
        self.facts.emit(Fact::Rolled { seat, dice });
        match dice[0] + dice[1] {
            total if self.public.flow.phase == Phase::DetermineFirstPlayer => self.roll_for_first(seat, total),
            7 => self.roll_seven(),
            total => {
                self.produce(total);
                self.resume_turn();
            }
        }
    }

    /// Moves on once a step is done: to the next one owed, or back to the active player's free choice.
    pub(super) fn resume_turn(&mut self) {
        let seat = self.public.flow.active;
        let player = &self.public.players[seat];
        if self.public.flow.free_links > 0 && player.stock.roads > 0 && !player.road_sites.is_empty() {
            self.public.flow.step = Step::FreeLink;
            return;
        }
        self.public.flow.free_links = 0;
        self.public.flow.step = Step::Free;
        if self.public.flow.phase == Phase::RollDice {
            self.enter(Phase::Trading);
        }
    }

    pub(super) fn end_turn(&mut self) {
        let seat = self.public.flow.active;
        self.enter(Phase::Building);
        self.hands[seat].devcards.age();
        self.start_turn(seat.after(1, self.public.seat_count));
    }

    /// To be called after anything that can raise the active player's score in their own turn.
    pub(super) fn check_for_win(&mut self) {
        let seat = self.public.flow.active;
        let options = &self.public.options;
        let score = View::new(self.board, self.public, seat, &self.hands[seat]).score();
        if options.victory == Victory::Automatic && score.total() >= options.target {
            self.end_game();
        }
    }

    pub(super) fn end_game(&mut self) {
        self.public.flow.step = Step::Free;
        self.public.flow.free_links = 0;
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

impl crate::Public {
    /// Turns over the victory point cards that count without being played.
    pub(crate) fn reveal_points(&mut self, hands: &BySeat<crate::Hand>) {
        if self.options.victory == Victory::Automatic {
            for seat in self.seats().iter() {
                self.players[seat].revealed_points = hands[seat].devcards.held()[DevCard::VictoryPoint];
            }
        }
    }
}
