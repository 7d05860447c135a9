//! Text that fits its rectangle: it wraps, then shrinks, and only then ends in an ellipsis.

use std::iter::{once, repeat, successors};
use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Color32, FontFamily, FontId, Galley, Pos2, Rect, TextFormat, Vec2, pos2, vec2};

use super::cut::Cut;
use super::painter::Painter;
use crate::theme::{self, BODY, CAPTION, HEADING, INK};

/// A line's height, in text sizes.
pub const LEADING: f32 = 1.2;
/// How far the typeface sits below the middle of such a line, in text sizes.
const SAG: f32 = 0.05;

/// The least size. Only words that would otherwise be split or cut short are set smaller than a caption.
const SQUEEZED: u8 = 11;

#[derive(Clone, Copy)]
pub struct Text<'a> {
    words: &'a str,
    size: f32,
    heavy: bool,
    colour: Color32,
    align: Align,
}

impl<'a> Text<'a> {
    pub fn sized(words: &'a str, size: f32) -> Self {
        Self { words, size, heavy: false, colour: INK, align: Align::Min }
    }

    pub fn caption(words: &'a str) -> Self {
        Self::sized(words, CAPTION)
    }

    pub fn body(words: &'a str) -> Self {
        Self::sized(words, BODY)
    }

    pub fn heading(words: &'a str) -> Self {
        Self::sized(words, HEADING).heavy()
    }

    pub fn heavy(self) -> Self {
        Self { heavy: true, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }
}

impl Painter<'_> {
    /// Draws `text` in the middle of `rect`'s height, and returns the space that it took.
    pub fn text(&self, rect: Rect, text: Text) -> Rect {
        let taken = self.unread_text(rect, text);
        self.read_out(taken, text.words);
        taken
    }

    /// Draws as [`Self::text`] does, and tells assistive tools nothing.
    pub(super) fn unread_text(&self, rect: Rect, text: Text) -> Rect {
        let rows_at = |size: u8| ((rect.height() + 1.0) / (f32::from(size) * LEADING)) as usize;
        let at_size =
            |size: u8| (self.lay_out(&text, size.into(), rect.width(), rows_at(size).max(1)), f32::from(size));
        let largest = (text.size * self.options.text_scale).round() as u8;
        let usual = largest.min(CAPTION as u8);
        let sizes = || (SQUEEZED.min(usual)..=largest).rev().filter(|&size| size <= usual || rows_at(size) > 0);
        let uncut = || sizes().map(at_size).filter(|(galley, _)| !galley.elided);
        let whole = uncut().find(|(galley, _)| !splits_a_word(galley));
        let (galley, size) =
            whole.or_else(|| uncut().find(|&(_, size)| size <= CAPTION)).unwrap_or_else(|| at_size(usual));
        let x = egui::lerp(rect.x_range(), text.align.to_factor());
        let at = pos2(x, rect.center().y - galley.size().y / 2.0);
        let taken = galley.rect.translate(at.to_vec2());
        self.ui.painter().galley(at - vec2(0.0, size * SAG), galley, text.colour);
        taken
    }

    /// Cuts from the top of `column` as much as `text` needs, and draws it there.
    pub fn paragraph(&self, column: &mut Rect, text: Text, gap: f32) {
        let height = self.measure(&text, column.width()).y;
        self.text(column.cut_top(height + 2.0, gap), text);
    }

    /// Draws lettering that is part of a picture, and so follows its size and not the text setting.
    pub fn lettering(&self, centre: Pos2, text: Text) {
        // Whole sizes keep a zoom from filling the font atlas.
        let size = text.size.round().max(1.0);
        let galley = self.lay_out(&text.centred(), size, f32::INFINITY, 1);
        self.ui.painter().galley(centre - vec2(0.0, galley.size().y / 2.0 + size * SAG), galley, text.colour);
    }

    pub fn measure(&self, text: &Text, width: f32) -> Vec2 {
        self.lay_out(text, (text.size * self.options.text_scale).round(), width, usize::MAX).size()
    }

    /// Returns `words` at a caption's size whatever the text setting, which is the least that text should shrink to.
    pub fn smallest<'a>(&self, words: &'a str) -> Text<'a> {
        Text::sized(words, CAPTION / self.options.text_scale)
    }

    /// Says whether `text` can be made to fit one line of `width` whole.
    pub fn fits(&self, text: &Text, width: f32) -> bool {
        !self.lay_out(text, CAPTION, width, 1).elided
    }

    fn lay_out(&self, text: &Text, size: f32, width: f32, max_rows: usize) -> Arc<Galley> {
        let family = if text.heavy { theme::heavy() } else { FontFamily::Proportional };
        let font = FontId::new(size, family);
        let words = self.ui.fonts(|fonts| with_stand_ins(text.words, |letter| fonts.has_glyph(&font, letter)));
        let format = TextFormat { line_height: Some(size * LEADING), ..TextFormat::simple(font, text.colour) };
        let mut job = LayoutJob::single_section(words, format);
        job.halign = text.align;
        job.wrap = TextWrapping { max_width: width, max_rows, break_anywhere: max_rows == 1, ..Default::default() };
        self.ui.fonts(|fonts| fonts.layout_job(job))
    }
}

fn splits_a_word(galley: &Galley) -> bool {
    galley.rows.windows(2).any(|rows| {
        let ends = [rows[0].glyphs.last(), rows[1].glyphs.first()];
        !rows[0].ends_with_newline && ends.iter().all(|end| end.is_some_and(|glyph| glyph.chr.is_alphabetic()))
    })
}

/// Spells out, between ‹ and ›, the characters that the typefaces lack, so that names in any script can be told apart.
fn with_stand_ins(words: &str, has_glyph: impl Fn(char) -> bool) -> String {
    if words.is_ascii() {
        return words.to_owned();
    }
    let marked: Vec<_> = words.chars().map(|letter| (letter, letter.is_ascii() || has_glyph(letter))).collect();
    let mut shown = String::new();
    for run in marked.chunk_by(|one, next| one.1 == next.1) {
        let letters = run.iter().map(|&(letter, _)| letter);
        if run[0].1 {
            shown.extend(letters);
        } else {
            shown.extend(once('‹').chain(letters.flat_map(stand_in)).chain(once('›')));
        }
    }
    shown
}

/// Writes a code point in base 26, with a capital to mark its start. That is shorter than hexadecimal, and the lowest
/// digit comes first because it differs most, and a name may be cut short.
fn stand_in(letter: char) -> impl Iterator<Item = char> {
    let digits = successors(Some(u32::from(letter)), |rest| Some(rest / 26).filter(|&rest| rest > 0));
    digits.zip(once(b'A').chain(repeat(b'a'))).map(|(rest, zero)| char::from(zero + (rest % 26) as u8))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{stand_in, with_stand_ins};

    #[test]
    fn only_what_cannot_be_drawn_is_spelt_out() {
        assert_eq!(with_stand_ins("Zoë?\n李明 and 李", |letter| letter == 'ë'), "Zoë?\n‹EdnbWqmb› and ‹Ednb›");
    }

    #[test]
    fn no_two_characters_have_the_same_stand_in() {
        let mut seen = HashSet::new();
        assert!(('\u{80}'..='\u{1FFFF}').all(|letter| seen.insert(String::from_iter(stand_in(letter)))));
    }
}
