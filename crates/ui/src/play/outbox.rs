//! Sends a person's moves, one after another as each is accepted.

use std::collections::VecDeque;

use bevy::prelude::*;
use quayholm_ai::Reason;
use quayholm_game::entities::{Asked, Controller, Hand, MayTakeBack, Player, Table};
use quayholm_game::{Accepted, ActionRequest, Explained, Happened, Online, Refusal, Refused, Replay, Ticket};
use quayholm_rules::{BySeat, Fact, GameAction, Illegal, Prompt, Seat};

use crate::UiSet;
use crate::notice::Notice;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outbox>()
        .add_systems(
            Update,
            (hear_replies, hear_reasons, (answer_for_people, pass_empty_slots).run_if(can_send))
                .chain()
                .in_set(UiSet::Listen),
        )
        .add_systems(Update, send.in_set(UiSet::Send));
}

#[derive(Resource, Default)]
pub(super) struct Outbox {
    seat: Seat,
    moves: VecDeque<GameAction>,
    awaits_reply: bool,
    /// The offers to make in turn, if everyone refuses the open one.
    pub other_offers: Vec<GameAction>,
    /// Whose offers are refused unseen.
    pub muted: BySeat<bool>,
    /// What bots have said of the open offer.
    pub reasons: BySeat<Option<Reason>>,
}

impl Outbox {
    /// For a table that has been laid afresh, perhaps with another board.
    pub fn clear(&mut self) {
        *self = Self { muted: self.muted, ..Self::default() };
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Does nothing while earlier moves are on their way, so that a double tap makes one move.
    pub fn post(&mut self, seat: Seat, moves: impl IntoIterator<Item = GameAction>) {
        if self.is_empty() {
            self.seat = seat;
            self.moves.extend(moves);
        }
    }
}

fn hear_replies(
    mut accepted: EventReader<Accepted>,
    mut refused: EventReader<Refused>,
    mut outbox: ResMut<Outbox>,
    mut notice: ResMut<Notice>,
    hands: Query<&Hand>,
) {
    let seat = outbox.seat;
    if accepted.read().filter(|request| request.seat == seat).count() > 0 && outbox.awaits_reply {
        outbox.moves.pop_front();
        outbox.awaits_reply = false;
    }
    for refused in refused.read().filter(|refused| refused.request.seat == seat) {
        if !std::mem::take(&mut outbox.awaits_reply) {
            continue;
        }
        outbox.moves.clear();
        match refused.reason {
            Refusal::Illegal(Illegal::GameOver) | Refusal::Stale => {}
            // The whole table is looking, so it is not told which cards.
            Refusal::Illegal(Illegal::CannotAfford { .. }) if hands.is_empty() => {
                notice.say("You do not have the cards for that.", None);
            }
            reason => notice.say(reason.to_string(), None),
        }
    }
}

fn hear_reasons(
    mut happened: EventReader<Happened>,
    mut explained: EventReader<Explained>,
    mut outbox: ResMut<Outbox>,
) {
    if happened.read().filter(|happened| matches!(happened.0, Fact::Offered { .. })).count() > 0 {
        outbox.reasons = BySeat::default();
    }
    for explained in explained.read() {
        outbox.reasons[explained.seat] = Some(explained.reason);
    }
}

fn can_send(online: Option<Res<Online>>, replay: Option<Res<Replay>>) -> bool {
    replay.is_none() && online.is_none_or(|online| online.is_connected())
}

/// Refuses muted players, and goes on to the next of an open-ended offer's choices.
fn answer_for_people(mut outbox: ResMut<Outbox>, table: Query<&Table>, asked: Query<(&Player, &Controller, &Asked)>) {
    let Some(public) = table.get_single().ok().map(|table| &table.public).filter(|_| outbox.is_empty()) else { return };
    let Some(offer) = public.flow.offer else { return outbox.other_offers.clear() };
    let unwanted = public.seats().iter().all(|seat| offer.agreed_by(seat).is_none());
    for (&Player(seat), _, &Asked(prompt)) in asked.iter().filter(|asked| *asked.1 == Controller::Local) {
        match prompt {
            Prompt::Answer { offer: id } if outbox.muted[public.flow.active] => {
                outbox.post(seat, [GameAction::RejectOffer { id }]);
            }
            Prompt::Play if unwanted => {
                let next = outbox.other_offers.pop();
                outbox.post(seat, next);
            }
            _ => {}
        }
    }
}

/// Spares a lone person five taps a round. Among people it would tell the others what a hand lacks.
fn pass_empty_slots(
    mut outbox: ResMut<Outbox>,
    hands: Query<&Hand, Without<MayTakeBack>>,
    controllers: Query<&Controller>,
) {
    let alone = controllers.iter().filter(|&&controller| !matches!(controller, Controller::Bot(_))).count() == 1;
    for view in hands.iter().map(Hand::view).filter(|view| alone && view.prompt() == Some(Prompt::SpecialBuild)) {
        if view.legal_actions() == [GameAction::EndTurn] {
            outbox.post(view.seat, [GameAction::EndTurn]);
        }
    }
}

fn send(mut outbox: ResMut<Outbox>, mut requests: EventWriter<ActionRequest>, players: Query<(&Player, &Ticket)>) {
    let Some(&action) = outbox.moves.front().filter(|_| !outbox.awaits_reply) else { return };
    if let Some((&Player(seat), &ticket)) = players.iter().find(|(player, _)| player.0 == outbox.seat) {
        requests.send(ActionRequest { seat, ticket, action });
        outbox.awaits_reply = true;
    }
}
