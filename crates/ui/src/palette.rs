//! The players' colours, and who wears which.

use egui::Color32;
use quayholm_rules::{MAX_SEATS, Seat};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::art::Glyph;
use crate::theme::{INK, WHITE, rgb};

/// A player's colour. It displays as its name.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[non_exhaustive]
pub enum Colour {
    Red,
    Blue,
    White,
    Amber,
    Plum,
    Mint,
}

/// The colour and glyph that mark a player's pieces. The glyph is there because colour is never the only cue.
#[derive(Clone, Copy)]
pub(crate) struct PlayerStyle {
    pub fill: Color32,
    pub glyph: Glyph,
    pub glyph_colour: Color32,
}

impl Colour {
    pub(crate) fn style(self) -> PlayerStyle {
        let (fill, glyph, glyph_colour) = match self {
            Self::Red => (0xD7263D, Glyph::Triangle, WHITE),
            Self::Blue => (0x2F6BE8, Glyph::Circle, WHITE),
            Self::White => (0xFAFAF5, Glyph::Square, INK),
            Self::Amber => (0xFFA914, Glyph::Diamond, INK),
            Self::Plum => (0x4B2363, Glyph::Star, WHITE),
            Self::Mint => (0x3FD6C6, Glyph::Cross, INK),
        };
        PlayerStyle { fill: rgb(fill), glyph, glyph_colour }
    }
}

/// The colour of each seat. No two are alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Palette([Colour; MAX_SEATS]);

impl Default for Palette {
    fn default() -> Self {
        Self(std::array::from_fn(|seat| Colour::VARIANTS[seat]))
    }
}

impl Palette {
    /// Gives each seat its wish, by a swap with whoever has that colour. An earlier wish for a colour wins.
    pub fn granting(wishes: impl IntoIterator<Item = (Seat, Colour)>) -> Self {
        let (mut palette, mut granted) = (Self::default(), [false; MAX_SEATS]);
        for (seat, wish) in wishes {
            let holder = palette.0.iter().position(|&colour| colour == wish).expect("every colour is worn");
            if !granted[holder] && !granted[seat.index()] {
                palette.0.swap(holder, seat.index());
                granted[seat.index()] = true;
            }
        }
        palette
    }

    pub fn colour(&self, seat: Seat) -> Colour {
        self.0[seat.index()]
    }

    pub fn style(&self, seat: Seat) -> PlayerStyle {
        self.colour(seat).style()
    }
}

#[cfg(test)]
mod tests {
    use super::Colour::*;
    use super::{Palette, Seat};

    #[test]
    fn a_wish_is_a_swap_and_the_first_wish_for_a_colour_wins() {
        let wishes = [(0, Mint), (1, Mint), (2, Blue)].map(|(seat, colour)| (Seat::new(seat), colour));
        assert_eq!(Palette::granting(wishes).0, [Mint, White, Blue, Amber, Plum, Red]);
    }
}
