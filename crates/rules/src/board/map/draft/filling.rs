//! Choosing what is shuffled onto a draft, in about the classic island's shares, where its own lists no longer fit.

use super::{Draft, Harbour, Isle, Land, Number, Role};
use crate::Resource::{self, Brick, Grain, Lumber, Ore, Wool};
use crate::Terrain::{self, Desert, Fields, Forest, Gold, Hills, Mountains, Pasture, Sea};

const TERRAINS: [Terrain; 5] = [Forest, Fields, Pasture, Hills, Mountains];
/// The classic island's numbers, in an order whose every beginning is a fair mix.
const NUMBERS: [u8; 18] = [5, 9, 4, 10, 6, 3, 11, 8, 2, 12, 5, 9, 4, 10, 3, 11, 6, 8];
const PORTS: [Option<Resource>; 9] =
    [None, Some(Wool), Some(Ore), None, Some(Lumber), Some(Grain), None, Some(Brick), None];
const FOG: [Terrain; 8] = [Forest, Mountains, Fields, Sea, Hills, Pasture, Gold, Sea];
/// The hexes of an island for each desert that is shuffled onto it.
const HEXES_A_DESERT: usize = 15;

impl Draft {
    /// Returns it with every list fitted to its hexes and harbours.
    pub(super) fn filled(&self) -> Self {
        let mut filled = self.clone();
        // The start islands must yield every good between them, so they are evened out by themselves.
        for is_start in [true, false] {
            let mut isles: Vec<_> =
                filled.islands.iter_mut().filter(|isle| (isle.role == Role::Start) == is_start).collect();
            isles.iter_mut().filter(|isle| !isle.terrains_fit()).for_each(|isle| isle.terrains.clear());
            let fixed = isles.iter().flat_map(|isle| &isle.hexes).filter(|(_, land)| land.number != Number::Barren);
            let mut used: Vec<_> = fixed.filter_map(|(_, land)| land.terrain).collect();
            used.extend(isles.iter().flat_map(|isle| &isle.terrains));
            let mut numbers_used = 0;
            for isle in isles {
                isle.fill_terrains(&mut used);
                // Small islands go on through the list, so that they differ.
                let count = isle.numbers_needed();
                refill(
                    &mut isle.numbers,
                    count,
                    NUMBERS.into_iter().cycle().skip(if count < 5 { numbers_used } else { 0 }),
                );
                numbers_used += count;
            }
        }
        let shuffled = self.harbours.iter().filter(|(_, harbour)| *harbour == Harbour::Shuffled).count();
        refill(&mut filled.port_kinds, shuffled, PORTS.into_iter().cycle());
        let (fog, bags) = (self.land().filter(|(_, land, _)| land.is_fog()).count(), &mut filled.bags);
        if bags.fog_terrains.len() < fog {
            refill(&mut bags.fog_terrains, fog, FOG.into_iter().cycle());
            let producing = bags.fog_terrains.iter().filter(|terrain| terrain.produces()).count();
            refill(&mut bags.fog_chits, producing, NUMBERS.into_iter().cycle());
        }
        filled
    }
}

impl Isle {
    fn blanks(&self) -> impl Iterator<Item = Land> {
        self.hexes.iter().map(|&(_, land)| land).filter(|land| land.terrain.is_none())
    }

    /// Says whether a desert could fall on any of its shuffled hexes.
    fn can_shuffle_a_desert(&self) -> bool {
        self.blanks().all(|land| land.number == Number::Shuffled)
    }

    fn terrains_fit(&self) -> bool {
        self.terrains.len() == self.blanks().count()
            && (self.can_shuffle_a_desert() || !self.terrains.contains(&Desert))
    }

    /// Gives it terrains if it has none, each time of the kind that is least `used`.
    fn fill_terrains(&mut self, used: &mut Vec<Terrain>) {
        let blanks = self.blanks().count();
        if self.terrains.is_empty() && self.can_shuffle_a_desert() {
            let fixed = self.hexes.iter().filter(|(_, land)| land.terrain == Some(Desert)).count();
            self.terrains = vec![Desert; (blanks / HEXES_A_DESERT).saturating_sub(fixed)];
        }
        while self.terrains.len() < blanks {
            let rarest = TERRAINS.into_iter().min_by_key(|kind| used.iter().filter(|&other| other == kind).count());
            self.terrains.extend(rarest);
            used.extend(rarest);
        }
    }

    fn numbers_needed(&self) -> usize {
        let shuffled = self.hexes.iter().filter(|(_, land)| land.takes_number() && land.number == Number::Shuffled);
        shuffled.count().saturating_sub(self.terrains.iter().filter(|terrain| !terrain.produces()).count())
    }
}

fn refill<T>(list: &mut Vec<T>, count: usize, source: impl Iterator<Item = T>) {
    if list.len() != count {
        *list = source.take(count).collect();
    }
}
