//! Gold and volcanoes.

use crate::stage::*;

fn volcano() -> Stage {
    at_sea(&["c15 volcano 2"])
}

#[test]
fn picks_go_round_from_the_active_player() {
    let mut table = at_sea(&["c15 gold 2"]).cities(A, "c14").towns(C, "c16").trading();
    table.play(A, EndTurn).roll(B, 2).refuses(B, EndTurn, Illegal::OthersPicking);
    table.refuses(A, gold("2 ore"), Illegal::NotYourTurn).refuses(
        C,
        gold("2 ore"),
        Illegal::WrongCount { expected: 1 },
    );
    table.play(C, gold("1 ore")).play(A, gold("1 ore 1 wool"));
    assert_eq!((table.hand(A), table.prompt(B)), (cards("1 ore 1 wool"), Some(Prompt::Play)));
}

#[test]
fn picks_lapse_when_the_bank_runs_dry() {
    let stage = at_sea(&["c15 gold 2"]).cities(A, "c14").towns(B, "c16");
    let left = |resource| if resource == Ore { 2 } else { 0 };
    let mut table =
        Resource::ALL.into_iter().fold(stage, |stage, kind| stage.bank_keeps(kind, left(kind))).before_roll();
    table.roll(A, 2).refuses(A, gold("1 ore 1 wool"), Illegal::BankLacks { short: cards("1 wool") });
    table.play(A, gold("2 ore"));
    assert_eq!((table.flow().phase, table.flow().gold[B], table.hand(B)), (Phase::Trading, 0, Cards::NONE));
}

#[test]
fn a_second_starting_building_by_gold_earns_one_pick_before_its_link() {
    let stage = at_sea_with(&["c15 gold 2"], |map| map.islands[1].start = true).seats(2);
    let mut table = stage.options(|options| options.tournament_start = true).placing();
    table.play(A, town("c14")).play(A, road("c14 c15")).play(B, town("a2")).play(B, road("a2 a3"));
    assert_eq!(table.play(B, city("d16")).prompt(B), Some(Prompt::PickGold { count: 1 }));
    assert_eq!(table.reload().play(B, gold("1 ore")).prompt(B), Some(Prompt::PlaceLink));
}

#[test]
fn a_city_collects_its_picks_and_then_the_lava_makes_it_a_town() {
    let mut table = volcano().cities(B, "c16").before_roll();
    table.roll(A, 2).refuses(A, RollVolcanoDice, Illegal::OthersPicking).play(B, gold("2 wool"));
    assert_eq!(table.public().erupting(), Some(table.tile("c15")));
    let owner = table.erupt(A, 2).public().players[B];
    assert_eq!((owner.yield_at(table.corner("c16")), owner.stock.cities, table.hand(B)), (1, 4, cards("2 wool")));
}

#[test]
fn a_struck_city_vanishes_if_its_owner_has_no_town_left() {
    let mut table = volcano().cities(B, "c16").towns(B, "a2 a4 a6 f2 f4").before_roll();
    table.roll(A, 2).play(B, gold("2 wool")).erupt(A, 2);
    assert_eq!((table.public().building_owner(table.corner("c16")), table.score(B)), (None, 5));
}

#[test]
fn the_robber_stops_a_volcanos_gold_but_not_its_eruption() {
    let mut table = volcano().cities(B, "c16").robber("c15").before_roll();
    assert_eq!(table.roll(A, 2).prompt(A), Some(Prompt::RollVolcano));
    assert_eq!((table.erupt(A, 1).score(B), table.hand(B)), (2, Cards::NONE));
}

#[test]
fn a_volcano_with_no_building_stays_quiet() {
    assert_eq!(volcano().before_roll().roll(A, 2).prompt(A), Some(Prompt::Play));
}

#[test]
fn two_volcanoes_erupt_in_board_order() {
    let mut table = at_sea(&["c15 volcano 2", "b20 volcano 2"]).towns(A, "c15 b20").before_roll();
    table.roll(A, 2).play(A, gold("2 ore")).erupt(A, 1);
    assert_eq!(table.public().players[A].towns, IntersectionSet::from_iter([table.corner("c15")]));
    assert_eq!(table.erupt(A, 1).score(A), 0);
}

#[test]
fn an_eruption_mends_a_cut_route_during_the_roll() {
    let stage = at_sea(&["c13 desert, c15 volcano 2, c17 desert, c19 desert"]).robber("c15");
    let mut table = stage.roads(C, "c12-c20").towns(B, "c16").roads(D, "f2-f8").longest_route(D).before_roll();
    let taken = Fact::LongestRouteChanged { old: Some(D), new: Some(C), length: 8 };
    assert!(
        table.roll(A, 2).erupt(A, 2).facts.ends_with(&[taken, Fact::PhaseChanged { phase: Phase::Trading, seat: A }])
    );
}

#[test]
fn an_eruption_takes_the_port_and_opens_the_line_of_ships() {
    let port = PortLayout { at: edge("c14 d14"), resource: Some(Wool) };
    let stage = at_sea_with(&["c15 volcano 2"], |map| map.ports.push(port)).robber("c15");
    let mut table = stage.towns(A, "c10 c14").ships(A, "c10-c14").before_roll();
    assert_eq!(table.public().players[A].rate(Wool), 2);
    assert_eq!(table.roll(A, 2).erupt(A, 6).public().players[A].rate(Wool), 4);
    assert_eq!(table.view(A).movable_ships(), table.edges("c13 c14"));
}

#[test]
fn nobody_starts_beside_a_volcano_or_on_a_far_island() {
    let mut table = at_sea_with(&["c15 volcano 2", "c19 hills 5"], |map| map.islands[1].start = true).placing();
    table.refuses(A, town("c14"), Illegal::UnsafeStart).refuses(A, town("c18"), Illegal::NotAStartIsland);
}
