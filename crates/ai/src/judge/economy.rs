//! What a seat earns, and how soon that buys things.

use quayholm_rules::{Cards, Good, Public, Seat, Terrain, pips};

use super::{Judge, tile_pips};

const GOODS: usize = Good::ALL.len();

/// One seat's income. Yields are in pips: cards in 36 rolls. Arrays are by good.
pub(crate) struct Economy {
    /// The yield of each good, with the robber's hex counted in.
    pub pips: [f32; GOODS],
    pub gold_pips: f32,
    /// What the robber keeps back of both `pips` and `gold_pips`.
    pub robbed_pips: f32,
    pub volcano_pips: f32,
    /// The number of rolls in 36 on which anything comes in.
    pub paying_rolls: f32,
    /// The most pips that hang on one number.
    pub biggest_stake: f32,
    /// What one card fetches at the bank.
    pub fetches: [f32; GOODS],
}

impl Economy {
    pub fn new(judge: &Judge, public: &Public, seat: Seat) -> Self {
        let (mut earned, mut running, mut paying_rolls, mut biggest_stake) = (Cards::NONE, Cards::NONE, 0, 0);
        // Summing a running total counts the 6 and 8 five times, the 5 and 9 four times, and so on.
        for low in (2..=6).rev() {
            for total in [low, 14 - low] {
                let income = public.income(total, seat);
                running += income;
                paying_rolls += pips(total) * u8::from(!income.is_empty());
                biggest_stake = biggest_stake.max(u32::from(pips(total)) * income.total());
            }
            earned += running;
        }
        let mut economy = Self {
            pips: amounts(earned),
            gold_pips: 0.0,
            robbed_pips: 0.0,
            volcano_pips: 0.0,
            paying_rolls: paying_rolls.into(),
            biggest_stake: biggest_stake as f32,
            fetches: Good::ALL.map(|good| 1.0 / f32::from(public.players[seat].lasting_rate(good))),
        };
        let stake = |tile| tile_pips(public, tile) * f32::from(public.yield_of(judge.board, tile, seat));
        if let Some(tile) = public.robber {
            economy.robbed_pips = stake(tile);
            for (good, count) in public.harvest(judge.board, tile, seat).goods() {
                economy.pips[good as usize] += tile_pips(public, tile) * f32::from(count);
            }
        }
        for &tile in &judge.atlas.golden {
            economy.gold_pips += stake(tile);
            if public.terrain(tile) == Terrain::Volcano {
                economy.volcano_pips += stake(tile);
            }
        }
        economy
    }

    pub fn resource_pips(&self) -> [f32; 5] {
        std::array::from_fn(|resource| self.pips[resource])
    }

    pub fn all_pips(&self) -> f32 {
        self.pips.iter().sum::<f32>() + self.gold_pips
    }

    /// Returns how many cards of `cost` would still be lacking after `rolls` average rolls and trades with the bank.
    pub fn shortfall(&self, hand: &[f32; GOODS], cost: Cards, rolls: f32) -> f32 {
        let (cost, share) = (amounts::<GOODS>(cost), rolls / 36.0);
        let balances: [f32; GOODS] = std::array::from_fn(|kind| {
            let spare = hand[kind] + self.pips[kind] * share - cost[kind];
            if spare < 0.0 { spare } else { spare * self.fetches[kind] }
        });
        -(balances.iter().sum::<f32>() + self.gold_pips * share)
    }
}

/// Returns the counts of the first so many goods.
pub(super) fn amounts<const KINDS: usize>(cards: Cards) -> [f32; KINDS] {
    std::array::from_fn(|kind| cards.count_of(Good::ALL[kind]).into())
}
