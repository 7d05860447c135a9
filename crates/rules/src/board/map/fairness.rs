//! What every map owes its players: room to start, every resource, and a way to each island.

use super::deal::Recipe;
use super::file::{Fault, MapFile, fault};
use crate::board::layout::setup_corners_needed;
use crate::{Board, IntersectionSet, Resource, Terrain, TileAt, TileSet};

pub(super) fn check(recipe: &Recipe, file: &MapFile) -> Result<(), Fault> {
    let board = &recipe.sample;
    if !file.islands.iter().any(|island| island.start) {
        return Err(fault(&file.grid, "too little room for setup: no island is one to start on (`start = true`)"));
    }
    let starts = || board.islands().zip(&recipe.pools).filter(|&(island, _)| board.island(island).start);
    let hexes = |tiles: TileSet| tiles.iter().map(|tile| board.tile_at(tile));
    let start_hexes = || starts().flat_map(|(island, _)| hexes(board.island(island).tiles));
    let shuffled = || starts().flat_map(|(_, pool)| pool.terrains.iter().copied());

    // A shuffled volcano may fall where it spoils six corners.
    let spoiled = 6 * shuffled().filter(|&terrain| terrain == Terrain::Volcano).count();
    let room = board.chart.setup_corners(board).len().saturating_sub(spoiled);
    let seats = *board.seats().end();
    let needed = setup_corners_needed(seats);
    if room < needed {
        let cause = format!("{seats} players need {needed} corners to start on, and the start islands have {room}");
        return Err(fault(&file.seats, format!("too little room for setup: {cause}")).on(start_hexes()));
    }

    let fixed = starts().flat_map(|(island, pool)| {
        (board.island(island).tiles - board.barren() - pool.blank.iter().copied().collect()).iter()
    });
    let offered: Vec<_> =
        fixed.map(|tile| board.terrain(tile)).chain(shuffled()).filter_map(Terrain::resource).collect();
    if let Some(missing) = Resource::ALL.into_iter().find(|resource| !offered.contains(resource)) {
        return Err(fault(&file.grid, format!("no start island yields {missing}")).on(start_hexes()));
    }

    let reached = within_reach(board);
    for (island, entry) in board.islands().zip(&file.islands) {
        if !entry.closed && (board.corners_of(board.island(island).tiles) & reached).is_empty() {
            let ships = board.pieces().ships;
            let cause =
                if file.ships { format!("no line of {ships} ships gets there") } else { "the map has no ships".into() };
            return Err(fault(&entry.name, format!("{} is unreachable: {cause}", entry.name.get_ref()))
                .on(hexes(board.island(island).tiles)));
        }
    }
    for (&(edge, _), entry) in board.gifts().iter().zip(&file.gifts) {
        if !board.ends(edge).into_iter().all(|end| reached.contains(end)) {
            let cause = format!("no line of {} ships gets to this gift", board.pieces().ships);
            return Err(fault(&entry.at, cause).on(board.edge_at(edge).hexes().map(TileAt::of)));
        }
    }
    Ok(())
}

/// Returns the start islands, and every corner that one player's ships could get to from them if all fog hid sea.
fn within_reach(board: &Board) -> IntersectionSet {
    let chart = &board.chart;
    let waters = chart.by_sea | chart.fog.iter().flat_map(|tile| board.sides(tile)).copied().collect();
    let ships = if board.has_ships() { board.pieces().ships } else { 0 };
    (0..ships)
        .fold(board.features.start_corners, |reached, _| reached | board.ends_of(board.edges_from(reached) & waters))
}
