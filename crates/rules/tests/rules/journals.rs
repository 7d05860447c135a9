//! A record followed by its journal.

use rand::SeedableRng;
use rand_xoshiro::SplitMix64;

use crate::rewinding::{begin, play_any};
use crate::stage::*;

/// Plays, takes moves back and changes a player. Returns the record as it was after each change, and its file.
fn journal(map: &str) -> (Vec<Record>, String) {
    let (mut record, rng) = (begin(map, 3), &mut SplitMix64::seed_from_u64(3));
    let (mut file, mut states) = (record.to_json(), vec![record.clone()]);
    for step in 0..400 {
        let (kept, active) = (record.moves(), record.game().public().flow.active);
        match step {
            200 => record.replace_player(active, Entrant::new("Zoë", Some("casual"))),
            _ if step % 2 == 0 && record.take_back(active).is_some() => {}
            _ => _ = play_any(&mut record, rng),
        }
        file += &record.journal_entry(kept);
        states.push(record.clone());
    }
    assert!(states.windows(2).any(|pair| pair[1].moves() < pair[0].moves()));
    (states, file)
}

fn read(file: &str) -> Result<String, String> {
    Record::read(file.as_bytes()).map(|record| record.to_json()).map_err(|why| why.to_string())
}

#[test]
fn a_record_and_its_journal_read_as_the_whole_record_however_an_editor_saved_them() {
    for map in ["classic", "the-veil"] {
        let (states, file) = journal(map);
        let whole = Ok(states[400].to_json());
        assert!(read(&file) == whole && read(file.trim_end()) == whole);
        assert!(read(&format!("\u{FEFF}{}", file.replace('\n', "\r\n\r\n"))) == whole);
    }
}

#[test]
fn a_last_entry_that_is_cut_anywhere_is_left_out() {
    let (states, file) = journal("classic");
    let lines: Vec<_> = file.split_inclusive('\n').collect();
    let (before, last) = (states[200].to_json(), lines[201].as_bytes());
    for cut in 0..last.len() - 1 {
        let bytes = [before.as_bytes(), &last[..cut], &b"\0\0\0"[..cut % 4]].concat();
        assert_eq!(Record::read(&bytes[..]).unwrap().players(), states[200].players(), "cut at {cut}");
    }
}

#[test]
fn a_journal_that_is_edited_or_lacks_an_entry_is_refused() {
    let (_, file) = journal("classic");
    let lines: Vec<_> = file.split_inclusive('\n').collect();
    assert!(read(&file.replace("Zoë", "Zoe")).unwrap_err().contains("checksum"));
    assert!(read(&[lines[0], lines[2]].concat()).unwrap_err().contains("skips from move 0 to 1"));
    assert!(read(&[lines[0], &lines[1][..50], "\n", lines[2]].concat()).is_err());
    assert!(read(&format!("{}[{}0]", lines[0], "0,".repeat(200_000))).unwrap_err().contains("256 KiB"));
}
