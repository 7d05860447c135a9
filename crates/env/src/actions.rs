//! The layout of actions, and how each move is spelt in it.

use std::ops::Range;

use quayholm_rules::{
    Cards, GameAction, Good, Id, Knight, KnightsMove, Play, Progress, ProgressPlay, Resource, Seat, Track,
};
use smallvec::{SmallVec, smallvec};
use strum::{EnumCount, VariantArray};

use crate::slices::{Sizes, Slice, lay_out, total_size};

pub type Action = u16;
/// The actions that make one move, in order.
pub(crate) type Spelling = SmallVec<[Action; 4]>;

/// A run of like actions. Those from `Hex` on can be followed by more of the same move.
#[derive(Clone, Copy, PartialEq, EnumCount, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Block {
    Roll,
    EndTurn,
    EndTrade,
    ClaimVictory,
    Town,
    City,
    Road,
    Ship,
    BuyDevcard,
    Soldier,
    RoadBuilding,
    VictoryPoint,
    YearOfPlenty,
    Monopoly,
    Bank,
    Card,
    Seat,
    Edge,
    Accept,
    Reject,
    Withdraw,
    Want,
    Wall,
    Recruit,
    Activate,
    Promote,
    Improve,
    Track,
    ProgressCard,
    Cards,
    Rank,
    Dice,
    Decline,
    Hex,
    Corner,
    Knight,
    PlayProgress,
    ForceSwap,
    MoveShip,
    Give,
}

impl Block {
    fn shape(self, sizes: Sizes) -> Vec<usize> {
        let Sizes { hexes, corners, edges, seats, goods, has_ships, has_knights, has_trades, .. } = sizes;
        let only = |is_used: bool, count: usize| vec![if is_used { count } else { 0 }];
        match self {
            Self::Roll | Self::EndTurn | Self::EndTrade | Self::ClaimVictory => vec![1],
            Self::Town | Self::City => vec![corners],
            Self::Road => vec![edges],
            Self::Ship | Self::MoveShip => only(has_ships, edges),
            Self::BuyDevcard | Self::Soldier | Self::RoadBuilding | Self::VictoryPoint => only(!has_knights, 1),
            Self::YearOfPlenty => only(!has_knights, pair_count(goods)),
            Self::Monopoly => only(!has_knights, goods),
            Self::Bank => vec![goods, goods],
            Self::Card => vec![goods],
            Self::Seat => vec![seats - 1],
            Self::Hex => vec![hexes],
            Self::Edge => only(has_ships || has_knights || sizes.has_harbours_to_place, edges),
            Self::Accept | Self::Reject | Self::Withdraw => only(has_trades, 1),
            Self::Give | Self::Want => only(has_trades, pair_count(goods)),
            Self::Wall | Self::Recruit | Self::Activate | Self::Promote => only(has_knights, corners),
            Self::Corner | Self::Knight => only(has_knights, corners),
            Self::Improve | Self::Track => only(has_knights, Track::ALL.len()),
            Self::ProgressCard | Self::PlayProgress => only(has_knights, Progress::ALL.len()),
            Self::Cards => only(has_knights, pair_count(goods)),
            Self::Rank => only(has_knights, Knight::MAX_RANK.into()),
            Self::Dice if has_knights => vec![6, 6],
            Self::Dice => vec![0],
            Self::Decline => only(has_knights, 1),
            Self::ForceSwap => only(has_knights, seats - 1),
        }
    }
}

const fn pair_count(goods: usize) -> usize {
    goods + goods * (goods + 1) / 2
}

#[derive(Debug)]
pub struct Actions {
    slices: Vec<Slice>,
    starts: [Action; Block::COUNT],
    sizes: Sizes,
    /// Each good alone, and then every two: brick twice, brick and grain, grain twice, and so on.
    pairs: Vec<Cards>,
}

impl Actions {
    pub(crate) fn new(sizes: Sizes) -> Self {
        let slices = lay_out(Block::VARIANTS.iter().map(|block| (block.into(), block.shape(sizes))));
        let singles = || Good::ALL.into_iter().take(sizes.goods).map(Cards::from);
        let twos = (1..).zip(singles()).flat_map(|(count, last)| singles().take(count).map(move |one| one + last));
        let starts = std::array::from_fn(|block| slices[block].start as Action);
        Self { starts, slices, sizes, pairs: singles().chain(twos).collect() }
    }

    pub fn count(&self) -> usize {
        total_size(&self.slices)
    }

    pub fn slices(&self) -> impl Iterator<Item = &Slice> {
        self.slices.iter().filter(|slice| slice.size() > 0)
    }

    /// Returns the name of `action`'s slice, with its place there.
    pub fn name(&self, action: Action) -> String {
        let slice = self.slices().filter(|slice| slice.start <= action.into()).last().expect("the first starts at 0");
        format!("{} {}", slice.name, usize::from(action) - slice.start)
    }

    /// Returns the actions that can be followed by more of the same move, cards of a bundle aside.
    pub(crate) fn openers(&self) -> Range<usize> {
        self.at(if self.sizes.has_knights { Block::Hex } else { Block::Corner }, 0).into()..self.count()
    }

    pub(crate) fn at(&self, block: Block, place: usize) -> Action {
        self.starts[block as usize] + place as Action
    }

    pub(crate) fn card(&self, good: Good) -> Action {
        self.at(Block::Card, good as usize)
    }

    /// Returns the good of an action of the `card` slice.
    pub(crate) fn good_of(&self, action: Action) -> Option<Good> {
        Good::ALL[..self.sizes.goods].get(usize::from(action.checked_sub(self.at(Block::Card, 0))?)).copied()
    }

    /// Lists the actions of a `block` of one or two cards, each with its cards.
    pub(crate) fn pairs(&self, block: Block) -> impl Iterator<Item = (Action, Cards)> + Clone {
        (self.at(block, 0)..).zip(self.pairs.iter().copied())
    }

    /// Returns the cards of `action`, if it is of that `block`.
    pub(crate) fn cards_of(&self, block: Block, action: Action) -> Option<Cards> {
        self.pairs(block).take(self.slices[block as usize].size()).find(|pair| pair.0 == action).map(|pair| pair.1)
    }

    fn pair(&self, block: Block, cards: Cards) -> Option<Action> {
        self.pairs(block).find(|pair| pair.1 == cards).map(|pair| pair.0)
    }

    fn rival(&self, block: Block, mover: Seat, rival: Seat) -> Action {
        self.at(block, self.sizes.seen_from(mover, rival) - 1)
    }

    fn bank(&self, give: Good, take: Good) -> Action {
        self.at(Block::Bank, give as usize * self.sizes.goods + take as usize)
    }

    /// Spells a legal move of `mover`'s. Only a proposal with more than two cards on a side has no spelling.
    #[inline(always)]
    pub(crate) fn spell(&self, mover: Seat, made: GameAction) -> Option<Spelling> {
        use GameAction::*;
        let only = |block| self.at(block, 0);
        let action = match made {
            RollDice | RollVolcanoDice => only(Block::Roll),
            EndTurn => only(Block::EndTurn),
            EndTrade => only(Block::EndTrade),
            ClaimVictory => only(Block::ClaimVictory),
            BuildTown(corner) => self.at(Block::Town, corner.index()),
            BuildCity(corner) => self.at(Block::City, corner.index()),
            BuildRoad(edge) => self.at(Block::Road, edge.index()),
            BuildShip(edge) => self.at(Block::Ship, edge.index()),
            MoveShip { from, to } => {
                return Some(smallvec![self.at(Block::MoveShip, from.index()), self.at(Block::Edge, to.index())]);
            }
            BuyDevcard => only(Block::BuyDevcard),
            PlayDevcard(Play::Soldier) => only(Block::Soldier),
            PlayDevcard(Play::RoadBuilding) => only(Block::RoadBuilding),
            PlayDevcard(Play::VictoryPoint) => only(Block::VictoryPoint),
            PlayDevcard(Play::YearOfPlenty(cards)) => self.pair(Block::YearOfPlenty, cards)?,
            PlayDevcard(Play::Monopoly(resource)) => self.at(Block::Monopoly, resource as usize),
            TradeBank { give, take } => self.bank(give.good(), take.good()),
            LooseCards(cards) | PickGold(cards) => return Some(cards.goods_singly().map(|it| self.card(it)).collect()),
            PlaceRobberPirate(tile) | SwapChit(tile) => self.at(Block::Hex, tile.index()),
            PlacePort(edge) => self.at(Block::Edge, edge.index()),
            RobPlayer(rival) | TradePlayer { partner: rival, .. } => self.rival(Block::Seat, mover, rival),
            TradeOffer(terms) | CounterOffer { terms, .. } => {
                return Some(smallvec![self.pair(Block::Give, terms.give)?, self.pair(Block::Want, terms.want)?]);
            }
            AcceptOffer { .. } => only(Block::Accept),
            RejectOffer { .. } => only(Block::Reject),
            WithdrawOffer => only(Block::Withdraw),
            Knights(made) => return self.spell_knights_move(mover, made),
            _ => return None,
        };
        Some(Spelling::from_buf_and_len([action; 4], 1))
    }

    #[inline(never)]
    fn spell_knights_move(&self, mover: Seat, made: KnightsMove) -> Option<Spelling> {
        use KnightsMove::*;
        let resource = |resource: Resource| self.card(resource.good());
        let action = match made {
            TradeCommodity { give, take } => self.bank(give, take),
            BuildWall(corner) => self.at(Block::Wall, corner.index()),
            Improve(track) => self.at(Block::Improve, track as usize),
            Recruit(corner) => self.at(Block::Recruit, corner.index()),
            Activate(corner) => self.at(Block::Activate, corner.index()),
            Promote(corner) => self.at(Block::Promote, corner.index()),
            MoveKnight { from, to } | Displace { from, to } => {
                return Some(smallvec![self.at(Block::Knight, from.index()), self.at(Block::Corner, to.index())]);
            }
            Chase { knight, to } => {
                return Some(smallvec![self.at(Block::Knight, knight.index()), self.at(Block::Hex, to.index())]);
            }
            PlayProgress(play) => return self.spell_progress(mover, play),
            DiscardProgress(card) | TakeProgress(card) => self.at(Block::ProgressCard, card as usize),
            ForceSwap { partner, give } => {
                return Some(smallvec![self.rival(Block::ForceSwap, mover, partner), resource(give)]);
            }
            ChooseDeck(track) => self.at(Block::Track, track as usize),
            LoseCity(at) | PlaceMetropolis(at) | Retreat(at) | GiveUpKnight(at) => self.at(Block::Corner, at.index()),
            TakeRelief(taken) => resource(taken),
            GiveCards(cards) | TakeCards(cards) => self.pair(Block::Cards, cards)?,
            PlaceTurncoat { corner, rank } => {
                let rank = self.at(Block::Rank, usize::from(rank) - 1);
                return Some(smallvec![self.at(Block::Corner, corner.index()), rank]);
            }
            Rebuild(edge) => self.at(Block::Edge, edge.index()),
            Decline => self.at(Block::Decline, 0),
            _ => return None,
        };
        Some(smallvec![action])
    }

    fn spell_progress(&self, mover: Seat, play: ProgressPlay) -> Option<Spelling> {
        use ProgressPlay::*;
        let card = self.at(Block::PlayProgress, play.card() as usize);
        let choice = match play {
            BumperCrop | RichSeam | RoadCrew | ForcedSwap | Spoilage | Muster | Tribute => {
                return Some(smallvec![card]);
            }
            Foresight([red, other]) => self.at(Block::Dice, usize::from(6 * (red - 1) + other - 1)),
            Scaffolding(track) => self.at(Block::Track, track as usize),
            WallCrew(at) | CityGrant(at) | Training(at) | Eviction(at) => self.at(Block::Corner, at.index()),
            NumberSwap(tiles) => {
                let [one, other] = tiles.map(|tile| self.at(Block::Hex, tile.index()));
                return Some(smallvec![card, one, other]);
            }
            MarketStall(tile) | Shakedown(tile) => self.at(Block::Hex, tile.index()),
            FirstPick(rival) | Turncoat(rival) | Informant(rival) => self.rival(Block::Seat, mover, rival),
            MarketDay(good) | CommodityLevy(good) => self.card(good),
            ResourceLevy(resource) => self.card(resource.good()),
            RoadClosure(edge) => self.at(Block::Edge, edge.index()),
            _ => return None,
        };
        Some(smallvec![card, choice])
    }
}
