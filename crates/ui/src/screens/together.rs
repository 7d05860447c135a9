//! Play together, before there is a host: host, join one, find a game, or go back to a game.

use bevy::prelude::*;
use egui::{Rect, vec2};
use quayholm_game::Online;
use quayholm_net::{Address, Nearby};

use crate::art::Icon;
use crate::control::Control;
use crate::dialogs::{Confirm, Dialogs, Field, TextEntry, Typed};
use crate::forms::name_row;
use crate::navigation::{Back, Screen};
use crate::network::{HomeHost, Invitation, NetworkRequest, OpenedLink, Purpose, table_title};
use crate::platform::{HostSearch, NetworkAccess, Waker};
use crate::sets::UiSet;
use crate::settings::{KeptSeat, Settings};
use crate::theme::{GAP, SOFT_INK, TOUCH};
use crate::widgets::{Button, Canvas, Cut, Overlay, Page, Painter, Text};
use crate::words::{tr, will_not_do};

pub(super) fn plugin(app: &mut App) {
    let is_shown = || in_state(Screen::Together).and(not(resource_exists::<Online>.or(resource_exists::<Invitation>)));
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
    mut commands: Commands,
    mut typed: EventReader<Typed>,
    mut requests: EventWriter<NetworkRequest>,
    mut settings: ResMut<Settings>,
    mut overlay: ResMut<Overlay>,
) {
    for Typed { field, text } in typed.read() {
        match field {
            Field::OwnName => settings.name.clone_from(text),
            Field::Invitation => commands.insert_resource(OpenedLink(text.clone())),
            Field::Address => {
                settings.address.clone_from(text);
                match text.parse::<Address>() {
                    Ok(address) => _ = requests.send(NetworkRequest::visit(address, Purpose::Tables)),
                    Err(why) => overlay.say(will_not_do(why), None),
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
    (settings, home): (Res<Settings>, Res<HomeHost>),
    search: Option<Res<Search>>,
) {
    let painter = &mut canvas.painter("together");
    let has_lists = home.0.is_none() || !settings.kept_seats.is_empty();
    let Page { body, closed, .. } =
        painter.page(tr!("together-title"), vec2(560.0, if has_lists { 520.0 } else { 268.0 }));
    if closed || back.take() {
        screen.set(Screen::Home);
    }
    let hosts = search.as_ref().and_then(|search| search.0.as_ref()).map(HostSearch::hosts);
    let named = if settings.name.is_empty() { Err(tr!("together-name-first")) } else { Ok(()) };
    painter.scroll(body, "together", |painter, column| {
        name_row(painter, column, &settings.name, &mut dialogs);
        requests.send_batch(draw_ways_in(painter, column, named, (&settings, &home), &mut dialogs));

        if !settings.kept_seats.is_empty() {
            painter.section(column, tr!("together-go-back"));
        }
        for (index, seat) in settings.kept_seats.iter().enumerate() {
            let mut row = column.cut_top(60.0, GAP);
            let painter = &mut painter.within(row, index);
            if Button::icon_only(Control::ForgetGame(index), tr!("together-forget-game"), Icon::Trash)
                .show(painter, row.cut_right(TOUCH, 4.0))
            {
                dialogs.open(confirm_forgetting(seat.clone()));
            }
            let table = table_title(&seat.table);
            let players: Vec<&str> = seat.players.iter().map(|name| &**name).collect();
            if painter
                .entry(
                    row,
                    Control::GoBack(index),
                    &tr!("together-go-back-to", table = &table),
                    Icon::Play,
                    &table,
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

        if home.0.is_some() {
            return;
        }
        painter.section(column, tr!("together-nearby"));
        for (index, host) in hosts.iter().flatten().enumerate() {
            let (row, address) = (column.cut_top(60.0, GAP), host.address.clone());
            let painter = &mut painter.within(row, address.to_string());
            let response = painter.entry(
                row,
                Control::JoinNearby(index),
                &tr!("together-join-host", name = &*host.name),
                Icon::Nearby,
                &host.name,
                tr!("together-is-hosting"),
            );
            if painter.tapped(&response, named.err()) {
                requests.send(NetworkRequest::Join {
                    address,
                    nearby: Some(host.name.clone()),
                    token: None,
                    purpose: Purpose::Tables,
                });
            }
        }
        let note = match &hosts {
            Some(hosts) if hosts.is_empty() => tr!("together-nobody-nearby"),
            Some(_) => "",
            None => tr!("together-cannot-search"),
        };
        painter.paragraph(column, Text::body(note).colour(SOFT_INK), 0.0);
    });
}

/// Draws the two rows of buttons, and returns what one of them asks for.
fn draw_ways_in(
    painter: &mut Painter,
    column: &mut Rect,
    named: Result<(), &str>,
    (settings, home): (&Settings, &HomeHost),
    dialogs: &mut Dialogs,
) -> Option<NetworkRequest> {
    let host = home.or_last_joined(settings);
    let has_host = named.and(host.as_ref().map(drop).ok_or(tr!("together-server-first")));
    let visit = |purpose| host.clone().map(|host| NetworkRequest::visit(host, purpose));
    let mut request = None;

    let mut right = column.cut_top(52.0, GAP);
    let left = right.cut_left((right.width() - GAP) / 2.0, GAP);
    if home.0.is_some() {
        if Button::new(Control::NewTable, tr!("together-new-table")).primary().unless(named).show(painter, left) {
            request = visit(Purpose::NewTable);
        }
        if Button::new(Control::Tables, tr!("together-open-tables")).unless(named).show(painter, right) {
            request = visit(Purpose::Tables);
        }
    } else {
        let button = Button::new(Control::Host, tr!("together-host")).icon(Icon::Nearby).primary();
        if button.unless(named).show(painter, left) {
            request = Some(NetworkRequest::Host(None));
        }
        if Button::new(Control::TypeAddress, tr!("together-type-address")).unless(named).show(painter, right) {
            dialogs.open(TextEntry::new(Field::Address, &settings.address));
        }
    }

    let mut right = column.cut_top(52.0, GAP);
    let left = right.cut_left((right.width() - GAP) / 2.0, GAP);
    if Button::new(Control::FindGame, tr!("together-find-game")).unless(has_host).show(painter, left) {
        request = visit(Purpose::FindGame);
    }
    if Button::new(Control::TypeCode, tr!("together-have-code")).show(painter, right) {
        dialogs.open(TextEntry::new(Field::Invitation, ""));
    }
    request
}

fn confirm_forgetting(seat: KeptSeat) -> Confirm {
    Confirm {
        question: tr!("together-forget-question"),
        detail: tr!("together-forget-detail").into(),
        button: (Control::Forget, tr!("together-forget")),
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
        question: tr!("together-moved"),
        detail: tr!("together-moved-detail", name = &**name, address = address.to_string()),
        button: (Control::FollowHost, tr!("together-go-there")),
        on_yes: Box::new(move |commands| _ = commands.send_event(request.clone())),
    }
}
