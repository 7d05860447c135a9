//! The rules of knights and barbarians in our own words, for somebody who knows the base game.

use quayholm_rules::narration::capitalised;
use quayholm_rules::{Item, Progress, Track};

use super::rules_text::{Entry, entry};
use crate::art::{Icon, PieceArt};
use crate::looks;
use crate::topics::Topic;

pub(super) const COSTS: [(Item, &str); 4] = [
    (Item::Knight, "Basic and inactive, on a free corner of your routes. You have two of each rank."),
    (Item::Activation, "The knight defends at once, and can act from your next turn."),
    (Item::Promotion, "One rank up, once a turn for each knight. Mighty needs politics 3."),
    (Item::Wall, "One to a city, three in all. Each lets you hold 2 more cards on a 7."),
];

/// Returns each section's title and entries.
pub(super) fn sections() -> [(&'static str, Vec<Entry>); 4] {
    let topic = |topic: Topic| {
        let (picture, name, words) = topic.page();
        entry(picture, name, words)
    };
    let changes = vec![
        entry(
            Icon::Points,
            "Points",
            "The usual target is 13. There are no development cards and no Largest Army; metropolises, defending, Landmarks and the merchant score instead.",
        ),
        entry(Icon::Play, "Starting", "Your second building is a city. It brings one resource of each tile around it."),
        entry(
            Icon::Dice,
            "Three dice",
            "The event die is settled first: three faces show the ship, and one each track. Then the total pays as usual.",
        ),
        entry(PieceArt::Robber, "The robber sleeps", "Until the first attack, a 7 only makes large hands discard."),
    ];
    let defence = vec![
        topic(Topic::Barbarians),
        entry(
            Icon::Shield,
            "After an attack",
            "If the island holds, the best defender earns a point, or those who tie draw a progress card each. A lost city becomes a settlement; a metropolis is never lost. Every knight is then inactive.",
        ),
        topic(Topic::Knights),
        entry(
            Icon::Move,
            "A knight's action",
            "A knight that was active when your turn began may move along your routes, drive off a weaker knight, or chase the robber or the pirate from beside it and steal. It is then inactive.",
        ),
        entry(
            Icon::Route,
            "Blocking",
            "Active or not, a knight cuts a rival's route, and nobody can build on its corner.",
        ),
    ];
    let track = |track: Track| {
        let words = format!("Paid in {}. From level 3: {}", track.commodity(), track.ability());
        entry(looks::track(track).icon, &capitalised(&track.to_string()), words)
    };
    let levels = entry(
        Icon::Improve,
        "Levels",
        "A level costs its number in the track's commodity, and you need a city. Level 1 draws on a red die of 1 or 2, and each level adds one.",
    );
    let metropolis = entry(
        PieceArt::Metropolis,
        "Metropolises",
        "The first to level 4 adds 2 points to a city, and the first to level 5 takes or keeps them for good. Both levels need a city without a metropolis, unless you hold that track's.",
    );
    let cities = [topic(Topic::Improvements), levels].into_iter().chain(Track::ALL.map(track)).chain([metropolis]);
    let card = |&card: &Progress| entry(looks::progress(card), &card.to_string(), card.sentence());
    let cards = [topic(Topic::ProgressCards)].into_iter().chain(Progress::ALL.iter().map(card));
    [
        ("What changes", changes),
        ("Defence", defence),
        ("Cities", cities.collect()),
        ("The three decks", cards.collect()),
    ]
}
