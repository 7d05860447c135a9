//! Choosing a map by its picture.

use bevy::prelude::{App, Commands, IntoSystemConfigs, Res, ResMut, Update, in_state};
use egui::{Rect, vec2};
use quayholm_rules::Expansion;

use super::surprise::SurpriseDialog;
use crate::art::Icon;
use crate::control::Control;
use crate::dialogs::{Dialogs, Field, Problem, TextEntry};
use crate::forms::{bad_file_row, draw_map_card, map_card_height};
use crate::map_catalog::{CatalogEntry, EditMap, is_own};
use crate::map_sharing::MapChooser;
use crate::navigation::{Back, Screen};
use crate::network::{can_bring_maps, host_plays};
use crate::platform::Services;
use crate::sets::UiSet;
use crate::theme::{ACTION, CARD, GAP, RADIUS, TIGHT, TOUCH};
use crate::widgets::{Button, Canvas, Cut, Page, Painter, square};
use crate::words::{InWords, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(UiSet::Screen).run_if(in_state(Screen::Maps)));
}

/// What the list is to show, which at a host hangs on what that has.
struct Choice {
    /// The places in the catalog of the maps on offer, the person's own first.
    offered: Vec<usize>,
    chosen: String,
    expansion: Option<Expansion>,
    takes_any_map: bool,
    is_for_a_table: bool,
}

impl Choice {
    fn of(chooser: &MapChooser) -> Self {
        let (session, lineup) = (chooser.online.as_ref().map(|online| online.session()), &chooser.settings.lineup);
        let table = session.as_ref().and_then(|session| session.room().game_of(session.name()));
        let takes_any_map = session.as_ref().is_none_or(|session| can_bring_maps(session));
        let name = |&index: &usize| chooser.catalog.entries[index].map.name();
        let is_offered = |index: &usize| {
            takes_any_map
                || session.iter().flat_map(|session| &session.room().maps).any(|map| *map.name == *name(index))
        };
        let mut offered: Vec<_> = (0..chooser.catalog.entries.len()).filter(is_offered).collect();
        offered.sort_by_key(|index| !is_own(name(index)));
        let is_played = |&expansion: &_| session.as_ref().is_none_or(|session| host_plays(session, expansion));
        Self {
            offered,
            chosen: table.map_or(&*lineup.map, |table| &table.options.map).to_owned(),
            expansion: table.map_or(lineup.options, |table| table.options.rules).expansion.filter(is_played),
            takes_any_map,
            is_for_a_table: table.is_some(),
        }
    }
}

fn draw(
    mut commands: Commands,
    mut canvas: Canvas,
    (mut dialogs, mut back): (Dialogs, ResMut<Back>),
    (mut chooser, services): (MapChooser, Res<Services>),
) {
    let (painter, choice) = (&mut canvas.painter("maps"), Choice::of(&chooser));
    let parent = if chooser.online.is_some() { Screen::Together } else { Screen::NewGame };
    let Page { mut header, mut body, closed } = painter.page(tr!("maps-title"), vec2(960.0, 760.0));
    if closed || back.take() {
        chooser.screen.set(parent);
    }
    if choice.takes_any_map {
        if let Some(pick_file) = services.pick_file {
            let button = Button::icon_only(Control::OpenFile, tr!("maps-open-file"), Icon::Download);
            button.show(painter, header.cut_right(TOUCH, GAP)).then(pick_file);
        }
        let row = if header.width() > 640.0 { header.cut_right(440.0, GAP) } else { body.cut_bottom(TOUCH, GAP) };
        draw_ways(painter, row, &mut commands, &mut dialogs, chooser.settings.lineup.seats.len());
    }
    let (across, mut picked) = (if body.width() > 700.0 { 2 } else { 1 }, None);
    painter.scroll(body, "maps", |painter, column| {
        for (index, bad) in chooser.catalog.bad.iter().enumerate() {
            if bad_file_row(painter, column.cut_top(64.0, GAP), index, bad) {
                dialogs.open(Problem { title: tr!("maps-cannot-use"), detail: bad.in_words() });
            }
        }
        for indices in choice.offered.chunks(across) {
            let width = (column.width() + GAP) / across as f32 - GAP - 12.0;
            let heights = indices.iter().map(|&index| map_card_height(painter, &chooser.catalog.entries[index], width));
            for (place, &index) in
                column.cut_top(heights.fold(0.0, f32::max) + 15.0, GAP).columns(across, GAP).zip(indices)
            {
                let entry = &chooser.catalog.entries[index];
                if draw_card(
                    &mut painter.within(place, entry.map.name()),
                    place,
                    (index, entry),
                    &choice,
                    &mut commands,
                ) {
                    picked = Some(entry.map.clone());
                }
            }
        }
    });
    match picked {
        Some(map) if choice.is_for_a_table => chooser.choose(&map, painter.overlay),
        Some(map) => {
            chooser.settings.lineup.move_to(&map);
            chooser.screen.set(parent);
        }
        None => {}
    }
}

/// Draws the ways to come by a new map.
fn draw_ways(painter: &mut Painter, row: Rect, commands: &mut Commands, dialogs: &mut Dialogs, seats: usize) {
    let places: Vec<_> = row.columns(3, TIGHT).collect();
    if Button::new(Control::MakeMap, tr!("maps-make-one")).icon(Icon::Edit).show(painter, places[0]) {
        commands.trigger(EditMap(None));
    }
    if Button::new(Control::SurpriseMe, tr!("maps-surprise-me")).icon(Icon::Dice).show(painter, places[1]) {
        dialogs.open(SurpriseDialog::new(seats));
    }
    if Button::new(Control::TypeMapCode, tr!("maps-paste-link")).icon(Icon::Link).show(painter, places[2]) {
        dialogs.open(TextEntry::new(Field::MapCode, ""));
    }
}

/// Draws one map, and returns whether it was chosen.
fn draw_card(
    painter: &mut Painter,
    place: Rect,
    (index, entry): (usize, &CatalogEntry),
    choice: &Choice,
    commands: &mut Commands,
) -> bool {
    let response = painter.control(place, Control::Map(index), entry.title());
    let face = painter.key_cap(&response, CARD, true);
    if entry.map.name() == choice.chosen {
        painter.outline(face, RADIUS, 3.0, ACTION);
    }
    draw_map_card(painter, face.shrink(6.0), entry, choice.expansion, true);
    if choice.takes_any_map {
        let corner = { face }.cut_right(TOUCH, 0.0).cut_top(TOUCH, 0.0);
        let label = tr!("maps-edit", map = entry.title());
        let pencil = painter.control(corner, Control::EditMap(index), &label);
        painter.tinted(square(corner.center() + vec2(4.0, -4.0), 20.0), Icon::Edit, ACTION);
        painter.explain(&pencil, corner, || label.clone());
        if pencil.clicked() {
            commands.trigger(EditMap(Some(entry.map.clone())));
        }
    }
    response.clicked()
}
