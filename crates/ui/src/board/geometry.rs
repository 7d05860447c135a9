//! Where a board's places lie on a plane, and that plane on the screen.

use std::hash::{Hash, Hasher};

use egui::{Pos2, Rect, Vec2};
use hexx::{Hex, HexLayout, HexOrientation};
use quayholm_game::entities::Building;
use quayholm_rules::{EdgeAt, IntersectionAt, TileAt};

/// A piece in its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    Road(EdgeAt),
    Ship(EdgeAt),
    Building(IntersectionAt, Building),
    /// A knight of this rank.
    Knight(IntersectionAt, u8),
}

/// Places, as points on a plane where a tile is 1 wide. Both `r` and the screen's y grow downwards.
pub trait Located {
    fn point(&self) -> Pos2;
}

fn unit_layout() -> HexLayout {
    HexLayout { orientation: HexOrientation::Pointy, ..HexLayout::default() }.with_hex_size(1.0 / 3f32.sqrt())
}

pub(super) fn middle_of(hexes: &[Hex]) -> Pos2 {
    let layout = unit_layout();
    let middle = hexes.iter().map(|&hex| layout.hex_to_world_pos(hex)).sum::<hexx::Vec2>() / hexes.len() as f32;
    Pos2::new(middle.x, middle.y)
}

/// Returns the hex in which `point` lies.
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
            Self::Building(corner, _) | Self::Knight(corner, _) => corner.point(),
        }
    }
}

/// A tile's height, in widths.
pub(super) const TILE_HEIGHT: f32 = 1.154_700_5;

/// The radius of a harbour's badge, in tile widths.
pub const HARBOUR_RADIUS: f32 = 0.28;

/// The mapping between the plane and the screen.
#[derive(Clone, Copy)]
pub struct BoardTransform {
    /// A tile's width in dp.
    pub tile: f32,
    origin: Pos2,
}

impl Hash for BoardTransform {
    fn hash<H: Hasher>(&self, state: &mut H) {
        [self.tile, self.origin.x, self.origin.y].map(f32::to_bits).hash(state);
    }
}

impl BoardTransform {
    /// Returns the largest view of all of `bounds` in `rect`.
    pub fn fitting(bounds: Rect, rect: Rect) -> Self {
        Self::showing(bounds.center(), rect.center(), (rect.size() / bounds.size()).min_elem().max(1.0))
    }

    /// Returns the view that puts `point` at `on_screen`.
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

    /// Returns the tile width that pieces are sized by. On small tiles they are larger than life, or they would be specks.
    pub fn piece_scale(self) -> f32 {
        self.tile.max((self.tile * 1.2).min(48.0))
    }

    /// Returns a rounded hexagon round `centre`, `grown` tile widths larger on every side than a tile.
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
