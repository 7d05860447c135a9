//! Slow twins for what the expansion works out: knights' paths, open links and the score.

use super::knights::asked_task;
use super::ledger::Ledger;
use crate::stage::*;

pub fn agree(board: &Board, position: &Position, ledger: &Ledger) {
    let public = position.public();
    assert_eq!(public.knights.merchant, ledger.merchant);
    for seat in public.seats().iter() {
        assert_eq!(public.score(seat).total(), score(public, seat, ledger), "{seat:?}'s score");
        for knight in public.knights.players[seat].knights() {
            let (from, ends) = (knight.corner, path_ends(board, public, seat, knight.corner));
            let is_weaker = |(owner, other): (Seat, Knight)| owner != seat && other.rank < knight.rank;
            let weaker = ends.filter(|end| public.knights.knight_at(end).is_some_and(is_weaker));
            assert_eq!(public.knight_destinations(board, seat, from), ends.filter(|end| owner(public, end).is_none()));
            assert_eq!(public.displaceable(board, seat, from), weaker);
        }
        if let Some(knight) = public.knights.displaced().filter(|_| public.waiting_on().contains(seat)) {
            let empty = path_ends(board, public, seat, knight.corner).filter(|end| owner(public, end).is_none());
            let retreats: Vec<GameAction> = empty.iter().map(|end| KnightsMove::Retreat(end).into()).collect();
            assert_eq!(position.view(board, seat).legal_actions(), retreats);
        }
    }
    if public.flow.phase.is_turn() && asked_task(public).is_none() && public.flow.step == Step::Free {
        let open = |seat| public.players[seat].links().filter(|link| is_open(board, public, seat, link)).iter();
        assert_eq!(closable_links(board, position), public.seats().iter().flat_map(open).collect());
    }
}

fn score(public: &Public, seat: Seat, ledger: &Ledger) -> u8 {
    let (player, Score { islands, trade_routes, gifts, .. }) = (&public.players[seat], public.score(seat));
    let metropolises = ledger.metropolises.iter().filter(|&&holder| holder == Some(seat)).count();
    let doubles = player.cities.len() + metropolises + usize::from(public.longest_route == Some(seat));
    let singles = player.towns.len() + usize::from(ledger.merchant.is_some_and(|(holder, _)| holder == seat));
    (2 * doubles + singles) as u8 + ledger.lasting_points[seat] + islands + trade_routes + gifts
}

/// Returns whose building or knight stands on `corner`.
fn owner(public: &Public, corner: IntersectionId) -> Option<Seat> {
    public.building_owner(corner).or(public.knights.knight_at(corner).map(|(seat, _)| seat))
}

/// Returns every other corner at which a path of `seat`'s from `from` can end, by walking each one.
fn path_ends(board: &Board, public: &Public, seat: Seat, from: IntersectionId) -> IntersectionSet {
    let (player, mut ends) = (&public.players[seat], IntersectionSet::EMPTY);
    let mut walks = vec![(from, player.links(), player.links())];
    while let Some((corner, allowed, unused)) = walks.pop() {
        for &(edge, far) in board.ways(corner).iter().filter(|&&(edge, _)| (allowed & unused).contains(edge)) {
            ends.insert(far);
            let onward = match owner(public, far) {
                Some(other) if other != seat => EdgeSet::EMPTY,
                _ if player.buildings().contains(far) => player.links(),
                _ => alike(player, edge),
            };
            walks.push((far, onward, unused - EdgeSet::from_iter([edge])));
        }
    }
    ends - IntersectionSet::from_iter([from])
}

fn alike(player: &Player, link: EdgeId) -> EdgeSet {
    if player.ships.contains(link) { player.ships } else { player.roads }
}

/// Returns the links that the rules would let a Road Closure remove.
fn closable_links(board: &Board, position: &Position) -> EdgeSet {
    let (mut snapshot, seat) = (position.snapshot(board), position.public().flow.active);
    (snapshot.flow.phase, snapshot.flow.offer) = (Phase::Building, None);
    snapshot.knights.under_decks.clear();
    snapshot.players.iter_mut().for_each(|player| player.knights.progress.clear());
    snapshot.players[seat.index()].knights.progress.push(Progress::RoadClosure);
    let plays =
        Position::from_snapshot(board, &snapshot).unwrap().view(board, seat).progress_plays(Progress::RoadClosure);
    plays
        .into_iter()
        .filter_map(|play| if let ProgressPlay::RoadClosure(at) = play { Some(at) } else { None })
        .collect()
}

fn is_open(board: &Board, public: &Public, seat: Seat, link: EdgeId) -> bool {
    let (player, ends @ [one, other]) = (&public.players[seat], board.ends(link));
    let is_anchor = |corner| owner(public, corner) == Some(seat);
    let meeting = |corner, links: EdgeSet| board.ways(corner).iter().filter(|&&(edge, _)| links.contains(edge)).count();
    let is_knights_only =
        |end| is_anchor(end) && !player.buildings().contains(end) && meeting(end, player.links()) == 1;
    let rest = alike(player, link) - EdgeSet::from_iter([link]);
    let [backwards, forwards] = ends.map(|end| chains(board, rest, end));
    let is_closed = backwards
        .iter()
        .filter(|(end, _)| is_anchor(*end))
        .any(|&(_, back)| forwards.iter().any(|&(end, forth)| is_anchor(end) && (back & forth).is_empty()));
    let is_loose = |end| !is_anchor(end) && meeting(end, rest) == 0;
    let rings = backwards.iter().filter(|(end, _)| *end == other);
    let is_on_open_ring = rings
        .map(|(_, ring)| ring.filter(is_anchor))
        .any(|anchors| anchors.is_empty() || anchors.len() == 1 && (anchors.contains(one) || anchors.contains(other)));
    !ends.into_iter().any(is_knights_only) && !is_closed && (ends.into_iter().any(is_loose) || is_on_open_ring)
}

/// Lists the chains of `links` out of `from` that pass no corner twice, each by its last corner and all its corners.
fn chains(board: &Board, links: EdgeSet, from: IntersectionId) -> Vec<(IntersectionId, IntersectionSet)> {
    let (mut chains, mut next) = (vec![(from, IntersectionSet::from_iter([from]))], 0);
    while let Some(&(last, passed)) = chains.get(next) {
        let onward = board.ways(last).iter().filter(|&&(edge, far)| links.contains(edge) && !passed.contains(far));
        chains.extend(onward.map(|&(_, far)| (far, passed | IntersectionSet::from_iter([far]))));
        next += 1;
    }
    chains
}
