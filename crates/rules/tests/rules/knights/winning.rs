//! The score, and when it wins.

use super::*;

fn one_short() -> Stage {
    expanded().defender_points(A, 12)
}

#[test]
fn the_score_adds_up_every_kind_of_point() {
    let stage = expanded().towns(B, "c0").fallen(B, "c2").cities(B, "c4").metropolis(B, Trade, "c6").merchant(B, "c1");
    let stage = stage.roads(B, "e1-e6").longest_route(B).defender_points(B, 3).knights(B, "e1 3 ready");
    let table = stage.holding(B, "ScienceLandmark CivicLandmark Muster").trading();
    assert_eq!(table.public().score(B).total(), 1 + 1 + 2 + 4 + 1 + 2 + 3 + 2);
}

#[test]
fn the_thirteenth_point_wins_at_once_whatever_brings_it() {
    let stall = expanded().defender_points(A, 11).towns(A, "c0").holding(A, "MarketStall CityGrant").rich(A);
    for play in [MarketStall(hex("c1")), CityGrant(corner("c0"))] {
        assert_eq!(stall.clone().trading().is_settled().play(A, card(play)).public().winner(), Some(A));
    }
    let stage = expanded().defender_points(A, 9).cities(A, "c0").level(A, Trade, 3).hand(A, "4 cloth");
    assert_eq!(stage.trading().play(A, improve(Trade)).play(A, metropolis("c0")).public().winner(), Some(A));
    let cut = one_short().roads(A, "f2-f7, d4 c4").roads(B, "c0-c7").longest_route(B).rich(A);
    assert_eq!(cut.trading().play(A, recruit("c4")).public().winner(), Some(A));
}

#[test]
fn a_landmark_wins_before_the_other_draws_and_production() {
    let mut table =
        one_short().level(A, Science, 1).level(B, Science, 1).towns(B, "c4").rolled([1, 1], EventFace::Science);
    assert_eq!(table.draws(A, "ScienceLandmark").reload().has(B, "").holds(B, "").public().winner(), Some(A));
}

#[test]
fn a_point_gained_in_anothers_turn_wins_when_ones_own_starts() {
    let mut table = expanded().defender_points(B, 12).knights(B, "e1 1 ready").attacked(2);
    assert_eq!(table.is_settled().play(A, EndTurn).public().winner(), Some(B));
}

#[test]
fn under_strict_phases_the_win_is_still_claimed() {
    let mut table = one_short().preset(Preset::Strict).knights(A, "e1 1 ready").attacked(2);
    assert_eq!(table.is_settled().play(A, EndTrade).play(A, ClaimVictory).public().winner(), Some(A));
}

#[test]
fn scenario_17_only_ones_own_turn_wins_and_then_before_production() {
    let stage = expanded().towns(B, "c7").merchant(B, "c7").defender_points(B, 10).knights(B, "e1 1 ready");
    let mut table = stage.towns(A, "c0").holding(A, "MarketStall").attacked(2);
    assert_eq!(table.score(B), 13);
    assert_eq!(table.play(A, card(MarketStall(hex("c1")))).play(A, EndTurn).asks(B, Prompt::Roll).score(B), 12);
    let mut table = one_short().knights(A, "e1 1 ready").towns(B, "c7").attacked(8);
    assert_eq!(table.has(B, "").public().winner(), Some(A));
}
