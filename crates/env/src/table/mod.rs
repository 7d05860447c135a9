//! One game, in which our bots play some seats and the caller the rest.

mod advice;
mod saving;
mod search;

use std::sync::{Arc, OnceLock};

use quayholm_ai::{Bot, Level};
use quayholm_rules::{Board, Entrant, Game, GameAction, Position, Record, Seat, View, WrittenAction};

pub use self::saving::SavedTable;
use crate::choice::Choice;
use crate::observations::Scenery;
use crate::{Action, Error, Rules, luck_of_game};

/// A game that always waits for one of the caller's seats, or is over, unless it was told to stop at chance.
#[derive(Clone, Debug)]
pub struct Table {
    rules: Arc<Rules>,
    record: Record,
    /// The bot in each seat, or `None` in one of the caller's.
    bots: Vec<Option<Bot>>,
    /// The bots that have been asked for advice, each with its seat.
    advisers: Vec<(Seat, Bot)>,
    /// The position while it waits for the caller to say what chance brings. The record stays before that move.
    awaiting_chance: Option<Box<Position>>,
    choice: Choice,
    /// The turn of the caller's latest offer, and how many were made in it.
    offers: (u32, u8),
    /// It is worked out when it is first wanted after a change.
    scenery: OnceLock<Scenery>,
}

impl Table {
    /// Deals the game that has this `number` in the arena's series with this `seed`.
    /// `players` has the level of each seat's bot, or `None` for a seat of the caller's.
    pub fn deal(rules: &Arc<Rules>, players: &[Option<Level>], seed: u64, number: u64) -> Result<Self, Error> {
        let (secret, bot_seed) = luck_of_game(seed, number);
        let game = Game::deal(&rules.map, rules.options, rules.config.seats, secret)?;
        if players.len() != rules.config.seats {
            return Err(Error::Players { players: players.len(), seats: rules.config.seats });
        }
        let entrant = |(seat, level): (usize, &Option<Level>)| {
            Entrant::new(&format!("Seat {}", seat + 1), level.map(|level| level.to_string()).as_deref())
        };
        let record = Record::new(game, players.iter().enumerate().map(entrant).collect(), bot_seed);
        let mut table = Self::around(rules, record, players);
        table.go_on();
        Ok(table)
    }

    /// Seats `players` at `record`'s game. They have heard nothing of it yet.
    fn around(rules: &Arc<Rules>, record: Record, players: &[Option<Level>]) -> Self {
        Self {
            rules: rules.clone(),
            bots: players.iter().map(|level| Some(Bot::new((*level)?, record.bot_seed()))).collect(),
            record,
            advisers: Vec::new(),
            awaiting_chance: None,
            choice: Choice::default(),
            offers: (0, 0),
            scenery: OnceLock::new(),
        }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn board(&self) -> &Board {
        self.record.game().board()
    }

    pub fn position(&self) -> &Position {
        self.awaiting_chance.as_deref().unwrap_or(self.record.game().position())
    }

    pub fn view(&self, seat: Seat) -> View<'_> {
        self.position().view(self.board(), seat)
    }

    /// Returns the seat with this number.
    pub fn find_seat(&self, number: usize) -> Result<Seat, Error> {
        self.position().public().seats().iter().nth(number).ok_or(Error::NoSeat(number))
    }

    /// Returns the seat that is to act. Where several are asked at once, they act in seat order.
    pub fn seat(&self) -> Option<Seat> {
        self.position().public().waiting_on().first().filter(|_| !self.is_cut_short())
    }

    /// Says whether it has gone past the last turn with no winner.
    pub fn is_cut_short(&self) -> bool {
        let public = self.position().public();
        public.flow.turn > self.rules.config.max_turns && public.winner().is_none()
    }

    /// Lists the actions that the seat to act may take, in no set order.
    pub fn legal_actions(&self) -> &[Action] {
        &self.choice.open
    }

    /// Returns the [`listed_moves`] of the seat to act.
    pub fn legal_moves(&self) -> Vec<WrittenAction> {
        self.seat().map_or_else(Vec::new, |seat| listed_moves(self.view(seat)))
    }

    /// Marks in `mask` the actions that `seat` may take.
    pub fn write_mask(&self, seat: Seat, mask: &mut [bool]) {
        mask.fill(false);
        if self.seat() == Some(seat) {
            self.choice.open.iter().for_each(|&action| mask[usize::from(action)] = true);
        }
    }

    pub fn write_observation(&self, seat: Seat, out: &mut [u8]) {
        let choice = (self.seat() == Some(seat)).then_some((&self.choice, &self.rules.actions));
        let (layout, view) = (&self.rules.observations, self.view(seat));
        layout.write(view, self.scenery.get_or_init(|| layout.scenery(view)), choice, self.offers_left(), out);
    }

    /// Returns `action` as one of the layout's, if the seat to act may take it.
    pub fn check(&self, action: i64) -> Result<Action, Error> {
        self.asked()?;
        self.check_among(&self.choice, action)
    }

    fn check_among(&self, choice: &Choice, action: i64) -> Result<Action, Error> {
        let layout = &self.rules.actions;
        match Action::try_from(action) {
            Ok(known) if choice.open.contains(&known) => Ok(known),
            Ok(known) if usize::from(known) < layout.count() => Err(Error::Masked { action, name: layout.name(known) }),
            _ => Err(Error::NoSuchAction { action, count: layout.count() }),
        }
    }

    /// Takes `action` for the seat to act, and plays on until the caller is needed again.
    pub fn step(&mut self, action: i64) -> Result<(), Error> {
        if self.take(self.check(action)?) {
            self.go_on();
        } else {
            self.skip_forced();
        }
        Ok(())
    }

    /// Makes a whole move for the seat to act, in place of any that its actions have begun, and plays on.
    pub fn play(&mut self, written: WrittenAction) -> Result<(), Error> {
        let (seat, made) = self.check_move(written)?;
        self.make_for_caller(seat, made);
        self.go_on();
        Ok(())
    }

    /// Returns the actions that would make a legal move from its start.
    pub fn actions_of(&self, written: WrittenAction) -> Result<Vec<Action>, Error> {
        let (seat, made) = self.check_move(written)?;
        Ok(self.rules.actions.spell(seat, made).ok_or(Error::NoActions)?.to_vec())
    }

    /// Returns the move that `actions` would make from its start.
    pub fn move_of(&self, actions: &[i64]) -> Result<WrittenAction, Error> {
        let (view, layout, mut choice) = (self.view(self.asked()?), &self.rules.actions, Choice::default());
        choice.begin(layout, view, self.offers_left() > 0);
        let mut made = None;
        for &action in actions {
            if made.is_some() {
                return Err(Error::NotOneMove);
            }
            made = choice.take(layout, view, self.check_among(&choice, action)?);
        }
        Ok(made.ok_or(Error::NotOneMove)?.written(view.board))
    }

    fn check_move(&self, written: WrittenAction) -> Result<(Seat, GameAction), Error> {
        let (seat, made) = (self.asked()?, written.on(self.board()).ok_or(Error::OffBoard)?);
        self.view(seat).check(made)?;
        Ok((seat, made))
    }

    fn asked(&self) -> Result<Seat, Error> {
        self.seat().ok_or_else(|| if self.awaiting_chance.is_some() { Error::ChanceIsDue } else { Error::Over })
    }

    fn offers_left(&self) -> u8 {
        let (turn, made) = self.offers;
        self.rules.config.offers_a_turn.saturating_sub(if turn == self.position().public().flow.turn {
            made
        } else {
            0
        })
    }

    /// Takes an open action, and says whether that has made a move.
    fn take(&mut self, action: Action) -> bool {
        let seat = self.seat().expect("an action is open only to a seat");
        let made = self.choice.take(&self.rules.actions, self.record.game().view(seat), action);
        made.inspect(|&made| self.make_for_caller(seat, made)).is_some()
    }

    fn make_for_caller(&mut self, seat: Seat, made: GameAction) {
        if let GameAction::TradeOffer(_) = made {
            let (turn, (latest, offers)) = (self.position().public().flow.turn, self.offers);
            self.offers = (turn, if turn == latest { offers.saturating_add(1) } else { 1 });
        }
        self.make(seat, made);
    }

    /// Makes a legal move, and tells it to every bot that remembers.
    fn make(&mut self, seat: Seat, made: GameAction) {
        if self.scenery.get().is_some_and(|scenery| !scenery.outlasts(made)) {
            self.scenery.take();
        }
        if self.advisers.is_empty() && !self.bots.iter().flatten().any(|bot| bot.level().remembers()) {
            return self.record.play(seat, made, &mut ()).expect("the move was found legal");
        }
        let mut facts = Vec::new();
        self.record.play(seat, made, &mut facts).expect("the move was found legal");
        self.tell(&facts);
    }

    fn tell(&mut self, facts: &[quayholm_rules::Fact]) {
        let game = self.record.game();
        let seated =
            game.public().seats().iter().zip(&mut self.bots).flat_map(|(seat, bot)| Some((seat, bot.as_mut()?)));
        for (seat, bot) in seated.chain(self.advisers.iter_mut().map(|(seat, bot)| (*seat, bot))) {
            bot.observe(game.view(seat), facts);
        }
    }

    /// Plays for the bots, and takes forced actions, until the caller has a choice.
    fn go_on(&mut self) {
        self.await_caller();
        self.skip_forced();
    }

    fn await_caller(&mut self) {
        self.choice.clear();
        while let Some(seat) = self.seat() {
            let (view, may_offer) = (self.record.game().view(seat), self.offers_left() > 0);
            match &self.bots[seat.index()] {
                Some(bot) => self.make(seat, bot.decide(view).expect("a bot answers every prompt")),
                None => return self.choice.begin(&self.rules.actions, view, may_offer),
            }
        }
    }

    fn skip_forced(&mut self) {
        while let (true, &[only]) = (self.rules.config.skip_forced, &self.choice.open[..]) {
            if self.take(only) {
                self.await_caller();
            }
        }
    }
}

/// Lists moves that can be made as they are. Bundles of cards are too many to list, so one stands for them.
pub fn listed_moves(view: View) -> Vec<WrittenAction> {
    let mut legal = view.legal_actions();
    if legal.is_empty() {
        legal.extend(quayholm_ai::fallback(view));
    }
    legal.into_iter().map(|action| action.written(view.board)).collect()
}
