//! Every picture by name, in a type for each folder of `assets/art`.

use bevy::prelude::World;
use bevy_asset_loader::prelude::{ConfigureLoadingState, LoadingState};
use strum::VariantArray;

use super::loading::{Collection, Loading};

/// Declares an enum and a collection for each folder, so that none can be named and yet not be loaded.
macro_rules! pictures {
    ($($(#[$doc:meta])* $kind:ident in $folder:tt { $($name:ident,)+ })+) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
            #[strum(serialize_all = "kebab-case", prefix = $folder)]
            pub enum $kind { $($name,)+ }

            impl From<$kind> for Picture {
                fn from(picture: $kind) -> Self {
                    Self::$kind(picture)
                }
            }
        )+

        /// A picture of any kind.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Picture { $($kind($kind),)+ }

        impl Picture {
            pub(super) fn all() -> impl Iterator<Item = Self> {
                std::iter::empty()$(.chain($kind::VARIANTS.iter().copied().map(Self::$kind)))+
            }

            /// Returns its path under `assets/art`, without the extension.
            pub fn name(self) -> &'static str {
                match self { $(Self::$kind(picture) => picture.into(),)+ }
            }

            pub(super) fn load_all(state: LoadingState<Loading>) -> LoadingState<Loading> {
                state$(.load_collection::<Collection<$kind>>())+
            }

            /// Returns the text of its file, once the collections are loaded.
            pub(super) fn source(self, world: &World) -> &str {
                match self { $(Self::$kind(picture) => Collection::<$kind>::source(world, picture as usize),)+ }
            }
        }
    };
}

pictures! {
    /// A white symbol, which is tinted where it is drawn.
    Icon in "icons/" {
        Back, Backspace, Bank, Bot, Card, Chart, Chat, Check, Close, Dice, Download, Edit, Eye, Fit, Flag, Hand, Help, Hint, Home,
        Knight, Learn, Link, Lock, Log, Menu, Minus, Mute, Nearby, Next, Pause, Person, Play, Plus, Points, Repeat, Route, Settings,
        Shift, Skip, StepBack, StepOn, Trade, Trash, Trophy, TurnBack, TurnOn, Undo, Wait, Warning,
        Activate, Barbarians, Chase, Improve, Merchant, Metropolis, Move, Politics, Promote, Science, Shield,
        TradeTrack, Wall,
        Barred, Erase, Redo,
    }
    /// The shape that marks one player's pieces.
    Glyph in "glyphs/" {
        Circle, Cross, Diamond, Square, Star, Triangle,
    }
    /// A resource or a commodity, or any one of them.
    GoodArt in "goods/" {
        Any, Brick, Grain, Lumber, Ore, Wool, Cloth, Coin, Paper,
    }
    /// A development card.
    CardArt in "cards/" {
        Knight, Landmark, Levy, RoadCrew, Windfall,
    }
    /// A progress card, in the rules' order.
    ProgressArt in "progress/" {
        Foresight, Scaffolding, WallCrew, NumberSwap, BumperCrop, RichSeam, CityGrant, RoadCrew, Training,
        ScienceLandmark, ForcedSwap, FirstPick, MarketStall, MarketDay, ResourceLevy, CommodityLevy, Shakedown,
        Turncoat, RoadClosure, Eviction, Spoilage, Informant, Muster, Tribute, CivicLandmark,
    }
    /// A piece, which takes on its owner's colour.
    PieceArt in "pieces/" {
        City, Pirate, Road, Robber, Ship, Town,
        Barbarians, FallenCity, Merchant, Metropolis, Wall,
        BasicKnight, StrongKnight, MightyKnight, BasicKnightIdle, StrongKnightIdle, MightyKnightIdle,
    }
    /// A kind of land.
    TileArt in "tiles/" {
        Any, Desert, Fields, Fog, Forest, Gold, Hills, Mountains, Pasture, Volcano,
    }
    /// The emblem of a level of bot, or a rival's face.
    Portrait in "faces/" {
        Dumb, Random, Smart, Beginner, Casual, Skilled, Expert, Master,
        Marta, Bram, Ines, Kofi, Tomo, Edda, Osric, Nell,
    }
    /// A part of the home screen or of the sea.
    Scenery in "home/" {
        Compass, Island, Wave,
    }
}
