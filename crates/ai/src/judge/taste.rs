//! What one bot overrates. It stays the same for a whole game, so the bot's moves hang together.

use quayholm_rules::Resource::{Brick, Grain, Lumber, Ore, Wool};
use quayholm_rules::{Id, IntersectionId, Position, Public, Resource, Seat, Track};
use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::Atlas;
use crate::Leaning;
use crate::style::Style;

pub(crate) struct Taste {
    pub seat: Seat,
    pub seed: u64,
    pub leaning: Leaning,
    pub style: Style,
}

impl Taste {
    /// Returns the strength that its seat sees in `position` beyond what is there.
    pub(super) fn bias(&self, atlas: &Atlas, position: &Position) -> f32 {
        let (player, style) = (&position.public().players[self.seat], &self.style);
        let site = |corner: IntersectionId| {
            let site = atlas.site(corner);
            let early: f32 = [Lumber, Brick, Wool].iter().map(|&good| site.pips[good as usize]).sum();
            style.site_error * site.all_pips() * self.quirk(corner.index()) + style.early_goods * early
        };
        let card = |(good, count): (Resource, u8)| f32::from(count.min(3)) * (2.0 * self.quirk(!(good as usize)) - 1.0);
        player.buildings().iter().map(site).sum::<f32>() - style.card_doubt * cards_bought(position.public(), self.seat)
            + style.card_error * position.hand(self.seat).cards.kinds().map(card).sum::<f32>()
            + style.leaning * self.liking(atlas, position)
    }

    /// Measures what the seat has of the things that it leans to, and of the income that buys them.
    fn liking(&self, atlas: &Atlas, position: &Position) -> f32 {
        let player = &position.public().players[self.seat];
        let sites = || player.buildings().iter().map(|corner| atlas.site(corner));
        let income = |goods: &[Resource]| {
            goods.iter().map(|&good| sites().map(|site| site.pips[good as usize]).sum::<f32>().sqrt()).sum::<f32>()
        };
        match self.leaning {
            Leaning::Roads => 0.15 * f32::from(player.route_length) + 0.15 * income(&[Lumber, Brick]),
            Leaning::Cities => 0.4 * player.cities.len() as f32 + 0.25 * income(&[Ore, Grain]),
            Leaning::Cards => 0.2 * cards_bought(position.public(), self.seat) + 0.1 * income(&[Wool, Ore, Grain]),
            Leaning::Harbours => 0.65 * sites().filter(|site| site.port.is_some()).take(3).count() as f32,
        }
    }

    /// Returns a number from 0 to 1 that is always the same for this bot and this `subject`.
    fn quirk(&self, subject: usize) -> f32 {
        let key = ((subject as u64) << 8 | self.seat.index() as u64).wrapping_mul(0xD1B5_4A32_D192_ED03);
        SplitMix64::seed_from_u64(self.seed ^ key).r#gen()
    }
}

/// Counts `seat`'s development cards or, in a game with knights, a share of the levels that bring progress cards.
fn cards_bought(public: &Public, seat: Seat) -> f32 {
    let levels: u8 = Track::ALL.into_iter().map(|track| public.knights.players[seat].level(track)).sum();
    f32::from(public.players[seat].devcards) + public.players[seat].played.total() as f32 + 0.25 * f32::from(levels)
}
