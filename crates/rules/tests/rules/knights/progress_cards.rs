//! What all progress cards share: their timing, their decks, the limit, and Landmarks.

use super::*;

const FOUR: &str = "Muster Tribute Eviction MarketDay";

#[test]
fn the_active_player_plays_any_number_even_one_just_drawn() {
    let stage = expanded().level(A, Trade, 1).holding(A, "MarketDay").holding(B, "ResourceLevy");
    let mut table = stage.rolled([1, 1], EventFace::Trade);
    table.draws(A, "ResourceLevy").refuses(B, card(ResourceLevy(Ore)), NotYourTurn);
    table.play(A, card(ResourceLevy(Ore))).play(A, card(MarketDay(Good::Ore))).holds(A, "");
    table.refuses(A, card(ResourceLevy(Ore)), CardNotHeld);
}

#[test]
fn cards_are_played_one_at_a_time() {
    let mut table = expanded().towns(A, "c0").holding(A, "RoadCrew MarketDay").trading();
    table.play(A, card(RoadCrew)).refuses(A, card(MarketDay(Good::Ore)), Owed(Prompt::FreeLink { left: 2 }));
}

#[test]
fn played_and_discarded_cards_go_under_their_deck_and_come_up_in_that_order() {
    let stage = expanded().deck_keeps(Trade, "FirstPick").level(B, Trade, 1).level(C, Trade, 1).level(D, Trade, 1);
    let mut table = stage.holding(A, "Muster").trading();
    table.play(A, card(ResourceLevy(Ore))).play(A, shed("Muster")).play(A, shed("MarketDay"));
    assert_eq!([Science, Trade, Politics].map(|track| table.public().knights.deck_size(track)), [18, 3, 18]);
    while table.public().knights.players[A].progress_cards() > 4 {
        let action = table.legal(A).into_iter().rfind(|action| format!("{action:?}").contains("DiscardProgress"));
        table.play(A, action.unwrap());
    }
    table.play(A, EndTurn).play(B, RollDice).resolve(Outcome::Dice([1, 1])).resolve(Outcome::Event(EventFace::Trade));
    for (seat, name) in [(B, "FirstPick"), (C, "ResourceLevy"), (D, "MarketDay")] {
        let top = Some(Outcome::Progress(progress(name)[0]));
        assert_eq!([0, u64::MAX / 2, u64::MAX].map(|noise| table.position.outcome(noise)), [top; 3]);
        table.reload().draws(seat, name);
    }
}

#[test]
fn each_card_of_a_deck_is_as_likely_as_the_next() {
    let table = expanded().level(B, Politics, 1).rolled([1, 1], EventFace::Politics);
    let drawn = (0..18).map(|place| table.position.outcome(u64::MAX / 36 * (2 * place + 1)).unwrap());
    assert!(drawn.eq(ProgressCards::ALL.of_track(Politics).map(Outcome::Progress)));
}

#[test]
fn a_landmark_scores_in_anyones_turn_and_is_not_held() {
    let landmarks =
        [(Science, EventFace::Science, "ScienceLandmark"), (Politics, EventFace::Politics, "CivicLandmark")];
    for (track, face, name) in landmarks {
        let mut table = expanded().level(B, track, 1).holding(B, FOUR).holding(A, "Informant").rolled([1, 1], face);
        assert_eq!(table.draws(B, name).is_settled().holds(B, FOUR).scores(), [0, 1, 0, 0]);
        let shown = KnightsFact::DrewProgress { seat: B, track, card: Some(progress(name)[0]) };
        assert!(table.facts.iter().any(|fact| fact.seen_by(None) == Fact::Knights(shown)));
        table.play(A, card(Informant(B))).refuses(A, take_progress(name), NotAChoice);
    }
}

#[test]
fn others_discard_their_excess_once_all_have_drawn_and_before_the_total() {
    let stage = expanded().level(B, Science, 1).level(C, Science, 1).level(D, Science, 1).hand(B, "8 ore");
    let mut table = stage.holding(B, FOUR).holding(C, FOUR).rolled([1, 6], EventFace::Science);
    table.draws(B, "Training").draws(C, "RoadCrew").draws(D, "RichSeam");
    table.refuses(D, shed("RichSeam"), NotYourTurn).refuses(C, shed("Training"), NotAChoice);
    table.play(C, shed("RoadCrew")).refuses(C, shed("Muster"), NotYourTurn).play(B, shed("Muster"));
    table.holds(B, "Training Tribute Eviction MarketDay").holds(C, FOUR).asks(B, Prompt::Discard { count: 4 });
}

#[test]
fn nobody_with_four_or_fewer_may_discard() {
    expanded().holding(A, FOUR).trading().refuses(A, shed("Muster"), WithinProgressLimit).play(A, EndTurn);
}

#[test]
fn scenario_16_the_active_player_exceeds_the_limit_until_the_end_of_the_turn() {
    let stage = expanded().level(A, Science, 1).holding(A, "Informant Muster Tribute MarketDay").holding(B, "Eviction");
    let mut table = stage.towns(A, "c0").rich(A).rolled([1, 1], EventFace::Science);
    table.draws(A, "Training").is_settled().play(A, card(Informant(B))).play(A, take_progress("Eviction"));
    table.play(A, road("c0 c1")).refuses(A, EndTurn, TooManyProgressCards).refuses(A, shed("RichSeam"), CardNotHeld);
    table.clone().play(A, card(MarketDay(Good::Ore))).play(A, EndTurn);
    table.play(A, shed("Muster")).refuses(A, shed("Tribute"), WithinProgressLimit).play(A, EndTurn);
}
