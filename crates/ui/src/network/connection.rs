//! The device's connection to a host, which may be its own.

use bevy::prelude::*;
use quayholm_game::{Background, Heard, LeaveGame, Online, StartGame, Storage};
use quayholm_net::{Address, Name as UserName, Status, Token};

use crate::dialogs::{Dialogs, Problem};
use crate::map_catalog::MapCatalog;
use crate::navigation::Screen;
use crate::platform::{Hosting, NetworkAccess, Waker, open_session};
use crate::sets::UiSet;
use crate::settings::{KeptSeat, Settings};
use crate::widgets::Overlay;

pub(super) fn plugin(app: &mut App) {
    app.add_event::<NetworkRequest>()
        .add_systems(OnExit(Screen::Together), call_off_hosting)
        .add_systems(Update, follow_the_host.in_set(UiSet::Listen).run_if(resource_exists::<Online>))
        .add_systems(
            Update,
            (
                go_offline.run_if(on_event::<StartGame>.and(resource_exists::<Online>)),
                (start_hosting, leave),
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
    },
    /// A request to go from a finished game to the same host's lobby.
    PlayAgain,
    /// A request to leave the game, the host, and any hosting.
    Leave,
}

impl NetworkRequest {
    /// Returns the request that goes back to `seat`, at `address` if its host has moved there.
    pub fn back_to(seat: &KeptSeat, address: Option<&Address>) -> Self {
        let token = Some(seat.token.clone());
        match address.or(seat.address.as_ref()) {
            Some(address) => Self::Join { address: address.clone(), nearby: seat.nearby.clone(), token },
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
}

/// A host that is opening its folder, and the token to join it with.
#[derive(Resource)]
struct StartingHost(Background<Option<Result<Hosting, String>>>, Option<Token>);

fn cannot_host(dialogs: &mut Dialogs, why: &str) {
    dialogs.open(Problem { title: "Cannot host", detail: format!("This device {why}.") });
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
    let Some(mut storage) = storage else { return cannot_host(&mut dialogs, "has no data folder") };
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

fn join_own_host(mut commands: Commands, mut starting: ResMut<StartingHost>, mut dialogs: Dialogs) {
    let Some(outcome) = starting.0.take() else { return };
    commands.remove_resource::<StartingHost>();
    match outcome {
        Some(Ok(hosting)) => {
            let (address, returning) = (hosting.own_address(), starting.1.take());
            commands.insert_resource(Connection { address, nearby: None, hosting: Some(hosting), returning });
        }
        Some(Err(why)) => cannot_host(&mut dialogs, &why),
        None => {}
    }
}

fn join(mut commands: Commands, mut requests: EventReader<NetworkRequest>) {
    if let Some(NetworkRequest::Join { address, nearby, token }) = requests.read().last().cloned() {
        commands.queue(call_off_hosting);
        commands.insert_resource(Connection { address, nearby, hosting: None, returning: token });
    }
}

/// Opens a session with a new connection's host, or a fresh one for another game there.
fn dial(
    mut commands: Commands,
    mut requests: EventReader<NetworkRequest>,
    mut dialogs: Dialogs,
    (connection, settings): (Res<Connection>, Res<Settings>),
    waker: Waker,
) {
    if matches!(requests.read().last(), Some(NetworkRequest::PlayAgain)) {
        commands.send_event(LeaveGame);
    } else if !connection.is_added() {
        return;
    }
    match open_session(connection.address.clone(), settings.own_name(), connection.returning.clone(), &waker) {
        Some(session) => commands.insert_resource(Online::new(session)),
        None => {
            dialogs.open(Problem { title: "Cannot connect", detail: "This Quayholm has no network play.".into() });
            commands.remove_resource::<Connection>();
        }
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
    for heard in heard.read() {
        match heard {
            Heard::Refusal(reason) => overlay.say(reason.to_string(), None),
            Heard::Seated if screen.is_some() => dialogs.close_all(),
            _ => {}
        }
    }
    if let Status::Ended(why) = online.session().status() {
        dialogs.close_all();
        dialogs.open(Problem { title: "Disconnected", detail: why.clone() });
        requests.send(NetworkRequest::Leave);
    } else if screen.is_some_and(|screen| *screen == Screen::Home) {
        next.set(Screen::Together);
    }
}
