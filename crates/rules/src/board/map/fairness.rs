//! What every map owes its players: room to start, every resource, and a way to each island.

use super::MapFault;
use super::deal::Recipe;
use super::faults::Fault;
use super::file::MapFile;
use crate::board::layout::setup_corners_needed;
use crate::{Board, IntersectionSet, Resource, Terrain, TileAt, TileSet};

pub(super) fn check(recipe: &Recipe, file: &MapFile) -> Result<(), Fault> {
    let board = &recipe.sample;
    if !file.islands.iter().any(|island| island.start) {
        return Err(Fault::of(&file.grid, MapFault::NoStartIsland));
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
        return Err(Fault::of(&file.seats, MapFault::TooLittleRoom { seats, needed, room }).on(start_hexes()));
    }

    let fixed = starts().flat_map(|(island, pool)| {
        (board.island(island).tiles - board.barren() - pool.blank.iter().copied().collect()).iter()
    });
    let offered: Vec<_> =
        fixed.map(|tile| board.terrain(tile)).chain(shuffled()).filter_map(Terrain::resource).collect();
    if let Some(missing) = Resource::ALL.into_iter().find(|resource| !offered.contains(resource)) {
        return Err(Fault::of(&file.grid, MapFault::MissingResource(missing)).on(start_hexes()));
    }

    let reached = within_reach(board);
    for (island, entry) in board.islands().zip(&file.islands) {
        if !entry.closed && (board.corners_of(board.island(island).tiles) & reached).is_empty() {
            let name = entry.name.get_ref().clone();
            let kind = match file.ships {
                true => MapFault::IslandOutOfReach { island: name, ships: board.pieces().ships },
                false => MapFault::IslandWithoutShips { island: name },
            };
            return Err(Fault::of(&entry.name, kind).on(hexes(board.island(island).tiles)));
        }
    }
    for (&(edge, _), entry) in board.gifts().iter().zip(&file.gifts) {
        if !board.ends(edge).into_iter().all(|end| reached.contains(end)) {
            let kind = MapFault::GiftOutOfReach { ships: board.pieces().ships };
            return Err(Fault::of(&entry.at, kind).on(board.edge_at(edge).hexes().map(TileAt::of)));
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
