//! The rules for a name that is being entered. Passwords and stored names never pass through here.

use icu_normalizer::ComposingNormalizerBorrowed as Normalizer;
use icu_properties::props::{
    DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, JoinControl, VariationSelector,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use quayholm_net::Name;
use quayholm_net::protocol::Notice;

/// The most marks on one letter, as Unicode's security mechanisms (UTS #39, 5.4) advise.
const MOST_MARKS: usize = 4;
/// A blank that Unicode counts as a symbol.
const BLANK_BRAILLE: char = '\u{2800}';
/// Single signs that are drawn as wide as a word or more, which no property of Unicode tells.
const GIANTS: [char; 6] = ['\u{2E3A}', '\u{2E3B}', '\u{A9C5}', '\u{FDFD}', '\u{12219}', '\u{1242B}'];

/// Returns `name` in one normal form, with single spaces, and without hidden characters that shape nothing.
pub(crate) fn clean(name: &str) -> Result<Name, Notice> {
    let kept: String = name.chars().filter(|&letter| !is_hidden(letter) || shapes_its_neighbours(letter)).collect();
    let name = single_spaced(&Normalizer::new_nfc().normalize(&kept));
    let seen: Vec<char> = name.chars().filter(|&letter| !is_hidden(letter)).collect();
    let is_stacked = seen.split(|&letter| !stacks(letter)).any(|marks| marks.len() > MOST_MARKS);
    if seen.iter().all(|&letter| {
        letter == ' ' || is_in(GeneralCategoryGroup::Mark, letter) || is_in(GeneralCategoryGroup::Format, letter)
    }) {
        Err(Notice::BlankName)
    } else if is_stacked || name.contains(GIANTS) {
        Err(Notice::SprawlingName)
    } else {
        Name::new(&name).map_err(|_| Notice::SprawlingName)
    }
}

/// What a name looks like, as it is written and in small letters.
pub(crate) struct Look([String; 2]);

impl Look {
    pub fn of(name: &str) -> Self {
        let seen: String = name.chars().filter(|&letter| !is_hidden(letter)).collect();
        let plain = single_spaced(&Normalizer::new_nfkc().normalize(&seen));
        Self([&plain, &plain.to_lowercase()].map(|text| unicode_security::skeleton(text).collect()))
    }

    pub fn resembles(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(own, other)| own == other)
    }
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_hidden(letter: char) -> bool {
    letter == BLANK_BRAILLE || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter)
}

/// Says whether a hidden character is one that Persian, Sinhala, Mongolian or emoji need.
fn shapes_its_neighbours(letter: char) -> bool {
    CodePointSetData::new::<JoinControl>().contains(letter)
        || CodePointSetData::new::<VariationSelector>().contains(letter)
}

fn stacks(letter: char) -> bool {
    is_in(GeneralCategoryGroup::NonspacingMark.union(GeneralCategoryGroup::EnclosingMark), letter)
}

fn is_in(group: GeneralCategoryGroup, letter: char) -> bool {
    group.contains(CodePointMapData::<GeneralCategory>::new().get(letter))
}

#[cfg(test)]
mod tests {
    use super::{Look, Notice, clean};

    #[test]
    fn names_in_any_script_are_kept_as_they_are_and_differ() {
        let names = [
            "Zoë",
            "Zoe",
            "Ian",
            "Lan",
            "Анна",
            "李明",
            "さくら",
            "민준",
            "محمد",
            "علی\u{200C}رضا",
            "שָׂרָה",
            "लक्ष्मी",
            "ශ්\u{200D}රී",
            "น้ำผึ้ง",
            "Nguyễn",
            "བསྒྲུབས",
            "𞤀𞤣𞤤𞤢𞤥",
            "👩\u{200D}🚀",
            "❤\u{FE0F}",
            "O'Neil 2",
        ];
        for name in names {
            assert_eq!(clean(name).as_deref(), Ok(name));
            assert_eq!(names.iter().filter(|other| Look::of(other).resembles(&Look::of(name))).count(), 1, "{name}");
        }
    }

    #[test]
    fn names_that_look_the_same_resemble_each_other() {
        for (name, twin) in [
            ("Ann", "ANN"),
            ("Ann", "\u{410}nn"),
            ("Bo", "\u{412}\u{43E}"),
            ("Ann", "A\u{200B}nn"),
            ("Ann", "An\u{200D}n\u{FE0F}"),
            ("Ann", "Ann \u{3164}"),
            ("Ann", "Ａｎｎ"),
            ("Zoë", "Zoe\u{308}"),
            ("Ann Lee", "Ann \u{A0} Lee"),
            ("Bill", "BiII"),
        ] {
            assert!(Look::of(name).resembles(&Look::of(&clean(twin).unwrap())), "{twin:?}");
        }
    }

    #[test]
    fn blank_and_sprawling_names_are_refused() {
        for blank in ["\u{200B}", "\u{3164}\u{115F}", "\u{2800}", "\u{200D} \u{FE0F}", "\u{301}"] {
            assert_eq!(clean(blank), Err(Notice::BlankName), "{blank:?}");
        }
        for sprawl in
            [format!("x{}", "\u{336}".repeat(5)), format!("x{}", "\u{336}\u{200D}".repeat(9)), "\u{FDFD}".into()]
        {
            assert_eq!(clean(&sprawl), Err(Notice::SprawlingName), "{sprawl:?}");
        }
    }
}
