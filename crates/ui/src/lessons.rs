//! What the first game teaches, each thing when it is first needed.

use quayholm_rules::{Item, Prompt, Seat, View};
use serde::{Deserialize, Serialize};

use crate::art::{CardArt, Icon, Picture, PieceArt};
use crate::control::Control;

/// One thing that the first game teaches. If several are due, they are taught in this order.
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
}

impl Lesson {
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
            Self::Welcome | Self::Settle | Self::Road | Self::SettleAgain | Self::Robber | Self::Win => None,
        }
    }

    /// Says whether its time has come. Those with no moment of their own get a round each, so that they do not come in
    /// a heap.
    pub fn is_due(self, view: View, prompt: Prompt) -> bool {
        let round = (view.public.flow.turn as usize).div_ceil(view.public.seats().len());
        let plays = prompt == Prompt::Play;
        match self {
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
        let scoring = [Item::City, Item::Town].into_iter().find(|&item| view.check_item(item).is_ok());
        let may_trade = Self::Trade.is_due(view, view.prompt()?) && !view.hand.cards.is_empty();
        scoring.map(Control::Buy).or((may_trade && !has_traded).then_some(Control::Trade))
    }
}
