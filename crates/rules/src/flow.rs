//! Where a game stands in its sequence: the phase, whose go it is, and what is owed.

use serde::{Deserialize, Serialize};

use crate::{BySeat, Chance, Seat, SeatSet, Task, Terms};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Phase {
    #[default]
    DetermineFirstPlayer,
    PlacePorts,
    InitialPlacement,
    BeforeRollDice,
    /// The phase in which the roll is resolved.
    RollDice,
    Trading,
    Building,
    /// The active player's slot to build in, between two turns.
    SpecialBuild,
    /// The end of the game, which the active player has won.
    Ended,
}

impl Phase {
    /// Says whether this is part of somebody's turn.
    pub const fn is_turn(self) -> bool {
        matches!(self, Self::BeforeRollDice | Self::RollDice | Self::Trading | Self::Building)
    }

    /// Says whether this comes before the first turn.
    pub const fn is_opening(self) -> bool {
        matches!(self, Self::DetermineFirstPlayer | Self::PlacePorts | Self::InitialPlacement)
    }
}

/// What must happen next. Anything but `Free` shuts out every other command.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
// A plain tag is quicker to match than one folded into `Chance`.
#[repr(u8)]
pub enum Step {
    /// A free choice: the active player does whatever the phase allows.
    #[default]
    Free,
    Chance(Chance),
    SetupBuilding,
    SetupLink,
    Discards,
    MoveRobber,
    Rob,
    FreeLink,
    PlacePort,
    PickGold,
    RollVolcano,
    SwapChit,
    /// The first of the tasks that a game with knights has queued.
    Task,
}

/// What the game is waiting for from one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prompt {
    RollForFirst,
    PlacePort,
    PlaceTown,
    PlaceCity,
    /// A starting link to place: a road or, where there are ships, a road or a ship.
    PlaceLink,
    Roll,
    Discard {
        count: u8,
    },
    /// A move of the robber or, where there are ships, of the pirate.
    MoveRobber,
    Rob,
    PickGold {
        count: u8,
    },
    RollVolcano,
    SwapChit,
    FreeLink {
        left: u8,
    },
    /// A free choice: to trade, build, play a card or end the turn.
    Play,
    /// A choice between two turns: to build, buy a card or pass.
    SpecialBuild,
    Answer {
        offer: u32,
    },
    /// A step of a game with knights.
    Task(Task),
}

impl Prompt {
    pub(crate) const fn reminder(self) -> &'static str {
        match self {
            Self::RollForFirst | Self::Roll => "Roll the dice first.",
            Self::PlaceTown => "Place your settlement first.",
            Self::PlaceCity => "Place your city first.",
            Self::PlaceLink | Self::FreeLink { .. } => "Place your road first.",
            Self::Discard { .. } => "Discard first.",
            Self::MoveRobber => "Move the robber first.",
            Self::Rob => "Choose whom to rob first.",
            Self::PlacePort => "Place the harbour first.",
            Self::PickGold { .. } => "Choose what your gold buys first.",
            Self::RollVolcano => "Roll for the volcano first.",
            Self::SwapChit => "Choose a number to move first.",
            Self::SpecialBuild => "Finish building first.",
            Self::Play => "Finish your turn first.",
            Self::Answer { .. } => "Answer the offer first.",
            Self::Task(task) => task.reminder(),
        }
    }
}

/// The active player's open offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Offer {
    pub id: u32,
    /// The terms, seen from the active player's side.
    pub terms: Terms,
    pub answers: BySeat<Option<Answer>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Answer {
    Accept,
    /// A counter-offer, seen from the answering player's side.
    Counter(Terms),
    Reject,
}

impl Offer {
    /// Returns the terms that `partner` would close on, seen from the active player's side.
    pub fn agreed_by(&self, partner: Seat) -> Option<Terms> {
        match self.answers[partner]? {
            Answer::Accept => Some(self.terms),
            Answer::Counter(terms) => Some(terms.flipped()),
            Answer::Reject => None,
        }
    }
}

/// The state of the phase machine. All of it is public.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Flow {
    pub phase: Phase,
    pub step: Step,
    /// Whose turn it is, or whose go in the setup or the special build phase.
    pub active: Seat,
    pub first: Seat,
    /// The number of turns begun so far.
    pub turn: u32,
    /// The number of commands applied so far.
    pub actions: u32,
    /// The number of offers opened so far, which is also the latest one's id.
    pub offers: u32,
    /// Who is still rolling to go first.
    pub contenders: SeatSet,
    /// The contenders' totals in this round; 0 for one yet to roll.
    pub first_rolls: BySeat<u8>,
    /// The number of goes of the setup that are finished.
    pub setup_goes: u8,
    /// The latest roll.
    pub dice: Option<[u8; 2]>,
    /// The number of cards that each seat has yet to discard.
    pub discards: BySeat<u8>,
    /// The number of free links still to place.
    pub free_links: u8,
    /// Whether this turn's one development card is spent.
    pub card_played: bool,
    /// Whether a piece was bought in this turn.
    pub built: bool,
    pub offer: Option<Offer>,
    /// The picks of gold that each seat has earned and not yet taken.
    #[serde(default)]
    pub gold: BySeat<u8>,
    /// Whether a starting building's link waits behind its owner's pick of gold.
    #[serde(default)]
    pub setup_link_waits: bool,
    /// Whether this turn's one move of a ship is spent.
    #[serde(default)]
    pub ship_moved: bool,
    /// Whether the theft that is owed is the pirate's.
    #[serde(default)]
    pub pirate_robs: bool,
    /// The seat whose turn the special build phase or a paired turn follows, while that lasts.
    #[serde(default)]
    pub special_build_after: Option<Seat>,
    /// The rolls that have come up since the last shuffle, where there is a deck of them: a bit for each of the 36.
    #[serde(default)]
    pub rolls_drawn: u64,
}
