//! Drawing a draft.

use egui::{Color32, Pos2, Rect, Shape};
use quayholm_rules::draft::{Draft, Harbour, Number, Role};
use quayholm_rules::{EdgeAt, Resource, Terrain, TileAt};

use super::brushes::tile_under;
use super::work::Verdict;
use crate::art::Icon;
use crate::board::{BoardSource, BoardTransform, HARBOUR_RADIUS, PieceLook, Sign, TileLook, draw_island, draw_signs};
use crate::theme::{DEEP_SEA, GOLD, INK, OUTER_SHALLOWS, SAND, WARNING, WHITE, faded};
use crate::widgets::{Painter, square};

struct Sketch<'a> {
    draft: &'a Draft,
    sea: Vec<TileAt>,
}

impl BoardSource for Sketch<'_> {
    fn tiles(&self) -> impl Iterator<Item = TileLook> {
        let water = |at| TileLook {
            at,
            terrain: Terrain::Sea,
            is_shuffled: false,
            chit: None,
            robbed: false,
            awaits_chit: false,
            lift: 0.0,
        };
        let land = self.draft.land().map(move |(at, land, _)| TileLook {
            terrain: land.terrain.unwrap_or(Terrain::Desert),
            is_shuffled: land.terrain.is_none(),
            chit: if let Number::Fixed(chit) = land.number { Some(chit) } else { None },
            awaits_chit: land.number == Number::Numberless,
            ..water(at)
        });
        land.chain(self.sea.iter().copied().map(water))
    }

    fn harbours(&self) -> impl Iterator<Item = (EdgeAt, Option<Resource>)> {
        let kind = |harbour| if let Harbour::Fixed(resource) = harbour { resource } else { None };
        self.draft.harbours().iter().map(move |&(edge, harbour)| (edge, kind(harbour)))
    }

    fn pieces(&self) -> impl Iterator<Item = PieceLook> {
        std::iter::empty()
    }

    fn has_ships(&self) -> bool {
        self.draft.ships
    }

    fn signs(&self) -> Vec<Sign> {
        let draft = self.draft;
        let of_hexes = draft.land().filter_map(|(at, land, role)| match role {
            Role::Closed => Some(Sign::Closed(at)),
            _ => (land.number == Number::Barren).then_some(Sign::Barren(at)),
        });
        let regions =
            draft.regions().iter().flat_map(|region| region.tiles.iter().map(|&at| Sign::Region(at, region.bonus)));
        (of_hexes.chain(regions).chain(draft.start_islands().map(Sign::Start)))
            .chain(draft.no_setup().iter().map(|&at| Sign::NoSetup(at)))
            .chain(draft.gifts().iter().map(|&(edge, gift)| Sign::Gift(edge, gift)))
            .collect()
    }
}

pub(super) fn draw(painter: &mut Painter, rect: Rect, draft: &Draft, verdict: &Verdict, transform: BoardTransform) {
    let sketch = &Sketch { draft, sea: draft.sea() };
    let hexagon = |at: &TileAt, grown| transform.hexagon(transform.place(at), grown);
    painter.fill(rect, 0.0, DEEP_SEA);
    sketch.sea.iter().for_each(|at| painter.polygon(hexagon(at, 0.01), faded(OUTER_SHALLOWS, 0.75)));
    draw_lattice(painter, rect, transform);
    draw_island(painter, sketch, transform);
    for at in &verdict.unused {
        painter.polygon(hexagon(at, -0.04), faded(INK, 0.6));
        painter.tinted(square(transform.place(at), transform.tile * 0.45), Icon::Wait, WHITE);
    }
    let alarm: Color32 = if verdict.map.is_some() { GOLD } else { WARNING };
    for at in &verdict.hexes {
        painter.ui.painter().add(Shape::closed_line(hexagon(at, -0.06), (3.0, alarm)));
    }
    draw_signs(painter, sketch, transform);
    for &(edge, _) in draft.harbours().iter().filter(|(_, harbour)| *harbour == Harbour::Shuffled) {
        let radius = (transform.tile * HARBOUR_RADIUS).max(11.0) + 0.5;
        draw_shuffled_harbour(painter, transform.to_screen(sketch.harbour_point(edge)), radius);
    }
    draft.robber().inspect(|at| painter.robber(transform, transform.place(at), 1.0));
    draft.pirate().inspect(|at| painter.pirate(transform, transform.place(at), 1.0));
}

pub(super) fn draw_shuffled_harbour(painter: &mut Painter, centre: Pos2, radius: f32) {
    painter.fill(square(centre, 2.0 * radius), radius * 0.45, INK);
    painter.fill(square(centre, 2.0 * radius - 2.4), radius * 0.4, SAND);
    painter.tinted(square(centre, 1.4 * radius), Icon::Bank, INK);
}

/// Outlines every hex in view, so that there is something to aim at.
fn draw_lattice(painter: &Painter, rect: Rect, transform: BoardTransform) {
    let [first, last] = [rect.min, rect.max].map(|corner| tile_under(transform.to_plane(corner)));
    let across = (rect.width() / transform.tile) as i16 + 2;
    for r in (first.1 - 1..=last.1 + 1).filter(|_| transform.tile > 12.0) {
        let left = first.0 - (r - first.1) / 2 - 1;
        for q in left..=left + across {
            let eastern = TileAt(q, r).corners().into_iter().take(4).map(|corner| transform.place(&corner));
            painter.ui.painter().add(Shape::line(eastern.collect(), (1.0, faded(WHITE, 0.12))));
        }
    }
}
