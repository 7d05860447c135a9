//! What lowered a player's chance through no fault of theirs.

use quayholm_ai::coach::{Cause, Swing};
use quayholm_rules::{Item, Seat};

use crate::words::in_words::InWords;
use crate::words::macros::tr;
use crate::words::terms::Term;

/// A swing, and what to call each seat.
impl<Who: Fn(Seat) -> Term> InWords for (&Swing, Who) {
    fn in_words(&self) -> String {
        let (swing, who) = self;
        let cause = match swing.cause {
            Cause::Roll { total, favoured: Some(rival) } => {
                tr!("swing-roll-favoured", total = total, rival = who(rival))
            }
            Cause::Roll { total, favoured: None } => tr!("swing-roll-missed", player = who(swing.seat), total = total),
            Cause::Discard { count } => tr!("swing-discard", player = who(swing.seat), count = count),
            Cause::Eruption => tr!("swing-eruption", player = who(swing.seat)),
            Cause::Robber { by } => tr!("swing-robber", player = who(by)),
            Cause::Pirate { by } => tr!("swing-pirate", player = who(by)),
            Cause::Theft { by: rival } => tr!("swing-theft", player = who(swing.seat), rival = who(rival)),
            Cause::Card { by, card } => tr!("swing-card", player = who(by), card = card),
            Cause::Purchase { by, item: Item::Devcard } => tr!("swing-bought-card", player = who(by)),
            Cause::Purchase { by, item: Item::Knight } => tr!("swing-recruited", player = who(by)),
            Cause::Purchase { by, item: Item::Activation } => tr!("swing-activated", player = who(by)),
            Cause::Purchase { by, item: Item::Promotion } => tr!("swing-promoted", player = who(by)),
            Cause::Purchase { by, item } => tr!("swing-built", player = who(by), item = item),
            Cause::LongestRoute { by } => tr!("swing-longest-route", player = who(by)),
            Cause::LargestArmy { by } => tr!("swing-largest-army", player = who(by)),
            Cause::Trade { by, partner } => tr!("swing-trade", player = who(by), partner = who(partner)),
            Cause::Pillage => tr!("swing-pillage", player = who(swing.seat)),
            Cause::Defender { by } => tr!("swing-defender", player = who(by)),
            Cause::Progress { by, card } => tr!("swing-progress", player = who(by), card = card),
            Cause::Improvement { by, track } => tr!("swing-improvement", player = who(by), track = track),
            Cause::Metropolis { by, track } => tr!("swing-metropolis", player = who(by), track = track),
            Cause::March { by } => tr!("swing-march", player = who(by)),
            _ => tr!("swing-other").into(),
        };
        // Only a finished game leaves a seat no chance at all.
        if swing.chances[1] == 0.0 { tr!("swing-decisive", cause = cause) } else { cause }
    }
}
