//! Staging games at sea. The home island is [`island`]; east of it lies open water, as far as column 24:
//!
//! ```text
//!    8    9    10   11   12   13   14   15   16   17   18
//! b  +----+----+----+----+----+----+----+----+----+----+
//!         |   b10   |   b12   |   b14   |   b16   |
//! c  +----+----+----+----+----+----+----+----+----+----+
//!    |  ore 9  |   c11   |   c13   |   c15   |   c17   |
//! d  +----+----+----+----+----+----+----+----+----+----+
//! ```

use super::*;

/// Lays out the home island and `isles` in open water, for two to six.
/// Each of `isles` is spelt as for [`layout`], and no game starts on it.
pub fn seas(isles: &[&str]) -> Layout {
    let mut seas = island();
    (seas.ships, seas.seats) = (true, [2, 6]);
    let ground = |layout: Layout| layout.tiles.into_iter().filter(|tile| tile.terrain != Terrain::Sea);
    let water = ('a'..='f')
        .zip(1..)
        .flat_map(|(row, first)| (first % 2 + 8..24).step_by(2).map(move |column| hex(&format!("{row}{column}"))));
    for at in water {
        if seas.tiles.iter().all(|tile| tile.at != at) {
            seas.tiles.push(TileLayout { at, terrain: Terrain::Sea, chit: None });
        }
    }
    for (number, isle) in std::iter::once(island()).chain(isles.iter().map(|isle| layout(isle))).enumerate() {
        let tiles: Vec<_> = ground(isle).collect();
        seas.tiles.retain(|old| tiles.iter().all(|tile| tile.at != old.at));
        seas.tiles.extend(&tiles);
        let tiles = tiles.iter().map(|tile| tile.at).collect();
        seas.islands.push(IslandLayout {
            name: format!("Isle {number}"),
            start: number == 0,
            tiles,
            ..Default::default()
        });
    }
    seas
}

/// Stages four seats under Standard, on [`seas`] with whatever else `change` gives the map.
pub fn at_sea_with(isles: &[&str], change: impl FnOnce(&mut Layout)) -> Stage {
    let mut layout = seas(isles);
    change(&mut layout);
    Stage::new(&layout, STANDARD, 4)
}

pub fn at_sea(isles: &[&str]) -> Stage {
    at_sea_with(isles, |_| {})
}

pub fn ship(ends: &str) -> WrittenAction {
    BuildShip(edge(ends))
}

pub fn sail(from: &str, to: &str) -> WrittenAction {
    MoveShip { from: edge(from), to: edge(to) }
}

pub fn gold(counts: &str) -> WrittenAction {
    PickGold(cards(counts))
}

impl Stage {
    pub fn ships(self, seat: Seat, paths: &str) -> Self {
        self.player(seat, |player| player.ships.extend(edges(paths)))
    }

    pub fn seats(self, count: usize) -> Self {
        self.edit(|snapshot| {
            snapshot.players.resize(count, PlayerSnapshot::default());
            snapshot.flow.contenders = (0..count).map(Seat::new).collect();
        })
    }

    pub fn preset(self, preset: Preset) -> Self {
        self.options(|options| options.set_preset(preset))
    }

    /// Makes the home island the one that everyone started on.
    pub fn started_at_home(self) -> Self {
        self.edit(|snapshot| snapshot.players.iter_mut().for_each(|player| player.homes = vec![0]))
    }

    pub fn trade_route(self, seat: Seat, one: &str, other: &str) -> Self {
        self.edit(|snapshot| snapshot.sea.trade_routes.push((seat, [one, other].map(corner))))
    }
}

impl Table {
    /// Rolls the die that strikes the corner `die` of the next volcano, counted clockwise from its top.
    #[track_caller]
    pub fn erupt(&mut self, seat: Seat, die: u8) -> &mut Self {
        self.play(seat, RollVolcanoDice).resolve(Outcome::Volcano(die))
    }

    pub fn tile(&self, top: &str) -> TileId {
        self.board.find_tile(hex(top)).unwrap()
    }

    pub fn tiles(&self, tops: &str) -> TileSet {
        tops.split_whitespace().map(|top| self.tile(top)).collect()
    }

    pub fn corner(&self, name: &str) -> IntersectionId {
        self.board.find_intersection(corner(name)).unwrap()
    }

    pub fn edges(&self, paths: &str) -> EdgeSet {
        edges(paths).into_iter().map(|at| self.board.find_edge(at).unwrap()).collect()
    }

    /// Writes the position out and reads it back.
    pub fn reload(&mut self) -> &mut Self {
        let snapshot = crate::loading::through_json(&self.position.snapshot(&self.board));
        self.position = Position::from_snapshot(&self.board, &snapshot).unwrap();
        self
    }
}
