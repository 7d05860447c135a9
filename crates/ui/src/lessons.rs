//! What the games of Learn teach, each thing when it is first needed.

use quayholm_rules::{Item, Prompt, Seat, Track, View};
use serde::{Deserialize, Serialize};

use crate::art::{CardArt, GoodArt, Icon, Picture, PieceArt};
use crate::control::Control;
use crate::topics::Topic;

/// One thing that is taught. If several are due, they are taught in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::VariantArray)]
pub(crate) enum Lesson {
    Welcome,
    Settle,
    Road,
    SettleAgain,
    Roll,
    Build,
    Trade,
    Bank,
    Discard,
    Robber,
    Card,
    Win,
    // The rest belong to the game that teaches knights and barbarians.
    KnightsWelcome,
    Barbarians,
    Recruit,
    Activate,
    Promote,
    AfterTheAttack,
    Improve,
    Progress,
    Orders,
    Metropolis,
}

impl Lesson {
    /// Says whether it belongs to the game that teaches knights and barbarians.
    pub fn is_about_knights(self) -> bool {
        self >= Self::KnightsWelcome
    }

    /// Returns the tip that it makes needless.
    pub fn covers(self) -> Option<Topic> {
        match self {
            Self::Barbarians => Some(Topic::Barbarians),
            Self::Activate => Some(Topic::Knights),
            Self::Improve => Some(Topic::Improvements),
            Self::Progress => Some(Topic::ProgressCards),
            _ => None,
        }
    }

    /// Returns its picture, its name and two sentences at most.
    pub fn page(self) -> (Picture, &'static str, &'static str) {
        match self {
            Self::Welcome => (
                Icon::Learn.into(),
                "Welcome ashore",
                "You are Red, in a race to 6 points against two gentle bots. The dice in this game are staged, to show you everything quickly.",
            ),
            Self::Settle => (
                PieceArt::Town.into(),
                "Place a settlement",
                "It is worth 1 point, and collects goods from the tiles that it touches. Choose a ringed corner whose numbers have many dots, since those are rolled most.",
            ),
            Self::Road => (
                PieceArt::Road.into(),
                "Lay a road",
                "Later settlements must stand on your own roads, two steps or more from any other. Point this one at open land.",
            ),
            Self::SettleAgain => (
                PieceArt::Town.into(),
                "And one more",
                "Your second settlement pays at once, one card for each tile around it. Look for goods that your first one lacks.",
            ),
            Self::Roll => (
                Icon::Dice.into(),
                "Roll for goods",
                "Every turn begins with a roll. Tiles with that number pay everyone who has built beside them, whoever rolled.",
            ),
            Self::Build => (
                PieceArt::City.into(),
                "Build",
                "Each button under your hand shows a price, with what you lack underlined in red. Buy what you can and end your turn, or ask the light bulb for a hint.",
            ),
            Self::Trade => (
                Icon::Trade.into(),
                "Trade with the others",
                "Short of a good? Tap a card that you can spare, pick what you want for it and press Offer: these bots say yes whenever they can.",
            ),
            Self::Bank => (
                Icon::Bank.into(),
                "Trade with the bank",
                "The bank always gives 1 of any good for 4 of a kind, under Trade. Build at a harbour and it asks only 3, or 2.",
            ),
            Self::Discard => (
                Icon::Hand.into(),
                "Too many cards",
                "When a 7 is rolled, anyone with more than 7 goods gives up half. Spend them before it happens again.",
            ),
            Self::Robber => (
                PieceArt::Robber.into(),
                "The robber",
                "A 7 pays nothing, and you move the robber. Put it on a rival's best tile, which stops paying, and steal one of their cards.",
            ),
            Self::Card => (
                CardArt::Knight.into(),
                "Development cards",
                "Wool, grain and ore buy a card: a knight, free roads, goods or a secret point. From your next turn, play it under Cards.",
            ),
            Self::Win => (
                Icon::Trophy.into(),
                "Go for the win",
                "Every settlement is 1 point, and making it a city adds 1 more. The longest road of 5 or more is worth 2, and so are the most knights, from 3.",
            ),
            Self::KnightsWelcome => (
                Icon::Learn.into(),
                "Knights and barbarians",
                "You are Red, with a settlement and a city, in a race to 6 points with staged dice. There are no development cards, and a third die is rolled with the other two.",
            ),
            Self::Barbarians => Topic::Barbarians.page(),
            Self::Recruit => (
                PieceArt::BasicKnightIdle.into(),
                "Recruit a knight",
                "The bar over the island warns that your city is at risk: the bots each have a knight, and you have none. Press Knight, and put one on your road.",
            ),
            Self::Activate => (
                PieceArt::BasicKnight.into(),
                "Activate it",
                "A knight defends only while it is active, which its sword shows. Tap your knight on the island, and activate it for a grain.",
            ),
            Self::Promote => (
                PieceArt::StrongKnight.into(),
                "Be the best defender",
                "Your city is safe, and if the island holds, whoever defended most earns a point. Tap your knight again and promote it, so that it counts 2.",
            ),
            Self::AfterTheAttack => (
                PieceArt::Robber.into(),
                "After an attack",
                "Every knight is inactive again, and the barbarians start afresh. The robber slept until now, and from here on a 7 moves it.",
            ),
            Self::Improve => (
                GoodArt::Paper.into(),
                "Improve your cities",
                "A city makes paper, cloth or coin in place of its second wood, wool or ore. Press Improve, and spend your paper on science.",
            ),
            Self::Progress => Topic::ProgressCards.page(),
            Self::Orders => (
                Icon::Move.into(),
                "Knights on the move",
                "A knight that was active when your turn began may move along your roads, drive off a weaker one, or chase the robber from beside it. That leaves it inactive.",
            ),
            Self::Metropolis => (
                PieceArt::Metropolis.into(),
                "Win with a metropolis",
                "The first to level 4 of a track makes a city a metropolis: 2 more points, and safe from attack. Save 4 paper for it, and if your hand grows, a wall keeps 2 more cards from a 7.",
            ),
        }
    }

    /// Returns the part of the dock that it describes, which must then stay in view. The others are about the board.
    pub fn subject(self, seat: Seat) -> Option<Control> {
        match self {
            Self::Roll => Some(Control::Roll),
            Self::Build => Some(Control::Buy(Item::Road)),
            Self::Trade | Self::Bank => Some(Control::Trade),
            Self::Discard => Some(Control::Hand(seat)),
            Self::Card => Some(Control::Buy(Item::Devcard)),
            Self::Recruit => Some(Control::Buy(Item::Knight)),
            Self::Improve | Self::Metropolis => Some(Control::Tracks),
            Self::Progress => Some(Control::Cards),
            _ => None,
        }
    }

    /// Says whether its time has come. Those with no moment of their own get a round each, so that they do not come in
    /// a heap.
    pub fn is_due(self, view: View, prompt: Prompt) -> bool {
        let round = (view.public.flow.turn as usize).div_ceil(view.public.seats().len());
        let (plays, knights) = (prompt == Prompt::Play, &view.public.knights);
        let own = &knights.players[view.seat];
        match self {
            _ if self.is_about_knights() != view.public.has_knights() => false,
            Self::KnightsWelcome => true,
            Self::Barbarians | Self::Recruit => plays,
            Self::Activate => plays && !own.knights().is_empty(),
            Self::Promote => plays && own.contribution() > 0 && knights.robber_sleeps,
            Self::AfterTheAttack => plays && !knights.robber_sleeps,
            Self::Improve => plays && round >= 2,
            Self::Progress => plays && round >= 3 && !view.hand.progress.is_empty(),
            Self::Orders | Self::Metropolis => plays && round >= 3,
            Self::Welcome => prompt == Prompt::RollForFirst,
            Self::Settle => prompt == Prompt::PlaceTown,
            Self::Road => prompt == Prompt::PlaceLink,
            Self::SettleAgain => prompt == Prompt::PlaceTown && view.score().total() > 0,
            Self::Roll => prompt == Prompt::Roll,
            Self::Build => plays,
            Self::Trade => plays && round >= 2,
            Self::Bank => plays && round >= 3,
            Self::Discard => matches!(prompt, Prompt::Discard { .. }),
            Self::Robber => prompt == Prompt::MoveRobber,
            Self::Card => plays && (round >= 4 || round > 1 && view.check_item(Item::Devcard).is_ok()),
            Self::Win => plays && (round >= 5 || view.score().total() + 2 >= view.public.options.target),
        }
    }

    /// Returns the control that a learner should try next, if one stands out.
    pub fn next_step(view: View, has_traded: bool) -> Option<Control> {
        if view.public.has_knights() {
            let is_unarmed = view.public.knights.players[view.seat].knights().is_empty();
            let recruit = (is_unarmed && view.check_item(Item::Knight).is_ok()).then_some(Control::Buy(Item::Knight));
            return recruit.or(view.check_improvement(Track::Science).is_ok().then_some(Control::Tracks));
        }
        let scoring = [Item::City, Item::Town].into_iter().find(|&item| view.check_item(item).is_ok());
        let may_trade = Self::Trade.is_due(view, view.prompt()?) && !view.hand.cards.is_empty();
        scoring.map(Control::Buy).or((may_trade && !has_traded).then_some(Control::Trade))
    }
}
