//! The last move and its results, in as many words as there is room for.

use egui::Rect;
use quayholm_rules::{Fact, KnightsFact};

use super::narration::Narration;
use super::query::GameQuery;
use crate::widgets::{Painter, Token};
use crate::words::tr;

/// Draws the last move: the move itself, then as many of its results as fit, the viewer's first. A roll's payouts are
/// shortened until they all do.
pub fn draw_last_move(painter: &mut Painter, game: &GameQuery, narration: &Narration, rect: Rect, ink: egui::Color32) {
    let Some(start) = game.log().iter().rposition(is_move) else {
        let welcome: Vec<_> = Token::words(tr!("log-empty")).collect();
        return painter.prose(rect, &painter.set_prose(&welcome, rect.size()), ink);
    };
    let told = (start..game.log().len()).filter(|&place| !matches!(game.log()[place], Fact::TurnStarted { .. }));
    let mut sentences: Vec<_> = told.map(|place| narration.sentence(game, place)).collect();
    let names_viewer = |token: &Token| matches!(token, Token::Name(seat, _) if Some(*seat) == game.viewer());
    sentences[1..].sort_by_key(|sentence| !sentence.iter().any(names_viewer));
    let (mut shown, left_out) = painter.as_many_as_fit(&sentences, rect.size());
    if let (Fact::Rolled { dice, .. }, 1..) = (game.log()[start], left_out) {
        let payouts = payouts(&game.log()[start..]);
        let with_lead = |lead| painter.as_many_as_fit(&[&[lead][..], &payouts].concat(), rect.size());
        shown = match with_lead(sentences.swap_remove(0)) {
            (whole, 0) => whole,
            _ => with_lead(Token::words(&tr!("log-short-roll", total = dice[0] + dice[1])).collect()).0,
        };
    }
    painter.prose(rect, &painter.set_prose(&shown, rect.size()), ink);
}

/// Returns what each seat got in `facts`, as its badge and its goods.
fn payouts(facts: &[Fact]) -> Vec<Vec<Token>> {
    let payout = |&fact: &Fact| {
        let (seat, what): (_, Vec<_>) = match fact {
            Fact::Produced { seat, cards } => (seat, Token::cards(cards).collect()),
            Fact::EarnedGold { seat, picks } => (seat, vec![Token::Word(tr!("log-short-gold", count = picks))]),
            _ => return None,
        };
        Some([Token::Name(seat, String::new())].into_iter().chain(what).collect())
    };
    facts.iter().filter_map(payout).collect()
}

/// Says whether `fact` is something that a player did, and not a result of that.
fn is_move(fact: &Fact) -> bool {
    use Fact::*;
    if let &Knights(fact) = fact {
        return is_knights_move(fact);
    }
    !matches!(
        fact,
        PhaseChanged { .. }
            | TurnStarted { .. }
            | RolledSame { .. }
            | FirstPlayerDetermined { .. }
            | Produced { .. }
            | Withheld { .. }
            | SpecialBuildStarted { .. }
            | PortDiscarded { .. }
            | EarnedGold { .. }
            | DiscoverHex { .. }
            | DiscoverChit { .. }
            | IslandBonusChanged { .. }
            | RegionBonusChanged { .. }
            | PairedTurnStarted { .. }
            | TookGift { .. }
            | FoundDevcard { .. }
            | TradeRoutesChanged { .. }
            | Levied { .. }
            | LongestRouteChanged { .. }
            | LargestArmyChanged { .. }
            | GameEnded { .. }
    )
}

fn is_knights_move(fact: KnightsFact) -> bool {
    use KnightsFact::*;
    match fact {
        // What costs nothing comes of a card, which is the move.
        BuiltWall { paid, .. } | Activated { paid, .. } | Promoted { paid, .. } => !paid.is_empty(),
        Attacked { .. } | Pillaged { .. } | DiscardedProgress { .. } | PlayedProgress { .. } | Improved { .. } => true,
        PlacedMetropolis { .. } | Recruited { .. } | MovedKnight { .. } | Retreated { .. } => true,
        RobbedCommodity { .. } | ForcedSwap { .. } | TookProgress { .. } => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Map, samples};

    #[test]
    fn only_what_a_player_does_begins_the_last_move() {
        assert_eq!(
            samples::facts_where(&Map::classic().preview(), |fact| super::is_move(&fact)),
            "Rolled PlacedPort BuiltShip MovedShip BuiltRoad BuiltTown BuiltCity PickedGold Erupted SwappedChit \
             Discarded RobberMoved PirateMoved Robbed BoughtDevcard PlayedDevcard Offered Answered OfferWithdrawn \
             Traded TradedWithBank"
        );
        assert_eq!(
            samples::knights_facts_where(&Map::classic().preview(), |fact| !super::is_move(&fact)),
            "EventRolled EarnedDefenderPoint RobberWoke DrewProgress Displaced LostKnight Chased RemovedLink TookRelief \
             Gathered Handed SawHand SawProgress"
        );
    }
}
