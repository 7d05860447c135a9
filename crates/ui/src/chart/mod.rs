//! The picture of a board: what is on it, and where that falls on the screen.

mod island;
mod pieces;

use egui::{Pos2, Rect, Vec2, vec2};
use hexx::{Hex, HexLayout, HexOrientation};
use quayholm_game::entities::Building;
use quayholm_rules::{Board, EdgeAt, IntersectionAt, Public, Resource, Seat, Terrain, TileAt};

pub use self::island::{HARBOUR_RADIUS, draw_token};
use crate::pen::{Pen, square};
use crate::theme::SEA;

/// Everything that is drawn of a board.
#[derive(Default)]
pub struct Chart {
    pub tiles: Vec<ChartTile>,
    pub harbours: Vec<(EdgeAt, Option<Resource>)>,
    pub pieces: Vec<(Piece, Seat)>,
    /// Whether the water is played on.
    pub has_ships: bool,
}

#[derive(Clone, Copy)]
pub struct ChartTile {
    pub at: TileAt,
    pub terrain: Terrain,
    pub chit: Option<u8>,
    /// Whether the robber, or at sea the pirate, is here.
    pub robbed: bool,
    /// Whether it has no number and may yet get one.
    pub awaits_chit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Road(EdgeAt),
    Ship(EdgeAt),
    Building(IntersectionAt, Building),
}

/// Places, as points on a plane where a tile is 1 wide. Both `r` and the screen's y grow downwards.
pub trait Located {
    fn point(&self) -> Pos2;
}

fn unit_layout() -> HexLayout {
    HexLayout { orientation: HexOrientation::Pointy, ..HexLayout::default() }.with_hex_size(1.0 / 3f32.sqrt())
}

fn middle_of(hexes: &[Hex]) -> Pos2 {
    let layout = unit_layout();
    let middle = hexes.iter().map(|&hex| layout.hex_to_world_pos(hex)).sum::<hexx::Vec2>() / hexes.len() as f32;
    Pos2::new(middle.x, middle.y)
}

/// The hex in which `point` lies.
pub fn hex_under(point: Pos2) -> Hex {
    unit_layout().world_pos_to_hex(hexx::Vec2::new(point.x, point.y))
}

impl Located for TileAt {
    fn point(&self) -> Pos2 {
        middle_of(&[self.hex()])
    }
}

impl Located for IntersectionAt {
    fn point(&self) -> Pos2 {
        middle_of(&self.hexes())
    }
}

impl Located for EdgeAt {
    fn point(&self) -> Pos2 {
        middle_of(&self.hexes())
    }
}

impl Located for Piece {
    fn point(&self) -> Pos2 {
        match self {
            Self::Road(edge) | Self::Ship(edge) => edge.point(),
            Self::Building(corner, _) => corner.point(),
        }
    }
}

/// A tile's height, in widths.
const TILE_HEIGHT: f32 = 1.154_700_5;

impl Chart {
    /// For a game that is not on the table, and so has no entities to draw from.
    pub fn of(board: &Board, public: &Public) -> Self {
        let tile = |id| ChartTile {
            at: board.tile_at(id),
            terrain: public.terrain(id),
            chit: public.chit(id),
            robbed: public.robber == Some(id),
            awaits_chit: false,
        };
        let pieces = |seat: Seat| {
            let player = &public.players[seat];
            let building = |kind| move |corner| Piece::Building(board.intersection_at(corner), kind);
            (player.roads.iter().map(|edge| Piece::Road(board.edge_at(edge))))
                .chain(player.ships.iter().map(|edge| Piece::Ship(board.edge_at(edge))))
                .chain(player.towns.iter().map(building(Building::Town)))
                .chain(player.cities.iter().map(building(Building::City)))
                .map(move |piece| (piece, seat))
        };
        Self {
            tiles: board.tiles().map(tile).collect(),
            harbours: Vec::new(),
            has_ships: false,
            pieces: public.seats().iter().flat_map(pieces).collect(),
        }
    }

    pub fn draw_thumbnail(&self, pen: &mut Pen, rect: Rect) {
        pen.fill(rect, 9.0, SEA);
        let lens = Lens::fitting(self.bounds().expand(0.45), rect);
        self.draw_island(pen, lens, |_| 0.0);
        self.draw_links(pen, lens, |_| 0.0);
        self.draw_buildings(pen, lens, |_| 0.0);
    }

    pub fn tile(&self, hex: Hex) -> Option<&ChartTile> {
        self.tiles.iter().find(|tile| tile.at.hex() == hex)
    }

    fn land(&self) -> impl Iterator<Item = &ChartTile> {
        self.tiles.iter().filter(|tile| tile.terrain.is_land())
    }

    pub fn land_and_fog(&self) -> impl Iterator<Item = &ChartTile> {
        self.tiles.iter().filter(|tile| tile.terrain != Terrain::Sea)
    }

    /// Where a harbour's badge floats.
    pub fn harbour_point(&self, edge: EdgeAt) -> Pos2 {
        let at_sea = |&hex: &Hex| self.tile(hex).is_none_or(|tile| !tile.terrain.is_land());
        let water = edge.hexes().into_iter().find(at_sea).map_or(edge.point(), |hex| middle_of(&[hex]));
        edge.point().lerp(water, if self.has_ships { 1.0 } else { 0.8 })
    }

    /// The land, its beach and its harbours, and enough of every sea tile to tap it.
    pub fn bounds(&self) -> Rect {
        let beach = vec2(1.36, TILE_HEIGHT + 0.36);
        let water = self.tiles.iter().filter(|_| self.has_ships).map(|tile| square(tile.at.point(), 0.6));
        let land = self.land_and_fog().map(|tile| Rect::from_center_size(tile.at.point(), beach)).chain(water);
        let badge = Vec2::splat(2.0 * HARBOUR_RADIUS + 0.06) + vec2(0.0, if self.has_ships { 0.24 } else { 0.0 });
        let harbours = self.harbours.iter().map(|&(edge, _)| Rect::from_center_size(self.harbour_point(edge), badge));
        land.chain(harbours).fold(Rect::NOTHING, Rect::union)
    }
}

/// How the plane lies on the screen.
#[derive(Clone, Copy)]
pub struct Lens {
    /// A tile's width in dp.
    pub tile: f32,
    origin: Pos2,
}

impl Lens {
    /// The largest view of all of `bounds` in `rect`.
    pub fn fitting(bounds: Rect, rect: Rect) -> Self {
        Self::showing(bounds.center(), rect.center(), (rect.size() / bounds.size()).min_elem().max(1.0))
    }

    /// The view that puts `point` at `on_screen`.
    pub fn showing(point: Pos2, on_screen: Pos2, tile: f32) -> Self {
        Self { tile, origin: on_screen - point.to_vec2() * tile }
    }

    pub fn to_screen(self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.tile
    }

    pub fn to_plane(self, on_screen: Pos2) -> Pos2 {
        ((on_screen - self.origin) / self.tile).to_pos2()
    }

    pub fn place(self, place: &impl Located) -> Pos2 {
        self.to_screen(place.point())
    }

    /// A rounded hexagon round `centre`, `grown` tile widths larger on every side than a tile.
    pub fn hexagon(self, centre: Pos2, grown: f32) -> Vec<Pos2> {
        const STEPS: usize = 4;
        let rounding = (0.08 + grown).max(0.06);
        let to_arc = (0.5 + grown - rounding) * TILE_HEIGHT;
        let sixth = std::f32::consts::FRAC_PI_3;
        let arc = |corner: usize| {
            let facing = (corner as f32 + 0.5) * sixth;
            (0..=STEPS).map(move |step| {
                let turned = facing + (step as f32 / STEPS as f32 - 0.5) * sixth;
                centre + (Vec2::angled(facing) * to_arc + Vec2::angled(turned) * rounding) * self.tile
            })
        };
        (0..6).flat_map(arc).collect()
    }
}
