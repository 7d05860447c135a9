//! A person's half-made choice. Nothing here is paid for or sent until it is confirmed.

use quayholm_game::Ticket;
use quayholm_rules::{Cards, EdgeId, GameAction, Item, Prompt, Seat, SeatSet, Terms};

use super::Desk;
use super::aids::Advice;
use super::scene::{Scene, Spot};
use super::sheets::Sheet;
use crate::chart::Located;

#[derive(bevy::prelude::Resource, Default)]
pub(super) struct Draft {
    /// Who was looking, and what the people had been asked, when it was begun.
    begun: (Option<Seat>, Vec<Ticket>),
    pub plan: Option<Plan>,
    pub spot: Option<Spot>,
    pub victim: Option<Seat>,
    /// One that was opened by choice.
    pub sheet: Option<Sheet>,
    /// Cards picked to discard, or to take for gold.
    pub tray: Cards,
    /// Goods named for a development card, whose sheet can be opened over those.
    pub named: Cards,
    pub terms: Terms,
    pub with_bank: bool,
    /// Whether a free link on a coast, where either could go, is a ship.
    pub prefers_ship: bool,
    pub advice: Option<Advice>,
}

/// Something that a person has set out to do, and the moves that must come before it.
#[derive(Clone)]
pub(super) struct Plan {
    pub tool: Tool,
    pub first: Vec<GameAction>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Build(Item),
    /// A road or a ship that costs nothing.
    Link,
    Sail(EdgeId),
    Robber,
    Harbour,
    Number,
}

impl Tool {
    fn makes(self, action: GameAction) -> bool {
        if let (Self::Sail(ship), GameAction::MoveShip { from, .. }) = (self, action) {
            return ship == from;
        }
        matches!(
            (self, action),
            (Self::Build(Item::Road) | Self::Link, GameAction::BuildRoad(_))
                | (Self::Build(Item::Ship) | Self::Link, GameAction::BuildShip(_))
                | (Self::Harbour, GameAction::PlacePort(_))
                | (Self::Number, GameAction::SwapChit(_))
                | (Self::Build(Item::Town), GameAction::BuildTown(_))
                | (Self::Build(Item::City), GameAction::BuildCity(_))
                | (Self::Robber, GameAction::PlaceRobberPirate(_))
        )
    }
}

impl Draft {
    /// Starts afresh when the question or the viewer has changed, and says whether the viewer has.
    pub fn follow(&mut self, scene: &Scene) -> bool {
        let now = (scene.viewer(), scene.people().map(|person| person.ticket).collect());
        let handed_over = now.0 != self.begun.0;
        if now != self.begun {
            *self = Self { begun: now, ..Self::default() };
        }
        handed_over
    }

    pub fn link(&self) -> Item {
        if self.prefers_ship { Item::Ship } else { Item::Road }
    }

    pub fn clear(&mut self) {
        *self = Self { begun: std::mem::take(&mut self.begun), ..Self::default() };
    }

    pub fn take_up(&mut self, tool: Tool, first: Vec<GameAction>) {
        self.clear();
        self.plan = Some(Plan { tool, first });
    }

    /// Closes one layer, if there is one.
    pub fn step_back(&mut self) -> bool {
        if self.advice.take().is_some() {
            self.clear();
            return true;
        } else if let Some(sheet) = self.sheet {
            self.sheet = sheet.parent();
            return true;
        }
        self.spot.take().is_some() || self.plan.take().is_some()
    }
}

impl Desk<'_> {
    /// What a tap on the board is for.
    pub fn tool(&self) -> Option<Tool> {
        match self.scene.prompt().filter(|_| self.outbox.is_empty())? {
            Prompt::PlaceTown => Some(Tool::Build(Item::Town)),
            Prompt::PlaceCity => Some(Tool::Build(Item::City)),
            Prompt::PlaceLink | Prompt::FreeLink { .. } => Some(Tool::Link),
            Prompt::PlacePort => Some(Tool::Harbour),
            Prompt::SwapChit => Some(Tool::Number),
            Prompt::MoveRobber => Some(Tool::Robber),
            _ => self.draft.plan.as_ref().map(|plan| plan.tool),
        }
    }

    pub fn spots(&self) -> Vec<Spot> {
        let tool = self.tool();
        let mut spots = self.scene.spots.clone();
        spots.retain(|spot| tool.is_some_and(|tool| tool.makes(spot.action)));
        if let (Some(Tool::Link), Some(seat)) = (tool, self.scene.viewer()) {
            let item =
                |spot: &Spot| if matches!(spot.action, GameAction::BuildShip(_)) { Item::Ship } else { Item::Road };
            spots.retain(|spot| self.scene.public.left(seat, item(spot)) > 0);
            let preferred: Vec<_> =
                spots.iter().filter(|spot| item(spot) == self.draft.link()).map(Located::point).collect();
            spots.retain(|spot| item(spot) == self.draft.link() || !preferred.contains(&spot.point()));
        }
        spots
    }

    /// Who could be robbed where the robber is about to go, or has gone.
    pub fn victims(&self) -> SeatSet {
        match (self.scene.view, self.draft.spot.map(|spot| spot.action)) {
            (Some(view), Some(GameAction::PlaceRobberPirate(tile))) => view.public.victims(view.board, tile, view.seat),
            (Some(view), _) if self.scene.prompt() == Some(Prompt::Rob) => view.victims(),
            _ => SeatSet::EMPTY,
        }
    }

    /// The only victim, or the chosen one.
    pub fn victim(&self) -> Option<Seat> {
        let victims = self.victims();
        self.draft.victim.filter(|&seat| victims.contains(seat)).or(victims.first().filter(|_| victims.len() == 1))
    }

    /// The moves that Confirm would make, or what is still to be chosen.
    pub fn drafted(&self) -> Result<Vec<GameAction>, &'static str> {
        let mut moves = self.draft.plan.as_ref().map(|plan| plan.first.clone()).unwrap_or_default();
        match self.tool() {
            None => {}
            Some(Tool::Build(Item::Devcard)) => moves.push(GameAction::BuyDevcard),
            Some(_) => moves.push(self.draft.spot.ok_or("Choose one of the ringed places first.")?.action),
        }
        if !self.victims().is_empty() {
            moves.push(GameAction::RobPlayer(self.victim().ok_or("Choose whom to rob first.")?));
        }
        Ok(moves)
    }

    /// Makes moves for the person who is looking.
    pub fn play(&mut self, moves: impl IntoIterator<Item = GameAction>) {
        if let Some(seat) = self.scene.viewer() {
            self.outbox.post(seat, moves);
        }
    }
}
