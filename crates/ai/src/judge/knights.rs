//! The further numbers that describe one seat in a game with knights. They follow the base game's.

use quayholm_rules::{
    Board, BySeat, Good, Hand, Item, Knight, Knights, Progress, Public, Seat, SeatSet, TileSet, Track,
};

use super::economy::{Economy, amounts};
use super::features::Features;
use super::tile_pips;

pub(super) const FEATURES: usize = 95;

/// How the defence against the barbarians stands, which all seats' features have in common.
pub(super) struct Defence {
    strength: f32,
    /// Each seat's contribution, and what it would be with every knight active.
    active: BySeat<f32>,
    potential: BySeat<f32>,
    pillaged: SeatSet,
    rewarded: SeatSet,
    /// The seats that have a city to lose.
    exposed: SeatSet,
}

impl Defence {
    pub fn new(public: &Public) -> Self {
        let ranks = |seat: Seat| public.knights.players[seat].knights().iter().map(|knight| knight.rank).sum::<u8>();
        Self {
            strength: public.barbarian_strength().into(),
            active: BySeat::from_fn(|seat| public.knights.players[seat].contribution().into()),
            potential: BySeat::from_fn(|seat| ranks(seat).into()),
            pillaged: public.would_be_pillaged(),
            rewarded: public.would_be_rewarded(),
            exposed: public.seats().filter(|seat| !public.free_cities(seat).is_empty()),
        }
    }
}

/// One seat, with what is already known of it.
pub(super) struct Subject<'a> {
    pub board: &'a Board,
    pub public: &'a Public,
    pub seat: Seat,
    pub hand: &'a Hand,
    pub economy: &'a Economy,
    pub defence: &'a Defence,
    /// The number of rolls that come before it can next spend, its own included.
    pub rolls_to_wait: u8,
}

impl Subject<'_> {
    pub fn describe(&self, row: &mut Features) {
        self.describe_tracks(row);
        self.describe_knights(row);
        self.describe_attack(row);
        let held = self.public.knights.players[self.seat].progress_cards();
        let kinds = Progress::ALL.iter().filter(|card| !card.is_landmark());
        kinds.for_each(|&card| row.extend([f32::from(self.hand.progress.count(card)).min(2.0)]));
        row.extend([f32::from(held) / 4.0, f32::from(held >= Knights::PROGRESS_LIMIT)]);
    }

    fn describe_tracks(&self, row: &mut Features) {
        let Self { public, seat, economy, .. } = *self;
        let (knights, rivals) = (&public.knights, public.seats().without(seat));
        let has_free_city = self.defence.exposed.contains(seat);
        let (mut draws, mut threat, mut kept_for_good) = (0.0, 0.0, 0.0);
        for track in Track::ALL {
            let level_of = |seat| knights.players[seat].level(track);
            let (level, best_rival) = (level_of(seat), rivals.iter().map(level_of).fold(0, u8::max));
            let (pips, held) = (economy.pips[track.commodity() as usize], self.hand.cards.count_of(track.commodity()));
            // The cards still to be found for a level, after a round or two of income.
            let lacking = |goal: u8| {
                let price: u8 = (level + 1..=goal).sum();
                (f32::from(price) - f32::from(held) - pips / 6.0).max(0.0)
            };
            let goals = [Track::METROPOLIS_LEVEL, Track::LAST_LEVEL];
            let winning = goals.into_iter().find(|&goal| goal > level && public.wins_metropolis(seat, track, goal));
            let race = winning.map_or(0.0, |goal| (1.0 + pips / 3.0) / (1.0 + pips / 3.0 + lacking(goal)));
            let holds = knights.metropolis(track).is_some_and(|(holder, _)| holder == seat);
            draws += f32::from(Track::draws_up_to(level));
            threat += f32::from(holds && level < Track::LAST_LEVEL) * f32::from(best_rival).powi(2) / 16.0;
            kept_for_good += f32::from(holds && level == Track::LAST_LEVEL);
            row.extend([
                pips / 6.0,
                pips / (pips + 2.5),
                f32::from(held.min(6)) / 4.0,
                f32::from(level) / 4.0,
                f32::from(level > 0),
                f32::from(level >= Track::ABILITY_LEVEL),
                f32::from(level < Track::ABILITY_LEVEL) / (1.0 + lacking(Track::ABILITY_LEVEL)),
                race * if has_free_city { 1.0 } else { 0.5 },
                f32::from(winning.is_some()) * (f32::from(level) - f32::from(best_rival)).clamp(-3.0, 3.0) / 3.0,
            ]);
        }
        let (own, score) = (&knights.players[seat], public.score(seat));
        let bargains =
            Good::COMMODITIES.map(|good| economy.pips[good as usize] * (economy.fetches[good as usize] - 0.25));
        row.extend([
            draws / 12.0,
            threat,
            kept_for_good,
            bargains.iter().sum::<f32>() / 2.0,
            f32::from(own.has_ability(Track::Science)) * (30.0 - economy.paying_rolls) / 12.0,
            f32::from(score.metropolises) / 2.0,
            f32::from(score.merchant),
            public.players[seat].cities.len() as f32 / 3.0,
            f32::from(public.players[seat].cities.is_empty()),
            f32::from(has_free_city),
            f32::from(public.walls(seat)) / 2.0,
        ]);
    }

    fn describe_knights(&self, row: &mut Features) {
        let Self { board, public, seat, economy, defence, .. } = *self;
        let own = &public.knights.players[seat];
        let beside = |test: fn(&Knight) -> bool| -> TileSet {
            own.knights()
                .iter()
                .filter(|knight| test(knight))
                .flat_map(|knight| board.tiles_at(knight.corner))
                .copied()
                .collect()
        };
        let stake = |tile| tile_pips(public, tile) * f32::from(public.yield_of(board, tile, seat));
        let (guarded, watched) = (beside(|_| true), beside(Knight::is_active));
        let can_chase = public.robber.is_some_and(|tile| watched.contains(tile));
        let has_use = |item| public.left(seat, item) > 0;
        let can_recruit = has_use(Item::Knight) && !public.recruit_sites(seat).is_empty();
        let cards = amounts::<8>(self.hand.cards);
        let readiness = |item: Item| 1.0 / (1.0 + economy.shortfall(&cards, item.cost(), 4.0).max(0.0));
        row.extend([
            defence.active[seat] / 4.0,
            defence.potential[seat] / 4.0,
            own.knights().len() as f32 / 3.0,
            f32::from(defence.active[seat] > 0.0),
            f32::from(defence.potential[seat] > 0.0),
            guarded.iter().map(stake).sum::<f32>() / 20.0,
            f32::from(can_chase) * (0.5 + economy.robbed_pips / 8.0),
            f32::from(public.knights.robber_sleeps),
            f32::from(can_recruit),
            f32::from(can_recruit || has_use(Item::Promotion)) * readiness(Item::Knight),
            f32::from(has_use(Item::Activation)) * readiness(Item::Activation),
        ]);
    }

    fn describe_attack(&self, row: &mut Features) {
        let Self { public, seat, defence, .. } = *self;
        let rivals = public.seats().without(seat);
        let steps_left = Knights::ATTACK_AT - public.knights.barbarians;
        // An attack comes before the seat can act again, or in the round after that.
        let now = chance_of_attack(steps_left, self.rolls_to_wait);
        let soon = chance_of_attack(steps_left, self.rolls_to_wait + public.seats().len() as u8) - now;
        let outlook = |ranks: &BySeat<f32>| {
            let surplus = public.seats().iter().map(|seat| ranks[seat]).sum::<f32>() - defence.strength;
            let weakest = (rivals & defence.exposed).iter().map(|rival| ranks[rival]).fold(9.0, f32::min);
            let strongest = rivals.iter().map(|rival| ranks[rival]).fold(0.0, f32::max);
            // The seat is safe if it outdoes one rival, or if the defence holds.
            let margin = (ranks[seat] - weakest).max(surplus + 1.0);
            let danger = f32::from(defence.exposed.contains(seat)) * (0.8 - 0.3 * margin).clamp(0.0, 1.0);
            let lead = ranks[seat] - strongest;
            (danger, (0.35 + 0.3 * lead).clamp(0.0, 1.0) * (0.8 + 0.2 * surplus).clamp(0.0, 1.0), lead, surplus)
        };
        let (danger, glory, lead, surplus) = outlook(&defence.active);
        let (lasting_danger, lasting_glory, lasting_lead, lasting_surplus) = outlook(&defence.potential);
        let (loses, is_rewarded) = (f32::from(defence.pillaged.contains(seat)), defence.rewarded.contains(seat));
        let is_sole = defence.rewarded.len() == 1;
        let has_one_city = f32::from(public.players[seat].cities.len() == 1);
        row.extend([
            f32::from(public.knights.barbarians) / 6.0,
            now,
            soon,
            loses * now,
            danger * now,
            danger * soon,
            danger * (now + soon) * has_one_city,
            lasting_danger,
            lasting_danger * (now + soon),
            f32::from(is_rewarded && is_sole) * now,
            f32::from(is_rewarded && !is_sole) * now,
            glory * now,
            glory * soon,
            lasting_glory,
            lasting_glory * (now + soon),
            lead.clamp(-3.0, 3.0) / 3.0,
            lasting_lead.clamp(-4.0, 4.0) / 4.0,
            surplus.clamp(-4.0, 4.0) / 4.0,
            lasting_surplus.clamp(-4.0, 4.0) / 4.0,
            defence.active[seat] * now / 4.0,
            f32::from(defence.active[seat] == 0.0 && defence.exposed.contains(seat)) * (now + soon),
        ]);
    }
}

/// Returns the chance that the event die shows the barbarians at least `steps` times in so many `rolls`.
pub(crate) fn chance_of_attack(steps: u8, rolls: u8) -> f32 {
    let (mut ways, mut enough) = (1, 0);
    for shown in 0..=u32::from(rolls) {
        enough += if shown >= steps.into() { ways } else { 0 };
        ways = ways * (u32::from(rolls) - shown) / (shown + 1);
    }
    enough as f32 / (1u32 << rolls) as f32
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_chance_of_an_attack_is_that_of_so_many_heads() {
        let chances =
            [(1, 1), (2, 1), (2, 4), (7, 8), (1, 12)].map(|(steps, rolls)| super::chance_of_attack(steps, rolls));
        assert_eq!(chances, [0.5, 0.0, 11.0 / 16.0, 9.0 / 256.0, 4095.0 / 4096.0]);
    }
}
