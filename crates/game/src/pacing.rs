//! Slows the bots enough for a person to follow them.

use std::time::Duration;

use bevy::prelude::*;
use quayholm_rules::{EventFace, GameAction, KnightsMove, Phase, ProgressPlay, Public};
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
        use KnightsMove::{Chase, Displace, LoseCity, PlaceMetropolis, PlayProgress, TradeCommodity};
        // Only an attack leaves the barbarians at the start with their own face up.
        let attacked = public.knights.event == Some(EventFace::Barbarians) && public.knights.barbarians == 0;
        let to_take_in = Duration::from_millis(match action {
            GameAction::RollDice | GameAction::Knights(PlayProgress(ProgressPlay::Foresight(_))) if attacked => 5000,
            GameAction::RollDice | GameAction::RollVolcanoDice => 1400,
            GameAction::Knights(PlayProgress(_) | LoseCity(_) | PlaceMetropolis(_)) => 1400,
            GameAction::Knights(TradeCommodity { .. } | Displace { .. } | Chase { .. }) => 1000,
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

    use super::{Duration, EventFace, GameAction, Pace};

    #[test]
    fn only_moves_that_are_taken_in_at_a_glance_get_the_usual_pause() {
        let game = Game::deal(Map::classic(), Options::default(), 2, Secret::from_seed(1)).unwrap();
        let is_usual = |action| Pace::Normal.pause_after(action, game.public()) == Duration::from_millis(700);
        assert_eq!(
            samples::actions_where(game.board(), is_usual),
            "BuildTown BuildCity BuildRoad BuildShip MoveShip BuyDevcard LooseCards PlaceRobberPirate PickGold SwapChit \
             PlacePort CounterOffer TradePlayer WithdrawOffer ClaimVictory EndTurn Knights"
        );
        assert_eq!(
            samples::knights_moves_where(game.board(), is_usual),
            "BuildWall Improve Recruit Activate Promote MoveKnight DiscardProgress ForceSwap ChooseDeck TakeRelief \
             Retreat GiveCards TakeCards GiveUpKnight PlaceTurncoat Rebuild TakeProgress Decline"
        );
    }

    #[test]
    fn the_roll_that_brings_an_attack_stays_on_show_the_longest() {
        let mut public = *Game::deal(Map::classic(), Options::default(), 2, Secret::from_seed(1)).unwrap().public();
        public.knights.event = Some(EventFace::Barbarians);
        let pauses = [6, 0].map(|steps| {
            public.knights.barbarians = steps;
            [Pace::Normal, Pace::Instant].map(|pace| pace.pause_after(GameAction::RollDice, &public).as_millis())
        });
        assert_eq!(pauses, [[1400, 0], [5000, 0]]);
    }
}
