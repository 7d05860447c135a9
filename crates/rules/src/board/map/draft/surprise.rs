//! Making up a map from a seed.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Draft, distance, neighbours};
use crate::{MAX_SEATS, Map, Supply, Terrain, TileAt};

impl Map {
    /// Makes up a map for so many `seats`, from 2 to 6: one island, or with `at_sea` a smaller one and some islets.
    /// It has no [warnings](Self::warnings), and the same choices always give the same map.
    pub fn surprise(seats: usize, at_sea: bool, seed: u32) -> Self {
        let (seats, rng) = (seats.clamp(2, MAX_SEATS) as u8, &mut ChaCha8Rng::seed_from_u64(seed.into()));
        loop {
            let draft = Draft { title: format!("Surprise {seed}"), ..sketch(seats, at_sea, rng) };
            if let Some(map) = draft.to_map(&format!("surprise-{seed}")).ok().filter(|map| map.warnings().is_empty()) {
                return map;
            }
        }
    }
}

fn sketch(seats: u8, at_sea: bool, rng: &mut impl Rng) -> Draft {
    let supply = if seats > 4 { Supply::Large } else { Supply::Standard };
    let mut draft = Draft { seats: [(seats - 1).max(2), seats], supply, ..Draft::default() };
    let home = if at_sea { 3 * seats + 6 } else { 4 * seats + 6 };
    grow(&mut draft, TileAt(0, 0), home + rng.gen_range(0..3), rng);
    draft.blurb = "One island that nobody has seen before.".to_owned();
    if at_sea {
        (draft.ships, draft.island_bonus, draft.target) = (true, 2, 12);
        draft.blurb = "A home, and islets worth 2 points each to settle.".to_owned();
        let home: Vec<_> = draft.land().map(|(at, ..)| at).collect();
        for islet in 0..seats.max(3) {
            let Some(at) = offshore(&draft, &home, rng) else { break };
            grow(&mut draft, at, rng.gen_range(2..=3), rng);
            (islet % 3 == 0).then(|| draft.paint_land(at, Some(Terrain::Gold)));
        }
    }
    draft.spread_harbours();
    draft
}

/// Grows a new island from `seed` to `size` hexes, if it has the room. It is roundish, with some bays.
fn grow(draft: &mut Draft, seed: TileAt, size: u8, rng: &mut impl Rng) {
    let others: Vec<_> = draft.land().map(|(at, ..)| at).collect();
    let mut island = vec![seed];
    while island.len() < size.into() {
        let mut shore: Vec<_> = island.iter().flat_map(|&at| neighbours(at)).collect();
        shore.retain(|at| !island.contains(at) && others.iter().all(|&other| distance(*at, other) > 1));
        let shelter = |&at: &TileAt| neighbours(at).iter().filter(|side| island.contains(side)).count().pow(2) as u32;
        let Ok(&next) = shore.choose_weighted(rng, shelter) else { break };
        island.push(next);
    }
    island.into_iter().for_each(|at| draft.paint_land(at, None));
}

/// Returns a hex a short sail from `home`, and well clear of the islets.
fn offshore(draft: &Draft, home: &[TileAt], rng: &mut impl Rng) -> Option<TileAt> {
    let clearance = |at, other| distance(at, other) >= if home.contains(&other) { 2 } else { 3 };
    let mut places: Vec<_> = home.iter().flat_map(|at| at.hex().ring(2)).map(TileAt::of).collect();
    places.retain(|&at| draft.land().all(|(other, ..)| clearance(at, other)));
    places.choose(rng).copied()
}
