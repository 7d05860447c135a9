//! Choosing a map by its picture.

use bevy::prelude::{NextState, Res, ResMut};
use egui::{Rect, Response, vec2};
use quayholm_game::Online;
use quayholm_net::protocol::{Command, Listing, MapOffer};

use super::Screen;
use crate::atlas::{Atlas, Page};
use crate::dialogs::{Back, Dialog, Dialogs};
use crate::pen::{Canvas, Cut, Pen, Text, square};
use crate::settings::Settings;
use crate::theme::{ACTION, CARD, GAP, RADIUS, SOFT_INK};

pub(super) fn draw(
    mut canvas: Canvas,
    mut screen: ResMut<NextState<Screen>>,
    mut dialogs: ResMut<Dialogs>,
    mut back: ResMut<Back>,
    mut settings: ResMut<Settings>,
    atlas: Res<Atlas>,
    online: Option<Res<Online>>,
) {
    let pen = &mut canvas.pen("maps");
    let session = online.as_ref().map(|online| online.session());
    let table = session.as_ref().and_then(|session| session.room().game_of(session.name()));
    let offer = |page: &Page| session.as_ref()?.room().maps.iter().find(|map| *map.name == *page.map.name());
    let pages: Vec<_> = atlas.pages.iter().filter(|page| session.is_none() || offer(page).is_some()).collect();
    let (chosen, parent) = match session {
        Some(_) => (table.map(|table| table.options.map.to_string()), Screen::Together),
        None => (Some(settings.lineup.map.clone()), Screen::NewGame),
    };
    let (_, body) = super::page(pen, "Choose a map", vec2(960.0, 760.0), &mut back, || screen.set(parent));
    let across = if body.width() > 700.0 { 2 } else { 1 };
    pen.scroll(body, "maps", |pen, column| {
        for pages in pages.chunks(across) {
            for (place, page) in column.cut_top(140.0, GAP).columns(across, GAP).zip(pages) {
                let pen = &mut pen.within(place, page.map.name());
                let response = pen.control(place, page.map.title());
                let face = pen.key_cap(&response, CARD, true);
                if Some(page.map.name()) == chosen.as_deref() {
                    pen.outline(face, RADIUS, 3.0, ACTION);
                }
                draw_page(pen, face.shrink(6.0), page, true);
                if response.clicked() {
                    match session.as_ref().zip(table.zip(offer(page))) {
                        Some((session, (table, map))) => _ = session.send(&move_table(table, map)),
                        None => settings.lineup.move_to(&page.map),
                    }
                    screen.set(parent);
                }
            }
        }
        for bad in &atlas.bad {
            if super::bad_file(pen, column.cut_top(64.0, GAP), bad) {
                dialogs.open(Dialog::Problem { title: "Cannot use this map", detail: bad.to_string() });
            }
        }
    });
}

/// Bots give up their seats if the map has too few.
fn move_table(table: &Listing, map: &MapOffer) -> Command {
    let (mut options, mut bots) = (table.options.clone(), table.bots());
    (options.map, options.rules.target) = (map.name.clone(), map.target);
    bots.truncate(map.seats[1].saturating_sub(table.users().count()));
    Command::GameOptionsChanged { options, bots }
}

/// The chosen map, or `otherwise` if there is no picture of it.
pub(crate) fn map_button(pen: &mut Pen, rect: Rect, page: Option<&Page>, otherwise: &str) -> Response {
    let response = pen.control(rect, "Change map");
    let mut face = pen.key_cap(&response, CARD, true).shrink(6.0);
    pen.tinted(square(face.cut_right(24.0, 2.0).center(), 20.0), "icons/next", SOFT_INK);
    match page {
        Some(page) => draw_page(pen, face, page, false),
        None => _ = pen.text(face, Text::body(otherwise).heavy().centred()),
    }
    response
}

fn draw_page(pen: &mut Pen, mut rect: Rect, page: &Page, with_blurb: bool) {
    let (map, picture) = (&page.map, rect.cut_left(rect.height(), 10.0));
    if pen.ui.is_rect_visible(picture) {
        page.picture.draw_thumbnail(pen, picture);
    }
    if !with_blurb {
        rect = rect.at_most(vec2(f32::INFINITY, 54.0));
    }
    pen.text(rect.cut_top(28.0, 0.0), Text::sized(map.title(), 18.0).heavy());
    let seats = map.seats();
    let facts = format!("{}-{} players, {} points", seats.start(), seats.end(), map.target());
    pen.text(rect.cut_top(22.0, 0.0), Text::caption(&facts).colour(ACTION));
    if with_blurb {
        pen.text(rect, Text::caption(map.blurb()).colour(SOFT_INK));
    }
}
