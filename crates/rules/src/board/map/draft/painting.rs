//! Painting hexes. Islands join and part as the land does.

use super::{Draft, Isle, Land, MOST_HEXES, Number, Role, distance, is_near, neighbours};
use crate::board::place::BoardOrder;
use crate::{Terrain, TileAt};

const NAMES: [&str; 12] = [
    "Hearthland",
    "Gull Rock",
    "Seal Skerry",
    "Driftwood Key",
    "Tern Isle",
    "Saltmarsh",
    "Kelp Holm",
    "Far Cairn",
    "Otter Point",
    "Windward",
    "Leeward",
    "Last Light",
];

impl Draft {
    /// Makes `at` land or fog, of `terrain` or with `None` of a shuffled one. [`Terrain::Sea`] makes it water.
    /// A new island gets water to sail there by.
    pub fn paint_land(&mut self, at: TileAt, terrain: Option<Terrain>) {
        if terrain == Some(Terrain::Sea) {
            return self.paint_sea(at);
        }
        let Some(island) = self.island_of(at).or_else(|| self.add_hex(at)) else { return };
        let (_, land) = self.islands[island].hexes.iter_mut().find(|(other, _)| *other == at).expect("it is there");
        land.terrain = terrain;
        if !land.takes_number() {
            land.number = Number::Shuffled;
        }
        self.drop_stranded_marks();
    }

    /// Sets how the land at `at` comes by its number, if it can have one.
    pub fn paint_number(&mut self, at: TileAt, number: Number) {
        let mut hexes = self.islands.iter_mut().flat_map(|isle| &mut isle.hexes);
        if let Some((_, land)) = hexes.find(|(other, land)| *other == at && land.takes_number()) {
            land.number = number;
        }
    }

    /// Takes `at` off the board. Beside land it stays water.
    pub fn erase(&mut self, at: TileAt) {
        self.sea.retain(|&other| other != at);
        self.remove_hex(at);
        self.drop_stranded_marks();
    }

    fn paint_sea(&mut self, at: TileAt) {
        self.remove_hex(at);
        self.add_water(at);
        self.drop_stranded_marks();
    }

    fn has_room_for(&self, at: TileAt) -> bool {
        is_near(at, 0) && self.land().count() + self.sea.len() < MOST_HEXES
    }

    fn add_water(&mut self, at: TileAt) {
        if self.has_room_for(at) && !self.sea.contains(&at) && self.land_at(at).is_none() {
            self.sea.push(at);
        }
    }

    /// Adds a hex to the islands that it touches, which become one, or to a new one. Returns that island.
    fn add_hex(&mut self, at: TileAt) -> Option<usize> {
        self.has_room_for(at).then_some(())?;
        self.sea.retain(|&other| other != at);
        let mut touched: Vec<_> = neighbours(at).into_iter().filter_map(|other| self.island_of(other)).collect();
        touched.sort();
        touched.dedup();
        let Some(&first) = touched.first() else { return Some(self.found_island(at)) };
        for &other in touched[1..].iter().rev() {
            let joined = self.islands.remove(other);
            let isle = &mut self.islands[first];
            isle.hexes.extend(joined.hexes);
            isle.role = if joined.role == Role::Start { Role::Start } else { isle.role };
        }
        let isle = &mut self.islands[first];
        isle.hexes.push((at, Land::default()));
        isle.hexes.sort_by_key(|(at, _)| at.rank());
        isle.spiral = false;
        Some(first)
    }

    fn found_island(&mut self, at: TileAt) -> usize {
        let nearest = self.land().map(|(other, ..)| other).min_by_key(|&other| distance(at, other));
        let has_start = self.islands.iter().any(|isle| isle.role == Role::Start);
        self.add_island(if has_start { Role::Open } else { Role::Start }, vec![(at, Land::default())]);
        for step in nearest.iter().flat_map(|shore| at.hex().line_to(shore.hex())) {
            neighbours(TileAt::of(step)).into_iter().for_each(|water| self.add_water(water));
        }
        self.islands.len() - 1
    }

    fn add_island(&mut self, role: Role, hexes: Vec<(TileAt, Land)>) {
        let names = NAMES.map(String::from).into_iter().chain((1..).map(|number| format!("Islet {number}")));
        let name = { names }.find(|name| self.islands.iter().all(|isle| isle.name != *name));
        self.islands.push(Isle {
            name: name.expect("the numbers outlast the islands"),
            role,
            hexes,
            ..Isle::default()
        });
    }

    /// Takes a hex from its island. Any parts that only it held together become islands of their own.
    fn remove_hex(&mut self, at: TileAt) {
        let Some(island) = self.island_of(at) else { return };
        let isle = &mut self.islands[island];
        isle.hexes.retain(|&(other, _)| other != at);
        isle.spiral = false;
        let mut parts: Vec<_> = neighbours(at).into_iter().map(|side| isle.take_part(side)).collect();
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(Vec::len);
        isle.hexes.extend(parts.pop().unwrap_or_default());
        isle.hexes.sort_by_key(|(at, _)| at.rank());
        let role = isle.role;
        parts.into_iter().for_each(|part| self.add_island(role, part));
        self.islands.retain(|isle| !isle.hexes.is_empty());
    }

    /// Says whether anything on it can be reached only by ship.
    pub fn needs_ships(&self) -> bool {
        let is_far = |isle: &Isle| isle.role == Role::Open;
        self.islands.iter().any(is_far) || !self.gifts.is_empty() || self.land().any(|(_, land, _)| land.is_fog())
    }
}

impl Isle {
    /// Takes out the hexes that are joined to `from`, in board order.
    fn take_part(&mut self, from: TileAt) -> Vec<(TileAt, Land)> {
        let (mut part, mut frontier) = (Vec::new(), vec![from]);
        while let Some(at) = frontier.pop() {
            if let Some(place) = self.hexes.iter().position(|&(other, _)| other == at) {
                part.push(self.hexes.remove(place));
                frontier.extend(neighbours(at));
            }
        }
        part.sort_by_key(|(at, _)| at.rank());
        part
    }
}
