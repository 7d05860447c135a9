//! The roll for first player, and the starting pieces.

use crate::stage::*;

/// Plays whole goes of the setup, each given as the two ends of its road with the building on the first.
fn place(table: &mut Table, goes: &[&str]) -> Vec<Seat> {
    let go = |ends: &&str| {
        let (seat, at) = (table.flow().active, corners(ends)[0]);
        let building = if table.prompt(seat) == Some(Prompt::PlaceCity) { BuildCity(at) } else { BuildTown(at) };
        table.play(seat, building).play(seat, road(ends));
        seat
    };
    goes.iter().map(go).collect()
}

/// Every go of four players but the last.
const SEVEN_GOES: [&str; 7] = ["c0 c1", "f2 f3", "f4 f5", "f6 f7", "d3 d4", "d6 d7", "d9 d10"];

#[test]
fn only_those_tied_for_the_highest_roll_again() {
    let mut table = standard().in_phase(Phase::DetermineFirstPlayer);
    table.refuses(B, RollDice, Illegal::NotYourTurn).roll(A, 9).roll(B, 11).roll(C, 11).roll(D, 7);
    assert!(table.saw(Fact::RolledSame { total: 11, seats: [B, C].into_iter().collect() }));
    assert_eq!(table.position.next(), Next::Seats(SeatSet::only(B)));
    table.refuses(D, robber("c5"), Illegal::NotYourTurn).roll(B, 3).roll(C, 4);
    assert!(table.saw(Fact::FirstPlayerDetermined { seat: C }));
}

#[test]
fn the_setup_runs_out_from_the_first_player_and_back() {
    let mut table = standard().in_phase(Phase::DetermineFirstPlayer);
    table.roll(A, 2).roll(B, 3).roll(C, 12).roll(D, 4);
    assert_eq!(place(&mut table, &SEVEN_GOES), [C, D, A, B, B, A, D]);
    assert_eq!(place(&mut table, &["b4 b5"]), [C]);
    assert_eq!(table.prompt(C), Some(Prompt::Roll));
}

#[test]
fn a_starting_town_keeps_its_distance() {
    let mut table = standard().placing();
    place(&mut table, &["c4 c5"]);
    let to = table.board.find_intersection(corner("c4")).unwrap();
    table.refuses(B, town("c4"), Illegal::Occupied).refuses(B, town("d4"), Illegal::TooClose { to });
    table.play(B, town("c6"));
}

#[test]
fn the_second_road_must_touch_the_second_town() {
    let mut table = standard().placing();
    place(&mut table, &SEVEN_GOES);
    table.play(A, town("b4"));
    table.refuses(A, road("c0 d0"), Illegal::NotConnected).refuses(A, road("c1 c2"), Illegal::NotConnected);
    table.play(A, road("b4 b5"));
}

#[test]
fn only_the_second_town_collects_and_the_desert_gives_nothing() {
    let mut table = standard().placing();
    place(&mut table, &SEVEN_GOES);
    assert_eq!(table.hand(A), Cards::NONE);
    table.play(A, town("b4"));
    assert_eq!(table.hand(A), cards("2 lumber"));
}

#[test]
fn a_tournament_city_collects_one_card_for_each_hex() {
    let mut table = standard().options(|options| options.tournament_start = true).placing();
    place(&mut table, &SEVEN_GOES);
    table.refuses(A, town("b7"), Illegal::Owed(Prompt::PlaceCity)).play(A, city("b7"));
    let stock = table.public().players[A].stock;
    assert_eq!(table.hand(A), cards("1 brick 1 grain 1 wool"));
    assert_eq!((table.score(A), stock.towns, stock.cities), (3, 4, 3));
}

#[test]
fn the_third_tournament_road_may_extend_the_first() {
    let mut table = standard().options(|options| options.tournament_start = true).placing();
    place(&mut table, &SEVEN_GOES);
    place(&mut table, &["b7 b8"]);
    table.refuses(A, road("c4 c5"), Illegal::NotConnected).play(A, road("c1 c2"));
    table.play(B, road("f2 e2")).play(C, road("f4 e4")).play(D, road("f7 f8"));
    assert_eq!(table.prompt(A), Some(Prompt::Roll));
    assert_eq!([A, B, C, D].map(|seat| table.public().players[seat].roads.len()), [3; 4]);
}
