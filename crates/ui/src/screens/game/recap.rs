//! "Since your last turn": what a seat has gained and lost, and what the others have built.

use egui::{Rect, vec2};
use quayholm_rules::narration::{counted, list_separator};
use quayholm_rules::{BySeat, Cards, Fact, Seat};

use super::query::GameQuery;
use crate::theme::{INK, RADIUS, RECESSED};
use crate::widgets::{Painter, Token};

const PURCHASES: [&str; 5] = ["city", "settlement", "road", "ship", "card"];

/// Draws the recap for `seat`. It shows only what the whole table knows. Sentences that do not fit are left out.
pub fn draw(painter: &mut Painter, game: &GameQuery, rect: Rect, seat: Seat) {
    painter.fill(rect, RADIUS, RECESSED);
    let inside = rect.shrink2(vec2(10.0, 0.0));
    let facts = since_last_turn(game.log(), seat);
    let sentences = [cards(facts, seat)].into_iter().chain(purchases(game, facts, seat));
    let shown = painter.as_many_as_fit(sentences, inside.size());
    painter.prose(inside, &painter.set_prose(&shown, inside.size()), INK);
}

/// Returns what has happened in the others' turns since `seat`'s last.
fn since_last_turn(log: &[Fact], seat: Seat) -> &[Fact] {
    let turn_of = |fact: &Fact| if let Fact::TurnStarted { seat, .. } = fact { Some(*seat) } else { None };
    let latest = log.iter().rposition(|fact| turn_of(fact).is_some());
    let log = &log[..latest.filter(|&place| turn_of(&log[place]) == Some(seat)).unwrap_or(log.len())];
    let log = &log[log.iter().rposition(|fact| turn_of(fact) == Some(seat)).map_or(0, |place| place + 1)..];
    &log[log.iter().position(|fact| turn_of(fact).is_some()).unwrap_or(log.len())..]
}

fn cards(facts: &[Fact], seat: Seat) -> Vec<Token> {
    let (mut got, mut lost, mut stolen) = (Cards::NONE, Cards::NONE, 0_u32);
    for &fact in facts {
        match fact {
            Fact::Produced { seat: whose, cards } | Fact::PickedGold { seat: whose, cards } if whose == seat => {
                got += cards
            }
            Fact::Discarded { seat: whose, cards } | Fact::Levied { from: whose, cards, .. } if whose == seat => {
                lost += cards
            }
            Fact::Traded { partner, terms, .. } if partner == seat => {
                (got, lost) = (got + terms.give, lost + terms.want)
            }
            Fact::Robbed { victim, .. } if victim == seat => stolen += 1,
            _ => {}
        }
    }
    let mut tokens: Vec<_> = Token::words("Since your last turn you got ").chain(Token::cards(got)).collect();
    if !lost.is_empty() {
        tokens.extend(Token::words(", and gave up ").chain(Token::cards(lost)));
    }
    let ending = if stolen > 0 { format!(". The robber took {}.", counted(stolen, "card")) } else { ".".into() };
    tokens.extend(Token::words(&ending));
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
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Map, Seat, samples};

    use super::{cards, purchase};

    #[test]
    fn only_facts_that_are_no_purchase_and_leave_a_waiting_hand_alone_are_left_out() {
        let is_left_out = |fact| purchase(fact).is_none() && cards(&[fact], Seat::new(0)) == cards(&[], Seat::new(0));
        assert_eq!(
            samples::facts_where(&Map::classic().preview(), is_left_out),
            "PhaseChanged Rolled RolledSame FirstPlayerDetermined TurnStarted SpecialBuildStarted PlacedPort \
             PortDiscarded MovedShip Withheld EarnedGold Erupted DiscoverHex DiscoverChit SwappedChit RobberMoved \
             PirateMoved PlayedDevcard Offered Answered OfferWithdrawn TradedWithBank LongestRouteChanged \
             LargestArmyChanged IslandBonusChanged TradeRoutesChanged GameEnded"
        );
    }
}
