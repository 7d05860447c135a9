//! The rules in our own words, as they stand under a game's options.

use quayholm_rules::{CardTiming, Options};

use crate::art::{Icon, Picture, PieceArt};
use crate::words::tr;

/// One entry of the rules: a picture, a name and a few sentences.
pub(super) type Entry = (Picture, String, String);

/// Returns each section's title and entries.
pub(super) fn sections(options: &Options) -> [(&'static str, Vec<Entry>); 2] {
    let mut sections = [(tr!("help-winning"), winning(options)), (tr!("help-playing"), playing(options))];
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
    let points = match target == Options::default().target {
        true => tr!("help-points-usual", count = target),
        false => tr!("help-points-here", count = target),
    };
    vec![
        entry(Icon::Points, tr!("help-points"), points),
        entry(Icon::Route, tr!("help-longest-road"), tr!("help-longest-road-text")),
        entry(Icon::Knight, tr!("help-largest-army"), tr!("help-largest-army-text")),
    ]
}

fn playing(options: &Options) -> Vec<Entry> {
    let starting = match options.tournament_start {
        false => tr!("help-starting-text"),
        true => tr!("help-starting-tournament"),
    };
    let seven = match options.friendly_robber {
        false => tr!("help-seven-text", count = options.discard_limit),
        true => tr!("help-seven-friendly", count = options.discard_limit),
    };
    let trading = match options.player_trades {
        true => tr!("help-trading-text"),
        false => tr!("help-trading-off"),
    };
    let cards = match options.card_timing {
        CardTiming::AnyPhase => tr!("help-devcards-text"),
        CardTiming::Strict => tr!("help-devcards-strict"),
    };
    vec![
        entry(Icon::Play, tr!("help-starting"), starting),
        entry(Icon::Dice, tr!("help-turn"), tr!("help-turn-text")),
        entry(PieceArt::Robber, tr!("help-seven"), seven),
        entry(Icon::Trade, tr!("help-trading"), trading),
        entry(Icon::Bank, tr!("help-bank"), tr!("help-bank-text")),
        entry(Icon::Card, tr!("help-devcards"), cards),
    ]
}
