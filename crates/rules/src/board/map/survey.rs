//! From a map's file to its recipe, with each fault traced to the line that causes it.

use std::collections::HashSet;

use super::deal::Recipe;
use super::drawing::{Drawing, SEA};
use super::faults::{Fault, Spot, fault};
use super::file::{self, Compass, MapFile, PortKind, SupplyName};
use super::islands::{self, Meaning};
use super::{MapFault, extras, fairness};
use crate::board::layout::check_name;
use crate::{
    BadLayout, BadSetup, Bags, Board, IslandLayout, Layout, Options, PortLayout, Supply, Terrain, TileAt, TileLayout,
    TileSet,
};

pub(super) fn recipe(file: &MapFile) -> Result<Recipe, Fault> {
    if *file.target.get_ref() < Options::MIN_TARGET {
        return Err(fault(&file.target, BadSetup::Target(*file.target.get_ref())));
    }
    let regions = file.regions.iter().map(|region| &region.name);
    for name in file.islands.iter().map(|island| &island.name).chain(regions).chain([&file.title]) {
        check_name(name.get_ref()).map_err(|why| Fault::of(name, MapFault::Layout(why)))?;
    }
    let drawing = Drawing::read(&file.grid)?;
    let ground = islands::ground(&file.islands, &drawing)?;
    let layout = layout(file, &drawing, &ground)?;
    let sample = Board::of_any_room(&layout)
        .map_err(|why| trace(why, file, &drawing, &layout).or_kind(MapFault::Layout(why)))?;

    let mut pools = Vec::new();
    for (island, entry) in file.islands.iter().enumerate() {
        let hexes: Vec<_> = ground.iter().copied().filter(|(_, meaning)| meaning.island == island).collect();
        pools.push(islands::pool(entry, &hexes, &sample)?);
    }
    let blank_ports: Vec<_> = (0..file.ports.len()).filter(|&port| file.ports[port].kind.is_none()).collect();
    let port_kinds = file::port_kinds(&file.port_kinds)?;
    if port_kinds.len() != blank_ports.len() {
        let spot = file.port_kinds.keys().next().map_or_else(|| Spot::from(&file.ports[0].at), Spot::from);
        let (ports, kinds) = (blank_ports.len(), port_kinds.len());
        return Err(fault(spot, format!("{ports} ports have no kind of their own, but `port_kinds` has {kinds}")));
    }
    let robber_in_desert = file.robber.is_none() && !file.robber_off_board;
    let mut recipe = Recipe { sample, pools, blank_ports, port_kinds, robber_in_desert };
    fairness::check(&recipe, file)?;
    recipe.deal_sample().map_err(|island| {
        let name = &file.islands[island].name;
        let hexes = layout.islands[island].tiles.iter().copied();
        Fault::of(name, MapFault::RedsTogether { island: name.get_ref().clone() }).on(hexes)
    })?;
    Ok(recipe)
}

fn layout(file: &MapFile, drawing: &Drawing, ground: &[(TileAt, Meaning)]) -> Result<Layout, Fault> {
    let rim = ground.iter().flat_map(|(at, _)| at.hex().all_neighbors()).map(TileAt::of);
    let waters = drawing.0.iter().filter(|cell| cell.mark == SEA).map(|cell| cell.at).chain(rim);
    let mut charted: HashSet<_> = ground.iter().map(|&(at, _)| at).collect();
    let sea = waters.filter(|&at| charted.insert(at)).map(|at| TileLayout { at, terrain: Terrain::Sea, chit: None });

    let island = |(island, entry): (usize, &file::IslandEntry)| {
        Ok(IslandLayout {
            name: entry.name.get_ref().clone(),
            start: entry.start,
            tiles: ground.iter().filter(|(_, meaning)| meaning.island == island).map(|&(at, _)| at).collect(),
            ports_to_place: file::port_kinds(&entry.ports_to_place)?,
        })
    };
    let port = |entry: &file::PortEntry| {
        let side: Compass = file::word("side", entry.side.get_ref(), &entry.side)?;
        let kind = entry.kind.as_ref().map(|kind| file::word("kind of port", kind.get_ref(), kind)).transpose()?;
        let at = drawing.find(&entry.at)?.sides()[side as usize];
        Ok(PortLayout { at, resource: kind.and_then(PortKind::resource) })
    };
    if let Some(robber) = file.robber.as_ref().filter(|_| file.robber_off_board) {
        return Err(fault(robber, "the robber cannot start both here and off the board"));
    }
    let supply = file.supply.as_ref().map(|name| file::word("supply", name.get_ref(), name)).transpose()?;
    Ok(Layout {
        title: file.title.get_ref().clone(),
        seats: file.seats.get_ref().0,
        supply: if matches!(supply, Some(SupplyName::Large)) { Supply::Large } else { Supply::Standard },
        ships: file.ships,
        island_bonus: file.island_bonus.as_ref().map_or(0, |bonus| *bonus.get_ref()),
        trade_routes: file.trade_routes,
        tiles: ground.iter().map(|&(at, meaning)| meaning.tile(at)).chain(sea).collect(),
        islands: file.islands.iter().enumerate().map(island).collect::<Result<_, _>>()?,
        ports: file.ports.iter().map(port).collect::<Result<_, _>>()?,
        robber: file.robber.as_ref().map(|address| drawing.find(address)).transpose()?,
        pirate: file.pirate.as_ref().map(|address| drawing.find(address)).transpose()?,
        bags: Bags {
            fog_terrains: file::terrains(&file.fog_terrains)?,
            fog_chits: file::chits(&file.fog_numbers)?,
            reserve_chits: file::chits(&file.reserve_numbers)?,
        },
        extras: extras::read(file, drawing, ground)?,
    })
}

/// Restates a layout's fault for the map's maker, who knows lines and rows but not coordinates.
fn trace(why: BadLayout, file: &MapFile, drawing: &Drawing, layout: &Layout) -> Fault {
    let or_grid = |spot: Option<Spot>| spot.unwrap_or(Spot::from(&file.grid));
    let first_key = |counts: &file::Counts| counts.keys().next().map(Spot::from);
    match why {
        BadLayout::BadPort(at) => {
            let entry = layout.ports.iter().rposition(|port| port.at == at).map(|port| &file.ports[port].at);
            let is_land = |hex| layout.tiles.iter().any(|tile| tile.at.hex() == hex && tile.terrain.is_land());
            let spot = or_grid(entry.map(Spot::from));
            let fault = match at.hexes().map(is_land) {
                [true, true] => fault(spot, "this port is inland: it needs sea on one side"),
                [false, false] => fault(spot, "this port has no land beside it"),
                _ => Fault::of(spot, MapFault::CrowdedPort),
            };
            fault.on(at.hexes().map(TileAt::of))
        }
        BadLayout::IslandsTouch(at) => {
            fault(or_grid(drawing.cell(at).map(|cell| cell.spot)), "two islands touch in this row: part them with sea")
                .on([at])
        }
        BadLayout::RobberOffLand(at) => {
            fault(or_grid(file.robber.as_ref().map(Spot::from)), "the robber must start on land").on([at])
        }
        BadLayout::PirateOffSea(at) => fault(
            or_grid(file.pirate.as_ref().map(Spot::from)),
            "the pirate must start at sea, on a map with ships and a pirate",
        )
        .on([at]),
        BadLayout::Seats => fault(&file.seats, why),
        BadLayout::IslandBonus => fault(or_grid(file.island_bonus.as_ref().map(Spot::from)), why),
        BadLayout::TooFewFogTiles { .. } => fault(or_grid(first_key(&file.fog_terrains)), why),
        BadLayout::BadBag => fault(
            or_grid(first_key(&file.fog_terrains)),
            format!("`fog_terrains` counts {} hexes at most, and none of them is fog", TileSet::CAPACITY),
        ),
        BadLayout::FogWithoutShips => fault(&file.grid, why).on(layout
            .tiles
            .iter()
            .filter(|tile| tile.terrain == Terrain::Fog)
            .map(|tile| tile.at)),
        BadLayout::TooManyPorts => {
            fault(or_grid(file.islands.iter().rev().find_map(|island| first_key(&island.ports_to_place))), why)
        }
        _ => extras::trace(why, file, drawing, &layout.extras).unwrap_or_else(|| fault(&file.grid, why)),
    }
}
