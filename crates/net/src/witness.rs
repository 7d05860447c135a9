//! A client's own note of the seal and of all the luck that it is shown, to hold the host's record against at the end.

use std::sync::Arc;

use quayholm_rules::{DiceCheck, Fact, KnightsFact, Record, Seal, Seat, View};

/// A finished game as its host has revealed it, and what this device makes of its dice.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Revealed {
    pub record: Arc<Record>,
    pub dice: DiceCheck,
}

#[derive(Clone, Debug)]
pub(crate) struct Witness {
    seal: Option<Seal>,
    luck: Vec<Fact>,
    /// Whether the host has told another story after a rejoin.
    contradicted: bool,
}

fn luck(facts: &[Fact]) -> impl Iterator<Item = Fact> {
    use Fact::*;
    use KnightsFact::{DrewProgress, EventRolled, RobbedCommodity};
    facts.iter().copied().filter(|fact| {
        matches!(
            fact,
            Rolled { .. }
                | BoughtDevcard { .. }
                | FoundDevcard { .. }
                | Robbed { .. }
                | DiscoverHex { .. }
                | DiscoverChit { .. }
                | Erupted { .. }
                | Knights(EventRolled { .. } | DrewProgress { .. } | RobbedCommodity { .. })
        )
    })
}

impl Witness {
    /// Begins the note from the history that comes with being seated.
    /// `before` is the witness of the same game, if this is a rejoin.
    pub fn seated(before: Option<&Self>, seal: Option<Seal>, history: &[Fact]) -> Self {
        let luck: Vec<_> = luck(history).collect();
        let contradicts = |before: &Self| before.contradicted || before.seal != seal || !luck.starts_with(&before.luck);
        Self { seal, contradicted: before.is_some_and(contradicts), luck }
    }

    pub fn watch(&mut self, facts: &[Fact]) {
        self.luck.extend(luck(facts));
    }

    /// Holds `record` against what was seen, and returns it with the verdict on its dice.
    /// The result is `None` if `record` is not even of a game that ended as `end` did.
    pub fn judge(&self, record: Record, end: View, viewer: Option<Seat>) -> Option<Revealed> {
        end.public.winner().filter(|_| record.game().public() == end.public)?;
        let dice = match record.check_dice() {
            _ if self.contradicted => DiceCheck::Rewritten,
            _ if self.seal.is_none() => DiceCheck::Unverified,
            _ if record.seal() != self.seal => DiceCheck::WrongSecret,
            verified @ DiceCheck::Verified { .. } if self.saw(&record, viewer) => verified,
            failed if failed.has_failed() => failed,
            // A hosted game is sealed from its start, so a record that can be checked only in part is of another.
            _ => DiceCheck::Rewritten,
        };
        Some(Revealed { record: Arc::new(record), dice })
    }

    /// Says whether `record` holds exactly the luck that was seen.
    fn saw(&self, record: &Record, viewer: Option<Seat>) -> bool {
        luck(&record.history()).map(|fact| fact.seen_by(viewer)).eq(self.luck.iter().copied())
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Map, samples};

    #[test]
    fn only_facts_that_hold_no_luck_go_unchecked() {
        assert_eq!(
            samples::facts_where(&Map::classic().preview(), |fact| super::luck(&[fact]).next().is_none()),
            "PhaseChanged RolledSame FirstPlayerDetermined TurnStarted SpecialBuildStarted PlacedPort PortDiscarded \
             BuiltShip MovedShip BuiltRoad BuiltTown BuiltCity Produced Withheld EarnedGold PickedGold SwappedChit \
             Discarded RobberMoved PirateMoved PlayedDevcard Levied Offered Answered OfferWithdrawn Traded \
             TradedWithBank LongestRouteChanged LargestArmyChanged IslandBonusChanged TradeRoutesChanged GameEnded \
             Knights PairedTurnStarted RegionBonusChanged TookGift"
        );
        assert_eq!(
            samples::knights_facts_where(&Map::classic().preview(), |fact| super::luck(&[fact]).next().is_none()),
            "Attacked EarnedDefenderPoint Pillaged RobberWoke DiscardedProgress PlayedProgress BuiltWall Improved \
             PlacedMetropolis Recruited Activated Promoted MovedKnight Displaced Retreated LostKnight Chased \
             RemovedLink TookRelief Gathered ForcedSwap Handed SawHand SawProgress TookProgress"
        );
    }
}
