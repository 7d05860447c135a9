//! The reasons for a site: what it earns, and what else comes with it.

use std::cmp::Reverse;

use quayholm_rules::narration::{counted, harbour};
use quayholm_rules::{Cards, EdgeId, IntersectionId, Terrain, TileId, View, pips};

use super::{income, unearned};
use crate::coach::sites::{bonus, dots};
use crate::coach::wording::{goods, listed};

/// The income of a good, in dots, from which a harbour for it is worth pointing out.
const PLENTY: u32 = 5;
/// The fewest dots that speak for a site.
const WORTH_TELLING: u8 = 4;

/// Gives the two weightiest merits of a new building on `corner`.
pub(super) fn settlement(view: View, corner: IntersectionId) -> String {
    let (public, yields) = (view.public, yields(view, corner));
    let is_first = public.players[view.seat].buildings().is_empty();
    let new_goods = if is_first { Cards::NONE } else { unearned(view, yields) };
    let mut merits = Vec::new();
    if let Some((points, place)) = bonus(view, corner) {
        merits.push(format!("earns {} for {place}", counted(points, "extra point")));
    }
    if !new_goods.is_empty() {
        merits.push(format!("adds the {} that you lack", goods(new_goods)));
    }
    merits.extend(new_harbour(view, corner));
    if new_goods.is_empty() && dots(view, corner) >= WORTH_TELLING {
        merits
            .extend(produce(view, corner).map(|produce| format!("pays {produce}, with {}", total_dots(view, corner))));
    }
    match &merits[..] {
        [] if public.flow.phase.is_opening() => "it is the most promising site that is left".into(),
        [] => format!("it takes you to {} points", view.score().total() + 1),
        [one, other, ..] if one.len() + other.len() < 78 => format!("it {one}, and {other}"),
        [one, ..] => format!("it {one}"),
    }
}

pub(super) fn city(view: View, corner: IntersectionId) -> String {
    let Some(produce) = produce(view, corner) else {
        return format!("it takes you to {} points", view.score().total() + 1);
    };
    let extras = numbered(view, corner).into_iter().filter_map(Terrain::resource);
    let extras: Cards = extras.map(|resource| resource.commodity().unwrap_or(resource.good())).collect();
    if view.public.has_knights() && !extras.commodities().is_empty() {
        return format!("it adds {} to what you get there", goods(extras));
    }
    let mut others = view.public.players[view.seat].towns.iter().filter(|&town| town != corner).peekable();
    if others.peek().is_some() && others.all(|town| dots(view, town) < dots(view, corner)) {
        format!("it doubles the {produce} of your best settlement")
    } else {
        format!("it doubles the {produce} that you get there")
    }
}

pub(super) fn port(view: View, edge: EdgeId) -> String {
    let kind = view.public.next_port(view.board).map_or("harbour".into(), |port| harbour(port.resource));
    let [one, other] = view.board.ends(edge).map(|corner| dots(view, corner));
    format!("the best site for this {kind} then has {}", counted(one.max(other), "dot"))
}

pub(super) fn donor(view: View, tile: TileId) -> String {
    let dots = view.public.chit(tile).map_or(0, pips);
    format!("the new land then pays on {} in 36", counted(dots, "roll"))
}

fn new_harbour(view: View, corner: IntersectionId) -> Option<String> {
    let port = view.public.port_at(view.board, corner)?;
    let is_had = |own| view.public.port_at(view.board, own).is_some_and(|had| had.resource == port.resource);
    if view.public.players[view.seat].buildings().iter().any(is_had) {
        return None;
    }
    Some(match port.resource {
        Some(good) if income(view, good) >= PLENTY => format!("gives you a 2:1 harbour for your {good}"),
        resource => format!("gives you a {}", harbour(resource)),
    })
}

/// Returns one card for each numbered hex round `corner` that has a good.
fn yields(view: View, corner: IntersectionId) -> Cards {
    numbered(view, corner).into_iter().filter_map(Terrain::resource).collect()
}

/// Names what `corner` produces, the likeliest first, if it produces anything.
fn produce(view: View, corner: IntersectionId) -> Option<String> {
    let mut names = Vec::new();
    for terrain in numbered(view, corner) {
        let name = terrain.resource().map_or("gold".into(), |good| good.to_string());
        if !names.contains(&name) {
            names.push(name);
        }
    }
    (!names.is_empty()).then(|| listed(names))
}

/// Lists the terrains round `corner` that have a number, in the order in which its name gives the numbers.
fn numbered(view: View, corner: IntersectionId) -> Vec<Terrain> {
    let faces = view.board.tiles_at(corner).iter().map(|&tile| view.public.face(tile));
    let mut faces: Vec<_> = faces.filter_map(|face| Some((face.chit?, face.terrain))).collect();
    faces.sort_by_key(|&(chit, _)| (Reverse(pips(chit)), chit));
    faces.into_iter().map(|(_, terrain)| terrain).collect()
}

fn total_dots(view: View, corner: IntersectionId) -> String {
    counted(dots(view, corner), "dot")
}
