//! What the games of Learn teach, each thing when it is first needed.

use quayholm_rules::{Item, Prompt, Seat, Track, View};
use serde::{Deserialize, Serialize};

use crate::art::{CardArt, GoodArt, Icon, Picture, PieceArt};
use crate::control::Control;
use crate::topics::Topic;
use crate::words::tr;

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
            Self::Welcome => (Icon::Learn.into(), tr!("lesson-welcome"), tr!("lesson-welcome-text")),
            Self::Settle => (PieceArt::Town.into(), tr!("lesson-settle"), tr!("lesson-settle-text")),
            Self::Road => (PieceArt::Road.into(), tr!("lesson-road"), tr!("lesson-road-text")),
            Self::SettleAgain => (PieceArt::Town.into(), tr!("lesson-settle-again"), tr!("lesson-settle-again-text")),
            Self::Roll => (Icon::Dice.into(), tr!("lesson-roll"), tr!("lesson-roll-text")),
            Self::Build => (PieceArt::City.into(), tr!("lesson-build"), tr!("lesson-build-text")),
            Self::Trade => (Icon::Trade.into(), tr!("lesson-trade"), tr!("lesson-trade-text")),
            Self::Bank => (Icon::Bank.into(), tr!("lesson-bank"), tr!("lesson-bank-text")),
            Self::Discard => (Icon::Hand.into(), tr!("lesson-discard"), tr!("lesson-discard-text")),
            Self::Robber => (PieceArt::Robber.into(), tr!("lesson-robber"), tr!("lesson-robber-text")),
            Self::Card => (CardArt::Knight.into(), tr!("lesson-card"), tr!("lesson-card-text")),
            Self::Win => (Icon::Trophy.into(), tr!("lesson-win"), tr!("lesson-win-text")),
            Self::KnightsWelcome => {
                (Icon::Learn.into(), tr!("lesson-knights-welcome"), tr!("lesson-knights-welcome-text"))
            }
            Self::Barbarians => Topic::Barbarians.page(),
            Self::Recruit => (PieceArt::BasicKnightIdle.into(), tr!("lesson-recruit"), tr!("lesson-recruit-text")),
            Self::Activate => (PieceArt::BasicKnight.into(), tr!("lesson-activate"), tr!("lesson-activate-text")),
            Self::Promote => (PieceArt::StrongKnight.into(), tr!("lesson-promote"), tr!("lesson-promote-text")),
            Self::AfterTheAttack => {
                (PieceArt::Robber.into(), tr!("lesson-after-the-attack"), tr!("lesson-after-the-attack-text"))
            }
            Self::Improve => (GoodArt::Paper.into(), tr!("lesson-improve"), tr!("lesson-improve-text")),
            Self::Progress => Topic::ProgressCards.page(),
            Self::Orders => (Icon::Move.into(), tr!("lesson-orders"), tr!("lesson-orders-text")),
            Self::Metropolis => (PieceArt::Metropolis.into(), tr!("lesson-metropolis"), tr!("lesson-metropolis-text")),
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
