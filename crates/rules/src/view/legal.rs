//! Listing the legal commands.

use super::View;
use super::timing::Kind;
use crate::{Cards, DevCard, GameAction, Item, Play, Resource, SeatSet, Step, TileSet};

impl View<'_> {
    /// Every legal command, except discards, picks of gold, offers and counter-offers.
    ///
    /// Those are bundles of cards, too many to list: [`View::check`] judges them.
    pub fn legal_actions(&self) -> Vec<GameAction> {
        let mut actions = Vec::with_capacity(32);
        self.for_each_legal(|action| actions.push(action));
        actions
    }

    /// [`View::legal_actions`] without the allocation.
    pub fn for_each_legal(&self, mut found: impl FnMut(GameAction)) {
        let flow = &self.public.flow;
        if flow.active != self.seat {
            return self.list_answers(&mut found);
        }
        let town_sites = || self.public.town_sites(self.board, self.seat).iter();
        match flow.step {
            Step::Free if self.free_to_act().is_ok() => self.list_free_moves(&mut found),
            Step::SetupBuilding if self.public.setup_city_due() => {
                town_sites().map(GameAction::BuildCity).for_each(found);
            }
            Step::SetupBuilding => town_sites().map(GameAction::BuildTown).for_each(found),
            Step::SetupLink | Step::FreeLink => {
                self.list_links(|item| self.public.left(self.seat, item) > 0, &mut found);
            }
            Step::PlacePort => self.public.port_sites(self.board).iter().map(GameAction::PlacePort).for_each(found),
            Step::SwapChit => {
                self.public.donors(self.board, self.seat).iter().map(GameAction::SwapChit).for_each(found)
            }
            Step::RollVolcano => found(GameAction::RollVolcanoDice),
            Step::MoveRobber => self.robber_sites().iter().map(GameAction::PlaceRobberPirate).for_each(found),
            Step::Rob => self.victims().iter().map(GameAction::RobPlayer).for_each(found),
            Step::Free | Step::Discards | Step::PickGold | Step::Chance(_) => {}
        }
    }

    /// Where the robber, on land, or the pirate, at sea, could be moved to.
    pub fn robber_sites(&self) -> TileSet {
        self.public.robber_sites(self.board, self.seat)
    }

    /// Whom this seat could rob where the robber stands, or the pirate if it has just moved.
    pub fn victims(&self) -> SeatSet {
        let thief = if self.public.flow.pirate_robs { self.public.pirate } else { self.public.robber };
        thief.map_or(SeatSet::EMPTY, |tile| self.public.victims(self.board, tile, self.seat))
    }

    fn list_if_legal(&self, action: GameAction, found: &mut impl FnMut(GameAction)) {
        if self.check(action).is_ok() {
            found(action);
        }
    }

    fn list_answers(&self, found: &mut impl FnMut(GameAction)) {
        if let Some(offer) = &self.public.flow.offer {
            self.list_if_legal(GameAction::AcceptOffer { id: offer.id }, found);
            self.list_if_legal(GameAction::RejectOffer { id: offer.id }, found);
        }
    }

    fn list_free_moves(&self, found: &mut impl FnMut(GameAction)) {
        let allows = |kind| self.phase_allows(kind).is_ok();
        if allows(Kind::Roll) {
            found(GameAction::RollDice);
        }
        if allows(Kind::Build) {
            self.list_purchases(found);
            found(GameAction::EndTurn);
        }
        if self.may_sail().is_ok() {
            self.list_voyages(found);
        }
        if allows(Kind::Bank) {
            self.list_bank_trades(found);
        }
        if allows(Kind::Haggle) {
            self.list_deals(found);
            found(GameAction::EndTrade);
        }
        if allows(Kind::Claim) {
            self.list_if_legal(GameAction::ClaimVictory, found);
        }
        if self.public.players[self.seat].devcards > 0 {
            self.list_plays(&mut |play| found(GameAction::PlayDevcard(play)));
        }
    }

    fn list_purchases(&self, found: &mut impl FnMut(GameAction)) {
        let can_buy = |item: Item| self.hand.cards.contains(item.cost()) && self.public.left(self.seat, item) > 0;
        self.list_links(can_buy, found);
        if can_buy(Item::Town) {
            self.public.town_sites(self.board, self.seat).iter().map(GameAction::BuildTown).for_each(&mut *found);
        }
        if can_buy(Item::City) {
            self.public.players[self.seat].towns.iter().map(GameAction::BuildCity).for_each(&mut *found);
        }
        if can_buy(Item::Devcard) {
            found(GameAction::BuyDevcard);
        }
    }

    fn list_links(&self, available: impl Fn(Item) -> bool, found: &mut impl FnMut(GameAction)) {
        if available(Item::Road) {
            self.public.road_sites(self.board, self.seat).iter().map(GameAction::BuildRoad).for_each(&mut *found);
        }
        if self.board.has_ships() && available(Item::Ship) {
            self.public.ship_sites(self.board, self.seat).iter().map(GameAction::BuildShip).for_each(found);
        }
    }

    fn list_voyages(&self, found: &mut impl FnMut(GameAction)) {
        for from in self.public.players[self.seat].ships.iter() {
            self.ship_destinations(from).iter().for_each(|to| found(GameAction::MoveShip { from, to }));
        }
    }

    fn list_bank_trades(&self, found: &mut impl FnMut(GameAction)) {
        let player = &self.public.players[self.seat];
        for give in Resource::ALL.into_iter().filter(|&give| self.hand.cards.count(give) >= player.rate(give)) {
            for (take, _) in self.public.bank.kinds().filter(|&(take, _)| take != give) {
                found(GameAction::TradeBank { give, take });
            }
        }
    }

    fn list_deals(&self, found: &mut impl FnMut(GameAction)) {
        let Some(offer) = &self.public.flow.offer else { return };
        for partner in self.public.seats().iter() {
            if let Some(terms) = offer.agreed_by(partner) {
                self.list_if_legal(GameAction::TradePlayer { id: offer.id, partner, terms }, found);
            }
        }
        found(GameAction::WithdrawOffer);
    }

    fn list_plays(&self, found: &mut impl FnMut(Play)) {
        let held = self.hand.devcards.held();
        for card in DevCard::ALL.into_iter().filter(|&card| held[card] > 0 && self.check_card(card).is_ok()) {
            match card {
                DevCard::Soldier => found(Play::Soldier),
                DevCard::RoadBuilding => found(Play::RoadBuilding),
                DevCard::VictoryPoint => found(Play::VictoryPoint),
                DevCard::Monopoly => Resource::ALL.into_iter().map(Play::Monopoly).for_each(&mut *found),
                DevCard::YearOfPlenty if self.plenty_count() == 1 => found(Play::YearOfPlenty(self.public.bank)),
                DevCard::YearOfPlenty => {
                    for (skipped, one) in Resource::ALL.into_iter().enumerate() {
                        let pairs = Resource::ALL[skipped..].iter().map(|&other| Cards::one(one).and(other, 1));
                        pairs
                            .filter(|&pair| self.public.bank.contains(pair))
                            .map(Play::YearOfPlenty)
                            .for_each(&mut *found);
                    }
                }
            }
        }
    }
}
