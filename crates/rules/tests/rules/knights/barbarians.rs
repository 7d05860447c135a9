//! The barbarians' attack.

use super::*;

fn saw_attack(table: &Table, numbers: (u8, u8)) -> bool {
    table.facts.iter().any(|fact| match *fact {
        Fact::Knights(KnightsFact::Attacked { strength, defence, .. }) => (strength, defence) == numbers,
        _ => false,
    })
}

/// Stages B with five towns on the board, and a city on the forest 8.
fn out_of_towns() -> Stage {
    expanded().towns(B, "e1 e3 e5 e9 f7").cities(B, "c7")
}

#[test]
fn strength_counts_cities_and_defence_the_ranks_of_active_knights() {
    let stage = expanded().cities(A, "c0 c2").metropolis(B, Trade, "c4").towns(B, "c6").walls(A, "c0");
    let table = stage.knights(A, "e1 1 ready, e2 3").knights(D, "e3 2 ready, e4 3 ready").attacked(2);
    assert!(saw_attack(&table, (3, 6)));
}

#[test]
fn an_equal_defence_holds_and_its_sole_best_gains_a_point_city_or_no_city() {
    let stage = expanded().cities(A, "c0 c2 c4").knights(A, "e1 1 ready").knights(D, "e3 2 ready");
    assert_eq!(stage.attacked(12).is_settled().scores(), [6, 0, 0, 1]);
}

#[test]
fn defender_points_never_run_out_and_outlast_a_defeat() {
    let stage = expanded().defender_points(B, 8).defender_points(C, 8).cities(B, "c0");
    assert_eq!(stage.clone().knights(B, "e1 1 ready").attacked(2).scores(), [0, 11, 8, 0]);
    assert_eq!(stage.attacked(2).play(B, lose_city("c0")).scores(), [0, 9, 8, 0]);
}

#[test]
fn those_who_share_the_best_defence_draw_in_turn_order_from_any_deck_with_cards() {
    let stage = expanded().knights(A, "e1 2 ready").knights(B, "e3 1 ready").knights(D, "e5 1 ready, e7 1 ready");
    let mut table = stage.deck_keeps(Trade, "MarketDay").attacked(2);
    table.owes(A, Task::ChooseDeck).play(A, choose_deck(Trade)).draws(A, "MarketDay");
    assert_eq!(table.legal(D), [Science, Politics].map(choose_deck));
    assert_eq!(table.play(D, choose_deck(Politics)).draws(D, "Muster").is_settled().scores(), [0; 4]);
}

#[test]
fn with_every_deck_empty_a_shared_defence_brings_nothing() {
    let stage = expanded().knights(B, "e1 1 ready").knights(C, "e3 1 ready");
    Track::ALL.into_iter().fold(stage, |stage, track| stage.deck_keeps(track, "")).attacked(2).is_settled();
}

#[test]
fn a_defeat_rewards_nobody_and_takes_one_city_from_each_of_the_weakest_in_turn_order() {
    let stage = expanded().cities(A, "c0 c2").cities(B, "c4").cities(D, "c6 c8").knights(B, "e1 3 ready");
    let mut table = stage.barbarians(6).edit(|snapshot| snapshot.flow.active = C).before_roll();
    table.roll(C, 12).owes(D, Task::LoseCity).play(D, lose_city("c8")).play(A, lose_city("c0"));
    assert_eq!(table.asks(C, Prompt::Play).scores(), [3, 2, 0, 3]);
}

#[test]
fn only_a_free_city_is_pillaged_and_it_becomes_a_town_without_its_wall() {
    let stage = expanded().cities(B, "c0").walls(B, "c0").metropolis(B, Trade, "c2").towns(B, "c4");
    let mut table = stage.attacked(12);
    assert_eq!(table.legal(B), [lose_city("c0")]);
    let public = table.play(B, lose_city("c0")).public();
    assert_eq!([Item::Town, Item::City, Item::Wall].map(|item| public.left(B, item)), [3, 3, 3]);
}

#[test]
fn a_defeat_with_no_free_city_on_the_board_costs_nothing() {
    assert_eq!(expanded().metropolis(B, Trade, "c2").attacked(12).is_settled().score(B), 4);
}

#[test]
fn win_or_lose_every_knight_goes_inactive_and_the_counter_starts_again() {
    for cities in ["", "c0 c2 c4 c6"] {
        let table = expanded().cities(C, cities).knights(A, "e1 1 ready").knights(B, "e3 2 ready").attacked(12);
        assert_eq!([table.knight("e1"), table.knight("e3")], [Some((A, 1, Inactive)), Some((B, 2, Inactive))]);
        assert_eq!(table.public().knights.barbarians, 0);
    }
}

#[test]
fn the_first_attack_wakes_the_robber_who_robs_nobody_and_later_ones_leave_it_be() {
    let mut table = expanded().asleep().towns(B, "c4").hand(B, "1 ore").attacked(12);
    table.is_settled().has(B, "1 ore");
    assert_eq!(table.public().robber, Some(table.tile("b4")));
    assert_eq!(expanded().robber("c7").attacked(12).public().robber, Some(table.tile("c7")));
}

#[test]
fn scenario_01_production_waits_for_the_pillage() {
    let mut layout = island();
    layout.tiles.iter_mut().find(|tile| tile.at == hex("c7")).unwrap().chit = Some(6);
    let mut table = Stage::new(&layout, STANDARD, 4).expanded().cities(B, "c7 f5").attacked(6);
    table.owes(B, Task::LoseCity).has(B, "").play(B, lose_city("c7")).has(B, "1 lumber");
}

#[test]
fn scenario_02_a_seven_with_the_first_attack_finds_the_wall_gone_and_the_robber_awake() {
    let mut table = expanded().asleep().cities(B, "c0").walls(B, "c0").hand(B, "9 ore").attacked(7);
    table.play(B, lose_city("c0")).asks(B, Prompt::Discard { count: 4 }).play(B, discard("4 ore"));
    table.asks(A, Prompt::MoveRobber).refuses(A, robber("b4"), RobberMustMove).play(A, robber("c5"));
}

#[test]
fn scenario_04_with_no_town_in_stock_a_city_falls_and_must_be_restored_first() {
    let mut table = out_of_towns().hand(B, "4 grain 6 ore").attacked(8);
    let stock = table.public().players[B].stock;
    table.play(B, lose_city("c7")).has(B, "4 grain 6 ore 1 lumber");
    assert_eq!((table.score(B), table.public().barbarian_strength()), (6, 0));
    table.pass_to(B).refuses(B, city("e1"), FallenCityFirst).play(B, city("c7")).has(B, "2 grain 3 ore 1 lumber");
    assert_eq!((table.score(B), table.public().players[B].stock), (7, stock));
    table.play(B, city("e1"));
}

#[test]
fn a_fallen_city_takes_no_wall_is_not_pillaged_and_is_restored_with_no_city_in_stock() {
    let stage = expanded().towns(A, "e1 e3 e5 e9 f7").fallen(A, "c7").rich(A);
    stage.clone().cities(B, "c0").knights(B, "c1 1").attacked(12).play(B, lose_city("c0")).is_settled();
    let mut table = stage.cities(A, "c0 c2 c4").options(|options| options.target = 15).trading();
    table.refuses(A, wall("c7"), NotAWallSite).play(A, city("c7")).refuses(A, city("e1"), NoneLeft(Item::City));
}

#[test]
fn scenario_07_those_without_a_free_city_are_passed_over() {
    let stage = expanded().metropolis(A, Trade, "a2").cities(C, "c0 c2 c4").cities(D, "c6 c8 c10");
    let stage = stage.knights(C, "e1 2 ready");
    let mut table = stage.clone().knights(D, "e3 2 ready").attacked(12);
    table.play(C, lose_city("c0")).play(D, lose_city("c6")).is_settled();
    assert!(saw_attack(&table, (7, 4)));
    assert_eq!((table.scores(), table.public().knights.defence()), ([4, 0, 5, 5], 0));
    let mut table = stage.knights(D, "e3 3 ready").attacked(12);
    assert_eq!(table.play(C, lose_city("c0")).is_settled().scores(), [4, 0, 5, 6]);
}

#[test]
fn scenario_13_a_shared_defence_brings_cards_and_a_discard_before_production() {
    let stage = expanded().knights(B, "e1 1 ready").knights(C, "e3 1 ready").towns(B, "c7");
    let mut table = stage.holding(B, "Muster Tribute Eviction MarketDay").attacked(8);
    table.play(B, choose_deck(Science)).draws(B, "Training").play(C, choose_deck(Politics)).draws(C, "CivicLandmark");
    assert_eq!(table.owes(B, Task::DiscardProgress).has(B, "").scores(), [0, 1, 1, 0]);
    for name in ["Muster", "Tribute", "Eviction", "MarketDay", "Training"] {
        table.clone().play(B, shed(name)).has(B, "1 lumber").is_settled();
    }
}

#[test]
fn scenario_30_with_no_city_and_no_defence_nothing_is_won_or_lost() {
    let mut table = expanded().asleep().knights(B, "e1 3").attacked(2);
    assert_eq!((table.is_settled().scores(), table.public().knights.barbarians), ([0; 4], 0));
    assert_eq!(table.public().robber, Some(table.tile("b4")));
}
