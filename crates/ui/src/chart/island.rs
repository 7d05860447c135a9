//! Drawing the land: shallows, beach, tiles, number tokens and harbours.

use egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use quayholm_rules::{EdgeAt, Resource, pips};

use super::{Chart, ChartTile, Lens, TILE_HEIGHT};
use crate::pen::{Pen, Text, square};
use crate::theme::{self, CARD, INK, Livery, OUTER_SHALLOWS, SAND, SHALLOWS, TIMBER, WARNING, faded};

/// In tile widths, as all sizes here are.
pub const HARBOUR_RADIUS: f32 = 0.28;
const SEAM: f32 = 0.075;
const TOKEN_RADIUS: f32 = 0.255;
const TOKEN_DROP: f32 = 0.12;
/// Below this tile width in dp, pips and rates would be specks.
const DETAIL: f32 = 30.0;

impl Chart {
    /// `lift` says how far, from 0 to 1, a tile is raised to show that it has produced.
    pub fn draw_island(&self, pen: &mut Pen, lens: Lens, lift: impl Fn(&ChartTile) -> f32) {
        let bands = [(0.62, OUTER_SHALLOWS), (0.36, SHALLOWS), (0.145, theme::lighter(SHALLOWS)), (0.115, SAND)];
        for (grown, colour) in bands {
            for tile in self.land() {
                pen.polygon(lens.hexagon(lens.place(&tile.at), grown), colour);
            }
        }
        for &(edge, resource) in &self.harbours {
            self.draw_harbour(pen, lens, edge, resource);
        }
        for tile in self.land() {
            draw_tile(pen, lens, tile, lift(tile));
        }
    }

    fn draw_harbour(&self, pen: &mut Pen, lens: Lens, edge: EdgeAt, resource: Option<Resource>) {
        let centre = lens.to_screen(self.harbour_point(edge));
        for corner in edge.ends() {
            pen.bar([lens.place(&corner), centre], lens.tile * 0.115, theme::darker(TIMBER));
            pen.bar([lens.place(&corner), centre], lens.tile * 0.075, theme::lighter(TIMBER));
        }
        let served = |piece| matches!(piece, super::Piece::Building(corner, _) if edge.ends().contains(&corner));
        let owner = self.pieces.iter().find(|&&(piece, _)| served(piece)).map(|&(_, owner)| owner);
        let radius = lens.tile * HARBOUR_RADIUS;
        pen.disc(centre, radius + if owner.is_some() { lens.tile * 0.035 } else { 0.0 }, INK);
        if let Some(owner) = owner {
            pen.disc(centre, radius + lens.tile * 0.02, Livery::of(owner).fill);
        }
        pen.disc(centre, radius - lens.tile * 0.02, CARD);
        let rate = |words, size| Text::sized(words, lens.tile * size).heavy();
        match resource {
            Some(resource) if lens.tile < DETAIL => pen.picture(square(centre, radius * 1.5), theme::good(resource).0),
            Some(resource) => {
                pen.picture(square(centre - vec2(0.0, radius * 0.42), radius * 1.08), theme::good(resource).0);
                pen.lettering(centre + vec2(0.0, radius * 0.44), rate("2:1", 0.2));
            }
            None if lens.tile < DETAIL => {}
            None => pen.lettering(centre, rate("3:1", 0.23)),
        }
    }
}

fn draw_tile(pen: &mut Pen, lens: Lens, tile: &ChartTile, lift: f32) {
    let centre = lens.place(&tile.at) - vec2(0.0, lift * lens.tile * 0.05);
    if lift > 0.0 {
        pen.polygon(lens.hexagon(centre, 0.025), faded(theme::WHITE, lift));
    }
    let size = vec2(1.0, TILE_HEIGHT) * (1.0 - SEAM) * lens.tile;
    pen.picture(Rect::from_center_size(centre, size), &format!("tiles/{}", tile.terrain));
    if tile.robbed && tile.chit.is_some() {
        pen.polygon(lens.hexagon(centre, -SEAM / 2.0), faded(INK, 0.6));
        hatch(pen, lens, centre);
    }
    if let Some(number) = tile.chit.filter(|_| lens.tile >= DETAIL * 0.7) {
        draw_token(pen, centre + vec2(0.0, TOKEN_DROP * lens.tile), lens.tile, number);
    }
}

/// Stripes parallel to two of the tile's sides, each ending at its outline.
fn hatch(pen: &Pen, lens: Lens, centre: Pos2) {
    let along = Vec2::angled(-std::f32::consts::FRAC_PI_6);
    for stripe in -3..=3 {
        let off = stripe as f32 * 0.13;
        let half = (0.88 - off.abs()) * TILE_HEIGHT / 2.0;
        let ends = [-half, half].map(|end| centre + (along.rot90() * off + along * end) * lens.tile);
        pen.ui.painter().line_segment(ends, Stroke::new(lens.tile * 0.03, faded(INK, 0.55)));
    }
}

fn draw_token(pen: &Pen, centre: Pos2, tile: f32, number: u8) {
    let radius = tile * if tile < 50.0 { 0.3 } else { TOKEN_RADIUS };
    let red = matches!(number, 6 | 8);
    let ink = if red { WARNING } else { INK };
    pen.disc(centre + vec2(0.01, 0.025) * tile, radius, Color32::from_black_alpha(90));
    pen.disc(centre, radius, CARD);
    pen.ring(centre, radius, (tile * 0.02).max(1.0), ink);
    if red {
        pen.ring(centre, radius + tile * 0.035, (tile * 0.018).max(1.0), WARNING);
    }
    let detailed = tile >= DETAIL;
    let numeral = number.to_string();
    let raised = if detailed { radius * 0.15 } else { 0.0 };
    pen.lettering(centre - vec2(0.0, raised), Text::sized(&numeral, radius * 1.16).heavy().colour(ink));
    for pip in (0..pips(number)).filter(|_| detailed) {
        let along = f32::from(pip) - f32::from(pips(number) - 1) / 2.0;
        pen.disc(centre + vec2(along * 0.235, 0.54) * radius, radius * 0.088, ink);
    }
}

impl Pen<'_> {
    pub fn polygon(&self, points: Vec<Pos2>, colour: Color32) {
        self.ui.painter().add(Shape::convex_polygon(points, colour, Stroke::NONE));
    }

    /// A thick line with round ends.
    pub fn bar(&self, [from, to]: [Pos2; 2], width: f32, colour: Color32) {
        const STEPS: usize = 6;
        let facing = (to - from).angle();
        let cap = |end: Pos2, facing: f32| {
            (0..=STEPS).map(move |step| {
                end + Vec2::angled(facing + (step as f32 / STEPS as f32 - 0.5) * std::f32::consts::PI) * width / 2.0
            })
        };
        self.polygon(cap(to, facing).chain(cap(from, facing + std::f32::consts::PI)).collect(), colour);
    }
}
