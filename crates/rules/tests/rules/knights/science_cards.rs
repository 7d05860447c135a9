//! The cards of the science deck.

use super::*;

fn swap(one: &str, other: &str) -> WrittenAction {
    card(NumberSwap([hex(one), hex(other)]))
}

#[test]
fn foresight_sets_the_dice_and_is_the_turns_roll() {
    let mut table = expanded().towns(B, "c7").holding(A, "Foresight Foresight").before_roll();
    table.refuses(A, card(Foresight([0, 6])), NotAChoice).refuses(A, card(Foresight([1, 7])), NotAChoice);
    table.clone().roll(A, 2).refuses(A, card(Foresight([4, 4])), AlreadyRolled);
    table.play(A, card(Foresight([4, 4]))).resolve(Outcome::Event(EventFace::Barbarians)).has(B, "1 lumber");
    table.refuses(A, card(Foresight([4, 4])), AlreadyRolled).holds(A, "Foresight");
    assert_eq!(table.public().knights.barbarians, 1);
}

#[test]
fn scenario_15_foresights_red_die_governs_the_draws_and_may_make_a_seven() {
    let stage = expanded().asleep().level(B, Science, 1).towns(C, "c4").hand(C, "8 ore").holding(A, "Foresight");
    let foreseen = |dice| {
        stage.clone().before_roll().play(A, card(Foresight(dice))).resolve(Outcome::Event(EventFace::Science)).clone()
    };
    let mut table = foreseen([2, 5]);
    table.draws(B, "Training").play(C, discard("4 ore")).is_settled().has(C, "4 ore").holds(C, "");
    foreseen([5, 2]).play(C, discard("4 ore")).holds(B, "").refuses(A, RollDice, AlreadyRolled);
}

#[test]
fn scaffolding_buys_a_level_for_one_less_and_can_win_a_metropolis() {
    let mut table =
        expanded().cities(A, "c0").level(A, Trade, 3).hand(A, "3 cloth").holding(A, "Scaffolding").trading();
    table.play(A, card(Scaffolding(Trade))).has(A, "").play(A, metropolis("c0"));
    assert_eq!((table.level(A, Trade), table.score(A)), (4, 4));
}

#[test]
fn scaffolding_is_kept_when_no_level_is_legal_and_affordable() {
    let stage = expanded().metropolis(A, Science, "c0").level(A, Trade, 3).level(A, Politics, 1).hand(A, "9 cloth");
    stage.holding(A, "Scaffolding").trading().refuses(A, card(Scaffolding(Trade)), NoLevelInReach);
}

#[test]
fn scenario_27_one_scaffolding_serves_one_level() {
    let stage = expanded().level(A, Trade, 2).hand(A, "1 cloth").holding(A, "Scaffolding Scaffolding");
    let mut table = stage.clone().cities(A, "c0").trading();
    table.refuses(A, card(Scaffolding(Trade)), NotAChoice).play(A, card(Scaffolding(Science))).has(A, "1 cloth");
    assert_eq!(table.refuses(A, improve(Trade), short("2 cloth")).level(A, Science), 1);
    stage.trading().refuses(A, card(Scaffolding(Science)), NeedsCity);
}

#[test]
fn wall_crew_builds_a_wall_free_if_one_can_be_built() {
    let (stage, crew) = (expanded().holding(A, "WallCrew").cities(A, "c0"), card(WallCrew(corner("c0"))));
    assert_eq!(stage.clone().hand(A, "2 brick").trading().play(A, crew).has(A, "2 brick").public().discard_limit(A), 9);
    stage.clone().walls(A, "c0").trading().refuses(A, crew, NoSite(Item::Wall));
    stage.cities(A, "c2 c4 c6").walls(A, "c2 c4 c6").trading().refuses(A, crew, NoneLeft(Item::Wall));
}

#[test]
fn number_swap_exchanges_two_numbers_anywhere_and_the_robber_stays() {
    let stage = expanded().towns(B, "a2").towns(C, "a8").towns(D, "e9").robber("a7").holding(A, "NumberSwap");
    let mut table = stage.trading();
    table.play(A, swap("a3", "a7")).reload().play(A, EndTurn);
    table.clone().roll(B, 4).has(B, "1 lumber").has(C, "");
    table.roll(B, 11).has(B, "").has(C, "").has(D, "1 wool");
}

#[test]
fn a_narrator_follows_a_number_swap() {
    let mut table = expanded().holding(A, "NumberSwap MarketStall").towns(A, "a2").trading();
    let mut narrator = narration::Narrator::new(table.public());
    table.play(A, swap("a3", "a7")).play(A, card(MarketStall(hex("a3"))));
    let last = table.facts.iter().filter_map(|&fact| narrator.tell(fact, &table.board)).last().unwrap();
    let (text, now) = (last.text(|_| "You".into()), Face { terrain: Terrain::Forest, chit: Some(4) });
    assert!(text.contains(&now.to_string()), "{text}");
}

#[test]
fn number_swap_takes_no_2_6_8_or_12_and_no_equal_numbers() {
    let mut table = expanded().holding(A, "NumberSwap").trading();
    for other in ["c5", "c3", "c7", "a5", "d8", "a3", "b4"] {
        table.refuses(A, swap("a3", other), NotAChoice).refuses(A, swap(other, "a3"), NotAChoice);
    }
    for other in ["b2", "a7", "b6", "c1", "b8"] {
        table.clone().play(A, swap("a3", other));
    }
}

#[test]
fn scenario_28_bumper_crop_counts_each_field_once_robber_or_not() {
    let stage = expanded().cities(A, "b1").towns(A, "b3 b9").robber("b8").holding(A, "BumperCrop");
    stage.clone().trading().play(A, card(BumperCrop)).has(A, "4 grain");
    stage.clone().bank_keeps(Grain, 3).trading().play(A, card(BumperCrop)).has(A, "3 grain");
    stage.bank_keeps(Grain, 0).trading().refuses(A, card(BumperCrop), BankLacks { short: cards("4 grain") });
    let elsewhere = expanded().towns(A, "c0").knights(A, "b1 1").towns(B, "b9").holding(A, "BumperCrop");
    elsewhere.trading().refuses(A, card(BumperCrop), NoHexOf(Grain));
}

#[test]
fn rich_seam_does_the_same_with_ore_and_brings_no_coin() {
    let stage = expanded().cities(A, "c0").towns(A, "c2 c10").robber("c9").holding(A, "RichSeam");
    stage.clone().trading().play(A, card(RichSeam)).has(A, "4 ore");
    stage.clone().bank_keeps(Ore, 1).trading().play(A, card(RichSeam)).has(A, "1 ore");
    stage.bank_keeps(Ore, 0).trading().refuses(A, card(RichSeam), BankLacks { short: cards("4 ore") });
    expanded().towns(A, "b1").holding(A, "RichSeam").trading().refuses(A, card(RichSeam), NoHexOf(Ore));
}

#[test]
fn city_grant_upgrades_one_town_for_a_grain_and_two_ore() {
    let mut table = expanded().towns(A, "c0 c2").hand(A, "2 grain 4 ore").holding(A, "CityGrant").trading();
    assert_eq!(table.play(A, card(CityGrant(corner("c0")))).has(A, "1 grain 2 ore").score(A), 3);
    table.refuses(A, city("c2"), short("1 grain 1 ore"));
}

#[test]
fn city_grant_is_kept_when_no_upgrade_is_legal_and_affordable() {
    let (stage, grant) = (expanded().holding(A, "CityGrant").rich(A), card(CityGrant(corner("c0"))));
    stage.clone().trading().refuses(A, grant, NoSite(Item::City));
    let stage = stage.towns(A, "c0");
    stage.clone().hand(A, "1 grain 1 ore").trading().refuses(A, grant, short("1 ore"));
    stage.clone().cities(A, "c2 c4 c6 c8").trading().refuses(A, grant, NoneLeft(Item::City));
    stage.fallen(A, "c2").trading().refuses(A, grant, NotAChoice).play(A, card(CityGrant(corner("c2"))));
}

#[test]
fn road_crew_builds_two_free_roads_or_the_one_that_is_possible() {
    let stage = expanded().holding(A, "RoadCrew");
    let mut table = stage.clone().towns(A, "c0").trading();
    table.play(A, card(RoadCrew)).play(A, road("c0 c1")).play(A, road("c1 c2")).is_settled();
    let hemmed_in = stage.clone().towns(A, "c0").roads(B, "c0 d0").knights(B, "c1 1");
    hemmed_in.trading().play(A, card(RoadCrew)).play(A, road("c0 c1")).is_settled();
    stage.trading().refuses(A, card(RoadCrew), NoSite(Item::Road));
}

#[test]
fn training_promotes_one_or_two_knights_free() {
    let mut table = expanded().level(A, Politics, 3).knights(A, "c0 1, c2 1, c4 2").holding(A, "Training").trading();
    table.play(A, card(Training(corner("c0")))).owes(A, Task::Train).refuses(A, promote("c0"), NotAChoice);
    assert_eq!(table.clone().play(A, DECLINE).is_settled().knight("c0"), Some((A, 2, Inactive)));
    table.play(A, promote("c4")).is_settled().refuses(A, promote("c2"), short("1 ore 1 wool"));
    table.refuses(A, promote("c0"), PromotedThisTurn);
}

#[test]
fn training_is_kept_when_no_knight_can_be_promoted() {
    let (stage, training) = (expanded().knights(A, "c0 2").holding(A, "Training"), |at| card(Training(corner(at))));
    stage.clone().trading().refuses(A, training("c0"), NoSite(Item::Promotion));
    stage.knights(A, "c2 1").trading().play(A, training("c2")).is_settled();
}
