//! A recorded game's board, and our id for each place that it lists.

use quayholm_rules::{Board, EdgeAt, EdgeId, IntersectionId, Layout, PortLayout, Terrain, TileAt, TileId, TileLayout};

use crate::record::{Axial, Game, Good};

/// A recorded game's board, with our id for each of its places. The lists are in the record's order.
pub struct Places {
    pub board: Board,
    pub tiles: Vec<TileId>,
    pub corners: Vec<IntersectionId>,
    pub edges: Vec<EdgeId>,
}

impl Places {
    pub fn of(game: &Game) -> Result<Self, String> {
        let land: Vec<_> = game.hexes.iter().map(|hex| TileAt(hex.at[0], hex.at[1])).collect();
        let edges = spell(&game.edges, land.iter().flat_map(|tile| tile.sides()), |at| at.hexes())?;
        let corners = spell(&game.corners, land.iter().flat_map(|tile| tile.corners()), |at| at.hexes())?;
        let board = Board::from_layout(&layout(game, &land, &edges)?).map_err(|why| why.to_string())?;
        Ok(Self {
            tiles: land.iter().map(|&at| board.find_tile(at).expect("land is on the board")).collect(),
            corners: corners.iter().map(|&at| board.find_intersection(at).expect("land has its corners")).collect(),
            edges: edges.iter().map(|&at| board.find_edge(at).expect("land has its sides")).collect(),
            board,
        })
    }
}

/// Returns the place that a record means by `index`.
pub fn pick<Place: Copy>(places: &[Place], index: usize) -> Result<Place, String> {
    places.get(index).copied().ok_or_else(|| format!("the game lists no place {index}"))
}

/// Finds each place among `known` by the hexes that meet there.
fn spell<At: Copy, const N: usize>(
    places: &[[Axial; N]],
    known: impl Iterator<Item = At> + Clone,
    hexes: impl Fn(At) -> [hexx::Hex; N],
) -> Result<Vec<At>, String> {
    let find = |place: &[Axial; N]| {
        let is_here = |&at: &At| place.iter().all(|&[q, r]| hexes(at).contains(&TileAt(q, r).hex()));
        known.clone().find(is_here).ok_or_else(|| format!("the hexes {place:?} do not meet on land"))
    };
    places.iter().map(find).collect()
}

fn layout(game: &Game, land: &[TileAt], edges: &[EdgeAt]) -> Result<Layout, String> {
    let mut layout = Layout::default();
    for (hex, &at) in game.hexes.iter().zip(land) {
        layout.tiles.push(TileLayout { at, terrain: terrain(hex.resource), chit: hex.number });
    }
    for hex in hexx::Hex::ZERO.ring(3) {
        layout.tiles.push(TileLayout { at: TileAt(hex.x as i16, hex.y as i16), terrain: Terrain::Sea, chit: None });
    }
    for harbour in &game.harbours {
        layout.ports.push(PortLayout { at: pick(edges, harbour.edge)?, resource: harbour.resource.map(Into::into) });
    }
    layout.robber = Some(pick(land, game.robber)?);
    Ok(layout)
}

fn terrain(good: Option<Good>) -> Terrain {
    match good {
        Some(Good::Wood) => Terrain::Forest,
        Some(Good::Brick) => Terrain::Hills,
        Some(Good::Sheep) => Terrain::Pasture,
        Some(Good::Wheat) => Terrain::Fields,
        Some(Good::Ore) => Terrain::Mountains,
        None => Terrain::Desert,
    }
}
