//! Bots as big-brain thinkers: a scorer and an action for each intent, and the highest score wins.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use big_brain::prelude::*;
use quayholm_ai::Intent;
use quayholm_rules::GameAction;

use crate::mind::Mind;
use crate::pacing::pause_is_over;
use crate::phases::underway;
use crate::requests::ActionRequest;
use crate::thinking::Thinking;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(BigBrainPlugin::new(Think))
        .add_systems(Update, (pause_is_over.pipe(ponder), think.run_if(pause_is_over)).chain().run_if(underway))
        .add_systems(Think, (score_intents.in_set(BigBrainSet::Scorers), act_on_intents.in_set(BigBrainSet::Actions)));
}

/// The schedule that big-brain runs in. Add a behaviour's systems here, in `BigBrainSet::Scorers` and `Actions`.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Think;

/// The most passes of big-brain in one frame.
/// A thinker needs this many to wake, drop a finished action, pick the next and start it.
const PASSES_PER_FRAME: usize = 5;

/// Completes `own`, which may hold no behaviours yet, with those of the built-in bots.
///
/// The highest score wins, and a tie goes to the earlier behaviour, as in `Bot::decide`.
/// The built-in ones score up to 1, which is what they give a step that is owed. Otherwise an expert or a master
/// scores its chance to win after the move, which [`Mind::proposal`] tells.
pub fn stock_thinker(own: ThinkerBuilder) -> ThinkerBuilder {
    Intent::ALL
        .iter()
        .fold(own.picker(Highest), |thinker, &intent| thinker.when(IntentScorer(intent), IntentAction(intent)))
}

/// The scorer of how much the bot wants to act on an intent.
#[derive(Component, Clone, Debug, ScorerBuilder)]
struct IntentScorer(Intent);

/// An action that sends the bot's best move for an intent.
#[derive(Component, Clone, Debug, ActionBuilder)]
struct IntentAction(Intent);

/// Has the first bot that is asked work out its ratings, while the last move is still on show.
fn ponder(In(is_due): In<bool>, mut minds: Query<&mut Mind>, thinking: Res<Thinking>) {
    if let Some(mut mind) = minds.iter_mut().filter(|mind| mind.is_asked()).min_by_key(|mind| mind.view().seat) {
        mind.ponder(is_due, &thinking);
    }
}

/// Gives the floor to the first bot that is asked, and runs big-brain until it has moved.
fn think(world: &mut World, minds: &mut QueryState<(Entity, &mut Mind)>) {
    let asked = minds.iter_mut(world).filter(|(_, mind)| mind.is_asked());
    let Some((bot, mut mind)) = asked.min_by_key(|(_, mind)| mind.view().seat) else { return };
    mind.has_floor = mind.has_rated() && !mind.awaits_reply();
    for _ in 0..PASSES_PER_FRAME {
        if world.get::<Mind>(bot).is_some_and(|mind| mind.has_floor) {
            world.run_schedule(Think);
        }
    }
}

fn score_intents(mut scorers: Query<(&Actor, &IntentScorer, &mut Score)>, minds: Query<&Mind>) {
    for (&Actor(actor), &IntentScorer(intent), mut score) in &mut scorers {
        let proposal = minds.get(actor).ok().and_then(|mind| mind.proposal(intent));
        score.set(proposal.map_or(0.0, |proposal| proposal.utility));
    }
}

fn act_on_intents(
    mut actions: Query<(&Actor, &IntentAction, &mut ActionState)>,
    mut minds: Query<&mut Mind>,
    mut requests: EventWriter<ActionRequest>,
) {
    for (&Actor(actor), &IntentAction(intent), mut state) in &mut actions {
        let choose = |mind: &Mind| Some(mind.proposal(intent)?.action);
        requests.send_batch(carry_out(&mut state, minds.get_mut(actor).ok(), choose));
    }
}

/// Takes a big-brain action from `Requested` to its end in one step, and returns the move to send.
pub(crate) fn carry_out(
    state: &mut ActionState,
    mind: Option<Mut<Mind>>,
    choose: impl FnOnce(&Mind) -> Option<GameAction>,
) -> Option<ActionRequest> {
    let request = match (&*state, mind) {
        (ActionState::Requested, Some(mut mind)) => choose(&mind).map(|action| mind.request(action)),
        // An action that ignores `Cancelled` hangs its thinker for ever.
        (ActionState::Requested | ActionState::Cancelled, _) => None,
        _ => return None,
    };
    *state = if request.is_some() { ActionState::Success } else { ActionState::Failure };
    request
}
