//! Slows the bots enough for a person to follow them.

use std::time::Duration;

use bevy::prelude::*;
use quayholm_rules::{GameAction, Phase, Public};
use serde::{Deserialize, Serialize};

use crate::entities::Table;
use crate::requests::Accepted;
use crate::sets::GameSet;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Pace>()
        .init_resource::<LastMove>()
        .add_systems(PreUpdate, note_last_move.after(GameSet::Project));
}

/// How long bots wait after each move.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pace {
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Pace {
    /// Returns how long `action`, which has led to `public`, stays on show.
    pub fn pause_after(self, action: GameAction, public: &Public) -> Duration {
        let to_take_in = Duration::from_millis(match action {
            GameAction::RollDice | GameAction::RollVolcanoDice => 1400,
            GameAction::PlayDevcard(_) | GameAction::RobPlayer(_) | GameAction::TradeBank { .. } => 1000,
            GameAction::EndTrade => 0,
            // Five seats may pass between any two turns.
            GameAction::EndTurn if public.flow.phase == Phase::SpecialBuild => 150,
            GameAction::TradeOffer(_) | GameAction::AcceptOffer { .. } | GameAction::RejectOffer { .. } => 300,
            _ => 700,
        });
        match self {
            Self::Normal => to_take_in,
            Self::Fast => to_take_in / 2,
            Self::Instant => Duration::ZERO,
        }
    }
}

/// The last move, and when it was made.
#[derive(Resource, Default)]
pub(crate) struct LastMove(Option<(GameAction, Duration)>);

/// A run condition: the last move has been on show for long enough.
pub(crate) fn pause_is_over(pace: Res<Pace>, last: Res<LastMove>, table: Query<&Table>, time: Res<Time<Real>>) -> bool {
    let last = last.0.zip(table.get_single().ok());
    last.is_none_or(|((action, at), table)| time.elapsed() >= at + pace.pause_after(action, &table.public))
}

fn note_last_move(mut accepted: EventReader<Accepted>, mut last: ResMut<LastMove>, time: Res<Time<Real>>) {
    if let Some(request) = accepted.read().last() {
        last.0 = Some((request.action, time.elapsed()));
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Game, Map, Options, Secret, samples};

    use super::{Duration, Pace};

    #[test]
    fn only_moves_that_are_taken_in_at_a_glance_get_the_usual_pause() {
        let game = Game::deal(Map::classic(), Options::default(), 2, Secret::from_seed(1)).unwrap();
        let is_usual = |action| Pace::Normal.pause_after(action, game.public()) == Duration::from_millis(700);
        assert_eq!(
            samples::actions_where(game.board(), is_usual),
            "BuildTown BuildCity BuildRoad BuildShip MoveShip BuyDevcard LooseCards PlaceRobberPirate PickGold SwapChit \
             PlacePort CounterOffer TradePlayer WithdrawOffer ClaimVictory EndTurn"
        );
    }
}
