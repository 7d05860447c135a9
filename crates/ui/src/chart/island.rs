//! Drawing the land: shallows, beach, tiles, number tokens and harbours.

use egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use quayholm_rules::{EdgeAt, Resource, Terrain, pips};

use super::{Chart, ChartTile, Lens, TILE_HEIGHT};
use crate::pen::{Pen, Text, square};
use crate::theme::{self, CARD, INK, Livery, OUTER_SHALLOWS, SAND, SHALLOWS, TIMBER, WARNING, faded};

/// In tile widths, as all sizes here are.
pub const HARBOUR_RADIUS: f32 = 0.28;
const SEAM: f32 = 0.075;
const TOKEN_RADIUS: f32 = 0.255;
const TOKEN_DROP: f32 = 0.12;
/// Below this tile width in dp, pips and rates would be specks.
const DETAIL: f32 = 42.0;

impl Chart {
    /// `lift` says how far, from 0 to 1, a tile is raised to show that it has produced.
    pub fn draw_island(&self, pen: &mut Pen, lens: Lens, lift: impl Fn(&ChartTile) -> f32) {
        let bands = [(0.62, OUTER_SHALLOWS), (0.36, SHALLOWS), (0.145, theme::lighter(SHALLOWS)), (0.115, SAND)];
        for (band, (grown, colour)) in bands.into_iter().enumerate() {
            if band == 2 && self.has_ships {
                self.draw_grid(pen, lens);
            }
            for tile in self.land() {
                pen.polygon(lens.hexagon(lens.place(&tile.at), grown), colour);
            }
        }
        for &(edge, _) in &self.harbours {
            self.draw_piers(pen, lens, edge);
        }
        for tile in self.land_and_fog() {
            draw_tile(pen, lens, tile, lift(tile));
        }
    }

    fn draw_grid(&self, pen: &Pen, lens: Lens) {
        for tile in self.tiles.iter().filter(|tile| tile.terrain == Terrain::Sea) {
            let outline = tile.at.corners().map(|corner| lens.place(&corner)).to_vec();
            pen.ui.painter().add(Shape::closed_line(outline, (1.0, faded(theme::WHITE, 0.035))));
        }
    }

    /// Numbers and harbour badges, which no ship may hide.
    pub fn draw_signs(&self, pen: &mut Pen, lens: Lens, lift: impl Fn(&ChartTile) -> f32) {
        for &(edge, resource) in &self.harbours {
            self.draw_badge(pen, lens, edge, resource);
        }
        for tile in self.land().filter(|tile| (tile.chit.is_some() || tile.awaits_chit) && lens.tile >= 26.0) {
            draw_token(pen, lifted(lens, tile, lift(tile)), lens.tile, tile.chit);
        }
    }

    pub fn draw_piers(&self, pen: &Pen, lens: Lens, edge: EdgeAt) {
        let centre = lens.to_screen(self.harbour_point(edge));
        for corner in edge.ends() {
            pen.bar([lens.place(&corner), centre], lens.tile * 0.115, theme::darker(TIMBER));
            pen.bar([lens.place(&corner), centre], lens.tile * 0.075, theme::lighter(TIMBER));
        }
    }

    /// A small one is square, so that it is not taken for a number.
    pub fn draw_badge(&self, pen: &mut Pen, lens: Lens, edge: EdgeAt, resource: Option<Resource>) {
        let centre = lens.to_screen(self.harbour_point(edge));
        let served = |piece| matches!(piece, super::Piece::Building(corner, _) if edge.ends().contains(&corner));
        let owner = self.pieces.iter().find(|&&(piece, _)| served(piece)).map(|&(_, owner)| owner);
        let (radius, small) = (lens.tile * HARBOUR_RADIUS, lens.tile < DETAIL);
        // A small badge grows taller, to hold its good above its rate.
        let extra = if small && resource.is_some() { radius * 0.4 } else { 0.0 };
        let plate = |grown: f32, colour| {
            let radius = radius + grown * lens.tile;
            let plate = square(centre, 2.0 * radius).expand2(vec2(0.0, extra));
            pen.fill(plate, if small { radius * 0.45 } else { radius }, colour);
        };
        plate(if owner.is_some() { 0.05 } else { 0.005 }, INK);
        owner.inspect(|&owner| plate(0.033, Livery::of(owner).fill));
        plate(-0.02, if small { SAND } else { CARD });
        let rate = |words, size| Text::sized(words, lens.tile * size).heavy();
        match resource {
            Some(resource) => {
                let (step, side) = (vec2(0.0, radius * 0.43 + extra * 0.5), radius * 1.08 + extra);
                pen.picture(square(centre - step, side), theme::good(resource).0);
                pen.lettering(centre + step + vec2(0.0, extra * 0.3), rate("2:1", if small { 0.32 } else { 0.2 }));
            }
            None => pen.lettering(centre, rate("3:1", if small { 0.32 } else { 0.23 })),
        }
    }
}

fn lifted(lens: Lens, tile: &ChartTile, lift: f32) -> Pos2 {
    lens.place(&tile.at) - vec2(0.0, lift * lens.tile * 0.05)
}

fn draw_tile(pen: &mut Pen, lens: Lens, tile: &ChartTile, lift: f32) {
    let centre = lifted(lens, tile, lift);
    if lift > 0.0 {
        pen.polygon(lens.hexagon(centre, 0.025), faded(theme::WHITE, lift));
    }
    let size = vec2(1.0, TILE_HEIGHT) * (1.0 - SEAM) * lens.tile;
    pen.picture(Rect::from_center_size(centre, size), &format!("tiles/{}", tile.terrain));
    if tile.robbed && tile.chit.is_some() {
        pen.polygon(lens.hexagon(centre, -SEAM / 2.0), faded(INK, 0.6));
        hatch(pen, lens, centre);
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

/// On a small tile the token grows and drops its pips, so that the numeral stays readable. With no number it is a blank.
pub fn draw_token(pen: &Pen, tile_centre: Pos2, tile: f32, number: Option<u8>) {
    let centre = tile_centre + vec2(0.0, TOKEN_DROP * tile);
    let radius = (tile * TOKEN_RADIUS).max((tile * 0.3).min(13.5));
    let Some(number) = number else {
        pen.disc(centre, radius * 0.8, faded(INK, 0.75));
        return pen.lettering(centre, Text::sized("?", radius * 1.2).heavy().colour(CARD));
    };
    let red = matches!(number, 6 | 8);
    let ink = if red { WARNING } else { INK };
    pen.disc(centre + vec2(0.01, 0.025) * tile, radius, Color32::from_black_alpha(90));
    pen.disc(centre, radius, CARD);
    pen.ring(centre, radius, (tile * 0.02).max(1.0), ink);
    if red && tile >= DETAIL {
        pen.ring(centre, radius + tile * 0.035, (tile * 0.018).max(1.0), WARNING);
    }
    let detailed = tile >= DETAIL;
    let numeral = number.to_string();
    let raised = if detailed { radius * 0.15 } else { 0.0 };
    pen.lettering(
        centre - vec2(0.0, raised),
        Text::sized(&numeral, radius * if detailed { 1.16 } else { 1.42 }).heavy().colour(ink),
    );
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
