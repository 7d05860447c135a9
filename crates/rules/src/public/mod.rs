//! Everything that the whole table can see.

mod dice;
mod hexes;
mod placing;
mod ports;
mod robbers;
mod ships;

use tinyvec::ArrayVec;

pub(crate) use self::hexes::Undrawn;
use crate::board::{Chart, MAX_QUEUED_PORTS};
use crate::trade_routes::TradeRoutes;
use crate::{
    Board, BySeat, Cards, DevCard, DevCounts, EdgeId, EdgeSet, Flow, FollowUps, Id, IntersectionId, IntersectionSet,
    IslandSet, Item, MAX_SEATS, Options, Phase, Prompt, Resource, Seat, SeatSet, Step, Stock, TileId, TileSet,
};

/// What each award is worth.
const AWARD_POINTS: u8 = 2;
/// What the bank asks of a player with no port.
const PLAIN_RATES: Cards = Cards::each(4);
const MAX_LINKS: usize = MAX_SEATS * (Stock::FULL.roads + Stock::FULL.ships) as usize;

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
    /// Corners with a building.
    pub(crate) built: IntersectionSet,
    /// Corners with a building on or beside them.
    pub(crate) crowded: IntersectionSet,
    /// Edges with a road or a ship.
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
    /// Ships placed in this turn.
    pub(crate) fresh_ships: EdgeSet,
    /// Links from the oldest to the newest. It only settles trade routes, so it is empty where they do not score.
    pub(crate) link_order: ArrayVec<[EdgeId; MAX_LINKS]>,
    pub(crate) trade_routes: TradeRoutes,
}

/// What everyone knows of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub towns: IntersectionSet,
    pub cities: IntersectionSet,
    pub roads: EdgeSet,
    pub ships: EdgeSet,
    /// The islands of their starting buildings, on maps with an island bonus.
    pub homes: IslandSet,
    pub stock: Stock,
    pub hand_size: u8,
    /// How many unplayed development cards they hold.
    pub devcards: u8,
    pub played: DevCounts,
    pub route_length: u8,
    /// Victory point cards turned over when the game ended.
    pub(crate) revealed_points: u8,
    pub(crate) island_points: u8,
    pub(crate) trade_points: u8,
    /// The ends of their ships.
    pub(crate) ship_reach: IntersectionSet,
    /// The ends of their roads.
    pub(crate) reach: IntersectionSet,
    /// Empty edges by land that their roads or buildings lead on to.
    pub(crate) road_sites: EdgeSet,
    pub(crate) rates: Cards,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            towns: IntersectionSet::EMPTY,
            cities: IntersectionSet::EMPTY,
            roads: EdgeSet::EMPTY,
            ships: EdgeSet::EMPTY,
            homes: IslandSet::EMPTY,
            stock: Stock::FULL,
            hand_size: 0,
            devcards: 0,
            played: DevCounts::default(),
            route_length: 0,
            revealed_points: 0,
            island_points: 0,
            trade_points: 0,
            ship_reach: IntersectionSet::EMPTY,
            reach: IntersectionSet::EMPTY,
            road_sites: EdgeSet::EMPTY,
            rates: PLAIN_RATES,
        }
    }
}

impl Player {
    /// How many of `resource` the bank asks of them for one card.
    pub fn rate(&self, resource: Resource) -> u8 {
        self.rates.count(resource)
    }

    pub fn soldiers(&self) -> u8 {
        self.played[DevCard::Soldier]
    }

    /// How many cards their building on `corner` collects from a hex: 0 if they have none there.
    pub fn yield_at(&self, corner: IntersectionId) -> u8 {
        u8::from(self.towns.contains(corner)) + 2 * u8::from(self.cities.contains(corner))
    }

    pub(crate) fn has_building(&self, corner: IntersectionId) -> bool {
        self.towns.contains(corner) | self.cities.contains(corner)
    }

    pub(crate) fn has_link(&self, edge: EdgeId) -> bool {
        self.roads.contains(edge) | self.ships.contains(edge)
    }

    pub fn buildings(&self) -> IntersectionSet {
        self.towns | self.cities
    }

    /// Their roads and ships.
    pub fn links(&self) -> EdgeSet {
        self.roads | self.ships
    }
}

/// A player's points, by where they come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    pub towns: u8,
    pub cities: u8,
    pub longest_route: u8,
    pub largest_army: u8,
    pub cards: u8,
    pub islands: u8,
    pub trade_routes: u8,
}

impl Score {
    pub const fn total(self) -> u8 {
        self.towns
            + self.cities
            + self.longest_route
            + self.largest_army
            + self.cards
            + self.islands
            + self.trade_routes
    }
}

impl Public {
    #[inline(always)]
    pub(crate) fn new(board: &Board, options: Options, seat_count: u8) -> Self {
        Self {
            options,
            flow: Flow { contenders: SeatSet::table(seat_count), ..Flow::default() },
            players: BySeat::default(),
            bank: board.bank(),
            deck_size: board.deck().total() as u8,
            robber: board.robber_start(),
            pirate: board.pirate_start(),
            longest_route: None,
            largest_army: None,
            seat_count,
            built: IntersectionSet::EMPTY,
            crowded: IntersectionSet::EMPTY,
            linked: EdgeSet::EMPTY,
            income: Default::default(),
            yields: [BySeat::default(); TileSet::CAPACITY],
            chart: *board.chart(),
            undrawn: Undrawn::all(board),
            spent_donors: TileSet::EMPTY,
            unveiling: None,
            unnumbered: TileSet::EMPTY,
            eruptions: TileSet::EMPTY,
            placed_ports: ArrayVec::new(),
            fresh_ships: EdgeSet::EMPTY,
            link_order: ArrayVec::new(),
            trade_routes: TradeRoutes::new(),
        }
    }

    pub fn seats(&self) -> SeatSet {
        SeatSet::table(self.seat_count)
    }

    pub fn winner(&self) -> Option<Seat> {
        (self.flow.phase == Phase::Ended).then_some(self.flow.active)
    }

    /// Leaves out victory point cards that are still hidden.
    #[inline(always)]
    pub fn score(&self, seat: Seat) -> Score {
        let player = &self.players[seat];
        let award = |holder| if holder == Some(seat) { AWARD_POINTS } else { 0 };
        Score {
            towns: Stock::FULL.towns - player.stock.towns,
            cities: 2 * (Stock::FULL.cities - player.stock.cities),
            longest_route: award(self.longest_route),
            largest_army: award(self.largest_army),
            cards: player.played[DevCard::VictoryPoint] + player.revealed_points,
            islands: player.island_points,
            trade_routes: player.trade_points,
        }
    }

    /// What a roll of `total` owes `seat`, the robber considered and the bank and gold not.
    pub fn income(&self, total: u8, seat: Seat) -> Cards {
        self.income.get(usize::from(total)).map_or(Cards::NONE, |owed| owed[seat])
    }

    /// How many more of `item` there are for `seat` to buy.
    #[inline]
    pub fn left(&self, seat: Seat, item: Item) -> u8 {
        let stock = self.players[seat].stock;
        match item {
            Item::Road => stock.roads,
            Item::Ship => stock.ships,
            Item::Town => stock.towns,
            Item::City => stock.cities,
            Item::Devcard => self.deck_size,
        }
    }

    pub fn building_owner(&self, corner: IntersectionId) -> Option<Seat> {
        self.seats().iter().find(|&seat| self.players[seat].has_building(corner))
    }

    /// Whose road or ship lies on `edge`.
    pub fn link_owner(&self, edge: EdgeId) -> Option<Seat> {
        self.road_owner(edge).or_else(|| self.ship_owner(edge))
    }

    pub fn ship_owner(&self, edge: EdgeId) -> Option<Seat> {
        self.seats().iter().find(|&seat| self.players[seat].ships.contains(edge))
    }

    pub fn road_owner(&self, edge: EdgeId) -> Option<Seat> {
        self.seats().iter().find(|&seat| self.players[seat].roads.contains(edge))
    }

    /// How many cards `seat`'s buildings collect from `tile` when it produces.
    pub fn yield_of(&self, _board: &Board, tile: TileId, seat: Seat) -> u8 {
        self.yields[tile.index()][seat]
    }

    /// The islands that earn `seat` the board's bonus.
    pub fn bonus_islands(&self, board: &Board, seat: Seat) -> IslandSet {
        let player = &self.players[seat];
        let settled = player.buildings().iter().filter_map(|corner| board.island_at(corner));
        if board.island_bonus() == 0 { IslandSet::EMPTY } else { settled.collect::<IslandSet>() - player.homes }
    }

    pub(crate) fn count_island_points(&self, board: &Board, seat: Seat) -> u8 {
        board.island_bonus() * self.bonus_islands(board, seat).len() as u8
    }

    /// The seats that the game is waiting for. While an offer is open, that is whoever has not answered,
    /// although the active player need not wait for them and an answer may be changed.
    #[inline]
    pub fn waiting_on(&self) -> SeatSet {
        if self.is_plain_go() { SeatSet::only(self.flow.active) } else { self.waiting_on_anyone() }
    }

    /// Whether the active player is free and has no offer open. Most moments are so, and they get a short cut.
    #[inline]
    fn is_plain_go(&self) -> bool {
        self.flow.step == Step::Free && self.flow.offer.is_none() && self.flow.phase != Phase::Ended
    }

    fn waiting_on_anyone(&self) -> SeatSet {
        let flow = &self.flow;
        match flow.step {
            Step::Chance(_) => SeatSet::EMPTY,
            Step::Discards => SeatSet::from_fn(|seat| flow.discards[seat] > 0) & self.seats(),
            Step::PickGold => self.gold_picker().into_iter().collect(),
            _ if flow.phase == Phase::Ended => SeatSet::EMPTY,
            _ => (flow.offer.as_ref())
                .map(|offer| self.seats().without(flow.active).filter(|seat| offer.answers[seat].is_none()))
                .filter(|silent| !silent.is_empty())
                .unwrap_or(SeatSet::only(flow.active)),
        }
    }

    /// What the game is [waiting for](Self::waiting_on) from `seat`.
    #[inline(always)]
    pub fn prompt(&self, seat: Seat) -> Option<Prompt> {
        if self.is_plain_go() { (seat == self.flow.active).then(|| self.free_prompt()) } else { self.any_prompt(seat) }
    }

    #[inline]
    fn free_prompt(&self) -> Prompt {
        match self.flow.phase {
            Phase::DetermineFirstPlayer => Prompt::RollForFirst,
            Phase::BeforeRollDice => Prompt::Roll,
            Phase::SpecialBuild => Prompt::SpecialBuild,
            _ => Prompt::Play,
        }
    }

    fn any_prompt(&self, seat: Seat) -> Option<Prompt> {
        let flow = &self.flow;
        if !self.waiting_on().contains(seat) {
            return None;
        }
        Some(match flow.step {
            Step::SetupBuilding if self.setup_city_due() => Prompt::PlaceCity,
            Step::SetupBuilding => Prompt::PlaceTown,
            Step::SetupLink => Prompt::PlaceLink,
            Step::Discards => Prompt::Discard { count: flow.discards[seat] },
            Step::MoveRobber => Prompt::MoveRobber,
            Step::Rob => Prompt::Rob,
            Step::FreeLink => Prompt::FreeLink { left: flow.free_links },
            Step::PlacePort => Prompt::PlacePort,
            Step::PickGold => Prompt::PickGold { count: self.gold_picks(seat) },
            Step::RollVolcano => Prompt::RollVolcano,
            Step::SwapChit => Prompt::SwapChit,
            Step::Free | Step::Chance(_) if seat == flow.active => self.free_prompt(),
            Step::Free | Step::Chance(_) => Prompt::Answer { offer: flow.offers },
        })
    }

    /// How many cards `seat`'s gold would take now: its picks, or all that the bank has.
    pub fn gold_picks(&self, seat: Seat) -> u8 {
        self.flow.gold[seat].min(self.bank.total() as u8)
    }

    pub(crate) fn owe_gold(&mut self, seat: Seat, picks: u8) {
        self.flow.gold[seat] = self.flow.gold[seat].saturating_add(picks);
    }

    /// Whether there are picks that are not being saved for a roll.
    #[inline]
    pub(crate) fn gold_is_due(&self) -> bool {
        self.flow.gold != BySeat::default()
            && (self.flow.phase == Phase::RollDice || self.options.follow_ups == FollowUps::AtOnce)
    }

    fn gold_picker(&self) -> Option<Seat> {
        let mut round = (0..self.seat_count).map(|steps| self.flow.active.after(steps, self.seat_count));
        round.find(|&seat| self.flow.gold[seat] > 0)
    }

    /// Counted from 0.
    pub(crate) fn setup_round(&self) -> u8 {
        self.flow.setup_goes / self.seat_count
    }

    pub(crate) fn setup_rounds(&self) -> u8 {
        if self.options.tournament_start { 3 } else { 2 }
    }

    /// Whose go it is in the setup: the second round runs backwards.
    pub(crate) fn setup_seat(&self) -> Seat {
        let place = self.flow.setup_goes % self.seat_count;
        let steps = if self.setup_round() == 1 { self.seat_count - 1 - place } else { place };
        self.flow.first.after(steps, self.seat_count)
    }

    pub(crate) fn setup_city_due(&self) -> bool {
        self.options.tournament_start && self.setup_round() == 1
    }
}
