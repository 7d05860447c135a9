//! The moves that name no place and no offer. There are few enough for a set of them to fit in one word.
//!
//! A list of moves costs a branch for each, which the processor cannot foresee; a word is filled with none.

use std::ops::{BitOr, BitOrAssign};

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct PlainMoves(u64);

impl PlainMoves {
    pub const NONE: Self = Self(0);
    pub const ROLL: Self = Self(1);
    pub const ROLL_VOLCANO: Self = Self(1 << 1);
    pub const END_TURN: Self = Self(1 << 2);
    pub const END_TRADE: Self = Self(1 << 3);
    pub const BUY_DEVCARD: Self = Self(1 << 4);
    pub const WITHDRAW_OFFER: Self = Self(1 << AFTER_TRADES);
    pub const CLAIM_VICTORY: Self = Self(1 << (AFTER_TRADES + 1));
    pub const SOLDIER: Self = Self(1 << (AFTER_TRADES + 2));
    pub const ROAD_BUILDING: Self = Self(1 << (AFTER_TRADES + 3));
    pub const MONOPOLIES: Self = Self((1 << LAST) - (1 << LEVIES));
    pub const VICTORY_POINT: Self = Self(1 << LAST);

    /// Each of `gives` for each other resource of `takes`. Both have a bit for each resource.
    #[inline]
    pub fn bank_trades(gives: u8, takes: u8) -> Self {
        /// The trades are a square, with a row for each resource given.
        const FIRST_COLUMN: u64 = 0b00001_00001_00001_00001_00001;
        const DIAGONAL: u64 = 0b10000_01000_00100_00010_00001;
        // Copies of `gives`, each one bit short of a row apart, put its n-th bit at the start of the n-th row.
        let (low, high) = (u64::from(gives & 0b1111), u64::from(gives >> 4));
        let rows = (low * 0x1111) & FIRST_COLUMN | high << (4 * KINDS);
        Self(((rows * u64::from(takes)) & !DIAGONAL) << TRADES)
    }

    /// The Years of plenty whose one or two cards pass `test`.
    pub fn plenties(test: impl Fn(Cards) -> bool) -> Self {
        let passes = |bit| matches!(MOVES[bit], GameAction::PlayDevcard(Play::YearOfPlenty(cards)) if test(cards));
        Self((PLENTIES..LEVIES).map(|bit| u64::from(passes(bit)) << bit).sum())
    }

    /// These moves if `legal`, or else none.
    #[inline]
    pub fn when(self, legal: bool) -> Self {
        Self(std::hint::select_unpredictable(legal, self.0, 0))
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Only the move at `place`, which must be below [`Self::len`].
    #[inline(always)]
    pub fn nth(mut self, place: usize) -> Self {
        for _ in 0..place {
            self.0 &= self.0 - 1;
        }
        Self(self.0 & self.0.wrapping_neg())
    }

    #[inline]
    pub fn first(self) -> Option<GameAction> {
        MOVES.get(self.0.trailing_zeros() as usize).copied()
    }

    pub fn for_each(mut self, mut found: impl FnMut(GameAction)) {
        while self.0 != 0 {
            found(MOVES[self.0.trailing_zeros() as usize]);
            self.0 &= self.0 - 1;
        }
    }
}

impl BitOr for PlainMoves {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for PlainMoves {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
