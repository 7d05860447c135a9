//! The rules of knights and barbarians in our own words, for somebody who knows the base game.

use quayholm_rules::{Item, Progress, Track};

use super::rules_text::{Entry, entry};
use crate::art::{Icon, PieceArt};
use crate::looks;
use crate::topics::Topic;
use crate::words::{Noun, tr};

pub(super) fn costs() -> [(Item, &'static str); 4] {
    [
        (Item::Knight, tr!("help-use-knight")),
        (Item::Activation, tr!("help-use-activation")),
        (Item::Promotion, tr!("help-use-promotion")),
        (Item::Wall, tr!("help-use-wall")),
    ]
}

/// Returns each section's title and entries.
pub(super) fn sections() -> [(&'static str, Vec<Entry>); 4] {
    let topic = |topic: Topic| {
        let (picture, name, words) = topic.page();
        entry(picture, name, words)
    };
    let changes = vec![
        entry(Icon::Points, tr!("help-knights-points"), tr!("help-knights-points-text")),
        entry(Icon::Play, tr!("help-knights-starting"), tr!("help-knights-starting-text")),
        entry(Icon::Dice, tr!("help-knights-dice"), tr!("help-knights-dice-text")),
        entry(PieceArt::Robber, tr!("help-knights-robber"), tr!("help-knights-robber-text")),
    ];
    let defence = vec![
        topic(Topic::Barbarians),
        entry(Icon::Shield, tr!("help-knights-attack"), tr!("help-knights-attack-text")),
        topic(Topic::Knights),
        entry(Icon::Move, tr!("help-knights-action"), tr!("help-knights-action-text")),
        entry(Icon::Route, tr!("help-knights-blocking"), tr!("help-knights-blocking-text")),
    ];
    let track = |track: Track| {
        let words = tr!("help-knights-track", good = track.commodity(), ability = looks::ability(track));
        entry(looks::track(track).icon, &track.label(), words)
    };
    let levels = entry(Icon::Improve, tr!("help-knights-levels"), tr!("help-knights-levels-text"));
    let metropolis = entry(PieceArt::Metropolis, tr!("help-knights-metropolis"), tr!("help-knights-metropolis-text"));
    let cities = [topic(Topic::Improvements), levels].into_iter().chain(Track::ALL.map(track)).chain([metropolis]);
    let card = |&card: &Progress| entry(looks::progress(card), card.name(), looks::progress_text(card));
    let cards = [topic(Topic::ProgressCards)].into_iter().chain(Progress::ALL.iter().map(card));
    [
        (tr!("help-knights-changes"), changes),
        (tr!("help-knights-defence"), defence),
        (tr!("help-knights-cities"), cities.collect()),
        (tr!("help-knights-decks"), cards.collect()),
    ]
}
