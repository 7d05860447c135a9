//! Playing at another program's table. There is no authority here: requests go out, and updates come in.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use bevy::prelude::*;
use quayholm_ai::Level;
use quayholm_net::protocol::{Command, Occupant};
use quayholm_net::{Name as UserName, News, Remark, SeatNews, Seating, Session, Status};
use quayholm_rules::{BySeat, Seat};

use crate::authority::Update;
use crate::entities::{Controller, Log, Occasion, Player, Table};
use crate::projection::Briefing;
use crate::seating::{ClearTable, lay_board};
use crate::{Accepted, ActionRequest, Finished, GameSet, Refusal, Refused, TakeBack, TakenBack, Ticket};

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<Heard>().add_systems(
        PreUpdate,
        (forward_requests, forward_take_backs, receive).chain().before(GameSet::Seat).run_if(resource_exists::<Online>),
    );
}

/// Enough to keep up with a busy lobby, and few enough that a flood cannot freeze the screen.
const NEWS_A_FRAME: usize = 256;

/// A stay with a host. Insert it to begin, and remove it, with a [`LeaveGame`](crate::LeaveGame), to end.
#[derive(Resource)]
pub struct Online {
    session: Mutex<Session>,
    /// Requests that the host has not answered.
    sent: BySeat<Option<ActionRequest>>,
    /// When each of the device's seats runs out of time, on the real clock.
    deadlines: BySeat<Option<Duration>>,
    has_more: bool,
}

/// Something from the host that is not a move.
#[derive(Event, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Heard {
    /// `from` is `None` for the host program itself.
    Chat {
        from: Option<UserName>,
        text: Remark,
    },
    Refusal(Remark),
    /// The table has been laid, or laid afresh after a rejoin.
    Seated,
}

impl Online {
    pub fn new(session: Session) -> Self {
        Self { session: session.into(), sent: default(), deadlines: default(), has_more: false }
    }

    pub fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().expect("nothing panics under this lock")
    }

    /// On the turn timer, as of `now` on the real clock.
    pub fn time_left(&self, seat: Seat, now: Duration) -> Option<Duration> {
        self.deadlines[seat].map(|deadline| deadline.saturating_sub(now))
    }

    pub fn has_timer(&self) -> bool {
        self.deadlines != BySeat::default()
    }

    pub fn is_connected(&self) -> bool {
        *self.session().status() == Status::Connected
    }

    pub(crate) fn has_more(&self) -> bool {
        self.has_more
    }
}

/// A request is judged here first, by the same rules, so that a refusal needs no round trip.
fn forward_requests(
    mut online: ResMut<Online>,
    mut requests: EventReader<ActionRequest>,
    mut refused: EventWriter<Refused>,
    briefings: Query<&Briefing>,
) {
    for &request in requests.read() {
        let ActionRequest { seat, ticket, action } = request;
        let view = briefings.iter().map(|briefing| briefing.view.view()).find(|view| view.seat == seat);
        let reason = match view.map(|view| view.check(action)) {
            Some(Ok(())) if online.session().act(seat, ticket.into(), action) => {
                online.sent[seat] = Some(request);
                continue;
            }
            Some(Err(why)) => Refusal::Illegal(why),
            Some(Ok(())) | None => Refusal::Unsent,
        };
        refused.send(Refused { request, reason });
    }
}

fn forward_take_backs(online: Res<Online>, mut take_backs: EventReader<TakeBack>) {
    for &TakeBack { seat, ticket } in take_backs.read() {
        online.session().send(&Command::TakeBack { seat, ticket: ticket.into() });
    }
}

/// One move a frame, as on a host.
fn receive(mut commands: Commands, mut online: ResMut<Online>, time: Res<Time<Real>>) {
    let online = &mut *online;
    online.has_more = false;
    let session = online.session.get_mut().expect("nothing panics under this lock");
    let mut news = None;
    for _ in 0..NEWS_A_FRAME {
        news = session.poll();
        match &news {
            Some(News::Changed) => {}
            Some(News::Chat { from, text }) => {
                _ = commands.send_event(Heard::Chat { from: from.clone(), text: text.clone() })
            }
            _ => break,
        }
        online.has_more = true;
    }
    online.has_more |= news.is_some();
    let seats = match news {
        Some(News::Seated(mut seats)) => {
            for request in (0..quayholm_rules::MAX_SEATS).filter_map(|index| online.sent[Seat::new(index)].take()) {
                commands.send_event(Refused { request, reason: Refusal::Stale });
            }
            commands.queue(ClearTable);
            lay_table(&mut commands, session.seating().expect("it has just been seated"), &mut seats);
            commands.send_event(Heard::Seated);
            seats
        }
        Some(News::Moved { mover, seats, .. }) if seats[0].forgets > 0 => {
            commands.send_event(TakenBack(mover));
            seats
        }
        Some(News::Moved { mover, by_timer, seats }) => {
            online.sent[mover].take_if(|_| !by_timer).map(|request| commands.send_event(Accepted(request)));
            seats
        }
        Some(News::Refused { reason, seat }) => {
            match seat.map(|seat| online.sent[seat].take()) {
                Some(Some(request)) => _ = commands.send_event(Refused { request, reason: Refusal::Stale }),
                // A move that this device did not ask for, such as the turn timer's.
                Some(None) => {}
                None => _ = commands.send_event(Heard::Refusal(reason)),
            }
            return;
        }
        _ => return,
    };
    let seating = session.seating().expect("there is news of its seats");
    if let Some(revealed) = seating.revealed.clone() {
        let elsewhere = seats[0].view.view().public.seats() - seating.seats;
        commands.insert_resource(Finished { record: revealed.record, dice: revealed.dice, elsewhere });
    }
    for SeatNews { view, facts, ticket, seconds_left, forgets, may_take_back, .. } in seats {
        online.deadlines[view.view().seat] =
            seconds_left.map(|seconds| time.elapsed() + Duration::from_secs(seconds.into()));
        commands.send_event(Update { view, facts, ticket: ticket.into(), forgets, may_take_back });
    }
}

/// Takes the history out of `seats`, so that it is not told again as if it had just happened.
fn lay_table(commands: &mut Commands, seating: &Seating, seats: &mut [SeatNews]) {
    let public = *seats[0].view.view().public;
    let log = Log(seats[0].facts.iter().map(|fact| fact.seen_by(None)).collect());
    let table = Table { board: seating.board.clone(), public, seal: seating.seal, occasion: Occasion::Match };
    commands.spawn((Name::new("Table"), table, log));
    lay_board(commands, &seating.board);
    for (seat, occupant) in public.seats().iter().zip(&seating.players) {
        let mut player = commands.spawn((Name::new(occupant.name().to_string()), Player(seat), Ticket::default()));
        match (seats.iter_mut().find(|news| news.view.view().seat == seat), occupant) {
            (Some(news), _) => player.insert((
                Controller::Local,
                Briefing { view: news.view.clone(), history: std::mem::take(&mut news.facts) },
            )),
            (None, Occupant::Bot { level, .. }) => {
                player.insert(level.parse::<Level>().map_or(Controller::Remote, Controller::Bot))
            }
            (None, Occupant::Person { .. }) => player.insert(Controller::Remote),
        };
    }
}
