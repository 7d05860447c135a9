//! Moves and places as a coach would put them to the person who is to move.

use std::cmp::Reverse;
use std::fmt::Display;

use quayholm_rules::narration::{counted, list_separator};
use quayholm_rules::{Cards, GameAction, IntersectionId, Play, Resource, Terms, View, pips};

const ANY_DEED: &str = "make the marked move";

/// Puts `action` into words, to follow "you could".
pub(super) fn deed(view: View, action: GameAction) -> String {
    use GameAction::*;
    let swap = |Terms { give, want }| format!("{give} for {want}");
    let site = |corner| numbers(view, corner).unwrap_or("the marked corner".into());
    match action {
        BuildTown(corner) => format!("settle on {}", site(corner)),
        BuildCity(corner) => format!("build a city on {}", site(corner)),
        BuildRoad(_) => "build the marked road".into(),
        BuildShip(_) => "build the marked ship".into(),
        MoveShip { .. } => "sail to the marked place".into(),
        PlacePort(_) => "put the harbour on the marked coast".into(),
        SwapChit(tile) => format!("take the number from {}", view.public.face(tile)),
        PlaceRobberPirate(tile) if !view.public.terrain(tile).is_land() => "send the pirate to the marked sea".into(),
        PlaceRobberPirate(tile) => format!("send the robber to {}", view.public.face(tile)),
        RobPlayer(victim) => format!("rob the player with {}", counted(view.public.players[victim].hand_size, "card")),
        BuyDevcard => "buy a development card".into(),
        PlayDevcard(play @ Play::YearOfPlenty(cards)) => format!("play the {} for {cards}", play.card()),
        PlayDevcard(play @ Play::Monopoly(good)) => format!("play the {} on {good}", play.card()),
        PlayDevcard(play) => format!("play the {}", play.card()),
        LooseCards(cards) => format!("discard {cards}"),
        PickGold(cards) => format!("take {cards}"),
        TradeBank { give, take } => {
            let give = Cards::of(give, view.public.players[view.seat].rate(give));
            format!("give the bank {}", swap(Terms { give, want: Cards::one(take) }))
        }
        TradeOffer(terms) => format!("offer {}", swap(terms)),
        CounterOffer { terms, .. } => format!("counter with {}", swap(terms)),
        TradePlayer { terms, .. } => format!("trade {}", swap(terms)),
        AcceptOffer { .. } => match view.public.flow.offer {
            Some(offer) => format!("accept {}", swap(offer.terms)),
            None => "accept".into(),
        },
        RejectOffer { .. } => "say no".into(),
        WithdrawOffer => "withdraw the offer".into(),
        RollDice | RollVolcanoDice => "roll".into(),
        EndTrade => "finish trading".into(),
        ClaimVictory => "claim the victory".into(),
        EndTurn => "end the turn".into(),
        _ => ANY_DEED.into(),
    }
}

/// Puts `made` into words that set it apart from `better`, which alone is marked on the board.
pub(super) fn deed_in_place_of(view: View, made: GameAction, better: GameAction) -> String {
    let words = deed(view, made);
    if words != deed(view, better) {
        return words.replace("the marked sea", "a stretch of sea").replace("the marked", "a");
    }
    let others = [
        ("the marked", "a different"),
        ("the player", "another player"),
        (" on the ", " on another "),
        (" on ", " on another "),
        (" to the ", " to another "),
        (" to ", " to another "),
        (" from ", " from another "),
    ];
    let other = others.into_iter().find(|(this, _)| words.contains(this));
    other.map_or_else(|| words.clone(), |(this, another)| words.replacen(this, another, 1))
}

/// Names `corner` by its numbers, the likeliest first, as in "6-9-4" or "the 8". It may have none.
pub(super) fn numbers(view: View, corner: IntersectionId) -> Option<String> {
    let mut chits: Vec<_> = view.board.tiles_at(corner).iter().filter_map(|&tile| view.public.chit(tile)).collect();
    chits.sort_by_key(|&chit| (Reverse(pips(chit)), chit));
    match chits[..] {
        [] => None,
        [only] => Some(format!("the {only}")),
        _ => Some(chits.iter().map(u8::to_string).collect::<Vec<_>>().join("-")),
    }
}

/// Joins `things` as in "wood, ore and wool".
pub(super) fn listed(things: impl IntoIterator<Item = impl Display>) -> String {
    let things: Vec<_> = things.into_iter().collect();
    things.iter().enumerate().map(|(place, thing)| format!("{}{thing}", list_separator(place, things.len()))).collect()
}

/// Names the kinds among `cards`, without their counts.
pub(super) fn goods(cards: Cards) -> String {
    listed(Resource::SHOWN.into_iter().filter(|&good| cards.count(good) > 0))
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Game, Map, Options, Seat, Secret, samples};

    use super::{ANY_DEED, deed};

    #[test]
    fn every_action_has_words_of_its_own() {
        let game = Game::deal(Map::classic(), Options::default(), 2, Secret::from_seed(1)).unwrap();
        assert_eq!(
            samples::actions_where(game.board(), |action| deed(game.view(Seat::new(0)), action) == ANY_DEED),
            ""
        );
    }
}
