//! Drawing the land: shallows, beach, tiles, number tokens and harbours.

use egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use quayholm_rules::{EdgeAt, Resource, Terrain, TileAt, pips};

use super::geometry::{BoardTransform, HARBOUR_RADIUS, Piece, TILE_HEIGHT};
use super::source::{BoardSource, TileLook};
use crate::art::TileArt;
use crate::looks;
use crate::theme::{self, CARD, INK, OUTER_SHALLOWS, SAND, SHALLOWS, TIMBER, WARNING, faded};
use crate::widgets::{Painter, Text, square};

/// The gap between two tiles. All sizes here are in tile widths.
const SEAM: f32 = 0.075;
const TOKEN_RADIUS: f32 = 0.255;
const TOKEN_DROP: f32 = 0.12;
/// The tile width in dp below which pips and rates would be specks.
pub const DETAIL: f32 = 42.0;

pub fn draw_island(painter: &mut Painter, board: &impl BoardSource, transform: BoardTransform) {
    let land: Vec<_> = board.land().map(|tile| tile.at).collect();
    let is_charted = |tile: &TileLook| tile.terrain == Terrain::Sea && board.has_ships();
    let sea: Vec<_> = board.tiles().filter(is_charted).map(|tile| tile.at).collect();
    painter.cached((&land, &sea, transform), || ground(&land, &sea, transform));
    for (edge, _) in board.harbours() {
        draw_piers(painter, board, transform, edge);
    }
    for tile in board.land_and_fog() {
        draw_tile(painter, transform, tile);
    }
}

/// Returns what lies under the tiles: the shallows, the grid that ships sail along, and the beach.
fn ground(land: &[TileAt], sea: &[TileAt], transform: BoardTransform) -> Vec<Shape> {
    let band = |(grown, colour): (f32, Color32)| {
        let outlines = land.iter().map(move |tile| transform.hexagon(transform.place(tile), grown));
        outlines.map(move |outline| Shape::convex_polygon(outline, colour, Stroke::NONE))
    };
    let shallows = [(0.62, OUTER_SHALLOWS), (0.36, SHALLOWS)].into_iter().flat_map(band);
    let grid = sea.iter().map(|tile| {
        let outline = tile.corners().map(|corner| transform.place(&corner)).to_vec();
        Shape::closed_line(outline, (1.0, faded(theme::WHITE, 0.035)))
    });
    let beach = [(0.145, theme::lighter(SHALLOWS)), (0.115, SAND)].into_iter().flat_map(band);
    shallows.chain(grid).chain(beach).collect()
}

/// Draws the numbers, the harbour badges and the other signs, which no ship may hide.
pub fn draw_signs(painter: &mut Painter, board: &impl BoardSource, transform: BoardTransform) {
    for (edge, resource) in board.harbours() {
        draw_badge(painter, board, transform, edge, resource);
    }
    for tile in board.land().filter(|tile| (tile.chit.is_some() || tile.awaits_chit) && transform.tile >= 22.0) {
        draw_token(painter, lifted(transform, tile), transform.tile, tile.chit);
    }
    board.signs().into_iter().for_each(|sign| sign.draw(painter, transform));
}

pub fn draw_piers(painter: &Painter, board: &impl BoardSource, transform: BoardTransform, edge: EdgeAt) {
    let centre = transform.to_screen(board.harbour_point(edge));
    for corner in edge.ends() {
        painter.bar([transform.place(&corner), centre], transform.tile * 0.115, theme::darker(TIMBER));
        painter.bar([transform.place(&corner), centre], transform.tile * 0.075, theme::lighter(TIMBER));
    }
}

/// Draws a harbour's badge. A small one is square, so that it is not taken for a number.
pub fn draw_badge(
    painter: &mut Painter,
    board: &impl BoardSource,
    transform: BoardTransform,
    edge: EdgeAt,
    resource: Option<Resource>,
) {
    let centre = transform.to_screen(board.harbour_point(edge));
    let served = |piece| matches!(piece, Piece::Building(corner, _) if edge.ends().contains(&corner));
    let owner = board.pieces().find(|look| served(look.piece)).map(|look| look.owner);
    let (radius, small) = ((transform.tile * HARBOUR_RADIUS).max(11.0), transform.tile < DETAIL);
    // A small badge grows taller, to hold its good above its rate.
    let extra = if small && resource.is_some() { radius * 0.4 } else { 0.0 };
    let plate = |grown: f32, colour| {
        let radius = radius + grown * transform.tile;
        let plate = square(centre, 2.0 * radius).expand2(vec2(0.0, extra));
        painter.fill(plate, if small { radius * 0.45 } else { radius }, colour);
    };
    plate(if owner.is_some() { 0.05 } else { 0.005 }, INK);
    owner.inspect(|&owner| plate(0.033, painter.options.palette.style(owner).fill));
    plate(-0.02, if small { SAND } else { CARD });
    let rate =
        |words, size: f32| Text::sized(words, (transform.tile * size).max(if small { 13.0 } else { 0.0 })).heavy();
    match resource {
        Some(resource) => {
            let (step, side) = (vec2(0.0, radius * 0.43 + extra * 0.5), radius * 1.08 + extra);
            painter.picture(square(centre - step, side), looks::good(resource).0);
            painter.lettering(centre + step + vec2(0.0, extra * 0.3), rate("2:1", if small { 0.32 } else { 0.2 }));
        }
        None => painter.lettering(centre, rate("3:1", if small { 0.32 } else { 0.23 })),
    }
}

fn lifted(transform: BoardTransform, tile: TileLook) -> Pos2 {
    transform.place(&tile.at) - vec2(0.0, tile.lift * transform.tile * 0.05)
}

fn draw_tile(painter: &mut Painter, transform: BoardTransform, tile: TileLook) {
    let centre = lifted(transform, tile);
    if tile.lift > 0.0 {
        painter.polygon(transform.hexagon(centre, 0.025), faded(theme::WHITE, tile.lift));
    }
    let size = vec2(1.0, TILE_HEIGHT) * (1.0 - SEAM) * transform.tile;
    if let Some(picture) = tile.is_shuffled.then_some(TileArt::Any).or(looks::terrain(tile.terrain)) {
        painter.picture(Rect::from_center_size(centre, size), picture);
    }
    if tile.robbed && tile.chit.is_some() {
        painter.polygon(transform.hexagon(centre, -SEAM / 2.0), faded(INK, 0.6));
        hatch(painter, transform, centre);
        painter
            .ui
            .painter()
            .add(Shape::closed_line(transform.hexagon(centre, -SEAM), (transform.tile * 0.06, WARNING)));
    }
}

/// Draws stripes parallel to two of the tile's sides, each ending at its outline.
fn hatch(painter: &Painter, transform: BoardTransform, centre: Pos2) {
    let along = Vec2::angled(-std::f32::consts::FRAC_PI_6);
    for stripe in -3..=3 {
        let off = stripe as f32 * 0.13;
        let half = (0.88 - off.abs()) * TILE_HEIGHT / 2.0;
        let ends = [-half, half].map(|end| centre + (along.rot90() * off + along * end) * transform.tile);
        painter.ui.painter().line_segment(ends, Stroke::new(transform.tile * 0.03, faded(INK, 0.55)));
    }
}

/// Returns the middle and the radius of a tile's number token. On a small tile it grows, to keep its numeral readable.
pub fn token_disc(tile_centre: Pos2, tile: f32) -> (Pos2, f32) {
    let drop = if tile < DETAIL { 0.0 } else { TOKEN_DROP };
    (tile_centre + vec2(0.0, drop * tile), (tile * TOKEN_RADIUS).max((tile * 0.3).clamp(10.0, 13.5)))
}

/// Draws a tile's number token, which on a small tile has no pips. With no number it is a blank.
pub fn draw_token(painter: &Painter, tile_centre: Pos2, tile: f32, number: Option<u8>) {
    let (centre, radius) = token_disc(tile_centre, tile);
    let Some(number) = number else {
        painter.disc(centre, radius * 0.8, faded(INK, 0.75));
        return painter.lettering(centre, Text::sized("?", radius * 1.2).heavy().colour(CARD));
    };
    let red = matches!(number, 6 | 8);
    let ink = if red { WARNING } else { INK };
    painter.disc(centre + vec2(0.01, 0.025) * tile, radius, Color32::from_black_alpha(90));
    painter.disc(centre, radius, CARD);
    painter.ring(centre, radius, (tile * 0.02).max(1.0), ink);
    if red && tile >= DETAIL {
        painter.ring(centre, radius + tile * 0.035, (tile * 0.018).max(1.0), WARNING);
    }
    let detailed = tile >= DETAIL;
    let numeral = number.to_string();
    let raised = if detailed { radius * 0.15 } else { 0.0 };
    painter.lettering(
        centre - vec2(0.0, raised),
        Text::sized(&numeral, radius * if detailed { 1.16 } else { 1.48 }).heavy().colour(ink),
    );
    for pip in (0..pips(number)).filter(|_| detailed) {
        let along = f32::from(pip) - f32::from(pips(number) - 1) / 2.0;
        painter.disc(centre + vec2(along * 0.235, 0.54) * radius, radius * 0.088, ink);
    }
}
