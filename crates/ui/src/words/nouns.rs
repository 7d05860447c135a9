//! The names of the game's things, and of what is made from them.

use std::fmt::Debug;

use heck::ToKebabCase;
use quayholm_ai::Level;
use quayholm_rules::{Cards, DevCard, Face, Gift, Good, Item, Progress, Resource, Terrain, Track};

use super::catalogue::Catalogue;
use super::macros::{term, tr};
use super::terms::Term;
use crate::palette::Colour;

/// A kind of thing that has a message for each of its variants, such as `item-town` for `Item::Town`.
pub(crate) trait Noun: Copy + Debug {
    const FAMILY: &str;

    fn message_id(self) -> String {
        format!("{}-{}", Self::FAMILY, format!("{self:?}").to_kebab_case())
    }

    fn term(self) -> Term {
        Catalogue::spoken().term(&self.message_id(), &Default::default())
    }

    /// Returns its name as it stands inside a sentence.
    fn name(self) -> &'static str {
        Catalogue::spoken().find(&self.message_id()).expect("a test finds every noun in every language")
    }

    /// Returns its name as it stands alone.
    fn label(self) -> String {
        quayholm_rules::narration::capitalised(self.name())
    }
}

macro_rules! nouns {
    ($($kind:ty => $family:literal),+) => {$(
        impl Noun for $kind {
            const FAMILY: &str = $family;
        }

        impl From<$kind> for Term {
            fn from(noun: $kind) -> Self {
                noun.term()
            }
        }
    )+};
}
nouns!(Good => "good", Resource => "good", Item => "item", DevCard => "devcard", Progress => "progress");
nouns!(Track => "track", Terrain => "terrain", Colour => "colour", Level => "level");

/// "ore 8", "gold 4" or "the desert".
impl From<Face> for Term {
    fn from(Face { terrain, chit }: Face) -> Self {
        let kind = terrain.resource().map_or_else(|| terrain.term(), Noun::term);
        chit.map_or_else(
            || term!("face-bare", terrain = terrain),
            |chit| term!("face-numbered", kind = kind, number = chit),
        )
    }
}

/// "2 wood, 1 brick and 1 ore", or "nothing".
impl From<Cards> for Term {
    fn from(cards: Cards) -> Self {
        if cards.is_empty() {
            return term!("cards-none");
        }
        let held = Good::SHOWN.into_iter().filter(|&good| cards.count_of(good) > 0);
        Self::list(held.map(|good| term!("cards-of-a-good", count = cards.count_of(good), good = good)))
    }
}

/// Names a harbour: "3:1 harbour", "2:1 ore harbour".
pub(crate) fn harbour(resource: Option<Resource>) -> Term {
    resource.map_or_else(|| term!("harbour-general"), |good| term!("harbour-special", good = good))
}

/// Names a gift: "a point", "a 3:1 harbour".
pub(crate) fn gift(gift: Gift) -> Term {
    match gift {
        Gift::Point => term!("gift-point"),
        Gift::Harbour(resource) => term!("gift-harbour", harbour = harbour(resource)),
        _ => term!("gift-card"),
    }
}

/// Writes a number that has been formatted with a point, such as "-1.5", with the language's own mark.
pub(crate) fn decimal(number: &str) -> String {
    number.replace('.', tr!("decimal-mark"))
}

/// Writes a share from 0 to 1 as a whole percentage.
pub(crate) fn percent(share: f32) -> String {
    tr!("percent", number = (100.0 * share).round() as i32)
}
