//! The page on which the next game is set up.

use bevy::prelude::{
    App, Commands, DetectChangesMut, EventReader, IntoSystemConfigs, Local, NextState, Res, ResMut, Update, in_state,
};
use egui::{Rect, vec2};
use quayholm_game::Participant;
use quayholm_rules::Seat;

use super::seat_dialog::{ColourDialog, SeatDialog, palette_of};
use crate::art::Icon;
use crate::control::{Control, Count};
use crate::dialogs::{Dialogs, Field, TextEntry, Typed};
use crate::forms::{expansion_row, house_rules, map_button};
use crate::looks;
use crate::map_catalog::{CatalogEntry, MapCatalog};
use crate::navigation::{Back, Screen};
use crate::sets::UiSet;
use crate::settings::{Lineup, Settings};
use crate::theme::{CARD, GAP, SOFT_INK, TIGHT, TOUCH};
use crate::widgets::{Button, Canvas, Cut, FormFactor, Page, Painter, Text, square};
use crate::words::{colour_named, tr};

pub(super) fn plugin(app: &mut App) {
    let systems = (take_typed_names.in_set(UiSet::Listen), draw.in_set(UiSet::Screen));
    app.add_systems(Update, systems.run_if(in_state(Screen::NewGame)));
}

fn take_typed_names(mut typed: EventReader<Typed>, mut settings: ResMut<Settings>) {
    for Typed { field, text } in typed.read() {
        if let Field::Seat(seat) = field {
            settings.lineup.seats[seat.index()].name.clone_from(text);
            // Somebody who is really called Amber keeps that name in any colour.
            if let Some(colour) = colour_named(text) {
                settings.colours.entry(text.clone()).or_insert(colour);
            }
        }
    }
}

fn draw(
    mut canvas: Canvas,
    mut screen: ResMut<NextState<Screen>>,
    mut dialogs: Dialogs,
    mut back: ResMut<Back>,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    catalog: Res<MapCatalog>,
    mut unfolded: Local<bool>,
) {
    let painter = &mut canvas.painter("new game");
    painter.options.palette = palette_of(&settings.lineup.players(), &settings);
    let rows = if settings.lineup.options.expansion.is_some() { 440.0 } else { 416.0 };
    let height = if *unfolded { 760.0 } else { rows + 64.0 * settings.lineup.seats.len() as f32 };
    let Page { mut header, mut body, closed } = painter.page(tr!("new-game-title"), vec2(560.0, height));
    if closed || back.take() {
        screen.set(Screen::Home);
    }
    let mut edited = settings.clone();
    let lineup = &mut edited.lineup;

    let place = if painter.form_factor() == FormFactor::Landscape {
        header.cut_right(180.0, 0.0)
    } else {
        body.cut_bottom(52.0, GAP)
    };
    if Button::new(Control::Start, tr!("new-game-start")).icon(Icon::Play).primary().show(painter, place) {
        catalog.start(lineup, &mut commands, painter.overlay);
    }
    painter.scroll(body, "choices", |painter, column| {
        let map = catalog.named(&lineup.map);
        if map_button(painter, column.cut_top(92.0, GAP), map, lineup.options.expansion, tr!("new-game-choose-map"))
            .clicked()
        {
            screen.set(Screen::Maps);
        }
        if expansion_row(painter, column, &mut lineup.options.expansion) {
            catalog.set_expansion(lineup, lineup.options.expansion);
        }
        seats(painter, column, lineup, map, &mut dialogs);
        let fold = Button::new(Control::HouseRules, tr!("new-game-house-rules")).icon(if *unfolded {
            Icon::Minus
        } else {
            Icon::Settings
        });
        *unfolded ^= fold.show(painter, column.cut_top(TOUCH, GAP));
        if *unfolded {
            house_rules::draw(painter, column, &mut lineup.options);
        }
    });
    settings.set_if_neq(edited);
}

fn seats(
    painter: &mut Painter,
    column: &mut Rect,
    lineup: &mut Lineup,
    map: Option<&CatalogEntry>,
    dialogs: &mut Dialogs,
) {
    for (index, player) in lineup.players().iter().enumerate() {
        draw_seat(painter, column.cut_top(56.0, GAP), Seat::new(index), player, &lineup.seats[index].name, dialogs);
    }

    if let Some(allowed) = map.map(|entry| entry.map.seats()) {
        let mut wanted = lineup.seats.len() as u8;
        painter.stepper(
            column.cut_top(TOUCH, GAP),
            Count::Players,
            tr!("new-game-players"),
            &mut wanted,
            *allowed.start() as u8..=*allowed.end() as u8,
        );
        lineup.resize(wanted.into());
    }
}

/// Draws a seat's colour, name and kind of player. `typed` is the name that it was given, if any.
fn draw_seat(
    painter: &mut Painter,
    mut row: Rect,
    seat: Seat,
    player: &Participant,
    typed: &str,
    dialogs: &mut Dialogs,
) {
    let (number, level, first) = (seat.index() + 1, player.controller.level(), row.cut_left(TOUCH + 4.0, TIGHT));
    if level.is_some() {
        painter.badged_portrait(square(first.center() - vec2(2.0, 2.0), TOUCH), seat, &player.name, player.controller);
    } else {
        let response = painter.control(first, Control::SeatColour(seat), &tr!("new-game-seat-colour", number = number));
        let face = painter.key_cap(&response, CARD, true);
        painter.badge(face.center(), 32.0, seat);
        if response.clicked() {
            dialogs.open(ColourDialog(seat));
        }
    }

    let place = row.cut_left(row.width() * 0.54, TIGHT);
    let response = painter.control(place, Control::SeatName(seat), &tr!("new-game-seat-name", number = number));
    let mut face = painter.key_cap(&response, CARD, true).shrink2(vec2(10.0, 4.0));
    if let Some(leaning) = level.and_then(|level| looks::leaning(&player.name, level)) {
        painter.text(face.cut_bottom(20.0, 0.0), Text::caption(leaning).colour(SOFT_INK));
    }
    painter.tinted(square(face.cut_right(16.0, 2.0).center(), 16.0), Icon::Edit, SOFT_INK);
    painter.text(face.at_most(vec2(f32::INFINITY, 26.0)), Text::body(&player.name).heavy());
    if response.clicked() {
        dialogs.open(TextEntry::new(Field::Seat(seat), typed));
    }

    let response = painter.control(row, Control::SeatController(seat), &tr!("new-game-seat-player", number = number));
    let mut face = painter.key_cap(&response, CARD, true).shrink2(vec2(6.0, 2.0));
    painter.portrait(square(face.cut_left(30.0, 5.0).center(), 30.0), "", player.controller);
    painter.text(face, Text::body(looks::title(player.controller)));
    if response.clicked() {
        dialogs.open(SeatDialog(seat));
    }
}
