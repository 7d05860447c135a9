//! What a map's extras do: counts of pieces and cards, barred places, regions and gifts.

use crate::stage::*;

fn with(isles: &[&str], change: impl FnOnce(&mut Extras)) -> Stage {
    at_sea_with(isles, |map| change(&mut map.extras))
}

/// Gives A a town with one ship, and puts `gift` on the next edge out.
fn near(gift: Gift) -> Stage {
    with(&[], |extras| extras.gifts = vec![(edge("c11 c12"), gift)]).towns(A, "c10").ships(A, "c10 c11").rich(A)
}

#[test]
fn a_map_sets_how_many_pieces_there_are() {
    let mut pieces = Stock::default();
    (pieces.roads, pieces.towns, pieces.cities) = (3, 7, 1);
    let stage = with(&[], |extras| extras.pieces = Some(pieces));
    let mut table = stage.towns(A, "a2 a4 a6 f2 f4 c0").roads(A, "c0-c2").rich(A).trading();
    table.play(A, town("c2")).play(A, road("c2 c3")).refuses(A, road("c3 c4"), Illegal::NoneLeft(Item::Road));
    table.play(A, city("c0")).reload().refuses(A, city("c2"), Illegal::NoneLeft(Item::City));
    assert_eq!(table.score(A), 8);
}

#[test]
fn a_map_sets_the_bank_and_the_deck() {
    let stage = with(&[], |extras| (extras.bank, extras.deck) = (Some(6), Some(DevCounts([0, 0, 0, 1, 0]))));
    let mut table = stage.rich(A).trading();
    assert_eq!((table.public().bank, table.public().deck_size), (Cards::each(1), 1));
    table.buy(A, Monopoly).refuses(A, BuyDevcard, Illegal::NoneLeft(Item::Devcard));
}

#[test]
fn with_no_pirate_a_seven_moves_only_the_robber() {
    let mut table = with(&[], |extras| extras.no_pirate = true).before_roll();
    table.roll(A, 7).refuses(A, robber("c11"), Illegal::NotLand);
    assert_eq!(table.view(A).robber_sites().len(), 18);
    table.play(A, robber("c1"));
}

#[test]
fn a_barred_corner_is_refused_in_the_setup_and_open_after_it() {
    let stage = with(&[], |extras| extras.no_setup = corners("c2"));
    stage.clone().placing().refuses(A, town("c2"), Illegal::BarredStart).play(A, town("c3"));
    stage.towns(A, "c0").roads(A, "c0-c2").rich(A).trading().play(A, town("c2"));
}

#[test]
fn nobody_builds_on_a_closed_island() {
    let stage = |closed| with(&["c15 hills 5"], |extras| extras.closed_islands = closed).ships(A, "c10-c14").rich(A);
    stage(vec![1]).trading().refuses(A, town("c14"), Illegal::ClosedIsland).reload().play(A, ship("c14 c15"));
    stage(vec![]).trading().play(A, town("c14"));
}

#[test]
fn barren_land_gets_no_number_when_it_is_reached() {
    let stage = |barren| {
        let change = |map: &mut Layout| (map.bags.reserve_chits, map.extras.barren) = (vec![5], barren);
        at_sea_with(&["c15 hills"], change).towns(A, "c10").ships(A, "c10-c13").rich(A).trading()
    };
    assert_eq!(stage(vec![]).play(A, ship("c13 c14")).position.next(), Next::Chance(Chance::Chit));
    assert_eq!(stage(vec![hex("c15")]).reload().play(A, ship("c13 c14")).prompt(A), Some(Prompt::Play));
}

#[test]
fn a_region_is_worth_its_bonus_once_and_nobody_starts_there() {
    let regions = vec![Region::new("the East", 3, vec![hex("c7"), hex("c9")])];
    let stage = at_sea_with(&[], |map| (map.seats, map.extras.regions) = ([2, 4], regions));
    stage.clone().placing().refuses(A, town("c8"), Illegal::BarredStart);
    let mut table = stage.towns(A, "c4").roads(A, "c4-c8").rich(A).trading();
    assert_eq!(table.play(A, town("c6")).score(A), 2 + 3);
    assert!(table.saw(Fact::RegionBonusChanged { seat: A, region: 0, gained: true }));
    assert_eq!(table.play(A, town("c8")).reload().score(A), 3 + 3);
}

#[test]
fn a_regions_bonus_adds_to_its_islands_and_goes_with_the_last_building() {
    let change = |map: &mut Layout| {
        (map.island_bonus, map.extras.regions) = (1, vec![Region::new("the Crater", 2, vec![hex("c15")])]);
    };
    let mut table = at_sea_with(&["c15 volcano 2"], change).started_at_home().towns(B, "c15").before_roll();
    assert_eq!(table.score(B), 1 + 1 + 2);
    assert_eq!(table.roll(A, 2).play(B, gold("1 ore")).erupt(A, 1).score(B), 0);
    assert!(table.saw(Fact::RegionBonusChanged { seat: B, region: 0, gained: false }));
    assert!(table.facts.iter().any(|fact| matches!(fact, Fact::IslandBonusChanged { gained: false, .. })));
}

#[test]
fn a_point_goes_to_the_first_ship_and_stays_when_that_sails_on() {
    let stage = with(&["c15 hills 5"], |extras| extras.gifts = vec![(edge("c11 c12"), Gift::Point)]);
    let mut table =
        stage.towns(A, "c10").ships(A, "c10 c11").rich(A).towns(B, "c14").ships(B, "c12-c14").rich(B).trading();
    assert_eq!(table.play(A, ship("c11 c12")).score(A), 2);
    table.pass_to(A).play(A, sail("c11 c12", "c10 d10")).reload().pass_to(B).play(B, ship("c11 c12"));
    assert_eq!([A, B].map(|seat| table.score(seat)), [2, 1]);
    assert_eq!(table.public().gifts(&table.board).count(), 0);
}

#[test]
fn a_moved_ship_takes_a_gift_and_can_win_by_it() {
    let mut table = near(Gift::Point).ships(A, "c10 d10").cities(A, "a2 a4 f2 f4").trading();
    assert_eq!(table.play(A, sail("c10 d10", "c11 c12")).public().winner(), Some(A));
}

#[test]
fn a_road_takes_no_gift() {
    let stage = with(&[], |extras| extras.gifts = vec![(edge("c10 d10"), Gift::Point)]).towns(A, "c10").rich(A);
    assert_eq!(stage.trading().play(A, road("c10 d10")).reload().score(A), 1);
}

#[test]
fn a_card_is_free_secret_and_not_to_be_played_at_once() {
    let mut table = near(Gift::Card).trading();
    table.play(A, ship("c11 c12")).reload().resolve(Outcome::Draw(Soldier)).refuses(
        A,
        SOLDIER,
        Illegal::BoughtThisTurn,
    );
    assert_eq!(table.hand(A), Cards::each(5) - Item::Ship.cost());
    let found = Fact::FoundDevcard { seat: A, card: Some(Soldier) };
    assert!(table.saw(found) && found.seen_by(Some(B)) == Fact::FoundDevcard { seat: A, card: None });
}

#[test]
fn a_card_between_two_free_ships_leaves_the_second_owed() {
    let mut table = near(Gift::Card).devcards(A, &[RoadBuilding]).trading();
    table.play(A, PlayDevcard(Play::RoadBuilding)).play(A, ship("c11 c12")).reload().resolve(Outcome::Draw(Soldier));
    assert_eq!(table.prompt(A), Some(Prompt::FreeLink { left: 1 }));
}

#[test]
fn with_no_deck_a_card_is_a_pick_of_gold() {
    let mut table = near(Gift::Card).expanded().trading();
    assert_eq!(table.play(A, ship("c11 c12")).prompt(A), Some(Prompt::PickGold { count: 1 }));
}

#[test]
fn a_harbour_gives_its_rate_for_good() {
    let mut table = near(Gift::Harbour(Some(Ore))).trading();
    table.play(A, ship("c11 c12")).reload().play(A, bank(Ore, Grain));
    assert_eq!((table.hand(A).count(Ore), table.public().players[A].rate(Brick)), (3, 4));
}

#[test]
fn a_position_with_a_ship_on_an_untaken_gift_is_refused() {
    let mut stage = near(Gift::Point).ships(A, "c11 c12");
    stage.snapshot.flow.phase = Phase::Trading;
    assert!(Position::from_snapshot(&stage.board, &stage.snapshot).unwrap_err().to_string().contains("gift"));
}

#[test]
fn only_a_game_with_something_new_needs_the_new_record() {
    let version = |name, paired_turns| {
        let map = Map::named(name).unwrap();
        let mut options = map.options(Preset::Standard);
        options.paired_turns = paired_turns;
        let game = Game::deal(map, options, 4, Secret::from_seed(1)).unwrap();
        let json = Record::new(game, vec![Entrant::new("Somebody", None); 4], 1).to_json();
        (json.contains("\"version\":4"), ["extras", "paired", "gifts"].iter().any(|key| json.contains(key)))
    };
    assert_eq!(version("outer-isles", false), (false, false));
    assert_eq!([version("outer-isles", true), version("gift-rocks", false)], [(true, true); 2]);
}
