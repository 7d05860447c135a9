//! The coach's reasons as data, so that an interface can put them into any language.

use quayholm_rules::{Cards, Face, Good, Resource, Terrain, Track};

use crate::coach::goal::Aim;

/// Why a move is good in this very position. It displays as an English clause, to follow the deed and a colon.
///
/// Only the kinds count in `goods`, and in `given` and `taken` where those are [`Cards`]. A `region` of `None` is a new
/// island, and a `harbour` of `None` is a 3:1 harbour. `Both` holds two motives, the weightier first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motive {
    Both(Box<[Motive; 2]>),

    // The turn itself.
    Best,
    HasWon,
    Wins,
    DoneTrading,
    RollForFirst,
    RollForVolcano,
    TurnBegins,
    RollsPay { rolls: u8 },

    // Buildings.
    ExtraPoints { points: u8, region: Option<String> },
    NewGoods { goods: Cards },
    HarbourForPlenty { good: Resource },
    NewHarbour { harbour: Option<Resource> },
    Pays { produce: Vec<Terrain>, dots: u8 },
    BestSiteLeft,
    Scores { points: u8 },
    CityAdds { goods: Cards },
    DoublesBest { produce: Vec<Terrain> },
    Doubles { produce: Vec<Terrain> },
    HarbourSite { harbour: Option<Resource>, dots: u8 },
    AnyHarbourSite { dots: u8 },
    NewLandPays { rolls: u8 },

    // Roads and ships.
    RouteGoesOn,
    TakesRoute { ships: bool, length: u8 },
    DefendsRoute { ships: bool, length: u8, rival: u8 },
    NearsRoute { ships: bool, links: u8 },
    Opens { site: Destination },
    ReachesFog,
    HeadsFor { site: Destination, ships: bool, links: u8 },
    RouteGrows { length: u8 },
    NearsFog,
    RouteBranches,

    // Development cards.
    LandmarkWins { landmarks: u8, unseen: usize },
    KnightForArmy,
    KnightWouldFree { hex: Face },
    FarFrom { cards: u32, aim: Aim },
    Unseen { knights: u8, landmarks: u8 },
    TakesArmyAndFrees { hex: Face },
    TakesArmy,
    KnightFrees { hex: Face },
    KnightRobs,
    NearsArmy { knights: u8 },
    GuardsArmy { knights: u8 },
    RivalsHold { cards: Cards },

    // Cards in the hand.
    ThenHold { cards: Cards },
    KeepsAllFor { aim: Aim },
    KeepsTowards { cards: Cards, aim: Aim },
    KeepsSomeFor { kept: u32, cost: u32, aim: Aim },
    Keeps { cards: Cards },
    NothingToSpend,
    Save { aim: Aim, cards: Cards },
    NothingToBuy,
    ThenLackOnly { cards: Cards, aim: Aim },
    Nearer { aim: Aim },
    Unearned { goods: Cards },
    CanPay { aim: Aim, too: bool },
    BankGets { aim: Aim, too: bool },
    SafeHand { cards: u32 },

    // The robber and the pirate.
    Frees { hex: Face },
    CostsGold { target: Target, gold: u8, number: u8 },
    CostsGoods { target: Target, cards: Cards, number: u8 },
    CostsCards { target: Target, cards: u32, number: u8 },
    Robs { target: Target },
    RobsAtSea { target: Target },
    RobberStays,
    BlocksNoneOfYours,
    LeastHarm,
    LeaderHolds { points: u8, good: Good },
    Leader { points: u8 },
    VictimHolds { good: Good },
    OnlyVictim,
    StrongestVictim { points: u8 },
    RichestVictim,
    SureToHold { goods: Cards },
    WorthSlowing { points: u8 },

    // Trades.
    MoreTrades { trades: u32, aim: Aim },
    MoreCards { taken: u32, given: u32 },
    EasierToEarn { given: Cards, taken: Cards },
    CanSpare { cards: Cards },
    MoreUse { taken: Cards, given: Cards },
    TermsSuit,
    NoOffer,
    CannotPay { cards: Cards },
    AboutToWin { points: u8 },
    Lopsided { given: u32, taken: u32 },
    TradedEnough,
    Needed { goods: Cards, aim: Aim },
    PartnerAhead { theirs: u8, ours: u8 },
    TooLittleGain { taken: Cards, given: Cards },
    NoTakers,
    PoorDeals { deals: usize },

    // Knights and barbarians.
    WallSpares { cards: u8 },
    HelpsOnceActive { steps: u8 },
    SavesCity { steps: u8 },
    BestDefender,
    BarbariansNear { steps: u8, strength: u8, defence: u8 },
    FreesCorner,
    CutsRoute,
    JoinsRoute,
    CanChase,
    GuardsLand,
    BestRetreat,
    KnightLeastMissed,
    CityLeastMissed { dots: u8 },

    // City improvements.
    EarnsMetropolis,
    KeepsMetropolis,
    MetropolisIsSafe,
    ScienceAbility,
    TradeAbility,
    PoliticsAbility,
    DrawsMore { track: Track, die: u8 },

    // Progress cards.
    OverProgressLimit { limit: u8 },
    SwapSpare { good: Resource },
    Brings { cards: Cards },
    MarketDay { cards: Cards },
    BestDeck,
    FreeRebuild,
    BestOfTheirs,
    NoneOfTheirs,
    NoGoodChoice,
    StarvesRivals,
    BetterNumber,
    GainsCommodities,
    TakesFromLeaders,
    BetterStall,
    MerchantPoint,
    WeakensRival,
    MovesOwnLink,
    SetsBackRoute,
    ClearsRoute,
    HalvesHands,
    TakesProgress,
}

impl Motive {
    pub(super) fn and(self, second: Self) -> Self {
        Self::Both(Box::new([self, second]))
    }
}

/// The site that a route heads for, with its numbers, the likeliest first. It displays as "the 3:1 harbour at 6-9".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Destination {
    Corner { numbers: Vec<u8> },
    Bonus { numbers: Vec<u8>, region: Option<String> },
    Harbour { numbers: Vec<u8>, resource: Option<Resource> },
}

/// Those whom the robber or the pirate hurts. It displays as "the leader and a rival".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    Leader,
    Rival { points: u8 },
    LeaderAnd { others: usize },
    Rivals { count: usize },
}
