//! Players who are called after a colour, in whatever language.

use std::collections::HashMap;
use std::sync::LazyLock;

use quayholm_rules::narration::capitalised;
use strum::VariantArray;

use super::catalogue::Catalogue;
use super::language::Language;
use super::nouns::Noun;
use crate::palette::Colour;

/// Returns the colour that has `name` in any language, since a game or a seat may have been named in another.
pub(crate) fn colour_named(name: &str) -> Option<Colour> {
    static COLOURS: LazyLock<HashMap<String, Colour>> = LazyLock::new(|| {
        let in_language = |&language: &Language| {
            let nouns = Catalogue::of_file(language, "nouns.ftl");
            let named = move |&colour: &Colour| Some((capitalised(nouns.find(&colour.message_id())?), colour));
            Colour::VARIANTS.iter().filter_map(named)
        };
        Language::SHIPPED.iter().chain(&[Language::Pseudo]).flat_map(in_language).collect()
    });
    COLOURS.get(name).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_languages_name_for_a_colour_means_that_colour_alone() {
        for &language in Language::SHIPPED {
            language.speak();
            for &colour in Colour::VARIANTS {
                assert_eq!([colour.label(), colour.to_string()].map(|name| colour_named(&name)), [Some(colour); 2]);
            }
        }
        assert_eq!(colour_named("Marta"), None);
    }
}
