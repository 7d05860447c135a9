//! When a game ends.

use crate::stage::*;

/// The corners for four cities, which make 8 points.
const NORTH: &str = "a2 a4 a6 a8";
const SOUTH: &str = "f2 f4 f6 f8";

/// Returns a table in A's turn, at which A has cut D's road and so lifted C to 10.
fn after_the_cut(stage: Stage) -> Table {
    let stage = stage.roads(D, "c0-c7").longest_route(D).roads(C, "e1-e7").cities(C, NORTH);
    let mut table = stage.roads(A, "b5 c5").rich(A).rich(B).trading();
    table.play(A, town("c5"));
    assert_eq!((table.score(C), table.public().winner()), (10, None));
    table
}

#[test]
fn a_point_card_wins_as_it_is_bought_even_after_a_soldier() {
    let mut table = standard().cities(A, SOUTH).towns(A, "c0").devcards(A, &[Soldier]).rich(A).trading();
    table.play(A, SOLDIER).play(A, robber("c5")).buy(A, VictoryPoint);
    assert_eq!(table.public().winner(), Some(A));
}

#[test]
fn ten_points_in_anothers_turn_win_at_the_start_of_ones_own() {
    let mut table = after_the_cut(standard());
    assert_eq!(table.pass_to(B).public().winner(), None);
    assert_eq!(table.play(B, EndTurn).public().winner(), Some(C));
    table.refuses(C, RollDice, Illegal::GameOver);
}

#[test]
fn the_cutter_wins_by_reaching_ten_in_the_same_turn() {
    let mut table = after_the_cut(standard().cities(A, SOUTH));
    assert_eq!(table.buy(A, VictoryPoint).public().winner(), Some(A));
}

#[test]
fn a_player_in_between_wins_by_reaching_ten_first() {
    let mut table = after_the_cut(standard().cities(B, SOUTH).devcards(B, &[VictoryPoint]));
    assert_eq!(table.pass_to(B).buy(B, VictoryPoint).public().winner(), Some(B));
}

#[test]
fn ten_points_lost_before_ones_own_turn_do_not_win() {
    let mut table = after_the_cut(standard().roads(B, "d0-d5"));
    table.pass_to(B).play(B, road("d5 d6")).play(B, road("d6 d7")).play(B, EndTurn);
    assert_eq!((table.score(C), table.prompt(C)), (8, Some(Prompt::Roll)));
}

#[test]
fn a_winning_soldier_does_not_move_the_robber() {
    let mut table = standard().cities(A, SOUTH).soldiers(A, 2).devcards(A, &[Soldier]).before_roll();
    table.play(A, SOLDIER).refuses(A, robber("c5"), Illegal::GameOver);
    assert_eq!((table.public().winner(), table.position.next()), (Some(A), Next::Over));
}

#[test]
fn a_winning_free_road_drops_the_second() {
    let mut table = standard().cities(A, SOUTH).roads(A, "f2-f6").devcards(A, &[RoadBuilding]).trading();
    table.play(A, ROAD_BUILDING).play(A, road("f6 f7")).refuses(A, road("f7 f8"), Illegal::GameOver);
    assert_eq!(table.public().winner(), Some(A));
}

#[test]
fn the_host_sets_the_target() {
    let stage = standard().options(|options| options.target = 5);
    let mut table = stage.cities(A, "c0").towns(A, "c2").roads(A, "c2-c4").rich(A).trading();
    assert_eq!(table.play(A, town("c4")).public().winner(), None);
    assert_eq!(table.play(A, city("c4")).public().winner(), Some(A));
}

#[test]
fn a_point_card_shows_only_to_its_owner_until_the_end() {
    let stage = standard().cities(A, SOUTH).devcards(A, &[VictoryPoint]).rich(A);
    let mut table = stage.towns(B, "c0").devcards(B, &[VictoryPoint]).trading();
    let shown = |table: &Table| [A, B].map(|seat| table.view(C).public.score(seat).total());
    assert_eq!((shown(&table), table.score(A), table.score(B)), ([8, 1], 9, 2));

    table.buy(A, VictoryPoint);
    let Some(&Fact::GameEnded { winner, scores, victory_cards }) = table.facts.last() else { panic!("no end") };
    assert_eq!((winner, [scores[A], scores[B]], [victory_cards[A], victory_cards[B]]), (A, [10, 2], [2, 1]));
    assert_eq!((shown(&table), table.score(A)), ([10, 2], 10));
}
