//! The dialog that makes up a map.

use bevy::prelude::{App, Commands, Component, Single, With};
use egui::vec2;
use quayholm_rules::draft::Draft;
use quayholm_rules::{MAX_SEATS, Map};
use rand::Rng;

use crate::art::Icon;
use crate::board::draw_thumbnail;
use crate::control::{Control, Count};
use crate::dialogs::{DialogCanvas, OnTop, add_dialog};
use crate::map_catalog::{CatalogEntry, EditMap};
use crate::map_sharing::MapChooser;
use crate::theme::{GAP, TIGHT, TOUCH};
use crate::widgets::{Button, Cut, FormFactor};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    add_dialog::<SurpriseDialog, _>(app, draw);
}

#[derive(Component)]
pub(super) struct SurpriseDialog {
    request: Request,
    made: CatalogEntry,
}

#[derive(Clone, Copy, PartialEq)]
struct Request {
    seats: u8,
    at_sea: bool,
    seed: u32,
}

/// Returns a seed that is short enough to read out.
fn any_seed() -> u32 {
    rand::thread_rng().gen_range(1..100_000)
}

impl SurpriseDialog {
    pub fn new(seats: usize) -> Self {
        Self::for_request(Request { seats: seats.clamp(2, MAX_SEATS) as u8, at_sea: false, seed: any_seed() })
    }

    fn for_request(request: Request) -> Self {
        Self { request, made: CatalogEntry::new(made_up(request)) }
    }
}

/// Makes up a map, with its title and blurb in its maker's language.
fn made_up(request: Request) -> Map {
    let map = Map::surprise(request.seats.into(), request.at_sea, request.seed);
    let mut draft = Draft::from(&map);
    draft.title = tr!("surprise-title", number = request.seed);
    draft.blurb = if request.at_sea { tr!("surprise-islets-blurb") } else { tr!("surprise-island-blurb") }.to_owned();
    if draft.title == map.title() && draft.blurb == map.blurb() { map } else { draft.to_map(map.name()).unwrap_or(map) }
}

fn draw(
    mut commands: Commands,
    mut canvas: DialogCanvas,
    mut dialog: Single<&mut SurpriseDialog, With<OnTop>>,
    mut chooser: MapChooser,
) {
    let ((painter, dialogs), mut request, made) = (&mut canvas.parts(), dialog.request, &dialog.made);
    let (is_upright, controls) = (painter.form_factor() == FormFactor::Portrait, 4.0 * (TOUCH + GAP));
    let room = if is_upright { vec2(328.0, 300.0 + controls) } else { vec2(620.0, 280.0) };
    let mut body = dialogs.frame(painter, made.map.title(), room);
    let picture = if is_upright { body.cut_top(body.height() - controls, GAP) } else { body.cut_left(300.0, GAP) };
    draw_thumbnail(painter, picture, &made.board, made.position.public());
    let kinds = [
        (false, Control::AtSea(false), tr!("surprise-one-island")),
        (true, Control::AtSea(true), tr!("surprise-with-islets")),
    ];
    painter.segments(body.cut_top(TOUCH, GAP), &mut request.at_sea, &kinds);
    painter.stepper(
        body.cut_top(TOUCH, GAP),
        Count::MostSeats,
        tr!("surprise-players"),
        &mut request.seats,
        2..=MAX_SEATS as u8,
    );
    let pair: Vec<_> = body.cut_top(TOUCH, GAP).columns(2, TIGHT).collect();
    if Button::new(Control::Another, tr!("surprise-another")).icon(Icon::Dice).show(painter, pair[0]) {
        request.seed = any_seed();
    }
    if Button::new(Control::MakeMap, tr!("surprise-change")).icon(Icon::Edit).show(painter, pair[1]) {
        commands.trigger(EditMap(Some(made.map.clone())));
        dialogs.close();
    }
    if Button::new(Control::SaveMap, tr!("surprise-play")).primary().show(painter, body.cut_bottom(TOUCH, 0.0)) {
        let map = chooser.keep(made.map.clone(), None);
        chooser.choose(&map, painter.overlay);
        dialogs.close();
    }
    if request != dialog.request {
        **dialog = SurpriseDialog::for_request(request);
    }
}
