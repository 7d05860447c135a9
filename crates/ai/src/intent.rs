//! The kinds of action that a bot rates, one for each big-brain scorer.

use quayholm_rules::{GameAction, KnightsMove, Play};
use strum::VariantArray;

/// A kind of thing that a bot may want to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Intent {
    /// Doing whatever comes to mind.
    Whim,
    /// Showing a victory point card, or claiming the win.
    Claim,
    Roll,
    Answer,
    Discard,
    Rob,
    /// Choosing cards for gold.
    PickGold,
    /// Placing a port, or moving a number.
    Arrange,
    Settle,
    Upgrade,
    BuyCard,
    PlayCard,
    Trade,
    Expand,
    EndTurn,
    /// Buying a city improvement.
    Improve,
    /// Buying a wall, or recruiting, activating or promoting a knight.
    Defend,
    /// Taking a knight's action.
    March,
    /// Answering a task of a game with knights.
    Choose,
}

impl Intent {
    /// Every intent, in the order that breaks ties between equal utilities.
    pub const ALL: &[Self] = Self::VARIANTS;

    pub(crate) fn of(action: GameAction) -> Self {
        use GameAction::*;
        match action {
            ClaimVictory | PlayDevcard(Play::VictoryPoint) => Self::Claim,
            RollDice | RollVolcanoDice => Self::Roll,
            AcceptOffer { .. } | CounterOffer { .. } | RejectOffer { .. } => Self::Answer,
            LooseCards(_) => Self::Discard,
            PlaceRobberPirate(_) | RobPlayer(_) => Self::Rob,
            PickGold(_) => Self::PickGold,
            PlacePort(_) | SwapChit(_) => Self::Arrange,
            BuildTown(_) => Self::Settle,
            BuildCity(_) => Self::Upgrade,
            BuyDevcard => Self::BuyCard,
            PlayDevcard(_) => Self::PlayCard,
            TradeOffer(_) | TradePlayer { .. } | WithdrawOffer | EndTrade | TradeBank { .. } => Self::Trade,
            BuildRoad(_) | BuildShip(_) | MoveShip { .. } => Self::Expand,
            EndTurn => Self::EndTurn,
            Knights(made) => Self::of_knights_move(made),
            _ => Self::Whim,
        }
    }

    fn of_knights_move(made: KnightsMove) -> Self {
        use KnightsMove::*;
        match made {
            TradeCommodity { .. } | ForceSwap { .. } => Self::Trade,
            Improve(_) => Self::Improve,
            BuildWall(_) | Recruit(_) | Activate(_) | Promote(_) => Self::Defend,
            MoveKnight { .. } | Displace { .. } | Chase { .. } => Self::March,
            PlayProgress(_) => Self::PlayCard,
            DiscardProgress(_) => Self::Discard,
            _ => Self::Choose,
        }
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Map, samples};

    use super::Intent;

    #[test]
    fn every_action_has_an_intent() {
        assert_eq!(samples::actions_where(&Map::classic().preview(), |action| Intent::of(action) == Intent::Whim), "");
    }

    #[test]
    fn only_the_answers_to_tasks_are_mere_choices() {
        assert_eq!(
            samples::knights_moves_where(&Map::classic().preview(), |action| Intent::of(action) == Intent::Choose),
            "ChooseDeck LoseCity TakeRelief PlaceMetropolis Retreat GiveCards TakeCards GiveUpKnight PlaceTurncoat \
             Rebuild TakeProgress Decline"
        );
    }
}
