//! What sea maps, large tables and the expansion add. Each has a page in the help, which is shown once as a tip when first met.

use quayholm_rules::{Face, Progress, Prompt, Terrain, View};
use serde::{Deserialize, Serialize};

use crate::art::{GoodArt, Icon, Picture, PieceArt, TileArt};
use crate::looks;
use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::VariantArray)]
pub(crate) enum Topic {
    Ships,
    MovingShips,
    Pirate,
    Gold,
    Volcanoes,
    Fog,
    MissingNumbers,
    PlacingHarbours,
    TradeRoutes,
    NewIslands,
    Regions,
    Gifts,
    BetweenTurns,
    PairedTurns,
    Barbarians,
    Knights,
    Improvements,
    ProgressCards,
}

impl Topic {
    /// Says whether it belongs to knights and barbarians.
    pub fn is_about_knights(self) -> bool {
        self >= Self::Barbarians
    }

    /// Returns its picture, its name and a few sentences.
    pub fn page(self) -> (Picture, &'static str, &'static str) {
        match self {
            Self::Ships => (PieceArt::Ship.into(), tr!("topic-ships"), tr!("topic-ships-text")),
            Self::MovingShips => (PieceArt::Ship.into(), tr!("topic-moving-ships"), tr!("topic-moving-ships-text")),
            Self::Pirate => (PieceArt::Pirate.into(), tr!("topic-pirate"), tr!("topic-pirate-text")),
            Self::Gold => (TileArt::Gold.into(), tr!("topic-gold"), tr!("topic-gold-text")),
            Self::Volcanoes => (TileArt::Volcano.into(), tr!("topic-volcanoes"), tr!("topic-volcanoes-text")),
            Self::Fog => (TileArt::Fog.into(), tr!("topic-fog"), tr!("topic-fog-text")),
            Self::MissingNumbers => {
                (Icon::Dice.into(), tr!("topic-missing-numbers"), tr!("topic-missing-numbers-text"))
            }
            Self::PlacingHarbours => {
                (Icon::Bank.into(), tr!("topic-placing-harbours"), tr!("topic-placing-harbours-text"))
            }
            Self::TradeRoutes => (Icon::Trade.into(), tr!("topic-trade-routes"), tr!("topic-trade-routes-text")),
            Self::NewIslands => (Icon::Points.into(), tr!("topic-new-islands"), tr!("topic-new-islands-text")),
            Self::Regions => (Icon::Flag.into(), tr!("topic-regions"), tr!("topic-regions-text")),
            Self::Gifts => (PieceArt::Ship.into(), tr!("topic-gifts"), tr!("topic-gifts-text")),
            Self::PairedTurns => (Icon::Repeat.into(), tr!("topic-paired-turns"), tr!("topic-paired-turns-text")),
            Self::BetweenTurns => (Icon::Wait.into(), tr!("topic-between-turns"), tr!("topic-between-turns-text")),
            Self::Barbarians => (PieceArt::Barbarians.into(), tr!("topic-barbarians"), tr!("topic-barbarians-text")),
            Self::Knights => (PieceArt::BasicKnight.into(), tr!("topic-knights"), tr!("topic-knights-text")),
            Self::Improvements => (GoodArt::Paper.into(), tr!("topic-improvements"), tr!("topic-improvements-text")),
            Self::ProgressCards => (
                looks::progress(Progress::MarketStall).into(),
                tr!("topic-progress-cards"),
                tr!("topic-progress-cards-text"),
            ),
        }
    }

    /// Says whether it bears on what `view` is asked now. The moments differ, so that tips do not come in a heap.
    pub fn is_met(self, view: View, prompt: Prompt) -> bool {
        let View { board, public, .. } = view;
        let any_tile = |test: &dyn Fn(Face) -> bool| board.tiles().any(|tile| test(public.face(tile)));
        let awaits_number = |tile| public.face(tile).is_numberless() && !public.spent_donors().contains(tile);
        match self {
            Self::Ships => prompt == Prompt::PlaceLink && board.has_ships(),
            Self::MovingShips => prompt == Prompt::Play && view.check_sailing().is_ok(),
            Self::Pirate => prompt == Prompt::MoveRobber && board.has_pirate(),
            Self::Gold => matches!(prompt, Prompt::PickGold { .. }),
            Self::Volcanoes => {
                matches!(prompt, Prompt::Play | Prompt::RollVolcano)
                    && any_tile(&|face| face.terrain == Terrain::Volcano)
            }
            Self::Fog => prompt == Prompt::PlaceTown && any_tile(&|face| face.terrain == Terrain::Fog),
            Self::MissingNumbers => {
                matches!(prompt, Prompt::Play | Prompt::SwapChit) && board.tiles().any(awaits_number)
            }
            Self::PlacingHarbours => prompt == Prompt::PlacePort,
            Self::TradeRoutes => prompt == Prompt::Play && board.scores_trade_routes(),
            Self::NewIslands => prompt == Prompt::Roll && board.island_bonus() > 0,
            Self::Regions => prompt == Prompt::PlaceTown && board.regions().next().is_some(),
            Self::Gifts => prompt == Prompt::Roll && !board.gifts().is_empty(),
            Self::PairedTurns => prompt == Prompt::Play && public.is_paired_turn(),
            Self::BetweenTurns => prompt == Prompt::SpecialBuild,
            Self::Barbarians => prompt == Prompt::Roll && public.has_knights(),
            Self::Knights => prompt == Prompt::Play && !public.knights.players[view.seat].knights().is_empty(),
            Self::Improvements => prompt == Prompt::Play && !view.hand.cards.commodities().is_empty(),
            Self::ProgressCards => prompt == Prompt::Play && !view.hand.progress.is_empty(),
        }
    }
}
