//! Listing the legal commands, and picking one without a list.
//!
//! The common paths are inlined into one function, and the rare ones are kept out of it.

use super::View;
use super::plain::PlainMoves;
use super::tally::{Count, List, Pick, Tally};
use super::timing::{Kind, Ruleset};
use crate::{Cards, DevCard, GameAction, Item, Offer, Phase, SeatSet, Step, TileSet};

/// A move that has been picked, in a form that fits in registers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Picked {
    /// One move, or none for a place past the end.
    Plain(PlainMoves),
    /// A place among the other moves.
    Other(usize),
}

/// The moves of one moment, counted but not listed.
#[derive(Clone, Copy)]
pub(crate) struct Menu {
    others: usize,
    plain: PlainMoves,
}

impl Menu {
    #[inline(always)]
    pub fn and(self, more: PlainMoves) -> Self {
        Self { plain: self.plain | more, ..self }
    }

    #[inline(always)]
    pub fn pick(self, choose: impl FnOnce(usize) -> usize) -> Picked {
        let count = self.others + self.plain.len();
        let place = choose(count);
        if place >= count {
            return Picked::Plain(PlainMoves::NONE);
        }
        place.checked_sub(self.others).map_or(Picked::Other(place), |place| Picked::Plain(self.plain.nth(place)))
    }
}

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
        self.find_moves(self.ruleset(), &mut List(&mut found)).for_each(found);
    }

    /// One of [`View::legal_actions`], much faster than by listing them.
    ///
    /// `choose` is told how many there are, and names a place in that list. A place past its end gives `None`.
    #[inline(always)]
    pub fn pick_legal(&self, choose: impl FnOnce(usize) -> usize) -> Option<GameAction> {
        // An owed step whose answers are one set need not work it out twice.
        let (board, public, seat) = (self.board, self.public, self.seat);
        let only_roads = || !board.has_ships() && public.left(seat, Item::Road) > 0;
        match public.flow.step {
            Step::SetupBuilding if public.flow.active == seat && !public.setup_city_due() => {
                public.town_sites(board, seat).pick(choose).map(GameAction::BuildTown)
            }
            Step::SetupLink | Step::FreeLink if public.flow.active == seat && only_roads() => {
                public.road_sites(board, seat).pick(choose).map(GameAction::BuildRoad)
            }
            _ => match self.copied().menu().pick(choose) {
                Picked::Plain(plain) => plain.first(),
                Picked::Other(place) => self.copied().pick_other(place),
            },
        }
    }

    #[inline(never)]
    fn menu(&self) -> Menu {
        let mut others = Count(0);
        let plain = self.find_moves(self.ruleset(), &mut others);
        Menu { others: others.0, plain }
    }

    /// Whether the seat is to roll and has no card that the usual rules might let it play first.
    #[inline(always)]
    pub(crate) fn usually_must_roll(&self) -> bool {
        self.owes(Step::Free) && self.public.flow.phase == Phase::BeforeRollDice && !self.holds_action_card()
    }

    /// The moves under the usual rules for a seat that is [free to spend](Self::is_free_to_spend). They are the same
    /// while trading and while building, but for ending the trading, which is left out.
    #[inline(always)]
    pub(crate) fn usual_building_menu(&self) -> Menu {
        let mut others = Count(0);
        let plain = self.find_free_moves(Ruleset::USUAL, Phase::Building, &mut others);
        Menu { others: others.0, plain }
    }

    /// Spells out a [`Picked::Other`] of [`Self::usual_building_menu`].
    #[inline(always)]
    pub(crate) fn pick_usual_piece(&self, place: usize) -> Option<GameAction> {
        let mut pick = Pick { skip: place, picked: None };
        self.find_pieces(Ruleset::USUAL, &mut pick);
        pick.picked
    }

    /// Where the robber, on land, or the pirate, at sea, could be moved to.
    #[inline(always)]
    pub fn robber_sites(&self) -> TileSet {
        self.public.robber_sites(self.board, self.seat)
    }

    /// Whom this seat could rob where the robber stands, or the pirate if it has just moved.
    #[inline(always)]
    pub fn victims(&self) -> SeatSet {
        let thief = if self.public.flow.pirate_robs { self.public.pirate } else { self.public.robber };
        thief.map_or(SeatSet::EMPTY, |tile| self.public.victims(self.board, tile, self.seat))
    }

    #[inline(never)]
    fn pick_other(&self, place: usize) -> Option<GameAction> {
        let mut pick = Pick { skip: place, picked: None };
        self.find_moves(self.ruleset(), &mut pick);
        pick.picked
    }

    /// Returns the plain moves, and tells `tally` of the others.
    #[inline(always)]
    fn find_moves(&self, rules: Ruleset, tally: &mut impl Tally) -> PlainMoves {
        // Each common phase gets a copy of its own, with its row of the table worked out by the compiler.
        match self.public.flow.phase {
            _ if !self.is_free_to_act() => tally.aside(|tally| self.copied().find_owed_moves(tally)),
            Phase::BeforeRollDice => self.find_free_moves(rules, Phase::BeforeRollDice, tally),
            Phase::Trading => self.find_free_moves(rules, Phase::Trading, tally),
            Phase::Building => self.find_free_moves(rules, Phase::Building, tally),
            phase => self.find_free_moves(rules, phase, tally),
        }
    }

    #[inline(never)]
    fn find_owed_moves(&self, tally: &mut impl Tally) -> PlainMoves {
        let (board, public, seat) = (self.board, self.public, self.seat);
        match public.flow.step {
            _ if public.flow.active != seat => self.find_answers(tally),
            Step::SetupBuilding if public.setup_city_due() => {
                tally.each(public.town_sites(board, seat), GameAction::BuildCity);
            }
            Step::SetupBuilding => tally.each(public.town_sites(board, seat), GameAction::BuildTown),
            Step::SetupLink | Step::FreeLink => {
                let left = |item| public.left(seat, item) > 0;
                self.find_links(left(Item::Road), board.has_ships() && left(Item::Ship), tally);
            }
            Step::PlacePort => tally.each(public.port_sites(board), GameAction::PlacePort),
            Step::SwapChit => tally.each(public.donors(board, seat), GameAction::SwapChit),
            Step::RollVolcano => return PlainMoves::ROLL_VOLCANO,
            Step::MoveRobber => tally.each(self.robber_sites(), GameAction::PlaceRobberPirate),
            Step::Rob => self.victims().iter().for_each(|victim| tally.one(GameAction::RobPlayer(victim))),
            Step::Free | Step::Discards | Step::PickGold | Step::Chance(_) => {}
        }
        PlainMoves::NONE
    }

    fn find_if_legal(&self, action: GameAction, tally: &mut impl Tally) {
        if self.check(action).is_ok() {
            tally.one(action);
        }
    }

    fn find_answers(&self, tally: &mut impl Tally) {
        if let Some(offer) = &self.public.flow.offer {
            self.find_if_legal(GameAction::AcceptOffer { id: offer.id }, tally);
            self.find_if_legal(GameAction::RejectOffer { id: offer.id }, tally);
        }
    }

    #[inline(always)]
    fn find_free_moves(&self, rules: Ruleset, phase: Phase, tally: &mut impl Tally) -> PlainMoves {
        let player = &self.public.players[self.seat];
        let mut plain = PlainMoves::ROLL.when(rules.allows(phase, Kind::Roll));
        if rules.allows(phase, Kind::Build) {
            self.find_pieces(rules, tally);
            plain |= PlainMoves::BUY_DEVCARD.when(self.can_buy(Item::Devcard)) | PlainMoves::END_TURN;
        }
        if rules.ships {
            tally.aside(|tally| self.copied().find_voyages(tally));
        }
        if rules.allows(phase, Kind::Bank) {
            let (gives, takes) = (self.hand.cards.covers(player.rates), self.public.bank.covers(Cards::each(1)));
            plain |= PlainMoves::bank_trades(gives, takes);
        }
        if rules.allows(phase, Kind::Haggle) {
            plain |= PlainMoves::END_TRADE;
            if let Some(offer) = &self.public.flow.offer {
                tally.aside(|tally| self.copied().find_deals(offer, tally));
                plain |= PlainMoves::WITHDRAW_OFFER;
            }
        }
        if rules.allows(phase, Kind::Claim) {
            plain |= PlainMoves::CLAIM_VICTORY.when(self.check_claim().is_ok());
        }
        let shows_points = rules.allows(phase, Kind::Card(DevCard::VictoryPoint));
        if if shows_points { player.devcards > 0 } else { self.holds_action_card() } {
            plain |= self.find_plays(rules, phase);
        }
        plain
    }

    /// Points that cannot be played stay in a hand all game, and are most of the cards held.
    #[inline(always)]
    fn holds_action_card(&self) -> bool {
        self.public.players[self.seat].devcards > self.hand.devcards.held()[DevCard::VictoryPoint]
    }

    /// Both tests are always made, since either alone is a branch that is hard to foresee.
    #[inline(always)]
    fn can_buy(&self, item: Item) -> bool {
        let cards =
            std::hint::select_unpredictable(self.public.left(self.seat, item) > 0, self.hand.cards, Cards::NONE);
        cards.contains(item.cost())
    }

    #[inline(always)]
    fn find_pieces(&self, rules: Ruleset, tally: &mut impl Tally) {
        self.find_links(self.can_buy(Item::Road), rules.ships && self.can_buy(Item::Ship), tally);
        if self.can_buy(Item::Town) {
            tally.each(self.public.town_sites(self.board, self.seat), GameAction::BuildTown);
        }
        if self.can_buy(Item::City) {
            tally.each(self.public.players[self.seat].towns, GameAction::BuildCity);
        }
    }

    #[inline(always)]
    fn find_links(&self, roads: bool, ships: bool, tally: &mut impl Tally) {
        if roads {
            tally.each(self.public.road_sites(self.board, self.seat), GameAction::BuildRoad);
        }
        if ships {
            tally.each(self.public.ship_sites(self.board, self.seat), GameAction::BuildShip);
        }
    }

    #[inline(never)]
    fn find_voyages(&self, tally: &mut impl Tally) {
        if self.may_sail().is_ok() {
            for from in self.public.players[self.seat].ships.iter() {
                tally.each(self.ship_destinations(from), |to| GameAction::MoveShip { from, to });
            }
        }
    }

    #[inline(never)]
    fn find_deals(&self, offer: &Offer, tally: &mut impl Tally) {
        for partner in self.public.seats().iter() {
            if let Some(terms) = offer.agreed_by(partner) {
                self.find_if_legal(GameAction::TradePlayer { id: offer.id, partner, terms }, tally);
            }
        }
    }

    #[inline(always)]
    fn find_plays(&self, rules: Ruleset, phase: Phase) -> PlainMoves {
        let playable = |card| rules.allows(phase, Kind::Card(card)) & self.check_card_ready(card).is_ok();
        let mut plays = PlainMoves::SOLDIER.when(playable(DevCard::Soldier))
            | PlainMoves::MONOPOLIES.when(playable(DevCard::Monopoly))
            | PlainMoves::VICTORY_POINT.when(playable(DevCard::VictoryPoint));
        if playable(DevCard::RoadBuilding) {
            plays |= PlainMoves::ROAD_BUILDING.when(self.copied().check_card_use(DevCard::RoadBuilding).is_ok());
        }
        if playable(DevCard::YearOfPlenty) {
            plays |= self.copied().find_plenties();
        }
        plays
    }

    #[inline(never)]
    fn find_plenties(&self) -> PlainMoves {
        PlainMoves::plenties(|cards| self.check_plenty(cards).is_ok())
    }
}
