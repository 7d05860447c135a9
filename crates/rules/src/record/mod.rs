//! A game together with its history: what a save holds, and what a replay tells.

mod file;
mod journal;
mod reading;
mod rewind;
mod seal;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

pub use self::file::BadRecord;
pub use self::rewind::Played;
use self::seal::Dice;
pub use self::seal::{DiceCheck, Seal};
use crate::{Board, Fact, FactSink, Game, GameAction, Illegal, Outcome, Position, Seat, WrittenAction};

/// The most characters in the name of an entrant or of a bot's level.
const MAX_NAME: usize = 64;

/// A game that remembers every move and every outcome of chance. It holds the dice's secret, so it is the host's.
#[derive(Clone, Debug)]
pub struct Record {
    game: Game,
    players: Vec<Entrant>,
    bot_seed: u64,
    start: Position,
    log: Vec<Move>,
    dice: Dice,
    /// A number of moves that cannot be taken back, and the position after them, from which a take-back replays.
    settled: Option<(usize, Box<Position>)>,
}

/// Who played a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    name: String,
    bot: Option<String>,
}

impl Entrant {
    /// Makes an entrant called `name`.
    /// `bot` is the name of a bot's level, or `None` for a person. Both are cut to one short line.
    pub fn new(name: &str, bot: Option<&str>) -> Self {
        let line = |text: &str| text.chars().filter(|letter| !letter.is_control()).take(MAX_NAME).collect();
        Self { name: line(name), bot: bot.map(line) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn bot(&self) -> Option<&str> {
        self.bot.as_deref()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Move {
    seat: Seat,
    action: WrittenAction,
    #[serde(default, skip_serializing_if = "SmallVec::is_empty", with = "as_list")]
    outcomes: Outcomes,
}

/// A roll is every third move, and should not allocate.
type Outcomes = SmallVec<[Outcome; 4]>;

mod as_list {
    use super::*;

    pub fn serialize<S: serde::Serializer>(outcomes: &Outcomes, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(outcomes)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Outcomes, D::Error> {
        Vec::deserialize(deserializer).map(Outcomes::from_vec)
    }
}

/// Where a record's moves part from the rules. Moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Divergence {
    #[error("move {0} is against the rules ({1})")]
    Illegal(usize, Illegal),
    #[error("move {0} names a seat or a place that the game lacks")]
    Unknown(usize),
    #[error("the dice or cards of move {0} could not have come up")]
    Outcome(usize),
    #[error("its moves do not lead to its closing position")]
    Ending,
}

impl Record {
    /// Starts recording `game` from where it stands, and seals its dice unless some are already cast.
    ///
    /// # Panics
    /// If there is not one entrant for each seat.
    pub fn new(game: Game, players: Vec<Entrant>, bot_seed: u64) -> Self {
        assert_eq!(players.len(), game.public().seats().len(), "each seat needs one entrant");
        let (secret, drawn) = game.luck();
        let dice = if drawn == 0 { Dice::Sealed { seal: Seal::of(secret), inherited: 0 } } else { Dice::Unsealed };
        Self { start: *game.position(), game, players, bot_seed, log: Vec::new(), dice, settled: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns the entrants, in seat order.
    pub fn players(&self) -> &[Entrant] {
        &self.players
    }

    /// Gives `seat` to another entrant, for the whole record.
    pub fn replace_player(&mut self, seat: Seat, entrant: Entrant) {
        self.players[seat.index()] = entrant;
    }

    /// Returns the seed that settles the bots' own random choices.
    pub fn bot_seed(&self) -> u64 {
        self.bot_seed
    }

    /// Returns the position where the recording began.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Returns how many moves it holds.
    pub fn moves(&self) -> usize {
        self.log.len()
    }

    /// Plays `action` as [`Game::play`] does, and remembers it.
    pub fn play(&mut self, seat: Seat, action: GameAction, facts: &mut impl FactSink) -> Result<(), Illegal> {
        let mut outcomes = Outcomes::new();
        self.game.play_noting(seat, action, facts, |outcome| outcomes.push(outcome))?;
        self.log.push(Move { seat, action: action.written(self.game.board()), outcomes });
        Ok(())
    }

    /// Marks it for good as a game whose rolls are chosen, by [`Self::roll_staged`].
    pub fn with_staged_dice(self) -> Self {
        Self { dice: Dice::Staged, ..self }
    }

    /// Has `seat` roll `dice`.
    ///
    /// # Panics
    /// If its dice are not staged, or could not come up so.
    pub fn roll_staged(&mut self, seat: Seat, dice: [u8; 2], facts: &mut impl FactSink) -> Result<(), Illegal> {
        self.roll_staged_outcomes(seat, &[Outcome::Dice(dice)], facts)
    }

    /// Has `seat` roll, with `outcomes` for the numbered dice and then for the event die and any draws. What they
    /// leave open is left to luck.
    ///
    /// # Panics
    /// If its dice are not staged, or could not come up so.
    pub fn roll_staged_outcomes(
        &mut self,
        seat: Seat,
        outcomes: &[Outcome],
        facts: &mut impl FactSink,
    ) -> Result<(), Illegal> {
        assert!(self.has_staged_dice(), "only staged dice can be chosen");
        let (board, mut position, mut outcomes) =
            (self.game.board(), *self.game.position(), Outcomes::from_slice(outcomes));
        position.play(board, seat, GameAction::RollDice, facts)?;
        for &outcome in &outcomes {
            position.resolve(board, outcome, facts).expect("a staged roll is a possible one");
        }
        self.game.return_to(position);
        self.game.resolve_chance(facts, |outcome| outcomes.push(outcome));
        self.log.push(Move { seat, action: GameAction::RollDice, outcomes });
        Ok(())
    }

    /// Plays the moves again, drawing no random number.
    ///
    /// A record diverges if it was altered, or made before a rule was corrected. `facts` then has all that came before.
    pub fn replay(&self, facts: &mut impl FactSink) -> Result<(), Divergence> {
        let mut position = self.start;
        for (index, made) in self.log.iter().enumerate() {
            made.replay(index + 1, self.game.board(), &mut position, facts, |_, _| {})?;
        }
        if position == *self.game.position() { Ok(()) } else { Err(Divergence::Ending) }
    }

    /// Returns all that happened, hidden cards included, as far as the moves can be replayed.
    pub fn history(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        _ = self.replay(&mut facts);
        facts
    }
}

impl Move {
    /// Plays this move again on `position`, and returns its action.
    /// `inspect` is shown each outcome, with the position that waits for it.
    fn replay(
        &self,
        number: usize,
        board: &Board,
        position: &mut Position,
        facts: &mut impl FactSink,
        mut inspect: impl FnMut(&Position, Outcome),
    ) -> Result<GameAction, Divergence> {
        let seated = position.public().seats().contains(self.seat);
        let action = self.action.on(board).filter(|_| seated).ok_or(Divergence::Unknown(number))?;
        position.play(board, self.seat, action, facts).map_err(|why| Divergence::Illegal(number, why))?;
        for &outcome in &self.outcomes {
            inspect(position, outcome);
            position.resolve(board, outcome, facts).map_err(|_| Divergence::Outcome(number))?;
        }
        if position.outcome(0).is_some() { Err(Divergence::Outcome(number)) } else { Ok(action) }
    }
}
