//! The rules of Quayholm, with no engine, window, file or thread in them.
//!
//! A [`Game`] is the whole truth and belongs to the host. Everyone else, person or bot, gets a
//! [`View`]: what one seat may see, and the only judge of what is legal.
//!
//! ```
//! use quayholm_rules::{Game, GameAction, Illegal, Map, Options, Secret};
//!
//! let mut game = Game::deal(Map::classic(), Options::default(), 4, Secret::from_seed(7))?;
//! let seat = game.public().waiting_on().first().expect("a new game waits for a roll");
//! assert_eq!(game.view(seat).legal_actions(), [GameAction::RollDice]);
//!
//! let mut facts = Vec::new();
//! assert_eq!(game.play(seat, GameAction::EndTurn, &mut facts), Err(Illegal::RollFirst));
//! game.play(seat, GameAction::RollDice, &mut facts)?;
//! assert_eq!(facts.len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod bag;
mod board;
mod cards;
mod chance;
mod devcards;
mod fact;
mod flow;
mod game;
mod good;
mod illegal;
mod imagine;
mod knights;
pub mod narration;
mod options;
mod pieces;
mod play;
mod position;
mod public;
mod record;
mod routes;
#[doc(hidden)]
pub mod samples;
mod seat;
mod snapshot;
mod trade_routes;
mod view;

pub use action::{GameAction, Play, Terms, WrittenAction};
pub use board::{
    BadLayout, BadMap, Bags, Board, EdgeAt, EdgeId, EdgeSet, Extras, Face, Gift, Id, IdSet, IntersectionAt,
    IntersectionId, IntersectionSet, Island, IslandId, IslandLayout, IslandSet, Layout, Map, MapFault, MapWarning,
    Port, PortLayout, QueuedPort, Region, Side, Supply, Terrain, TileAt, TileId, TileLayout, TileSet, Tip, draft, pips,
};
pub use cards::Cards;
pub use chance::{Chance, Outcome, Secret};
pub use devcards::{DevCard, DevCounts, DevHand};
pub use fact::{Fact, FactSink, Reward, Ruin, Withholder, WrittenFact};
pub use flow::{Answer, Flow, Offer, Phase, Prompt, Step};
pub use game::Game;
pub use good::{Good, Resource};
pub use illegal::Illegal;
pub use knights::{
    EventFace, Knight, Knights, KnightsFact, KnightsMove, KnightsPlayer, Progress, ProgressCards, ProgressPlay,
    Readiness, Task, Track,
};
pub use options::{
    BadSetup, BankTrade, CardTiming, Expansion, FollowUps, Numbers, Options, Preset, SpecialBuild, Victory,
};
pub use pieces::{Item, Stock};
pub use position::{Hand, Next, Position};
pub use public::{Player, Public, Score};
pub use record::{BadRecord, DiceCheck, Divergence, Entrant, Played, Record, Seal};
pub use seat::{BySeat, MAX_SEATS, Seat, SeatSet};
pub use snapshot::{
    BadSnapshot, Glimpse, KnightsPlayerSnapshot, KnightsSnapshot, PlayerSnapshot, SeaSnapshot, Snapshot,
};
pub use trade_routes::TradeRoute;
pub use view::{OwnedView, View};
