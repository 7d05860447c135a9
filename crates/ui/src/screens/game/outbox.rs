//! Sends a person's moves, one after another as each is accepted.

use std::collections::VecDeque;

use bevy::prelude::*;
use quayholm_game::entities::{Hand, Player};
use quayholm_game::{Accepted, ActionRequest, MAX_MOVES, Online, Refusal, Refused, Replay, Ticket};
use quayholm_rules::{GameAction, Illegal, Seat};

use super::query::GameQuery;
use super::schedule::ScopedState;
use crate::sets::UiSet;
use crate::widgets::Overlay;
use crate::words::{InWords, tr};

pub(super) fn plugin(app: &mut App) {
    app.init_table_state::<Outbox>()
        .configure_sets(Update, UnaskedMoveSet.in_set(UiSet::Listen).after(hear_replies).run_if(can_send))
        .add_systems(
            Update,
            (hear_replies.in_set(UiSet::Listen), send.in_set(UiSet::Send).run_if(not(nothing_is_on_its_way))),
        );
}

/// The systems that make a move for a person without asking.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct UnaskedMoveSet;

/// The moves that one person has confirmed, and that have not yet been accepted.
#[derive(Resource, Default)]
pub struct Outbox {
    seat: Seat,
    moves: VecDeque<GameAction>,
    awaits_reply: bool,
}

/// A run condition: the outbox is empty.
pub fn nothing_is_on_its_way(outbox: Res<Outbox>) -> bool {
    outbox.is_empty()
}

impl Outbox {
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Makes moves for the person who is looking.
    pub fn play(&mut self, game: &GameQuery, moves: impl IntoIterator<Item = GameAction>) {
        if let Some(seat) = game.viewer() {
            self.post(seat, moves);
        }
    }

    /// Makes moves for `seat`. It does nothing while earlier moves are on their way, so that a double tap makes one move.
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
    mut overlay: ResMut<Overlay>,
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
                overlay.say(tr!("table-cannot-afford"), None);
            }
            Refusal::Illegal(why) => overlay.say(why.in_words(), None),
            Refusal::Unsent => overlay.say(tr!("table-move-unsent"), None),
            Refusal::TooLong => overlay.say(tr!("table-move-limit", count = MAX_MOVES), None),
            _ => overlay.say(tr!("table-move-refused"), None),
        }
    }
}

fn can_send(online: Option<Res<Online>>, replay: Option<Res<Replay>>) -> bool {
    replay.is_none() && online.is_none_or(|online| online.is_connected())
}

fn send(mut outbox: ResMut<Outbox>, mut requests: EventWriter<ActionRequest>, players: Query<(&Player, &Ticket)>) {
    let Some(&action) = outbox.moves.front().filter(|_| !outbox.awaits_reply) else { return };
    if let Some((&Player(seat), &ticket)) = players.iter().find(|(player, _)| player.0 == outbox.seat) {
        requests.send(ActionRequest { seat, ticket, action });
        outbox.awaits_reply = true;
    }
}
