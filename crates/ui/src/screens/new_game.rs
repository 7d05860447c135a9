//! New game: the map and who sits where, with the house rules folded away.

use bevy::prelude::{Commands, DetectChangesMut, Local, NextState, Res, ResMut};
use egui::{Rect, vec2};
use quayholm_rules::Seat;

use super::Screen;
use crate::atlas::{Atlas, Page};
use crate::dialogs::{Back, Dialog, Dialogs, Field, Typed};
use crate::pen::{Button, Canvas, Cut, Pen, Text, square};
use crate::settings::{Lineup, Occupant, Settings};
use crate::shape::Shape;
use crate::theme::{self, CARD, GAP, SOFT_INK, TOUCH};

pub(super) fn draw(
    mut canvas: Canvas,
    mut screen: ResMut<NextState<Screen>>,
    mut dialogs: ResMut<Dialogs>,
    mut back: ResMut<Back>,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    atlas: Res<Atlas>,
    mut unfolded: Local<bool>,
) {
    let pen = &mut canvas.pen("new game");
    let height = if *unfolded { 760.0 } else { 360.0 + 64.0 * settings.lineup.seats.len() as f32 };
    let (mut header, mut body) =
        super::page(pen, "New game", vec2(560.0, height), &mut back, || screen.set(Screen::Home));
    let mut edited = settings.clone();
    let lineup = &mut edited.lineup;

    let place = if pen.shape() == Shape::Landscape { header.cut_right(180.0, 0.0) } else { body.cut_bottom(52.0, GAP) };
    if Button::new("Start").icon("icons/play").primary().show(pen, place) {
        lineup.begin(pen, &atlas, &mut commands);
    }
    pen.scroll(body, "choices", |pen, column| {
        let page = atlas.named(&lineup.map);
        if super::map_button(pen, column.cut_top(92.0, GAP), page, "Choose a map").clicked() {
            screen.set(Screen::Maps);
        }
        seats(pen, column, lineup, page, &mut dialogs);
        let fold = Button::new("House rules").icon(if *unfolded { "icons/minus" } else { "icons/settings" });
        *unfolded ^= fold.show(pen, column.cut_top(TOUCH, GAP));
        if *unfolded {
            super::house_rules::draw(pen, column, &mut lineup.options);
        }
    });
    settings.set_if_neq(edited);
}

fn seats(pen: &mut Pen, column: &mut Rect, lineup: &mut Lineup, page: Option<&Page>, dialogs: &mut Dialogs) {
    for (index, place) in lineup.seats.iter().enumerate() {
        let seat = Seat::new(index);
        let mut row = column.cut_top(56.0, GAP);

        let response = pen.control(row.cut_left(row.width() * 0.5, GAP), &format!("Name of seat {}", index + 1));
        let mut face = pen.key_cap(&response, CARD, true).shrink2(vec2(10.0, 2.0));
        pen.badge(face.cut_left(26.0, 6.0).center(), 26.0, seat);
        pen.tinted(square(face.cut_right(16.0, 2.0).center(), 16.0), "icons/edit", SOFT_INK);
        pen.text(face.at_most(vec2(f32::INFINITY, 26.0)), Text::body(place.name_in(seat)).heavy());
        if response.clicked() {
            dialogs.open(Dialog::Type(Typed { field: Field::Seat(seat), text: place.name.clone() }));
        }

        let response = pen.control(row, &format!("Player in seat {}", index + 1));
        let mut face = pen.key_cap(&response, CARD, true).shrink2(vec2(8.0, 2.0));
        pen.portrait(square(face.cut_left(38.0, 6.0).center(), 38.0), place.occupant);
        pen.text(face, Text::body(place.occupant.title()));
        if response.clicked() {
            dialogs.open(Dialog::Occupant(seat));
        }
    }

    if let Some(allowed) = page.map(|page| page.map.seats()) {
        let mut wanted = lineup.seats.len() as u8;
        pen.stepper(column.cut_top(TOUCH, GAP), "Players", &mut wanted, *allowed.start() as u8..=*allowed.end() as u8);
        lineup.resize(wanted.into());
    }
}

impl Occupant {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Person => "Person",
            Self::Bot(level) => theme::bot(level).0,
        }
    }
}
