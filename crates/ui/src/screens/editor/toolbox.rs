//! The brushes to choose from.

use egui::{Pos2, Rect, vec2};
use quayholm_rules::Terrain;
use quayholm_rules::draft::{Harbour, Number, Role};

use super::picture::draw_shuffled_harbour;
use super::work::Work;
use crate::art::{Icon, PieceArt, Scenery, TileArt};
use crate::board::{BoardTransform, draw_token};
use crate::control::{Brush, Control, Toolbox};
use crate::looks;
use crate::theme::{ACTION, CARD, INK, RADIUS, SHALLOWS, SOFT_INK, TIGHT, TOUCH, WARNING, WHITE};
use crate::widgets::{Button, Cut, Painter, Text, square};
use crate::words::tr;

const ACROSS: usize = 6;
const CAPTION: f32 = 26.0;
pub(super) const HEIGHT: f32 = 3.0 * (TOUCH + TIGHT) + CAPTION;

/// The page that is open, and the brush in hand.
pub(super) struct Chosen {
    toolbox: Toolbox,
    pub brush: Brush,
}

impl Default for Chosen {
    fn default() -> Self {
        Self { toolbox: Toolbox::Land, brush: Brush::Terrain(None) }
    }
}

pub(super) fn draw(painter: &mut Painter, mut rect: Rect, chosen: &mut Chosen, work: &mut Work) {
    let pages = [
        (Toolbox::Land, tr!("editor-tab-land")),
        (Toolbox::Numbers, tr!("editor-tab-numbers")),
        (Toolbox::Coast, tr!("editor-tab-coast")),
        (Toolbox::Marks, tr!("editor-tab-marks")),
    ];
    let pages = pages.map(|(page, label)| (page, Control::Toolbox(page), label));
    painter.segments(rect.cut_top(TOUCH, TIGHT), &mut chosen.toolbox, &pages);
    let brushes = chosen.toolbox.brushes();
    if !brushes.contains(&chosen.brush) {
        chosen.brush = brushes[0];
    }
    let places: Vec<_> = (0..2).flat_map(|_| rect.cut_top(TOUCH, TIGHT).columns(ACROSS, TIGHT)).collect();
    for (&place, &brush) in places.iter().zip(&brushes) {
        let response = painter.control(place, Control::Brush(brush), &brush.words().0);
        let face = painter.key_cap(&response, CARD, true);
        draw_brush(painter, face.center(), brush);
        painter.tell_state(&response, brush == chosen.brush);
        if brush == chosen.brush {
            painter.outline(face, RADIUS, 3.5, ACTION);
        }
        if response.clicked() {
            chosen.brush = brush;
        }
    }
    let last_two = places[2 * ACROSS - 2].union(places[2 * ACROSS - 1]);
    if chosen.toolbox == Toolbox::Coast
        && Button::new(Control::SpreadHarbours, tr!("editor-fill-coast")).show(painter, last_two)
    {
        work.current.draft.spread_harbours();
        work.settle();
    }
    let (name, how) = chosen.brush.words();
    painter.text(
        rect.cut_top(CAPTION, 0.0),
        Text::caption(&tr!("editor-brush-caption", name = name, how = how)).colour(SOFT_INK).centred(),
    );
}

fn draw_brush(painter: &mut Painter, centre: Pos2, brush: Brush) {
    let (tile, small) = (Rect::from_center_size(centre, vec2(32.0, 37.0)), square(centre, 26.0));
    match brush {
        Brush::Terrain(Some(Terrain::Sea)) => {
            painter.polygon(BoardTransform::showing(centre, centre, 32.0).hexagon(centre, 0.0), SHALLOWS);
            painter.tinted(Rect::from_center_size(centre, vec2(24.0, 8.0)), Scenery::Wave, WHITE);
        }
        Brush::Terrain(terrain) => painter.picture(tile, terrain.and_then(looks::terrain).unwrap_or(TileArt::Any)),
        Brush::Erase => painter.tinted(small, Icon::Erase, INK),
        Brush::Number(Number::Fixed(chit)) => draw_token(painter, centre - vec2(0.0, 7.5), 62.0, Some(chit)),
        Brush::Number(Number::Numberless) => draw_token(painter, centre - vec2(0.0, 8.5), 72.0, None),
        Brush::Number(Number::Barren) => painter.tinted(small, Icon::Barred, INK),
        Brush::Number(_) => painter.tinted(small, Icon::Dice, INK),
        Brush::Harbour(Harbour::Fixed(Some(resource))) => {
            painter.picture(square(centre, 32.0), looks::good(resource).0)
        }
        Brush::Harbour(Harbour::Fixed(None)) => painter.lettering(centre, Text::sized("3:1", 20.0).heavy()),
        Brush::Harbour(_) => draw_shuffled_harbour(painter, centre, 16.0),
        Brush::Gift(gift) => painter.gift(centre, 30.0, gift),
        Brush::Role(Role::Start) => painter.roundel(centre, 32.0, Icon::Flag, ACTION, WHITE),
        Brush::Role(_) => painter.roundel(centre, 32.0, Icon::Lock, INK, CARD),
        Brush::NoSetup => painter.roundel(centre, 30.0, Icon::Barred, CARD, WARNING),
        Brush::Region => painter.medal(centre, 15.0, 2),
        Brush::Robber => painter.picture(square(centre, 34.0), PieceArt::Robber),
        Brush::Pirate => painter.picture(square(centre, 38.0), PieceArt::Pirate),
    }
}
