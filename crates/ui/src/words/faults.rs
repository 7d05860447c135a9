//! What is wrong with a map or a table. Each fault is a clause, which [`sentence`] can make stand alone.

use quayholm_rules::narration::capitalised;
use quayholm_rules::{BadLayout, BadMap, BadSetup, Extras, Map, MapFault, MapWarning, Options};

use super::in_words::InWords;
use super::macros::tr;
use super::maps::place_name;

// Limits that the rules keep to themselves. A test holds these to their words.
const MOST_HEXES: usize = 192;
const MOST_EDGES: usize = 512;
const MOST_ISLANDS: usize = 64;
const LONGEST_NAME: usize = 40;

pub(crate) fn sentence(fault: &impl InWords) -> String {
    capitalised(&tr!("fault-sentence", cause = fault.in_words()))
}

impl InWords for BadSetup {
    fn in_words(&self) -> String {
        match self {
            Self::Seats { seats, allowed } => {
                tr!("fault-wrong-seats", fewest = *allowed.start(), most = *allowed.end(), seats = *seats)
            }
            Self::Target(target) => tr!("fault-low-target", least = Options::MIN_TARGET, target = *target),
            _ => self.to_string(),
        }
    }
}

impl InWords for MapWarning {
    fn in_words(&self) -> String {
        match *self {
            Self::NoIncome => tr!("fault-no-income").into(),
            Self::TargetOutOfReach { target, most } => tr!("fault-target-out-of-reach", target = target, most = most),
            Self::TargetBarelyInReach { target, likely } => {
                tr!("fault-target-barely-in-reach", target = target, likely = likely)
            }
            Self::RedsTouch(_) => tr!("fault-reds-touch").into(),
            _ => self.to_string(),
        }
    }
}

impl InWords for BadMap {
    fn in_words(&self) -> String {
        let cause = self.kind.as_ref().and_then(map_fault).unwrap_or_else(|| self.cause.clone());
        match self.line {
            Some(line) => tr!("fault-on-line", line = line, cause = cause),
            None => cause,
        }
    }
}

/// Words a fault, unless it is one that only a file written by hand can have.
fn map_fault(fault: &MapFault) -> Option<String> {
    Some(match fault {
        MapFault::NotACode => tr!("fault-not-a-code").into(),
        MapFault::CodeTooLong => tr!("fault-code-too-long", limit = Map::LONGEST_CODE),
        MapFault::CodeCut => tr!("fault-code-cut").into(),
        MapFault::CodeDamaged => tr!("fault-code-damaged").into(),
        MapFault::NoLand => tr!("fault-no-land").into(),
        MapFault::TooManyNumbers(count) => tr!("fault-too-many-numbers", count = *count, limit = MOST_HEXES),
        MapFault::CrowdedPort => tr!("fault-crowded-port").into(),
        MapFault::GiftWithoutShips => tr!("fault-gift-without-ships").into(),
        MapFault::GiftOutOfReach { ships } => tr!("fault-gift-out-of-reach", ships = *ships),
        MapFault::NoStartIsland => tr!("fault-no-start-island").into(),
        MapFault::TooLittleRoom { seats, needed, room } => {
            tr!("fault-too-little-room", seats = *seats, needed = *needed, room = *room)
        }
        MapFault::MissingResource(good) => tr!("fault-missing-good", good = *good),
        MapFault::IslandWithoutShips { island } => tr!("fault-island-without-ships", island = place_name(island)),
        MapFault::IslandOutOfReach { island, ships } => {
            tr!("fault-island-out-of-reach", island = place_name(island), ships = *ships)
        }
        MapFault::RedsTogether { island } => tr!("fault-reds-together", island = place_name(island)),
        MapFault::Empty => tr!("fault-file-empty").into(),
        MapFault::TooLarge { kibibytes } => tr!("fault-file-too-large", limit = format!("{kibibytes} KiB")),
        MapFault::Unwinnable(warning) => warning.in_words(),
        MapFault::Layout(fault) => layout_fault(*fault)?,
        _ => return None,
    })
}

fn layout_fault(fault: BadLayout) -> Option<String> {
    Some(match fault {
        BadLayout::TooLarge => tr!("fault-board-too-large", hexes = MOST_HEXES, edges = MOST_EDGES),
        BadLayout::Name => tr!("fault-bad-name", limit = LONGEST_NAME),
        BadLayout::TooManyIslands => tr!("fault-too-many-islands", limit = MOST_ISLANDS),
        BadLayout::FogWithoutShips => tr!("fault-fog-without-ships").into(),
        BadLayout::Deck => tr!("fault-deck-too-large", limit = Extras::MOST_DEVCARDS),
        BadLayout::Regions => tr!("fault-bad-regions", limit = Extras::MOST_REGIONS, bonus = Extras::MOST_BONUS),
        BadLayout::TooManyGifts => tr!("fault-too-many-gifts", limit = Extras::MOST_GIFTS),
        BadLayout::BadGift(_) => tr!("fault-bad-gift").into(),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use quayholm_rules::draft::Draft;
    use quayholm_rules::{Resource, TileAt};

    use super::*;
    use crate::words::Language;

    #[test]
    fn the_english_is_that_of_the_rules() {
        use MapFault::*;
        let island = || "Gull Rock".to_owned();
        let of_layouts = [
            BadLayout::TooLarge,
            BadLayout::Name,
            BadLayout::TooManyIslands,
            BadLayout::FogWithoutShips,
            BadLayout::Deck,
            BadLayout::Regions,
            BadLayout::TooManyGifts,
        ];
        let warnings = [
            MapWarning::NoIncome,
            MapWarning::TargetOutOfReach { target: 30, most: 22 },
            MapWarning::TargetBarelyInReach { target: 20, likely: 15 },
            MapWarning::RedsTouch(Vec::new()),
        ];
        let others = [
            NotACode,
            CodeTooLong,
            CodeCut,
            CodeDamaged,
            Empty,
            TooLarge { kibibytes: 64 },
            NoLand,
            TooManyNumbers(300),
            CrowdedPort,
            GiftWithoutShips,
            GiftOutOfReach { ships: 3 },
            NoStartIsland,
            TooLittleRoom { seats: 4, needed: 29, room: 6 },
            MissingResource(Resource::Lumber),
            IslandWithoutShips { island: island() },
            IslandOutOfReach { island: island(), ships: 3 },
            RedsTogether { island: island() },
        ];
        for fault in others.into_iter().chain(of_layouts.map(Layout)).chain(warnings.map(Unwinnable)) {
            assert_eq!(map_fault(&fault), Some(fault.to_string()));
        }
        for fault in [BadSetup::Seats { seats: 5, allowed: 2..=4 }, BadSetup::Target(4)] {
            assert_eq!(fault.in_words(), fault.to_string());
        }
    }

    #[test]
    fn a_drafts_fault_and_a_codes_are_translated() {
        Language::Pseudo.speak();
        let mut draft = Draft::default();
        draft.paint_land(TileAt(0, 0), None);
        for fault in [draft.to_map("").unwrap_err(), Map::from_code("", "QMAP1-abc").unwrap_err()] {
            assert!(!fault.in_words().contains(&fault.cause), "{fault}");
        }
    }
}
