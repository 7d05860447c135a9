//! What sea maps, large tables and the expansion add. Each has a page in the help, which is shown once as a tip when first met.

use quayholm_rules::{Face, Progress, Prompt, Terrain, View};
use serde::{Deserialize, Serialize};

use crate::art::{GoodArt, Icon, Picture, PieceArt, TileArt};
use crate::looks;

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
            Self::Ships => (
                PieceArt::Ship.into(),
                "Ships",
                "A ship costs wood and wool, and goes on water as a road goes on land. Roads and ships join only at your own buildings, and both count for the longest route.",
            ),
            Self::MovingShips => (
                PieceArt::Ship.into(),
                "Moving a ship",
                "Once a turn you may move a ship from the open end of a line, unless you have just built it. Tap the ship, then its new place.",
            ),
            Self::Pirate => (
                PieceArt::Pirate.into(),
                "The pirate",
                "In place of the robber you may send the pirate to any sea tile. It steals from someone with a ship there, and no ship can come or go beside it.",
            ),
            Self::Gold => (
                TileArt::Gold.into(),
                "Gold",
                "A gold mine pays in whatever good you choose: one for a settlement and two for a city.",
            ),
            Self::Volcanoes => (
                TileArt::Volcano.into(),
                "Volcanoes",
                "A volcano pays like gold, and then erupts. A die picks one of its corners: a settlement there is lost, and a city shrinks to a settlement.",
            ),
            Self::Fog => (
                TileArt::Fog.into(),
                "Fog",
                "Reach a corner of fog with a road or a ship to see what lies under it. Land that produces pays its finder one card.",
            ),
            Self::MissingNumbers => (
                Icon::Dice.into(),
                "Tiles with no number",
                "Reach such a tile with a road or a ship and it draws a number. When none are left to draw, you must move one from a home island, and that tile never pays again.",
            ),
            Self::PlacingHarbours => (
                Icon::Bank.into(),
                "Placing harbours",
                "On this map the players take turns to place the harbours before they settle. A harbour is nobody's: it serves whoever builds at its piers.",
            ),
            Self::TradeRoutes => (
                Icon::Trade.into(),
                "Trade routes",
                "Join two buildings on different islands with an unbroken line for 1 point. If they have different owners, whoever built more of the line scores.",
            ),
            Self::NewIslands => (
                Icon::Points.into(),
                "New islands",
                "Each island that you did not start on is worth bonus points, for as long as you have a building there.",
            ),
            Self::Regions => (
                Icon::Flag.into(),
                "Regions",
                "Land with a golden rim is worth bonus points, once for each region, for as long as you have a building beside it. Nobody starts there.",
            ),
            Self::Gifts => (
                PieceArt::Ship.into(),
                "Gifts",
                "The first ship on a golden parcel takes it for good: a point, a free development card, or a harbour's rate with no need to build there. You may then move the ship on.",
            ),
            Self::PairedTurns => (
                Icon::Repeat.into(),
                "Paired turns",
                "With five or six, the third seat to the left plays after each turn. They do not roll or trade with players, but may do all else, and can win then.",
            ),
            Self::BetweenTurns => (
                Icon::Wait.into(),
                "Building between turns",
                "After every turn, each other player may build and buy cards with what is in hand. Nobody may trade, play a card or win then.",
            ),
            Self::Barbarians => (
                PieceArt::Barbarians.into(),
                "The barbarians",
                "Each ship on the event die brings them a step closer, and the seventh is an attack. If the cities then outnumber the ranks of all active knights, whoever defended least loses a city.",
            ),
            Self::Knights => (
                PieceArt::BasicKnight.into(),
                "Knights",
                "Tap your knight to activate, promote or move it. It defends only while active, which its sword shows, and the points on its shield are its rank.",
            ),
            Self::Improvements => (
                GoodArt::Paper.into(),
                "Commodities",
                "Cities on forest, pasture and mountains make paper, cloth and coin. Spend them under Improve: levels win progress cards, and the first to level 4 gets a metropolis.",
            ),
            Self::ProgressCards => (
                looks::progress(Progress::MarketStall).into(),
                "Progress cards",
                "You draw one when the event die shows a track and the red die is low enough for your level. Play any number under Cards after your roll, and keep 4 at most.",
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
