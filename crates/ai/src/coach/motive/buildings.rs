//! The reasons for a site: what it earns, and what else comes with it.

use std::cmp::Reverse;

use quayholm_rules::{Cards, EdgeId, IntersectionId, Terrain, TileId, View, pips};

use super::{Motive, income, unearned};
use crate::coach::sites::{bonus, dots};

/// The income of a good, in dots, from which a harbour for it is worth pointing out.
const PLENTY: u32 = 5;
/// The fewest dots that speak for a site.
const WORTH_TELLING: u8 = 4;
/// The length in English from which two merits make a hint too long.
const ROOM_FOR_TWO: usize = 84;

/// Gives the two weightiest merits of a new building on `corner`.
pub(super) fn settlement(view: View, corner: IntersectionId) -> Motive {
    let (public, yields) = (view.public, yields(view, corner));
    let is_first = public.players[view.seat].buildings().is_empty();
    let new_goods = if is_first { Cards::NONE } else { unearned(view, yields) };
    let mut merits = Vec::new();
    if let Some((points, region)) = bonus(view, corner) {
        merits.push(Motive::ExtraPoints { points, region: region.map(str::to_owned) });
    }
    if !new_goods.is_empty() {
        merits.push(Motive::NewGoods { goods: new_goods });
    }
    merits.extend(new_harbour(view, corner));
    if new_goods.is_empty() && dots(view, corner) >= WORTH_TELLING {
        merits.extend(produce(view, corner).map(|produce| Motive::Pays { produce, dots: dots(view, corner) }));
    }
    match &merits[..] {
        [] if public.flow.phase.is_opening() => Motive::BestSiteLeft,
        [] => Motive::Scores { points: view.score().total() + 1 },
        [one, other, ..] if one.to_string().len() + other.to_string().len() < ROOM_FOR_TWO => {
            one.clone().and(other.clone())
        }
        [one, ..] => one.clone(),
    }
}

pub(super) fn city(view: View, corner: IntersectionId) -> Motive {
    let Some(produce) = produce(view, corner) else {
        return Motive::Scores { points: view.score().total() + 1 };
    };
    let extras = numbered(view, corner).into_iter().filter_map(Terrain::resource);
    let extras: Cards = extras.map(|resource| resource.commodity().unwrap_or(resource.good())).collect();
    if view.public.has_knights() && !extras.commodities().is_empty() {
        return Motive::CityAdds { goods: extras };
    }
    let mut others = view.public.players[view.seat].towns.iter().filter(|&town| town != corner).peekable();
    if others.peek().is_some() && others.all(|town| dots(view, town) < dots(view, corner)) {
        Motive::DoublesBest { produce }
    } else {
        Motive::Doubles { produce }
    }
}

pub(super) fn port(view: View, edge: EdgeId) -> Motive {
    let [one, other] = view.board.ends(edge).map(|corner| dots(view, corner));
    let dots = one.max(other);
    match view.public.next_port(view.board) {
        Some(port) => Motive::HarbourSite { harbour: port.resource, dots },
        None => Motive::AnyHarbourSite { dots },
    }
}

pub(super) fn donor(view: View, tile: TileId) -> Motive {
    let dots = view.public.chit(tile).map_or(0, pips);
    Motive::NewLandPays { rolls: dots }
}

fn new_harbour(view: View, corner: IntersectionId) -> Option<Motive> {
    let port = view.public.port_at(view.board, corner)?;
    let is_had = |own| view.public.port_at(view.board, own).is_some_and(|had| had.resource == port.resource);
    if view.public.players[view.seat].buildings().iter().any(is_had) {
        return None;
    }
    Some(match port.resource {
        Some(good) if income(view, good) >= PLENTY => Motive::HarbourForPlenty { good },
        resource => Motive::NewHarbour { harbour: resource },
    })
}

/// Returns one card for each numbered hex round `corner` that has a good.
fn yields(view: View, corner: IntersectionId) -> Cards {
    numbered(view, corner).into_iter().filter_map(Terrain::resource).collect()
}

/// Lists the kinds of land that pay `corner`, the likeliest first, if any does. A volcano counts as gold.
fn produce(view: View, corner: IntersectionId) -> Option<Vec<Terrain>> {
    let mut kinds = Vec::new();
    for terrain in numbered(view, corner) {
        let kind = if terrain.resource().is_some() { terrain } else { Terrain::Gold };
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    (!kinds.is_empty()).then_some(kinds)
}

/// Lists the terrains round `corner` that have a number, in the order in which its name gives the numbers.
fn numbered(view: View, corner: IntersectionId) -> Vec<Terrain> {
    let faces = view.board.tiles_at(corner).iter().map(|&tile| view.public.face(tile));
    let mut faces: Vec<_> = faces.filter_map(|face| Some((face.chit?, face.terrain))).collect();
    faces.sort_by_key(|&(chit, _)| (Reverse(pips(chit)), chit));
    faces.into_iter().map(|(_, terrain)| terrain).collect()
}
