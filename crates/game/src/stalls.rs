//! Keeps a game going when a bot's behaviour does not: its seat makes a harmless legal move.

use std::time::Duration;

use bevy::prelude::*;
use quayholm_rules::Prompt;

use crate::entities::Asked;
use crate::mind::Mind;
use crate::phases::underway;
use crate::requests::{ActionRequest, Refusal, Refused, Ticket};

pub(crate) fn plugin(app: &mut App) {
    app.register_required_components::<Mind, Silence>()
        .add_systems(Update, (replace_refused_moves, break_silences).chain().run_if(underway));
}

/// How long a bot may take to answer an offer. A person is waiting on the answer, so silence soon counts as a no.
const PATIENCE_WITH_OFFERS: Duration = Duration::from_millis(1800);
const PATIENCE: Duration = Duration::from_secs(10);

/// How long a bot has left its prompt unanswered. A search does not count: its budget of work ends it.
#[derive(Component, Default)]
struct Silence(Duration);

fn fall_back(mind: &mut Mind) -> Option<ActionRequest> {
    let action = quayholm_ai::fallback(mind.view())?;
    Some(mind.request(action))
}

fn replace_refused_moves(
    mut refusals: EventReader<Refused>,
    mut minds: Query<&mut Mind>,
    mut requests: EventWriter<ActionRequest>,
) {
    for refused in refusals.read().filter(|refused| refused.reason != Refusal::Stale) {
        let sender = minds.iter_mut().find(|mind| mind.view().seat == refused.request.seat && mind.awaits_reply());
        match sender {
            // No other move would do better, so it stops asking.
            Some(mut mind) if refused.reason == Refusal::TooLong => mind.stands_by = true,
            Some(mut mind) => _ = requests.send_batch(fall_back(&mut mind)),
            None => {}
        }
    }
}

/// Makes the fallback move for each bot that has been silent for too long.
/// Virtual time counts a long gap between frames as a short one, so a suspended app times no bot out.
fn break_silences(
    mut bots: Query<(&mut Mind, &mut Silence, Ref<Ticket>, &Asked)>,
    mut requests: EventWriter<ActionRequest>,
    time: Res<Time<Virtual>>,
) {
    for (mut mind, mut silence, ticket, asked) in &mut bots {
        silence.0 = if ticket.is_changed() || !mind.is_asked() || !mind.has_rated() {
            Duration::ZERO
        } else {
            silence.0 + time.delta()
        };
        let patience = if matches!(asked.0, Prompt::Answer { .. }) { PATIENCE_WITH_OFFERS } else { PATIENCE };
        if silence.0 >= patience && !mind.awaits_reply() {
            requests.send_batch(fall_back(&mut mind));
        }
    }
}
