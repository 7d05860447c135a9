//! The one truth, and the one path to it: requests are queued, validated and applied, one a frame.
//!
//! One a frame, because a state changes at most once a frame, and because two requests validated
//! together could spend the same cards.

use std::collections::VecDeque;

use bevy::prelude::*;
use quayholm_rules::{BySeat, Fact, GameAction, Illegal, OwnedView, Record, Seat};

use crate::{GameSet, lesson, saves};

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<ActionRequest>().add_event::<Accepted>().add_event::<Refused>().add_event::<Update>();
    app.add_event::<TakeBack>().add_event::<TakenBack>().add_systems(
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

/// Asks to undo a seat's last move. It is ignored unless that player [may](crate::entities::MayTakeBack).
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TakeBack {
    pub seat: Seat,
    pub ticket: Ticket,
}

/// This seat's last move is undone in this frame.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct TakenBack(pub Seat);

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
    /// How many of the latest facts to forget first.
    pub forgets: usize,
    pub may_take_back: bool,
}

impl Update {
    pub fn bring_up_to_date(&self, history: &mut Vec<Fact>) {
        history.truncate(history.len().saturating_sub(self.forgets));
        history.extend(&self.facts);
    }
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

    /// As `viewer` knows it; `None` is an onlooker.
    pub fn history_of(&self, viewer: Option<Seat>) -> Vec<Fact> {
        self.record.history().into_iter().map(|fact| fact.seen_by(viewer)).collect()
    }

    pub fn has_requests(&self) -> bool {
        !self.inbox.is_empty()
    }

    /// Renews the tickets of `mover` and of whoever `deed` asks something new of.
    fn change<T>(&mut self, mover: Seat, deed: impl FnOnce(&mut Record) -> T) -> T {
        let asked_before = BySeat::from_fn(|seat| self.record.game().public().prompt(seat));
        let result = deed(&mut self.record);
        let public = self.record.game().public();
        for seat in public.seats().iter() {
            let asked_anew = public.prompt(seat).is_some_and(|prompt| Some(prompt) != asked_before[seat]);
            if seat == mover || asked_anew {
                self.tickets[seat].0 += 1;
            }
        }
        result
    }

    pub fn updates(&self, forgets: usize, facts: &[Fact]) -> impl Iterator<Item = Update> {
        self.record.game().public().seats().iter().map(move |seat| Update {
            view: self.record.game().owned_view(seat),
            facts: facts.iter().map(|fact| fact.seen_by(Some(seat))).collect(),
            ticket: self.tickets[seat],
            forgets,
            may_take_back: self.record.may_take_back(seat),
        })
    }
}

/// Runs with no game too, so that a request made then is dropped and not kept for the next one.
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
) {
    let Authority { record, tickets, inbox } = &mut *authority;
    match inbox.pop_front() {
        Some(Request::Move(request)) if request.ticket != tickets[request.seat] => {
            refused.send(Refused { request, reason: Refusal::Stale });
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
    mut updates: EventWriter<Update>,
) {
    for &Accepted(ActionRequest { seat, action, .. }) in accepted.read() {
        let mut facts = Vec::new();
        let played = authority.change(seat, |record| match action {
            GameAction::RollDice if record.has_staged_dice() => {
                record.roll_staged(seat, lesson::staged_roll(record.game().public()), &mut facts)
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
