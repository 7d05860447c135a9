//! The prompt's words for what a game with knights asks.

use quayholm_rules::{Progress, Task};

use crate::words::{Term, tr};

/// Tells `player`, who owes `task`, what to do.
pub fn order(player: Term, task: Task) -> String {
    match task {
        Task::ChooseDeck => tr!("prompt-choose-deck", player = player),
        Task::LoseCity => tr!("prompt-lose-city", player = player),
        Task::DiscardProgress => tr!("prompt-discard-progress", player = player),
        Task::TakeRelief => tr!("prompt-take-resource", player = player),
        Task::PlaceMetropolis(_) => tr!("prompt-place-metropolis", player = player),
        Task::Retreat => tr!("prompt-retreat", player = player),
        Task::Train => tr!("prompt-promote-second", player = player),
        Task::SwapCommodity => tr!("prompt-give-commodity", player = player),
        Task::FirstPick(_) => tr!("prompt-take-cards", player = player),
        Task::GiveUpKnight => tr!("prompt-give-up-knight", player = player, card = Progress::Turncoat),
        Task::PlaceTurncoat { .. } => tr!("prompt-place-new-knight", player = player),
        Task::Rebuild { ship: false } => tr!("prompt-rebuild-road", player = player),
        Task::Rebuild { ship: true } => tr!("prompt-rebuild-ship", player = player),
        Task::Inform(_) => tr!("prompt-take-progress", player = player),
        Task::PayTribute => tr!("prompt-give-cards", player = player),
        _ => tr!("prompt-choose", player = player),
    }
}

/// Tells the others what they are waiting for `asked` to do.
pub fn awaited(asked: Term, task: Task) -> String {
    match task {
        Task::LoseCity => tr!("prompt-waiting-to-give-up-city", players = asked),
        Task::DiscardProgress => tr!("prompt-waiting-to-discard", players = asked),
        Task::Retreat => tr!("prompt-waiting-to-retreat", players = asked),
        Task::GiveUpKnight => tr!("prompt-waiting-to-give-up-knight", players = asked),
        Task::SwapCommodity | Task::PayTribute => tr!("prompt-waiting-to-pay", players = asked),
        _ => tr!("prompt-waiting-to-choose", players = asked),
    }
}

/// Tells `player` what to point at on the board in order to play `card`.
pub fn target(player: Term, card: Progress) -> String {
    match card {
        Progress::WallCrew => tr!("prompt-card-city", player = player, card = card),
        Progress::CityGrant => tr!("prompt-card-town", player = player, card = card),
        Progress::Training | Progress::Eviction => tr!("prompt-card-knight", player = player, card = card),
        Progress::NumberSwap => tr!("prompt-card-number", player = player, card = card),
        Progress::RoadClosure => tr!("prompt-card-link", player = player, card = card),
        _ => tr!("prompt-card-tile", player = player, card = card),
    }
}
