//! Judging ships: building one, and moving one.

use super::timing::Kind;
use super::{View, require};
use crate::{EdgeId, EdgeSet, Illegal, Item};

impl View<'_> {
    /// Checks whether this seat could move some ship now.
    pub fn check_sailing(&self) -> Result<(), Illegal> {
        self.may_sail()?;
        require(!self.movable_ships().is_empty(), Illegal::NoShipCanMove)
    }

    /// Checks whether this seat could move the ship on `from` to somewhere now.
    pub fn check_ship_move(&self, from: EdgeId) -> Result<(), Illegal> {
        self.check_lift(from)?;
        require(!self.public.ship_destinations(self.board, self.seat, from).is_empty(), Illegal::NowhereToSail)
    }

    /// Returns the ships that [`View::check_ship_move`] accepts.
    pub fn movable_ships(&self) -> EdgeSet {
        self.public.players[self.seat].ships.filter(|ship| self.check_ship_move(ship).is_ok())
    }

    /// Returns where this seat could move the ship on `from` to now.
    pub fn ship_destinations(&self, from: EdgeId) -> EdgeSet {
        self.check_lift(from).map_or(EdgeSet::EMPTY, |()| self.public.ship_destinations(self.board, self.seat, from))
    }

    pub(super) fn check_new_ship(&self, edge: EdgeId) -> Result<(), Illegal> {
        self.check_link_due(Item::Ship)?;
        self.check_berth(edge, self.public.ship_sites(self.board, self.seat))
    }

    pub(super) fn check_voyage(&self, from: EdgeId, to: EdgeId) -> Result<(), Illegal> {
        self.check_lift(from)?;
        self.check_berth(to, self.public.ship_destinations(self.board, self.seat, from))
    }

    pub(super) fn may_sail(&self) -> Result<(), Illegal> {
        require(self.board.has_ships(), Illegal::NoShips)?;
        self.may(Kind::Move)?;
        require(!self.public.flow.ship_moved, Illegal::OneShipPerTurn)
    }

    fn check_lift(&self, from: EdgeId) -> Result<(), Illegal> {
        self.may_sail()?;
        require(self.public.players[self.seat].ships.contains(from), Illegal::NotYourShip)?;
        require(!self.public.fresh_ships.contains(from), Illegal::ShipJustBuilt)?;
        require(!self.public.pirate_waters(self.board).contains(from), Illegal::PirateBlocks)?;
        require(self.public.link_is_open(self.board, self.seat, from), Illegal::ShipNotOpen)
    }

    fn check_berth(&self, edge: EdgeId, berths: EdgeSet) -> Result<(), Illegal> {
        require(!self.public.linked.contains(edge), Illegal::Occupied)?;
        require(self.public.chart.by_sea.contains(edge), Illegal::NotSea)?;
        require(!self.public.pirate_waters(self.board).contains(edge), Illegal::PirateBlocks)?;
        require(berths.contains(edge), Illegal::ShipNotConnected)
    }
}
