//! Records of games with knights: their version, their seal, taking moves back and branching.

use rand::SeedableRng;
use rand_xoshiro::SplitMix64;
use serde_json::Value;

use super::*;
use crate::rewinding::{begin, play_any};

fn recording(game: Game) -> Record {
    Record::new(game, vec![Entrant::new("Somebody", None); 4], 0)
}

/// Plays a random game until `is_enough` says so of a move's facts.
fn played_until(mut is_enough: impl FnMut(&[Fact]) -> bool) -> Record {
    let options = Map::classic().options_with(Preset::Standard, Some(Expansion::Knights));
    let mut record = recording(Game::deal(Map::classic(), options, 4, Secret::from_seed(1)).unwrap());
    let rng = &mut SplitMix64::seed_from_u64(1);
    while !is_enough(&play_any(&mut record, rng).expect("it comes before the end").1) {}
    record
}

fn played_for(moves: usize) -> Record {
    let mut numbers = 1..;
    played_until(|_| numbers.next() == Some(moves))
}

fn read_fault(json: &str) -> Option<DiceCheck> {
    if let Err(BadRecord::Dice(check)) = Record::read(json.as_bytes()) { Some(check) } else { None }
}

/// Records `moves` from `table`, and says whether the last can be taken back, which must then leave no trace.
#[track_caller]
fn can_take_back(table: &Table, moves: &[(Seat, WrittenAction)]) -> bool {
    let mut record = recording(Game::from_position(table.board.clone(), table.position, Secret::from_seed(1)));
    let mut before = String::new();
    for &(seat, action) in moves {
        before = record.to_json();
        record.play(seat, action.on(&table.board).unwrap(), &mut ()).unwrap();
    }
    let is_taken_back = [A, B, C, D].into_iter().any(|seat| record.take_back(seat).is_some());
    assert_eq!(record.to_json() == before, is_taken_back);
    is_taken_back
}

#[test]
fn a_record_with_knights_is_of_version_4_and_a_later_one_is_refused() {
    let json = played_for(50).to_json();
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["version"], 4);
    let later = json.replace(r#""version":4"#, r#""version":5"#);
    assert!(matches!(Record::read(later.as_bytes()), Err(BadRecord::Newer(5))));
}

#[test]
fn a_record_without_knights_is_still_of_version_3_and_has_no_new_word() {
    let (mut record, rng) = (begin("the-veil", 1), &mut SplitMix64::seed_from_u64(1));
    (0..500).for_each(|_| _ = play_any(&mut record, rng));
    let json = record.to_json();
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["version"], 3);
    let glimpse = serde_json::to_string(&record.game().view(A).glimpse()).unwrap();
    for word in ["knights", "expansion", "progress", "cloth", "coin", "paper", "event"] {
        assert!(![&json, &glimpse].iter().any(|text| text.to_lowercase().contains(word)), "{word}");
    }
}

#[test]
fn a_record_replays_and_its_dice_are_verified() {
    let record = played_for(400);
    let reread = Record::read(record.to_json().as_bytes()).unwrap();
    assert!(reread.replay(&mut ()).is_ok() && reread.history() == record.history());
    assert!(matches!(reread.check_dice(), DiceCheck::Verified { rolls: 40.. }));
}

#[test]
fn an_altered_event_die_is_caught() {
    let is_science =
        |fact: &Fact| matches!(fact, Fact::Knights(KnightsFact::EventRolled { face: EventFace::Science, .. }));
    let record = played_until(|facts| facts.iter().any(is_science));
    let altered = record.to_json().replace(r#"vent":"science""#, r#"vent":"trade""#);
    assert_eq!(read_fault(&altered), Some(DiceCheck::Altered(record.moves())));
}

#[test]
fn an_altered_draw_is_caught() {
    let drawn = |fact: &Fact| match *fact {
        Fact::Knights(KnightsFact::DrewProgress { card, .. }) => card.filter(|card| !card.is_landmark()),
        _ => None,
    };
    let record = played_until(|facts| facts.iter().any(|fact| drawn(fact).is_some()));
    let (json, card) = (record.to_json(), record.history().iter().find_map(drawn).unwrap());
    let other = ProgressCards::ALL.of_track(card.track()).find(|other| !json.contains(&format!("{other:?}"))).unwrap();
    let altered = json.replace(&format!("{card:?}"), &format!("{other:?}"));
    assert_eq!(read_fault(&altered), Some(DiceCheck::Altered(record.moves())));
}

#[test]
fn a_branch_goes_on_from_the_middle_of_a_task() {
    let (record, rng) = (played_for(400), &mut SplitMix64::seed_from_u64(2));
    let (index, owing) =
        record.played().enumerate().find(|(_, made)| made.after.public().flow.step == Step::Task).unwrap();
    let mut branch = record.branch(index + 1, record.players().to_vec(), Secret::from_seed(3)).unwrap();
    assert!(*branch.game().position() == owing.after);
    (0..200).for_each(|_| _ = play_any(&mut branch, rng));
    let reread = Record::read(branch.to_json().as_bytes()).unwrap();
    assert!(matches!(reread.check_dice(), DiceCheck::Partial { rolls: 10.., .. }));
}

fn busy() -> Table {
    let stage = expanded().cities(A, "c0").roads(A, "c0-c4").knights(A, "c1 1, c3 2 ready").level(A, Trade, 3);
    let stage = stage.hand(A, "2 brick 2 ore 2 wool 1 grain 4 cloth").knights(B, "c4 1").roads(B, "c4 c5");
    let stage = stage.defender_points(B, 5).hand(B, "2 coin").holding(B, "Muster");
    stage.holding(A, "Informant FirstPick ForcedSwap MarketDay Tribute Turncoat").trading()
}

#[test]
fn the_new_purchases_and_a_knights_move_can_be_taken_back() {
    let purchases =
        [wall("c0"), improve(Trade), recruit("c2"), activate("c1"), promote("c1"), exchange("cloth", "coin")];
    for action in purchases.into_iter().chain([march("c3", "c2")]) {
        assert!(can_take_back(&busy(), &[(A, action)]), "{action:?}");
    }
    assert!(can_take_back(&busy(), &[(A, improve(Trade)), (A, metropolis("c0"))]));
}

#[test]
fn nothing_that_shows_a_card_or_touches_a_rival_can_be_taken_back() {
    let scripts = [
        vec![(A, displace("c3", "c4")), (B, retreat("c5"))],
        vec![(A, chase("c3", "c7"))],
        vec![(A, shed("Tribute")), (A, card(MarketDay(Good::Ore)))],
        vec![(A, card(Informant(B))), (A, take_progress("Muster"))],
        vec![(A, card(Informant(B))), (A, DECLINE)],
        vec![(A, card(FirstPick(B))), (A, take("2 coin"))],
        vec![(A, card(Tribute)), (B, give("2 coin"))],
        vec![(A, card(ForcedSwap)), (A, force_swap(C, Ore)), (A, force_swap(B, Ore)), (B, give("1 coin"))],
        vec![(A, card(Turncoat(B))), (B, give_up("c4"))],
    ];
    for moves in scripts.iter().flat_map(|script| (1..=script.len()).map(|count| &script[..count])) {
        assert!(!can_take_back(&busy(), moves), "{moves:?}");
    }
}
