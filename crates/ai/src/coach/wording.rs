//! Moves and places as a coach would put them to the person who is to move.

use std::fmt;

use quayholm_rules::narration::counted;
use quayholm_rules::{GameAction, KnightsMove, Play, ProgressPlay, Terms};

use super::{Deed, Mark, Subject};

const ANY_DEED: &str = "make the marked move";

impl fmt::Display for Deed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = marked(&self.subject, self.action);
        f.write_str(&match self.mark {
            Mark::Marked => words,
            Mark::Unmarked => words.replace("the marked sea", "a stretch of sea").replace("the marked", "a"),
            Mark::Lookalike => another(words),
        })
    }
}

fn marked(subject: &Subject, action: GameAction) -> String {
    use GameAction::*;
    let it = name(subject);
    match action {
        BuildTown(_) => format!("settle on {it}"),
        BuildCity(_) => format!("build a city on {it}"),
        BuildRoad(_) => "build the marked road".into(),
        BuildShip(_) => "build the marked ship".into(),
        MoveShip { .. } => "sail to the marked place".into(),
        PlacePort(_) => "put the harbour on the marked coast".into(),
        SwapChit(_) => format!("take the number from {it}"),
        PlaceRobberPirate(_) if *subject == Subject::Sea => "send the pirate to the marked sea".into(),
        PlaceRobberPirate(_) => format!("send the robber to {it}"),
        RobPlayer(_) => format!("rob the player with {}", count_of(subject, "card")),
        BuyDevcard => "buy a development card".into(),
        PlayDevcard(play @ Play::YearOfPlenty(cards)) => format!("play the {} for {cards}", play.card()),
        PlayDevcard(play @ Play::Monopoly(good)) => format!("play the {} on {good}", play.card()),
        PlayDevcard(play) => format!("play the {}", play.card()),
        LooseCards(cards) => format!("discard {cards}"),
        PickGold(cards) => format!("take {cards}"),
        TradeBank { .. } => format!("give the bank {it}"),
        TradeOffer(_) => format!("offer {it}"),
        CounterOffer { .. } => format!("counter with {it}"),
        TradePlayer { .. } => format!("trade {it}"),
        AcceptOffer { .. } if *subject == Subject::None => "accept".into(),
        AcceptOffer { .. } => format!("accept {it}"),
        RejectOffer { .. } => "say no".into(),
        WithdrawOffer => "withdraw the offer".into(),
        RollDice | RollVolcanoDice => "roll".into(),
        EndTrade => "finish trading".into(),
        ClaimVictory => "claim the victory".into(),
        EndTurn => "end the turn".into(),
        Knights(made) => knights_deed(subject, made),
        _ => ANY_DEED.into(),
    }
}

fn knights_deed(subject: &Subject, made: KnightsMove) -> String {
    use KnightsMove::*;
    let it = name(subject);
    match made {
        TradeCommodity { .. } => format!("give the bank {it}"),
        BuildWall(_) => format!("build a wall on {it}"),
        Improve(track) => format!("raise {track} to level {it}"),
        Recruit(_) => format!("recruit a knight on {it}"),
        Activate(_) => "activate the marked knight".into(),
        Promote(_) => "promote the marked knight".into(),
        MoveKnight { .. } => format!("move a knight to {it}"),
        Displace { .. } => format!("displace the knight on {it}"),
        Chase { .. } if *subject == Subject::Sea => "chase the pirate to the marked sea".into(),
        Chase { .. } => format!("chase the robber to {it}"),
        PlayProgress(play) => format!("play {}{}", play.card(), progress_choice(subject, play)),
        DiscardProgress(card) => format!("discard {card}"),
        ForceSwap { give, .. } => format!("force a swap of 1 {give}"),
        ChooseDeck(track) => format!("draw a {track} card"),
        LoseCity(_) => format!("give up the city on {it}"),
        TakeRelief(resource) => format!("take 1 {resource}"),
        PlaceMetropolis(_) => format!("put the metropolis on {it}"),
        Retreat(_) => format!("retreat to {it}"),
        GiveCards(cards) => format!("give {cards}"),
        TakeCards(cards) => format!("take {cards}"),
        GiveUpKnight(_) => "give up the marked knight".into(),
        PlaceTurncoat { .. } => format!("place the knight on {it}"),
        Rebuild(_) => "rebuild on the marked edge".into(),
        TakeProgress(card) => format!("take {card}"),
        Decline => "pass".into(),
        _ => ANY_DEED.into(),
    }
}

fn progress_choice(subject: &Subject, play: ProgressPlay) -> String {
    use ProgressPlay::*;
    match play {
        Foresight([red, other]) => format!(" for red {red} and {other}"),
        Scaffolding(track) => format!(" on {track}"),
        WallCrew(_) | CityGrant(_) | Training(_) | Eviction(_) | NumberSwap(_) | MarketStall(_) | Shakedown(_) => {
            format!(" on {}", name(subject))
        }
        MarketDay(good) | CommodityLevy(good) => format!(" on {good}"),
        ResourceLevy(resource) => format!(" on {resource}"),
        FirstPick(_) | Turncoat(_) | Informant(_) => {
            format!(" on the player with {}", count_of(subject, "point"))
        }
        _ => String::new(),
    }
}

/// Returns `words` as they set a move apart from the marked one, which has the same.
fn another(words: String) -> String {
    let others = [
        ("the marked", "a different"),
        ("the player", "another player"),
        (" on the ", " on another "),
        (" on ", " on another "),
        (" to the ", " to another "),
        (" to ", " to another "),
        (" from the ", " from another "),
        (" from ", " from another "),
    ];
    let other = others.into_iter().find(|(this, _)| words.contains(this));
    other.map_or_else(|| words.clone(), |(this, another)| words.replacen(this, another, 1))
}

/// Names a corner by its numbers, as in "6-9-4" or "the 8". It may have none.
pub(super) fn corner_name(numbers: &[u8]) -> Option<String> {
    match numbers {
        [] => None,
        [only] => Some(format!("the {only}")),
        _ => Some(numbers.iter().map(u8::to_string).collect::<Vec<_>>().join("-")),
    }
}

fn name(subject: &Subject) -> String {
    match subject {
        Subject::None => String::new(),
        Subject::Corner(numbers) => corner_name(numbers).unwrap_or("the marked corner".into()),
        Subject::Hex(face) => face.to_string(),
        Subject::Hexes([one, other]) => format!("{one} and {other}"),
        Subject::Sea => "the marked sea".into(),
        Subject::Count(count) => count.to_string(),
        Subject::Terms(Terms { give, want }) => format!("{give} for {want}"),
    }
}

fn count_of(subject: &Subject, noun: &str) -> String {
    counted(if let Subject::Count(count) = *subject { count } else { 0 }, noun)
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Game, Map, Options, Seat, Secret, samples};

    use super::{ANY_DEED, Deed};

    #[test]
    fn every_action_has_words_of_its_own() {
        let game = Game::deal(Map::classic(), Options::default(), 2, Secret::from_seed(1)).unwrap();
        let is_stock = |action| Deed::new(game.view(Seat::new(0)), action).to_string() == ANY_DEED;
        assert_eq!(samples::actions_where(game.board(), is_stock), "");
        assert_eq!(samples::knights_moves_where(game.board(), is_stock), "");
    }
}
