//! Which commands each phase accepts, and which events it emits.
//!
//! Random walks from positions where everything is affordable note each command that is accepted and each
//! event that arises. What they note must be the table, no less and no more.

use std::collections::BTreeMap;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::candidates::{bundles, listable, variant};
use crate::stage::*;

/// The phases in which each command is accepted and each event arises. Its marks are:
///
/// - `*` always, `.` never
/// - `S` under Standard, `X` under Strict phases
/// - `s` under Standard, and only while a step is owed or as an event
/// - `T` with trading after building, `B` with that or under Strict phases
///
/// A turn's `RollDice` is sent before the roll, and carried out in the phase of its name: see `Rolled`.
const TABLE: &str = "
        DetermineFirstPlayer PlacePorts InitialPlacement BeforeRollDice RollDice Trading Building SpecialBuild Ended
    RollDice            *        .             .               *           .       .        .          .        .
    PlacePort           .        *             .               .           .       .        .          .        .
    BuildTown           .        .             *               .           .       S        *          *        .
    BuildCity           .        .             *               .           .       S        *          *        .
    BuildRoad           .        .             *               s           .       S        *          *        .
    BuildShip           .        .             *               s           .       S        *          *        .
    MoveShip            .        .             .               .           .       S        *          .        .
    BuyDevcard          .        .             .               .           .       S        *          *        .
    Soldier             .        .             .               *           .       S        *          .        .
    VictoryPoint        .        .             .               X           .       .        X          .        .
    RoadBuilding        .        .             .               S           .       S        *          .        .
    YearOfPlenty        .        .             .               S           .       S        *          .        .
    Monopoly            .        .             .               S           .       S        *          .        .
    PlaceRobberPirate   .        .             .               *           *       s        *          .        .
    RobPlayer           .        .             .               *           *       s        *          .        .
    LooseCards          .        .             .               .           *       .        .          .        .
    RollVolcanoDice     .        .             .               .           *       .        .          .        .
    PickGold            .        .             s               s           *       s        s          s        .
    TradeOffer          .        .             .               .           .       *        T          .        .
    AcceptOffer         .        .             .               .           .       *        .          .        .
    CounterOffer        .        .             .               .           .       *        .          .        .
    RejectOffer         .        .             .               .           .       *        .          .        .
    TradePlayer         .        .             .               .           .       *        .          .        .
    WithdrawOffer       .        .             .               .           .       *        .          .        .
    EndTrade            .        .             .               .           .       *        .          .        .
    TradeBank           .        .             .               .           .       S        B          .        .
    SwapChit            .        .             .               s           .       s        *          *        .
    ClaimVictory        .        .             .               X           .       .        X          .        .
    EndTurn             .        .             .               .           .       S        *          *        .

    Rolled              *        .             .               .           *       .        .          .        .
    RolledSame          *        .             .               .           .       .        .          .        .
    DiscoverHex         .        .             *               s           .       s        *          *        .
    DiscoverChit        .        .             .               s           .       s        *          *        .
    LongestRouteChanged .        .             .               s           *       s        *          *        .
    LargestArmyChanged  .        .             .               *           .       s        *          .        .
    TradeRoutesChanged  .        .             .               s           s       s        *          *        .
";

const WALKS: usize = 200;

/// Each row and column that was met, and whether ever as a free choice.
type Met = BTreeMap<(String, String), bool>;

#[test]
fn standard_follows_the_table() {
    compare(Preset::Standard, true);
}

#[test]
fn standard_without_trading_after_building_follows_the_table() {
    compare(Preset::Standard, false);
}

#[test]
fn strict_phases_follow_the_table() {
    compare(Preset::Strict, false);
}

#[test]
fn strict_phases_with_trading_after_building_follow_the_table() {
    compare(Preset::Strict, true);
}

const COMMANDS_ON_LAND: usize = 16;
const COMMANDS_AT_SEA: usize = 5;

fn land_starts(options: Options) -> Vec<Table> {
    let empty = Stage::new(&island(), options, 2).options(|options| options.tournament_start = true);
    let armed = (empty.clone().towns(A, "c0").cities(A, "f2 f4").roads(A, "c0-c4").soldiers(A, 2))
        .devcards(A, &DevCard::ALL)
        .rich(A)
        .towns(B, "b3 b7 d3 d7 e6")
        .rich(B);
    let far_from_winning = armed.clone().options(|options| options.target = 20);
    vec![
        empty.in_phase(Phase::DetermineFirstPlayer),
        far_from_winning.clone().before_roll(),
        far_from_winning.trading(),
        armed.options(|options| options.target = 7).before_roll(),
    ]
}

/// Returns positions in which one more ship of A's, or one roll, sets off something of the sea's.
fn sea_starts(options: Options) -> Vec<Table> {
    let stage = |isle, change: fn(&mut Layout)| {
        let stage = at_sea_with(&[isle], |map| {
            map.bags.fog_terrains = vec![Terrain::Gold];
            change(map);
        });
        stage.seats(2).options(|staged| *staged = options)
    };
    let with_routes = stage("c15 volcano 8", |map| map.trade_routes = true).towns(B, "c14");
    let landfalls = [
        stage("c15 fog", |map| map.bags.reserve_chits = vec![5]),
        stage("c15 fog", |_| {}),
        with_routes.clone().roads(A, "c9 c10"),
    ];
    let mut starts = vec![
        stage("c15 desert", |map| map.islands[1].ports_to_place = vec![None]).in_phase(Phase::DetermineFirstPlayer),
        stage("b12 fog", |_| {}).placing().play(A, town("c10")).clone(),
    ];
    let cut = with_routes.towns(A, "c10").ships(A, "c10-c16").trade_route(A, "c10", "c14");
    let mut rolled = cut.before_roll();
    starts.push(rolled.roll(A, 8).clone());
    for landfall in landfalls {
        let ready =
            landfall.towns(A, "c10").ships(A, "c10-c13").devcards(A, &[RoadBuilding]).hand(A, "3 lumber 3 wool");
        starts.extend(
            [Phase::BeforeRollDice, Phase::Trading, Phase::Building].map(|phase| ready.clone().in_phase(phase)),
        );
        starts.push(in_a_slot(ready));
    }
    starts.push(in_a_slot(
        stage("c15 desert", |_| {}).towns(A, "c0").roads(A, "c0-c2").devcards(A, &DevCard::ALL).rich(A),
    ));
    starts
}

fn in_a_slot(stage: Stage) -> Table {
    stage.edit(|snapshot| snapshot.flow.special_build_after = Some(B)).in_phase(Phase::SpecialBuild)
}

fn compare(preset: Preset, trading_after_building: bool) {
    let mut options = Options::preset(preset);
    options.trading_after_building = trading_after_building;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut commands, mut events) = (Met::new(), Met::new());
    for (starts, length) in [(land_starts(options), COMMANDS_ON_LAND), (sea_starts(options), COMMANDS_AT_SEA)] {
        for start in starts {
            (0..WALKS).for_each(|_| walk(start.clone(), length, &mut rng, &mut commands, &mut events));
        }
    }

    let standard = preset == Preset::Standard;
    let mut lines =
        TABLE.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()).filter(|line| !line.is_empty());
    let columns = lines.next().unwrap();
    let mut wrong = Vec::new();
    for line in lines {
        assert_eq!(line.len(), 1 + columns.len(), "{line:?}");
        for (&column, &mark) in columns.iter().zip(&line[1..]) {
            let cell = (line[0].to_owned(), column.to_owned());
            let met = commands.remove(&cell).or(events.remove(&cell));
            let holds = match mark {
                "*" => met.is_some(),
                "." => met.is_none(),
                "S" => met == standard.then_some(true),
                "s" => met == standard.then_some(false),
                "X" => met.is_some() != standard,
                "T" => met.is_some() == trading_after_building,
                "B" => met.is_some() == (trading_after_building || !standard),
                _ => panic!("{mark} is not in the legend"),
            };
            if !holds {
                wrong.push(format!("{cell:?} is marked {mark}, but met as {met:?}"));
            }
        }
    }
    wrong.extend(commands.keys().map(|cell| format!("{cell:?} is accepted, but not in the table")));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn walk(table: Table, length: usize, rng: &mut impl Rng, commands: &mut Met, events: &mut Met) {
    let (Table { board, mut position, .. }, mut facts) = (table, Vec::new());
    let mut phase = position.public().flow.phase;
    for _ in 0..length {
        let flow = position.public().flow;
        let accepted = accepted_by_row(&board, &position, rng);
        for row in accepted.keys() {
            *commands.entry((row.clone(), variant(flow.phase))).or_default() |= flow.step == Step::Free;
        }
        let Some(row) = accepted.values().choose(rng) else { break };
        let &(seat, action) = row.choose(rng).unwrap();
        position.play(&board, seat, action, &mut facts).unwrap();
        while let Some(outcome) = position.outcome(rng.next_u64()) {
            position.resolve(&board, outcome, &mut facts).unwrap();
        }
    }
    for fact in facts {
        if let Fact::PhaseChanged { phase: entered, .. } = fact {
            phase = entered;
        }
        events.insert((variant(fact), variant(phase)), false);
    }
}

fn accepted_by_row(
    board: &Board,
    position: &Position,
    rng: &mut impl Rng,
) -> BTreeMap<String, Vec<(Seat, GameAction)>> {
    let listable = listable(board, position.public());
    let mut rows = BTreeMap::<_, Vec<_>>::new();
    for seat in position.public().seats().iter() {
        let view = position.view(board, seat);
        for action in listable.iter().copied().chain(bundles(view, rng)).filter(|&action| view.check(action).is_ok()) {
            let row = if let PlayDevcard(play) = action { variant(play) } else { variant(action) };
            rows.entry(row).or_default().push((seat, action));
        }
    }
    rows
}
