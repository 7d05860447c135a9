//! Following a link or a code to a table, and what to do when it has no seat.

use bevy::prelude::*;
use quayholm_game::{Heard, Online};
use quayholm_net::{Address, Errand, Invite, TableCode, Token};

use super::connection::{HomeHost, NetworkRequest, Purpose};
use crate::art::Icon;
use crate::control::Control;
use crate::dialogs::{DialogCanvas, Dialogs, OnTop, Problem, add_dialog};
use crate::navigation::Screen;
use crate::sets::UiSet;
use crate::settings::Settings;
use crate::theme::GAP;
use crate::widgets::Button;
use crate::words::{host_says, tr, will_not_do};

pub(super) fn plugin(app: &mut App) {
    // Among what is drawn, since that waits for the settings to be read.
    app.add_systems(Update, open_link.in_set(UiSet::Screen).run_if(resource_exists::<OpenedLink>))
        .add_systems(Update, hear_answer.in_set(UiSet::Listen).run_if(resource_exists::<Online>));
    add_dialog::<WatchOffer, _>(app, offer_to_watch);
}

/// A link or a code that has yet to be looked at.
#[derive(Resource)]
pub(crate) struct OpenedLink(pub String);

/// The table that the person is invited to, until its host has answered.
#[derive(Resource)]
pub(crate) struct Invitation {
    pub host: Address,
    pub code: TableCode,
    /// The token of a seat that this device may still have there.
    token: Option<Token>,
}

impl Invitation {
    pub fn accepted(&self) -> NetworkRequest {
        let purpose = Purpose::Errand(Errand::Join(self.code.clone()));
        NetworkRequest::Join { address: self.host.clone(), nearby: None, token: self.token.clone(), purpose }
    }
}

/// A dialog about a game that has started, with its code.
#[derive(Component)]
struct WatchOffer(TableCode);

fn open_link(
    mut commands: Commands,
    mut dialogs: Dialogs,
    mut screen: ResMut<NextState<Screen>>,
    (link, home, settings): (Res<OpenedLink>, Res<HomeHost>, Res<Settings>),
) {
    commands.remove_resource::<OpenedLink>();
    let mut refuse = |detail| dialogs.open(Problem { title: tr!("invited-cannot-join"), detail });
    let Invite { host, code, .. } = match link.0.parse::<Invite>() {
        Ok(invite) => invite,
        Err(why) => return refuse(will_not_do(why)),
    };
    let Some(host) = home.0.clone().or(host).or(settings.last_host.clone()) else {
        return refuse(tr!("invited-no-host").into());
    };
    let token = settings.waiting_seat.clone().filter(|(table, _)| *table == code).map(|(_, token)| token);
    match settings.kept_seats.iter().find(|seat| seat.code.as_ref() == Some(&code)) {
        Some(seat) => _ = commands.send_event(NetworkRequest::back_to(seat, None)),
        None => commands.insert_resource(Invitation { host, code, token }),
    }
    screen.set(Screen::Together);
}

fn hear_answer(mut commands: Commands, mut heard: EventReader<Heard>, mut dialogs: Dialogs, online: Res<Online>) {
    let session = online.session();
    if session.table().is_some() {
        commands.remove_resource::<Invitation>();
    }
    for heard in heard.read() {
        let Heard::NoSeat { reason, may_watch } = heard else { continue };
        commands.remove_resource::<Invitation>();
        match may_watch {
            Some(code) => dialogs.open(WatchOffer(code.clone())),
            None => dialogs.open(Problem { title: tr!("invited-cannot-join"), detail: host_says(&session, reason) }),
        }
    }
}

fn offer_to_watch(
    mut canvas: DialogCanvas,
    mut requests: EventWriter<NetworkRequest>,
    offer: Single<&WatchOffer, With<OnTop>>,
) {
    let (painter, dialogs) = &mut canvas.parts();
    let row = dialogs.question(painter, tr!("invited-watch-question"), tr!("invited-watch-detail"), GAP);
    if Button::new(Control::Watch, tr!("invited-watch")).icon(Icon::Eye).primary().show(painter, row) {
        requests.send(NetworkRequest::Watch(offer.0.clone()));
        dialogs.close();
    }
}
