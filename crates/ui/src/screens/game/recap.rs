//! What happened between two turns of a seat, in a few sentences.

use quayholm_rules::narration::Narrator;
use quayholm_rules::{BySeat, Cards, Fact, KnightsFact, Seat, SeatSet, Withholder};
use strum::{EnumCount, VariantArray};

use super::query::GameQuery;
use crate::widgets::Token;
use crate::words::{Pictures, Term, tell, term, tr};

/// What a rival may have bought, in the order in which it is told.
#[derive(Clone, Copy, strum::EnumCount, strum::VariantArray)]
enum Purchase {
    City,
    Town,
    Road,
    Ship,
    Card,
    Knight,
    Wall,
    Level,
}

impl Purchase {
    fn counted(self, count: u32) -> Term {
        match self {
            Self::City => term!("recap-cities", count = count),
            Self::Town => term!("recap-towns", count = count),
            Self::Road => term!("recap-roads", count = count),
            Self::Ship => term!("recap-ships", count = count),
            Self::Card => term!("recap-cards", count = count),
            Self::Knight => term!("recap-knights", count = count),
            Self::Wall => term!("recap-walls", count = count),
            Self::Level => term!("recap-levels", count = count),
        }
    }
}

/// Returns the recap for `seat`, what matters most to it first. It tells only what the log does.
pub fn sentences(game: &GameQuery, seat: Seat) -> Vec<Vec<Token>> {
    let facts = since_last_turn(game.log(), seat);
    let mut news: Vec<_> = facts.iter().filter_map(|&fact| Some((rank(fact, seat)?, fact))).collect();
    // Only the robber's last move still matters.
    let last_move = news.iter().rposition(|(_, fact)| matches!(fact, Fact::RobberMoved { .. }));
    let mut places = 0..;
    news.retain(|(_, fact)| places.next() == last_move || !matches!(fact, Fact::RobberMoved { .. }));
    news.sort_by_key(|&(rank, _)| rank);
    let who = |seat| game.who(seat);
    let (pictures, narrator) = (Pictures::new(&who), Narrator::new(game.public()));
    let news = news.into_iter().filter_map(|(_, fact)| {
        let message = match fact {
            Fact::Discarded { cards, .. } if !game.public().has_knights() => {
                tr!("recap-discarded", cards = pictures.cards(cards))
            }
            Fact::Levied { seat, cards, .. } => {
                tr!("recap-levied", player = pictures.player(seat), cards = pictures.cards(cards))
            }
            _ => return tell(fact, game.board(), &narrator, &who),
        };
        Some(pictures.sentence(&message))
    });
    let income = match income(facts, seat) {
        (got, blocked) if blocked.is_empty() => tr!("recap-income", cards = pictures.cards(got)),
        (got, blocked) => tr!("recap-income-blocked", cards = pictures.cards(got), blocked = pictures.cards(blocked)),
    };
    let added = purchases(facts, game.seats().without(seat)).map(|(rival, things)| {
        pictures.sentence(&tr!("recap-added", player = pictures.player(rival), things = things))
    });
    [pictures.sentence(&income)].into_iter().chain(news).chain(added).map(|told| Token::sentence(&told)).collect()
}

/// Returns how soon `fact` is told to `seat`, if it gets a sentence of its own.
fn rank(fact: Fact, seat: Seat) -> Option<u8> {
    match fact {
        Fact::Robbed { victim: loser, .. } | Fact::Levied { from: loser, .. } | Fact::Discarded { seat: loser, .. } => {
            (loser == seat).then_some(0)
        }
        Fact::Erupted { .. } => Some(1),
        Fact::LongestRouteChanged { .. }
        | Fact::LargestArmyChanged { .. }
        | Fact::IslandBonusChanged { .. }
        | Fact::RegionBonusChanged { .. }
        | Fact::TookGift { .. }
        | Fact::TradeRoutesChanged { .. } => Some(1),
        Fact::RobberMoved { .. } | Fact::PirateMoved { .. } => Some(2),
        Fact::Traded { partner, .. } => (partner == seat).then_some(3),
        Fact::Knights(fact) => knights_rank(fact, seat),
        _ => None,
    }
}

fn knights_rank(fact: KnightsFact, seat: Seat) -> Option<u8> {
    use KnightsFact::*;
    match fact {
        Attacked { .. } | Pillaged { .. } | EarnedDefenderPoint { .. } => Some(0),
        RobbedCommodity { victim: loser, .. }
        | LostKnight { seat: loser, .. }
        | Displaced { owner: loser, .. }
        | RemovedLink { owner: loser, .. }
        | TookProgress { from: loser, .. } => (loser == seat).then_some(0),
        Handed { from, to, .. } => (from == seat || to == seat).then_some(0),
        PlacedMetropolis { .. } => Some(1),
        DrewProgress { seat: whose, card, .. } => {
            (whose == seat || card.is_some_and(|card| card.is_landmark())).then_some(1)
        }
        PlayedProgress { .. } => Some(3),
        _ => None,
    }
}

/// Returns what has happened in the others' turns since `seat`'s last.
fn since_last_turn(log: &[Fact], seat: Seat) -> &[Fact] {
    let turn_of = |fact: &Fact| if let Fact::TurnStarted { seat, .. } = fact { Some(*seat) } else { None };
    let latest = log.iter().rposition(|fact| turn_of(fact).is_some());
    let log = &log[..latest.filter(|&place| turn_of(&log[place]) == Some(seat)).unwrap_or(log.len())];
    let log = &log[log.iter().rposition(|fact| turn_of(fact) == Some(seat)).map_or(0, |place| place + 1)..];
    &log[log.iter().position(|fact| turn_of(fact).is_some()).unwrap_or(log.len())..]
}

/// Returns the cards that `seat` got, and those that the robber blocked.
fn income(facts: &[Fact], seat: Seat) -> (Cards, Cards) {
    let (mut got, mut blocked) = (Cards::NONE, Cards::NONE);
    for &fact in facts {
        match fact {
            Fact::Produced { seat: whose, cards }
            | Fact::PickedGold { seat: whose, cards }
            | Fact::Knights(KnightsFact::TookRelief { seat: whose, cards })
                if whose == seat =>
            {
                got += cards
            }
            Fact::Withheld { seat: whose, cards, by: Withholder::Robber } if whose == seat => blocked += cards,
            _ => {}
        }
    }
    (got, blocked)
}

/// Lists each of `rivals` who has bought anything, with all that they bought.
fn purchases(facts: &[Fact], rivals: SeatSet) -> impl Iterator<Item = (Seat, Term)> {
    let mut bought = BySeat::<[u32; Purchase::COUNT]>::default();
    for &fact in facts {
        purchase(fact).inspect(|&(buyer, kind)| bought[buyer][kind as usize] += 1);
    }
    rivals.iter().filter_map(move |rival| {
        let kinds = Purchase::VARIANTS.iter().zip(bought[rival]).filter(|&(_, count)| count > 0);
        let things: Vec<_> = kinds.map(|(kind, count)| kind.counted(count)).collect();
        (!things.is_empty()).then(|| (rival, Term::list(things)))
    })
}

/// Returns who made a purchase, and of what.
fn purchase(fact: Fact) -> Option<(Seat, Purchase)> {
    match fact {
        Fact::BuiltCity { seat, .. } => Some((seat, Purchase::City)),
        Fact::BuiltTown { seat, .. } => Some((seat, Purchase::Town)),
        Fact::BuiltRoad { seat, .. } => Some((seat, Purchase::Road)),
        Fact::BuiltShip { seat, .. } => Some((seat, Purchase::Ship)),
        Fact::BoughtDevcard { seat, .. } => Some((seat, Purchase::Card)),
        Fact::Knights(KnightsFact::Recruited { seat, .. }) => Some((seat, Purchase::Knight)),
        Fact::Knights(KnightsFact::BuiltWall { seat, .. }) => Some((seat, Purchase::Wall)),
        Fact::Knights(KnightsFact::Improved { seat, .. }) => Some((seat, Purchase::Level)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Map, Seat, samples};

    use super::{income, purchase, rank};

    #[test]
    fn only_facts_that_cost_a_waiting_seat_nothing_are_left_out() {
        let is_left_out_for = |seat, fact| rank(fact, seat).is_none() && income(&[fact], seat) == income(&[], seat);
        let is_left_out = |fact| purchase(fact).is_none() && (0..2).all(|seat| is_left_out_for(Seat::new(seat), fact));
        assert_eq!(
            samples::facts_where(&Map::classic().preview(), is_left_out),
            "PhaseChanged Rolled RolledSame FirstPlayerDetermined TurnStarted SpecialBuildStarted PlacedPort \
             PortDiscarded MovedShip EarnedGold DiscoverHex DiscoverChit SwappedChit PlayedDevcard Offered Answered \
             OfferWithdrawn TradedWithBank GameEnded Knights PairedTurnStarted FoundDevcard"
        );
        assert_eq!(
            samples::knights_facts_where(&Map::classic().preview(), is_left_out),
            "EventRolled RobberWoke DiscardedProgress Activated Promoted MovedKnight Retreated Chased Gathered \
             ForcedSwap SawHand SawProgress"
        );
    }
}
