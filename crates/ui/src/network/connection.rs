//! The device's connection to a host, which may be its own.

use std::io::{self, ErrorKind};

use bevy::prelude::*;
use quayholm_game::{Background, Heard, LeaveGame, Online, StartGame, Storage};
use quayholm_net::protocol::Command;
use quayholm_net::{Address, Errand, Name as UserName, Session, Status, TableCode, Token};

use crate::dialogs::{Dialogs, Problem};
use crate::map_catalog::MapCatalog;
use crate::navigation::Screen;
use crate::platform::{Hosting, NetworkAccess, Services, Waker, open_session};
use crate::sets::UiSet;
use crate::settings::{KeptSeat, Settings};
use crate::widgets::Overlay;
use crate::words::{host_says, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_event::<NetworkRequest>()
        .add_systems(OnExit(Screen::Together), call_off_hosting)
        .add_systems(Update, follow_the_host.in_set(UiSet::Listen).run_if(resource_exists::<Online>))
        .add_systems(
            Update,
            (
                go_offline.run_if(on_event::<StartGame>.and(resource_exists::<Online>)),
                (start_hosting, (resign_on_leaving.run_if(resource_exists::<Online>), leave).chain()),
                join_own_host.run_if(resource_exists::<StartingHost>),
                join,
                dial.run_if(resource_exists::<Connection>),
            )
                .chain()
                .in_set(UiSet::Send),
        );
}

/// Something that the person wants of the connection. With a token it goes back to a game.
#[derive(Event, Clone)]
pub(crate) enum NetworkRequest {
    Host(Option<Token>),
    Join {
        address: Address,
        nearby: Option<UserName>,
        token: Option<Token>,
        purpose: Purpose,
    },
    /// A request to go from a finished game to the same host's lobby.
    PlayAgain,
    /// A request to go from the lobby to watch a game at the same host.
    Watch(TableCode),
    /// A request to leave the game, the host, and any hosting.
    Leave,
}

/// What the person has come to a host for.
#[derive(Clone, PartialEq)]
pub(crate) enum Purpose {
    Tables,
    NewTable,
    FindGame,
    Errand(Errand),
}

/// The host that the page came from, in a browser. No other can be reached from there.
#[derive(Resource)]
pub(crate) struct HomeHost(pub Option<Address>);

impl HomeHost {
    /// Returns the host to use when none is named.
    pub fn or_last_joined(&self, settings: &Settings) -> Option<Address> {
        self.0.clone().or(settings.last_host.clone())
    }
}

impl NetworkRequest {
    pub fn visit(address: Address, purpose: Purpose) -> Self {
        Self::Join { address, nearby: None, token: None, purpose }
    }

    /// Returns the request that goes back to `seat`, at `address` if its host has moved there.
    pub fn back_to(seat: &KeptSeat, address: Option<&Address>) -> Self {
        let token = Some(seat.token.clone());
        let purpose = seat.code.clone().map_or(Purpose::Tables, |code| Purpose::Errand(Errand::Join(code)));
        match address.or(seat.address.as_ref()) {
            Some(address) => Self::Join { address: address.clone(), nearby: seat.nearby.clone(), token, purpose },
            None => Self::Host(token),
        }
    }
}

/// The host that the device is connected to. A device that hosts keeps this even while it plays a game of its own, with
/// no [`Online`].
#[derive(Resource)]
pub(crate) struct Connection {
    pub address: Address,
    /// The name by which the host was found, if it was.
    pub nearby: Option<UserName>,
    pub hosting: Option<Hosting>,
    /// The token that it set out with, until the host has answered.
    pub returning: Option<Token>,
    pub purpose: Purpose,
    has_dialled: bool,
}

impl Connection {
    /// Returns the address by which others reach the host, unless it is this device and on no network.
    pub fn public_address(&self) -> Option<Address> {
        self.hosting.as_ref().map_or(Some(self.address.clone()), |hosting| hosting.addresses().first()?.parse().ok())
    }
}

/// A host that is opening its folder, and the token to join it with.
#[derive(Resource)]
struct StartingHost(Background<Option<io::Result<Hosting>>>, Option<Token>);

fn cannot_host(dialogs: &mut Dialogs, detail: String) {
    dialogs.open(Problem { title: tr!("network-cannot-host"), detail });
}

fn why_not_hosting(error: &io::Error, access: &NetworkAccess) -> String {
    match error.kind() {
        ErrorKind::Unsupported => tr!("network-host-not-built-in").into(),
        ErrorKind::ResourceBusy => tr!("network-host-already").into(),
        ErrorKind::AddrInUse => tr!("network-host-port-taken", port = access.listen.port()),
        _ => tr!("network-host-failed", cause = error.to_string()),
    }
}

fn start_hosting(
    mut commands: Commands,
    mut requests: EventReader<NetworkRequest>,
    mut dialogs: Dialogs,
    storage: Option<ResMut<Storage>>,
    starting: Option<Res<StartingHost>>,
    (settings, catalog, access): (Res<Settings>, Res<MapCatalog>, Res<NetworkAccess>),
) {
    let Some(NetworkRequest::Host(token)) = requests.read().last().filter(|_| starting.is_none()) else { return };
    let Some(mut storage) = storage else { return cannot_host(&mut dialogs, tr!("network-host-no-folder").into()) };
    let (name, access) = (settings.own_name(), *access);
    let maps = catalog.entries.iter().map(|entry| entry.map.clone()).collect();
    let start = storage.run(move |store| Some(Hosting::start(&name, &access, maps, store.location())));
    commands.insert_resource(StartingHost(start, token.clone()));
}

/// Stops a host that has not yet been joined, as soon as it has started.
fn call_off_hosting(world: &mut World) {
    if let Some(starting) = world.remove_resource::<StartingHost>() {
        world.resource_mut::<Storage>().run(move |_| drop(starting));
    }
}

fn join_own_host(
    mut commands: Commands,
    mut starting: ResMut<StartingHost>,
    mut dialogs: Dialogs,
    access: Res<NetworkAccess>,
) {
    let Some(outcome) = starting.0.take() else { return };
    commands.remove_resource::<StartingHost>();
    match outcome {
        Some(Ok(hosting)) => {
            let (address, returning) = (hosting.own_address(), starting.1.take());
            commands.insert_resource(Connection {
                address,
                nearby: None,
                hosting: Some(hosting),
                returning,
                purpose: Purpose::Tables,
                has_dialled: false,
            });
        }
        Some(Err(why)) => cannot_host(&mut dialogs, why_not_hosting(&why, &access)),
        None => {}
    }
}

fn join(mut commands: Commands, mut requests: EventReader<NetworkRequest>) {
    if let Some(NetworkRequest::Join { address, nearby, token, purpose }) = requests.read().last().cloned() {
        commands.queue(call_off_hosting);
        commands.insert_resource(Connection {
            address,
            nearby,
            hosting: None,
            returning: token,
            purpose,
            has_dialled: false,
        });
    }
}

/// Opens a session with a new connection's host, or a fresh one for another game there.
fn dial(
    mut commands: Commands,
    mut requests: EventReader<NetworkRequest>,
    mut dialogs: Dialogs,
    (mut connection, online): (ResMut<Connection>, Option<Res<Online>>),
    (settings, services, waker): (Res<Settings>, Res<Services>, Waker),
) {
    let table = || online.as_ref().and_then(|online| online.session().table().cloned());
    match requests.read().last() {
        Some(NetworkRequest::PlayAgain) => {
            let was_a_match = table().is_some_and(|table| table.is_match);
            connection.purpose = if was_a_match { Purpose::FindGame } else { Purpose::Tables };
            commands.send_event(LeaveGame);
        }
        Some(NetworkRequest::Watch(code)) => connection.purpose = Purpose::Errand(Errand::Watch(code.clone())),
        _ if connection.has_dialled => return,
        _ => {}
    }
    connection.has_dialled = true;
    let (address, name, token) = (connection.address.clone(), settings.own_name(), connection.returning.clone());
    let errand = match &connection.purpose {
        Purpose::Errand(errand) => Some(errand.clone()),
        // People who play again must all come to the same lobby.
        _ => table().map(|table| Errand::Lobby(table.code)),
    };
    let session = match services.dial {
        Some(dial) => {
            let session = Session::over(dial(&address, errand.as_ref().map(Errand::code)), name, token);
            Some(errand.into_iter().fold(session, Session::with_errand))
        }
        None => open_session(address, name, token, errand, &waker),
    };
    match session {
        Some(session) => commands.insert_resource(Online::new(session)),
        None => {
            dialogs.open(Problem { title: tr!("network-cannot-connect"), detail: tr!("network-not-built-in").into() });
            commands.remove_resource::<Connection>();
        }
    }
}

/// Gives up the seat in a game among strangers at once, so that they need not wait.
fn resign_on_leaving(mut requests: EventReader<NetworkRequest>, online: Res<Online>, mut settings: ResMut<Settings>) {
    let (Some(NetworkRequest::Leave), session) = (requests.read().last(), online.session()) else { return };
    let Some(game) = session.seating().filter(|game| game.revealed.is_none()) else { return };
    if session.table().is_some_and(|table| table.is_match)
        && game.seats.iter().all(|seat| session.send(&Command::Lend { seat }))
    {
        settings.kept_seats.retain(|seat| Some(&seat.token) != session.token());
    }
}

fn leave(
    mut commands: Commands,
    mut requests: EventReader<NetworkRequest>,
    connection: Option<ResMut<Connection>>,
    storage: Option<ResMut<Storage>>,
) {
    let Some(NetworkRequest::Leave) = requests.read().last() else { return };
    commands.send_event(LeaveGame);
    commands.remove_resource::<Online>();
    commands.remove_resource::<Connection>();
    // A host waits for its tables to be saved, and must have let go of its folder before the next one starts.
    if let Some((hosting, mut storage)) = connection.and_then(|mut connection| connection.hosting.take()).zip(storage) {
        storage.run(move |_| hosting.stop());
    }
}

/// Leaves the host's table for a game on this device. Hosting goes on, since others may still be playing.
fn go_offline(mut commands: Commands, connection: Option<Res<Connection>>) {
    commands.remove_resource::<Online>();
    if connection.is_some_and(|connection| connection.hosting.is_none()) {
        commands.remove_resource::<Connection>();
    }
}

fn follow_the_host(
    online: Res<Online>,
    mut heard: EventReader<Heard>,
    mut requests: EventWriter<NetworkRequest>,
    (mut dialogs, mut overlay): (Dialogs, ResMut<Overlay>),
    (screen, mut next): (Option<Res<State<Screen>>>, ResMut<NextState<Screen>>),
) {
    let session = online.session();
    for heard in heard.read() {
        match heard {
            Heard::Refusal(reason) => overlay.say(host_says(&session, reason), None),
            Heard::Seated if screen.is_some() => dialogs.close_all(),
            _ => {}
        }
    }
    if let Status::Ended(why) = session.status() {
        dialogs.close_all();
        dialogs.open(Problem { title: tr!("network-disconnected"), detail: host_says(&session, why) });
        requests.send(NetworkRequest::Leave);
    } else if screen.is_some_and(|screen| *screen == Screen::Home) {
        next.set(Screen::Together);
    }
}
