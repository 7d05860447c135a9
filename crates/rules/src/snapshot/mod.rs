//! A position written out in plain form, and the door through which one comes back in.

mod coherence;
mod glimpse;
mod knights;
mod sea;
mod stand_ins;
mod tasks;

use serde::{Deserialize, Serialize};

pub use self::glimpse::Glimpse;
pub use self::knights::{KnightsPlayerSnapshot, KnightsSnapshot};
pub use self::sea::SeaSnapshot;
use crate::{
    BadSetup, Board, Cards, DevCard, DevCounts, EdgeAt, EdgeSet, Flow, Id, IntersectionAt, IntersectionId, Options,
    Phase, Position, Public, Seat, Stock, TileAt,
};

/// A position by coordinates, hidden cards included, without anything that can be worked out.
///
/// The bank and the deck hold whatever the players do not. It may hold nonsense;
/// [`Position::from_snapshot`] refuses that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Snapshot {
    pub options: Options,
    pub flow: Flow,
    pub players: Vec<PlayerSnapshot>,
    pub robber: Option<TileAt>,
    pub longest_route: Option<Seat>,
    pub largest_army: Option<Seat>,
    #[serde(default, skip_serializing_if = "SeaSnapshot::is_empty")]
    pub sea: SeaSnapshot,
    #[serde(default, skip_serializing_if = "KnightsSnapshot::is_empty")]
    pub knights: KnightsSnapshot,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlayerSnapshot {
    pub towns: Vec<IntersectionAt>,
    pub cities: Vec<IntersectionAt>,
    pub roads: Vec<EdgeAt>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ships: Vec<EdgeAt>,
    /// The islands of their starting buildings, counted from 0, on maps with an island bonus.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub homes: Vec<usize>,
    pub cards: Cards,
    /// The unplayed development cards from earlier turns, oldest first.
    pub devcards: Vec<DevCard>,
    /// The unplayed development cards bought in this turn, oldest first.
    pub fresh_devcards: Vec<DevCard>,
    pub played: DevCounts,
    #[serde(default, skip_serializing_if = "KnightsPlayerSnapshot::is_empty")]
    pub knights: KnightsPlayerSnapshot,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSnapshot {
    #[error(transparent)]
    Setup(#[from] BadSetup),
    #[error("no building can stand at ({}, {}) {:?}", .0.0, .0.1, .0.2)]
    Building(IntersectionAt),
    #[error("no road can lie at ({}, {}) {:?}", .0.0, .0.1, .0.2)]
    Road(EdgeAt),
    #[error("no ship can lie at ({}, {}) {:?}", .0.0, .0.1, .0.2)]
    Ship(EdgeAt),
    /// Any other fault, in words that say what cannot be.
    #[error("{0}")]
    Impossible(&'static str),
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), BadSnapshot> {
    if holds { Ok(()) } else { Err(BadSnapshot::Impossible(otherwise)) }
}

impl Position {
    pub fn snapshot(&self, board: &Board) -> Snapshot {
        let public = &self.public;
        let player = |seat: Seat| {
            let (player, hand) = (&public.players[seat], &self.hands[seat]);
            let held = hand.devcards.oldest_first();
            let (old, fresh) = held.split_at(held.len() - hand.devcards.fresh().total());
            PlayerSnapshot {
                towns: (player.towns - public.knights.fallen)
                    .iter()
                    .map(|corner| board.intersection_at(corner))
                    .collect(),
                cities: player.cities.iter().map(|corner| board.intersection_at(corner)).collect(),
                roads: player.roads.iter().map(|edge| board.edge_at(edge)).collect(),
                ships: player.ships.iter().map(|edge| board.edge_at(edge)).collect(),
                homes: player.homes.iter().map(Id::index).collect(),
                cards: hand.cards,
                devcards: old.to_vec(),
                fresh_devcards: fresh.to_vec(),
                played: player.played,
                knights: KnightsPlayerSnapshot::of(self, board, seat),
            }
        };
        Snapshot {
            options: public.options,
            flow: public.flow,
            players: public.seats().iter().map(player).collect(),
            robber: public.robber.map(|tile| board.tile_at(tile)),
            longest_route: public.longest_route,
            largest_army: public.largest_army,
            sea: SeaSnapshot::of(public, board),
            knights: KnightsSnapshot::of(self, board),
        }
    }

    /// Makes a position from `snapshot`, and works every table out afresh.
    /// Pieces need not be joined up, but play must be able to go on.
    pub fn from_snapshot(board: &Board, snapshot: &Snapshot) -> Result<Self, BadSnapshot> {
        let position = Self::from_stand_ins(board, snapshot)?;
        tasks::check_hands(&position, board).map(|()| position)
    }

    /// Does as [`Self::from_snapshot`], but does not ask whether the hands fit the task that is owed.
    fn from_stand_ins(board: &Board, snapshot: &Snapshot) -> Result<Self, BadSnapshot> {
        let mut position = Self::new(board, snapshot.options, snapshot.players.len())?;
        let is_plain = snapshot.knights.is_empty() && snapshot.players.iter().all(|player| player.knights.is_empty());
        require(is_plain || snapshot.options.has_knights(), "it has knights, but its options do not")?;
        snapshot.sea.restore_hexes(&mut position.public, board)?;
        let land = position.public.land();
        position.public.robber = snapshot.robber.and_then(|at| board.find_tile(at)).filter(|&tile| land.contains(tile));
        require(position.public.robber.is_some() == snapshot.robber.is_some(), "the robber is not on land")?;
        for (seat, player) in position.public.seats().iter().zip(&snapshot.players) {
            place_pieces(&mut position.public, board, seat, player)?;
            position.deal_cards(seat, player)?;
        }
        for (seat, player) in position.public.seats().iter().zip(&snapshot.players) {
            player.knights.restore(&mut position, board, seat)?;
        }
        snapshot.knights.restore(&mut position, board)?;
        position.public.flow = snapshot.flow;
        position.show_cards_for_task();
        let public = &mut position.public;
        snapshot.sea.restore_links(public, board)?;
        public.retabulate(board);
        public.remeasure_routes(board, public.seats());
        public.longest_route = snapshot.longest_route;
        public.largest_army = snapshot.largest_army;
        if public.flow.phase == Phase::Ended {
            public.reveal_points(&position.hands);
        }
        coherence::check(&position, board)?;
        Ok(position)
    }

    fn deal_cards(&mut self, seat: Seat, player: &PlayerSnapshot) -> Result<(), BadSnapshot> {
        let (public, hand) = (&mut self.public, &mut self.hands[seat]);
        require(public.bank.contains(player.cards), "the players hold more cards than the game has")?;
        public.bank -= player.cards;
        hand.cards = player.cards;

        for card in player.played.singly().chain(player.devcards.iter().chain(&player.fresh_devcards).copied()) {
            require(self.deck[card] > 0, "the players have more development cards than the deck had")?;
            self.deck[card] -= 1;
        }
        player.devcards.iter().for_each(|&card| hand.devcards.add(card));
        hand.devcards.age();
        player.fresh_devcards.iter().for_each(|&card| hand.devcards.add(card));

        public.deck_size = self.deck.total() as u8;
        public.players[seat].hand_size = player.cards.total() as u8;
        public.players[seat].devcards = hand.devcards.held().total() as u8;
        public.players[seat].played = player.played;
        Ok(())
    }
}

fn place_pieces(public: &mut Public, board: &Board, seat: Seat, player: &PlayerSnapshot) -> Result<(), BadSnapshot> {
    let Stock { roads, ships, towns, cities } = board.pieces();
    let counts = [
        (player.roads.len(), roads),
        (player.ships.len(), ships),
        (player.towns.len(), towns),
        (player.cities.len() + player.knights.fallen.len(), cities),
    ];
    require(counts.iter().all(|&(placed, stock)| placed <= stock.into()), "a player has more pieces than the stock")?;

    let site = |public: &Public, at| -> Result<IntersectionId, _> {
        let free = public.chart.ashore - public.crowded;
        board.find_intersection(at).filter(|&corner| free.contains(corner)).ok_or(BadSnapshot::Building(at))
    };
    // Cities first: each borrows a town from the stock as it is placed.
    for &at in player.cities.iter().chain(&player.knights.fallen) {
        public.put_city(board, seat, site(public, at)?);
    }
    for &at in &player.towns {
        public.put_town(board, seat, site(public, at)?);
    }
    let lane =
        |public: &Public, at, fit: EdgeSet| board.find_edge(at).filter(|&edge| (fit - public.linked).contains(edge));
    for &at in &player.roads {
        public.put_road(board, seat, lane(public, at, public.chart.by_land).ok_or(BadSnapshot::Road(at))?);
    }
    for &at in &player.ships {
        let edge = lane(public, at, public.chart.by_sea).filter(|_| board.has_ships());
        public.put_ship(board, seat, edge.ok_or(BadSnapshot::Ship(at))?);
    }

    let homes: Option<_> = player.homes.iter().map(|&home| board.islands().nth(home)).collect();
    public.players[seat].homes = homes.ok_or(BadSnapshot::Impossible("a home island is not on the board"))?;
    public.players[seat].island_points = public.count_island_points(board, seat);
    Ok(())
}
