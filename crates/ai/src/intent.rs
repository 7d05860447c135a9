//! The kinds of action that a bot rates, one for each big-brain scorer.

use quayholm_rules::{GameAction, Play};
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
            _ => Self::Whim,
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
}
