//! A small picture of a game that is not on the table, and so has no entities.

use egui::Rect;
use quayholm_game::entities::Building;
use quayholm_rules::{Board, EdgeAt, Public, Resource};

use super::geometry::{BoardTransform, Piece};
use super::island::draw_island;
use super::pieces::{draw_buildings, draw_links};
use super::source::{BoardSource, PieceLook, TileLook, Trim};
use crate::theme::SEA;
use crate::widgets::Painter;

pub fn draw_thumbnail(painter: &mut Painter, rect: Rect, board: &Board, public: &Public) {
    let preview = &Preview { board, public };
    painter.fill(rect, 9.0, SEA);
    let transform = BoardTransform::fitting(preview.bounds().expand(0.45), rect);
    draw_island(painter, preview, transform);
    draw_links(painter, preview, transform);
    draw_buildings(painter, preview, transform);
}

/// A board without its harbours and open water, which would be specks.
struct Preview<'a> {
    board: &'a Board,
    public: &'a Public,
}

impl BoardSource for Preview<'_> {
    fn tiles(&self) -> impl Iterator<Item = TileLook> {
        self.board.tiles().map(|id| TileLook {
            at: self.board.tile_at(id),
            terrain: self.public.terrain(id),
            is_shuffled: false,
            chit: self.public.chit(id),
            robbed: self.public.robber == Some(id),
            awaits_chit: false,
            lift: 0.0,
        })
    }

    fn harbours(&self) -> impl Iterator<Item = (EdgeAt, Option<Resource>)> {
        std::iter::empty()
    }

    fn pieces(&self) -> impl Iterator<Item = PieceLook> {
        let Self { board, public } = *self;
        public.seats().iter().flat_map(move |owner| {
            let player = &public.players[owner];
            let building = |kind| move |corner| Piece::Building(board.intersection_at(corner), kind);
            (player.roads.iter().map(|edge| Piece::Road(board.edge_at(edge))))
                .chain(player.ships.iter().map(|edge| Piece::Ship(board.edge_at(edge))))
                .chain(player.towns.iter().map(building(Building::Town)))
                .chain(player.cities.iter().map(building(Building::City)))
                .map(move |piece| PieceLook { piece, owner, height: 0.0, trim: Trim::default() })
        })
    }

    fn has_ships(&self) -> bool {
        false
    }
}
