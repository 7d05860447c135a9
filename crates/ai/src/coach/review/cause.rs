//! What can lower a pupil's chance through no fault of theirs.

use quayholm_rules::{DevCard, Fact, Item, KnightsFact, Progress, Seat, Track};

/// What did most to bring a [`Swing`](super::Swing) about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Cause {
    /// A roll, and the rival who gained most by it. There is none if it only failed to bring what the pupil needed.
    Roll {
        total: u8,
        favoured: Option<Seat>,
    },
    /// The pupil's discard after a seven.
    Discard {
        count: u8,
    },
    /// The loss of a building of the pupil's to a volcano.
    Eruption,
    Robber {
        by: Seat,
    },
    Pirate {
        by: Seat,
    },
    /// A theft from the pupil.
    Theft {
        by: Seat,
    },
    Card {
        by: Seat,
        card: DevCard,
    },
    Purchase {
        by: Seat,
        item: Item,
    },
    LongestRoute {
        by: Seat,
    },
    LargestArmy {
        by: Seat,
    },
    /// A trade between two rivals.
    Trade {
        by: Seat,
        partner: Seat,
    },
    /// The loss of a city of the pupil's to the barbarians.
    Pillage,
    /// A rival's point for the best defence.
    Defender {
        by: Seat,
    },
    Progress {
        by: Seat,
        card: Progress,
    },
    Improvement {
        by: Seat,
        track: Track,
    },
    Metropolis {
        by: Seat,
        track: Track,
    },
    /// A rival's move or displacement with a knight.
    March {
        by: Seat,
    },
}

impl Cause {
    /// Returns what `fact` did to `pupil`, if that was not the pupil's choice. A roll is said to favour `favoured`.
    pub(super) fn of(fact: Fact, pupil: Seat, favoured: Option<Seat>) -> Option<Self> {
        let (by, cause) = match fact {
            Fact::Rolled { dice: [one, other], .. } => return Some(Self::Roll { total: one + other, favoured }),
            Fact::Discarded { seat, cards } if seat == pupil => {
                return Some(Self::Discard { count: cards.total() as u8 });
            }
            Fact::Erupted { loss: Some((owner, _)), .. } if owner == pupil => return Some(Self::Eruption),
            Fact::RobberMoved { seat: by, .. } => (by, Self::Robber { by }),
            Fact::PirateMoved { seat: by, .. } => (by, Self::Pirate { by }),
            Fact::Robbed { thief: by, victim, .. } if victim == pupil => (by, Self::Theft { by }),
            Fact::PlayedDevcard { seat: by, play } => (by, Self::Card { by, card: play.card() }),
            Fact::BuiltRoad { seat: by, .. } => (by, Self::Purchase { by, item: Item::Road }),
            Fact::BuiltShip { seat: by, .. } => (by, Self::Purchase { by, item: Item::Ship }),
            Fact::BuiltTown { seat: by, .. } => (by, Self::Purchase { by, item: Item::Town }),
            Fact::BuiltCity { seat: by, .. } => (by, Self::Purchase { by, item: Item::City }),
            Fact::BoughtDevcard { seat: by, .. } => (by, Self::Purchase { by, item: Item::Devcard }),
            Fact::LongestRouteChanged { new: Some(by), .. } => (by, Self::LongestRoute { by }),
            Fact::LargestArmyChanged { new: by, .. } => (by, Self::LargestArmy { by }),
            Fact::Traded { seat: by, partner, .. } if partner != pupil => (by, Self::Trade { by, partner }),
            Fact::Knights(KnightsFact::Pillaged { seat, .. }) if seat == pupil => return Some(Self::Pillage),
            Fact::Knights(fact) => Self::of_knights(fact, pupil)?,
            _ => return None,
        };
        (by != pupil).then_some(cause)
    }

    /// Returns whose doing `fact` was, and what it did to `pupil`.
    fn of_knights(fact: KnightsFact, pupil: Seat) -> Option<(Seat, Self)> {
        use KnightsFact::*;
        Some(match fact {
            EarnedDefenderPoint { seat: by } => (by, Self::Defender { by }),
            PlayedProgress { seat: by, play } => (by, Self::Progress { by, card: play.card() }),
            BuiltWall { seat: by, .. } => (by, Self::Purchase { by, item: Item::Wall }),
            Improved { seat: by, track, .. } => (by, Self::Improvement { by, track }),
            PlacedMetropolis { seat: by, track, .. } => (by, Self::Metropolis { by, track }),
            Recruited { seat: by, .. } => (by, Self::Purchase { by, item: Item::Knight }),
            Activated { seat: by, .. } => (by, Self::Purchase { by, item: Item::Activation }),
            Promoted { seat: by, .. } => (by, Self::Purchase { by, item: Item::Promotion }),
            MovedKnight { seat: by, .. } => (by, Self::March { by }),
            RobbedCommodity { thief: by, victim, .. } if victim == pupil => (by, Self::Theft { by }),
            _ => return None,
        })
    }

    pub(super) fn is_award(self) -> bool {
        matches!(self, Self::LongestRoute { .. } | Self::LargestArmy { .. } | Self::Metropolis { .. })
    }

    pub(super) fn words(self, pupil: Seat, name: impl Fn(Seat) -> String) -> String {
        match self {
            Self::Roll { total, favoured: Some(rival) } => format!("A roll of {total} favoured {}.", name(rival)),
            Self::Roll { total, favoured: None } => format!("{} needed a better roll than {total}.", name(pupil)),
            Self::Discard { count } => format!("{} had to discard {count} cards on a 7.", name(pupil)),
            Self::Eruption => format!("{} lost a building to the volcano.", name(pupil)),
            Self::Robber { by } => format!("{} moved the robber.", name(by)),
            Self::Pirate { by } => format!("{} moved the pirate.", name(by)),
            Self::Theft { by } => format!("{} got robbed by {}.", name(pupil), name(by)),
            Self::Card { by, card } => format!("{} played a {card}.", name(by)),
            Self::Purchase { by, item: item @ Item::Devcard } => format!("{} bought a {item}.", name(by)),
            Self::Purchase { by, item: Item::Knight } => format!("{} recruited a knight.", name(by)),
            Self::Purchase { by, item: Item::Activation } => format!("{} activated a knight.", name(by)),
            Self::Purchase { by, item: Item::Promotion } => format!("{} promoted a knight.", name(by)),
            Self::Purchase { by, item } => format!("{} built a {item}.", name(by)),
            Self::LongestRoute { by } => format!("{} took the longest route.", name(by)),
            Self::LargestArmy { by } => format!("{} took the largest army.", name(by)),
            Self::Trade { by, partner } => format!("{} traded with {}.", name(by), name(partner)),
            Self::Pillage => format!("{} lost a city to the barbarians.", name(pupil)),
            Self::Defender { by } => format!("{} earned a point as the best defender.", name(by)),
            Self::Progress { by, card } => format!("{} played {card}.", name(by)),
            Self::Improvement { by, track } => format!("{} improved {track}.", name(by)),
            Self::Metropolis { by, track } => format!("{} took the {track} metropolis.", name(by)),
            Self::March { by } => format!("{} moved a knight.", name(by)),
        }
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Map, Seat, samples};

    #[test]
    fn the_facts_that_are_never_a_cause_are_known() {
        let no_cause = |fact| (0..3).all(|pupil| super::Cause::of(fact, Seat::new(pupil), None).is_none());
        assert_eq!(
            samples::facts_where(&Map::classic().preview(), no_cause),
            "PhaseChanged RolledSame FirstPlayerDetermined TurnStarted SpecialBuildStarted PlacedPort PortDiscarded \
             MovedShip Produced Withheld EarnedGold PickedGold DiscoverHex DiscoverChit SwappedChit Levied Offered \
             Answered OfferWithdrawn TradedWithBank IslandBonusChanged TradeRoutesChanged GameEnded Knights \
             PairedTurnStarted RegionBonusChanged TookGift FoundDevcard"
        );
        assert_eq!(
            samples::knights_facts_where(&Map::classic().preview(), no_cause),
            "EventRolled Attacked RobberWoke DrewProgress DiscardedProgress Displaced Retreated LostKnight Chased \
             RemovedLink TookRelief Gathered ForcedSwap Handed SawHand SawProgress TookProgress"
        );
    }
}
