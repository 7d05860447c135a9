//! What a seat earns, and how soon that buys things.

use quayholm_rules::{Cards, Public, Resource, Seat, Terrain, pips};

use super::{Judge, tile_pips};

/// One seat's income. Yields are in pips: cards in 36 rolls. Arrays are by resource.
pub(crate) struct Economy {
    /// The yield of each resource, with the robber's hex counted in.
    pub pips: [f32; 5],
    pub gold_pips: f32,
    /// What the robber keeps back of both `pips` and `gold_pips`.
    pub robbed_pips: f32,
    pub volcano_pips: f32,
    /// The number of rolls in 36 on which anything comes in.
    pub paying_rolls: f32,
    /// The most pips that hang on one number.
    pub biggest_stake: f32,
    /// What one card fetches at the bank.
    pub fetches: [f32; 5],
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
            fetches: Resource::ALL.map(|resource| 1.0 / f32::from(public.players[seat].rate(resource))),
        };
        let stake = |tile| tile_pips(public, tile) * f32::from(public.yield_of(judge.board, tile, seat));
        if let Some(tile) = public.robber {
            economy.robbed_pips = stake(tile);
            if let Some(resource) = public.terrain(tile).resource() {
                economy.pips[resource as usize] += economy.robbed_pips;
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

    pub fn all_pips(&self) -> f32 {
        self.pips.iter().sum::<f32>() + self.gold_pips
    }

    /// Returns how many cards of `cost` would still be lacking after `rolls` average rolls and trades with the bank.
    pub fn shortfall(&self, hand: &[f32; 5], cost: Cards, rolls: f32) -> f32 {
        let (cost, share) = (amounts(cost), rolls / 36.0);
        let balance = |kind: usize| {
            let spare = hand[kind] + self.pips[kind] * share - cost[kind];
            if spare < 0.0 { spare } else { spare * self.fetches[kind] }
        };
        -((0..5).map(balance).sum::<f32>() + self.gold_pips * share)
    }
}

/// Returns the counts by resource.
pub(super) fn amounts(cards: Cards) -> [f32; 5] {
    Resource::ALL.map(|resource| cards.count(resource).into())
}
