//! The rules' phases as Bevy states. They gate systems; they never decide what is legal.

use bevy::prelude::*;
use quayholm_rules::Phase;

use crate::entities::Table;
use crate::seat_update::SeatUpdate;
use crate::sets::GameSet;

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<GamePhase>()
        .add_sub_state::<TurnPhase>()
        .add_systems(PreUpdate, follow_rules.after(GameSet::Project).run_if(on_event::<SeatUpdate>));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GamePhase {
    /// The phase in which no game is on the table.
    #[default]
    Lobby,
    DetermineFirstPlayer,
    PlacePorts,
    InitialPlacement,
    PlayTurns,
    Ended,
}

/// The part of a turn that is being played.
/// A roll that leaves nothing owed passes through `RollDice` within one move, so that state is not entered.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(GamePhase = GamePhase::PlayTurns)]
#[non_exhaustive]
pub enum TurnPhase {
    #[default]
    BeforeRollDice,
    RollDice,
    Trading,
    Building,
    /// A slot to build in between two turns, by default only with five or six players.
    SpecialBuild,
}

/// A run condition: a game has begun and is not over.
pub(crate) fn underway(phase: Res<State<GamePhase>>) -> bool {
    !matches!(phase.get(), GamePhase::Lobby | GamePhase::Ended)
}

#[deny(clippy::wildcard_enum_match_arm)]
fn follow_rules(
    table: Single<&Table>,
    mut game_phase: ResMut<NextState<GamePhase>>,
    mut turn_phase: ResMut<NextState<TurnPhase>>,
) {
    let (game, turn) = match table.public.flow.phase {
        Phase::DetermineFirstPlayer => (GamePhase::DetermineFirstPlayer, None),
        Phase::PlacePorts => (GamePhase::PlacePorts, None),
        Phase::InitialPlacement => (GamePhase::InitialPlacement, None),
        Phase::BeforeRollDice => (GamePhase::PlayTurns, Some(TurnPhase::BeforeRollDice)),
        Phase::RollDice => (GamePhase::PlayTurns, Some(TurnPhase::RollDice)),
        Phase::Trading => (GamePhase::PlayTurns, Some(TurnPhase::Trading)),
        Phase::Building => (GamePhase::PlayTurns, Some(TurnPhase::Building)),
        Phase::SpecialBuild => (GamePhase::PlayTurns, Some(TurnPhase::SpecialBuild)),
        Phase::Ended => (GamePhase::Ended, None),
        other => unreachable!("{other:?} has no state"),
    };
    game_phase.set(game);
    if let Some(turn) = turn {
        turn_phase.set(turn);
    }
}
