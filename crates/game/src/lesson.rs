//! The game that teaches: short, on a fixed board, with staged dice and two gentle bots.

use bevy::prelude::*;
use big_brain::prelude::*;
use quayholm_ai::Level;
use quayholm_rules::{Game, GameAction, Map, Options, Record, Secret, View};

use crate::brains::{Think, carry_out, stock_thinker};
use crate::knights_lesson;
use crate::mind::Mind;
use crate::requests::ActionRequest;
use crate::start::{Sitter, StartGame};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Think, (score_favours.in_set(BigBrainSet::Scorers), oblige.in_set(BigBrainSet::Actions)));
}

const BOARD_SEED: u64 = 7;
const TARGET: u8 = 6;

impl StartGame {
    /// Makes the game that teaches. `names` are the learner's, then the two bots'.
    pub fn lesson(names: [&str; 3]) -> Self {
        let mut options = Options::default();
        options.target = TARGET;
        let game = Game::deal(Map::classic(), options, names.len(), Secret::from_seed(BOARD_SEED));
        Self::teaching(game.expect("the classic map seats three"), names)
    }

    /// Makes the game that teaches knights and barbarians to somebody who knows the base game. `names` are as for
    /// [`Self::lesson`].
    pub fn knights_lesson(names: [&str; 3]) -> Self {
        Self::teaching(knights_lesson::game(BOARD_SEED, TARGET), names)
    }

    fn teaching(game: Game, names: [&str; 3]) -> Self {
        let sitters =
            vec![Sitter::person(names[0]), Sitter::bot(names[1], Level::Dumb), Sitter::bot(names[2], Level::Dumb)];
        let entrants = sitters.iter().map(Sitter::entrant).collect();
        let record = Record::new(game, entrants, BOARD_SEED);
        Self::from_record(record.with_staged_dice(), sitters)
    }
}

/// Returns the thinker of a lesson's bot. It takes any offer that it can pay for, so that a first trade goes through.
pub(crate) fn gentle_thinker() -> ThinkerBuilder {
    stock_thinker(Thinker::build().when(Favour, Oblige))
}

#[derive(Component, Clone, Debug, ScorerBuilder)]
struct Favour;

#[derive(Component, Clone, Debug, ActionBuilder)]
struct Oblige;

fn acceptance(view: View) -> Option<GameAction> {
    Some(GameAction::AcceptOffer { id: view.public.flow.offer?.id }).filter(|&accept| view.check(accept).is_ok())
}

fn score_favours(mut favours: Query<(&Actor, &mut Score), With<Favour>>, minds: Query<&Mind>) {
    for (&Actor(actor), mut score) in &mut favours {
        score.set(minds.get(actor).ok().and_then(Mind::to_move).and_then(acceptance).is_some().into());
    }
}

fn oblige(
    mut actions: Query<(&Actor, &mut ActionState), With<Oblige>>,
    mut minds: Query<&mut Mind>,
    mut requests: EventWriter<ActionRequest>,
) {
    for (&Actor(actor), mut state) in &mut actions {
        requests
            .send_batch(carry_out(&mut state, minds.get_mut(actor).ok(), |mind| mind.to_move().and_then(acceptance)));
    }
}
