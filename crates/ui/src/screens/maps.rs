//! Choosing a map by its picture.

use bevy::prelude::{NextState, Res, ResMut};
use egui::{Rect, vec2};

use super::Screen;
use crate::atlas::{Atlas, Page};
use crate::dialogs::{Back, Dialog, Dialogs};
use crate::pen::{Canvas, Cut, Pen, Text};
use crate::settings::Settings;
use crate::theme::{ACTION, CARD, GAP, RADIUS, SOFT_INK};

pub(super) fn draw(
    mut canvas: Canvas,
    mut screen: ResMut<NextState<Screen>>,
    mut dialogs: ResMut<Dialogs>,
    mut back: ResMut<Back>,
    mut settings: ResMut<Settings>,
    atlas: Res<Atlas>,
) {
    let pen = &mut canvas.pen("maps");
    let (_, body) = super::page(pen, "Choose a map", vec2(960.0, 760.0), &mut back, || screen.set(Screen::NewGame));
    let across = if body.width() > 700.0 { 2 } else { 1 };
    pen.scroll(body, "maps", |pen, column| {
        for pages in atlas.pages.chunks(across) {
            for (place, page) in column.cut_top(140.0, GAP).columns(across, GAP).zip(pages) {
                let pen = &mut pen.within(place, page.map.name());
                let response = pen.control(place, page.map.title());
                let face = pen.key_cap(&response, CARD, true);
                if page.map.name() == settings.lineup.map {
                    pen.outline(face, RADIUS, 3.0, ACTION);
                }
                draw_page(pen, face.shrink(6.0), page, true);
                if response.clicked() {
                    settings.lineup.move_to(&page.map);
                    screen.set(Screen::NewGame);
                }
            }
        }
        for (name, why) in &atlas.bad {
            if super::bad_file(pen, column.cut_top(64.0, GAP), name) {
                dialogs.open(Dialog::Problem { title: "Cannot use this map", detail: why.clone() });
            }
        }
    });
}

pub(super) fn draw_page(pen: &mut Pen, mut rect: Rect, page: &Page, with_blurb: bool) {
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
