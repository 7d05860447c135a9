//! Passing a person's chances to build between turns for them.

use bevy::prelude::*;
use quayholm_game::entities::{Asked, Controller, Hand, MayTakeBack, Player};
use quayholm_game::{Happened, TurnPhase};
use quayholm_rules::{BySeat, Fact, GameAction, Prompt};

use super::outbox::{Outbox, UnaskedMoveSet};
use super::schedule::ScopedState;
use crate::sets::UiSet;

pub(super) fn plugin(app: &mut App) {
    let pass = (pass_as_told, pass_empty_slots).in_set(UnaskedMoveSet).run_if(in_state(TurnPhase::SpecialBuild));
    app.init_table_state::<Passing>().add_systems(Update, (stop_at_own_turn.in_set(UiSet::Listen), pass));
}

/// The seats that pass until their own turn. They pass whatever they hold, so it gives nothing away.
#[derive(Resource, Default)]
pub struct Passing(pub BySeat<bool>);

fn stop_at_own_turn(mut happened: EventReader<Happened>, mut passing: ResMut<Passing>) {
    for happened in happened.read() {
        if let Fact::TurnStarted { seat, .. } = happened.0 {
            passing.0[seat] = false;
        }
    }
}

fn pass_as_told(mut outbox: ResMut<Outbox>, passing: Res<Passing>, players: Query<(&Player, &Controller, &Asked)>) {
    for (&Player(seat), &controller, asked) in &players {
        if passing.0[seat] && controller == Controller::Local && asked.0 == Prompt::SpecialBuild {
            outbox.post(seat, [GameAction::EndTurn]);
        }
    }
}

/// Passes for a lone person who can build nothing. Among people it would tell the others what a hand lacks.
fn pass_empty_slots(
    mut outbox: ResMut<Outbox>,
    hands: Query<&Hand, Without<MayTakeBack>>,
    controllers: Query<&Controller>,
) {
    let alone = controllers.iter().filter(|&&controller| !matches!(controller, Controller::Bot(_))).count() == 1;
    for view in hands.iter().map(Hand::view).filter(|view| alone && view.prompt() == Some(Prompt::SpecialBuild)) {
        if view.legal_actions() == [GameAction::EndTurn] {
            outbox.post(view.seat, [GameAction::EndTurn]);
        }
    }
}
