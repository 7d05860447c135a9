//! Everything that the whole table can see.

mod cities;
mod dice;
mod gifts;
mod hexes;
mod knights;
mod placing;
mod player;
mod ports;
mod prompts;
mod robbers;
mod ships;

use tinyvec::ArrayVec;

pub(crate) use self::hexes::Undrawn;
use self::player::PLAIN_RATES;
pub use self::player::Player;
use crate::board::{Chart, MAX_GIFTS, MAX_QUEUED_PORTS};
use crate::trade_routes::TradeRoutes;
use crate::{
    Board, BySeat, Cards, DevCard, EdgeId, EdgeSet, Extras, Flow, Good, Id, IntersectionId, IntersectionSet, IslandSet,
    Item, Knights, MAX_SEATS, Options, Phase, Resource, Seat, SeatSet, Stock, TileId, TileSet,
};

/// What each award is worth.
pub(crate) const AWARD_POINTS: u8 = 2;
const MAX_LINKS: usize = MAX_SEATS * (Extras::MOST_PIECES.roads + Extras::MOST_PIECES.ships) as usize;

/// The part of a position that is hidden from nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Public {
    pub options: Options,
    pub flow: Flow,
    pub players: BySeat<Player>,
    pub bank: Cards,
    pub deck_size: u8,
    pub robber: Option<TileId>,
    pub pirate: Option<TileId>,
    pub longest_route: Option<Seat>,
    pub largest_army: Option<Seat>,
    pub(crate) seat_count: u8,
    /// All the pieces of one player.
    pub(crate) full_stock: Stock,
    /// The corners with a building.
    pub(crate) built: IntersectionSet,
    /// The corners with a building on or beside them, with a knight, or on a closed island.
    pub(crate) crowded: IntersectionSet,
    /// The edges with a road or a ship.
    pub(crate) linked: EdgeSet,
    /// What each total of the dice owes each seat, with the robber's hex left out.
    pub(crate) income: [BySeat<Cards>; 13],
    /// How many cards each seat's buildings collect from each hex.
    pub(crate) yields: [BySeat<u8>; TileSet::CAPACITY],
    pub(crate) chart: Chart,
    pub(crate) undrawn: Undrawn,
    pub(crate) spent_donors: TileSet,
    /// The fog that a link has just reached.
    pub(crate) unveiling: Option<TileId>,
    /// The numberless hexes that a link has just reached.
    pub(crate) unnumbered: TileSet,
    /// The volcanoes whose die is still to be rolled in this turn.
    pub(crate) eruptions: TileSet,
    /// Where each port of the board's queue has gone so far; `None` for one that had no place.
    pub(crate) placed_ports: ArrayVec<[Option<EdgeId>; MAX_QUEUED_PORTS]>,
    /// The ships placed in this turn.
    pub(crate) fresh_ships: EdgeSet,
    /// The links, from the oldest to the newest.
    /// The order only settles trade routes, so it is empty where they do not score.
    pub(crate) link_order: ArrayVec<[EdgeId; MAX_LINKS]>,
    pub(crate) trade_routes: TradeRoutes,
    /// Who has taken each of the board's gifts.
    pub(crate) gift_takers: [Option<Seat>; MAX_GIFTS],
    pub knights: Knights,
}

/// A player's points, by where they come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    pub towns: u8,
    pub cities: u8,
    pub longest_route: u8,
    pub largest_army: u8,
    /// Victory point cards, or in a game with knights Landmarks.
    pub cards: u8,
    /// The bonuses for islands and for regions.
    pub islands: u8,
    pub trade_routes: u8,
    pub metropolises: u8,
    pub defender: u8,
    pub merchant: u8,
    pub gifts: u8,
}

impl Score {
    pub const fn total(self) -> u8 {
        let buildings = self.towns + self.cities + self.metropolises;
        let awards = self.longest_route + self.largest_army + self.merchant;
        let at_sea = self.islands.saturating_add(self.trade_routes + self.gifts);
        (buildings + awards + self.cards).saturating_add(at_sea).saturating_add(self.defender)
    }
}

impl Public {
    pub(crate) fn new(board: &Board, options: Options, seat_count: u8) -> Self {
        let robber_sleeps = options.has_knights();
        Self {
            options,
            flow: Flow { contenders: SeatSet::table(seat_count), ..Flow::default() },
            players: BySeat::from_fn(|_| Player { stock: board.pieces(), ..Player::default() }),
            bank: options.full_bank(board, seat_count.into()),
            deck_size: options.full_deck(board).total() as u8,
            robber: board.robber_start().filter(|_| !robber_sleeps),
            pirate: board.pirate_start().filter(|_| !robber_sleeps),
            longest_route: None,
            largest_army: None,
            seat_count,
            full_stock: board.pieces(),
            built: IntersectionSet::EMPTY,
            crowded: board.closed_corners(),
            linked: EdgeSet::EMPTY,
            income: Default::default(),
            yields: [BySeat::default(); TileSet::CAPACITY],
            chart: *board.chart(),
            undrawn: Undrawn::all(board),
            spent_donors: board.barren(),
            unveiling: None,
            unnumbered: TileSet::EMPTY,
            eruptions: TileSet::EMPTY,
            placed_ports: ArrayVec::new(),
            fresh_ships: EdgeSet::EMPTY,
            link_order: ArrayVec::new(),
            trade_routes: TradeRoutes::new(),
            gift_takers: [None; MAX_GIFTS],
            knights: Knights { robber_sleeps, ..Knights::default() },
        }
    }

    pub fn seats(&self) -> SeatSet {
        SeatSet::table(self.seat_count)
    }

    /// Lists the seats from the active player on.
    pub(crate) fn turn_order(&self) -> impl Iterator<Item = Seat> + use<> {
        let (active, seats) = (self.flow.active, self.seat_count);
        (0..seats).map(move |steps| active.after(steps, seats))
    }

    /// Returns all the resources and commodities in the game.
    pub fn full_bank(&self, board: &Board) -> Cards {
        self.options.full_bank(board, self.seat_count.into())
    }

    /// Returns the goods that this game has, in the order in which players see them.
    pub fn goods(&self) -> &'static [Good] {
        if self.has_knights() { &Good::SHOWN } else { &Good::SHOWN[..Resource::ALL.len()] }
    }

    pub fn winner(&self) -> Option<Seat> {
        (self.flow.phase == Phase::Ended).then_some(self.flow.active)
    }

    /// Says whether the game uses anything that the first release lacks: an expansion, paired turns or a map's extras.
    pub fn is_extended(&self, board: &Board) -> bool {
        self.options.expansion.is_some() || self.options.paired_turns || !board.extras().is_empty()
    }

    /// Says whether the active player has the second of two paired turns.
    pub fn is_paired_turn(&self) -> bool {
        self.flow.special_build_after.is_some() && self.flow.phase == Phase::Building
    }

    /// Returns who has a paired turn after `seat`'s own, if anybody does in this game.
    pub(crate) fn paired_with(&self, seat: Seat) -> Option<Seat> {
        (self.options.paired_turns && self.seat_count >= 5).then(|| seat.after(3, self.seat_count))
    }

    /// Returns the points that `seat` shows. It leaves out victory point cards that are still hidden.
    #[inline(always)]
    pub fn score(&self, seat: Seat) -> Score {
        let player = &self.players[seat];
        let award = |holder| if holder == Some(seat) { AWARD_POINTS } else { 0 };
        let (fallen, expansion) = if self.has_knights() { self.knights_points(seat) } else { Default::default() };
        Score {
            towns: self.full_stock.towns - player.stock.towns + fallen,
            cities: 2 * (self.full_stock.cities - player.stock.cities - fallen),
            longest_route: award(self.longest_route),
            largest_army: award(self.largest_army),
            cards: player.played[DevCard::VictoryPoint] + player.revealed_points + expansion.cards,
            islands: player.island_points,
            trade_routes: player.trade_points,
            gifts: player.gift_points,
            ..expansion
        }
    }

    /// Returns what a roll of `total` owes `seat`, the robber considered and the bank and gold not.
    pub fn income(&self, total: u8, seat: Seat) -> Cards {
        self.income.get(usize::from(total)).map_or(Cards::NONE, |owed| owed[seat])
    }

    /// Returns how many more of `item` there are for `seat` to buy.
    #[inline]
    pub fn left(&self, seat: Seat, item: Item) -> u8 {
        let stock = self.players[seat].stock;
        match item {
            Item::Road => stock.roads,
            Item::Ship => stock.ships,
            Item::Town => stock.towns,
            // Restoring a fallen city takes no piece.
            Item::City if stock.cities == 0 => self.fallen_cities(seat).len() as u8,
            Item::City => stock.cities,
            Item::Devcard => self.deck_size,
            _ if !self.has_knights() => 0,
            Item::Wall => Knights::WALLS - self.walls(seat),
            Item::Knight => self.knights.players[seat].in_stock(1),
            Item::Activation => self.inactive_knights(seat).len() as u8,
            Item::Promotion => self.promotable_knights(seat).len() as u8,
        }
    }

    pub fn building_owner(&self, corner: IntersectionId) -> Option<Seat> {
        self.seats().iter().find(|&seat| self.players[seat].has_building(corner))
    }

    /// Returns whose road or ship lies on `edge`.
    pub fn link_owner(&self, edge: EdgeId) -> Option<Seat> {
        self.road_owner(edge).or_else(|| self.ship_owner(edge))
    }

    pub fn ship_owner(&self, edge: EdgeId) -> Option<Seat> {
        self.seats().iter().find(|&seat| self.players[seat].ships.contains(edge))
    }

    pub fn road_owner(&self, edge: EdgeId) -> Option<Seat> {
        self.seats().iter().find(|&seat| self.players[seat].roads.contains(edge))
    }

    /// Returns how many cards `seat`'s buildings collect from `tile` when it produces.
    pub fn yield_of(&self, _board: &Board, tile: TileId, seat: Seat) -> u8 {
        self.yields[tile.index()][seat]
    }

    /// Returns the cards that `seat`'s buildings collect from `tile` when it produces, gold aside.
    #[inline(always)]
    pub fn harvest(&self, board: &Board, tile: TileId, seat: Seat) -> Cards {
        let Some(resource) = self.terrain(tile).resource() else { return Cards::NONE };
        let cards = self.yield_of(board, tile, seat);
        if self.has_knights() {
            self.with_commodities(board, tile, seat, resource, cards)
        } else {
            Cards::of(resource, cards)
        }
    }

    /// Returns so many `cards` of `resource` from `tile`, with a commodity in place of each city's second.
    #[inline(never)]
    fn with_commodities(&self, board: &Board, tile: TileId, seat: Seat, resource: Resource, cards: u8) -> Cards {
        let Some(commodity) = resource.commodity() else { return Cards::of(resource, cards) };
        let cities = board.corners(tile).iter().filter(|&&corner| self.players[seat].cities.contains(corner)).count();
        Cards::of(resource, cards - cities as u8) + Cards::of_good(commodity, cities as u8)
    }

    /// Returns the islands that earn `seat` the board's bonus.
    pub fn bonus_islands(&self, board: &Board, seat: Seat) -> IslandSet {
        let player = &self.players[seat];
        let settled = player.buildings().iter().filter_map(|corner| board.island_at(corner));
        if board.island_bonus() == 0 { IslandSet::EMPTY } else { settled.collect::<IslandSet>() - player.homes }
    }

    pub(crate) fn count_island_points(&self, board: &Board, seat: Seat) -> u8 {
        let buildings = self.players[seat].buildings();
        let settled = board.regions().filter(|&(_, corners)| !(corners & buildings).is_empty());
        board.island_bonus() * self.bonus_islands(board, seat).len() as u8
            + settled.map(|(region, _)| region.bonus).sum::<u8>()
    }
}
