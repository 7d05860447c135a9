//! Why a bot makes a move, in a sentence of its own.

use std::fmt;

use quayholm_rules::{Cards, GameAction, Item, KnightsMove, Play, Terms, Track, View, pips};

use crate::plan::Plan;
use crate::purchase::Purchase;

/// A bot's reason for a move. It displays as a plain sentence. Those for refusals and counters draw on public facts
/// only, so the table may hear them; others may give away what the bot holds or plans.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Reason {
    /// A move of which there is no more to say than what it does.
    Plain(GameAction),
    Wins,
    /// A building, and in how many of 36 rolls its corner pays.
    Yields(Item, u8),
    /// A step towards a purchase in the same turn.
    Towards(Item),
    Seeks(Cards),
    GoodTrade,
    NoDeal,
    Counters(Terms),
    AboutToWin,
    Lopsided,
    TradedEnough,
    PartnerAhead,
    NoThanks,
    /// A step towards the next level of this track in the same turn.
    TowardsLevel(Track),
}

impl Reason {
    pub(crate) fn for_plan(view: View, plan: &Plan) -> Self {
        let mut purchases = plan.moves.iter().copied().filter_map(Purchase::of);
        let towards = |purchase| match purchase {
            Purchase::Item(item) => Self::Towards(item),
            Purchase::Level(track) => Self::TowardsLevel(track),
        };
        let reason = match plan.first() {
            _ if plan.chance >= 1.0 => Some(Self::Wins),
            first @ (GameAction::BuildTown(corner) | GameAction::BuildCity(corner)) => {
                let chits = view.board.tiles_at(corner).iter().filter_map(|&tile| view.public.chit(tile));
                let item = if first == GameAction::BuildTown(corner) { Item::Town } else { Item::City };
                Some(Self::Yields(item, chits.map(pips).sum()))
            }
            first if first.traded_with_bank().is_some() => purchases.next().map(towards),
            GameAction::BuildRoad(_) | GameAction::BuildShip(_) | GameAction::MoveShip { .. } => {
                purchases.find(|&purchase| purchase == Item::Town.into()).map(towards)
            }
            _ => None,
        };
        reason.unwrap_or(Self::Plain(plan.first()))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Yields(Item::City, pips) => return write!(f, "A city here doubles a corner with {pips} dots."),
            Self::Yields(item, pips) => {
                return write!(f, "A {item} here scores a point, on a corner with {pips} dots.");
            }
            Self::Towards(item) => return write!(f, "This gets me a {item} in this turn."),
            Self::TowardsLevel(track) => return write!(f, "This gets me {} in this turn.", Purchase::Level(track)),
            Self::Seeks(cards) => return write!(f, "I could put {cards} to good use."),
            Self::Counters(Terms { give, want }) => {
                return write!(f, "Not on those terms, but I would give {give} for {want}.");
            }
            Self::Plain(action) => plain(action),
            Self::Wins => "This wins the game.",
            Self::GoodTrade => "This trade improves my chances.",
            Self::NoDeal => "Nobody gave an answer that suits me.",
            Self::AboutToWin => "You are too close to winning.",
            Self::Lopsided => "You ask for more cards than you give.",
            Self::TradedEnough => "I have traded enough for one turn.",
            Self::PartnerAhead => "You are ahead of me already.",
            Self::NoThanks => "That trade is not for me.",
        })
    }
}

fn plain(action: GameAction) -> &'static str {
    match action {
        GameAction::RollDice | GameAction::RollVolcanoDice => "It is my roll.",
        GameAction::BuildTown(_) => "A settlement is worth a point.",
        GameAction::BuildCity(_) => "A city earns twice what a settlement does.",
        GameAction::BuildRoad(_) | GameAction::BuildShip(_) => "This takes my route further.",
        GameAction::MoveShip { .. } => "This ship is of more use there.",
        GameAction::BuyDevcard => "A development card is a good use for these cards.",
        GameAction::PlayDevcard(Play::Soldier) => "A knight moves the robber and adds to my army.",
        GameAction::PlayDevcard(Play::RoadBuilding) => "I have a use for two free roads.",
        GameAction::PlayDevcard(Play::YearOfPlenty(_)) | GameAction::PickGold(_) => "I can use these cards.",
        GameAction::PlayDevcard(Play::Monopoly(_)) => "I want all of that resource that I can get.",
        GameAction::PlayDevcard(Play::VictoryPoint) => "This card scores once it is shown.",
        GameAction::LooseCards(_) => "I can do without these cards.",
        GameAction::PlaceRobberPirate(_) => "Here it should trouble my rivals more than me.",
        GameAction::RobPlayer(_) => "I would rather have that player's card than another's.",
        GameAction::SwapChit(_) => "A number has to move, and I can spare this one.",
        GameAction::PlacePort(_) => "The harbour has to go somewhere.",
        GameAction::TradeBank { .. } => "I have more of one resource than I can use.",
        GameAction::TradeOffer(_) | GameAction::CounterOffer { .. } => "I would trade on these terms.",
        GameAction::AcceptOffer { .. } | GameAction::TradePlayer { .. } => "Those terms will do.",
        GameAction::RejectOffer { .. } | GameAction::WithdrawOffer => "I would rather not trade.",
        GameAction::EndTrade => "I am done with trading.",
        GameAction::ClaimVictory => "I have the points to win.",
        GameAction::EndTurn => "There is nothing more that I want to do in this turn.",
        GameAction::Knights(made) => plain_with_knights(made),
        _ => "It is a legal move.",
    }
}

fn plain_with_knights(made: KnightsMove) -> &'static str {
    use KnightsMove::*;
    match made {
        TradeCommodity { .. } => "I have more of one good than I can use.",
        BuildWall(_) => "A wall keeps more of my cards from a seven.",
        Improve(_) => "A better city draws more progress cards.",
        Recruit(_) | PlaceTurncoat { .. } => "I want another knight against the barbarians.",
        Activate(_) => "Only an active knight defends.",
        Promote(_) => "A stronger knight counts for more against the barbarians.",
        MoveKnight { .. } | Retreat(_) => "This knight is of more use there.",
        Displace { .. } => "That knight is in my way.",
        Chase { .. } => "There it should trouble my rivals more than me.",
        PlayProgress(_) => "This is a good moment for this card.",
        DiscardProgress(_) | GiveCards(_) | GiveUpKnight(_) | LoseCity(_) => "This is what I will miss least.",
        ForceSwap { .. } => "I would rather have a commodity.",
        TakeRelief(_) | TakeCards(_) | TakeProgress(_) | ChooseDeck(_) => "This is what I can use best.",
        PlaceMetropolis(_) => "A metropolis keeps this city safe.",
        Rebuild(_) => "My route is better off going this way.",
        _ => "None of the choices would help me.",
    }
}
