//! The board on the table, read from its entities.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use quayholm_game::entities::{
    Building, Chit, Edge, FallenCity, Harbour, Intersection, Knight, KnightReadiness, Metropolis, Owner, Pirate,
    Robber, Ship, Table, Tile, Wall,
};
use quayholm_rules::EdgeAt;

use super::animation::{Animation, Landing, Lift};
use super::geometry::Piece;
use super::signs::Sign;
use super::source::{BoardSource, PieceLook, TileLook, Trim};

type Falling = Option<&'static Animation<Landing>>;
type CityTrim = (Has<Wall>, Option<&'static Metropolis>, Has<FallenCity>);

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
    buildings: Query<'w, 's, (&'static Intersection, &'static Building, &'static Owner, CityTrim, Falling)>,
    knights: Query<'w, 's, (&'static Intersection, &'static Knight, &'static KnightReadiness, Falling)>,
}

impl BoardSource for BoardEntities<'_, '_> {
    fn tiles(&self) -> impl Iterator<Item = TileLook> {
        self.tiles.iter().map(|(tile, chit, robber, pirate, lift)| TileLook {
            at: tile.at,
            terrain: tile.terrain,
            is_shuffled: false,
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
        let look = |piece, owner, trim, landing: Option<&Animation<Landing>>| PieceLook {
            piece,
            owner,
            height: landing.map_or(0.0, Animation::height),
            trim,
        };
        let links = self.links.iter().map(move |(edge, is_ship, owner, landing)| {
            look(if is_ship { Piece::Ship(edge.at) } else { Piece::Road(edge.at) }, owner.0, default(), landing)
        });
        let buildings = self.buildings.iter().map(move |(corner, &kind, owner, city, landing)| {
            let (has_wall, metropolis, has_fallen) = city;
            let trim = Trim { has_wall, metropolis: metropolis.map(|track| **track), has_fallen, ..default() };
            look(Piece::Building(corner.at, kind), owner.0, trim, landing)
        });
        let knights = self.knights.iter().map(move |(corner, knight, readiness, landing)| {
            let trim = Trim { readiness: **readiness, ..default() };
            look(Piece::Knight(corner.at, knight.rank), knight.owner, trim, landing)
        });
        links.chain(buildings).chain(knights)
    }

    fn signs(&self) -> Vec<Sign> {
        let Table { board, public, .. } = &**self.table;
        let extras = board.extras();
        let closed = extras.closed_islands.iter().filter_map(|&island| board.islands().nth(island));
        let closed: Vec<_> = closed.flat_map(|id| board.island(id).tiles.iter()).map(|id| board.tile_at(id)).collect();
        let barred = extras.no_setup.iter().filter(|_| public.flow.phase.is_opening());
        (extras.barren.iter().filter(|at| !closed.contains(at)).map(|&at| Sign::Barren(at)))
            .chain(closed.iter().map(|&at| Sign::Closed(at)))
            .chain(
                extras.regions.iter().flat_map(|region| region.tiles.iter().map(|&at| Sign::Region(at, region.bonus))),
            )
            .chain(barred.map(|&at| Sign::NoSetup(at)))
            .chain(public.gifts(board).map(|(edge, gift)| Sign::Gift(board.edge_at(edge), gift)))
            .collect()
    }

    fn has_ships(&self) -> bool {
        self.table.board.has_ships()
    }
}
