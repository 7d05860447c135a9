//! The game that teaches: short, on a fixed board, with staged dice and two gentle bots.

use bevy::prelude::*;
use big_brain::prelude::*;
use quayholm_ai::Level;
use quayholm_rules::{Game, GameAction, Map, Options, Phase, Public, Record, Seat, Secret, View};

use crate::{ActionRequest, Mind, Sitter, StartGame, Think, stock_thinker};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Think, (score_favours.in_set(BigBrainSet::Scorers), oblige.in_set(BigBrainSet::Actions)));
}

const LEARNER: Seat = Seat::new(0);
const BOARD_SEED: u64 = 7;
const TARGET: u8 = 6;
/// The learner's fourth turn, by when they have built and traded.
const TURN_OF_THE_SEVEN: u32 = 10;

impl StartGame {
    /// `names` are the learner's, then the two bots'.
    pub fn lesson(names: [&str; 3]) -> Self {
        let mut options = Options::default();
        options.target = TARGET;
        let game = Game::deal(Map::classic(), options, names.len(), Secret::from_seed(BOARD_SEED));
        let sitters =
            vec![Sitter::person(names[0]), Sitter::bot(names[1], Level::Dumb), Sitter::bot(names[2], Level::Dumb)];
        let entrants = sitters.iter().map(Sitter::entrant).collect();
        let record = Record::new(game.expect("the classic map seats three"), entrants, BOARD_SEED);
        Self::from_record(record.with_staged_dice(), sitters)
    }
}

/// The learner goes first and meets one seven. Every other roll pays them, each of their numbers in turn.
pub(crate) fn staged_roll(public: &Public) -> [u8; 2] {
    let flow = &public.flow;
    let paying: Vec<u8> = (2..=12).filter(|&total| !public.income(total, LEARNER).is_empty()).collect();
    let total = match flow.phase {
        Phase::DetermineFirstPlayer => 10 - flow.active.index() as u8,
        _ if flow.turn == TURN_OF_THE_SEVEN || paying.is_empty() => 7,
        // One is skipped each round, or a seat might always roll the same.
        _ => paying[(flow.turn + flow.turn / 3) as usize % paying.len()],
    };
    let lowest = total.saturating_sub(6).max(1);
    let first = lowest + (flow.turn % u32::from(total + 1 - 2 * lowest)) as u8;
    [first, total - first]
}

/// A lesson's bot takes any offer that it can pay for, so that a first trade goes through.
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
        requests.send_batch(crate::brains::carry_out(&mut state, minds.get_mut(actor).ok(), |mind| {
            mind.to_move().and_then(acceptance)
        }));
    }
}
