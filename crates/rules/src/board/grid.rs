//! The shape of a map: coordinates turned once into ids and adjacency tables.

use arrayvec::ArrayVec;

use super::ids::sealed::FromIndex;
use super::place::BoardOrder;
use super::{BadLayout, EdgeAt, EdgeId, EdgeSet, IntersectionAt, IntersectionId, IntersectionSet, TileAt, TileId};

/// The places of a map, and what touches what. Every board dealt from one map shares it.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Grid {
    pub tiles: Vec<TileAt>,
    pub intersections: Vec<IntersectionAt>,
    pub edges: Vec<EdgeAt>,
    pub corners_of_tile: Vec<ArrayVec<IntersectionId, 6>>,
    pub sides_of_tile: Vec<ArrayVec<EdgeId, 6>>,
    pub tiles_at_corner: Vec<ArrayVec<TileId, 3>>,
    pub ways_from_corner: Vec<ArrayVec<(EdgeId, IntersectionId), 3>>,
    /// A bit for each edge at each corner, if the edges are few enough; or else empty.
    pub edge_bits_at_corner: Vec<u128>,
    pub ends_of_edge: Vec<[IntersectionId; 2]>,
    pub tiles_beside_edge: Vec<[TileId; 2]>,
}

impl Grid {
    /// Builds the grid from every hex of a map, each with whether it is or may be land.
    /// Only `ships` need edges in open water.
    pub fn new(hexes: &[(TileAt, bool)], ships: bool) -> Result<Self, BadLayout> {
        let tiles = in_board_order(hexes.iter().map(|&(at, _)| at));
        if tiles.len() < hexes.len() {
            return Err(BadLayout::RepeatedTile);
        }
        let land_hexes = || hexes.iter().filter(|&&(_, land)| land).map(|&(at, _)| at);
        let tile_id = |hex| find::<_, TileId>(&tiles, TileAt::of(hex));
        if let Some(at) = land_hexes().find(|at| at.hex().all_neighbors().into_iter().any(|hex| tile_id(hex).is_none()))
        {
            return Err(BadLayout::NoRim(at));
        }
        let sides = hexes.iter().filter(|&&(_, land)| land || ships).flat_map(|(at, _)| at.sides());
        let edges = in_board_order(sides.filter(|edge| edge.hexes().into_iter().all(|hex| tile_id(hex).is_some())));
        let intersections = in_board_order(edges.iter().flat_map(|edge| edge.ends()));
        if intersections.len() > IntersectionSet::CAPACITY || edges.len() > EdgeSet::CAPACITY {
            return Err(BadLayout::TooLarge);
        }

        let corner_id = |at| find::<_, IntersectionId>(&intersections, at);
        let ends_of_edge: Vec<_> =
            edges.iter().map(|edge| edge.ends().map(|at| corner_id(at).expect("every end is a corner"))).collect();
        let mut ways_from_corner = vec![ArrayVec::new(); intersections.len()];
        for (index, &[one, other]) in ends_of_edge.iter().enumerate() {
            ways_from_corner[super::Id::index(one)].push((EdgeId::from_index(index), other));
            ways_from_corner[super::Id::index(other)].push((EdgeId::from_index(index), one));
        }
        let edge_bits = |ways: &ArrayVec<(EdgeId, _), 3>| EdgeSet::from_iter(ways.iter().map(|way| way.0)).low_bits();
        let few_edges = edges.len() <= u128::BITS as usize;
        Ok(Self {
            edge_bits_at_corner: ways_from_corner.iter().filter(|_| few_edges).map(edge_bits).collect(),
            corners_of_tile: tiles.iter().map(|at| at.corners().into_iter().filter_map(corner_id).collect()).collect(),
            tiles_at_corner: (intersections.iter())
                .map(|at| at.hexes().into_iter().filter_map(tile_id).collect())
                .collect(),
            sides_of_tile: (tiles.iter())
                .map(|at| at.sides().into_iter().filter_map(|side| find(&edges, side)).collect())
                .collect(),
            tiles_beside_edge: (edges.iter())
                .map(|at| at.hexes().map(|hex| tile_id(hex).expect("every edge parts two tiles")))
                .collect(),
            ways_from_corner,
            ends_of_edge,
            tiles,
            intersections,
            edges,
        })
    }
}

fn in_board_order<P: BoardOrder>(places: impl Iterator<Item = P>) -> Vec<P> {
    let mut places: Vec<P> = places.collect();
    places.sort_by_key(|place| place.rank());
    places.dedup_by_key(|place| place.rank());
    places
}

/// Returns the id of `place` among `places`, which are in board order.
pub(super) fn find<P: BoardOrder, I: FromIndex>(places: &[P], place: P) -> Option<I> {
    places.binary_search_by_key(&place.rank(), |place| place.rank()).ok().map(I::from_index)
}
