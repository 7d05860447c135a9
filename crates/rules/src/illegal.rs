//! Why a command was refused.

use crate::{Cards, IntersectionId, Item, Knight, Prompt, Resource};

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
    #[error("{}", .0.no_site())]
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

    #[error("This game is played without knights and barbarians.")]
    NoKnights,
    #[error("A game with knights has no development cards.")]
    NoDevcards,
    #[error("Wait until the others have chosen.")]
    OthersChoosing,
    #[error("That is not one of the choices.")]
    NotAChoice,
    #[error("Choose resources, not commodities.")]
    OnlyResources,
    #[error("That trade has no commodity in it.")]
    NoCommodity,
    #[error("Restore your fallen city first.")]
    FallenCityFirst,
    #[error("A wall goes under one of your cities that has none.")]
    NotAWallSite,
    #[error("You need a city to improve.")]
    NeedsCity,
    #[error("You need a city without a metropolis.")]
    NeedsFreeCity,
    #[error("You have reached the last level.")]
    LastLevel,

    #[error("You have no knight there.")]
    NotYourKnight,
    #[error("That knight is already active.")]
    AlreadyActive,
    #[error("Activate that knight first.")]
    KnightInactive,
    #[error("A knight cannot act in the turn it was activated.")]
    JustActivated,
    #[error("That knight is already mighty.")]
    AlreadyMighty,
    #[error("That knight has already been promoted this turn.")]
    PromotedThisTurn,
    #[error("Mighty knights need level 3 of politics.")]
    NeedsPolitics,
    #[error("Both your {} knights are on the board.", Knight::rank_name(*.0))]
    NoKnightOfRank(u8),
    #[error("Your routes do not lead there.")]
    NoPath,
    #[error("A knight can only displace a rival's weaker knight.")]
    NotWeaker,
    #[error("That knight is not beside the robber or the pirate.")]
    NothingToChase,

    #[error("Play or discard progress cards until you hold 4.")]
    TooManyProgressCards,
    #[error("You may discard a progress card only while you hold more than 4.")]
    WithinProgressLimit,
    #[error("You cannot force a swap on that player now.")]
    NoSwapDue,
    #[error("You cannot pay for any next level, even with one card less.")]
    NoLevelInReach,
    #[error("No two numbers can be swapped.")]
    NoNumbersToSwap,
    #[error("None of your buildings touches a tile that makes {0}.")]
    NoHexOf(Resource),
    #[error("No rival has a card.")]
    NoRivalHasCards,
    #[error("No rival with more points than you has a card.")]
    NoLeaderHasCards,
    #[error("The merchant has nowhere new to go.")]
    NoMerchantSite,
    #[error("The robber sleeps until the barbarians' first attack.")]
    RobberSleeps,
    #[error("No rival has a knight.")]
    NoRivalHasKnights,
    #[error("No road or ship has an open end.")]
    NoOpenLink,
    #[error("No rival's knight stands on your routes.")]
    NoKnightToEvict,
    #[error("No rival with at least your points has 2 cards.")]
    NothingToSpoil,
    #[error("No rival holds a progress card.")]
    NoRivalHasProgress,
    #[error("Nobody may build on that island.")]
    ClosedIsland,
    #[error("You cannot start there on this map.")]
    BarredStart,
    #[error("A paired turn has no roll, and no trades between players.")]
    PairedTurn,
}
