//! Everything that the whole table can see.

mod placing;

use crate::{
    Board, BySeat, Cards, DevCard, DevCounts, EdgeId, EdgeSet, Flow, IntersectionId, IntersectionSet, Item, Options,
    Phase, Prompt, Resource, Seat, SeatSet, Step, Stock, TileId,
};

/// What each award is worth.
const AWARD_POINTS: u8 = 2;

/// The part of a position that is hidden from nobody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Public {
    pub options: Options,
    pub flow: Flow,
    pub players: BySeat<Player>,
    pub bank: Cards,
    pub deck_size: u8,
    pub robber: Option<TileId>,
    pub longest_route: Option<Seat>,
    pub largest_army: Option<Seat>,
    pub(crate) seat_count: u8,
    /// Corners with a building.
    pub(crate) built: IntersectionSet,
    /// Corners with a building on or beside them.
    pub(crate) crowded: IntersectionSet,
    /// Edges with a road.
    pub(crate) linked: EdgeSet,
    /// What each total of the dice owes each seat, with the robber's hex left out.
    pub(crate) income: [BySeat<Cards>; 13],
}

/// What everyone knows of one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub towns: IntersectionSet,
    pub cities: IntersectionSet,
    pub roads: EdgeSet,
    pub stock: Stock,
    pub hand_size: u8,
    /// How many unplayed development cards they hold.
    pub devcards: u8,
    pub played: DevCounts,
    pub route_length: u8,
    /// Victory point cards turned over when the game ended.
    pub(crate) revealed_points: u8,
    /// The ends of their roads.
    pub(crate) reach: IntersectionSet,
    /// Empty edges that their roads or buildings lead on to.
    pub(crate) road_sites: EdgeSet,
    pub(crate) rates: [u8; 5],
}

impl Default for Player {
    fn default() -> Self {
        Self {
            towns: IntersectionSet::EMPTY,
            cities: IntersectionSet::EMPTY,
            roads: EdgeSet::EMPTY,
            stock: Stock::FULL,
            hand_size: 0,
            devcards: 0,
            played: DevCounts::default(),
            route_length: 0,
            revealed_points: 0,
            reach: IntersectionSet::EMPTY,
            road_sites: EdgeSet::EMPTY,
            rates: [4; 5],
        }
    }
}

impl Player {
    /// How many of `resource` the bank asks of them for one card.
    pub fn rate(&self, resource: Resource) -> u8 {
        self.rates[resource as usize]
    }

    pub fn soldiers(&self) -> u8 {
        self.played[DevCard::Soldier]
    }

    /// How many cards their building on `corner` collects from a hex: 0 if they have none there.
    pub fn yield_at(&self, corner: IntersectionId) -> u8 {
        u8::from(self.towns.contains(corner)) + 2 * u8::from(self.cities.contains(corner))
    }

    pub fn has_building(&self, corner: IntersectionId) -> bool {
        self.yield_at(corner) > 0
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
}

impl Score {
    pub const fn total(self) -> u8 {
        self.towns + self.cities + self.longest_route + self.largest_army + self.cards
    }
}

impl Public {
    pub(crate) fn new(board: &Board, options: Options, seat_count: u8) -> Self {
        Self {
            options,
            flow: Flow { contenders: SeatSet::table(seat_count), ..Flow::default() },
            players: BySeat::default(),
            bank: board.bank(),
            deck_size: board.deck().total() as u8,
            robber: board.robber_start(),
            longest_route: None,
            largest_army: None,
            seat_count,
            built: IntersectionSet::EMPTY,
            crowded: IntersectionSet::EMPTY,
            linked: EdgeSet::EMPTY,
            income: Default::default(),
        }
    }

    pub fn seats(&self) -> SeatSet {
        SeatSet::table(self.seat_count)
    }

    pub fn winner(&self) -> Option<Seat> {
        (self.flow.phase == Phase::Ended).then_some(self.flow.active)
    }

    /// Leaves out victory point cards that are still hidden.
    pub fn score(&self, seat: Seat) -> Score {
        let player = &self.players[seat];
        let award = |holder| if holder == Some(seat) { AWARD_POINTS } else { 0 };
        Score {
            towns: Stock::FULL.towns - player.stock.towns,
            cities: 2 * (Stock::FULL.cities - player.stock.cities),
            longest_route: award(self.longest_route),
            largest_army: award(self.largest_army),
            cards: player.played[DevCard::VictoryPoint] + player.revealed_points,
        }
    }

    /// What a roll of `total` owes `seat`, the robber considered and the bank not.
    pub fn income(&self, total: u8, seat: Seat) -> Cards {
        self.income.get(usize::from(total)).map_or(Cards::NONE, |owed| owed[seat])
    }

    /// How many more of `item` there are for `seat` to buy.
    pub fn left(&self, seat: Seat, item: Item) -> u8 {
        let stock = self.players[seat].stock;
        match item {
            Item::Road => stock.roads,
            Item::Town => stock.towns,
            Item::City => stock.cities,
            Item::Devcard => self.deck_size,
        }
    }

    pub fn building_owner(&self, corner: IntersectionId) -> Option<Seat> {
        self.seats().iter().find(|&seat| self.players[seat].has_building(corner))
    }

    pub fn link_owner(&self, edge: EdgeId) -> Option<Seat> {
        self.seats().iter().find(|&seat| self.players[seat].roads.contains(edge))
    }

    /// How many cards `seat`'s buildings collect from `tile` when it produces.
    pub fn yield_of(&self, board: &Board, tile: TileId, seat: Seat) -> u8 {
        board.corners(tile).iter().map(|&corner| self.players[seat].yield_at(corner)).sum()
    }

    /// Whom `thief` could rob with the robber on `tile`.
    pub fn victims(&self, board: &Board, tile: TileId, thief: Seat) -> SeatSet {
        (self.seats().without(thief))
            .filter(|seat| self.players[seat].hand_size > 0 && self.yield_of(board, tile, seat) > 0)
    }

    /// The seats that the game is waiting for. While an offer is open, that is whoever has not answered,
    /// although the active player need not wait for them and an answer may be changed.
    pub fn waiting_on(&self) -> SeatSet {
        let flow = &self.flow;
        match flow.step {
            Step::Chance(_) => SeatSet::EMPTY,
            Step::Discards => self.seats().filter(|seat| flow.discards[seat] > 0),
            _ if flow.phase == Phase::Ended => SeatSet::EMPTY,
            _ => (flow.offer.as_ref())
                .map(|offer| self.seats().without(flow.active).filter(|seat| offer.answers[seat].is_none()))
                .filter(|silent| !silent.is_empty())
                .unwrap_or(SeatSet::only(flow.active)),
        }
    }

    /// What the game is [waiting for](Self::waiting_on) from `seat`.
    pub fn prompt(&self, seat: Seat) -> Option<Prompt> {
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
            Step::Free | Step::Chance(_) => match flow.phase {
                Phase::DetermineFirstPlayer => Prompt::RollForFirst,
                Phase::BeforeRollDice => Prompt::Roll,
                _ if seat == flow.active => Prompt::Play,
                _ => Prompt::Answer { offer: flow.offers },
            },
        })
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
