//! Adding up where each seat's cards came from over a game, and what it traded and lost.

use quayholm_rules::{BySeat, Fact, KnightsFact, Play, Reward, Seat, Withholder};
use strum::EnumCount;

/// Each seat's count of each [`Total`].
pub(super) type Totals = BySeat<[u32; Total::COUNT]>;

/// A thing that is counted.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumCount, strum::VariantArray)]
pub(super) enum Total {
    FromLand,
    FromPlayers,
    FromBank,
    FromThefts,
    FromCards,
    Trades,
    BankTrades,
    Robbed,
    BlockedRolls,
    Discarded,
    // Only a game with knights shows the rest.
    ProgressDrawn,
    Recruited,
    Pillaged,
}

/// Lists what `fact` adds, and to whose totals.
fn additions(fact: Fact) -> Vec<(Seat, Total, u32)> {
    use Total::*;
    match fact {
        Fact::Produced { seat, cards } | Fact::PickedGold { seat, cards } => vec![(seat, FromLand, cards.total())],
        Fact::DiscoverHex { seat, reward, .. } => {
            vec![(seat, FromLand, matches!(reward, Some(Reward::Card(_))).into())]
        }
        Fact::Traded { seat, partner, terms } => vec![
            (seat, FromPlayers, terms.want.total()),
            (partner, FromPlayers, terms.give.total()),
            (seat, Trades, 1),
            (partner, Trades, 1),
        ],
        Fact::TradedWithBank { seat, terms } => vec![(seat, FromBank, terms.want.total()), (seat, BankTrades, 1)],
        Fact::Robbed { thief, victim, .. } => vec![(thief, FromThefts, 1), (victim, Robbed, 1)],
        Fact::PlayedDevcard { seat, play } => {
            vec![(seat, FromCards, if let Play::YearOfPlenty(cards) = play { cards.total() } else { 0 })]
        }
        Fact::Levied { seat, cards, .. } => vec![(seat, FromCards, cards.total())],
        Fact::Withheld { seat, by, .. } => vec![(seat, BlockedRolls, (by == Withholder::Robber).into())],
        Fact::Discarded { seat, cards } => vec![(seat, Discarded, cards.total())],
        Fact::Knights(fact) => match fact {
            KnightsFact::TookRelief { seat, cards } => vec![(seat, FromBank, cards.total())],
            KnightsFact::Gathered { seat, cards } => vec![(seat, FromCards, cards.total())],
            KnightsFact::Handed { to, count, .. } => vec![(to, FromCards, count.into())],
            KnightsFact::RobbedCommodity { thief, victim, .. } => vec![(thief, FromThefts, 1), (victim, Robbed, 1)],
            KnightsFact::DrewProgress { seat, .. } => vec![(seat, ProgressDrawn, 1)],
            KnightsFact::Recruited { seat, .. } => vec![(seat, Recruited, 1)],
            KnightsFact::Pillaged { seat, .. } => vec![(seat, Pillaged, 1)],
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

pub(super) fn add_up(log: &[Fact]) -> Totals {
    let mut totals = Totals::default();
    log.iter().copied().flat_map(additions).for_each(|(seat, total, count)| totals[seat][total as usize] += count);
    totals
}

#[cfg(test)]
mod tests {
    use quayholm_ai::{Bot, Level};
    use quayholm_rules::{Fact, Game, Item, Map, Preset, Secret, samples};

    use super::{Total, add_up, additions};

    #[test]
    fn only_facts_that_bring_no_card_and_are_not_the_robbers_add_nothing() {
        assert_eq!(
            samples::facts_where(&Map::classic().preview(), |fact| additions(fact).is_empty()),
            "PhaseChanged Rolled RolledSame FirstPlayerDetermined TurnStarted SpecialBuildStarted PlacedPort \
             PortDiscarded BuiltShip MovedShip BuiltRoad BuiltTown BuiltCity EarnedGold Erupted DiscoverChit \
             SwappedChit RobberMoved PirateMoved BoughtDevcard Offered Answered OfferWithdrawn LongestRouteChanged \
             LargestArmyChanged IslandBonusChanged TradeRoutesChanged GameEnded Knights PairedTurnStarted \
             RegionBonusChanged TookGift FoundDevcard"
        );
        assert_eq!(
            samples::knights_facts_where(&Map::classic().preview(), |fact| additions(fact).is_empty()),
            "EventRolled Attacked EarnedDefenderPoint RobberWoke DiscardedProgress PlayedProgress BuiltWall Improved \
             PlacedMetropolis Activated Promoted MovedKnight Displaced Retreated LostKnight Chased RemovedLink \
             ForcedSwap SawHand SawProgress TookProgress"
        );
    }

    #[test]
    fn the_sources_add_up_to_every_card_that_came_into_a_hand() {
        let map = Map::named("the-veil").unwrap();
        let mut game = Game::deal(map, map.options(Preset::Standard), 4, Secret::from_seed(1)).unwrap();
        let (mut bots, mut log) = (vec![Bot::new(Level::Casual, 1); 4], Vec::new());
        while let Some(seat) = game.public().waiting_on().first() {
            let told = log.len();
            game.play(seat, bots[seat.index()].decide(game.view(seat)).unwrap(), &mut log).unwrap();
            game.public().seats().iter().for_each(|seat| bots[seat.index()].observe(game.view(seat), &log[told..]));
        }
        let paid = |&fact: &Fact| match fact {
            Fact::BuiltRoad { paid, .. }
            | Fact::BuiltShip { paid, .. }
            | Fact::BuiltTown { paid, .. }
            | Fact::BuiltCity { paid, .. } => paid.total(),
            Fact::BoughtDevcard { .. } => Item::Devcard.cost().total(),
            Fact::Discarded { cards, .. } | Fact::Levied { cards, .. } => cards.total(),
            Fact::Traded { terms, .. } => terms.give.total() + terms.want.total(),
            Fact::TradedWithBank { terms, .. } => terms.give.total(),
            Fact::Robbed { .. } => 1,
            _ => 0,
        };
        let (totals, public) = (add_up(&log), game.public());
        let gained: u32 =
            public.seats().iter().flat_map(|seat| totals[seat].into_iter().take(Total::Trades as usize)).sum();
        let held = (game.board().bank() - public.bank).total();
        assert_eq!(gained, log.iter().map(paid).sum::<u32>() + held);
    }
}
