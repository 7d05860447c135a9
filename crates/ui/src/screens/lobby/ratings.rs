//! A host's leaderboard, the person's own rated games, and the key that those belong to.

use bevy::prelude::*;
use egui::{Color32, Rect, vec2};
use quayholm_game::Online;
use quayholm_net::protocol::{ExtraCommand, Leader, PastGame, Standings};
use quayholm_net::{PlayerKey, Token};

use crate::control::{Control, RatingsPage};
use crate::dialogs::{Confirm, DialogCanvas, Dialogs, Field, OnTop, Problem, TextEntry, Typed, add_dialog};
use crate::network::Connection;
use crate::platform::Services;
use crate::sets::UiSet;
use crate::settings::Settings;
use crate::theme::{CARD, GAIN, GAP, GOLD, RADIUS, SOFT_INK, TIGHT, TOUCH, WARNING};
use crate::widgets::{Button, Cut, Painter, Text};

const PAGES: [(RatingsPage, &str); 3] =
    [(RatingsPage::Leaders, "Leaders"), (RatingsPage::History, "My games"), (RatingsPage::Key, "My key")];
const ABOUT_THE_KEY: &str = "Your rating belongs to a key on this device. Give it on another device to play there as \
    yourself. Anybody who has it can do the same, and a lost one cannot be found again.";

pub(super) fn plugin(app: &mut App) {
    add_dialog::<RatingsDialog, _>(app.add_systems(Update, take_typed.in_set(UiSet::Listen)), draw);
}

#[derive(Component, Default)]
pub(super) struct RatingsDialog {
    page: RatingsPage,
    /// The key whose standings have been asked for.
    asked_as: Option<Token>,
    shows_key: bool,
}

/// Returns what stands for the person's key at this host. The key is made when it is first needed.
pub(super) fn key_for(connection: &Connection, settings: &mut ResMut<Settings>) -> Token {
    let key = settings.key.clone().unwrap_or_else(|| settings.key.insert(PlayerKey::random()).clone());
    key.shown_to(&connection.address)
}

fn take_typed(mut typed: EventReader<Typed>, mut dialogs: Dialogs) {
    for typed in typed.read().filter(|typed| typed.field == Field::Key) {
        match typed.text.parse::<PlayerKey>() {
            Err(why) => dialogs.open(Problem { title: "That is no key", detail: format!("That will not do: {why}.") }),
            Ok(key) => dialogs.open(Confirm {
                question: "Change keys?",
                detail: "This device's own key is forgotten, and its ratings with it, unless you have a copy.".into(),
                button: (Control::ChangeKey, "Change"),
                on_yes: Box::new(move |commands| {
                    let key = Some(key.clone());
                    commands.queue(move |world: &mut World| world.resource_mut::<Settings>().key = key);
                }),
            }),
        }
    }
}

fn draw(
    mut canvas: DialogCanvas,
    mut dialog: Single<&mut RatingsDialog, With<OnTop>>,
    mut settings: ResMut<Settings>,
    (online, connection, services): (Option<Res<Online>>, Option<Res<Connection>>, Res<Services>),
) {
    let (painter, dialogs) = &mut canvas.parts();
    let Some((session, connection)) = online.as_ref().map(|online| online.session()).zip(connection) else {
        return dialogs.close();
    };
    let key = key_for(&connection, &mut settings);
    if dialog.asked_as.as_ref() != Some(&key) && session.send_extra(&ExtraCommand::AskStandings { key: key.clone() }) {
        dialog.asked_as = Some(key);
    }
    let mut body = dialogs.frame(painter, "Ratings", vec2(440.0, 480.0));
    let pages = PAGES.map(|(page, label)| (page, Control::RatingsPage(page), label));
    painter.segments(body.cut_top(TOUCH, GAP), &mut dialog.page, &pages);
    let (blank, (_, title)) = (Standings::default(), PAGES[dialog.page as usize]);
    let Standings { leaders, own, history, .. } = session.room().standings.as_ref().unwrap_or(&blank);
    painter.scroll(body, title, |painter, column| match dialog.page {
        RatingsPage::Key => {
            let key = settings.key.as_ref().map(PlayerKey::spelt).unwrap_or_default();
            draw_key(painter, column, (&key, &mut dialog.shows_key), &services, dialogs);
        }
        RatingsPage::Leaders if !leaders.is_empty() => {
            for leader in own.iter().filter(|own| !leaders.contains(own)).chain(leaders) {
                draw_leader(
                    painter,
                    column.cut_top(44.0, TIGHT),
                    leader,
                    if own.as_ref() == Some(leader) { GOLD } else { CARD },
                );
            }
        }
        RatingsPage::History if !history.is_empty() => {
            history.iter().for_each(|game| draw_past_game(painter, column.cut_top(52.0, TIGHT), game));
        }
        _ => painter.paragraph(column, Text::body("No rated games yet.").colour(SOFT_INK).centred(), 0.0),
    });
}

fn draw_leader(painter: &Painter, row: Rect, leader: &Leader, fill: Color32) {
    painter.fill(row, RADIUS, fill);
    let mut face = row.shrink2(vec2(10.0, 2.0));
    let games = format!("{} {}", leader.games, if leader.games == 1 { "game" } else { "games" });
    painter.text(face.cut_left(30.0, TIGHT), Text::body(&leader.rank.to_string()));
    painter.text(face.cut_right(44.0, GAP), Text::body(&leader.rating.to_string()).heavy().right());
    painter.text(face.cut_right(74.0, TIGHT), Text::caption(&games).right());
    painter.text(face.at_most(vec2(f32::INFINITY, 26.0)), Text::body(&leader.name).heavy());
}

fn draw_past_game(painter: &Painter, row: Rect, game: &PastGame) {
    painter.fill(row, RADIUS, CARD);
    let (mut face, [before, after]) = (row.shrink2(vec2(10.0, 3.0)), game.ratings);
    let change = format!("{:+}", after.saturating_sub(before));
    painter.text(
        face.cut_right(48.0, GAP),
        Text::body(&change).heavy().colour(if after < before { WARNING } else { GAIN }).right(),
    );
    let day = jiff::Timestamp::from_second(game.ended_at).map(|at| at.to_zoned(jiff::tz::TimeZone::system()));
    let day = day.map(|day| day.strftime(", %-d %b %Y").to_string()).unwrap_or_default();
    let place = format!("Place {} of {}{day}", game.place, game.rivals.len() + 1);
    painter.text(face.cut_top(24.0, 0.0), Text::body(&place).heavy());
    let rivals: Vec<&str> = game.rivals.iter().map(|name| &**name).collect();
    painter.text(face, Text::caption(&format!("With {}", rivals.join(", "))).colour(SOFT_INK));
}

fn draw_key(
    painter: &mut Painter,
    column: &mut Rect,
    (key, is_shown): (&str, &mut bool),
    services: &Services,
    dialogs: &mut Dialogs,
) {
    painter.paragraph(column, Text::body(ABOUT_THE_KEY), GAP);
    let row = column.cut_top(TOUCH, GAP);
    if *is_shown {
        painter.text(row, Text::body(key).heavy().centred());
    } else {
        *is_shown = Button::new(Control::ShowKey, "Show my key").show(painter, row);
    }
    if let Some(copy) = services.copy {
        let row = column.cut_top(TOUCH, GAP);
        if Button::new(Control::Copy, "Copy my key").show(painter, row) {
            copy(key);
            painter.overlay.say("Copied.", Some(row));
        }
    }
    if Button::new(Control::TypeKey, "Use another device's key").show(painter, column.cut_top(TOUCH, 0.0)) {
        dialogs.open(TextEntry::new(Field::Key, ""));
    }
}
