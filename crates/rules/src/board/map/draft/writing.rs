//! Writing a draft out as a map's file, in the manner of our own.

use std::collections::HashMap;
use std::fmt::Display;

use hexx::Hex;
use strum::{VariantArray, VariantNames};

use super::{Draft, Harbour, Isle, Land, Number, Robber, Role};
use crate::board::map::drawing::{NOTHING, SEA};
use crate::board::map::file::{CardName, Compass, PieceName, Point, PortKind};
use crate::{EdgeAt, Gift, Resource, Stock, Supply, Terrain, TileAt};

/// The width of a hex in the grid, in characters.
const CELL: usize = 4;

impl Draft {
    /// Returns the text of its file, which need not be a sound map's.
    pub fn to_toml(&self) -> String {
        let draft = self.filled();
        let grid = Grid::of(&draft);
        let mut parts = vec![draft.rules(), grid.text() + &draft.thieves(&grid), draft.coastline(&grid)];
        parts.extend([draft.barred_corners(&grid), draft.bags()]);
        parts.extend(draft.islands.iter().enumerate().map(|(index, isle)| isle.text(index)));
        for region in &draft.regions {
            let (name, hexes) = (quoted(&region.name), list(region.tiles.iter().map(|&at| grid.address(at))));
            parts.push(format!("[[region]]\nname = {name}\nbonus = {}\nhexes = {hexes}\n", region.bonus));
        }
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    fn rules(&self) -> String {
        let (pieces, usual) = (self.pieces.counts(), Stock::default().counts());
        let changed = (0..pieces.len()).filter(|&kind| pieces[kind] != usual[kind]);
        let deck = self.deck.map(|deck| table(CardName::VARIANTS.iter().zip(deck.0).filter(|&(_, count)| count > 0)));
        [
            line("title", Some(quoted(&self.title))),
            line("blurb", (!self.blurb.is_empty()).then(|| quoted(&self.blurb))),
            line("seats", Some(list(self.seats))),
            line("target", Some(self.target)),
            line("supply", (self.supply == Supply::Large).then(|| quoted("large"))),
            line(
                "pieces",
                (pieces != usual).then(|| table(changed.map(|kind| (PieceName::VARIANTS[kind], pieces[kind])))),
            ),
            line("bank", self.bank),
            line("deck", deck),
            switch("ships", self.ships),
            switch("no_pirate", self.ships && self.no_pirate),
            line("island_bonus", (self.island_bonus > 0).then_some(self.island_bonus)),
            switch("trade_routes", self.trade_routes),
        ]
        .concat()
    }

    fn thieves(&self, grid: &Grid) -> String {
        line("robber", self.robber().map(|at| grid.address(at)))
            + &switch("robber_off_board", self.robber == Robber::OffBoard)
            + &line("pirate", self.pirate().map(|at| grid.address(at)))
    }

    fn coastline(&self, grid: &Grid) -> String {
        let on_edge = |edge: EdgeAt, kind: Option<String>| {
            let at = self.ashore_first(&edge.hexes());
            let side = at.sides().iter().position(|&side| side == edge).expect("an edge is a side of its hexes");
            let kind = kind.map(|kind| format!(", kind = {}", quoted(&kind))).unwrap_or_default();
            format!("at = {}, side = {}{kind}", grid.address(at), quoted(Compass::VARIANTS[side]))
        };
        let port = |&(edge, harbour): &(EdgeAt, Harbour)| match harbour {
            Harbour::Shuffled => on_edge(edge, None),
            Harbour::Fixed(resource) => on_edge(edge, Some(PortKind::name_of(resource).to_owned())),
        };
        let gift = |&(edge, gift): &(EdgeAt, Gift)| match gift {
            Gift::Point => on_edge(edge, Some("point".to_owned())),
            Gift::Card => on_edge(edge, Some("card".to_owned())),
            Gift::Harbour(resource) => on_edge(edge, Some(format!("{} port", PortKind::name_of(resource)))),
        };
        entries("ports", self.harbours.iter().map(port))
            + &port_counts("port_kinds", &self.port_kinds)
            + &entries("gifts", self.gifts.iter().map(gift))
    }

    fn barred_corners(&self, grid: &Grid) -> String {
        let corners = self.no_setup.iter().map(|&corner| {
            let at = self.ashore_first(&corner.hexes());
            let point = at.corners().iter().position(|&other| other == corner).expect("a corner is one of its hexes'");
            format!("at = {}, corner = {}", grid.address(at), quoted(Point::VARIANTS[point]))
        });
        entries("no_setup", corners)
    }

    fn bags(&self) -> String {
        terrain_counts("fog_terrains", &self.bags.fog_terrains)
            + &numbers("fog_numbers", &self.bags.fog_chits)
            + &numbers("reserve_numbers", &self.bags.reserve_chits)
    }

    /// Returns the one of `hexes` by which their edge or corner is best named.
    fn ashore_first(&self, hexes: &[Hex]) -> TileAt {
        let hexes = hexes.iter().map(|&hex| TileAt::of(hex));
        hexes.min_by_key(|&at| self.land_at(at).is_none()).expect("a place has hexes")
    }
}

impl Isle {
    /// Lists each kind of hex that it has with its mark: the island's letter, and then that with 2, 3 and so on.
    fn marks(&self, index: usize) -> Vec<(Land, String)> {
        let letter = ('a'..='z').chain('A'..='Z').nth(index).map_or_else(|| format!("i{index}_"), String::from);
        let mut marks = Vec::<(Land, String)>::new();
        let (plain, others): (Vec<Land>, _) =
            self.hexes.iter().map(|&(_, land)| land).partition(|&land| land == Land::default());
        for land in plain.into_iter().chain(others) {
            if marks.iter().all(|&(known, _)| known != land) {
                marks.push((
                    land,
                    if marks.is_empty() { letter.clone() } else { format!("{letter}{}", marks.len() + 1) },
                ));
            }
        }
        marks
    }

    fn text(&self, index: usize) -> String {
        let meaning = |land: Land| {
            let terrain = land.terrain.map_or("any".to_owned(), |terrain| terrain.to_string());
            quoted(&match land.number {
                Number::Shuffled => terrain,
                Number::Fixed(chit) => format!("{terrain} {chit}"),
                Number::Numberless => terrain + " numberless",
                Number::Barren => terrain + " barren",
            })
        };
        [
            "[[island]]\n".to_owned(),
            line("name", Some(quoted(&self.name))),
            switch("start", self.role == Role::Start),
            switch("closed", self.role == Role::Closed),
            line("marks", Some(table(self.marks(index).into_iter().map(|(land, mark)| (mark, meaning(land)))))),
            terrain_counts("terrains", &self.terrains),
            numbers("numbers", &self.numbers),
            switch("spiral", self.spiral),
            port_counts("ports_to_place", &self.ports_to_place),
        ]
        .concat()
    }
}

/// The drawn hexes, each by its row and by half hexes across.
struct Grid {
    marks: HashMap<(i32, i32), String>,
    top: i32,
    left: i32,
}

fn row_and_across(at: TileAt) -> (i32, i32) {
    (at.1.into(), 2 * i32::from(at.0) + i32::from(at.1))
}

impl Grid {
    fn of(draft: &Draft) -> Self {
        let sea = if draft.ships || !draft.gifts.is_empty() { draft.sea() } else { draft.sea.clone() };
        let mut marks: HashMap<_, _> = sea.into_iter().map(|at| (row_and_across(at), SEA.to_owned())).collect();
        for (index, isle) in draft.islands.iter().enumerate() {
            for (kind, mark) in isle.marks(index) {
                let alike = isle.hexes.iter().filter(|&&(_, land)| land == kind);
                marks.extend(alike.map(|&(at, _)| (row_and_across(at), mark.clone())));
            }
        }
        let least = |along: fn(&(i32, i32)) -> i32| marks.keys().map(along).min().unwrap_or(0);
        Self { top: least(|place| place.0), left: least(|place| place.1), marks }
    }

    fn address(&self, at: TileAt) -> String {
        let (row, across) = row_and_across(at);
        list([row - self.top + 1, (across - self.left) / 2 + 1])
    }

    fn text(&self) -> String {
        let bottom = self.marks.keys().map(|place| place.0).max().unwrap_or(self.top);
        let row = |row: i32| {
            let first = self.left + (row - self.left).rem_euclid(2);
            let last = self.marks.keys().filter(|place| place.0 == row).map(|place| place.1).max().unwrap_or(first);
            let mark = |across| self.marks.get(&(row, across)).map_or(NOTHING, String::as_str);
            let cells: String =
                (first..=last).step_by(2).map(|across| format!("{:1$} ", mark(across), CELL - 1)).collect();
            format!("{}{}\n", " ".repeat((first - self.left) as usize * CELL / 2), cells.trim_end())
        };
        format!("grid = \"\"\"\n{}\"\"\"\n", (self.top..=bottom).map(row).collect::<String>())
    }
}

fn line(key: &str, value: Option<impl Display>) -> String {
    value.map(|value| format!("{key} = {value}\n")).unwrap_or_default()
}

fn switch(key: &str, is_on: bool) -> String {
    line(key, is_on.then_some(true))
}

/// Quotes text. JSON's escapes are all TOML's too, which wants one more.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007F")
}

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}

fn table(pairs: impl Iterator<Item = (impl Display, impl Display)>) -> String {
    format!("{{ {} }}", pairs.map(|(key, value)| format!("{key} = {value}")).collect::<Vec<_>>().join(", "))
}

fn entries(key: &str, entries: impl Iterator<Item = String>) -> String {
    let lines: String = entries.map(|entry| format!("    {{ {entry} }},\n")).collect();
    line(key, (!lines.is_empty()).then(|| format!("[\n{lines}]")))
}

fn numbers(key: &str, numbers: &[u8]) -> String {
    line(key, (!numbers.is_empty()).then(|| list(numbers)))
}

fn counts<T: PartialEq>(key: &str, items: &[T], kinds: impl Iterator<Item = (T, impl Display)>) -> String {
    let counted = kinds.map(|(kind, name)| (name, items.iter().filter(|&item| *item == kind).count()));
    line(key, (!items.is_empty()).then(|| table(counted.filter(|&(_, count)| count > 0))))
}

fn terrain_counts(key: &str, terrains: &[Terrain]) -> String {
    counts(key, terrains, <Terrain as VariantArray>::VARIANTS.iter().map(|&terrain| (terrain, terrain)))
}

fn port_counts(key: &str, ports: &[Option<Resource>]) -> String {
    let kinds = [None].into_iter().chain(Resource::SHOWN.map(Some));
    counts(key, ports, kinds.map(|kind| (kind, PortKind::name_of(kind))))
}
