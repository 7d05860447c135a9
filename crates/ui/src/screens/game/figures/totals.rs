//! Where each seat's cards came from over a game, and what it traded and lost.

use egui::{Rect, vec2};
use quayholm_rules::{BySeat, Fact, KnightsFact, Play, Reward, Seat, Withholder};
use strum::{EnumCount, VariantArray};

use crate::screens::game::query::GameQuery;
use crate::theme::{ACTION, CAPTION, GAP, INK, RECESSED, SOFT_INK};
use crate::widgets::{Cut, Painter, Text};
use crate::words::tr;

/// A row of the table.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumCount, strum::VariantArray)]
enum Total {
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

impl Total {
    /// Returns its label, and the heading that goes above it if it is the first of a group.
    fn words(self, has_knights: bool) -> (&'static str, Option<&'static str>) {
        match self {
            Self::FromLand => (tr!("figures-totals-from-land"), Some(tr!("figures-totals-cards-from"))),
            Self::FromPlayers => (tr!("figures-totals-from-players"), None),
            Self::FromBank => (tr!("figures-totals-from-bank"), None),
            Self::FromThefts => (tr!("figures-totals-from-thefts"), None),
            Self::FromCards => (tr!("figures-totals-from-cards"), None),
            Self::Trades => (tr!("figures-totals-with-players"), Some(tr!("figures-totals-trades"))),
            Self::BankTrades => (tr!("figures-totals-with-bank"), None),
            Self::Robbed => (tr!("figures-totals-robbed"), Some(tr!("figures-totals-robber"))),
            Self::BlockedRolls => (tr!("figures-totals-blocked"), None),
            Self::Discarded if has_knights => (tr!("figures-totals-discarded"), None),
            Self::Discarded => (tr!("figures-totals-lost-to-sevens"), None),
            Self::ProgressDrawn => (tr!("figures-totals-progress"), Some(tr!("figures-totals-knights"))),
            Self::Recruited => (tr!("figures-totals-recruited"), None),
            Self::Pillaged => (tr!("figures-totals-pillaged"), None),
        }
    }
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

fn add_up(log: &[Fact]) -> BySeat<[u32; Total::COUNT]> {
    let mut totals = BySeat::<[u32; Total::COUNT]>::default();
    log.iter().copied().flat_map(additions).for_each(|(seat, total, count)| totals[seat][total as usize] += count);
    totals
}

pub fn draw(painter: &mut Painter, game: &GameQuery, column: &mut Rect) {
    let (totals, seats) = (add_up(game.log()), game.seats());
    let has_knights = game.public().has_knights();
    let shown = Total::VARIANTS.iter().take_while(|&&total| has_knights || total != Total::ProgressDrawn);
    // Long labels take room from the numbers, as far as those can spare it.
    let width_of = |total: &Total| {
        painter.measure(&Text::sized(total.words(has_knights).0, CAPTION / painter.options.text_scale), f32::INFINITY).x
    };
    let widest = shown.clone().map(width_of).fold(0.0, f32::max).ceil();
    let labels = widest.min(column.width() - 8.0 - 28.0 * seats.len() as f32).max(112.0);
    let cells = |row: &mut Rect| {
        row.cut_right((row.width() - labels).min(64.0 * seats.len() as f32), 0.0).columns(seats.len(), 0.0)
    };
    for &total in shown {
        let (label, heading) = total.words(has_knights);
        if let Some(heading) = heading {
            let mut row = column.cut_top(30.0, 0.0).shrink2(vec2(4.0, 0.0));
            cells(&mut row).zip(seats.iter()).for_each(|(cell, seat)| painter.badge(cell.center(), 22.0, seat));
            painter.text(row, Text::body(heading).heavy().colour(ACTION));
        }
        let row = column.cut_top(24.0, 2.0);
        painter.fill(row, GAP, RECESSED);
        let (mut row, of) = (row.shrink2(vec2(4.0, 0.0)), |seat: Seat| totals[seat][total as usize]);
        for (cell, seat) in cells(&mut row).zip(seats.iter()) {
            let (count, is_most) =
                (of(seat).to_string(), of(seat) > 0 && seats.iter().all(|other| of(other) <= of(seat)));
            let text =
                if is_most { Text::body(&count).heavy().colour(INK) } else { Text::body(&count).colour(SOFT_INK) };
            painter.text(cell, text.centred());
        }
        painter.text(row, Text::caption(label));
    }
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
