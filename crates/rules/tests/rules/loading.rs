//! Boards, positions and commands that come from outside: what is written reads back, and nonsense is refused.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};

use crate::candidates::listable;
use crate::stage::*;

#[track_caller]
pub fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn layout_fault(change: impl FnOnce(&mut Layout)) -> Option<BadLayout> {
    let mut layout = island();
    change(&mut layout);
    Board::from_layout(&layout).err()
}

pub fn snapshot_fault(stage: Stage) -> Option<BadSnapshot> {
    Position::from_snapshot(&stage.board, &stage.snapshot).err()
}

/// Stages a sound position, for one change to spoil.
fn sound() -> Stage {
    let stage = standard().towns(A, "c4").roads(A, "c4 c5").hand(A, "2 ore");
    stage.edit(|snapshot| (snapshot.flow.phase, snapshot.flow.turn) = (Phase::Trading, 1))
}

fn with_flow(change: impl FnOnce(&mut Flow)) -> Stage {
    sound().edit(|snapshot| change(&mut snapshot.flow))
}

#[track_caller]
pub fn assert_impossible(stage: Stage, about: &str) {
    let fault = snapshot_fault(stage);
    assert!(matches!(fault, Some(BadSnapshot::Impossible(why)) if why.contains(about)), "{fault:?}");
}

#[track_caller]
fn assert_unreadable<T: DeserializeOwned + Debug>(json: Value) {
    let read = from_value::<T>(json);
    assert!(read.is_err(), "{read:?}");
}

#[test]
fn a_dealt_board_reads_back() {
    let game = Game::deal(Map::classic(), STANDARD, 4, Secret::from_seed(3)).unwrap();
    assert_eq!(Board::from_layout(&through_json(&game.board().layout())).as_ref(), Ok(&**game.board()));
}

#[test]
fn every_command_reads_back() {
    let table = standard().trading();
    let terms = terms("2 ore 1 brick", "1 wool");
    let bundles = [LooseCards(terms.give), TradeOffer(terms), CounterOffer { id: 3, terms }];
    for action in listable(&table.board, table.public()).into_iter().chain(bundles) {
        assert_eq!(through_json(&action.written(&table.board)).on(&table.board), Some(action));
    }
}

#[test]
fn options_outcomes_and_secrets_read_back() {
    let outcomes = [Outcome::Dice([1, 6]), Outcome::Draw(Monopoly), Outcome::Steal(Lumber)];
    let values = ([STANDARD, STRICT], outcomes, Secret::from_seed(5));
    assert_eq!(through_json(&values), values);
}

#[test]
fn a_command_naming_a_place_off_the_board_has_no_meaning() {
    let board = standard().board;
    for action in [town("a0"), road("a0 a1"), PlaceRobberPirate(TileAt(i16::MAX, i16::MIN))] {
        assert_eq!(action.on(&board), None);
    }
}

#[test]
fn malformed_commands_are_unreadable() {
    assert_eq!(from_value::<WrittenAction>(json!({"LooseCards": {"ore": 2}})).unwrap(), discard("2 ore"));
    for command in [
        json!({"LooseCards": {"ore": -1}}),
        json!({"LooseCards": {"ore": 256}}),
        json!({"LooseCards": {"silk": 1}}),
        json!({"RobPlayer": MAX_SEATS}),
        json!({"BuildTown": [0, 0, "E"]}),
        json!({"AcceptOffer": {"id": 1, "bribe": 2}}),
        json!("LongestRouteChanged"),
    ] {
        assert_unreadable::<WrittenAction>(command);
    }
}

#[test]
fn unknown_fields_are_unreadable() {
    let with_extra = |mut value: Value| {
        value["extra"] = json!(1);
        value
    };
    assert_unreadable::<Layout>(with_extra(json!(island())));
    assert_unreadable::<Snapshot>(with_extra(json!(sound().snapshot)));
    assert_unreadable::<Options>(with_extra(json!(STANDARD)));
}

#[test]
fn an_outcome_that_cannot_come_up_is_refused() {
    let deck_without_monopoly = standard().rich(A).devcards(B, &[Monopoly; 2]);
    let mut robbing = standard().towns(B, "c4").hand(B, "1 ore").before_roll();
    let cases = [
        (standard().before_roll(), Outcome::Dice([1, 1])),
        (standard().before_roll().play(A, RollDice).clone(), Outcome::Dice([0, 7])),
        (standard().before_roll().play(A, RollDice).clone(), Outcome::Draw(Soldier)),
        (deck_without_monopoly.trading().play(A, BuyDevcard).clone(), Outcome::Draw(Monopoly)),
        (robbing.roll(A, 7).play(A, robber("c5")).play(A, RobPlayer(B)).clone(), Outcome::Steal(Wool)),
    ];
    for (table, outcome) in cases {
        let mut position = table.position;
        assert_eq!(position.resolve(&table.board, outcome, &mut ()), Err(Illegal::NotAsked));
        assert!(position == table.position, "{outcome:?} changed the game");
    }
}

#[test]
fn a_layout_of_the_wrong_size_is_refused() {
    let sea = |q, r| TileLayout { at: TileAt(q, r), terrain: Terrain::Sea, chit: None };
    assert_eq!(Board::from_layout(&Layout::default()), Err(BadLayout::TooSmall));
    assert_eq!(Board::from_layout(&layout("c5 desert, c7 hills 5")), Err(BadLayout::TooSmall));
    assert_eq!(layout_fault(|layout| layout.tiles.push(sea(i16::MIN, 0))), Some(BadLayout::TooLarge));
    let ocean = (10..60).flat_map(|q| (10..60).map(move |r| sea(q, r)));
    assert_eq!(layout_fault(|layout| layout.tiles.extend(ocean)), Some(BadLayout::TooLarge));
}

#[test]
fn a_layout_with_a_repeated_hex_or_a_broken_rim_is_refused() {
    assert_eq!(layout_fault(|layout| layout.tiles.push(layout.tiles[0])), Some(BadLayout::RepeatedTile));
    let breach = |layout: &mut Layout| layout.tiles.retain(|tile| tile.at != TileAt(0, -3));
    assert_eq!(layout_fault(breach), Some(BadLayout::NoRim(hex("a3"))));
}

#[test]
fn a_layout_with_an_impossible_number_is_refused() {
    for (top, chit) in [("c5", 0), ("c5", 1), ("c5", 7), ("c5", 13), ("b4", 5), ("a1", 5)] {
        let at = hex(top);
        let fault =
            layout_fault(|layout| layout.tiles.iter_mut().find(|tile| tile.at == at).unwrap().chit = Some(chit));
        assert_eq!(fault, Some(BadLayout::BadChit(at, chit)));
    }
}

#[test]
fn a_port_inland_at_sea_or_touching_another_is_refused() {
    for at in ["c4 c5", "a0 a1", "a2 a3", "a3 a4"].map(edge) {
        let fault = layout_fault(|layout| layout.ports.push(PortLayout { at, resource: None }));
        assert_eq!(fault, Some(BadLayout::BadPort(at)));
    }
}

#[test]
fn a_robber_off_land_is_refused() {
    assert_eq!(layout_fault(|layout| layout.robber = Some(hex("a1"))), Some(BadLayout::RobberOffLand(hex("a1"))));
    assert_impossible(sound().robber("a1"), "robber");
}

#[test]
fn a_snapshot_with_a_piece_where_none_can_be_is_refused() {
    assert_eq!(snapshot_fault(sound()), None);
    for at in ["c4", "c5", "a0"] {
        assert_eq!(snapshot_fault(sound().cities(B, at)), Some(BadSnapshot::Building(corner(at))));
    }
    for at in ["c4 c5", "a0 a1"] {
        assert_eq!(snapshot_fault(sound().roads(B, at)), Some(BadSnapshot::Road(edge(at))));
    }
}

#[test]
fn a_snapshot_with_more_than_the_box_holds_is_refused() {
    assert_impossible(sound().towns(B, "e1 e3 e5 e7 e9 a2"), "stock");
    assert_impossible(sound().cities(B, "e1 e3 e5 e7 e9"), "stock");
    assert_impossible(sound().roads(B, "d0-d10, f2-f8"), "stock");
    assert_impossible(sound().hand(B, "18 ore"), "more cards");
    assert_impossible(sound().devcards(B, &[Monopoly; 3]), "development cards");
    assert_impossible(sound().soldiers(B, 255), "development cards");
}

#[test]
fn a_snapshot_with_an_award_in_the_wrong_hands_is_refused() {
    assert_impossible(sound().longest_route(A), "longest route");
    assert_impossible(sound().roads(B, "f2-f7"), "longest route");
    assert_impossible(sound().largest_army(A), "largest army");
    assert_impossible(sound().soldiers(A, 3), "largest army");
    assert_impossible(sound().soldiers(A, 3).largest_army(A).soldiers(B, 4), "largest army");
}

#[test]
fn a_snapshot_with_the_wrong_seats_is_refused() {
    let alone = sound().edit(|snapshot| snapshot.players.truncate(1));
    assert_eq!(snapshot_fault(alone), Some(BadSetup::Seats { seats: 1, allowed: 2..=4 }.into()));
    assert_impossible(with_flow(|flow| flow.active = Seat::new(4)), "nobody sits");
}

#[test]
fn a_snapshot_from_which_play_could_not_go_on_is_refused() {
    assert_impossible(with_flow(|flow| flow.turn = u32::MAX), "more moves");
    assert_impossible(with_flow(|flow| flow.dice = Some([0, 7])), "die");
    assert_impossible(with_flow(|flow| flow.step = Step::SetupLink), "phase");
    assert_impossible(with_flow(|flow| flow.free_links = 1), "phase");
    assert_impossible(with_flow(|flow| flow.phase = Phase::DetermineFirstPlayer), "setup");
    assert_impossible(with_flow(|flow| flow.step = Step::Rob), "cannot be taken");
    let owing = with_flow(|flow| (flow.phase, flow.step, flow.discards[A]) = (Phase::RollDice, Step::Discards, 3));
    assert_impossible(owing, "discards");
}

#[test]
fn a_snapshot_with_an_offer_that_could_not_be_honoured_is_refused() {
    let offering = |give, answer| {
        let answers = BySeat::from_fn(|seat| if seat == B { answer } else { None });
        with_flow(|flow| (flow.offers, flow.offer) = (1, Some(Offer { id: 1, terms: terms(give, "1 wool"), answers })))
    };
    assert_eq!(snapshot_fault(offering("2 ore", None)), None);
    assert_impossible(offering("3 ore", None), "offer");
    assert_impossible(offering("2 ore", Some(Answer::Accept)), "offer");
}

#[test]
fn a_snapshot_with_a_sea_that_could_not_be_is_refused() {
    let spoiled = |change: fn(&mut SeaSnapshot)| {
        let stage = at_sea_with(&["c15 fog"], |map| map.bags.fog_terrains = vec![Terrain::Hills]);
        stage.edit(|snapshot| {
            snapshot.flow.phase = Phase::Trading;
            change(&mut snapshot.sea);
        })
    };
    assert_eq!(snapshot_fault(spoiled(|_| {})), None);
    assert_eq!(snapshot_fault(spoiled(|_| {}).ships(A, "c4 c5")), Some(BadSnapshot::Ship(edge("c4 c5"))));
    assert_impossible(spoiled(|sea| sea.pirate = Some(hex("c5"))), "pirate");
    assert_impossible(
        spoiled(|sea| sea.changed_tiles.push(TileLayout { at: hex("c15"), terrain: Terrain::Gold, chit: None })),
        "never could",
    );
    assert_impossible(spoiled(|sea| sea.drawn_reserve_chits.push(200)), "bag");
    assert_impossible(spoiled(|sea| sea.placed_ports.push(None)), "port");
    assert_impossible(spoiled(|sea| sea.eruptions.push(hex("c5"))), "volcano");
    assert_impossible(spoiled(|sea| sea.unveiling = Some(hex("c15"))), "waits");
    assert_impossible(spoiled(|_| {}).trade_route(A, "c10", "c14"), "trade route");
    assert_impossible(spoiled(|_| {}).player(A, |player| player.homes.push(7)), "home island");
    assert_impossible(with_flow(|flow| flow.phase = Phase::SpecialBuild), "phase");
    assert_impossible(with_flow(|flow| flow.step = Step::PickGold), "cannot be taken");
    assert_impossible(with_flow(|flow| flow.rolls_drawn = 1), "deck of rolls");
}
