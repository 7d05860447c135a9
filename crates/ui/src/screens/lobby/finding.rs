//! Find a game: choosing the map, the expansion and the number of players, and then waiting among the others who look.

use bevy::prelude::{App, Commands, Local, NextState, Res, ResMut};
use egui::{Rect, vec2};
use quayholm_game::Online;
use quayholm_net::protocol::{ExtraCommand, Features, Queue, Wish};
use quayholm_net::{Address, Session};
use quayholm_rules::{Expansion, Preset};

use super::frame::{LobbyView, add_view, lobby_page};
use super::ratings::{RatingsDialog, own_key};
use crate::art::Icon;
use crate::control::{Control, Count};
use crate::dialogs::Dialogs;
use crate::forms::{expansion_row, map_button, title_with};
use crate::map_catalog::MapCatalog;
use crate::navigation::{Back, Screen};
use crate::network::{Connection, host_plays, hosted_map_title};
use crate::settings::Settings;
use crate::theme::{CARD, GAP, RADIUS, RECESSED, SOFT_INK, TIGHT, TOUCH};
use crate::widgets::{Button, Canvas, Cut, Page, Painter, Text};
use crate::words::tr;

const USUAL_PLAYERS: u8 = 4;

pub(super) fn plugin(app: &mut App) {
    add_view(app, LobbyView::Finding, draw);
}

fn draw(
    mut commands: Commands,
    mut canvas: Canvas,
    (mut dialogs, mut back, mut screen): (Dialogs, ResMut<Back>, ResMut<NextState<Screen>>),
    (online, connection, catalog): (Res<Online>, Res<Connection>, Res<MapCatalog>),
    mut settings: ResMut<Settings>,
    mut players: Local<Option<u8>>,
) {
    let (painter, session) = (&mut canvas.painter("lobby"), &*online.session());
    let Page { mut header, body, .. } = lobby_page(painter, tr!("together-find-game"), &mut back, &mut commands);
    if !session.host_features().has(Features::MATCHES) {
        let words = tr!("finding-not-here", address = connection.address.typed());
        painter.text(body.shrink(GAP), Text::body(&words).colour(SOFT_INK).centred());
        return;
    }
    if Button::icon_only(Control::Ratings, tr!("ratings-title"), Icon::Trophy)
        .show(painter, header.cut_right(TOUCH, GAP))
    {
        dialogs.open(RatingsDialog::default());
    }
    match &session.room().queue {
        Some(queue) => draw_queue(painter, body, queue, session, &catalog),
        None => {
            let players = players.get_or_insert(USUAL_PLAYERS);
            if draw_wish(painter, body, (&mut settings, players), (session, &connection.address), &catalog) {
                screen.set(Screen::Maps);
            }
        }
    }
}

/// Draws the choices and the button that sets out, and returns whether the person wants another map.
fn draw_wish(
    painter: &mut Painter,
    mut body: Rect,
    (settings, players): (&mut ResMut<Settings>, &mut u8),
    (session, host): (&Session, &Address),
    catalog: &MapCatalog,
) -> bool {
    let known = session.room().maps.iter().filter_map(|offer| Some((offer, catalog.named(&offer.name)?)));
    let Some((offer, entry)) = known.min_by_key(|(offer, _)| *offer.name != settings.lineup.map) else { return false };
    let [fewest, most] = [entry.map.seats().start(), entry.map.seats().end()].map(|&seats| seats as u8);
    *players = (*players).clamp(fewest, most);
    let mut expansion = settings.lineup.options.expansion.filter(|&expansion| host_plays(session, expansion));
    if Button::new(Control::FindGame, tr!("together-find-game")).primary().show(painter, body.cut_bottom(52.0, GAP)) {
        let wish = Wish::new(offer.name.clone(), *players, entry.map.options_with(Preset::Standard, expansion));
        session.send_extra(&ExtraCommand::FindGame { key: own_key(settings).shown_to(host), wish });
    }
    let mut changes_map = false;
    painter.scroll(body, "wish", |painter, column| {
        changes_map = map_button(painter, column.cut_top(92.0, GAP), Some(entry), expansion, "").clicked();
        if host_plays(session, Expansion::Knights) && expansion_row(painter, column, &mut expansion) {
            catalog.set_expansion(&mut settings.lineup, expansion);
        }
        painter.stepper(column.cut_top(TOUCH, GAP), Count::Players, tr!("finding-players"), players, fewest..=most);
        painter.paragraph(column, Text::body(tr!("finding-terms")).colour(SOFT_INK), 0.0);
    });
    changes_map
}

fn draw_queue(painter: &mut Painter, mut body: Rect, queue: &Queue, session: &Session, catalog: &MapCatalog) {
    let mut buttons = body.cut_bottom(52.0, GAP);
    if Button::new(Control::StopFinding, tr!("finding-stop"))
        .show(painter, buttons.cut_left(buttons.width() * 0.3, GAP))
    {
        session.send_extra(&ExtraCommand::StopFinding);
    }
    let is_due = if queue.offers_bots { Ok(()) } else { Err(tr!("finding-no-bots-yet")) };
    if Button::new(Control::FillWithBots, tr!("finding-fill-with-bots")).primary().unless(is_due).show(painter, buttons)
    {
        session.send_extra(&ExtraCommand::FillWithBots);
    }
    let Some(own) = queue.seekers.first() else { return };
    let alike = queue.seekers.iter().filter(|seeker| seeker.wish == own.wish).count();
    let state = match usize::from(own.wish.players).saturating_sub(alike) {
        0 => tr!("finding-closer-match").into(),
        missing => tr!("finding-missing", count = missing),
    };
    painter.scroll(body, "queue", |painter, column| {
        painter.section(column, &state);
        for seeker in &queue.seekers {
            let (row, Wish { map, players, rules, .. }) = (column.cut_top(52.0, TIGHT), &seeker.wish);
            painter.fill(row, RADIUS, if seeker.wish == own.wish { CARD } else { RECESSED });
            let (mut face, map) = (row.shrink2(vec2(12.0, 3.0)), hosted_map_title(catalog, map));
            painter.text(face.cut_right(56.0, GAP), Text::body(&seeker.rating.to_string()).heavy().right());
            painter.text(face.cut_top(24.0, 0.0), Text::body(&seeker.name).heavy());
            let wished = tr!("finding-wish", map = title_with(&map, rules.expansion), count = *players);
            painter.text(face, Text::caption(&wished).colour(SOFT_INK));
        }
    });
}
