//! What the expansion can make a seat owe.

use serde::{Deserialize, Serialize};

use crate::{Seat, Track};

/// One step that the expansion calls for. Those that a seat is asked are answered by a listed
/// [`KnightsMove`](crate::KnightsMove), and lapse if there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Task {
    /// The roll's production or its seven, which waits for the event die. Nobody is asked.
    #[default]
    ResolveTotal,
    /// A draw from this deck. Nobody is asked.
    Draw(Track),
    /// A theft from this seat, for Shakedown. Nobody is asked.
    Steal(Seat),
    /// The reward for a shared best defence. Answered by `ChooseDeck`.
    ChooseDeck,
    /// Answered by `LoseCity`.
    LoseCity,
    /// Asked at once of all who are over the limit, but the active player. Answered by `DiscardProgress`.
    DiscardProgress,
    /// Answered by `TakeRelief`.
    TakeRelief,
    /// Answered by `PlaceMetropolis`.
    PlaceMetropolis(Track),
    /// Answered by `Retreat`.
    Retreat,
    /// The second promotion of Training. Answered by `Promote` or `Decline`.
    Train,
    /// The answer to a Forced Swap: `GiveCards`, of one commodity.
    SwapCommodity,
    /// First Pick, from this seat's hand. Answered by `TakeCards`.
    FirstPick(Seat),
    /// The loss to a Turncoat. Answered by `GiveUpKnight`.
    GiveUpKnight,
    /// The gain from a Turncoat, of this rank at most. Answered by `PlaceTurncoat` or `Decline`.
    PlaceTurncoat { rank: u8, active: bool },
    /// The free link after a Road Closure of one's own. Answered by `Rebuild` or `Decline`.
    Rebuild { ship: bool },
    /// An Informant's look at this seat's progress cards. Answered by `TakeProgress` or `Decline`.
    Inform(Seat),
    /// Answered by `GiveCards`, of two cards or the only one.
    PayTribute,
}

impl Task {
    /// Says whether it may be answered by `Decline`.
    pub const fn is_optional(self) -> bool {
        matches!(self, Self::Train | Self::PlaceTurncoat { .. } | Self::Rebuild { .. } | Self::Inform(_))
    }

    pub(crate) const fn reminder(self) -> &'static str {
        match self {
            Self::ResolveTotal | Self::Draw(_) | Self::Steal(_) => "Wait for the dice first.",
            Self::ChooseDeck => "Choose a deck to draw from first.",
            Self::LoseCity => "Choose the city that is pillaged first.",
            Self::DiscardProgress => "Discard a progress card first.",
            Self::TakeRelief => "Choose a resource first.",
            Self::PlaceMetropolis(_) => "Place your metropolis first.",
            Self::Retreat => "Move your displaced knight first.",
            Self::Train => "Promote a second knight first, or pass.",
            Self::SwapCommodity => "Give a commodity first.",
            Self::FirstPick(_) => "Choose the cards to take first.",
            Self::GiveUpKnight => "Choose the knight that leaves first.",
            Self::PlaceTurncoat { .. } => "Place your new knight first, or pass.",
            Self::Rebuild { ship: false } => "Rebuild your road first, or pass.",
            Self::Rebuild { ship: true } => "Rebuild your ship first, or pass.",
            Self::Inform(_) => "Take a progress card first, or pass.",
            Self::PayTribute => "Choose the cards to give first.",
        }
    }
}

/// A task, and the seat that owes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Duty {
    pub seat: Seat,
    pub task: Task,
}
