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
    /// The sender owes another step first.
    #[error("{}", .0.reminder())]
    Owed(Prompt),
    /// The command only answers a step that is not owed now.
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

    #[error("Choose exactly {expected}.")]
    WrongCount { expected: u8 },
    #[error("The bank is short of {short}.")]
    BankLacks { short: Cards },
    #[error("The bank has no cards.")]
    BankEmpty,
    #[error("The robber must move to another tile.")]
    RobberMustMove,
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
