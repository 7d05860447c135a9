//! The one form in which a seat is told of the game.

use bevy::prelude::*;
use quayholm_net::SeatNews;
use quayholm_rules::{Fact, OwnedView, Seat};

use crate::requests::Ticket;

/// All that one seat is told. Everything outside the authority is derived from these.
///
/// As an event it holds the facts of one move. As a component, on the entity of a person at this device, it holds
/// the whole history, and stays private until that person is shown their hand.
#[derive(Event, Clone)]
pub(crate) struct SeatUpdate {
    pub view: OwnedView,
    pub facts: Vec<Fact>,
    pub ticket: Ticket,
    /// The number of latest facts to forget first.
    pub forgets: usize,
    pub may_take_back: bool,
}

impl SeatUpdate {
    pub fn new(view: OwnedView, facts: Vec<Fact>) -> Self {
        Self { view, facts, ticket: default(), forgets: 0, may_take_back: false }
    }

    pub fn seat(&self) -> Seat {
        self.view.view().seat
    }

    /// Adds a later update to this one.
    pub fn absorb(&mut self, later: &Self) {
        self.facts.truncate(self.facts.len().saturating_sub(later.forgets));
        self.facts.extend(&later.facts);
        (self.view, self.ticket, self.may_take_back) = (later.view.clone(), later.ticket, later.may_take_back);
    }
}

impl From<SeatNews> for SeatUpdate {
    fn from(SeatNews { view, facts, ticket, forgets, may_take_back, .. }: SeatNews) -> Self {
        Self { view, facts, ticket: ticket.into(), forgets, may_take_back }
    }
}
