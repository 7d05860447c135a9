//! The parts of an observation, with their order and shapes.

use quayholm_rules::{DevCard, EventFace, Phase, Progress, Prompt, Resource, Seat, Task, Terrain, Track};
use strum::{EnumCount, VariantArray};

use crate::Actions;
use crate::slices::{Sizes, Slice, lay_out, total_size};

/// The five resources, and then gold or a harbour for any good.
pub(super) const RESOURCES_AND_ANY: usize = Resource::ALL.len() + 1;
/// A point, a card, and then the harbours.
pub(super) const GIFTS: usize = 2 + RESOURCES_AND_ANY;

pub(super) const PHASES: [Phase; 9] = {
    use Phase::*;
    [
        DetermineFirstPlayer,
        PlacePorts,
        InitialPlacement,
        BeforeRollDice,
        RollDice,
        Trading,
        Building,
        SpecialBuild,
        Ended,
    ]
};
/// One prompt of each kind, whose numbers do not matter here. `TASKS` is the same.
pub(super) const PROMPTS: [Prompt; 16] = {
    use Prompt::*;
    [
        RollForFirst,
        PlacePort,
        PlaceTown,
        PlaceCity,
        PlaceLink,
        Roll,
        Discard { count: 0 },
        MoveRobber,
        Rob,
        PickGold { count: 0 },
        RollVolcano,
        SwapChit,
        FreeLink { left: 0 },
        Play,
        SpecialBuild,
        Answer { offer: 0 },
    ]
};
pub(super) const TASKS: [Task; 14] = {
    use Task::*;
    [
        ChooseDeck,
        LoseCity,
        DiscardProgress,
        TakeRelief,
        PlaceMetropolis(Track::Science),
        Retreat,
        Train,
        SwapCommodity,
        FirstPick(Seat::new(0)),
        GiveUpKnight,
        PlaceTurncoat { rank: 0, active: false },
        Rebuild { ship: false },
        Inform(Seat::new(0)),
        PayTribute,
    ]
};
pub(super) const EVENTS: [EventFace; 4] =
    [EventFace::Science, EventFace::Trade, EventFace::Politics, EventFace::Barbarians];

#[derive(Clone, Copy, EnumCount, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Part {
    Terrain,
    Number,
    SiteDots,
    Harbours,
    NextHarbour,
    Robber,
    Pirate,
    Towns,
    Cities,
    Roads,
    Ships,
    Points,
    HandSizes,
    Rates,
    Stock,
    Route,
    Awards,
    DevcardCounts,
    Played,
    Active,
    Hand,
    Devcards,
    Bank,
    Deck,
    Target,
    Dice,
    Phase,
    Prompt,
    Owed,
    Spent,
    Offer,
    Answers,
    Counters,
    OffersLeft,
    Knights,
    Readiness,
    Walls,
    Fallen,
    Metropolises,
    MerchantHex,
    Merchant,
    Levels,
    ProgressCounts,
    DefenderPoints,
    SwapsDue,
    Barbarians,
    Event,
    Decks,
    Task,
    Progress,
    ShownCards,
    ShownProgress,
    ChosenCards,
    Chosen,
    PairedTurn,
    PirateInUse,
    BarredCorners,
    Barren,
    RegionBonus,
    Gifts,
}

impl Part {
    fn shape(self, sizes: Sizes, actions: &Actions) -> Vec<usize> {
        let Sizes { hexes, corners, edges, seats, goods, has_ships, has_knights, has_trades, .. } = sizes;
        let only = |is_used: bool, shape: &[usize]| if is_used { shape.to_vec() } else { vec![0] };
        let (devcards, tracks) = (DevCard::ALL.len(), Track::ALL.len());
        match self {
            Self::Terrain => vec![hexes, Terrain::VARIANTS.len()],
            Self::Number | Self::Robber => vec![hexes],
            Self::Pirate => only(has_ships, &[hexes]),
            Self::SiteDots | Self::Harbours => vec![corners, RESOURCES_AND_ANY],
            Self::NextHarbour => only(sizes.has_harbours_to_place, &[RESOURCES_AND_ANY]),
            Self::Towns | Self::Cities => vec![seats, corners],
            Self::Roads => vec![seats, edges],
            Self::Ships => only(has_ships, &[seats, edges]),
            Self::Points | Self::HandSizes | Self::Route | Self::Active => vec![seats],
            Self::Rates => vec![seats, goods],
            Self::Stock => vec![seats, 4],
            Self::Awards => vec![seats, 2],
            Self::DevcardCounts => only(!has_knights, &[seats]),
            Self::Played => only(!has_knights, &[seats, devcards]),
            Self::Devcards => only(!has_knights, &[2, devcards]),
            Self::Deck => only(!has_knights, &[1]),
            Self::Hand | Self::Bank | Self::ChosenCards => vec![goods],
            Self::Target | Self::Owed => vec![1],
            Self::Dice => vec![2],
            Self::Phase => vec![PHASES.len()],
            Self::Prompt => vec![PROMPTS.len()],
            Self::Spent => vec![3],
            Self::Offer => only(has_trades, &[2, goods]),
            Self::Answers => only(has_trades, &[seats, 3]),
            Self::Counters => only(has_trades, &[seats, 2, goods]),
            Self::OffersLeft => only(has_trades, &[1]),
            Self::Knights => only(has_knights, &[seats, corners]),
            Self::Readiness | Self::Metropolises => only(has_knights, &[3, corners]),
            Self::Walls | Self::Fallen => only(has_knights, &[corners]),
            Self::MerchantHex => only(has_knights, &[hexes]),
            Self::Merchant | Self::DefenderPoints | Self::SwapsDue => only(has_knights, &[seats]),
            Self::Levels | Self::ProgressCounts => only(has_knights, &[seats, tracks]),
            Self::Barbarians | Self::Event => only(has_knights, &[4]),
            Self::Decks => only(has_knights, &[tracks]),
            Self::Task => only(has_knights, &[TASKS.len()]),
            Self::Progress | Self::ShownProgress => only(has_knights, &[Progress::ALL.len()]),
            Self::ShownCards => only(has_knights, &[goods]),
            Self::Chosen => vec![actions.openers().len()],
            Self::PairedTurn => only(sizes.has_paired_turns, &[1]),
            Self::PirateInUse => only(sizes.has_extras, &[1]),
            Self::BarredCorners => only(sizes.has_extras, &[2, corners]),
            Self::Barren => only(sizes.has_extras, &[hexes]),
            Self::RegionBonus => only(sizes.has_extras, &[corners]),
            Self::Gifts => only(sizes.has_extras && has_ships, &[edges, GIFTS]),
        }
    }
}

#[derive(Debug)]
pub struct Observations {
    slices: Vec<Slice>,
    pub(super) starts: [usize; Part::COUNT],
    pub(super) sizes: Sizes,
}

impl Observations {
    pub(crate) fn new(sizes: Sizes, actions: &Actions) -> Self {
        let slices = lay_out(Part::VARIANTS.iter().map(|part| (part.into(), part.shape(sizes, actions))));
        Self { starts: std::array::from_fn(|part| slices[part].start), slices, sizes }
    }

    pub fn size(&self) -> usize {
        total_size(&self.slices)
    }

    pub fn slices(&self) -> impl Iterator<Item = &Slice> {
        self.slices.iter().filter(|slice| slice.size() > 0)
    }
}
