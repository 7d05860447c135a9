//! The cards of the politics deck.

use super::*;

fn closure(ends: &str) -> WrittenAction {
    card(RoadClosure(edge(ends)))
}

fn evict(at: &str) -> WrittenAction {
    card(Eviction(corner(at)))
}

/// Returns a table at which B has just given up this knight, from the end of A's roads, to A's Turncoat.
fn deserted(stage: Stage, knight: &str) -> Table {
    let mut table = stage.roads(A, "c0-c4").knights(B, &format!("c4 {knight}")).holding(A, "Turncoat").trading();
    table.play(A, card(Turncoat(B))).play(B, give_up("c4")).clone()
}

#[test]
fn shakedown_moves_the_robber_and_takes_one_card_from_every_victim() {
    let stage = expanded().towns(B, "c4 c6").towns(C, "d5").hand(B, "2 ore").hand(C, "2 coin").hand(D, "9 wool");
    let mut table = stage.holding(A, "Shakedown").trading();
    table.refuses(A, card(Shakedown(hex("b4"))), NotAChoice).play(A, card(Shakedown(hex("c5"))));
    table.resolve(Outcome::Steal(Ore)).resolve(Outcome::StealCommodity(Good::Coin)).is_settled();
    table.has(A, "1 ore 1 coin").has(D, "9 wool");
    assert_eq!(table.public().robber, Some(table.tile("c5")));
}

#[test]
fn shakedown_needs_no_victim_but_a_robber_that_is_awake() {
    let (stage, shakedown) = (expanded().towns(B, "c4").holding(A, "Shakedown"), card(Shakedown(hex("c5"))));
    stage.clone().trading().play(A, shakedown).is_settled().holds(A, "");
    stage.asleep().trading().refuses(A, shakedown, RobberSleeps);
}

#[test]
fn turncoat_needs_a_rival_with_a_knight_who_chooses_which_goes() {
    let stage = expanded().knights(A, "e1 1").holding(A, "Turncoat");
    stage.clone().trading().refuses(A, card(Turncoat(B)), NoRivalHasKnights);
    let mut table = stage.knights(B, "c0 1, c2 3").trading();
    table.refuses(A, card(Turncoat(C)), NotAChoice).refuses(A, card(Turncoat(A)), NotAChoice);
    assert_eq!(table.play(A, card(Turncoat(B))).legal(B), ["c0", "c2"].map(give_up));
    assert_eq!(table.play(B, give_up("c2")).is_settled().public().knights.players[B].in_stock(3), 2);
}

#[test]
fn a_turncoat_is_of_that_rank_or_lower_goes_where_a_recruit_could_and_may_be_declined() {
    let mut table = deserted(expanded().towns(A, "c0"), "2 ready");
    for (at, rank) in [("c1", 3), ("c1", 0), ("c0", 2), ("c5", 2)] {
        table.refuses(A, turncoat(at, rank), NotAChoice);
    }
    assert_eq!(table.clone().play(A, turncoat("c1", 1)).knight("c1"), Some((A, 1, Ready)));
    assert!(table.play(A, DECLINE).is_settled().public().knights.corners().is_empty());
}

#[test]
fn scenario_08_an_active_turncoat_is_ready_whatever_the_politics_level() {
    let mut table = deserted(expanded().level(A, Politics, 1), "3 ready");
    assert_eq!(table.play(A, turncoat("c4", 3)).knight("c4"), Some((A, 3, Ready)));
    table.play(A, march("c4", "c0"));
}

#[test]
fn scenario_09_a_turncoat_comes_from_the_stock_and_the_rival_loses_theirs_regardless() {
    let stage = expanded().knights(A, "c0 2, c1 2");
    let mut table = deserted(stage.clone(), "2");
    table.refuses(A, turncoat("c3", 2), NotAChoice).play(A, turncoat("c3", 1));
    assert_eq!(table.knight("c3"), Some((A, 1, Inactive)));
    assert_eq!(deserted(stage.knights(A, "c2 1, c3 1"), "2").is_settled().holds(A, "").knight("c4"), None);
}

#[test]
fn a_turncoat_is_scored_once_after_the_new_knight_is_placed() {
    let stage = expanded().roads(C, "e1-e6").longest_route(C).roads(D, "d0-d7").knights(B, "d4 1").roads(A, "c4 d4");
    let mut table = stage.holding(A, "Turncoat").trading();
    table.play(A, card(Turncoat(B))).play(B, give_up("d4"));
    assert!(!table.clone().play(A, turncoat("d4", 1)).saw_route_change_hands());
    assert_eq!(table.play(A, DECLINE).scores(), [0, 0, 0, 2]);
}

#[test]
fn road_closure_returns_a_rivals_open_road_and_can_cost_them_the_award() {
    let mut table = expanded().roads(B, "c0-c5").longest_route(B).towns(A, "e1").holding(A, "RoadClosure").trading();
    table.refuses(A, closure("c2 c3"), NotAChoice).play(A, closure("c4 c5")).is_settled();
    assert_eq!((table.public().players[B].stock.roads, table.score(B)), (11, 0));
}

#[test]
fn an_own_road_need_not_be_rebuilt_and_goes_only_on_a_legal_edge() {
    let mut table = expanded().towns(A, "c0").roads(A, "c0-c2").holding(A, "RoadClosure").trading();
    table.play(A, closure("c1 c2")).refuses(A, rebuild("c2 c3"), NotAChoice).play(A, DECLINE).is_settled();
    assert_eq!(table.public().players[A].roads, table.edges("c0 c1"));
}

#[test]
fn scenario_10_a_road_closure_is_scored_once_after_the_rebuilding() {
    let mut table = expanded().roads(A, "c0-c6").longest_route(A).roads(B, "e1-e7").holding(A, "RoadClosure").trading();
    table.play(A, closure("c5 c6")).refuses(A, rebuild("c5 c6"), NotAChoice);
    assert_eq!(table.clone().play(A, DECLINE).scores(), [0, 2, 0, 0]);
    assert_eq!(table.play(A, rebuild("c0 d0")).is_settled().scores(), [2, 0, 0, 0]);
    assert!(!table.saw_route_change_hands());
}

#[test]
fn eviction_drives_off_a_knight_of_any_rank_and_gains_none() {
    let stage = expanded().roads(A, "c0-c4").knights(B, "c4 3 ready, c6 1").holding(A, "Eviction");
    let mut table = stage.clone().roads(B, "c4-c6").trading();
    assert_eq!(table.refuses(A, evict("c6"), NotAChoice).play(A, evict("c4")).legal(B), [retreat("c5")]);
    table.play(B, retreat("c5")).is_settled();
    assert_eq!([table.knight("c4"), table.knight("c5")], [None, Some((B, 3, Ready))]);
    assert_eq!(stage.trading().play(A, evict("c4")).is_settled().public().knights.players[B].in_stock(3), 2);
}

#[test]
fn eviction_is_kept_when_no_rivals_knight_is_on_an_own_link() {
    let stage = expanded().roads(A, "c0-c4").knights(A, "c2 1").knights(B, "c5 1").holding(A, "Eviction");
    stage.trading().refuses(A, evict("c5"), NoKnightToEvict).refuses(A, evict("c2"), NoKnightToEvict);
}

#[test]
fn an_eviction_is_scored_once_after_the_retreat() {
    let stage = expanded().defender_points(A, 11).roads(A, "c0-c7").knights(B, "c4 1").roads(B, "c4 d4-d2 c2");
    let mut table = stage.roads(C, "e1-e7").longest_route(C).holding(A, "Eviction").trading();
    table.play(A, evict("c4"));
    assert!(!table.clone().play(B, retreat("c2")).is_settled().saw_route_change_hands());
    assert_eq!(table.play(B, retreat("d4")).public().winner(), Some(A));
}

/// Stages A and B with 7 points, C with 8 and D with 6. B has 5 cards and two walls, and C has one card.
fn close_race() -> Stage {
    let stage = expanded().defender_points(A, 7).defender_points(B, 3).defender_points(C, 8).defender_points(D, 6);
    let stage = stage.cities(B, "c0 c2").walls(B, "c0 c2").hand(B, "3 ore 2 coin").hand(C, "1 wool").hand(D, "8 grain");
    stage.holding(A, "Spoilage Tribute FirstPick")
}

#[test]
fn scenario_26_spoilage_reaches_equals_and_tribute_and_first_pick_only_leaders() {
    let mut table = close_race().hand(A, "8 brick").trading();
    table.refuses(A, card(FirstPick(B)), NotAChoice).play(A, card(Spoilage)).asks(B, Prompt::Discard { count: 2 });
    table.play(B, discard("1 ore 1 coin")).is_settled().play(A, card(Tribute)).play(C, give("1 wool")).is_settled();
    table.has(A, "8 brick 1 wool").has(B, "2 ore 1 coin").has(C, "").has(D, "8 grain");
}

#[test]
fn spoilage_strikes_every_such_rival_and_is_kept_when_none_has_two_cards() {
    let mut table = close_race().hand(C, "2 wool").trading();
    table.play(A, card(Spoilage)).play(C, discard("1 wool")).play(B, discard("2 coin")).is_settled();
    close_race().hand(B, "1 ore").trading().refuses(A, card(Spoilage), NothingToSpoil);
}

#[test]
fn tribute_is_two_cards_of_each_leaders_choice_and_is_kept_when_none_has_a_card() {
    let mut table = close_race().defender_points(B, 4).trading();
    assert_eq!(table.play(A, card(Tribute)).legal(B), ["2 ore", "1 ore 1 coin", "2 coin"].map(give));
    table.play(B, give("2 coin")).play(C, give("1 wool")).has(A, "2 coin 1 wool").is_settled();
    close_race().hand(C, "").trading().refuses(A, card(Tribute), NoLeaderHasCards);
}

#[test]
fn an_informant_sees_a_rivals_cards_and_may_take_one_to_play_at_once() {
    let mut table = expanded().holding(A, "Informant").holding(B, "Informant Muster").holding(C, "MarketDay").trading();
    table.refuses(A, card(Informant(D)), NotAChoice).play(A, card(Informant(B)));
    assert_eq!(Vec::from(table.view(A).hand.shown_progress), progress("Informant Muster"));
    table.refuses(A, take_progress("MarketDay"), NotAChoice);
    table.clone().play(A, DECLINE).is_settled().holds(A, "").holds(B, "Informant Muster");
    table.play(A, take_progress("Informant")).holds(B, "Muster").play(A, card(Informant(C)));
    table.play(A, take_progress("MarketDay")).play(A, card(MarketDay(Good::Ore)));
}

#[test]
fn an_informant_is_kept_when_no_rival_holds_a_card() {
    let stage = expanded().holding(A, "Informant Muster").holding(B, "CivicLandmark");
    stage.trading().refuses(A, card(Informant(B)), NoRivalHasProgress);
}

#[test]
fn muster_activates_all_own_inactive_knights_free_and_is_kept_when_there_is_none() {
    let mut table = expanded().knights(A, "c0 1, c2 3").knights(B, "c4 1").holding(A, "Muster Muster").trading();
    table.play(A, card(Muster)).refuses(A, card(Muster), NoSite(Item::Activation));
    let knights = ["c0", "c2", "c4"].map(|at| table.knight(at).unwrap());
    assert_eq!(knights, [(A, 1, Active), (A, 3, Active), (B, 1, Inactive)]);
}

#[test]
fn scenario_19_muster_gives_no_second_action_and_takes_none_away() {
    let mut table = expanded().roads(A, "c0-c4").knights(A, "c0 1 ready, c4 1 ready").holding(A, "Muster").trading();
    table.play(A, march("c0", "c1")).play(A, card(Muster)).refuses(A, march("c1", "c2"), JustActivated);
    table.play(A, march("c4", "c3"));
}
