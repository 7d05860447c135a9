//! Play together, before there is a host: host, join nearby, type an address, or go back to a game.

use bevy::prelude::*;
use egui::{Rect, vec2};
use quayholm_game::Online;
use quayholm_net::Lookout;

use super::{Errand, Multicast, Reach, Waker};
use crate::UiSet;
use crate::dialogs::{Back, Dialog, Dialogs, Field, Typed};
use crate::notice::Notice;
use crate::pen::{Button, Canvas, Cut, Pen, Text};
use crate::screens::{Screen, page};
use crate::settings::Settings;
use crate::theme::{ACTION, GAP, SOFT_INK, TOUCH};

pub(super) fn plugin(app: &mut App) {
    let at_the_door = || in_state(Screen::Together).and(not(resource_exists::<Online>));
    app.add_systems(Update, (post_lookout.run_if(at_the_door()), take_typed).in_set(UiSet::Listen))
        .add_systems(
            Update,
            (|mut commands: Commands| commands.remove_resource::<Watch>())
                .run_if(not(at_the_door()).and(resource_exists::<Watch>)),
        )
        .add_systems(Update, draw.in_set(UiSet::Screen).run_if(at_the_door()));
}

/// It lasts only while this screen shows, since listening costs a phone's battery.
#[derive(Resource)]
struct Watch(Option<(Lookout, Multicast)>);

fn post_lookout(mut commands: Commands, watch: Option<Res<Watch>>, reach: Res<Reach>, waker: Waker) {
    if watch.is_none() {
        let lookout = reach.discovery.then(|| Lookout::post(waker.handle()).ok()).flatten();
        commands.insert_resource(Watch(lookout.map(|lookout| (lookout, Multicast::hold(&reach)))));
    }
}

fn take_typed(
    mut typed: EventReader<Typed>,
    mut errands: EventWriter<Errand>,
    mut settings: ResMut<Settings>,
    mut notice: ResMut<Notice>,
) {
    for Typed { field, text } in typed.read() {
        match field {
            Field::OwnName => settings.name.clone_from(text),
            Field::Address => {
                settings.address.clone_from(text);
                match text.parse() {
                    Ok(address) => _ = errands.send(Errand::Join { address, nearby: None, token: None }),
                    Err(why) => notice.say(format!("That will not do: {why}."), None),
                }
            }
            _ => {}
        }
    }
}

fn draw(
    mut canvas: Canvas,
    mut screen: ResMut<NextState<Screen>>,
    (mut dialogs, mut back): (ResMut<Dialogs>, ResMut<Back>),
    mut errands: EventWriter<Errand>,
    settings: Res<Settings>,
    watch: Option<Res<Watch>>,
) {
    let pen = &mut canvas.pen("door");
    let (_, body) = page(pen, "Play together", vec2(560.0, 460.0), &mut back, || screen.set(Screen::Home));
    let hosts = watch.as_ref().and_then(|watch| watch.0.as_ref()).map(|(lookout, _)| lookout.hosts());
    let named = if settings.name.is_empty() { Err("Give your name first.") } else { Ok(()) };
    pen.scroll(body, "door", |pen, column| {
        let name = if named.is_ok() { &settings.name } else { "Give your name" };
        if pen
            .entry(column.cut_top(60.0, GAP), "Your name", "icons/edit", name, "What the others will call you")
            .clicked()
        {
            dialogs.open(Dialog::Type(Typed { field: Field::OwnName, text: settings.name.clone() }));
        }
        let mut pair = column.cut_top(52.0, GAP);
        if Button::new("Host")
            .icon("icons/nearby")
            .primary()
            .unless(named)
            .show(pen, pair.cut_left(pair.width() * 0.4, GAP))
        {
            errands.send(Errand::Host(None));
        }
        if Button::new("Type an address").unless(named).show(pen, pair) {
            dialogs.open(Dialog::Type(Typed { field: Field::Address, text: settings.address.clone() }));
        }

        if !settings.visits.is_empty() {
            heading(pen, column, "Go back to a game");
        }
        for (index, visit) in settings.visits.iter().enumerate() {
            let mut row = column.cut_top(60.0, GAP);
            let pen = &mut pen.within(row, index);
            if Button::icon_only("Forget this game", "icons/trash").show(pen, row.cut_right(TOUCH, 4.0)) {
                dialogs.open(Dialog::Forget(visit.clone()));
            }
            let players: Vec<&str> = visit.players.iter().map(|name| &**name).collect();
            if pen
                .entry(row, &format!("Go back to {}", visit.table), "icons/play", &visit.table, &players.join(", "))
                .clicked()
            {
                match visit.moved_to(hosts.as_deref().unwrap_or_default()) {
                    Some(host) => dialogs.open(Dialog::Moved(visit.clone(), host.clone())),
                    None => _ = errands.send(visit.resume()),
                }
            }
        }

        heading(pen, column, "Join nearby");
        for host in hosts.iter().flatten() {
            let (row, address) = (column.cut_top(60.0, GAP), host.address.clone());
            let pen = &mut pen.within(row, address.to_string());
            let response = pen.entry(
                row,
                &format!("Join {}", host.name),
                "icons/nearby",
                &host.name,
                "is hosting on this network",
            );
            if pen.tapped(&response, named.err()) {
                errands.send(Errand::Join { address, nearby: Some(host.name.clone()), token: None });
            }
        }
        let note = match &hosts {
            Some(hosts) if hosts.is_empty() => "Nobody yet. Whoever hosts on this Wi-Fi appears here.",
            Some(_) => "",
            None => "This device cannot look for hosts. Type an address.",
        };
        pen.paragraph(column, Text::body(note).colour(SOFT_INK), 0.0);
    });
}

pub(super) fn heading(pen: &Pen, column: &mut Rect, words: &str) {
    column.cut_top(GAP, 0.0);
    pen.paragraph(column, Text::sized(words, 18.0).heavy().colour(ACTION), 4.0);
}
