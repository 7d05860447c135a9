//! How much room a seat's route has to grow.

use quayholm_rules::{Board, EdgeSet, IntersectionId, IntersectionSet, Player};

use super::Judge;
use super::survey::Ground;

/// The most new roads that are looked ahead.
const FURTHEST: u8 = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct RouteRoom {
    /// The number of loose ends that a road could be added to.
    pub open_ends: u8,
    /// Whether the seat's links fall into parts that do not meet.
    pub is_split: bool,
    /// The number of roads that would join its first part to another, if that is few.
    pub gap: Option<u8>,
}

impl RouteRoom {
    pub fn new(judge: &Judge, ground: &Ground, player: &Player) -> Self {
        let (board, links) = (judge.board, player.links());
        let (free, barred) = (judge.atlas.for_roads - ground.linked, ground.built - player.buildings());
        let ends = links.iter().flat_map(|link| board.ends(link)).collect::<IntersectionSet>() - barred;
        let count =
            |corner, edges: &EdgeSet| board.ways(corner).iter().filter(|&&(edge, _)| edges.contains(edge)).count();
        let open_ends = ends.filter(|end| count(end, &links) == 1 && count(end, &free) > 0).len() as u8;
        let Some(start) = ends.first() else { return Self::default() };
        let mut reached = joined(board, start, &links, barred);
        let others = ends - reached;
        let mut room = Self { open_ends, is_split: !others.is_empty(), gap: None };
        let mut edge_of_reach = reached - barred;
        for roads in 1..=FURTHEST.min(player.stock.roads) * u8::from(room.is_split) {
            let ways = edge_of_reach.iter().flat_map(|corner| board.ways(corner));
            let further = ways.filter(|&&(edge, _)| free.contains(edge)).map(|&(_, far)| far);
            edge_of_reach = further.collect::<IntersectionSet>() - reached - barred;
            if !(edge_of_reach & others).is_empty() {
                room.gap = Some(roads);
                break;
            }
            reached = reached | edge_of_reach;
        }
        room
    }
}

/// Returns the corners that `links` join to `start`, without passing one that is `barred`.
fn joined(board: &Board, start: IntersectionId, links: &EdgeSet, barred: IntersectionSet) -> IntersectionSet {
    let mut reached = IntersectionSet::from_iter([start]);
    let mut waiting = reached;
    while let Some(corner) = waiting.first() {
        waiting.remove(corner);
        for &(edge, far) in board.ways(corner) {
            if links.contains(edge) && !reached.contains(far) && !barred.contains(far) {
                reached.insert(far);
                waiting.insert(far);
            }
        }
    }
    reached
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Game, Map, Options, Secret};

    use super::*;

    /// Returns the open ends, the split and the gap of roads on some sides of an inland hex, beside a rival's.
    fn room(own: &[usize], rivals: &[usize]) -> (u8, bool, Option<u8>) {
        let game = Game::deal(Map::classic(), Options::default(), 4, Secret::from_seed(1)).unwrap();
        let board = &**game.board();
        let is_inland = |&tile: &_| {
            let mut neighbours = board.sides(tile).iter().flat_map(|&side| board.tiles_beside(side));
            neighbours.all(|tile| board.land().contains(tile))
        };
        let sides = board.sides(board.tiles().find(is_inland).unwrap());
        let (mut player, mut ground) = (Player::default(), Ground::default());
        player.roads = own.iter().map(|&side| sides[side]).collect();
        ground.linked = own.iter().chain(rivals).map(|&side| sides[side]).collect();
        let room = RouteRoom::new(&Judge::new(board, game.public()), &ground, &player);
        (room.open_ends, room.is_split, room.gap)
    }

    #[test]
    fn a_route_has_its_open_ends_and_the_shortest_free_way_to_its_other_part() {
        assert_eq!(room(&[0, 1], &[]), (2, false, None));
        assert_eq!(room(&[0, 1, 2, 3, 4, 5], &[]), (0, false, None));
        assert_eq!(room(&[0, 2], &[]), (4, true, Some(1)));
        assert_eq!(room(&[0, 2], &[1]), (4, true, Some(3)));
        assert_eq!(room(&[0, 2], &[1, 4]), (4, true, None));
    }
}
