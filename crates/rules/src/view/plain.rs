//! The moves that name no place and no offer. There are few enough for a set of them to fit in one word.
//!
//! A list of moves costs a branch for each, which the processor cannot foresee; a word is filled with none.

use std::ops::{BitOr, BitOrAssign};

use crate::bits::nth_bit;
use crate::{Cards, GameAction, Play, Resource};

const KINDS: usize = Resource::ALL.len();
/// Where each run of bits starts.
const TRADES: usize = 5;
const AFTER_TRADES: usize = TRADES + KINDS * KINDS;
const PLENTIES: usize = AFTER_TRADES + 4;
const LEVIES: usize = PLENTIES + KINDS * (KINDS + 3) / 2;
const LAST: usize = LEVIES + KINDS;

/// The move that each bit stands for. The commonest come first, where [`PlainMoves::nth`] finds them soonest.
static MOVES: [GameAction; LAST + 1] = {
    let mut moves = [GameAction::RollDice; LAST + 1];
    moves[1] = GameAction::RollVolcanoDice;
    moves[2] = GameAction::EndTurn;
    moves[3] = GameAction::EndTrade;
    moves[4] = GameAction::BuyDevcard;
    moves[AFTER_TRADES] = GameAction::WithdrawOffer;
    moves[AFTER_TRADES + 1] = GameAction::ClaimVictory;
    moves[AFTER_TRADES + 2] = GameAction::PlayDevcard(Play::Soldier);
    moves[AFTER_TRADES + 3] = GameAction::PlayDevcard(Play::RoadBuilding);
    moves[LAST] = GameAction::PlayDevcard(Play::VictoryPoint);
    let (mut pair, mut plenty) = (0, PLENTIES);
    while pair < KINDS * KINDS {
        let (one, other) = (Resource::ALL[pair / KINDS], Resource::ALL[pair % KINDS]);
        moves[TRADES + pair] = GameAction::TradeBank { give: one, take: other };
        if one as usize == other as usize {
            moves[LEVIES + one as usize] = GameAction::PlayDevcard(Play::Monopoly(one));
            moves[plenty] = GameAction::PlayDevcard(Play::YearOfPlenty(Cards::one(one)));
            plenty += 1;
        }
        if one as usize <= other as usize {
            moves[plenty] = GameAction::PlayDevcard(Play::YearOfPlenty(Cards::one(one).and(other, 1)));
            plenty += 1;
        }
        pair += 1;
    }
    moves
};

/// For each set of resources to take and each set to give, its square of trades, with their number above it.
static BANK_TRADES: [[u32; 1 << KINDS]; 1 << KINDS] = {
    let mut table = [[0; 1 << KINDS]; 1 << KINDS];
    let mut entry = 0;
    while entry < 1 << (2 * KINDS) {
        let (takes, gives) = (entry >> KINDS, entry % (1 << KINDS));
        let (mut square, mut give) = (0, 0);
        while give < KINDS {
            if gives >> give & 1 == 1 {
                square |= (takes as u32 & !(1 << give)) << (give * KINDS);
            }
            give += 1;
        }
        table[takes][gives] = square | square.count_ones() << (KINDS * KINDS);
        entry += 1;
    }
    table
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct PlainMoves {
    bits: u64,
    /// Kept as moves are added, since counting bits is slow without an instruction for it.
    len: usize,
}

impl PlainMoves {
    pub const NONE: Self = Self::of(0);
    pub const ROLL: Self = Self::of(1);
    pub const ROLL_VOLCANO: Self = Self::of(1 << 1);
    pub const END_TURN: Self = Self::of(1 << 2);
    pub const END_TRADE: Self = Self::of(1 << 3);
    pub const BUY_DEVCARD: Self = Self::of(1 << 4);
    pub const WITHDRAW_OFFER: Self = Self::of(1 << AFTER_TRADES);
    pub const CLAIM_VICTORY: Self = Self::of(1 << (AFTER_TRADES + 1));
    pub const SOLDIER: Self = Self::of(1 << (AFTER_TRADES + 2));
    pub const ROAD_BUILDING: Self = Self::of(1 << (AFTER_TRADES + 3));
    pub const MONOPOLIES: Self = Self::of((1 << LAST) - (1 << LEVIES));
    pub const VICTORY_POINT: Self = Self::of(1 << LAST);

    const fn of(bits: u64) -> Self {
        Self { bits, len: bits.count_ones() as usize }
    }

    /// Each of `gives` for each other resource of `takes`. Both have a bit for each resource.
    #[inline]
    pub fn bank_trades(gives: u8, takes: u8) -> Self {
        let entry = BANK_TRADES[usize::from(takes) % (1 << KINDS)][usize::from(gives) % (1 << KINDS)];
        Self { bits: u64::from(entry % (1 << (KINDS * KINDS))) << TRADES, len: entry as usize >> (KINDS * KINDS) }
    }

    /// The Years of plenty whose one or two cards pass `test`.
    pub fn plenties(test: impl Fn(Cards) -> bool) -> Self {
        let passes = |bit| matches!(MOVES[bit], GameAction::PlayDevcard(Play::YearOfPlenty(cards)) if test(cards));
        Self::of((PLENTIES..LEVIES).map(|bit| u64::from(passes(bit)) << bit).sum())
    }

    /// These moves if `legal`, or else none.
    #[inline]
    pub fn when(self, legal: bool) -> Self {
        Self { bits: self.bits * u64::from(legal), len: self.len * usize::from(legal) }
    }

    #[inline]
    pub fn len(self) -> usize {
        self.len
    }

    /// Only the move at `place`, which must be below [`Self::len`].
    #[inline(always)]
    pub fn nth(self, place: usize) -> Self {
        // The first two are the usual picks. A walk to the others would end where the processor cannot foresee.
        let rest = if place == 0 { self.bits } else { self.bits & (self.bits - 1) };
        Self { bits: if place < 2 { rest & rest.wrapping_neg() } else { 1 << nth_bit(self.bits, place) }, len: 1 }
    }

    #[inline]
    pub fn first(self) -> Option<GameAction> {
        MOVES.get(self.bits.trailing_zeros() as usize).copied()
    }

    pub fn for_each(mut self, mut found: impl FnMut(GameAction)) {
        while self.bits != 0 {
            found(MOVES[self.bits.trailing_zeros() as usize]);
            self.bits &= self.bits - 1;
        }
    }
}

impl BitOr for PlainMoves {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        debug_assert_eq!(self.bits & other.bits, 0, "a move is found only once");
        Self { bits: self.bits | other.bits, len: self.len + other.len }
    }
}

impl BitOrAssign for PlainMoves {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
