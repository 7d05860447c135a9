//! The rules in our own words, as they stand under a game's options.

use quayholm_rules::{CardTiming, Options};

use crate::art::{Icon, Picture, PieceArt};

/// One entry of the rules: a picture, a name and a few sentences.
pub(super) type Entry = (Picture, String, String);

/// Returns each section's title and entries.
pub(super) fn sections(options: &Options) -> [(&'static str, Vec<Entry>); 2] {
    let mut sections = [("Winning", winning(options)), ("Playing", playing(options))];
    // The expansion does without the army and development cards, and its own page tells how it starts.
    let replaced = [Icon::Knight, Icon::Card, Icon::Play].map(Picture::from);
    for (_, entries) in sections.iter_mut().filter(|_| options.has_knights()) {
        entries.retain(|(picture, ..)| !replaced.contains(picture));
    }
    sections
}

pub(super) fn entry(picture: impl Into<Picture>, name: &str, words: impl Into<String>) -> Entry {
    (picture.into(), name.to_owned(), words.into())
}

fn winning(&Options { target, .. }: &Options) -> Vec<Entry> {
    let which = if target == Options::default().target { "usually" } else { "here" };
    vec![
        entry(
            Icon::Points,
            "Points",
            format!("Be the first to reach the target, {which} {target} points, on your own turn."),
        ),
        entry(
            Icon::Route,
            "Longest Road",
            "2 points for the longest unbroken road of 5 or more. A rival's building cuts a road.",
        ),
        entry(Icon::Knight, "Largest Army", "2 points for having played the most knights, and at least 3."),
    ]
}

fn playing(options: &Options) -> Vec<Entry> {
    let starting = match options.tournament_start {
        false => {
            "Everyone places a settlement and a road, then again in reverse order. Your second settlement brings one of each good around it."
        }
        true => {
            "Everyone places a settlement and a road, then a city and a road in reverse order, then a third road. Your city brings one of each good around it."
        }
    };
    let limit = options.discard_limit;
    let spared = if options.friendly_robber { " It spares anyone on 2 points or fewer." } else { "" };
    let trading = match options.player_trades {
        true => {
            "On your turn, make an offer. Each player may accept, counter or say no, and you choose whom to deal with."
        }
        false => "It is switched off under House rules.",
    };
    let cards = match options.card_timing {
        CardTiming::AnyPhase => "Play one a turn, before or after rolling, but not on the turn you bought it.",
        CardTiming::Strict => {
            "Play one a turn, once you have finished trading, but not on the turn you bought it. A knight may also come before the roll."
        }
    };
    vec![
        entry(Icon::Play, "Starting", starting),
        entry(
            Icon::Dice,
            "A turn",
            "Roll, then trade and build as much as you like. Tiles with the number rolled pay every building beside them. The more dots a number has, the more often it comes.",
        ),
        entry(
            PieceArt::Robber,
            "A seven",
            format!(
                "Anyone holding more than {limit} goods discards half. Then move the robber, whose tile pays nothing, and steal a card from someone built beside it.{spared}"
            ),
        ),
        entry(Icon::Trade, "Trading with players", trading),
        entry(
            Icon::Bank,
            "Trading with the bank",
            "Give 4 of one good for 1 of another. A building at a harbour makes that 3, or 2 for the harbour's own good.",
        ),
        entry(Icon::Card, "Development cards", cards),
    ]
}
