//! Playing at another program's table. There is no authority here: requests go out, and updates come in.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use bevy::prelude::*;
use quayholm_net::protocol::{Command, Presence};
use quayholm_net::{Name as UserName, News, Remark, SeatNews, Seating, Session, Status, TableCode};
use quayholm_rules::{BySeat, Seat};

use crate::entities::{Absent, Controller, Log, Occasion, Player, Table};
use crate::participant::Participant;
use crate::projection::mirror;
use crate::replay::Finished;
use crate::requests::{Accepted, ActionRequest, Refusal, Refused, TakeBack, TakenBack};
use crate::resigning::{Resign, leave_seat};
use crate::seat_update::SeatUpdate;
use crate::seating::{ClearTable, player, spawn_table};
use crate::sets::GameSet;

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<Heard>().add_systems(
        PreUpdate,
        (forward_requests, forward_take_backs, forward_resignations, receive, mark_absences)
            .chain()
            .before(GameSet::Seat)
            .run_if(resource_exists::<Online>),
    );
}

/// The most pieces of news that are taken in one frame: enough to keep up with a busy lobby, and few enough that a
/// flood cannot freeze the screen.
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
    /// A line of chat. `from` is `None` for the host program itself.
    Chat {
        from: Option<UserName>,
        text: Remark,
    },
    Refusal(Remark),
    /// The news that the table has been laid, or laid afresh after a rejoin.
    Seated,
    /// The news that a table's code led to no seat. `may_watch` is that code, if its game can be watched.
    NoSeat {
        reason: Remark,
        may_watch: Option<TableCode>,
    },
}

impl Online {
    pub fn new(session: Session) -> Self {
        Self { session: session.into(), sent: default(), deadlines: default(), has_more: false }
    }

    pub fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().expect("nothing panics under this lock")
    }

    /// Returns what `seat` has left on the turn timer, as of `now` on the real clock.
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

/// Sends the device's moves to the host.
/// A request is judged here first, by the same rules, so that a refusal needs no round trip.
fn forward_requests(
    mut online: ResMut<Online>,
    mut requests: EventReader<ActionRequest>,
    mut refused: EventWriter<Refused>,
    own_seats: Query<&SeatUpdate>,
) {
    for &request in requests.read() {
        let ActionRequest { seat, ticket, action } = request;
        let view = own_seats.iter().map(|known| known.view.view()).find(|view| view.seat == seat);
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

fn forward_resignations(online: Res<Online>, mut resignations: EventReader<Resign>) {
    for &Resign(seat) in resignations.read() {
        online.session().send(&Command::Lend { seat });
    }
}

/// Takes in the host's news, one move a frame, as on a host.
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
            Some(News::NoSeat { reason, may_watch }) => {
                _ = commands.send_event(Heard::NoSeat { reason: reason.clone(), may_watch: may_watch.clone() })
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
    for news in seats {
        online.deadlines[news.view.view().seat] =
            news.seconds_left.map(|seconds| time.elapsed() + Duration::from_secs(seconds.into()));
        commands.send_event(SeatUpdate::from(news));
    }
}

fn mark_absences(
    mut commands: Commands,
    online: Res<Online>,
    players: Query<(Entity, &Player, &Controller, Option<&Absent>)>,
) {
    let session = online.session();
    for (entity, &Player(seat), &controller, absent) in &players {
        let presence = session.seating().and_then(|game| game.presence.get(seat.index()).copied());
        let away = presence.filter(|&presence| presence != Presence::Here);
        mirror(&mut commands, entity, absent, away.map(|presence| Absent { lent: presence == Presence::Lent }));
        // A connected device's own seat is lent only if its person has resigned.
        if controller == Controller::Local && away == Some(Presence::Lent) {
            commands.entity(entity).insert(Controller::Remote).queue(leave_seat);
        }
    }
}

/// Spawns the table and its players.
/// It takes the history out of `seats`, so that it is not told again as if it had just happened.
fn lay_table(commands: &mut Commands, seating: &Seating, seats: &mut [SeatNews]) {
    let public = *seats[0].view.view().public;
    let log = Log(seats[0].facts.iter().map(|fact| fact.seen_by(None)).collect());
    let table =
        Table { board: seating.board.clone(), public, seal: seating.seal, occasion: Occasion::Match, map: None };
    spawn_table(commands, table, log);
    for (seat, occupant) in public.seats().iter().zip(&seating.players) {
        let mut player = commands.spawn(player(seat, Participant::from_wire(occupant)));
        if let Some(news) = seats.iter_mut().find(|news| news.view.view().seat == seat && seating.seats.contains(seat))
        {
            player.insert((Controller::Local, SeatUpdate::new(news.view.clone(), std::mem::take(&mut news.facts))));
        }
    }
}
