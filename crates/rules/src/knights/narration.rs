//! The expansion's facts, told in plain sentences.

use crate::board::Chart;
use crate::narration::{Sentence, counted, list_separator, say, site};
use crate::{Board, Cards, Knight, Knights, KnightsFact, Progress, ProgressPlay};

pub(crate) fn tell(fact: KnightsFact, board: &Board, chart: &Chart) -> Sentence {
    use KnightsFact::*;
    let site = |corner| site(board, chart, corner);
    match fact {
        EventRolled { face, barbarians, .. } => match face.track() {
            Some(track) => say!(format!("The event die showed {track}.")),
            None => say!(format!("The barbarians sailed closer: {barbarians} of {}.", Knights::ATTACK_AT)),
        },
        Attacked { strength, defence, .. } => {
            let result = if defence >= strength { "were driven off" } else { "won" };
            say!(format!("The barbarians attacked with {strength} against {defence}, and {result}."))
        }
        EarnedDefenderPoint { seat } => say!(seat, " earned a point as the best defender."),
        Pillaged { seat, corner, .. } => say!(seat, format!(" lost the city by {} to the barbarians.", site(corner))),
        RobberWoke if board.has_ships() => say!("The robber and the pirate woke."),
        RobberWoke => say!("The robber woke."),
        DrewProgress { seat, card: Some(card), .. } if card.is_landmark() => {
            say!(seat, format!(" drew the {card}, worth a point."))
        }
        DrewProgress { seat, track, card } => say!(seat, format!(" drew {}.", name(card, track))),
        DiscardedProgress { seat, track, card } => say!(seat, format!(" discarded {}.", name(card, track))),
        PlayedProgress { seat, play } => say!(seat, format!(" played {}", play.card())).then(choice(play, chart)),
        BuiltWall { seat, corner, .. } => say!(seat, format!(" built a wall by {}.", site(corner))),
        Improved { seat, track, level, .. } => say!(seat, format!(" raised {track} to level {level}.")),
        PlacedMetropolis { seat, track, from: None, .. } => say!(seat, format!(" built the {track} metropolis.")),
        PlacedMetropolis { seat, track, from: Some(from), .. } => {
            say!(seat, format!(" took the {track} metropolis from "), from, ".")
        }
        Recruited { seat, corner, rank, .. } => {
            say!(seat, format!(" recruited a {} knight by {}.", Knight::rank_name(rank), site(corner)))
        }
        Activated { seat, .. } => say!(seat, " activated a knight."),
        Promoted { seat, rank, .. } => say!(seat, format!(" promoted a knight to {}.", Knight::rank_name(rank))),
        MovedKnight { seat, to, .. } => say!(seat, format!(" moved a knight to {}.", site(to))),
        Displaced { seat, owner, .. } => say!(seat, " drove off a knight that ", owner, " had placed."),
        Retreated { seat, to, .. } => say!(seat, format!(" drew the knight back to {}.", site(to))),
        LostKnight { seat, rank, .. } => say!(seat, format!(" lost a {} knight.", Knight::rank_name(rank))),
        Chased { seat, .. } => say!(seat, " sent a knight to give chase."),
        RemovedLink { owner, ship, .. } => say!(owner, format!(" lost a {}.", if ship { "ship" } else { "road" })),
        TookRelief { seat, cards } => say!(seat, " got nothing from the roll, and so took ", cards, "."),
        Gathered { seat, cards } => say!(seat, " got ", cards, "."),
        RobbedCommodity { thief, victim, card } => say!(thief, " stole ", Cards::from(card), " from ", victim, "."),
        ForcedSwap { seat, partner, has_commodity: true } => say!(seat, " forced a swap on ", partner, "."),
        ForcedSwap { seat, partner, .. } => say!(seat, " tried to force a swap, but ", partner, " had no commodity."),
        Handed { from, to, cards: Some(cards), .. } => say!(to, " got ", cards, " from ", from, "."),
        Handed { from, to, count, .. } => say!(to, format!(" got {} from ", counted(count, "card")), from, "."),
        SawHand { seat, owner, cards: Some(cards) } => say!(seat, " saw that ", owner, " held ", cards, "."),
        SawHand { seat, owner, .. } => say!(seat, " saw the cards that ", owner, " held."),
        SawProgress { seat, owner, cards: Some(cards) } => {
            let count = cards.singly().count();
            let named =
                cards.singly().enumerate().map(|(place, card)| format!("{}{card}", list_separator(place, count)));
            say!(seat, " saw that ", owner, format!(" held {}.", named.collect::<String>()))
        }
        SawProgress { seat, owner, .. } => say!(seat, " saw the progress cards that ", owner, " held."),
        TookProgress { seat, from, track, card } => say!(seat, format!(" took {} from ", name(card, track)), from, "."),
    }
}

fn name(card: Option<Progress>, track: crate::Track) -> String {
    card.map_or(format!("a {track} card"), |card| card.to_string())
}

/// Ends the sentence of a play with its choice, where no later fact tells that.
fn choice(play: ProgressPlay, chart: &Chart) -> Sentence {
    use ProgressPlay::*;
    match play {
        NumberSwap([one, other]) => say!(format!(" on {} and {}.", chart.face(one), chart.face(other))),
        MarketStall(tile) => say!(format!(", and put the merchant on {}.", chart.face(tile))),
        MarketDay(good) | CommodityLevy(good) => say!(format!(" on {good}.")),
        ResourceLevy(resource) => say!(format!(" on {resource}.")),
        FirstPick(rival) | Turncoat(rival) | Informant(rival) => say!(" on ", rival, "."),
        _ => say!("."),
    }
}
