//! Playing with people at other devices: hosting, joining, and coming back.

mod chat;
mod door;
mod lobby;
mod table;
mod visits;

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::Context;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WakeUp};
use quayholm_game::{Heard, LeaveGame, Online, Shelf};
use quayholm_net::{Address, Beacon, DEFAULT_PORT, Name as UserName, Session, Status, Token};
use quayholm_server::{Config, Server};

pub(crate) use self::chat::Chat;
pub(crate) use self::visits::Visit;
use crate::UiSet;
use crate::atlas::Atlas;
use crate::dialogs::{Dialog, Dialogs};
use crate::notice::Notice;
use crate::screens::Screen;
use crate::settings::Settings;

pub(crate) fn plugin(app: &mut App) {
    let online = resource_exists::<Online>;
    app.add_event::<Errand>()
        .add_plugins((chat::plugin, door::plugin, visits::plugin))
        .add_systems(
            Update,
            (watch_the_connection.run_if(online), lobby::take_typed.run_if(online)).in_set(UiSet::Listen),
        )
        .add_systems(Update, lobby::draw.in_set(UiSet::Screen).run_if(in_state(Screen::Together).and(online)))
        .add_systems(Update, run_errands.in_set(UiSet::Send));
}

/// How far the app reaches when it hosts or looks for hosts. By default it keeps to this machine.
#[derive(Resource, Clone, Copy)]
#[non_exhaustive]
pub struct Reach {
    pub listen: SocketAddr,
    pub discovery: bool,
    /// Told when discovery begins and ends, in pairs, for a platform that must be asked to let multicast through.
    pub need_multicast: fn(bool),
}

impl Default for Reach {
    fn default() -> Self {
        Self { listen: (Ipv4Addr::LOCALHOST, 0).into(), discovery: false, need_multicast: |_| {} }
    }
}

impl Reach {
    pub fn local_network() -> Self {
        Self { listen: (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into(), discovery: true, ..default() }
    }
}

/// Keeps multicast coming for as long as it lives.
struct Multicast(fn(bool));

impl Multicast {
    fn hold(reach: &Reach) -> Self {
        (reach.need_multicast)(true);
        Self(reach.need_multicast)
    }
}

impl Drop for Multicast {
    fn drop(&mut self) {
        self.0(false);
    }
}

/// With a token, each goes back to a game.
#[derive(Event, Clone)]
pub(crate) enum Errand {
    Host(Option<Token>),
    Join {
        address: Address,
        nearby: Option<UserName>,
        token: Option<Token>,
    },
    /// From a finished game to the same host's lobby.
    PlayAgain,
    Depart,
}

/// Where the device is, beside the [`Online`] that it has there.
#[derive(Resource)]
pub(crate) struct Stay {
    address: Address,
    /// The name by which the host was found, if it was.
    nearby: Option<UserName>,
    hosting: Option<Hosting>,
    /// The token that it set out with, until the host has answered.
    returning: Option<Token>,
}

struct Hosting {
    _server: Server,
    _beacon: Option<(Beacon, Multicast)>,
    /// What others would type.
    addresses: Vec<String>,
}

impl Stay {
    pub fn is_hosting(&self) -> bool {
        self.hosting.is_some()
    }
}

/// Lets another thread ask for a frame.
#[derive(SystemParam)]
struct Waker<'w>(Option<Res<'w, EventLoopProxyWrapper<WakeUp>>>);

impl Waker<'_> {
    fn handle(&self) -> impl Fn() + Send + Sync + use<> {
        let proxy = self.0.as_ref().map(|wrapper| (***wrapper).clone());
        move || _ = proxy.as_ref().map(|proxy| proxy.send_event(WakeUp))
    }
}

fn run_errands(
    mut commands: Commands,
    mut errands: EventReader<Errand>,
    mut dialogs: ResMut<Dialogs>,
    (settings, atlas, reach): (Res<Settings>, Res<Atlas>, Res<Reach>),
    (shelf, stay): (Option<Res<Shelf>>, Option<Res<Stay>>),
    waker: Waker,
) {
    let Some(errand) = errands.read().last().cloned() else { return };
    let name = settings.own_name();
    let dial =
        |address: &Address, token| Online::new(Session::open(address.clone(), name.clone(), token, waker.handle()));
    let stay = match errand {
        Errand::Join { address, nearby, token } => Ok(Stay { address, nearby, hosting: None, returning: token }),
        Errand::Host(token) => {
            host(&name, &reach, &atlas, shelf.as_deref()).map(|stay| Stay { returning: token, ..stay })
        }
        Errand::PlayAgain => {
            commands.send_event(LeaveGame);
            return stay.into_iter().for_each(|stay| commands.insert_resource(dial(&stay.address, None)));
        }
        Errand::Depart => {
            commands.send_event(LeaveGame);
            commands.remove_resource::<Online>();
            return commands.remove_resource::<Stay>();
        }
    };
    match stay {
        Ok(stay) => {
            commands.insert_resource(dial(&stay.address, stay.returning.clone()));
            commands.insert_resource(Chat::default());
            commands.insert_resource(stay);
        }
        Err(why) => dialogs.open(Dialog::Problem { title: "Cannot host", detail: format!("This device {why:#}.") }),
    }
}

fn host(name: &UserName, reach: &Reach, atlas: &Atlas, shelf: Option<&Shelf>) -> anyhow::Result<Stay> {
    let mut config = Config::new(reach.listen, shelf.context("has no data folder")?.folder().join("hosted"));
    config.maps = atlas.pages.iter().map(|page| page.map.clone()).collect();
    // Enough for any living room, and within what a phone lets an app open.
    (config.limits.connections, config.limits.tables) = (64, 16);
    let server = Server::start(config)?;
    let port = server.address().port();
    let own = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
    let typed = |ip| if port == DEFAULT_PORT { format!("{ip}") } else { format!("{ip}:{port}") };
    let addresses = if reach.listen.ip().is_unspecified() {
        own.filter(|ip| ip.is_ipv4() && !ip.is_loopback()).map(typed).collect()
    } else {
        vec![typed(reach.listen.ip())]
    };
    // Without discovery the address can still be typed.
    let beacon = reach
        .discovery
        .then(|| Beacon::light(name, port).ok())
        .flatten()
        .map(|beacon| (beacon, Multicast::hold(reach)));
    let hosting = Some(Hosting { _server: server, _beacon: beacon, addresses });
    Ok(Stay { address: SocketAddr::from((Ipv4Addr::LOCALHOST, port)).into(), nearby: None, hosting, returning: None })
}

fn watch_the_connection(
    online: Res<Online>,
    mut heard: EventReader<Heard>,
    mut errands: EventWriter<Errand>,
    (mut dialogs, mut notice): (ResMut<Dialogs>, ResMut<Notice>),
    (screen, mut next): (Option<Res<State<Screen>>>, ResMut<NextState<Screen>>),
) {
    for heard in heard.read() {
        match heard {
            Heard::Refusal(reason) => notice.say(reason.to_string(), None),
            Heard::Seated if screen.is_some() => dialogs.close_all(),
            _ => {}
        }
    }
    if let Status::Ended(why) = online.session().status() {
        dialogs.close_all();
        dialogs.open(Dialog::Problem { title: "Disconnected", detail: why.clone() });
        errands.send(Errand::Depart);
    } else if screen.is_some_and(|screen| *screen == Screen::Home) {
        next.set(Screen::Together);
    }
}
