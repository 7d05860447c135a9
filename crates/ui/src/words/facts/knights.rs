//! The facts of the expansion with knights.

use quayholm_rules::narration::Narrator;
use quayholm_rules::{Board, Cards, Knights, KnightsFact, ProgressPlay, Seat};

use super::sentence::Pictures;
use crate::words::macros::tr;
use crate::words::nouns::Noun;
use crate::words::terms::Term;

pub(super) fn message(fact: KnightsFact, board: &Board, narrator: &Narrator, pictures: &Pictures) -> Option<String> {
    use KnightsFact::*;
    let (who, goods) = (|seat| pictures.player(seat), |cards| pictures.cards(cards));
    let site = |corner| narrator.site(board, corner);
    Some(match fact {
        EventRolled { face, barbarians, .. } => match face.track() {
            Some(track) => tr!("log-event-die", track = track),
            None => tr!("log-barbarians-closer", step = barbarians, steps = Knights::ATTACK_AT),
        },
        Attacked { strength, defence, .. } if defence >= strength => {
            tr!("log-barbarians-driven-off", strength = strength, defence = defence)
        }
        Attacked { strength, defence, .. } => tr!("log-barbarians-won", strength = strength, defence = defence),
        EarnedDefenderPoint { seat } => tr!("log-best-defender", player = who(seat)),
        Pillaged { seat, corner, .. } => tr!("log-pillaged", player = who(seat), hex = site(corner)),
        RobberWoke if board.has_ships() => tr!("log-robber-and-pirate-woke").to_owned(),
        RobberWoke => tr!("log-robber-woke").to_owned(),

        BuiltWall { seat, corner, .. } => tr!("log-built-wall", player = who(seat), hex = site(corner)),
        Improved { seat, track, level, .. } => tr!("log-improved", player = who(seat), track = track, level = level),
        PlacedMetropolis { seat, track, from, .. } => match from {
            None => tr!("log-built-metropolis", player = who(seat), track = track),
            Some(from) => tr!("log-took-metropolis", player = who(seat), rival = who(from), track = track),
        },
        TookRelief { seat, cards } => tr!("log-took-relief", player = who(seat), cards = goods(cards)),

        Recruited { seat, corner, rank, .. } => {
            tr!("log-recruited-knight", player = who(seat), rank = rank, hex = site(corner))
        }
        Activated { seat, .. } => tr!("log-activated-knight", player = who(seat)),
        Promoted { seat, rank, .. } => tr!("log-promoted-knight", player = who(seat), rank = rank),
        MovedKnight { seat, to, .. } => tr!("log-moved-knight", player = who(seat), hex = site(to)),
        Displaced { seat, owner, .. } => tr!("log-drove-off-knight", player = who(seat), rival = who(owner)),
        Retreated { seat, to, .. } => tr!("log-drew-knight-back", player = who(seat), hex = site(to)),
        LostKnight { seat, rank, .. } => tr!("log-lost-knight", player = who(seat), rank = rank),
        Chased { seat, .. } => tr!("log-gave-chase", player = who(seat)),

        DrewProgress { seat, track, card } => match card {
            Some(card) if card.is_landmark() => tr!("log-drew-landmark", player = who(seat), card = card),
            Some(card) => tr!("log-drew-progress", player = who(seat), card = card),
            None => tr!("log-drew-progress-unseen", player = who(seat), track = track),
        },
        DiscardedProgress { seat, track, card } => match card {
            Some(card) => tr!("log-discarded-progress", player = who(seat), card = card),
            None => tr!("log-discarded-progress-unseen", player = who(seat), track = track),
        },
        PlayedProgress { seat, play } => played(seat, play, narrator, pictures),

        RemovedLink { owner, ship: true, .. } => tr!("log-lost-ship", player = who(owner)),
        RemovedLink { owner, ship: false, .. } => tr!("log-lost-road", player = who(owner)),
        Gathered { seat, cards } => tr!("log-got", player = who(seat), cards = goods(cards)),
        RobbedCommodity { thief, victim, card } => {
            tr!("log-stole", player = who(thief), rival = who(victim), cards = goods(Cards::from(card)))
        }
        ForcedSwap { seat, partner, has_commodity } => match has_commodity {
            true => tr!("log-forced-swap", player = who(seat), rival = who(partner)),
            false => tr!("log-forced-swap-failed", player = who(seat), rival = who(partner)),
        },
        Handed { from, to, count, cards } => match cards {
            Some(cards) => tr!("log-was-handed", player = who(to), rival = who(from), cards = goods(cards)),
            None => tr!("log-was-handed-unseen", player = who(to), rival = who(from), count = count),
        },
        SawHand { seat, owner, cards } => match cards {
            Some(cards) => tr!("log-saw-hand", player = who(seat), rival = who(owner), cards = goods(cards)),
            None => tr!("log-saw-hand-unseen", player = who(seat), rival = who(owner)),
        },
        SawProgress { seat, owner, cards } => match cards.map(|cards| Term::list(cards.singly().map(Noun::term))) {
            Some(cards) => tr!("log-saw-progress", player = who(seat), rival = who(owner), cards = cards),
            None => tr!("log-saw-progress-unseen", player = who(seat), rival = who(owner)),
        },
        TookProgress { seat, from, track, card } => match card {
            Some(card) => tr!("log-took-progress", player = who(seat), rival = who(from), card = card),
            None => tr!("log-took-progress-unseen", player = who(seat), rival = who(from), track = track),
        },
        _ => return None,
    })
}

/// Tells a play with its choice, where no later fact tells that.
fn played(seat: Seat, play: ProgressPlay, narrator: &Narrator, pictures: &Pictures) -> String {
    use ProgressPlay::*;
    let (player, card) = (pictures.player(seat), play.card());
    match play {
        NumberSwap(tiles) => {
            let [first, second] = tiles.map(|tile| narrator.face(tile));
            tr!("log-played-progress-on-hexes", player = player, card = card, first = first, second = second)
        }
        MarketStall(tile) => {
            tr!("log-played-progress-for-merchant", player = player, card = card, hex = narrator.face(tile))
        }
        MarketDay(good) | CommodityLevy(good) => {
            tr!("log-played-progress-on-good", player = player, card = card, good = good)
        }
        ResourceLevy(good) => tr!("log-played-progress-on-good", player = player, card = card, good = good),
        FirstPick(rival) | Turncoat(rival) | Informant(rival) => {
            tr!("log-played-progress-on-player", player = player, card = card, rival = pictures.player(rival))
        }
        _ => tr!("log-played-progress", player = player, card = card),
    }
}
