//! The part of a game's history that cannot be read off the table afterwards.

use quayholm_rules::{
    Answer, Cards, DevCard, Fact, Item, KnightsFact, Play, Progress, ProgressCards, Resource, Reward, Seat, Terms,
    Track,
};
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
    /// What one opponent handed over to a Monopoly, or to a progress card's levy.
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
    /// A transfer in a game with knights whose cards only the two parties see, or a commodity's theft as they see it.
    Handed {
        from: Seat,
        to: Seat,
        count: u8,
        cards: Option<Cards>,
    },
    /// A Forced Swap. If `partner` has a commodity, that is `Handed` next, and then the resource.
    ForcedSwap {
        seat: Seat,
        partner: Seat,
        has_commodity: bool,
    },
    /// A look at `owner`'s hand. Only the two parties see the cards.
    SawHand {
        seat: Seat,
        owner: Seat,
        cards: Option<Cards>,
    },
    /// A draw. Only `seat` sees the card, unless it is a Landmark.
    DrewProgress {
        seat: Seat,
        track: Track,
        card: Option<Progress>,
    },
    /// A discard. Only `seat` sees the card.
    DiscardedProgress {
        seat: Seat,
        track: Track,
        card: Option<Progress>,
    },
    /// The playing of a progress card. Any cards that it moves follow as events of their own.
    PlayedProgress {
        seat: Seat,
        card: Progress,
    },
    /// A look at `owner`'s progress cards. Only the two parties see them.
    SawProgress {
        seat: Seat,
        owner: Seat,
        cards: Option<ProgressCards>,
    },
    /// An Informant's theft. Only the two parties see the card.
    TookProgress {
        seat: Seat,
        from: Seat,
        track: Track,
        card: Option<Progress>,
    },
    /// A development card that was a gift. Only its finder sees the card.
    Found {
        seat: Seat,
        card: Option<DevCard>,
    },
}

impl Event {
    /// Returns what `viewer` may know of `fact`, if that is an event. A `viewer` of `None` is an onlooker.
    pub fn of(fact: &Fact, viewer: Option<Seat>) -> Option<Self> {
        let banked = |seat, paid: Cards, got: Cards| (paid != got).then_some(Self::Banked { seat, paid, got });
        match fact.seen_by(viewer) {
            Fact::TurnStarted { seat, .. } | Fact::PairedTurnStarted { seat } => Some(Self::TurnStarted { seat }),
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
            Fact::FoundDevcard { seat, card } => Some(Self::Found { seat, card }),
            Fact::PlayedDevcard { seat, play } => Some(Self::Played { seat, play }),
            Fact::Levied { seat, from, cards } => Some(Self::Levied { seat, from, cards }),
            Fact::Offered { seat, terms, .. } => Some(Self::Offered { seat, terms }),
            Fact::Answered { seat, answer } => Some(Self::Answered { seat, answer }),
            Fact::Traded { seat, partner, terms } => Some(Self::Traded { seat, partner, terms }),
            Fact::Knights(fact) => Self::of_knights(fact),
            _ => None,
        }
    }

    fn of_knights(fact: KnightsFact) -> Option<Self> {
        use KnightsFact::*;
        Some(match fact {
            BuiltWall { seat, paid, .. }
            | Improved { seat, paid, .. }
            | Recruited { seat, paid, .. }
            | Activated { seat, paid, .. }
            | Promoted { seat, paid, .. }
                if !paid.is_empty() =>
            {
                Self::Banked { seat, paid, got: Cards::NONE }
            }
            TookRelief { seat, cards } | Gathered { seat, cards } => {
                Self::Banked { seat, paid: Cards::NONE, got: cards }
            }
            RobbedCommodity { thief, victim, card } => {
                Self::Handed { from: victim, to: thief, count: 1, cards: Some(card.into()) }
            }
            Handed { from, to, count, cards } => Self::Handed { from, to, count, cards },
            ForcedSwap { seat, partner, has_commodity } => Self::ForcedSwap { seat, partner, has_commodity },
            SawHand { seat, owner, cards } => Self::SawHand { seat, owner, cards },
            DrewProgress { seat, track, card } => Self::DrewProgress { seat, track, card },
            DiscardedProgress { seat, track, card } => Self::DiscardedProgress { seat, track, card },
            PlayedProgress { seat, play } => Self::PlayedProgress { seat, card: play.card() },
            SawProgress { seat, owner, cards } => Self::SawProgress { seat, owner, cards },
            TookProgress { seat, from, track, card } => Self::TookProgress { seat, from, track, card },
            _ => return None,
        })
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
             LongestRouteChanged LargestArmyChanged IslandBonusChanged TradeRoutesChanged GameEnded Knights \
             RegionBonusChanged TookGift"
        );
        assert_eq!(
            samples::knights_facts_where(&Map::classic().preview(), |fact| Event::of(&fact, None).is_none()),
            "EventRolled Attacked EarnedDefenderPoint Pillaged RobberWoke PlacedMetropolis MovedKnight Displaced \
             Retreated LostKnight Chased RemovedLink"
        );
    }
}
