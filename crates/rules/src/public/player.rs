//! One player's pieces and counts.

use crate::{
    Cards, DevCard, DevCounts, EdgeId, EdgeSet, Good, IntersectionId, IntersectionSet, IslandSet, Resource, Stock,
};

/// What the bank asks of a player with no port.
pub(super) const PLAIN_RATES: Cards = Cards::each_good(4);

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
    /// The victory point cards turned over when the game ended.
    pub(crate) revealed_points: u8,
    /// The points for islands and for regions.
    pub(crate) island_points: u8,
    pub(crate) gift_points: u8,
    pub(crate) trade_points: u8,
    /// The ends of their ships.
    pub(crate) ship_reach: IntersectionSet,
    /// The ends of their roads.
    pub(crate) reach: IntersectionSet,
    /// The corners at which their routes stop: those with a rival's building or knight.
    pub(crate) barred: IntersectionSet,
    /// The empty edges by land that their roads or buildings lead on to.
    pub(crate) road_sites: EdgeSet,
    pub(crate) rates: Cards,
    /// The rates without those that end with this turn.
    pub(crate) lasting_rates: Cards,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            towns: IntersectionSet::EMPTY,
            cities: IntersectionSet::EMPTY,
            roads: EdgeSet::EMPTY,
            ships: EdgeSet::EMPTY,
            homes: IslandSet::EMPTY,
            stock: Stock::default(),
            hand_size: 0,
            devcards: 0,
            played: DevCounts::default(),
            route_length: 0,
            revealed_points: 0,
            island_points: 0,
            gift_points: 0,
            trade_points: 0,
            ship_reach: IntersectionSet::EMPTY,
            reach: IntersectionSet::EMPTY,
            barred: IntersectionSet::EMPTY,
            road_sites: EdgeSet::EMPTY,
            rates: PLAIN_RATES,
            lasting_rates: PLAIN_RATES,
        }
    }
}

impl Player {
    /// Returns how many of `resource` the bank asks of them for one card.
    pub fn rate(&self, resource: Resource) -> u8 {
        self.rates.count(resource)
    }

    /// Returns how many of `good` the bank asks of them for one card.
    pub fn rate_of(&self, good: Good) -> u8 {
        self.rates.count_of(good)
    }

    /// Returns what [`Self::rate_of`] will be once this turn's Market Day is over.
    pub fn lasting_rate(&self, good: Good) -> u8 {
        self.lasting_rates.count_of(good)
    }

    /// Gives them the rate of a harbour for `resource`, or with `None` for anything.
    pub(super) fn use_harbour(&mut self, resource: Option<Resource>) {
        self.lower_rates(resource.map_or(Cards::each_good(3), |taken| PLAIN_RATES - Cards::of(taken, 2)));
    }

    /// Lowers their rates to those `offered`, where those are better.
    pub(super) fn lower_rates(&mut self, offered: Cards) {
        self.rates = self.rates.combine(offered, u8::min);
        self.lasting_rates = self.lasting_rates.combine(offered, u8::min);
    }

    pub fn soldiers(&self) -> u8 {
        self.played[DevCard::Soldier]
    }

    /// Returns how many cards their building on `corner` collects from a hex: 0 if they have none there.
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

    /// Returns their roads and ships.
    pub fn links(&self) -> EdgeSet {
        self.roads | self.ships
    }
}
