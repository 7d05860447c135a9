//! Carrying out commands that have been checked, and the outcomes of chance.

mod building;
mod devcards;
mod exploring;
mod gold;
mod knights;
mod production;
mod progress;
mod robbing;
mod scoring;
mod setup;
mod trading;
mod turns;

pub(crate) use self::devcards::ARMY_SIZE;
use crate::knights::ProgressDecks;
use crate::{
    Answer, Board, BySeat, Cards, Chance, DevCounts, Face, Fact, FactSink, GameAction, Hand, Illegal, Outcome, Phase,
    Position, Public, Seat, Step, View,
};

/// A position being changed, with the board that it is played on and the sink that hears of it.
pub(crate) struct Referee<'a, Sink> {
    board: &'a Board,
    public: &'a mut Public,
    hands: &'a mut BySeat<Hand>,
    deck: &'a mut DevCounts,
    progress_decks: &'a mut ProgressDecks,
    facts: &'a mut Sink,
}

impl<'a, Sink: FactSink> Referee<'a, Sink> {
    pub fn new(position: &'a mut Position, board: &'a Board, facts: &'a mut Sink) -> Self {
        let Position { public, hands, deck, progress_decks } = position;
        Self { board, public, hands, deck, progress_decks, facts }
    }

    #[inline(always)]
    pub fn apply(&mut self, seat: Seat, action: GameAction) {
        let flow = &mut self.public.flow;
        flow.actions += 1;
        if seat == flow.active {
            flow.offer = None;
        }
        match action {
            GameAction::RollDice => self.pick_up_dice(),
            GameAction::BuildTown(corner) => self.build_town(seat, corner),
            GameAction::BuildCity(corner) => self.build_city(seat, corner),
            GameAction::BuildRoad(edge) => self.build_road(seat, edge),
            GameAction::BuildShip(edge) => self.build_ship(seat, edge),
            GameAction::MoveShip { from, to } => self.move_ship(seat, from, to),
            GameAction::BuyDevcard => self.buy_devcard(seat),
            GameAction::PlayDevcard(play) => self.play_devcard(seat, play),
            GameAction::LooseCards(cards) => self.discard(seat, cards),
            GameAction::PlaceRobberPirate(tile) => self.move_robber(seat, tile),
            GameAction::RobPlayer(victim) => flow.step = Step::Chance(Chance::Steal(victim)),
            GameAction::PickGold(cards) => self.pick_gold(seat, cards),
            GameAction::RollVolcanoDice => flow.step = Step::Chance(Chance::Volcano),
            GameAction::SwapChit(donor) => self.swap_chit(seat, donor),
            GameAction::PlacePort(edge) => self.place_port(seat, edge),
            GameAction::TradeOffer(terms) => self.open_offer(seat, terms),
            GameAction::AcceptOffer { .. } => self.answer(seat, Answer::Accept),
            GameAction::CounterOffer { terms, .. } => self.answer(seat, Answer::Counter(terms)),
            GameAction::RejectOffer { .. } => self.answer(seat, Answer::Reject),
            GameAction::TradePlayer { partner, terms, .. } => self.trade(seat, partner, terms),
            GameAction::WithdrawOffer => self.facts.emit(Fact::OfferWithdrawn { seat }),
            GameAction::EndTrade => {
                self.end_trading();
                self.won_by_trade_routes();
            }
            GameAction::TradeBank { give, take } => self.trade_with_bank(seat, give.good(), take.good()),
            GameAction::ClaimVictory => self.end_game(),
            GameAction::EndTurn => self.end_turn(),
            GameAction::Knights(made) => self.apply_knights(seat, made),
        }
    }

    pub fn resolve(&mut self, outcome: Outcome) -> Result<(), Illegal> {
        let Step::Chance(chance) = self.public.flow.step else { return Err(Illegal::NotAsked) };
        let undrawn = &self.public.undrawn;
        let possible = match (chance, outcome) {
            (Chance::Dice, Outcome::Dice(dice)) => self.public.can_roll(dice),
            (Chance::Draw | Chance::Gift, Outcome::Draw(card)) => self.deck[card] > 0,
            (Chance::Steal(victim), Outcome::Steal(card)) => self.hands[victim].cards.count(card) > 0,
            (Chance::Fog, Outcome::Fog(terrain, chit)) => undrawn.could_hide(Face { terrain, chit }),
            (Chance::Chit, Outcome::Chit(chit)) => undrawn.reserve_chits.holds(chit),
            (Chance::Volcano, Outcome::Volcano(die)) => (1..=6).contains(&die),
            (Chance::EventDie, Outcome::Event(_)) => true,
            (Chance::Progress(_, track), Outcome::Progress(card)) => {
                self.progress_decks.tops(track).any(|top| top == card)
            }
            (Chance::Steal(victim), Outcome::StealCommodity(card)) => {
                self.hands[victim].cards.commodities().count_of(card) > 0
            }
            _ => false,
        };
        if !possible {
            return Err(Illegal::NotAsked);
        }
        self.accept(chance, outcome);
        Ok(())
    }

    /// Carries out an outcome without checking it. It must be one that could come up for `chance`, which is due.
    #[inline(always)]
    pub fn accept(&mut self, chance: Chance, outcome: Outcome) {
        let seat = self.public.flow.active;
        match (chance, outcome) {
            (_, Outcome::Dice(dice)) => self.roll(seat, dice),
            (Chance::Gift, Outcome::Draw(card)) => self.draw_gift(seat, card),
            (_, Outcome::Draw(card)) => self.draw(seat, card),
            (Chance::Steal(victim), Outcome::Steal(card)) => self.steal(seat, victim, card.good()),
            (Chance::Steal(victim), Outcome::StealCommodity(card)) => self.steal(seat, victim, card),
            (Chance::Progress(drawer, _), Outcome::Progress(card)) => self.draw_progress(drawer, card),
            (_, Outcome::Steal(_) | Outcome::StealCommodity(_) | Outcome::Progress(_)) => {
                unreachable!("its chance names a seat")
            }
            (_, Outcome::Event(face)) => self.roll_event(seat, face),
            (_, Outcome::Fog(terrain, chit)) => self.lift_fog(seat, Face { terrain, chit }),
            (_, Outcome::Chit(chit)) => self.draw_chit(seat, chit),
            (_, Outcome::Volcano(die)) => self.erupt(seat, die),
        }
    }

    fn view(&self, seat: Seat) -> View<'_> {
        View::new(self.board, self.public, seat, &self.hands[seat])
    }

    fn enter(&mut self, phase: Phase) {
        let flow = &mut self.public.flow;
        if std::mem::replace(&mut flow.phase, phase) != phase {
            self.facts.emit(Fact::PhaseChanged { phase, seat: flow.active });
        }
    }

    fn take_from_bank(&mut self, seat: Seat, cards: Cards) {
        self.public.bank -= cards;
        self.hands[seat].cards += cards;
        self.public.players[seat].hand_size += cards.small_total();
    }

    fn return_to_bank(&mut self, seat: Seat, cards: Cards) {
        self.public.bank += cards;
        self.hands[seat].cards -= cards;
        self.public.players[seat].hand_size -= cards.small_total();
    }

    fn hand_over(&mut self, from: Seat, to: Seat, cards: Cards) {
        self.return_to_bank(from, cards);
        self.take_from_bank(to, cards);
    }
}
