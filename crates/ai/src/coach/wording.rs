//! Moves and places as a coach would put them to the person who is to move.

use std::cmp::Reverse;
use std::fmt::Display;

use quayholm_rules::narration::{counted, list_separator};
use quayholm_rules::{Cards, GameAction, Good, IntersectionId, KnightsMove, Play, ProgressPlay, Terms, View, pips};

const ANY_DEED: &str = "make the marked move";

/// Puts `action` into words, to follow "you could".
pub(super) fn deed(view: View, action: GameAction) -> String {
    use GameAction::*;
    let swap = |Terms { give, want }| format!("{give} for {want}");
    match action {
        BuildTown(corner) => format!("settle on {}", site(view, corner)),
        BuildCity(corner) => format!("build a city on {}", site(view, corner)),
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
        TradeBank { give, take } => bank_trade(view, give.good(), take.good()),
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
        Knights(made) => knights_deed(view, made),
        _ => ANY_DEED.into(),
    }
}

fn bank_trade(view: View, give: Good, take: Good) -> String {
    format!("give the bank {} for 1 {take}", Cards::of_good(give, view.public.players[view.seat].rate_of(give)))
}

fn knights_deed(view: View, made: KnightsMove) -> String {
    use KnightsMove::*;
    match made {
        TradeCommodity { give, take } => bank_trade(view, give, take),
        BuildWall(corner) => format!("build a wall on {}", site(view, corner)),
        Improve(track) => format!("raise {track} to level {}", view.public.knights.players[view.seat].level(track) + 1),
        Recruit(corner) => format!("recruit a knight on {}", site(view, corner)),
        Activate(_) => "activate the marked knight".into(),
        Promote(_) => "promote the marked knight".into(),
        MoveKnight { to, .. } => format!("move a knight to {}", site(view, to)),
        Displace { to, .. } => format!("displace the knight on {}", site(view, to)),
        Chase { to, .. } if !view.public.terrain(to).is_land() => "chase the pirate to the marked sea".into(),
        Chase { to, .. } => format!("chase the robber to {}", view.public.face(to)),
        PlayProgress(play) => format!("play {}{}", play.card(), progress_choice(view, play)),
        DiscardProgress(card) => format!("discard {card}"),
        ForceSwap { give, .. } => format!("force a swap of 1 {give}"),
        ChooseDeck(track) => format!("draw a {track} card"),
        LoseCity(corner) => format!("give up the city on {}", site(view, corner)),
        TakeRelief(resource) => format!("take 1 {resource}"),
        PlaceMetropolis(corner) => format!("put the metropolis on {}", site(view, corner)),
        Retreat(corner) => format!("retreat to {}", site(view, corner)),
        GiveCards(cards) => format!("give {cards}"),
        TakeCards(cards) => format!("take {cards}"),
        GiveUpKnight(_) => "give up the marked knight".into(),
        PlaceTurncoat { corner, .. } => format!("place the knight on {}", site(view, corner)),
        Rebuild(_) => "rebuild on the marked edge".into(),
        TakeProgress(card) => format!("take {card}"),
        Decline => "pass".into(),
        _ => ANY_DEED.into(),
    }
}

fn progress_choice(view: View, play: ProgressPlay) -> String {
    use ProgressPlay::*;
    match play {
        Foresight([red, other]) => format!(" for red {red} and {other}"),
        Scaffolding(track) => format!(" on {track}"),
        WallCrew(corner) | CityGrant(corner) | Training(corner) | Eviction(corner) => {
            format!(" on {}", site(view, corner))
        }
        NumberSwap([one, other]) => format!(" on {} and {}", view.public.face(one), view.public.face(other)),
        MarketStall(tile) | Shakedown(tile) => format!(" on {}", view.public.face(tile)),
        MarketDay(good) | CommodityLevy(good) => format!(" on {good}"),
        ResourceLevy(resource) => format!(" on {resource}"),
        FirstPick(rival) | Turncoat(rival) | Informant(rival) => {
            format!(" on the player with {}", counted(view.public.score(rival).total(), "point"))
        }
        _ => String::new(),
    }
}

fn site(view: View, corner: IntersectionId) -> String {
    numbers(view, corner).unwrap_or("the marked corner".into())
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
    listed(Good::SHOWN.into_iter().filter(|&good| cards.count_of(good) > 0))
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Game, Map, Options, Seat, Secret, samples};

    use super::{ANY_DEED, deed};

    #[test]
    fn every_action_has_words_of_its_own() {
        let game = Game::deal(Map::classic(), Options::default(), 2, Secret::from_seed(1)).unwrap();
        let is_stock = |action| deed(game.view(Seat::new(0)), action) == ANY_DEED;
        assert_eq!(samples::actions_where(game.board(), is_stock), "");
        assert_eq!(samples::knights_moves_where(game.board(), is_stock), "");
    }
}
