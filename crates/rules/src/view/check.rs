//! Judging one command.

use super::timing::Kind;
use super::{View, require};
use crate::{
    Cards, DevCard, EdgeId, GameAction, Good, Illegal, IntersectionId, Item, Offer, Phase, Play, Prompt, Public, Seat,
    Step, Terms, TileId,
};

impl View<'_> {
    /// Checks whether this seat may send `action` now, and if not, why.
    pub fn check(&self, action: GameAction) -> Result<(), Illegal> {
        self.check_inline(action)
    }

    /// Is [`Self::check`] for the caller that goes on to apply the move: the two matches then fold into one.
    #[inline(always)]
    pub(crate) fn check_inline(&self, action: GameAction) -> Result<(), Illegal> {
        match action {
            GameAction::RollDice => self.may(Kind::Roll),
            GameAction::EndTrade => self.may(Kind::Haggle),
            GameAction::EndTurn => {
                self.may(Kind::Build)?;
                require(!self.must_shed_progress(), Illegal::TooManyProgressCards)
            }
            GameAction::BuildTown(corner) => self.check_town(corner),
            GameAction::BuildCity(corner) => self.check_city(corner),
            GameAction::BuildRoad(edge) => self.check_road(edge),
            GameAction::BuildShip(edge) => self.check_new_ship(edge),
            GameAction::MoveShip { from, to } => self.check_voyage(from, to),
            GameAction::BuyDevcard => self.check_purchase(Item::Devcard),
            GameAction::PlayDevcard(play) => self.check_play(play),
            GameAction::LooseCards(cards) => self.check_discard(cards),
            GameAction::PlaceRobberPirate(tile) => self.check_robber(tile),
            GameAction::RobPlayer(victim) => {
                self.check_owed(Step::Rob)?;
                require(self.victims().contains(victim), Illegal::NotAVictim)
            }
            GameAction::PickGold(cards) => match self.prompt() {
                Some(Prompt::PickGold { count }) => self.check_pick(cards, count),
                _ => Err(self.unasked()),
            },
            GameAction::RollVolcanoDice => self.check_owed(Step::RollVolcano),
            GameAction::SwapChit(donor) => {
                self.check_owed(Step::SwapChit)?;
                require(self.public.donors(self.board, self.seat).contains(donor), Illegal::NotADonor)
            }
            GameAction::PlacePort(edge) => {
                self.check_owed(Step::PlacePort)?;
                require(self.public.port_sites(self.board).contains(edge), Illegal::NotAPortSite)
            }
            GameAction::TradeOffer(terms) => {
                self.check_offering()?;
                self.check_terms(terms)
            }
            GameAction::AcceptOffer { id } => self.check_holds(self.offer_to_answer(id)?.terms.want),
            GameAction::CounterOffer { id, terms } => {
                self.offer_to_answer(id)?;
                self.check_terms(terms)
            }
            GameAction::RejectOffer { id } => self.offer_to_answer(id).map(drop),
            GameAction::TradePlayer { id, partner, terms } => self.check_deal(id, partner, terms),
            GameAction::WithdrawOffer => self.may_close_offer(),
            GameAction::TradeBank { give, take } => self.check_bank_trade(give.good(), take.good()),
            GameAction::ClaimVictory => self.check_claim(),
            GameAction::Knights(made) => self.check_knights_move(made),
        }
    }

    pub(super) fn check_claim(&self) -> Result<(), Illegal> {
        self.may(Kind::Claim)?;
        let short = self.public.options.target.saturating_sub(self.score().total());
        require(short == 0, Illegal::TooFewPoints { short })
    }

    /// Checks whether this seat could buy `item` now, and has somewhere to put it.
    pub fn check_item(&self, item: Item) -> Result<(), Illegal> {
        self.check_purchase(item)?;
        require(self.has_site(item), Illegal::NoSite(item))
    }

    /// Says whether there is a legal place for `item`, cost and timing aside.
    pub fn has_site(&self, item: Item) -> bool {
        match item {
            Item::Road => !self.public.road_sites(self.board, self.seat).is_empty(),
            Item::Ship => !self.public.ship_sites(self.board, self.seat).is_empty(),
            Item::Town => !self.public.town_sites(self.board, self.seat).is_empty(),
            Item::City => !self.public.players[self.seat].towns.is_empty(),
            Item::Devcard => true,
            Item::Wall | Item::Knight | Item::Activation | Item::Promotion => !self.knights_sites(item).is_empty(),
        }
    }

    /// Checks whether this seat could play `card` now, with some choice.
    pub fn check_card(&self, card: DevCard) -> Result<(), Illegal> {
        self.may(Kind::Card(card))?;
        self.check_card_ready(card)?;
        self.check_card_use(card)
    }

    pub(super) fn check_card_ready(&self, card: DevCard) -> Result<(), Illegal> {
        let devcards = &self.hand.devcards;
        require(devcards.held()[card] > 0, Illegal::CardNotHeld)?;
        if card == DevCard::VictoryPoint {
            return Ok(());
        }
        require(devcards.held()[card] > devcards.fresh()[card], Illegal::BoughtThisTurn)?;
        require(!self.public.flow.card_played, Illegal::OneCardPerTurn)
    }

    /// Checks whether there is anything for `card` to do.
    pub(super) fn check_card_use(&self, card: DevCard) -> Result<(), Illegal> {
        match card {
            DevCard::RoadBuilding if !self.public.can_link(self.board, self.seat) => {
                self.check_left(Item::Road).and(Err(Illegal::NoSite(Item::Road)))
            }
            DevCard::YearOfPlenty => require(!self.public.bank.is_empty(), Illegal::BankEmpty),
            _ => Ok(()),
        }
    }

    /// Checks whether this seat could make an offer now, terms aside.
    pub fn check_offering(&self) -> Result<(), Illegal> {
        self.may(Kind::Offer)
    }

    /// Checks whether this seat could trade with the bank now, cards aside.
    pub fn check_banking(&self) -> Result<(), Illegal> {
        self.may(Kind::Bank)
    }

    /// Returns how many cards a Year of plenty takes.
    pub fn plenty_count(&self) -> u8 {
        self.public.bank.total().min(2) as u8
    }

    fn check_owed(&self, step: Step) -> Result<(), Illegal> {
        if self.owes(step) { Ok(()) } else { Err(self.unasked()) }
    }

    pub(crate) fn check_holds(&self, cards: Cards) -> Result<(), Illegal> {
        let held = self.hand.cards;
        if held.contains(cards) { Ok(()) } else { Err(Illegal::CannotAfford { short: held.short_of(cards) }) }
    }

    fn check_bank_holds(&self, cards: Cards) -> Result<(), Illegal> {
        let bank = self.public.bank;
        if bank.contains(cards) { Ok(()) } else { Err(Illegal::BankLacks { short: bank.short_of(cards) }) }
    }

    pub(crate) fn check_left(&self, item: Item) -> Result<(), Illegal> {
        require(item != Item::Ship || self.board.has_ships(), Illegal::NoShips)?;
        if self.public.left(self.seat, item) > 0 { Ok(()) } else { Err(self.why_none_left(item)) }
    }

    #[cold]
    fn why_none_left(&self, item: Item) -> Illegal {
        match (item, self.public.has_knights()) {
            (Item::Devcard, true) => Illegal::NoDevcards,
            (Item::Wall | Item::Knight | Item::Activation | Item::Promotion, false) => Illegal::NoKnights,
            _ => Illegal::NoneLeft(item),
        }
    }

    #[inline(always)]
    pub(super) fn check_purchase(&self, item: Item) -> Result<(), Illegal> {
        self.may(Kind::Build)?;
        self.check_left(item)?;
        self.check_holds(item.cost())
    }

    fn check_town(&self, corner: IntersectionId) -> Result<(), Illegal> {
        if !self.owes(Step::SetupBuilding) || self.public.setup_city_due() {
            self.check_purchase(Item::Town)?;
        }
        self.check_town_site(corner)
    }

    fn check_city(&self, corner: IntersectionId) -> Result<(), Illegal> {
        if self.owes(Step::SetupBuilding) && self.public.setup_city_due() {
            return self.check_town_site(corner);
        }
        self.check_purchase(Item::City)?;
        require(self.public.players[self.seat].towns.contains(corner), Illegal::NotYourTown)?;
        require(self.public.city_sites(self.seat).contains(corner), Illegal::FallenCityFirst)
    }

    fn check_town_site(&self, corner: IntersectionId) -> Result<(), Illegal> {
        if self.public.town_sites(self.board, self.seat).contains(corner) {
            return Ok(());
        }
        require(self.public.chart.ashore.contains(corner), Illegal::NotLand)?;
        require(!self.board.closed_corners().contains(corner), Illegal::ClosedIsland)?;
        self.check_empty(corner)?;
        let neighbour = self.board.ways(corner).iter().find(|&&(_, far)| self.public.built.contains(far));
        let on_start_island = self.board.island_at(corner).is_some_and(|island| self.board.island(island).start);
        Err(match neighbour {
            Some(&(_, to)) => Illegal::TooClose { to },
            None if !self.public.flow.phase.is_opening() => Illegal::NotConnected,
            None if self.board.barred_from_setup().contains(corner) => Illegal::BarredStart,
            None if on_start_island => Illegal::UnsafeStart,
            None => Illegal::NotAStartIsland,
        })
    }

    /// Checks whether this seat owes a link and has `item` left for it, or could buy one.
    pub(super) fn check_link_due(&self, item: Item) -> Result<(), Illegal> {
        if self.owes(Step::SetupLink) || self.owes(Step::FreeLink) {
            self.check_left(item)
        } else {
            self.check_purchase(item)
        }
    }

    fn check_road(&self, edge: EdgeId) -> Result<(), Illegal> {
        self.check_link_due(Item::Road)?;
        require(!self.public.linked.contains(edge), Illegal::Occupied)?;
        require(self.public.chart.by_land.contains(edge), Illegal::NotLand)?;
        require(self.public.road_sites(self.board, self.seat).contains(edge), Illegal::NotConnected)
    }

    fn check_play(&self, play: Play) -> Result<(), Illegal> {
        self.check_card(play.card())?;
        let Play::YearOfPlenty(cards) = play else { return Ok(()) };
        self.check_plenty(cards)
    }

    pub(super) fn check_plenty(&self, cards: Cards) -> Result<(), Illegal> {
        self.check_pick(cards, self.plenty_count())
    }

    fn check_pick(&self, cards: Cards, expected: u8) -> Result<(), Illegal> {
        require(cards.total() == u32::from(expected), Illegal::WrongCount { expected })?;
        require(cards.commodities().is_empty(), Illegal::OnlyResources)?;
        self.check_bank_holds(cards)
    }

    fn check_discard(&self, cards: Cards) -> Result<(), Illegal> {
        let expected = self.public.flow.discards[self.seat];
        if expected == 0 {
            return Err(self.unasked());
        }
        require(cards.total() == u32::from(expected), Illegal::WrongCount { expected })?;
        self.check_holds(cards)
    }

    fn check_robber(&self, tile: TileId) -> Result<(), Illegal> {
        self.check_owed(Step::MoveRobber)?;
        let chart = &self.public.chart;
        require(!chart.fog.contains(tile), Illegal::IntoFog)?;
        require(chart.land.contains(tile) || self.board.has_pirate() && chart.sea.contains(tile), Illegal::NotLand)?;
        require(self.public.robber != Some(tile), Illegal::RobberMustMove)?;
        require(self.public.pirate != Some(tile), Illegal::PirateMustMove)?;
        require(self.robber_sites().contains(tile), Illegal::Spared)
    }

    fn check_terms(&self, terms: Terms) -> Result<(), Illegal> {
        self.public.check_terms(terms)?;
        self.check_holds(terms.give)
    }

    fn open_offer(&self, id: u32) -> Result<&Offer, Illegal> {
        self.public.flow.offer.as_ref().filter(|offer| offer.id == id).ok_or(Illegal::NoSuchOffer)
    }

    fn offer_to_answer(&self, id: u32) -> Result<&Offer, Illegal> {
        require(self.public.flow.phase != Phase::Ended, Illegal::GameOver)?;
        require(self.public.seats().contains(self.seat), Illegal::NotAsked)?;
        let offer = self.open_offer(id)?;
        require(self.seat != self.public.flow.active, Illegal::OwnOffer)?;
        Ok(offer)
    }

    /// Checks whether this seat has an offer to close. Building closes one, which need not be the end of trading.
    fn may_close_offer(&self) -> Result<(), Illegal> {
        let may = self.may(Kind::Haggle);
        require(may != Err(Illegal::TradingOver) || !self.allows(Kind::Offer), Illegal::NoSuchOffer)?;
        may?;
        require(self.public.flow.offer.is_some(), Illegal::NoSuchOffer)
    }

    /// Checks whether this seat may close the deal with `partner`.
    /// The partner still holds their side: they did when they answered, and any move of cards closes the offer.
    fn check_deal(&self, id: u32, partner: Seat, terms: Terms) -> Result<(), Illegal> {
        self.may_close_offer()?;
        require(self.open_offer(id)?.agreed_by(partner) == Some(terms), Illegal::NotAgreed)?;
        self.check_holds(terms.give)
    }

    pub(super) fn check_bank_trade(&self, give: Good, take: Good) -> Result<(), Illegal> {
        self.check_banking()?;
        require(give != take, Illegal::SameResource)?;
        self.check_holds(Cards::of_good(give, self.public.players[self.seat].rate_of(give)))?;
        self.check_bank_holds(take.into())
    }
}

impl Public {
    /// Checks whether two players of this game could trade on `terms`, whoever holds what.
    pub(crate) fn check_terms(&self, terms: Terms) -> Result<(), Illegal> {
        require(self.has_knights() || terms.want.commodities().is_empty(), Illegal::NoKnights)?;
        terms.check()
    }
}

impl Terms {
    /// Checks whether two players could trade on these terms, whoever holds what.
    pub fn check(self) -> Result<(), Illegal> {
        require(!self.give.is_empty() && !self.want.is_empty(), Illegal::OneSided)?;
        require(self.give.combine(self.want, u8::min).is_empty(), Illegal::SameResource)
    }
}
