//! Drawing what stands on the land.

use egui::{Color32, Pos2, Vec2, vec2};
use quayholm_game::entities::Building;
use quayholm_rules::{EdgeAt, Readiness, Seat};

use super::geometry::{BoardTransform, Piece};
use super::island::token_disc;
use super::source::{BoardSource, Trim};
use crate::art::{Icon, PieceArt};
use crate::looks;
use crate::theme::{self, INK, PAPER, WARNING, faded};
use crate::widgets::{Painter, square};

const GHOST_OPACITY: f32 = 0.6;
/// The size in dp below which a knight's rank could not be read.
const LEAST_KNIGHT: f32 = 22.0;

pub fn draw_links(painter: &mut Painter, board: &impl BoardSource, transform: BoardTransform) {
    draw_pieces(painter, board, transform, |piece| matches!(piece, Piece::Road(_)));
    draw_pieces(painter, board, transform, |piece| matches!(piece, Piece::Ship(_)));
}

pub fn draw_buildings(painter: &mut Painter, board: &impl BoardSource, transform: BoardTransform) {
    draw_pieces(painter, board, transform, |piece| matches!(piece, Piece::Building(..) | Piece::Knight(..)));
}

fn draw_pieces(painter: &mut Painter, board: &impl BoardSource, transform: BoardTransform, which: fn(Piece) -> bool) {
    for look in board.pieces().filter(|look| which(look.piece)) {
        look.piece.draw(painter, transform, look.owner, look.trim, vec2(0.0, -look.height * transform.tile), 1.0);
    }
}

impl Piece {
    /// Draws the piece as it would be: faint, with a dashed ring that no built piece has.
    pub fn draw_ghost(self, painter: &mut Painter, transform: BoardTransform, owner: Seat) {
        let centre = transform.place(&self);
        let radius = transform.tile * 0.34;
        painter.disc(centre, radius, faded(theme::WHITE, 0.45));
        self.draw(painter, transform, owner, Trim::default(), Vec2::ZERO, GHOST_OPACITY);
        painter.dashed_ring(centre, radius);
    }

    fn draw(
        self,
        painter: &mut Painter,
        transform: BoardTransform,
        owner: Seat,
        trim: Trim,
        offset: Vec2,
        opacity: f32,
    ) {
        let style = painter.options.palette.style(owner);
        let centre = transform.place(&self) + offset;
        let (glyph_at, glyph_size) = match self {
            Self::Road(edge) => {
                draw_road(painter, transform, edge, style.fill, offset, opacity);
                (centre, transform.piece_scale() * 0.105)
            }
            Self::Ship(edge) => {
                let wake = edge.ends().map(|corner| transform.place(&corner));
                painter.bar(wake, transform.piece_scale() * 0.1, faded(INK, opacity));
                painter.bar(wake, transform.piece_scale() * 0.06, faded(style.fill, opacity));
                let size = transform.piece_scale() * 0.41;
                let centre = centre - vec2(0.0, size * 0.12);
                painter.piece(square(centre, size), PieceArt::Ship, owner, opacity);
                (centre + vec2(2.0, -6.0) * size / 64.0, size * 0.21)
            }
            Self::Building(_, building) => {
                let (picture, size) = match building {
                    Building::Town if trim.has_fallen => (PieceArt::FallenCity, 0.5),
                    Building::Town => (PieceArt::Town, 0.43),
                    Building::City if trim.metropolis.is_some() => (PieceArt::Metropolis, 0.62),
                    Building::City => (PieceArt::City, 0.55),
                };
                let size = transform.piece_scale() * size;
                let centre = centre - vec2(0.0, size * 0.08);
                painter.piece(square(centre, size), picture, owner, opacity);
                if trim.has_wall {
                    painter.picture(square(centre, size), PieceArt::Wall);
                }
                if let Some(track) = trim.metropolis {
                    painter.track_badge(centre + vec2(0.42, -0.32) * size, size * 0.42, track);
                }
                (centre + vec2(0.0, size * 9.0 / 64.0), size * 0.27)
            }
            Self::Knight(_, rank) => {
                let size = (transform.piece_scale() * 0.5).max(LEAST_KNIGHT);
                // The shield is left of the picture's middle, to leave room for the sword.
                let rect = square(centre + vec2(6.0, -4.0) * size / 64.0, size);
                painter.piece(rect, looks::knight(rank, trim.readiness != Readiness::Inactive), owner, opacity);
                if trim.readiness == Readiness::Active {
                    painter.roundel(centre + vec2(-0.36, 0.32) * size, size * 0.48, Icon::Wait, PAPER, INK);
                }
                (centre + vec2(0.0, size * 2.5 / 64.0), size * 0.27)
            }
        };
        painter.tinted(square(glyph_at, glyph_size), style.glyph, faded(style.glyph_colour, opacity));
    }
}

fn draw_road(painter: &Painter, transform: BoardTransform, edge: EdgeAt, fill: Color32, offset: Vec2, opacity: f32) {
    let [one, other] = edge.ends().map(|corner| transform.place(&corner) + offset);
    let ends = [one.lerp(other, 0.17), one.lerp(other, 0.83)];
    let width = |tiles: f32| tiles * transform.piece_scale();
    if opacity == 1.0 {
        painter.bar(
            ends.map(|end| end + vec2(0.012, 0.025) * transform.tile),
            width(0.19),
            Color32::from_black_alpha(90),
        );
        painter.bar(ends, width(0.195), PAPER);
    }
    painter.bar(ends, width(0.165), faded(INK, opacity));
    painter.bar(ends, width(0.118), if opacity == 1.0 { fill } else { theme::lighter(fill) });
}

impl Painter<'_> {
    /// Draws the merchant, on the side of a tile's token that the robber leaves free.
    pub fn merchant(&mut self, transform: BoardTransform, tile_centre: Pos2, holder: Seat, opacity: f32) {
        let (size, style) = ((transform.tile * 0.44).max(20.0), self.options.palette.style(holder));
        let (token, radius) = token_disc(tile_centre, transform.tile);
        let centre = token + vec2(0.55, -0.85) * (radius * 0.8 + size * 0.42);
        self.piece(square(centre, size), PieceArt::Merchant, holder, opacity);
        let glyph = square(centre + vec2(0.0, size * 11.0 / 64.0), size * 0.27);
        self.tinted(glyph, style.glyph, faded(style.glyph_colour, opacity));
    }

    pub fn pirate(&mut self, transform: BoardTransform, tile_centre: Pos2, opacity: f32) {
        self.tinted(
            square(tile_centre, transform.piece_scale() * 0.74),
            PieceArt::Pirate,
            faded(theme::WHITE, opacity),
        );
    }

    /// Draws the robber, beside the token of the tile whose middle is at `tile_centre`. A dark figure on a darkened
    /// tile needs the bright disc behind it.
    pub fn robber(&mut self, transform: BoardTransform, tile_centre: Pos2, opacity: f32) {
        let size = (transform.tile * 0.46).max(20.0);
        let (token, radius) = token_disc(tile_centre, transform.tile);
        let rect = square(token + vec2(-0.42, -0.9) * (radius * 0.8 + size * 0.42), size);
        self.disc(rect.center(), size * 0.52, faded(PAPER, opacity));
        self.ring(rect.center(), size * 0.54, size * 0.08, faded(WARNING, opacity));
        self.tinted(rect, PieceArt::Robber, faded(theme::WHITE, opacity));
    }
}
