//! A game as its host holds it: a board, a position, and the luck still to come.

use std::sync::Arc;

use rand::RngCore;
use rand_chacha::ChaCha8Rng;

use crate::chance::Stream;
use crate::play::Referee;
use crate::{
    BadSetup, Board, FactSink, GameAction, Illegal, Map, Options, Outcome, OwnedView, Position, Public, Seat, Secret,
    Step, View,
};

/// The words of the stream that one outcome uses. ChaCha counts in words of 32 bits, and an outcome takes 64.
const WORDS_PER_OUTCOME: u128 = 2;

/// A game as its host holds it: the whole truth. It rolls its own dice, so it always waits for a seat or is over.
#[derive(Clone, Debug)]
pub struct Game {
    board: Arc<Board>,
    position: Position,
    secret: Secret,
    /// The stream that outcomes are drawn from.
    /// The n-th outcome takes the n-th word, so a game that is picked up again goes on with the same luck.
    luck: ChaCha8Rng,
}

impl Game {
    /// Deals a new game, whose board and dice both follow from `secret`.
    pub fn deal(map: &Map, options: Options, seats: usize, secret: Secret) -> Result<Self, BadSetup> {
        let board = map.deal(options.numbers, &mut secret.stream(Stream::Board));
        let position = Position::new(&board, options, seats)?;
        Ok(Self::from_position(board, position, secret))
    }

    /// Makes a game that goes on from `position`, which must have been made with `board`.
    pub fn from_position(board: Board, position: Position, secret: Secret) -> Self {
        Self::resume(board, position, secret, 0)
    }

    pub(crate) fn resume(board: Board, position: Position, secret: Secret, outcomes_drawn: u32) -> Self {
        let mut game = Self { board: Arc::new(board), position, secret, luck: secret.stream(Stream::Outcomes) };
        game.jump_to(position, outcomes_drawn);
        game
    }

    /// Puts the game in `position`, with so many outcomes of its luck spent.
    pub(crate) fn jump_to(&mut self, position: Position, outcomes_drawn: u32) {
        self.position = position;
        self.luck.set_word_pos(WORDS_PER_OUTCOME * u128::from(outcomes_drawn));
        self.resolve_chance(&mut (), |_| {});
    }

    /// Returns the secret, and how many outcomes have been drawn from it.
    pub(crate) fn luck(&self) -> (Secret, u32) {
        (self.secret, (self.luck.get_word_pos() / WORDS_PER_OUTCOME) as u32)
    }

    /// Puts the game in `position`. It leaves the luck to come as it is.
    pub(crate) fn return_to(&mut self, position: Position) {
        self.position = position;
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn public(&self) -> &Public {
        self.position.public()
    }

    pub fn view(&self, seat: Seat) -> View<'_> {
        self.position.view(&self.board, seat)
    }

    pub fn owned_view(&self, seat: Seat) -> OwnedView {
        self.position.owned_view(&self.board, seat)
    }

    /// Applies `action` and any dice, draw or theft that it calls for; or refuses it and changes nothing.
    pub fn play(&mut self, seat: Seat, action: GameAction, facts: &mut impl FactSink) -> Result<(), Illegal> {
        self.play_noting(seat, action, facts, |_| {})
    }

    /// Plays for `seat`, while it is the active player, what [`View::pick_legal`] picks, move after move, until it
    /// ends its turn or picks nothing. `choose` is given the view and the number of moves.
    /// Returns whether it moved at all.
    pub fn play_picks(&mut self, seat: Seat, choose: impl Fn(View, usize) -> usize, facts: &mut impl FactSink) -> bool {
        let before = self.public().flow.actions;
        while self.public().flow.active == seat {
            let view = self.view(seat);
            let Some(action) = view.pick_legal(|count| choose(view, count)) else { break };
            self.play(seat, action, facts).expect("a listed move is legal");
            if action == GameAction::EndTurn {
                break;
            }
        }
        self.public().flow.actions != before
    }

    pub(crate) fn play_noting(
        &mut self,
        seat: Seat,
        action: GameAction,
        facts: &mut impl FactSink,
        note: impl FnMut(Outcome),
    ) -> Result<(), Illegal> {
        self.position.play(&self.board, seat, action, facts)?;
        self.resolve_chance(facts, note);
        Ok(())
    }

    pub(crate) fn resolve_chance(&mut self, facts: &mut impl FactSink, mut note: impl FnMut(Outcome)) {
        while let Step::Chance(chance) = self.public().flow.step {
            let outcome = self.position.outcome_of(chance, self.luck.next_u64()).expect("a chance that is due has one");
            debug_assert_eq!({ self.position }.resolve(&self.board, outcome, &mut ()), Ok(()), "{outcome:?} was drawn");
            Referee::new(&mut self.position, &self.board, facts).accept(chance, outcome);
            note(outcome);
        }
    }
}
