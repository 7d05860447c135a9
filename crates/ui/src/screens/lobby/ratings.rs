//! A host's leaderboard, the person's own rated games, and the key that those belong to.

use bevy::prelude::*;
use egui::{Color32, Rect, vec2};
use quayholm_game::Online;
use quayholm_net::PlayerKey;
use quayholm_net::protocol::{ExtraCommand, Leader, PastGame, Standings};

use crate::control::{Control, RatingsPage};
use crate::dialogs::{Confirm, DialogCanvas, Dialogs, Field, OnTop, Problem, TextEntry, Typed, add_dialog};
use crate::network::Connection;
use crate::platform::Services;
use crate::sets::UiSet;
use crate::settings::Settings;
use crate::theme::{CARD, GAIN, GAP, GOLD, RADIUS, SOFT_INK, TIGHT, TOUCH, WARNING};
use crate::widgets::{Button, Cut, Painter, Text};
use crate::words::{tr, will_not_do};

pub(super) fn plugin(app: &mut App) {
    add_dialog::<RatingsDialog, _>(app.add_systems(Update, take_typed.in_set(UiSet::Listen)), draw);
}

#[derive(Component, Default)]
pub(super) struct RatingsDialog {
    page: RatingsPage,
    /// The key whose standings have been asked for.
    asked_as: Option<PlayerKey>,
    shows_key: bool,
}

/// Returns the person's key, which is made when it is first needed.
pub(super) fn own_key(settings: &mut ResMut<Settings>) -> PlayerKey {
    settings.key.clone().unwrap_or_else(|| settings.key.insert(PlayerKey::random()).clone())
}

fn take_typed(mut typed: EventReader<Typed>, mut dialogs: Dialogs) {
    for typed in typed.read().filter(|typed| typed.field == Field::Key) {
        match typed.text.parse::<PlayerKey>() {
            Err(why) => dialogs.open(Problem { title: tr!("ratings-bad-key"), detail: will_not_do(why) }),
            Ok(key) => dialogs.open(Confirm {
                question: tr!("ratings-change-question"),
                detail: tr!("ratings-change-detail").into(),
                button: (Control::ChangeKey, tr!("ratings-change")),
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
    let key = own_key(&mut settings);
    if dialog.asked_as.as_ref() != Some(&key)
        && session.send_extra(&ExtraCommand::AskStandings { key: key.shown_to(&connection.address) })
    {
        dialog.asked_as = Some(key);
    }
    let mut body = dialogs.frame(painter, tr!("ratings-title"), vec2(440.0, 480.0));
    let pages = [
        (RatingsPage::Leaders, tr!("ratings-leaders")),
        (RatingsPage::History, tr!("ratings-history")),
        (RatingsPage::Key, tr!("ratings-key")),
    ];
    let pages = pages.map(|(page, label)| (page, Control::RatingsPage(page), label));
    painter.segments(body.cut_top(TOUCH, GAP), &mut dialog.page, &pages);
    let (blank, name) = (Standings::default(), format!("ratings {}", dialog.page as usize));
    let Standings { leaders, own, history, .. } = session.room().standings.as_ref().unwrap_or(&blank);
    painter.scroll(body, &name, |painter, column| match dialog.page {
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
        _ => painter.paragraph(column, Text::body(tr!("ratings-none")).colour(SOFT_INK).centred(), 0.0),
    });
}

fn draw_leader(painter: &Painter, row: Rect, leader: &Leader, fill: Color32) {
    painter.fill(row, RADIUS, fill);
    let mut face = row.shrink2(vec2(10.0, 2.0));
    let games = tr!("ratings-games", count = leader.games);
    let games = Text::caption(&games).right();
    painter.text(face.cut_left(30.0, TIGHT), Text::body(&leader.rank.to_string()));
    painter.text(face.cut_right(44.0, GAP), Text::body(&leader.rating.to_string()).heavy().right());
    painter.text(face.cut_right(painter.measure(&games, f32::INFINITY).x.ceil().max(74.0), TIGHT), games);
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
    let count = game.rivals.len() + 1;
    let place = match day {
        Ok(day) => {
            let date = tr!("ratings-date", day = day.day(), month = day.month(), year = day.year());
            tr!("ratings-place-on", place = game.place, count = count, date = date)
        }
        Err(_) => tr!("ratings-place", place = game.place, count = count),
    };
    painter.text(face.cut_top(24.0, 0.0), Text::body(&place).heavy());
    let rivals: Vec<&str> = game.rivals.iter().map(|name| &**name).collect();
    painter.text(face, Text::caption(&tr!("ratings-rivals", names = rivals.join(", "))).colour(SOFT_INK));
}

fn draw_key(
    painter: &mut Painter,
    column: &mut Rect,
    (key, is_shown): (&str, &mut bool),
    services: &Services,
    dialogs: &mut Dialogs,
) {
    painter.paragraph(column, Text::body(tr!("ratings-about-key")), GAP);
    let row = column.cut_top(TOUCH, GAP);
    if *is_shown {
        painter.text(row, Text::body(key).heavy().centred());
    } else {
        *is_shown = Button::new(Control::ShowKey, tr!("ratings-show-key")).show(painter, row);
    }
    if let Some(copy) = services.copy {
        let row = column.cut_top(TOUCH, GAP);
        if Button::new(Control::Copy, tr!("ratings-copy-key")).show(painter, row) {
            copy(key);
            painter.overlay.say(tr!("invite-copied"), Some(row));
        }
    }
    if Button::new(Control::TypeKey, tr!("ratings-other-key")).show(painter, column.cut_top(TOUCH, 0.0)) {
        dialogs.open(TextEntry::new(Field::Key, ""));
    }
}
