//! What happened between two turns of a seat, in a few sentences.

use quayholm_rules::narration::{Narrator, counted, list_separator};
use quayholm_rules::{BySeat, Cards, Fact, KnightsFact, Seat, Withholder};

use super::narration::tokens;
use super::query::GameQuery;
use crate::widgets::Token;

const PURCHASES: [&str; 8] = ["city", "settlement", "road", "ship", "card", "knight", "wall", "city level"];

/// Returns the recap for `seat`, what matters most to it first. It tells only what the log does.
pub fn sentences(game: &GameQuery, seat: Seat) -> Vec<Vec<Token>> {
    let facts = since_last_turn(game.log(), seat);
    let mut news: Vec<_> = facts.iter().filter_map(|&fact| Some((rank(fact, seat)?, fact))).collect();
    // Only the robber's last move still matters.
    let last_move = news.iter().rposition(|(_, fact)| matches!(fact, Fact::RobberMoved { .. }));
    let mut places = 0..;
    news.retain(|(_, fact)| places.next() == last_move || !matches!(fact, Fact::RobberMoved { .. }));
    news.sort_by_key(|&(rank, _)| rank);
    let tell = |(_, fact)| match fact {
        Fact::Discarded { cards, .. } if !game.public().has_knights() => {
            Some(Token::words("A 7 cost you ").chain(Token::cards(cards)).chain(Token::words(".")).collect())
        }
        Fact::Levied { seat, cards, .. } => {
            let taker = [Token::Name(seat, game.name(seat).to_owned())].into_iter().chain(Token::words(" took your "));
            Some(taker.chain(Token::cards(cards)).chain(Token::words(" with a Levy.")).collect())
        }
        _ => Some(tokens(game, &Narrator::new(game.public()).tell(fact, game.board())?)),
    };
    [income(facts, seat)]
        .into_iter()
        .chain(news.into_iter().filter_map(tell))
        .chain(purchases(game, facts, seat))
        .collect()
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

fn income(facts: &[Fact], seat: Seat) -> Vec<Token> {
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
    let mut tokens: Vec<_> = Token::words("Since your last turn you got ").chain(Token::cards(got)).collect();
    if !blocked.is_empty() {
        tokens.extend(Token::words(", and the robber blocked ").chain(Token::cards(blocked)));
    }
    tokens.extend(Token::words("."));
    tokens
}

/// Returns a sentence for each rival who has bought anything.
fn purchases(game: &GameQuery, facts: &[Fact], seat: Seat) -> impl Iterator<Item = Vec<Token>> {
    let mut bought = BySeat::<[u32; PURCHASES.len()]>::default();
    for &fact in facts {
        purchase(fact).inspect(|&(buyer, kind)| bought[buyer][kind] += 1);
    }
    game.seats().without(seat).iter().filter_map(move |rival| {
        let things: Vec<_> = PURCHASES.into_iter().zip(bought[rival]).filter(|&(_, count)| count > 0).collect();
        let named = |(place, &(thing, count)): (usize, &(&str, u32))| {
            let thing =
                if count == 1 { format!("a {thing}") } else { counted(count, thing).replace("citys", "cities") };
            format!("{}{thing}", list_separator(place, things.len()))
        };
        let words = format!(" added {}.", things.iter().enumerate().map(named).collect::<String>());
        let name = Token::Name(rival, game.name(rival).to_owned());
        (!things.is_empty()).then(|| [name].into_iter().chain(Token::words(&words)).collect())
    })
}

/// Returns who made a purchase, and its place in [`PURCHASES`].
fn purchase(fact: Fact) -> Option<(Seat, usize)> {
    match fact {
        Fact::BuiltCity { seat, .. } => Some((seat, 0)),
        Fact::BuiltTown { seat, .. } => Some((seat, 1)),
        Fact::BuiltRoad { seat, .. } => Some((seat, 2)),
        Fact::BuiltShip { seat, .. } => Some((seat, 3)),
        Fact::BoughtDevcard { seat, .. } => Some((seat, 4)),
        Fact::Knights(KnightsFact::Recruited { seat, .. }) => Some((seat, 5)),
        Fact::Knights(KnightsFact::BuiltWall { seat, .. }) => Some((seat, 6)),
        Fact::Knights(KnightsFact::Improved { seat, .. }) => Some((seat, 7)),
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
