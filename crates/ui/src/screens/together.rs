//! Play together, before there is a host: host, join nearby, type an address, or go back to a game.

use bevy::prelude::*;
use egui::vec2;
use quayholm_game::Online;
use quayholm_net::Nearby;

use crate::art::Icon;
use crate::control::Control;
use crate::dialogs::{Confirm, Dialogs, Field, TextEntry, Typed};
use crate::navigation::{Back, Screen};
use crate::network::NetworkRequest;
use crate::platform::{HostSearch, NetworkAccess, Waker};
use crate::sets::UiSet;
use crate::settings::{KeptSeat, Settings};
use crate::theme::{GAP, SOFT_INK, TOUCH};
use crate::widgets::{Button, Canvas, Cut, Overlay, Page, Text};

pub(super) fn plugin(app: &mut App) {
    let is_shown = || in_state(Screen::Together).and(not(resource_exists::<Online>));
    let stop_searching = |mut commands: Commands| commands.remove_resource::<Search>();
    app.add_systems(
        Update,
        (
            (start_searching.run_if(not(resource_exists::<Search>)), take_typed).in_set(UiSet::Listen),
            draw.in_set(UiSet::Screen),
        )
            .run_if(is_shown()),
    )
    .add_systems(Update, stop_searching.run_if(not(is_shown()).and(resource_exists::<Search>)));
}

/// The search for hosts, if the device can make one. It ends with this screen, since it costs a phone's battery.
#[derive(Resource)]
struct Search(Option<HostSearch>);

fn start_searching(mut commands: Commands, access: Res<NetworkAccess>, waker: Waker) {
    commands.insert_resource(Search(HostSearch::start(&access, &waker)));
}

fn take_typed(
    mut typed: EventReader<Typed>,
    mut requests: EventWriter<NetworkRequest>,
    mut settings: ResMut<Settings>,
    mut overlay: ResMut<Overlay>,
) {
    for Typed { field, text } in typed.read() {
        match field {
            Field::OwnName => settings.name.clone_from(text),
            Field::Address => {
                settings.address.clone_from(text);
                match text.parse() {
                    Ok(address) => _ = requests.send(NetworkRequest::Join { address, nearby: None, token: None }),
                    Err(why) => overlay.say(format!("That will not do: {why}."), None),
                }
            }
            _ => {}
        }
    }
}

fn draw(
    mut canvas: Canvas,
    mut screen: ResMut<NextState<Screen>>,
    (mut dialogs, mut back): (Dialogs, ResMut<Back>),
    mut requests: EventWriter<NetworkRequest>,
    settings: Res<Settings>,
    search: Option<Res<Search>>,
) {
    let painter = &mut canvas.painter("together");
    let Page { body, closed, .. } = painter.page("Play together", vec2(560.0, 460.0));
    if closed || back.take() {
        screen.set(Screen::Home);
    }
    let hosts = search.as_ref().and_then(|search| search.0.as_ref()).map(HostSearch::hosts);
    let named = if settings.name.is_empty() { Err("Give your name first.") } else { Ok(()) };
    painter.scroll(body, "together", |painter, column| {
        let name = if named.is_ok() { &settings.name } else { "Give your name" };
        if painter
            .entry(
                column.cut_top(60.0, GAP),
                Control::OwnName,
                "Your name",
                Icon::Edit,
                name,
                "What the others will call you",
            )
            .clicked()
        {
            dialogs.open(TextEntry::new(Field::OwnName, &settings.name));
        }
        let mut pair = column.cut_top(52.0, GAP);
        if Button::new(Control::Host, "Host")
            .icon(Icon::Nearby)
            .primary()
            .unless(named)
            .show(painter, pair.cut_left(pair.width() * 0.4, GAP))
        {
            requests.send(NetworkRequest::Host(None));
        }
        if Button::new(Control::TypeAddress, "Type an address").unless(named).show(painter, pair) {
            dialogs.open(TextEntry::new(Field::Address, &settings.address));
        }

        if !settings.kept_seats.is_empty() {
            painter.section(column, "Go back to a game");
        }
        for (index, seat) in settings.kept_seats.iter().enumerate() {
            let mut row = column.cut_top(60.0, GAP);
            let painter = &mut painter.within(row, index);
            if Button::icon_only(Control::ForgetGame(index), "Forget this game", Icon::Trash)
                .show(painter, row.cut_right(TOUCH, 4.0))
            {
                dialogs.open(confirm_forgetting(seat.clone()));
            }
            let players: Vec<&str> = seat.players.iter().map(|name| &**name).collect();
            if painter
                .entry(
                    row,
                    Control::GoBack(index),
                    &format!("Go back to {}", seat.table),
                    Icon::Play,
                    &seat.table,
                    &players.join(", "),
                )
                .clicked()
            {
                match seat.moved_to(hosts.as_deref().unwrap_or_default()) {
                    Some(host) => dialogs.open(confirm_following(seat, host)),
                    None => _ = requests.send(NetworkRequest::back_to(seat, None)),
                }
            }
        }

        painter.section(column, "Join nearby");
        for (index, host) in hosts.iter().flatten().enumerate() {
            let (row, address) = (column.cut_top(60.0, GAP), host.address.clone());
            let painter = &mut painter.within(row, address.to_string());
            let response = painter.entry(
                row,
                Control::JoinNearby(index),
                &format!("Join {}", host.name),
                Icon::Nearby,
                &host.name,
                "is hosting on this network",
            );
            if painter.tapped(&response, named.err()) {
                requests.send(NetworkRequest::Join { address, nearby: Some(host.name.clone()), token: None });
            }
        }
        let note = match &hosts {
            Some(hosts) if hosts.is_empty() => "Nobody yet. Whoever hosts on this Wi-Fi appears here.",
            Some(_) => "",
            None => "This device cannot look for hosts. Type an address.",
        };
        painter.paragraph(column, Text::body(note).colour(SOFT_INK), 0.0);
    });
}

fn confirm_forgetting(seat: KeptSeat) -> Confirm {
    Confirm {
        question: "Forget this game?",
        detail: "You will not be able to take your seat again.".into(),
        button: (Control::Forget, "Forget"),
        on_yes: Box::new(move |commands| {
            let seat = seat.clone();
            commands.queue(move |world: &mut World| {
                world.resource_mut::<Settings>().kept_seats.retain(|kept| *kept != seat)
            });
        }),
    }
}

fn confirm_following(seat: &KeptSeat, Nearby { name, address, .. }: &Nearby) -> Confirm {
    let request = NetworkRequest::back_to(seat, Some(address));
    Confirm {
        question: "The host has moved",
        detail: format!("{name} is now at {address}. If that is somebody else, they could take your seat."),
        button: (Control::FollowHost, "Go there"),
        on_yes: Box::new(move |commands| _ = commands.send_event(request.clone())),
    }
}
