//! The identities of controls. Hints, the lesson, keys and tests go by these; a label is only shown.

use egui::{Key, KeyboardShortcut, Modifiers};
use quayholm_game::Pace;
use quayholm_game::entities::Controller;
use quayholm_net::protocol::GameId;
use quayholm_rules::draft::{Harbour, Number, Role};
use quayholm_rules::{
    DevCard, Expansion, Gift, Good, Item, Preset, Progress, Resource, Seat, SpecialBuild, Terrain, Track,
};
use serde::{Deserialize, Serialize};

use crate::palette::Colour;
use crate::words::Language;

/// Something on the screen that can be pressed, or that is named to assistive tools. A number is a place in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Control {
    // Anywhere.
    Back,
    Close,
    Cancel,
    Menu,
    Home,
    Help,
    Settings,
    Leave,
    Quit,
    Resign,
    Switch(Switch),
    More(Count),
    Fewer(Count),
    // Help, settings and typing.
    BasicRules,
    MapRules,
    ChangeLanguage,
    /// A language, or with `None` the system's.
    Language(Option<Language>),
    TextSize(TextSize),
    Pace(Pace),
    Letter(char),
    Shift,
    Signs,
    Accents,
    Backspace,
    Copy,
    Paste,
    DoneTyping,
    // Before a game.
    Continue,
    Rejoin,
    QuickGame,
    NewGame,
    Learn,
    PlayTogether,
    SavedGames,
    SavedGame(usize),
    DeleteGame(usize),
    Delete,
    BadFile(usize),
    DownloadGame(usize),
    OpenFile,
    ChangeMap,
    Map(usize),
    SeatColour(Seat),
    Colour(Colour),
    SeatName(Seat),
    SeatController(Seat),
    Controller(Controller),
    Expansion(Option<Expansion>),
    HouseRules,
    Preset(Preset),
    SpecialBuild(SpecialBuild),
    Start,
    // Playing together.
    OwnName,
    Host,
    TypeAddress,
    JoinNearby(usize),
    GoBack(usize),
    ForgetGame(usize),
    Forget,
    FollowHost,
    NewTable,
    NewLockedTable,
    JoinTable(GameId),
    AddGuest,
    AddBot(Seat),
    RemoveBot(Seat),
    BotLevel(Seat),
    TurnTimer(Option<u16>),
    Chat,
    Phrase(usize),
    TypeMessage,
    MuteSpeaker(usize),
    Lend,
    RemovePerson(Seat),
    Remove,
    SetTimer,
    Tables,
    TypeCode,
    Join,
    Watch,
    Invite,
    QrCode,
    Share,
    FindGame,
    StopFinding,
    FillWithBots,
    Ratings,
    RatingsPage(RatingsPage),
    ShowKey,
    TypeKey,
    ChangeKey,
    // The board and the panels round it.
    Place(usize),
    MovableShip(usize),
    Pointer,
    Fit,
    ZoomIn,
    Undo,
    Hint,
    Player(Seat),
    Log,
    Tab(Tab),
    Holding(Seat),
    Dice,
    Hand(Seat),
    HandCard(Resource),
    RepeatOffer,
    Recap,
    DrawnCard,
    Timer,
    PassUntilMyTurn,
    StopPassing,
    Buy(Item),
    Rob(Seat),
    Cards,
    Trade,
    Sending,
    // The main button.
    Waiting,
    Confirm,
    ClaimVictory,
    Roll,
    EndTrading,
    EndTurn,
    EndSpecialBuild,
    // Sheets.
    Get(Resource),
    Give(Resource),
    Pick(Resource),
    PutBack(Resource),
    WithBank,
    WithPlayers,
    Swap,
    Offer,
    TermsToGet,
    TermsToGive,
    Accept,
    Reject,
    Counter,
    SendCounter,
    MuteOffers,
    Deal(Seat),
    Withdraw,
    ChangeOffer,
    Card(DevCard),
    PlayCard,
    Suggest,
    Discard,
    TakeGold,
    Reveal,
    GotIt,
    SkipLesson,
    // After a game.
    Rematch,
    TryLevel,
    FinishLesson,
    Review,
    ReviewPage(ReviewPage),
    ShowTurningPoint(usize),
    PlayOn,
    Replay,
    Viewer,
    Timeline,
    TurnBefore,
    MoveBefore,
    PlayOrPause,
    NextMove,
    NextTurn,
    // Knights and barbarians.
    LearnKnights,
    KnightsRules,
    Barbarians,
    Attack,
    EventDie,
    OwnKnight(usize),
    NextKnight,
    MoveKnight,
    Chase,
    Rank(u8),
    Tracks,
    Improve(Track),
    Foresight,
    Progress(Progress),
    ShedProgress,
    /// The words of a hint.
    Advice,
    ForcedSwaps,
    Rival(Seat),
    Track(Track),
    Answer,
    Decline,
    HandCommodity(Good),
    GetCommodity(Good),
    GiveCommodity(Good),
    PickCommodity(Good),
    PutBackCommodity(Good),
    /// A whole hand or tray, where its cards are too narrow to be a control each.
    HandCards,
    Tray,

    // Making and sharing maps.
    MakeMap,
    EditMap(usize),
    SurpriseMe,
    AtSea(bool),
    Another,
    TypeMapCode,
    Canvas,
    Toolbox(Toolbox),
    Brush(Brush),
    SpreadHarbours,
    Redo,
    Verdict,
    DraftRules,
    MapTitle,
    MapBlurb,
    ClearDraft,
    DeleteMap,
    TryMap,
    ShareMap,
    DownloadMap,
    SaveMap,
}

impl Control {
    pub(crate) fn hand_card(good: Good) -> Self {
        good.resource().map_or(Self::HandCommodity(good), Self::HandCard)
    }

    pub(crate) fn get(good: Good) -> Self {
        good.resource().map_or(Self::GetCommodity(good), Self::Get)
    }

    pub(crate) fn give(good: Good) -> Self {
        good.resource().map_or(Self::GiveCommodity(good), Self::Give)
    }

    pub(crate) fn pick(good: Good) -> Self {
        good.resource().map_or(Self::PickCommodity(good), Self::Pick)
    }

    pub(crate) fn put_back(good: Good) -> Self {
        good.resource().map_or(Self::PutBackCommodity(good), Self::PutBack)
    }

    /// Returns its short cut. A primary button that has none answers to Enter, and the things to buy to digits.
    pub(crate) fn shortcut(self) -> Option<KeyboardShortcut> {
        let key = match self {
            Self::Undo => return Some(KeyboardShortcut::new(Modifiers::COMMAND, Key::Z)),
            Self::Redo => return Some(KeyboardShortcut::new(Modifiers::COMMAND, Key::Y)),
            Self::Roll | Self::PlayOrPause => Key::Space,
            // Not Enter, which may be pressed once too often.
            Self::EndTurn | Self::EndTrading | Self::EndSpecialBuild | Self::ShedProgress => Key::E,
            Self::Cards => Key::C,
            Self::Trade => Key::T,
            Self::Hint => Key::H,
            Self::Tracks => Key::I,
            Self::Foresight => Key::F,
            Self::Viewer => Key::V,
            Self::TurnBefore => Key::ArrowUp,
            Self::MoveBefore => Key::ArrowLeft,
            Self::NextMove => Key::ArrowRight,
            Self::NextTurn => Key::ArrowDown,
            _ => return None,
        };
        Some(KeyboardShortcut::new(Modifiers::NONE, key))
    }
}

/// Something that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Switch {
    Sound,
    Vibration,
    ReducedMotion,
    Keyboard,
    BotsPause,
    Unlisted,
    Watchable,
    MutedOffers,
    PlayerTrades,
    Hints,
    CardTracker,
    FriendlyRobber,
    DiceDeck,
    TournamentStart,
    ShuffledNumbers,
    AutoEndTrade,
    TradingAfterBuilding,
    CardsAnyTime,
    BankWithOffers,
    AutomaticVictory,
    FollowUpsAtOnce,
    PairedTurns,
    Ships,
    Pirate,
    TradeRoutes,
    LargeSupply,
}

/// A number that is set in steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Count {
    Players,
    Target,
    DiscardLimit,
    RedDie,
    OtherDie,
    FewestSeats,
    MostSeats,
    IslandBonus,
    RegionBonus(usize),
    Pieces(Item),
    Bank,
    Deck(DevCard),
}

/// A page of the editor's brushes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Toolbox {
    #[default]
    Land,
    Numbers,
    Coast,
    Marks,
}

/// What a touch does in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Brush {
    /// Land, fog or sea; or with `None` land that is shuffled.
    Terrain(Option<Terrain>),
    Erase,
    Number(Number),
    Harbour(Harbour),
    Gift(Gift),
    Role(Role),
    Region,
    NoSetup,
    Robber,
    Pirate,
}

/// A page of the log's panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tab {
    #[default]
    Moves,
    Hands,
    Bank,
    Dice,
    Luck,
}

/// A page of a finished game's review.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReviewPage {
    #[default]
    Chances,
    Points,
    Cards,
    Dice,
    Luck,
}

/// A page of a host's ratings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RatingsPage {
    #[default]
    Leaders,
    History,
    Key,
}

/// A choice of how large text is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TextSize {
    #[default]
    Normal,
    Large,
    Largest,
}
