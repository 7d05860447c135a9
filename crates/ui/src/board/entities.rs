//! The board on the table, read from its entities.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use quayholm_game::entities::{Building, Chit, Edge, Harbour, Intersection, Owner, Pirate, Robber, Ship, Table, Tile};
use quayholm_rules::EdgeAt;

use super::animation::{Animation, Landing, Lift};
use super::geometry::Piece;
use super::source::{BoardSource, PieceLook, TileLook};

type Falling = Option<&'static Animation<Landing>>;

/// The queries for the tiles, harbours and pieces of the game on the table.
#[derive(SystemParam)]
pub struct BoardEntities<'w, 's> {
    table: Single<'w, &'static Table>,
    tiles: Query<
        'w,
        's,
        (&'static Tile, Option<&'static Chit>, Has<Robber>, Has<Pirate>, Option<&'static Animation<Lift>>),
    >,
    harbours: Query<'w, 's, (&'static Edge, &'static Harbour)>,
    links: Query<'w, 's, (&'static Edge, Has<Ship>, &'static Owner, Falling)>,
    buildings: Query<'w, 's, (&'static Intersection, &'static Building, &'static Owner, Falling)>,
}

impl BoardSource for BoardEntities<'_, '_> {
    fn tiles(&self) -> impl Iterator<Item = TileLook> {
        self.tiles.iter().map(|(tile, chit, robber, pirate, lift)| TileLook {
            at: tile.at,
            terrain: tile.terrain,
            chit: chit.map(|chit| chit.0),
            robbed: robber || pirate,
            awaits_chit: tile.terrain.produces()
                && chit.is_none()
                && !self.table.public.spent_donors().contains(tile.id),
            lift: lift.map_or(0.0, Animation::lift),
        })
    }

    fn harbours(&self) -> impl Iterator<Item = (EdgeAt, Option<quayholm_rules::Resource>)> {
        self.harbours.iter().map(|(edge, harbour)| (edge.at, harbour.0))
    }

    fn pieces(&self) -> impl Iterator<Item = PieceLook> {
        let look = |piece, owner: &Owner, landing: Option<&Animation<Landing>>| PieceLook {
            piece,
            owner: owner.0,
            height: landing.map_or(0.0, Animation::height),
        };
        let links = self.links.iter().map(move |(edge, is_ship, owner, landing)| {
            look(if is_ship { Piece::Ship(edge.at) } else { Piece::Road(edge.at) }, owner, landing)
        });
        let buildings = self.buildings.iter();
        links.chain(
            buildings
                .map(move |(corner, &kind, owner, landing)| look(Piece::Building(corner.at, kind), owner, landing)),
        )
    }

    fn has_ships(&self) -> bool {
        self.table.board.has_ships()
    }
}
