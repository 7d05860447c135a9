//! The one truth, and the one path to it: requests are queued, validated and applied, one a frame.
//!
//! One a frame, because a state changes at most once a frame, and because two requests validated
//! together could spend the same cards.

use std::collections::VecDeque;

use bevy::prelude::*;
use quayholm_rules::{BySeat, Fact, GameAction, Illegal, OwnedView, Record, Seat};

use crate::{GameSet, saves};

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<ActionRequest>().add_event::<Accepted>().add_event::<Refused>().add_event::<Update>().add_systems(
        PreUpdate,
        (
            collect.in_set(GameSet::Collect),
            (validate.in_set(GameSet::Validate).run_if(saves::caught_up), apply.in_set(GameSet::Apply))
                .run_if(resource_exists::<Authority>),
        ),
    );
}

/// Says which prompt a request answers. A seat's ticket changes when it acts or is asked something new,
/// so a double tap, a late bot or an answer to a replaced offer is refused, but two discards at once are not.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u32);

impl From<u32> for Ticket {
    fn from(number: u32) -> Self {
        Self(number)
    }
}

impl From<Ticket> for u32 {
    fn from(ticket: Ticket) -> Self {
        ticket.0
    }
}

/// A move that a person or a bot wants to make.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ActionRequest {
    pub seat: Seat,
    pub ticket: Ticket,
    pub action: GameAction,
}

/// The request was legal, and is played in this frame.
#[derive(Event, Clone, Copy, Debug, PartialEq, Deref)]
pub struct Accepted(pub(crate) ActionRequest);

/// The request changed nothing.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Refused {
    pub request: ActionRequest,
    pub reason: Refusal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("That answered a question which has passed.")]
    Stale,
    #[error("There is no connection to the host just now.")]
    Unsent,
    #[error(transparent)]
    Illegal(Illegal),
}

/// All that one seat is told after a move. Everything outside this module is derived from these.
#[derive(Event)]
pub(crate) struct Update {
    pub view: OwnedView,
    pub facts: Vec<Fact>,
    pub ticket: Ticket,
}

#[derive(Resource)]
pub(crate) struct Authority {
    record: Record,
    tickets: BySeat<Ticket>,
    inbox: VecDeque<ActionRequest>,
}

impl Authority {
    pub fn new(record: Record) -> Self {
        Self { record, tickets: BySeat::default(), inbox: VecDeque::new() }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn has_requests(&self) -> bool {
        !self.inbox.is_empty()
    }

    pub fn updates(&self, facts: &[Fact]) -> impl Iterator<Item = Update> {
        self.record.game().public().seats().iter().map(move |seat| Update {
            view: self.record.game().owned_view(seat),
            facts: facts.iter().map(|fact| fact.seen_by(Some(seat))).collect(),
            ticket: self.tickets[seat],
        })
    }
}

/// Runs with no game too, so that a request made then is dropped and not kept for the next one.
fn collect(mut requests: EventReader<ActionRequest>, authority: Option<ResMut<Authority>>) {
    match authority {
        Some(mut authority) if !authority.is_added() => authority.inbox.extend(requests.read()),
        _ => requests.clear(),
    }
}

fn validate(mut authority: ResMut<Authority>, mut accepted: EventWriter<Accepted>, mut refused: EventWriter<Refused>) {
    let Some(request) = authority.inbox.pop_front() else { return };
    let verdict = if request.ticket == authority.tickets[request.seat] {
        authority.record.game().view(request.seat).check(request.action).map_err(Refusal::Illegal)
    } else {
        Err(Refusal::Stale)
    };
    match verdict {
        Ok(()) => _ = accepted.send(Accepted(request)),
        Err(reason) => _ = refused.send(Refused { request, reason }),
    }
}

fn apply(mut authority: ResMut<Authority>, mut accepted: EventReader<Accepted>, mut updates: EventWriter<Update>) {
    for request in accepted.read() {
        let Authority { record, tickets, .. } = &mut *authority;
        let asked_before = BySeat::from_fn(|seat| record.game().public().prompt(seat));
        let mut facts = Vec::new();
        record.play(request.seat, request.action, &mut facts).expect("the request was validated in this frame");
        debug!("played move {}", record.moves());
        let public = record.game().public();
        for seat in public.seats().iter() {
            let asked_anew = public.prompt(seat).is_some_and(|prompt| Some(prompt) != asked_before[seat]);
            if seat == request.seat || asked_anew {
                tickets[seat].0 += 1;
            }
        }
        updates.send_batch(authority.updates(&facts));
    }
}
