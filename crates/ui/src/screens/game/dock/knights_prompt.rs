//! The prompt's words for what a game with knights asks.

use quayholm_rules::{Progress, Task};

/// Returns what the person who owes `task` is to do.
pub fn order(task: Task) -> &'static str {
    match task {
        Task::ChooseDeck => "choose a deck to draw from",
        Task::LoseCity => "choose the city that you lose",
        Task::DiscardProgress => "discard a progress card",
        Task::TakeRelief => "take a resource",
        Task::PlaceMetropolis(_) => "choose a city for your metropolis",
        Task::Retreat => "your knight is driven off: move it",
        Task::Train => "promote a second knight?",
        Task::SwapCommodity => "give a commodity",
        Task::FirstPick(_) => "choose the cards to take",
        Task::GiveUpKnight => "Turncoat: choose a knight to lose",
        Task::PlaceTurncoat { .. } => "place your new knight",
        Task::Rebuild { ship: false } => "build your road elsewhere",
        Task::Rebuild { ship: true } => "build your ship elsewhere",
        Task::Inform(_) => "take a progress card",
        Task::PayTribute => "choose the cards to give",
        _ => "make your choice",
    }
}

/// Returns what the others are waiting for somebody to do, after "to".
pub fn awaited(task: Task) -> &'static str {
    match task {
        Task::LoseCity => "give up a city",
        Task::DiscardProgress => "discard",
        Task::Retreat => "retreat",
        Task::GiveUpKnight => "give up a knight",
        Task::SwapCommodity | Task::PayTribute => "pay",
        _ => "choose",
    }
}

/// Returns what to point at on the board in order to play `card`.
pub fn target(card: Progress) -> &'static str {
    match card {
        Progress::WallCrew => "choose a city",
        Progress::CityGrant => "choose a settlement",
        Progress::Training | Progress::Eviction => "choose a knight",
        Progress::NumberSwap => "choose a number",
        Progress::RoadClosure => "choose what to remove",
        _ => "choose a tile",
    }
}
