//! What drawing needs to know of a board.

use egui::{Pos2, Rect, Vec2, vec2};
use hexx::Hex;
use quayholm_rules::{EdgeAt, Readiness, Resource, Seat, Terrain, TileAt, Track};

use super::geometry::{HARBOUR_RADIUS, Located, Piece, TILE_HEIGHT, middle_of};
use super::signs::Sign;
use crate::widgets::square;

/// A tile as it is to be drawn.
#[derive(Clone, Copy)]
pub struct TileLook {
    pub at: TileAt,
    pub terrain: Terrain,
    /// Whether it is land whose terrain is left to the shuffle, in a map that is being made.
    pub is_shuffled: bool,
    pub chit: Option<u8>,
    /// Whether the robber, or at sea the pirate, is here.
    pub robbed: bool,
    /// Whether it has no number and may yet get one.
    pub awaits_chit: bool,
    /// How far, from 0 to 1, it is raised to show that it has produced.
    pub lift: f32,
}

/// A piece as it is to be drawn.
#[derive(Clone, Copy)]
pub struct PieceLook {
    pub piece: Piece,
    pub owner: Seat,
    /// How far above its place, in tile widths, it still is as it lands.
    pub height: f32,
    pub trim: Trim,
}

/// What a game with knights adds to the look of a city or a knight.
#[derive(Clone, Copy, Default)]
pub struct Trim {
    pub has_wall: bool,
    pub metropolis: Option<Track>,
    pub has_fallen: bool,
    pub readiness: Readiness,
}

/// A board that can be drawn.
pub trait BoardSource {
    fn tiles(&self) -> impl Iterator<Item = TileLook>;

    fn harbours(&self) -> impl Iterator<Item = (EdgeAt, Option<Resource>)>;

    fn pieces(&self) -> impl Iterator<Item = PieceLook>;

    /// Says whether the water is played on.
    fn has_ships(&self) -> bool;

    fn signs(&self) -> Vec<Sign> {
        Vec::new()
    }

    fn tile(&self, hex: Hex) -> Option<TileLook> {
        self.tiles().find(|tile| tile.at.hex() == hex)
    }

    fn land(&self) -> impl Iterator<Item = TileLook> {
        self.tiles().filter(|tile| tile.terrain.is_land())
    }

    fn land_and_fog(&self) -> impl Iterator<Item = TileLook> {
        self.tiles().filter(|tile| tile.terrain != Terrain::Sea)
    }

    /// Returns where a harbour's badge floats.
    fn harbour_point(&self, edge: EdgeAt) -> Pos2 {
        let at_sea = |&hex: &Hex| self.tile(hex).is_none_or(|tile| !tile.terrain.is_land());
        let water = edge.hexes().into_iter().find(at_sea).map_or(edge.point(), |hex| middle_of(&[hex]));
        edge.point().lerp(water, if self.has_ships() { 1.0 } else { 0.8 })
    }

    /// Returns the rectangle that holds the land, its beach and its harbours, and enough of every sea tile to tap it.
    fn bounds(&self) -> Rect {
        let beach = vec2(1.36, TILE_HEIGHT + 0.36);
        let water = self.tiles().filter(|_| self.has_ships()).map(|tile| square(tile.at.point(), 0.6));
        let land = self.land_and_fog().map(|tile| Rect::from_center_size(tile.at.point(), beach)).chain(water);
        let badge = Vec2::splat(2.0 * HARBOUR_RADIUS + 0.06) + vec2(0.0, if self.has_ships() { 0.24 } else { 0.0 });
        let harbours = self.harbours().map(|(edge, _)| Rect::from_center_size(self.harbour_point(edge), badge));
        land.chain(harbours).fold(Rect::NOTHING, Rect::union)
    }
}
