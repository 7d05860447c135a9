//! Drawing what stands on the land.

use egui::{Color32, Pos2, Vec2, vec2};
use quayholm_game::entities::Building;
use quayholm_rules::{EdgeAt, Seat};

use super::{Chart, Lens, Piece};
use crate::pen::{Pen, square};
use crate::theme::{self, INK, Livery, PAPER, faded};

const GHOST_OPACITY: f32 = 0.6;

impl Chart {
    /// `height` says how far above its place, in tile widths, a piece still is as it lands.
    pub fn draw_links(&self, pen: &mut Pen, lens: Lens, height: impl Fn(Piece) -> f32) {
        self.draw_pieces(pen, lens, &height, |piece| matches!(piece, Piece::Road(_)));
        self.draw_pieces(pen, lens, &height, |piece| matches!(piece, Piece::Ship(_)));
    }

    pub fn draw_buildings(&self, pen: &mut Pen, lens: Lens, height: impl Fn(Piece) -> f32) {
        self.draw_pieces(pen, lens, height, |piece| matches!(piece, Piece::Building(..)));
    }

    fn draw_pieces(&self, pen: &mut Pen, lens: Lens, height: impl Fn(Piece) -> f32, which: fn(Piece) -> bool) {
        for &(piece, owner) in self.pieces.iter().filter(|&&(piece, _)| which(piece)) {
            piece.draw(pen, lens, owner, vec2(0.0, -height(piece) * lens.tile), 1.0);
        }
    }
}

impl Piece {
    /// The piece as it would be: faint, with a dashed ring that no built piece has.
    pub fn draw_ghost(self, pen: &mut Pen, lens: Lens, owner: Seat) {
        let centre = lens.place(&self);
        let radius = lens.tile * 0.34;
        pen.disc(centre, radius, faded(theme::WHITE, 0.45));
        self.draw(pen, lens, owner, Vec2::ZERO, GHOST_OPACITY);
        pen.dashed_ring(centre, radius);
    }

    fn draw(self, pen: &mut Pen, lens: Lens, owner: Seat, offset: Vec2, opacity: f32) {
        let livery = Livery::of(owner);
        let centre = lens.place(&self) + offset;
        let (glyph_at, glyph_size) = match self {
            Self::Road(edge) => {
                draw_road(pen, lens, edge, livery.fill, offset, opacity);
                (centre, lens.tile * 0.105)
            }
            Self::Ship(edge) => {
                let wake = edge.ends().map(|corner| lens.place(&corner));
                pen.bar(wake, lens.tile * 0.1, faded(INK, opacity));
                pen.bar(wake, lens.tile * 0.06, faded(livery.fill, opacity));
                let size = lens.tile * 0.41;
                let centre = centre - vec2(0.0, size * 0.12);
                pen.piece(square(centre, size), "pieces/ship", owner, opacity);
                (centre + vec2(2.0, -6.0) * size / 64.0, size * 0.21)
            }
            Self::Building(_, building) => {
                let (picture, size) = match building {
                    Building::Town => ("pieces/town", lens.tile * 0.43),
                    Building::City => ("pieces/city", lens.tile * 0.55),
                };
                let centre = centre - vec2(0.0, size * 0.08);
                pen.piece(square(centre, size), picture, owner, opacity);
                (centre + vec2(0.0, size * 9.0 / 64.0), size * 0.27)
            }
        };
        pen.tinted(square(glyph_at, glyph_size), livery.glyph, faded(livery.glyph_colour, opacity));
    }
}

fn draw_road(pen: &Pen, lens: Lens, edge: EdgeAt, fill: Color32, offset: Vec2, opacity: f32) {
    let [one, other] = edge.ends().map(|corner| lens.place(&corner) + offset);
    let ends = [one.lerp(other, 0.17), one.lerp(other, 0.83)];
    let width = |tiles: f32| tiles * lens.tile;
    if opacity == 1.0 {
        pen.bar(ends.map(|end| end + vec2(0.012, 0.025) * lens.tile), width(0.19), Color32::from_black_alpha(90));
        pen.bar(ends, width(0.195), PAPER);
    }
    pen.bar(ends, width(0.165), faded(INK, opacity));
    pen.bar(ends, width(0.118), if opacity == 1.0 { fill } else { theme::lighter(fill) });
}

impl Pen<'_> {
    pub fn dashed_ring(&self, centre: Pos2, radius: f32) {
        for dash in 0..12 {
            let ends = [0.0, 0.5]
                .map(|part| centre + Vec2::angled((dash as f32 + part) * std::f32::consts::TAU / 12.0) * radius);
            self.bar(ends, 5.0, INK);
            self.bar(ends, 2.5, theme::WHITE);
        }
    }

    pub fn pirate(&mut self, lens: Lens, tile_centre: Pos2, opacity: f32) {
        self.tinted(square(tile_centre, lens.tile * 0.74), "pieces/pirate", faded(theme::WHITE, opacity));
    }

    /// The robber, beside the token of the tile whose middle is at `tile_centre`.
    pub fn robber(&mut self, lens: Lens, tile_centre: Pos2, opacity: f32) {
        let rect = square(tile_centre + vec2(-0.2, -0.27) * lens.tile, lens.tile * 0.5);
        self.tinted(rect, "pieces/robber", faded(theme::WHITE, opacity));
    }
}
