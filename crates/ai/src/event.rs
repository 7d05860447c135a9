//! The part of a game's history that cannot be read off the table afterwards.

use quayholm_rules::{Answer, Cards, DevCard, Fact, Item, Play, Resource, Reward, Seat, Terms};
use serde::{Deserialize, Serialize};

/// Something that happened to cards or offers. Terms are seen from the side of `seat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Event {
    TurnStarted {
        seat: Seat,
    },
    /// An exchange in which cards went to the bank, came from it, or both.
    Banked {
        seat: Seat,
        paid: Cards,
        got: Cards,
    },
    /// The theft of one card. Only thief and victim see the card.
    Robbed {
        thief: Seat,
        victim: Seat,
        card: Option<Resource>,
    },
    /// The purchase of a development card. Only the buyer sees the card. Its price is implied.
    Bought {
        seat: Seat,
        card: Option<DevCard>,
    },
    /// The playing of a development card. The cards that a Year of plenty takes are implied.
    Played {
        seat: Seat,
        play: Play,
    },
    /// What one opponent handed over to a Monopoly.
    Levied {
        seat: Seat,
        from: Seat,
        cards: Cards,
    },
    Offered {
        seat: Seat,
        terms: Terms,
    },
    Answered {
        seat: Seat,
        answer: Answer,
    },
    Traded {
        seat: Seat,
        partner: Seat,
        terms: Terms,
    },
}

impl Event {
    /// Returns what `viewer` may know of `fact`, if that is an event. A `viewer` of `None` is an onlooker.
    pub fn of(fact: &Fact, viewer: Option<Seat>) -> Option<Self> {
        let banked = |seat, paid: Cards, got: Cards| (paid != got).then_some(Self::Banked { seat, paid, got });
        match fact.seen_by(viewer) {
            Fact::TurnStarted { seat, .. } => Some(Self::TurnStarted { seat }),
            Fact::BuiltRoad { seat, paid, .. }
            | Fact::BuiltShip { seat, paid, .. }
            | Fact::BuiltTown { seat, paid, .. }
            | Fact::BuiltCity { seat, paid, .. }
            | Fact::Discarded { seat, cards: paid } => banked(seat, paid, Cards::NONE),
            Fact::Produced { seat, cards } | Fact::PickedGold { seat, cards } => banked(seat, Cards::NONE, cards),
            Fact::DiscoverHex { seat, reward: Some(Reward::Card(card)), .. } => {
                banked(seat, Cards::NONE, Cards::one(card))
            }
            Fact::TradedWithBank { seat, terms } => banked(seat, terms.give, terms.want),
            Fact::Robbed { thief, victim, card } => Some(Self::Robbed { thief, victim, card }),
            Fact::BoughtDevcard { seat, card } => Some(Self::Bought { seat, card }),
            Fact::PlayedDevcard { seat, play } => Some(Self::Played { seat, play }),
            Fact::Levied { seat, from, cards } => Some(Self::Levied { seat, from, cards }),
            Fact::Offered { seat, terms, .. } => Some(Self::Offered { seat, terms }),
            Fact::Answered { seat, answer } => Some(Self::Answered { seat, answer }),
            Fact::Traded { seat, partner, terms } => Some(Self::Traded { seat, partner, terms }),
            _ => None,
        }
    }

    /// Returns who paid what to the bank and got what from it, implied cards included.
    pub(crate) fn with_bank(self) -> Option<(Seat, Terms)> {
        match self {
            Self::Banked { seat, paid, got } => Some((seat, Terms { give: paid, want: got })),
            Self::Bought { seat, .. } => Some((seat, Terms { give: Item::Devcard.cost(), want: Cards::NONE })),
            Self::Played { seat, play: Play::YearOfPlenty(want) } => Some((seat, Terms { give: Cards::NONE, want })),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Map, samples};

    use super::Event;

    #[test]
    fn only_facts_that_move_no_card_go_uncounted() {
        assert_eq!(
            samples::facts_where(&Map::classic().preview(), |fact| Event::of(&fact, None).is_none()),
            "PhaseChanged Rolled RolledSame FirstPlayerDetermined SpecialBuildStarted PlacedPort PortDiscarded \
             MovedShip Withheld EarnedGold Erupted DiscoverChit SwappedChit RobberMoved PirateMoved OfferWithdrawn \
             LongestRouteChanged LargestArmyChanged IslandBonusChanged TradeRoutesChanged GameEnded"
        );
    }
}
