//! The one truth, and the one path to it: requests are queued, validated and applied, one a frame.
//!
//! One a frame, because a state changes at most once a frame, and because two requests validated
//! together could spend the same cards.

use std::collections::VecDeque;

use bevy::prelude::*;
use quayholm_rules::{BySeat, Entrant, Fact, GameAction, Record, Seat};

use crate::requests::{Accepted, ActionRequest, MAX_MOVES, Refusal, Refused, TakeBack, TakenBack, Ticket};
use crate::seat_update::SeatUpdate;
use crate::sets::GameSet;
use crate::staged_dice::staged_outcomes;
use crate::storage::Storage;

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<SeatUpdate>().add_systems(
        PreUpdate,
        (
            collect.in_set(GameSet::Collect),
            (validate.in_set(GameSet::Validate), apply.in_set(GameSet::Apply)).run_if(resource_exists::<Authority>),
        ),
    );
}

enum Request {
    Move(ActionRequest),
    TakeBack(TakeBack),
}

#[derive(Resource)]
pub(crate) struct Authority {
    record: Record,
    tickets: BySeat<Ticket>,
    inbox: VecDeque<Request>,
}

impl Authority {
    pub fn new(record: Record) -> Self {
        Self { record, tickets: BySeat::default(), inbox: VecDeque::new() }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Returns the history as `viewer` knows it; `None` is an onlooker.
    pub fn history_of(&self, viewer: Option<Seat>) -> Vec<Fact> {
        self.record.history().into_iter().map(|fact| fact.seen_by(viewer)).collect()
    }

    /// Gives `seat` to `entrant`, and makes stale whatever its last player has asked for.
    pub fn replace_player(&mut self, seat: Seat, entrant: Entrant) {
        self.change(seat, |record| record.replace_player(seat, entrant));
    }

    pub fn has_requests(&self) -> bool {
        !self.inbox.is_empty()
    }

    /// Does `deed` to the record, and renews the tickets of `mover` and of whoever it asks something new of.
    fn change<T>(&mut self, mover: Seat, deed: impl FnOnce(&mut Record) -> T) -> T {
        let asked_before = BySeat::from_fn(|seat| self.record.game().public().prompt(seat));
        let result = deed(&mut self.record);
        let public = self.record.game().public();
        for seat in public.seats().iter() {
            let asked_anew = public.prompt(seat).is_some_and(|prompt| Some(prompt) != asked_before[seat]);
            if seat == mover || asked_anew {
                self.tickets[seat].renew();
            }
        }
        result
    }

    pub fn updates(&self, forgets: usize, facts: &[Fact]) -> impl Iterator<Item = SeatUpdate> {
        self.record.game().public().seats().iter().map(move |seat| SeatUpdate {
            view: self.record.game().owned_view(seat),
            facts: facts.iter().map(|fact| fact.seen_by(Some(seat))).collect(),
            ticket: self.tickets[seat],
            forgets,
            may_take_back: self.record.may_take_back(seat),
        })
    }
}

/// Queues the frame's requests.
/// It runs with no game too, so that a request made then is dropped and not kept for the next one.
fn collect(
    mut moves: EventReader<ActionRequest>,
    mut take_backs: EventReader<TakeBack>,
    authority: Option<ResMut<Authority>>,
) {
    let requests = moves.read().copied().map(Request::Move).chain(take_backs.read().copied().map(Request::TakeBack));
    match authority {
        Some(mut authority) if !authority.is_added() => authority.inbox.extend(requests),
        _ => requests.for_each(drop),
    }
}

fn validate(
    mut authority: ResMut<Authority>,
    mut accepted: EventWriter<Accepted>,
    mut refused: EventWriter<Refused>,
    mut taken_back: EventWriter<TakenBack>,
    storage: Option<Res<Storage>>,
) {
    let Authority { record, tickets, inbox } = &mut *authority;
    match inbox.pop_front() {
        Some(Request::Move(request)) if request.ticket != tickets[request.seat] => {
            refused.send(Refused { request, reason: Refusal::Stale });
        }
        Some(Request::Move(request)) if storage.is_some() && record.moves() >= MAX_MOVES => {
            refused.send(Refused { request, reason: Refusal::TooLong });
        }
        Some(Request::Move(request)) => match record.game().view(request.seat).check(request.action) {
            Ok(()) => _ = accepted.send(Accepted(request)),
            Err(why) => _ = refused.send(Refused { request, reason: Refusal::Illegal(why) }),
        },
        Some(Request::TakeBack(TakeBack { seat, ticket })) if ticket == tickets[seat] && record.may_take_back(seat) => {
            taken_back.send(TakenBack(seat));
        }
        Some(Request::TakeBack(_)) | None => {}
    }
}

fn apply(
    mut authority: ResMut<Authority>,
    mut accepted: EventReader<Accepted>,
    mut taken_back: EventReader<TakenBack>,
    mut updates: EventWriter<SeatUpdate>,
) {
    for &Accepted(ActionRequest { seat, action, .. }) in accepted.read() {
        let mut facts = Vec::new();
        let played = authority.change(seat, |record| match action {
            GameAction::RollDice if record.has_staged_dice() => {
                record.roll_staged_outcomes(seat, &staged_outcomes(record.game().public()), &mut facts)
            }
            _ => record.play(seat, action, &mut facts),
        });
        played.expect("the request was validated in this frame");
        debug!("played move {}", authority.record.moves());
        updates.send_batch(authority.updates(0, &facts));
    }
    for &TakenBack(seat) in taken_back.read() {
        // A record whose moves a corrected rule forbids cannot be gone back in, and stays as it is.
        let forgets = authority.change(seat, |record| record.take_back(seat)).unwrap_or(0);
        updates.send_batch(authority.updates(forgets, &[]));
    }
}
