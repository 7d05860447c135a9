//! The languages, and which of them a system asks for.

use serde::{Deserialize, Serialize};

/// A language of the interface. It parses from its tag, which is also its folder in `assets/languages`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumCount,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(into = "&str", try_from = "String")]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
pub enum Language {
    #[default]
    #[strum(to_string = "en")]
    English,
    #[strum(to_string = "de")]
    German,
    #[strum(to_string = "es")]
    Spanish,
    #[strum(to_string = "fr")]
    French,
    #[strum(to_string = "pt-BR", serialize = "pt")]
    Portuguese,
    /// English with accents and 40% longer, which shows what is not translated and what would not fit.
    #[doc(hidden)]
    #[strum(to_string = "qps")]
    Pseudo,
}

impl Language {
    /// The languages that a player can choose.
    pub const SHIPPED: &[Self] = &[Self::English, Self::German, Self::Spanish, Self::French, Self::Portuguese];

    pub fn tag(self) -> &'static str {
        self.into()
    }

    /// Returns the first of the system's or the browser's languages that is shipped, or else English.
    pub fn of_the_system() -> Self {
        Self::first_among(sys_locale::get_locales())
    }

    fn first_among(locales: impl Iterator<Item = String>) -> Self {
        locales.filter_map(|locale| locale.split(['-', '_']).next()?.parse().ok()).next().unwrap_or_default()
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(tag: String) -> Result<Self, String> {
        let shipped: Vec<_> = Self::SHIPPED.iter().map(|language| language.tag()).collect();
        tag.parse().map_err(|_| format!("`{tag}` is not one of {}", shipped.join(", ")))
    }
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn the_systems_first_language_that_is_shipped_is_taken_whatever_its_region() {
        let first = |locales: &[&str]| Language::first_among(locales.iter().map(|&locale| locale.to_owned()));
        assert_eq!(first(&["de-AT", "en-US"]), Language::German);
        assert_eq!(first(&["ja-JP", "pt_PT", "fr"]), Language::Portuguese);
        assert_eq!(first(&["ES-419"]), Language::Spanish);
        assert_eq!(first(&["C"]), Language::English);
    }
}
