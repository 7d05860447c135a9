//! What every map owes its players: room to start, every resource, and a way to each island.

use super::deal::Recipe;
use super::file::{Fault, MapFile, fault};
use crate::board::layout::setup_corners_needed;
use crate::{Board, IntersectionSet, Resource, Stock, Terrain};

pub(super) fn check(recipe: &Recipe, file: &MapFile) -> Result<(), Fault> {
    let board = &recipe.sample;
    if !file.islands.iter().any(|island| island.start) {
        return Err(fault(&file.grid, "too little room for setup: no island has `start = true`"));
    }
    let starts = || board.islands().zip(&recipe.pools).filter(|&(island, _)| board.island(island).start);
    let shuffled = || starts().flat_map(|(_, pool)| pool.terrains.iter().copied());

    // A shuffled volcano may fall where it spoils six corners.
    let spoiled = 6 * shuffled().filter(|&terrain| terrain == Terrain::Volcano).count();
    let room = board.chart.setup_corners(board).len().saturating_sub(spoiled);
    let seats = *board.seats().end();
    let needed = setup_corners_needed(seats);
    if room < needed {
        let cause = format!("{seats} players need {needed} corners to start on, and the start islands have {room}");
        return Err(fault(&file.seats, format!("too little room for setup: {cause}")));
    }

    let fixed =
        starts().flat_map(|(island, pool)| (board.island(island).tiles - pool.blank.iter().copied().collect()).iter());
    let offered: Vec<_> =
        fixed.map(|tile| board.terrain(tile)).chain(shuffled()).filter_map(Terrain::resource).collect();
    if let Some(missing) = Resource::ALL.into_iter().find(|resource| !offered.contains(resource)) {
        return Err(fault(&file.grid, format!("no start island yields {missing}")));
    }

    let reached = within_reach(board);
    for (island, entry) in board.islands().zip(&file.islands) {
        if (board.corners_of(board.island(island).tiles) & reached).is_empty() {
            let ships = Stock::FULL.ships;
            let cause =
                if file.ships { format!("no line of {ships} ships gets there") } else { "the map has no ships".into() };
            return Err(fault(&entry.name, format!("{} is unreachable: {cause}", entry.name.get_ref())));
        }
    }
    Ok(())
}

/// Returns the start islands, and every corner that one player's ships could get to from them if all fog hid sea.
fn within_reach(board: &Board) -> IntersectionSet {
    let chart = &board.chart;
    let waters = chart.by_sea | chart.fog.iter().flat_map(|tile| board.sides(tile)).copied().collect();
    let ships = if board.has_ships() { Stock::FULL.ships } else { 0 };
    (0..ships)
        .fold(board.features.start_corners, |reached, _| reached | board.ends_of(board.edges_from(reached) & waters))
}
