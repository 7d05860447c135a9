//! The list of legal commands.

use super::View;
use super::timing::Kind;
use crate::{Cards, DevCard, GameAction, Item, Offer, Play, Resource, SeatSet, Step, TileSet};

impl View<'_> {
    /// Lists every legal command, except discards, picks of gold, offers and counter-offers.
    ///
    /// Those are bundles of cards, too many to list: [`View::check`] judges them.
    pub fn legal_actions(&self) -> Vec<GameAction> {
        let mut actions = Vec::with_capacity(32);
        self.for_each_legal(|action| actions.push(action));
        actions
    }

    /// Goes through [`View::legal_actions`] without allocating. Seeded games depend on the order.
    pub fn for_each_legal(&self, mut found: impl FnMut(GameAction)) {
        if self.is_free_to_act() { self.find_free_moves(&mut found) } else { self.find_owed_moves(&mut found) }
    }

    /// Picks one of [`View::legal_actions`], as a rule without allocating.
    ///
    /// `choose` is told how many there are, and names a place in that list. A place past its end gives `None`.
    pub fn pick_legal(&self, choose: impl FnOnce(usize) -> usize) -> Option<GameAction> {
        let (mut first, mut more) = (arrayvec::ArrayVec::<GameAction, 64>::new(), 0);
        self.for_each_legal(|action| more += usize::from(first.try_push(action).is_err()));
        let place = choose(first.len() + more);
        if more == 0 { first.get(place).copied() } else { self.legal_actions().get(place).copied() }
    }

    /// Returns where the robber, on land, or the pirate, at sea, could be moved to.
    pub fn robber_sites(&self) -> TileSet {
        self.public.robber_sites(self.board, self.seat)
    }

    /// Returns whom this seat could rob where the robber stands, or the pirate if it has just moved.
    pub fn victims(&self) -> SeatSet {
        let thief = if self.public.flow.pirate_robs { self.public.pirate } else { self.public.robber };
        thief.map_or(SeatSet::EMPTY, |tile| self.public.victims(self.board, tile, self.seat))
    }

    fn find_owed_moves(&self, found: &mut impl FnMut(GameAction)) {
        let (board, public, seat) = (self.board, self.public, self.seat);
        match public.flow.step {
            Step::Task => self.find_asked_answers(&mut |answer| found(answer.into())),
            _ if public.flow.active != seat => self.find_answers(found),
            Step::SetupBuilding if public.setup_city_due() => {
                public.town_sites(board, seat).iter().map(GameAction::BuildCity).for_each(found);
            }
            Step::SetupBuilding => public.town_sites(board, seat).iter().map(GameAction::BuildTown).for_each(found),
            Step::SetupLink | Step::FreeLink => self.find_links(|item| public.left(seat, item) > 0, found),
            Step::PlacePort => public.port_sites(board).iter().map(GameAction::PlacePort).for_each(found),
            Step::SwapChit => public.donors(board, seat).iter().map(GameAction::SwapChit).for_each(found),
            Step::RollVolcano => found(GameAction::RollVolcanoDice),
            Step::MoveRobber => self.robber_sites().iter().map(GameAction::PlaceRobberPirate).for_each(found),
            Step::Rob => self.victims().iter().map(GameAction::RobPlayer).for_each(found),
            Step::Free | Step::Discards | Step::PickGold | Step::Chance(_) => {}
        }
    }

    fn find_if_legal(&self, action: GameAction, found: &mut impl FnMut(GameAction)) {
        if self.check(action).is_ok() {
            found(action);
        }
    }

    fn find_answers(&self, found: &mut impl FnMut(GameAction)) {
        if let Some(offer) = &self.public.flow.offer {
            self.find_if_legal(GameAction::AcceptOffer { id: offer.id }, found);
            self.find_if_legal(GameAction::RejectOffer { id: offer.id }, found);
        }
    }

    fn find_free_moves(&self, found: &mut impl FnMut(GameAction)) {
        let (may_build, may_haggle) = (self.allows(Kind::Build), self.allows(Kind::Haggle));
        let offer = self.public.flow.offer.as_ref().filter(|_| may_haggle);
        if may_build {
            self.find_pieces(found);
        }
        if self.board.has_ships() {
            self.find_voyages(found);
        }
        if let Some(offer) = offer {
            self.find_deals(offer, found);
        }
        if self.allows(Kind::Roll) {
            found(GameAction::RollDice);
        }
        if may_build && !self.must_shed_progress() {
            found(GameAction::EndTurn);
        }
        if may_haggle {
            found(GameAction::EndTrade);
        }
        if may_build && self.can_buy(Item::Devcard) {
            found(GameAction::BuyDevcard);
        }
        if self.allows(Kind::Bank) {
            self.find_bank_trades(found);
        }
        if offer.is_some() {
            found(GameAction::WithdrawOffer);
        }
        if self.allows(Kind::Claim) && self.check_claim().is_ok() {
            found(GameAction::ClaimVictory);
        }
        if self.public.players[self.seat].devcards > 0 {
            self.find_plays(found);
        }
        if self.public.has_knights() {
            self.find_knights_moves(&mut |made| found(made.into()));
        }
    }

    #[inline(always)]
    pub(super) fn can_buy(&self, item: Item) -> bool {
        self.hand.cards.contains(item.cost()) && self.public.left(self.seat, item) > 0
    }

    fn find_pieces(&self, found: &mut impl FnMut(GameAction)) {
        self.find_links(|item| self.can_buy(item), found);
        if self.can_buy(Item::Town) {
            self.public.town_sites(self.board, self.seat).iter().map(GameAction::BuildTown).for_each(&mut *found);
        }
        if self.can_buy(Item::City) {
            self.public.city_sites(self.seat).iter().map(GameAction::BuildCity).for_each(found);
        }
    }

    fn find_links(&self, can_have: impl Fn(Item) -> bool, found: &mut impl FnMut(GameAction)) {
        if can_have(Item::Road) {
            self.public.road_sites(self.board, self.seat).iter().map(GameAction::BuildRoad).for_each(&mut *found);
        }
        if self.board.has_ships() && can_have(Item::Ship) {
            self.public.ship_sites(self.board, self.seat).iter().map(GameAction::BuildShip).for_each(found);
        }
    }

    fn find_voyages(&self, found: &mut impl FnMut(GameAction)) {
        if self.may_sail().is_ok() {
            for from in self.public.players[self.seat].ships.iter() {
                self.ship_destinations(from).iter().for_each(|to| found(GameAction::MoveShip { from, to }));
            }
        }
    }

    fn find_deals(&self, offer: &Offer, found: &mut impl FnMut(GameAction)) {
        for partner in self.public.seats().iter() {
            if let Some(terms) = offer.agreed_by(partner) {
                self.find_if_legal(GameAction::TradePlayer { id: offer.id, partner, terms }, found);
            }
        }
    }

    fn find_bank_trades(&self, found: &mut impl FnMut(GameAction)) {
        let rates = self.public.players[self.seat].rates;
        for give in self.hand.cards.covering(rates) {
            let others = self.public.bank - Cards::of_good(give, self.public.bank.count_of(give));
            others.goods().for_each(|(take, _)| found(GameAction::bank_trade(give, take)));
        }
    }

    fn find_plays(&self, found: &mut impl FnMut(GameAction)) {
        let playable = |card| self.check_card_ready(card).is_ok() && self.allows(Kind::Card(card));
        let mut found = |play| found(GameAction::PlayDevcard(play));
        if playable(DevCard::Soldier) {
            found(Play::Soldier);
        }
        if playable(DevCard::RoadBuilding) && self.check_card_use(DevCard::RoadBuilding).is_ok() {
            found(Play::RoadBuilding);
        }
        if playable(DevCard::YearOfPlenty) {
            one_or_two_cards()
                .filter(|&cards| self.check_plenty(cards).is_ok())
                .map(Play::YearOfPlenty)
                .for_each(&mut found);
        }
        if playable(DevCard::Monopoly) {
            Resource::ALL.into_iter().map(Play::Monopoly).for_each(&mut found);
        }
        if playable(DevCard::VictoryPoint) {
            found(Play::VictoryPoint);
        }
    }
}

fn one_or_two_cards() -> impl Iterator<Item = Cards> {
    Resource::ALL.into_iter().enumerate().flat_map(|(place, first)| {
        let pairs = Resource::ALL.into_iter().skip(place).map(move |second| Cards::one(first).and(second, 1));
        [Cards::one(first)].into_iter().chain(pairs)
    })
}
