//! Moves and reasons as a coach would put them to the person who is to move.

use quayholm_rules::narration::{counted, list_separator};
use quayholm_rules::{Cards, GameAction, IntersectionId, Item, Play, Terms, TileId, View, pips};

use crate::Reason;

const ANY_DEED: &str = "make the marked move";

/// Puts `action` into words, to follow "you could".
pub(super) fn deed(view: View, action: GameAction) -> String {
    use GameAction::*;
    let swap = |Terms { give, want }| format!("{give} for {want}");
    match action {
        BuildTown(corner) => format!("settle by {}", site(view, corner)),
        BuildCity(corner) => format!("build a city by {}", site(view, corner)),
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
        TradePlayer { terms, .. } => format!("close the deal, {}", swap(terms)),
        AcceptOffer { .. } => "accept".into(),
        RejectOffer { .. } => "say no".into(),
        WithdrawOffer => "withdraw the offer".into(),
        RollDice | RollVolcanoDice => "roll".into(),
        EndTrade => "finish trading".into(),
        ClaimVictory => "claim the victory".into(),
        EndTurn => "end the turn".into(),
        _ => ANY_DEED.into(),
    }
}

/// Puts the reason for `action` into words, to follow the deed and a colon.
pub(super) fn motive(view: View, action: GameAction, reason: Reason) -> String {
    use GameAction::*;
    match (reason, action) {
        (Reason::Wins, _) => "it leads to a win in this turn",
        (Reason::Yields(Item::City, dots), _) => return format!("it doubles a corner with {dots} dots"),
        (Reason::Yields(_, 0), _) => "it scores a point",
        (Reason::Yields(_, dots), _) => return format!("it scores a point, and its {dots} dots will pay you"),
        (Reason::Towards(item), _) => return format!("it gets you a {item} in this turn"),
        (Reason::Seeks(cards), _) => return format!("you have a use for {cards} now, and a rival may agree"),
        (Reason::GoodTrade, _) => "it raises your chance to win",
        (Reason::NoDeal, _) => "no answer does you any good",
        (Reason::AboutToWin, _) => "that player is close to winning",
        (Reason::Lopsided, _) => "you would give more cards than you get",
        (Reason::PartnerAhead, _) => "it would help a player who is ahead of you",
        (Reason::TradedEnough, _) => "you have traded enough for one turn",
        (_, CounterOffer { .. }) => "those terms would suit you better",
        (_, RejectOffer { .. } | WithdrawOffer) => "the trade does nothing for you",
        (_, PlaceRobberPirate(tile)) => return blockade(view, tile),
        (_, RobPlayer(_)) => "that theft does most for your chances",
        (_, BuildRoad(_) | BuildShip(_) | MoveShip { .. }) => "it does most for your route and your next settlement",
        (_, BuyDevcard) => "it is the best use for your cards just now",
        (_, PlayDevcard(Play::Soldier)) => "it moves the robber, and counts for Largest Army",
        (_, PlayDevcard(Play::RoadBuilding)) => "two free roads are of use now",
        (_, PlayDevcard(Play::Monopoly(_))) => "that is likely to bring you the best haul",
        (_, PlayDevcard(Play::YearOfPlenty(_)) | PickGold(_)) => "that brings your next purchase nearest",
        (_, LooseCards(_)) => "what is left serves your next purchase best",
        (_, TradeBank { .. }) => "you hold more of that good than you can use",
        (_, RollDice | RollVolcanoDice) => "there is nothing to gain by waiting",
        (_, EndTrade) => "what you want to do next comes after trading",
        (_, EndTurn) if view.hand.cards.is_empty() => "you have nothing left to spend",
        (_, EndTurn) => "your cards are better saved for something bigger",
        _ => "it does most for your chances",
    }
    .to_owned()
}

/// Names the land round `corner`, as in "wood 6, ore 9 and wool 11".
fn site(view: View, corner: IntersectionId) -> String {
    let land = view.board.tiles_at(corner).iter().filter(|&&tile| view.public.terrain(tile).is_land());
    let faces: Vec<_> = land.map(|&tile| view.public.face(tile)).collect();
    faces.iter().enumerate().map(|(place, face)| format!("{}{face}", list_separator(place, faces.len()))).collect()
}

fn blockade(View { board, public, seat, .. }: View, tile: TileId) -> String {
    let buildings: u8 = public.seats().without(seat).iter().map(|rival| public.yield_of(board, tile, rival)).sum();
    match buildings * public.chit(tile).map_or(0, pips) {
        0 => "it does you the most good there".into(),
        dots => format!("it blocks {} of your rivals' income", counted(dots, "dot")),
    }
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
