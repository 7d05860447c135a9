//! Why a command was refused.

use crate::{Cards, IntersectionId, Item, Prompt};

/// The reason for a refusal. It draws only on what the sender can see, and displays as a sentence for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    #[error("The game is over.")]
    GameOver,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("Wait until the others have discarded.")]
    OthersDiscarding,
    #[error("Wait until the others have chosen what their gold buys.")]
    OthersPicking,
    /// Another step, which the sender owes first.
    #[error("{}", .0.reminder())]
    Owed(Prompt),
    /// A command that only answers a step, sent when that step is not owed.
    #[error("That is not called for now.")]
    NotAsked,
    #[error("Roll the dice first.")]
    RollFirst,
    #[error("You have already rolled.")]
    AlreadyRolled,
    #[error("Finish trading first.")]
    StillTrading,
    #[error("Trading is over for this turn.")]
    TradingOver,
    #[error("Between turns you may only build and buy cards.")]
    OnlyBuilding,

    #[error("You need {short} more.")]
    CannotAfford { short: Cards },
    #[error("{}", .0.run_out())]
    NoneLeft(Item),
    #[error("You have nowhere to put a {0}.")]
    NoSite(Item),
    #[error("Something already stands there.")]
    Occupied,
    #[error("That is too close to another building.")]
    TooClose { to: IntersectionId },
    #[error("That does not join your roads.")]
    NotConnected,
    #[error("A city replaces one of your settlements.")]
    NotYourTown,
    #[error("That is not on land.")]
    NotLand,
    #[error("You cannot start on that island.")]
    NotAStartIsland,
    #[error("You cannot start beside fog or a volcano.")]
    UnsafeStart,
    #[error("A harbour goes on its own island's coast, clear of fog and of other harbours.")]
    NotAPortSite,
    #[error("That tile cannot give up its number.")]
    NotADonor,

    #[error("There are no ships on this map.")]
    NoShips,
    #[error("A ship needs water.")]
    NotSea,
    #[error("That does not join your ships or buildings.")]
    ShipNotConnected,
    #[error("The pirate holds those waters.")]
    PirateBlocks,
    #[error("You have no ship there.")]
    NotYourShip,
    #[error("You have already moved a ship this turn.")]
    OneShipPerTurn,
    #[error("A ship cannot move in the turn it was built.")]
    ShipJustBuilt,
    #[error("Only a ship at the open end of a line can move.")]
    ShipNotOpen,
    #[error("That ship has nowhere to go.")]
    NowhereToSail,
    #[error("You have no ship that is free to move.")]
    NoShipCanMove,

    #[error("Choose exactly {expected}.")]
    WrongCount { expected: u8 },
    #[error("The bank is short of {short}.")]
    BankLacks { short: Cards },
    #[error("The bank has no cards.")]
    BankEmpty,
    #[error("The robber must move to another tile.")]
    RobberMustMove,
    #[error("The pirate must move to another tile.")]
    PirateMustMove,
    #[error("Neither robber nor pirate goes into fog.")]
    IntoFog,
    #[error("Players with 2 points or fewer are spared.")]
    Spared,
    #[error("That player cannot be robbed here.")]
    NotAVictim,

    #[error("You do not hold that card.")]
    CardNotHeld,
    #[error("Bought this turn.")]
    BoughtThisTurn,
    #[error("You have already played a card this turn.")]
    OneCardPerTurn,
    #[error("Points count by themselves in this game.")]
    VictoryIsAutomatic,
    #[error("You need {short} more to win.")]
    TooFewPoints { short: u8 },

    #[error("Players do not trade with each other in this game.")]
    PlayerTradesOff,
    #[error("Each side must give something.")]
    OneSided,
    #[error("The same good cannot be on both sides.")]
    SameResource,
    #[error("That offer is closed.")]
    NoSuchOffer,
    #[error("You cannot answer your own offer.")]
    OwnOffer,
    #[error("That player has not agreed to these terms.")]
    NotAgreed,
}
