//! The part of a snapshot that only sea maps have.

use serde::{Deserialize, Serialize};

use super::{BadSnapshot, require};
use crate::bag::Bag;
use crate::public::Undrawn;
use crate::trade_routes::{MAX_TRADE_ROUTES, TradeRoutes};
use crate::{Board, EdgeAt, EdgeSet, IntersectionAt, Public, Seat, Terrain, TileAt, TileLayout, TileSet, TradeRoute};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SeaSnapshot {
    pub pirate: Option<TileAt>,
    /// The hexes that no longer show what they were dealt.
    pub changed_tiles: Vec<TileLayout>,
    pub spent_donors: Vec<TileAt>,
    pub drawn_fog_chits: Vec<u8>,
    pub drawn_reserve_chits: Vec<u8>,
    /// Where each port of the queue has gone so far; `None` for one that had no place.
    pub placed_ports: Vec<Option<EdgeAt>>,
    /// The ships placed in this turn.
    pub fresh_ships: Vec<EdgeAt>,
    /// The links from the oldest to the newest, where trade routes score. Any left out are older still.
    pub link_order: Vec<EdgeAt>,
    /// The trade routes as last counted, each with the seat that scores it.
    pub trade_routes: Vec<(Seat, [IntersectionAt; 2])>,
    /// The fog that is about to lift.
    pub unveiling: Option<TileAt>,
    /// The hexes that are about to get a number.
    pub unnumbered: Vec<TileAt>,
    /// The volcanoes that are about to erupt.
    pub eruptions: Vec<TileAt>,
    /// The edges of the gifts that have been taken, each with who took it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub taken_gifts: Vec<(EdgeAt, Seat)>,
}

impl SeaSnapshot {
    pub(super) fn of(public: &Public, board: &Board) -> Self {
        let tiles = |tiles: TileSet| tiles.iter().map(|tile| board.tile_at(tile)).collect();
        let changed = board.tiles().filter(|&tile| public.face(tile) != board.chart().face(tile));
        let (left, full) = (public.undrawn, Undrawn::all(board));
        Self {
            pirate: public.pirate.map(|tile| board.tile_at(tile)),
            changed_tiles: changed.map(|tile| board.tile_layout(tile, public.face(tile))).collect(),
            spent_donors: tiles(public.spent_donors - board.barren()),
            drawn_fog_chits: left.fog_chits.taken_from(full.fog_chits).singly().collect(),
            drawn_reserve_chits: left.reserve_chits.taken_from(full.reserve_chits).singly().collect(),
            placed_ports: public.placed_ports.iter().map(|edge| edge.map(|edge| board.edge_at(edge))).collect(),
            fresh_ships: public.fresh_ships.iter().map(|edge| board.edge_at(edge)).collect(),
            link_order: public.link_order.iter().map(|&edge| board.edge_at(edge)).collect(),
            trade_routes: (public.trade_routes.iter())
                .map(|route| (route.seat, route.ends.map(|end| board.intersection_at(end))))
                .collect(),
            unveiling: public.unveiling.map(|tile| board.tile_at(tile)),
            unnumbered: tiles(public.unnumbered),
            eruptions: tiles(public.eruptions),
            taken_gifts: (board.gifts().iter().zip(public.gift_takers))
                .filter_map(|(&(edge, _), taker)| Some((board.edge_at(edge), taker?)))
                .collect(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Restores all that must be in place before the pieces are.
    pub(super) fn restore_hexes(&self, public: &mut Public, board: &Board) -> Result<(), BadSnapshot> {
        for &at in &self.placed_ports {
            let edge = at.and_then(|at| board.find_edge(at)).filter(|&edge| public.port_sites(board).contains(edge));
            require(public.next_port(board).is_some() && edge.is_some() == at.is_some(), "a port is out of place")?;
            public.placed_ports.push(edge);
        }
        for &changed in &self.changed_tiles {
            change_tile(public, board, changed).ok_or(BadSnapshot::Impossible("a hex shows what it never could"))?;
        }
        let draw = |bag: &mut Bag, chits: &[u8]| chits.iter().all(|&chit| bag.take(chit));
        let Undrawn { fog_chits, reserve_chits, .. } = &mut public.undrawn;
        let drawn = draw(fog_chits, &self.drawn_fog_chits) && draw(reserve_chits, &self.drawn_reserve_chits);
        require(drawn, "a number was drawn that its bag never held")?;

        let chart = public.chart;
        let among = |allowed: TileSet, listed: &[TileAt], otherwise| {
            let found = listed.iter().map(|&at| board.find_tile(at).filter(|&tile| allowed.contains(tile)));
            found.collect::<Option<TileSet>>().ok_or(BadSnapshot::Impossible(otherwise))
        };
        let waters = if board.has_pirate() { chart.sea } else { TileSet::EMPTY };
        let numberless = chart.land.filter(|tile| chart.face(tile).is_numberless());
        public.pirate = among(waters, self.pirate.as_slice(), "the pirate is not at sea")?.first();
        public.spent_donors =
            among(numberless, &self.spent_donors, "a hex has not given its number away")? | board.barren();
        require((board.barren() - numberless).is_empty(), "barren land has a number")?;
        public.unnumbered = among(numberless - public.spent_donors, &self.unnumbered, "a hex cannot get a number")?;
        public.unveiling = among(chart.fog, self.unveiling.as_slice(), "there is no fog to lift")?.first();
        public.eruptions = among(chart.volcanoes(), &self.eruptions, "a hex that erupts is no volcano")?;
        for &(at, seat) in &self.taken_gifts {
            let place = board.gifts().iter().position(|&(edge, _)| board.edge_at(edge) == at);
            let place = place.filter(|_| public.seats().contains(seat));
            public.gift_takers[place.ok_or(BadSnapshot::Impossible("a gift could not have been taken"))?] = Some(seat);
        }
        Ok(())
    }

    /// Restores all that speaks of pieces, once they are in place.
    pub(super) fn restore_links(&self, public: &mut Public, board: &Board) -> Result<(), BadSnapshot> {
        let (mut unlisted, mut fresh): (EdgeSet, _) = (public.linked, EdgeSet::EMPTY);
        public.link_order.clear();
        for &at in &self.link_order {
            let edge = board.find_edge(at).filter(|&edge| unlisted.contains(edge)).ok_or(BadSnapshot::Road(at))?;
            unlisted.remove(edge);
            public.link_order.push(edge);
        }
        for &at in &self.fresh_ships {
            let edge = board.find_edge(at).filter(|&edge| public.ship_owner(edge).is_some());
            fresh.insert(edge.ok_or(BadSnapshot::Ship(at))?);
        }
        public.fresh_ships = fresh;

        let route = |&(seat, [one, other]): &(Seat, [IntersectionAt; 2])| {
            let (one, other) = (board.find_intersection(one)?, board.find_intersection(other)?);
            let route = TradeRoute { ends: [one.min(other), one.max(other)], seat };
            (board.scores_trade_routes() && public.seats().contains(seat)).then_some(route)
        };
        let mut routes: TradeRoutes = self.trade_routes.iter().filter_map(route).take(MAX_TRADE_ROUTES).collect();
        require(routes.len() == self.trade_routes.len(), "a trade route could not have been scored")?;
        routes.sort();
        public.set_trade_routes(routes);
        Ok(())
    }
}

/// Makes a hex show `changed`, or returns `None` if it never could.
/// Fog becomes something from its bag; any other hex can change only its number.
fn change_tile(public: &mut Public, board: &Board, changed: TileLayout) -> Option<()> {
    let tile = board.find_tile(changed.at)?;
    let possible = match public.terrain(tile) {
        Terrain::Fog => public.undrawn.fog_terrains.take(changed.terrain as u8),
        terrain => terrain == changed.terrain,
    };
    (possible && changed.face().is_sound()).then(|| public.chart.set_face(board, tile, changed.face()))
}
