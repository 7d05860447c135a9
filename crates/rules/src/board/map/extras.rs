//! Reading a map's extras from its file, and tracing their faults back to it.

use toml::Spanned;

use super::MapFault;
use super::drawing::Drawing;
use super::faults::{Fault, fault};
use super::file::{self, CardName, Compass, Counts, MapFile, PieceName, Point};
use super::islands::{Meaning, Number};
use crate::board::place::BoardOrder;
use crate::{BadLayout, DevCounts, Extras, Region, Stock, TileAt};

pub(super) fn read(file: &MapFile, drawing: &Drawing, ground: &[(TileAt, Meaning)]) -> Result<Extras, Fault> {
    let mut extras = Extras {
        pieces: file.pieces.as_ref().map(pieces).transpose()?.filter(|&pieces| pieces != Stock::default()),
        bank: file.bank.as_ref().map(|bank| *bank.get_ref()),
        deck: file.deck.as_ref().map(deck).transpose()?,
        no_pirate: file.no_pirate && file.ships,
        closed_islands: (0..file.islands.len()).filter(|&island| file.islands[island].closed).collect(),
        barren: ground.iter().filter(|(_, meaning)| meaning.number == Number::Barren).map(|&(at, _)| at).collect(),
        ..Extras::default()
    };
    for entry in &file.no_setup {
        let corners = drawing.find(&entry.at)?.corners();
        match &entry.corner {
            Some(name) => extras.no_setup.push(corners[file::word::<Point>("corner", name.get_ref(), name)? as usize]),
            None => extras.no_setup.extend(corners),
        }
    }
    extras.no_setup.sort_by_key(|corner| corner.rank());
    extras.no_setup.dedup();
    for entry in &file.regions {
        let mut tiles = entry.hexes.iter().map(|address| drawing.find(address)).collect::<Result<Vec<_>, _>>()?;
        tiles.sort_by_key(|tile| tile.rank());
        tiles.dedup();
        extras.regions.push(Region::new(entry.name.get_ref(), *entry.bonus.get_ref(), tiles));
    }
    for entry in &file.gifts {
        let side: Compass = file::word("side", entry.side.get_ref(), &entry.side)?;
        extras.gifts.push((drawing.find(&entry.at)?.sides()[side as usize], file::gift(&entry.kind)?));
    }
    Ok(extras)
}

fn pieces(counts: &Spanned<Counts>) -> Result<Stock, Fault> {
    let mut stock = Stock::default();
    for (name, &count) in counts.get_ref() {
        *match file::word("piece", name.get_ref(), name)? {
            PieceName::Roads => &mut stock.roads,
            PieceName::Ships => &mut stock.ships,
            PieceName::Settlements => &mut stock.towns,
            PieceName::Cities => &mut stock.cities,
        } = count;
    }
    Ok(stock)
}

fn deck(counts: &Spanned<Counts>) -> Result<DevCounts, Fault> {
    let mut deck = DevCounts::default();
    for (name, &count) in counts.get_ref() {
        deck[file::word::<CardName>("card", name.get_ref(), name)?.card()] = count;
    }
    Ok(deck)
}

/// Restates a layout's fault, if it is one of its `extras`.
pub(super) fn trace(why: BadLayout, file: &MapFile, drawing: &Drawing, extras: &Extras) -> Option<Fault> {
    let is_at = |address: &Spanned<file::Pair>, at| drawing.find(address).is_ok_and(|found| found == at);
    Some(match why {
        BadLayout::Pieces => fault(file.pieces.as_ref()?, why),
        BadLayout::Bank => fault(file.bank.as_ref()?, why),
        BadLayout::Deck => fault(file.deck.as_ref()?, why),
        BadLayout::TooManyGifts => fault(&file.gifts.last()?.at, why),
        BadLayout::Regions => {
            let is_odd = |region: &Region| !(1..=Extras::MOST_BONUS).contains(&region.bonus) || region.tiles.is_empty();
            fault(&file.regions[extras.regions.iter().position(is_odd).unwrap_or(file.regions.len() - 1)].bonus, why)
        }
        BadLayout::ClosedStart(island) => fault(&file.islands[island].name, why),
        BadLayout::RegionOffLand(at) => {
            let address = file.regions.iter().flat_map(|region| &region.hexes).find(|address| is_at(address, at))?;
            fault(address, "a region is made of land, and this hex is not").on([at])
        }
        BadLayout::BadCorner(corner) => {
            let hexes = corner.hexes().map(TileAt::of);
            let entry = file.no_setup.iter().find(|entry| hexes.iter().any(|&at| is_at(&entry.at, at)))?;
            fault(&entry.at, "this corner is off the board").on(hexes)
        }
        BadLayout::BadGift(edge) => {
            let entry = &file.gifts[extras.gifts.iter().rposition(|&(at, _)| at == edge)?];
            let fault = match file.ships {
                true => {
                    fault(&entry.at, "a gift needs an edge of its own, with sea beside it and the board on both sides")
                }
                false => Fault::of(&entry.at, MapFault::GiftWithoutShips),
            };
            fault.on(edge.hexes().map(TileAt::of))
        }
        _ => return None,
    })
}
