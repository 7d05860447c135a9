//! Moves and places as the coach puts them.

use quayholm_ai::coach::{Deed, Mark, Subject};
use quayholm_rules::{Cards, Face, GameAction, KnightsMove, Play, ProgressPlay, Terms};

use crate::words::macros::term;
use crate::words::terms::Term;

/// "settle on 6-9-4".
impl From<&Deed> for Term {
    fn from(deed: &Deed) -> Self {
        use GameAction::*;
        match deed.action {
            BuildTown(_) => term!("deed-settle", site = site(deed)),
            BuildCity(_) => term!("deed-city", site = site(deed)),
            BuildRoad(_) => term!("deed-road", mark = mark(deed)),
            BuildShip(_) => term!("deed-ship", mark = mark(deed)),
            MoveShip { .. } => term!("deed-sail", mark = mark(deed)),
            PlacePort(_) => term!("deed-harbour", mark = mark(deed)),
            SwapChit(_) => term!("deed-take-number", site = site(deed)),
            PlaceRobberPirate(_) if deed.subject == Subject::Sea => term!("deed-send-pirate", site = site(deed)),
            PlaceRobberPirate(_) => term!("deed-send-robber", site = site(deed)),
            RobPlayer(_) => term!("deed-rob", mark = mark(deed), count = count(deed)),
            BuyDevcard => term!("deed-buy-card"),
            PlayDevcard(play @ Play::YearOfPlenty(cards)) => term!("deed-play-for", card = play.card(), cards = cards),
            PlayDevcard(play @ Play::Monopoly(good)) => term!("deed-play-on", card = play.card(), good = good),
            PlayDevcard(play) => term!("deed-play", card = play.card()),
            LooseCards(cards) => term!("deed-discard", cards = cards),
            PickGold(cards) | Knights(KnightsMove::TakeCards(cards)) => term!("deed-take", cards = cards),
            TradeBank { .. } | Knights(KnightsMove::TradeCommodity { .. }) => {
                term!("deed-bank", give = terms(deed).give, want = terms(deed).want)
            }
            TradeOffer(_) => term!("deed-offer", give = terms(deed).give, want = terms(deed).want),
            CounterOffer { .. } => term!("deed-counter", give = terms(deed).give, want = terms(deed).want),
            TradePlayer { .. } => term!("deed-trade", give = terms(deed).give, want = terms(deed).want),
            AcceptOffer { .. } if deed.subject == Subject::None => term!("deed-accept"),
            AcceptOffer { .. } => term!("deed-accept-terms", give = terms(deed).give, want = terms(deed).want),
            RejectOffer { .. } => term!("deed-refuse"),
            WithdrawOffer => term!("deed-withdraw"),
            RollDice | RollVolcanoDice => term!("deed-roll"),
            EndTrade => term!("deed-end-trade"),
            ClaimVictory => term!("deed-claim"),
            EndTurn => term!("deed-end-turn"),
            Knights(made) => knights_deed(deed, made),
            _ => term!("deed-any", mark = mark(deed)),
        }
    }
}

fn knights_deed(deed: &Deed, made: KnightsMove) -> Term {
    use KnightsMove::*;
    match made {
        BuildWall(_) => term!("deed-wall", site = site(deed)),
        Improve(track) => term!("deed-improve", track = track, level = count(deed)),
        Recruit(_) => term!("deed-recruit", site = site(deed)),
        Activate(_) => term!("deed-activate", mark = mark(deed)),
        Promote(_) => term!("deed-promote", mark = mark(deed)),
        MoveKnight { .. } => term!("deed-move-knight", site = site(deed)),
        Displace { .. } => term!("deed-displace", site = site(deed)),
        Chase { .. } if deed.subject == Subject::Sea => term!("deed-chase-pirate", site = site(deed)),
        Chase { .. } => term!("deed-chase-robber", site = site(deed)),
        PlayProgress(play) => progress_deed(deed, play),
        DiscardProgress(card) => term!("deed-discard-progress", card = card),
        ForceSwap { give, .. } => term!("deed-force-swap", good = give),
        ChooseDeck(track) => term!("deed-draw", track = track),
        LoseCity(_) => term!("deed-lose-city", site = site(deed)),
        TakeRelief(good) => term!("deed-take", cards = Cards::one(good)),
        PlaceMetropolis(_) => term!("deed-metropolis", site = site(deed)),
        Retreat(_) => term!("deed-retreat", site = site(deed)),
        GiveCards(cards) => term!("deed-give", cards = cards),
        GiveUpKnight(_) => term!("deed-give-up-knight", mark = mark(deed)),
        PlaceTurncoat { .. } => term!("deed-place-knight", site = site(deed)),
        Rebuild(_) => term!("deed-rebuild", mark = mark(deed)),
        TakeProgress(card) => term!("deed-take-progress", card = card),
        Decline => term!("deed-pass"),
        _ => term!("deed-any", mark = mark(deed)),
    }
}

fn progress_deed(deed: &Deed, play: ProgressPlay) -> Term {
    use ProgressPlay::*;
    let card = play.card();
    match play {
        Foresight([red, other]) => term!("deed-progress-dice", card = card, red = red, other = other),
        Scaffolding(track) => term!("deed-progress-track", card = card, track = track),
        WallCrew(_) | CityGrant(_) | Training(_) | Eviction(_) | NumberSwap(_) | MarketStall(_) | Shakedown(_) => {
            term!("deed-progress-site", card = card, site = site(deed))
        }
        MarketDay(good) | CommodityLevy(good) => term!("deed-progress-good", card = card, good = good),
        ResourceLevy(good) => term!("deed-progress-good", card = card, good = good),
        FirstPick(_) | Turncoat(_) | Informant(_) => {
            term!("deed-progress-player", mark = mark(deed), count = count(deed), card = card)
        }
        _ => term!("deed-progress", card = card),
    }
}

fn mark(deed: &Deed) -> &'static str {
    match deed.mark {
        Mark::Marked => "marked",
        Mark::Lookalike => "lookalike",
        _ => "unmarked",
    }
}

fn count(deed: &Deed) -> u8 {
    if let Subject::Count(count) = deed.subject { count } else { 0 }
}

fn terms(deed: &Deed) -> Terms {
    if let Subject::Terms(terms) = deed.subject { terms } else { Terms::default() }
}

fn site(deed: &Deed) -> Term {
    let is_lookalike = deed.mark == Mark::Lookalike;
    let hex = |face: Face| match face.chit {
        _ if !is_lookalike => face.into(),
        Some(_) => term!("deed-site-other-hex", hex = face),
        None => term!("deed-site-other-terrain", terrain = face.terrain),
    };
    let corner = || term!("deed-site-corner", mark = mark(deed));
    match &deed.subject {
        Subject::Corner(numbers) if is_lookalike && !numbers.is_empty() => {
            term!("deed-site-other-corner", numbers = hyphenated(numbers))
        }
        Subject::Corner(numbers) => corner_name(numbers).unwrap_or_else(corner),
        Subject::Hex(face) => hex(*face),
        Subject::Hexes([one, other]) => Term::list([hex(*one), Term::from(*other)]),
        Subject::Sea => term!("deed-site-sea", mark = mark(deed)),
        _ => corner(),
    }
}

/// Names a corner by its numbers, as in "6-9-4" or "the 8". It may have none.
pub(super) fn corner_name(numbers: &[u8]) -> Option<Term> {
    match *numbers {
        [] => None,
        [only] => Some(term!("deed-site-number", number = only)),
        _ => Some(Term::named(&hyphenated(numbers))),
    }
}

fn hyphenated(numbers: &[u8]) -> String {
    numbers.iter().map(u8::to_string).collect::<Vec<_>>().join("-")
}
