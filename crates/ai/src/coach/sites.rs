//! Where a seat could settle, and how many links away that is.

use std::cmp::Reverse;
use std::collections::VecDeque;

use quayholm_rules::{IntersectionId, IntersectionSet, Item, View, pips};

/// The most links away that a site is worth speaking of.
const FURTHEST: u8 = 5;

/// A free site within a seat's reach.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Site {
    pub corner: IntersectionId,
    /// What leads there: roads or ships.
    pub link: Item,
    /// How many of those are still to be laid.
    pub away: u8,
}

/// Lists the sites that the seat's pieces could reach, each once by road and once by ship, the nearest first.
pub(super) fn within_reach(view: View) -> Vec<Site> {
    let mut sites = by_way_of(view, Item::Road);
    if view.board.has_ships() {
        sites.extend(by_way_of(view, Item::Ship));
    }
    sites.sort_by_key(|site| site.away);
    sites
}

fn by_way_of(View { board, public, seat, .. }: View, link: Item) -> Vec<Site> {
    let (player, by_land) = (&public.players[seat], link == Item::Road);
    let built: IntersectionSet =
        public.seats().iter().flat_map(|seat| public.players[seat].buildings().iter()).collect();
    let links = if by_land { player.roads } else { player.ships };
    let ends: IntersectionSet = links.iter().flat_map(|edge| board.ends(edge)).collect();
    let mut queue: VecDeque<_> = (player.buildings() | (ends - built)).iter().map(|corner| (corner, 0)).collect();
    let (mut seen, mut sites) = (built | ends, Vec::new());
    while let Some((corner, away)) = queue.pop_front() {
        let crowded = built.contains(corner) || board.ways(corner).iter().any(|&(_, far)| built.contains(far));
        if !crowded
            && !board.closed_corners().contains(corner)
            && board.tiles_at(corner).iter().any(|&tile| public.land().contains(tile))
        {
            sites.push(Site { corner, link, away });
        }
        for &(edge, far) in board.ways(corner) {
            let passable = board.tiles_beside(edge).iter().any(|&tile| public.land().contains(tile) == by_land);
            let has_piece = away < FURTHEST.min(public.left(seat, link));
            if passable && has_piece && !seen.contains(far) && public.link_owner(edge).is_none() {
                seen.insert(far);
                queue.push_back((far, away + 1));
            }
        }
    }
    sites
}

/// Lists the numbers round `corner`, the likeliest first.
pub(super) fn numbers(view: View, corner: IntersectionId) -> Vec<u8> {
    let mut chits: Vec<_> = view.board.tiles_at(corner).iter().filter_map(|&tile| view.public.chit(tile)).collect();
    chits.sort_by_key(|&chit| (Reverse(pips(chit)), chit));
    chits
}

/// Returns the dots on the numbers round `corner`: how many cards it pays in 36 rolls.
pub(super) fn dots(view: View, corner: IntersectionId) -> u8 {
    view.board.tiles_at(corner).iter().filter_map(|&tile| view.public.chit(tile)).map(pips).sum()
}

/// Returns the points that a settlement on `corner` would earn the seat for where it stands, and the name of the region,
/// unless they are for a new island.
pub(super) fn bonus(View { board, public, seat, .. }: View<'_>, corner: IntersectionId) -> Option<(u8, Option<&str>)> {
    let player = &public.players[seat];
    let settled = player.homes | public.bonus_islands(board, seat);
    let is_new = !public.flow.phase.is_opening() && board.island_at(corner).is_some_and(|at| !settled.contains(at));
    let for_island = board.island_bonus() * u8::from(is_new);
    let region = board.regions().find(|(_, corners)| corners.contains(corner)).filter(|_| for_island == 0);
    let points = for_island + board.region_bonus_at(corner, player.buildings());
    (points > 0).then(|| (points, region.map(|(region, _)| region.name.as_str())))
}
