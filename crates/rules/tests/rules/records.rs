//! Records from each version of the format. These files are never written again.

use serde_json::{Value, from_value};

use crate::stage::*;

/// Opens a record, and asserts that it opens whole and that its secret still gives the very dice and
/// cards that it logged.
fn opens_with_the_same_luck(json: &str) -> Record {
    let record = Record::read(json.as_bytes()).unwrap();
    assert_eq!(record.replay(&mut ()), Ok(()));

    let file: Value = serde_json::from_str(json).unwrap();
    let secret = from_value(file["secret"].clone()).unwrap();
    let game = Game::from_position(Board::clone(record.game().board()), *record.start(), secret);
    let mut again = Record::new(game, record.players().to_vec(), record.bot_seed());
    for made in file["log"].as_array().unwrap() {
        let action = from_value::<WrittenAction>(made["action"].clone()).unwrap().on(record.game().board()).unwrap();
        again.play(from_value(made["seat"].clone()).unwrap(), action, &mut ()).unwrap();
    }
    assert!(again.history() == record.history(), "the game went another way");
    assert_eq!(record.check_dice(), DiceCheck::Unverified);
    assert_eq!(Record::read(record.to_json().as_bytes()).unwrap().seal(), None, "it cannot be sealed afterwards");
    record
}

#[test]
fn a_record_of_version_1_still_opens() {
    let record = opens_with_the_same_luck(include_str!("../records/version-1.json"));
    assert_eq!(record.game().public().options, STRICT);
}

#[test]
fn a_sea_record_of_version_2_still_opens() {
    let record = opens_with_the_same_luck(include_str!("../records/version-2.json"));
    assert_eq!(record.game().board().title(), "The Veil");
}
