//! The three tracks, the cards that they draw, and metropolises.

use super::*;

const TRACKS: [(Track, &str, EventFace); 3] = [
    (Trade, "cloth", EventFace::Trade),
    (Politics, "coin", EventFace::Politics),
    (Science, "paper", EventFace::Science),
];

#[test]
fn each_level_costs_its_number_in_the_tracks_commodity() {
    for (track, commodity, _) in TRACKS {
        for level in 1..=5 {
            let stage = if level == 5 { expanded().metropolis(A, track, "c0") } else { expanded().cities(A, "c0") };
            let holding = |count| stage.clone().level(A, track, level - 1).hand(A, &format!("{count} {commodity}"));
            holding(level - 1).trading().refuses(A, improve(track), short(&format!("1 {commodity}")));
            assert_eq!(holding(level).trading().play(A, improve(track)).has(A, "").level(A, track), level);
        }
    }
}

#[test]
fn any_number_of_levels_is_bought_in_a_turn_and_the_fifth_is_the_last() {
    let mut table = expanded().cities(A, "c0").level(A, Trade, 2).hand(A, "12 cloth 1 coin").trading();
    table.play(A, improve(Trade)).play(A, improve(Politics)).play(A, improve(Trade)).play(A, metropolis("c0"));
    table.play(A, improve(Trade)).has(A, "").refuses(A, improve(Trade), LastLevel);
}

#[test]
fn without_a_city_no_level_is_bought_but_levels_abilities_and_draws_stay() {
    let mut table = expanded().cities(A, "c0").level(A, Trade, 3).hand(A, "2 coin").attacked(2);
    table.play(A, lose_city("c0")).refuses(A, improve(Politics), NeedsCity).play(A, exchange("coin", "ore"));
    table.play(A, EndTurn).play(B, RollDice).resolve(Outcome::Dice([4, 1])).resolve(Outcome::Event(EventFace::Trade));
    assert_eq!(table.draws(A, "MarketDay").level(A, Trade), 3);
    expanded().fallen(A, "c0").hand(A, "1 coin").trading().refuses(A, improve(Politics), NeedsCity);
}

#[test]
fn a_level_draws_on_its_faces_of_the_red_die_and_its_own_face_of_the_event_die() {
    for (track, _, own_face) in TRACKS {
        for (level, highest) in [(0, 0), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6)] {
            let stage = if level < 4 { expanded() } else { expanded().metropolis(B, track, "c0") };
            for (red, face) in (1..=6).flat_map(|red| EventFace::DIE.map(|face| (red, face))) {
                let next = stage.clone().level(B, track, level).rolled([red, 1], face).position.next();
                let draws = next == Next::Chance(Chance::Progress(B, track));
                assert_eq!(draws, face == own_face && red <= highest, "{track} {level} on {red}, {face:?}");
            }
        }
    }
}

#[test]
fn all_who_qualify_draw_one_card_in_turn_order() {
    let stage = expanded().level(A, Trade, 1).level(B, Trade, 2).level(D, Trade, 3);
    let mut table = stage.edit(|snapshot| snapshot.flow.active = C).before_roll();
    table.play(C, RollDice).resolve(Outcome::Dice([1, 1])).resolve(Outcome::Event(EventFace::Trade));
    table.draws(D, "MarketDay").draws(A, "FirstPick").draws(B, "MarketDay").asks(C, Prompt::Play);
    table.holds(A, "FirstPick").holds(C, "");
}

#[test]
fn an_empty_deck_gives_nothing() {
    let stage = expanded().deck_keeps(Trade, "MarketDay").level(B, Trade, 1).level(C, Trade, 1);
    stage.rolled([1, 1], EventFace::Trade).draws(B, "MarketDay").is_settled().holds(C, "");
}

#[test]
fn the_first_to_level_4_at_once_puts_the_metropolis_on_a_free_city() {
    let stage = expanded().cities(A, "c0 c2").metropolis(A, Science, "c4").towns(A, "c6").cities(B, "c8");
    let mut table = stage.level(A, Trade, 3).hand(A, "4 cloth").trading();
    table.play(A, improve(Trade)).refuses(A, EndTurn, Owed(Prompt::Task(Task::PlaceMetropolis(Trade))));
    assert_eq!((table.legal(A), table.score(A)), (["c0", "c2"].map(metropolis).into(), 9));
    assert_eq!(table.play(A, metropolis("c2")).is_settled().score(A), 11);
    assert_eq!(table.public().knights.metropolis(Trade), Some((A, table.corner("c2"))));
}

#[test]
fn a_holder_who_reaches_level_5_first_keeps_it_for_good() {
    let stage = expanded().metropolis(A, Trade, "c0").cities(B, "c2").level(B, Trade, 4);
    let mut table = stage.hand(A, "5 cloth").hand(B, "5 cloth").trading();
    table.play(A, improve(Trade)).is_settled().pass_to(B).play(B, improve(Trade)).asks(B, Prompt::Play);
    assert_eq!(table.scores(), [4, 2, 0, 0]);
}

#[test]
fn level_5_needs_a_free_city_of_anyone_but_the_holder() {
    let stage = expanded().metropolis(A, Science, "c0").level(A, Trade, 4).metropolis(B, Trade, "c2");
    for rivals_level in [4, 5] {
        let mut table = stage.clone().level(B, Trade, rivals_level).hand(A, "5 cloth").trading();
        table.refuses(A, improve(Trade), NeedsFreeCity);
    }
}

#[test]
fn the_first_three_levels_need_no_free_city() {
    let mut table = expanded().metropolis(A, Science, "c0").hand(A, "6 coin").trading();
    table.play(A, improve(Politics)).play(A, improve(Politics)).play(A, improve(Politics));
}

#[test]
fn scenario_05_level_4_needs_a_free_city_even_where_it_wins_nothing() {
    let stage = expanded().metropolis(A, Science, "c0").level(A, Trade, 3).metropolis(B, Trade, "c4");
    let stage = stage.hand(A, "4 cloth 5 paper");
    stage.clone().trading().refuses(A, improve(Trade), NeedsFreeCity).play(A, improve(Science)).is_settled();
    assert_eq!(stage.cities(A, "c2").trading().play(A, improve(Trade)).is_settled().scores(), [6, 4, 0, 0]);
}

#[test]
fn scenario_06_level_5_takes_the_metropolis_and_frees_the_losers_city() {
    let stage = expanded().metropolis(B, Politics, "c4").walls(B, "c4").cities(A, "c0").level(A, Politics, 4);
    let mut table = stage.hand(A, "5 coin").hand(B, "5 coin").barbarians(5).trading();
    assert_eq!(table.play(A, improve(Politics)).play(A, metropolis("c0")).scores(), [4, 2, 0, 0]);
    assert_eq!(table.public().discard_limit(B), 9);
    assert_eq!(table.pass_to(B).play(B, improve(Politics)).asks(B, Prompt::Play).scores(), [4, 2, 0, 0]);
    table.pass_to(C).play(B, lose_city("c4")).asks(C, Prompt::Play);
}
