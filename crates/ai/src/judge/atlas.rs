//! What each place on the board has to offer, worked out once for a decision.

use quayholm_rules::{
    Board, EdgeSet, Id, IntersectionId, IntersectionSet, IslandId, Port, Public, Resource, Terrain, TileId, pips,
};

/// The pips that a hex still to be discovered is taken to yield. `NUMBERLESS_PIPS` is for one still to be numbered.
const FOG_PIPS: f32 = 2.0;
const NUMBERLESS_PIPS: f32 = 3.0;
/// The worth of a gold field's pip, in ordinary pips.
/// A pick of any card is worth more than a given one; but a volcano may take the building too.
const GOLD_WORTH: f32 = 1.4;
const VOLCANO_WORTH: f32 = 0.8;

pub(crate) struct Atlas {
    sites: Vec<Site>,
    /// Corners that can be built on, or might.
    pub habitable: IntersectionSet,
    pub for_roads: EdgeSet,
    pub for_ships: EdgeSet,
    /// Gold fields and volcanoes.
    pub golden: Vec<TileId>,
    /// How rare each resource is on the board: 1 for a fifth of all the pips, and up to 2 for none.
    pub rarity: [f32; 5],
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Site {
    /// The corner's yield in pips, by resource.
    pub pips: [f32; 5],
    /// The corner's pips from gold and from the unknown.
    pub other_pips: f32,
    pub port: Option<Port>,
    pub island: Option<IslandId>,
}

impl Site {
    pub fn all_pips(&self) -> f32 {
        self.pips.iter().sum::<f32>() + self.other_pips
    }
}

impl Atlas {
    pub fn new(board: &Board, public: &Public) -> Self {
        let mut atlas = Self {
            sites: vec![Site::default(); board.intersections().count()],
            habitable: IntersectionSet::EMPTY,
            for_roads: EdgeSet::EMPTY,
            for_ships: EdgeSet::EMPTY,
            golden: board.tiles().filter(|&tile| public.terrain(tile).yields_gold()).collect(),
            rarity: rarity(board, public),
        };
        for tile in board.tiles() {
            let terrain = public.terrain(tile);
            if board.has_ships() && !terrain.is_land() {
                atlas.for_ships.extend(board.sides(tile).iter().copied());
            }
            if terrain != Terrain::Sea {
                atlas.for_roads.extend(board.sides(tile).iter().copied());
                atlas.habitable.extend(board.corners(tile).iter().copied());
                atlas.add_yield(board, public, tile);
            }
        }
        atlas.habitable = atlas.habitable - board.closed_corners();
        for port in public.ports(board) {
            board.ends(port.edge).into_iter().for_each(|end| atlas.sites[end.index()].port = Some(port));
        }
        if board.island_bonus() > 0 {
            atlas.habitable.iter().for_each(|corner| atlas.sites[corner.index()].island = board.island_at(corner));
        }
        atlas
    }

    pub fn site(&self, corner: IntersectionId) -> &Site {
        &self.sites[corner.index()]
    }

    fn add_yield(&mut self, board: &Board, public: &Public, tile: TileId) {
        let face = public.face(tile);
        let awaits_number = face.is_numberless() && !public.spent_donors().contains(tile);
        let pips = if awaits_number { NUMBERLESS_PIPS } else { tile_pips(public, tile) };
        for &corner in board.corners(tile) {
            let site = &mut self.sites[corner.index()];
            match face.terrain {
                Terrain::Fog => site.other_pips += FOG_PIPS,
                Terrain::Gold => site.other_pips += pips * GOLD_WORTH,
                Terrain::Volcano => site.other_pips += pips * VOLCANO_WORTH,
                terrain => terrain.resource().into_iter().for_each(|kind: Resource| site.pips[kind as usize] += pips),
            }
        }
    }
}

fn rarity(board: &Board, public: &Public) -> [f32; 5] {
    let mut supply = [0.0; 5];
    for tile in board.tiles() {
        public.terrain(tile).resource().into_iter().for_each(|kind| supply[kind as usize] += tile_pips(public, tile));
    }
    let fair = (supply.iter().sum::<f32>() / 5.0).max(1.0);
    supply.map(|pips| 2.0 * fair / (fair + pips))
}

/// Returns in how many of 36 rolls `tile` produces.
pub(crate) fn tile_pips(public: &Public, tile: TileId) -> f32 {
    public.chit(tile).map_or(0.0, |chit| pips(chit).into())
}
