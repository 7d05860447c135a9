//! Why a bot makes a move.

use quayholm_ai::Reason;
use quayholm_ai::coach::Aim;
use quayholm_rules::{GameAction, Item, KnightsMove, Play, Terms};

use crate::words::in_words::InWords;
use crate::words::macros::tr;

impl InWords for Reason {
    fn in_words(&self) -> String {
        match *self {
            Self::Plain(action) => plain(action).into(),
            Self::Yields(Item::City, dots) => tr!("reason-city-yields", dots = dots),
            Self::Yields(item, dots) => tr!("reason-yields", item = item, dots = dots),
            Self::Towards(item) => tr!("reason-towards", aim = Aim::Item(item)),
            Self::TowardsLevel(track) => tr!("reason-towards", aim = Aim::Level(track)),
            Self::Seeks(cards) => tr!("reason-seeks", cards = cards),
            Self::Counters(Terms { give, want }) => tr!("reason-counters", give = give, want = want),
            Self::Wins => tr!("reason-wins").into(),
            Self::GoodTrade => tr!("reason-good-trade").into(),
            Self::NoDeal => tr!("reason-no-deal").into(),
            Self::AboutToWin => tr!("reason-about-to-win").into(),
            Self::Lopsided => tr!("reason-lopsided").into(),
            Self::TradedEnough => tr!("reason-traded-enough").into(),
            Self::PartnerAhead => tr!("reason-partner-ahead").into(),
            Self::NoThanks => tr!("reason-no-thanks").into(),
            _ => tr!("reason-legal").into(),
        }
    }
}

fn plain(action: GameAction) -> &'static str {
    match action {
        GameAction::RollDice | GameAction::RollVolcanoDice => tr!("reason-roll"),
        GameAction::BuildTown(_) => tr!("reason-town"),
        GameAction::BuildCity(_) => tr!("reason-city"),
        GameAction::BuildRoad(_) | GameAction::BuildShip(_) => tr!("reason-link"),
        GameAction::MoveShip { .. } => tr!("reason-sail"),
        GameAction::BuyDevcard => tr!("reason-buy-card"),
        GameAction::PlayDevcard(Play::Soldier) => tr!("reason-knight"),
        GameAction::PlayDevcard(Play::RoadBuilding) => tr!("reason-road-crew"),
        GameAction::PlayDevcard(Play::YearOfPlenty(_)) | GameAction::PickGold(_) => tr!("reason-take"),
        GameAction::PlayDevcard(Play::Monopoly(_)) => tr!("reason-levy"),
        GameAction::PlayDevcard(Play::VictoryPoint) => tr!("reason-landmark"),
        GameAction::LooseCards(_) => tr!("reason-discard"),
        GameAction::PlaceRobberPirate(_) => tr!("reason-robber"),
        GameAction::RobPlayer(_) => tr!("reason-rob"),
        GameAction::SwapChit(_) => tr!("reason-number"),
        GameAction::PlacePort(_) => tr!("reason-harbour"),
        GameAction::TradeBank { .. } => tr!("reason-bank"),
        GameAction::TradeOffer(_) | GameAction::CounterOffer { .. } => tr!("reason-offer"),
        GameAction::AcceptOffer { .. } | GameAction::TradePlayer { .. } => tr!("reason-accept"),
        GameAction::RejectOffer { .. } | GameAction::WithdrawOffer => tr!("reason-refuse"),
        GameAction::EndTrade => tr!("reason-end-trade"),
        GameAction::ClaimVictory => tr!("reason-claim"),
        GameAction::EndTurn => tr!("reason-end-turn"),
        GameAction::Knights(made) => plain_with_knights(made),
        _ => tr!("reason-legal"),
    }
}

fn plain_with_knights(made: KnightsMove) -> &'static str {
    use KnightsMove::*;
    match made {
        TradeCommodity { .. } => tr!("reason-commodity"),
        BuildWall(_) => tr!("reason-wall"),
        Improve(_) => tr!("reason-improve"),
        Recruit(_) | PlaceTurncoat { .. } => tr!("reason-recruit"),
        Activate(_) => tr!("reason-activate"),
        Promote(_) => tr!("reason-promote"),
        MoveKnight { .. } | Retreat(_) => tr!("reason-march"),
        Displace { .. } => tr!("reason-displace"),
        Chase { .. } => tr!("reason-chase"),
        PlayProgress(_) => tr!("reason-progress"),
        DiscardProgress(_) | GiveCards(_) | GiveUpKnight(_) | LoseCity(_) => tr!("reason-give-up"),
        ForceSwap { .. } => tr!("reason-force-swap"),
        TakeRelief(_) | TakeCards(_) | TakeProgress(_) | ChooseDeck(_) => tr!("reason-pick"),
        PlaceMetropolis(_) => tr!("reason-metropolis"),
        Rebuild(_) => tr!("reason-rebuild"),
        _ => tr!("reason-pass"),
    }
}
