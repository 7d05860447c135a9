//! Short spellings of places, cards and commands.
//!
//! A corner is its zigzag row, lettered downwards, and its column. A hex goes by its top corner.
//! This is [`island`], whose ports are 3:1 on `a2 a3`, wool on `f2 f3` and ore on `f7 f8`:
//!
//! ```text
//!    0    1    2    3    4    5    6    7    8    9    10
//! a            +----+----+----+----+----+----+
//!              | wood 11 | wood 12 | brick 4 |
//! b       +----+----+----+----+----+----+----+----+
//!         | grain 3 | desert  | wool 5  |grain 10 |
//! c  +----+----+----+----+----+----+----+----+----+----+
//!    |  ore 9  | brick 6 | grain 2 | wood 8  |  ore 9  |
//! d  +----+----+----+----+----+----+----+----+----+----+
//!         | wool 10 | wood 4  | brick 3 | wool 11 |
//! e       +----+----+----+----+----+----+----+----+
//!              | grain 6 | wool 9  |  ore 5  |
//! f            +----+----+----+----+----+----+
//! ```

use quayholm_rules::*;

/// Returns the board in the picture, with the robber on the desert.
pub fn island() -> Layout {
    let mut island = layout(
        "a3 forest 11, a5 forest 12, a7 hills 4,
         b2 fields 3, b4 desert, b6 pasture 5, b8 fields 10,
         c1 mountains 9, c3 hills 6, c5 fields 2, c7 forest 8, c9 mountains 9,
         d2 pasture 10, d4 forest 4, d6 hills 3, d8 pasture 11,
         e3 fields 6, e5 pasture 9, e7 mountains 5",
    );
    let ports = [("a2 a3", None), ("f2 f3", Some(Resource::Wool)), ("f7 f8", Some(Resource::Ore))];
    island.ports = ports.map(|(at, resource)| PortLayout { at: edge(at), resource }).into();
    island.robber = Some(hex("b4"));
    island
}

/// Reads hexes such as `"a3 forest 11, a5 desert"` into a layout, with sea all round.
pub fn layout(hexes: &str) -> Layout {
    let mut layout = Layout::default();
    for words in hexes.split(',').map(|hex| hex.split_whitespace().collect::<Vec<_>>()) {
        let chit = words.get(2).map(|chit| chit.parse().unwrap());
        layout.tiles.push(TileLayout { at: hex(words[0]), terrain: named(words[1]), chit });
    }
    for neighbour in layout.tiles.clone().iter().flat_map(|tile| tile.at.hex().all_neighbors()) {
        let at = TileAt(neighbour.x as i16, neighbour.y as i16);
        if layout.tiles.iter().all(|tile| tile.at != at) {
            layout.tiles.push(TileLayout { at, terrain: Terrain::Sea, chit: None });
        }
    }
    layout
}

pub fn hex(top: &str) -> TileAt {
    let IntersectionAt(q, r, tip) = corner(top);
    assert_eq!(tip, Tip::N, "{top} is not the top of a hex");
    TileAt(q, r)
}

pub fn corner(name: &str) -> IntersectionAt {
    let (row, column) = row_and_column(name);
    corner_at(row, column)
}

/// Reads corners such as `"a2 c4-c6"`: a range runs along one row, in either direction.
pub fn corners(names: &str) -> Vec<IntersectionAt> {
    let range = |range: &str| {
        let (from, to) = range.split_once('-').unwrap_or((range, range));
        let ((row, from), (last_row, to)) = (row_and_column(from), row_and_column(to));
        assert_eq!(row, last_row, "{range} leaves its row");
        (0..=(to - from).abs()).map(move |step| corner_at(row, from + step * (to - from).signum()))
    };
    names.split_whitespace().flat_map(range).collect()
}

/// Reads an edge from its two ends, such as `"c4 c5"`.
pub fn edge(ends: &str) -> EdgeAt {
    let [edge] = edges(ends)[..] else { panic!("{ends} is not one edge") };
    edge
}

/// Reads the edges along each path of corners in text such as `"c0-c4 d4, e1-e3"`.
pub fn edges(paths: &str) -> Vec<EdgeAt> {
    let between = |ends: &[IntersectionAt]| {
        let mut sides = ends[0].hexes().into_iter().flat_map(|hex| TileAt(hex.x as i16, hex.y as i16).sides());
        let side = sides.find(|side| ends.iter().all(|end| side.ends().contains(end)));
        side.unwrap_or_else(|| panic!("{paths} has a gap at {ends:?}"))
    };
    paths.split(',').flat_map(|path| corners(path).windows(2).map(between).collect::<Vec<_>>()).collect()
}

/// Reads cards such as `"2 ore 1 wool"`.
pub fn cards(counts: &str) -> Cards {
    let words: Vec<_> = counts.split_whitespace().collect();
    words.chunks(2).map(|pair| Cards::of_good(named(pair[1]), pair[0].parse().unwrap())).sum()
}

pub fn terms(give: &str, want: &str) -> Terms {
    Terms { give: cards(give), want: cards(want) }
}

pub fn town(at: &str) -> WrittenAction {
    GameAction::BuildTown(corner(at))
}

pub fn city(at: &str) -> WrittenAction {
    GameAction::BuildCity(corner(at))
}

pub fn road(ends: &str) -> WrittenAction {
    GameAction::BuildRoad(edge(ends))
}

pub fn robber(top: &str) -> WrittenAction {
    GameAction::PlaceRobberPirate(hex(top))
}

pub fn discard(counts: &str) -> WrittenAction {
    GameAction::LooseCards(cards(counts))
}

pub fn offer(give: &str, want: &str) -> WrittenAction {
    GameAction::TradeOffer(terms(give, want))
}

pub fn bank(give: Resource, take: Resource) -> WrittenAction {
    GameAction::TradeBank { give, take }
}

pub fn plenty(counts: &str) -> WrittenAction {
    GameAction::PlayDevcard(Play::YearOfPlenty(cards(counts)))
}

pub fn monopoly(resource: Resource) -> WrittenAction {
    GameAction::PlayDevcard(Play::Monopoly(resource))
}

pub const SOLDIER: WrittenAction = GameAction::PlayDevcard(Play::Soldier);
pub const ROAD_BUILDING: WrittenAction = GameAction::PlayDevcard(Play::RoadBuilding);
pub const VICTORY_POINT: WrittenAction = GameAction::PlayDevcard(Play::VictoryPoint);

fn row_and_column(name: &str) -> (i16, i16) {
    (i16::from(name.as_bytes()[0]) - i16::from(b'a'), name[1..].parse().unwrap())
}

fn corner_at(row: i16, column: i16) -> IntersectionAt {
    let (r, tip) = if (row + column) % 2 == 0 { (row - 3, Tip::S) } else { (row - 2, Tip::N) };
    IntersectionAt((column - 5 - r) / 2, r, tip)
}

pub(super) fn named<T: serde::de::DeserializeOwned>(name: &str) -> T {
    serde_json::from_value(name.into()).unwrap()
}
