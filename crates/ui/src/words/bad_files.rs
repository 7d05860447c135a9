//! Why a saved game or a map's file cannot be opened.

use quayholm_game::BadFile;
use quayholm_rules::BadRecord;

use super::in_words::InWords;
use super::macros::tr;

impl InWords for BadFile {
    fn in_words(&self) -> String {
        tr!("fault-in-file", file = self.path.display().to_string(), cause = translated(&self.cause))
    }
}

/// A [`BadFile`] keeps its cause only as English, so that is what is recognised. Any other cause stays as it is.
fn translated(cause: &str) -> String {
    whole(cause).or_else(|| with_details(cause)).or_else(|| with_values(cause)).unwrap_or_else(|| cause.to_owned())
}

fn whole(cause: &str) -> Option<String> {
    let known = [
        (BadRecord::Empty, tr!("fault-file-empty")),
        (BadRecord::TooDeep, tr!("fault-file-too-deep")),
        (BadRecord::Cut, tr!("fault-file-cut")),
        (BadRecord::Foreign, tr!("fault-file-foreign")),
        (BadRecord::Inheritance, tr!("fault-file-inheritance")),
        (BadRecord::Checksum, tr!("fault-file-checksum")),
    ];
    known.into_iter().find(|(fault, _)| fault.to_string() == cause).map(|(_, words)| words.to_owned())
}

fn with_details(cause: &str) -> Option<String> {
    type Wording = fn(&str) -> String;
    let openings: [(&str, Wording); 8] = [
        ("it cannot be read: ", |cause| tr!("fault-file-unreadable", cause = cause)),
        ("it is not valid JSON: ", |cause| tr!("fault-file-not-json", cause = cause)),
        ("it is damaged: ", |cause| tr!("fault-file-damaged", cause = cause)),
        ("its board is damaged: ", |cause| tr!("fault-file-board-damaged", cause = cause)),
        ("its position is damaged: ", |cause| tr!("fault-file-position-damaged", cause = cause)),
        ("it has been edited: ", |cause| tr!("fault-file-edited", cause = cause)),
        ("it has been edited. ", |cause| tr!("fault-file-dice-edited", cause = cause)),
        ("it is too large: the limit is ", |limit| tr!("fault-file-too-large", limit = limit)),
    ];
    openings.into_iter().find_map(|(opening, words)| cause.strip_prefix(opening).map(words))
}

fn with_values(cause: &str) -> Option<String> {
    let after = |opening: &str, parting: &str| cause.strip_prefix(opening)?.split_once(parting);
    if let Some((line, cause)) = after("line ", ": ") {
        return Some(tr!("fault-on-line", line = line, cause = cause));
    }
    if let Some((bot, _)) = after("it needs a bot, ", ", that this Quayholm lacks") {
        return Some(tr!("fault-file-unknown-bot", bot = bot));
    }
    let (version, newest) = after("it is of version ", ", from a newer Quayholm; this one reads up to version ")?;
    Some(tr!("fault-file-newer-version", version = version, newest = newest))
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use quayholm_rules::{BadLayout, BadSetup, DiceCheck, Divergence, Map};

    use super::*;
    use crate::words::Language;

    #[test]
    fn every_cause_is_recognised_and_keeps_its_english() {
        use BadRecord::*;
        let json = || serde_json::from_str::<u8>("?").unwrap_err();
        let of_records = [
            Unreadable(ErrorKind::NotFound.into()),
            Empty,
            TooLarge,
            TooDeep,
            Cut,
            NotJson(json()),
            Foreign,
            Newer(99),
            Malformed(json()),
            Players,
            Board(BadLayout::Seats),
            Position(BadSetup::Target(4).into()),
            Diverges(Divergence::Ending),
            Dice(DiceCheck::WrongSecret),
            Inheritance,
            Checksum,
        ];
        let of_a_map = Map::read("", &b"title = 3"[..]).unwrap_err().to_string();
        for cause in of_records.iter().map(ToString::to_string).chain([of_a_map]) {
            Language::English.speak();
            assert_eq!(translated(&cause), cause);
            Language::Pseudo.speak();
            assert_ne!(translated(&cause), cause);
        }
    }
}
