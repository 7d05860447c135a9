//! Sentences with pictures in them.

use egui::{Color32, Rect, Vec2, pos2, vec2};
use quayholm_rules::{Cards, Good, Seat};

use super::cut::square;
use super::painter::Painter;
use super::text::Text;
use crate::looks;
use crate::theme::CAPTION;
use crate::words::{Piece, Sentence, Term, tr};

/// The marks that belong with the word after them, and so may begin a line.
const OPENING_MARKS: [char; 6] = ['¡', '¿', '«', '„', '“', '('];

/// A piece of a sentence that is never split over two lines.
#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// A word, with any space that follows it.
    Word(String),
    Name(Seat, String),
    Goods(Good, u8),
}

impl Token {
    pub fn words(words: &str) -> impl Iterator<Item = Self> {
        words.split_inclusive(' ').map(|word| Self::Word(word.to_owned()))
    }

    pub fn cards(cards: Cards) -> impl Iterator<Item = Self> {
        let held = Good::SHOWN.into_iter().filter(move |&good| cards.count_of(good) > 0);
        let spaced =
            held.flat_map(move |good| [Self::Word(" ".into()), Self::Goods(good, cards.count_of(good))]).skip(1);
        spaced.chain(cards.is_empty().then(|| Self::Word(Term::from(cards).words())))
    }

    pub fn sentence(sentence: &Sentence) -> Vec<Self> {
        let mut tokens = Vec::new();
        for piece in sentence.pieces() {
            match piece {
                Piece::Player(seat, name) => tokens.push(Self::Name(*seat, name.clone())),
                Piece::Cards(cards, _) if !cards.is_empty() => tokens.extend(Self::cards(*cards)),
                Piece::Words(words) | Piece::Cards(_, words) => tokens.extend(Self::words(words)),
            }
        }
        tokens
    }

    /// Returns its words, with any picture put into words too.
    fn spoken(&self) -> String {
        match self {
            Self::Goods(good, count) => tr!("cards-of-a-good", count = *count, good = *good),
            _ => self.spelling().0,
        }
    }

    /// Returns the words to set, and whether a picture goes with them.
    fn spelling(&self) -> (String, bool) {
        match self {
            Self::Word(word) => (word.clone(), false),
            Self::Name(_, name) => (name.clone(), true),
            Self::Goods(_, count) => (count.to_string(), true),
        }
    }
}

/// Tokens broken into lines, ready to draw.
pub struct Prose {
    pub height: f32,
    size: f32,
    placed: Vec<(Token, Rect)>,
}

impl Painter<'_> {
    /// Sets `tokens` in `room`. Larger text gives way to normal if that is what it takes to fit.
    pub fn set_prose(&self, tokens: &[Token], room: Vec2) -> Prose {
        let preferred = self.break_lines(tokens, room.x, (CAPTION * self.options.text_scale).round());
        if preferred.height <= room.y { preferred } else { self.break_lines(tokens, room.x, CAPTION) }
    }

    /// Returns the first of `sentences` and each further one for which there is still room, and how many are left out.
    pub fn as_many_as_fit(&self, sentences: &[Vec<Token>], room: Vec2) -> (Vec<Token>, usize) {
        let (mut shown, mut left_out) = (sentences.first().cloned().unwrap_or_default(), 0);
        for sentence in sentences.iter().skip(1).filter(|sentence| !sentence.is_empty()) {
            let longer = [&shown[..], &[Token::Word(" ".into())], sentence].concat();
            if self.set_prose(&longer, room).height <= room.y { shown = longer } else { left_out += 1 }
        }
        (shown, left_out)
    }

    fn break_lines(&self, tokens: &[Token], width: f32, size: f32) -> Prose {
        let line = (size * 1.36).round();
        let mut at = pos2(0.0, 0.0);
        let mut placed = Vec::new();
        for token in tokens {
            let (words, pictured) = token.spelling();
            let text = Text::sized(&words, size / self.options.text_scale);
            let wide = self.measure(&if pictured { text.heavy() } else { text }, f32::INFINITY).x
                + if pictured { line } else { 0.0 };
            let clings = !pictured && !words.starts_with(char::is_alphanumeric) && !words.starts_with(OPENING_MARKS);
            // A badge with no name belongs with the goods that follow it.
            let follower = if pictured && words.is_empty() { 1.6 * line } else { 0.0 };
            if at.x > 0.0 && at.x + wide + follower > width && !clings {
                at = pos2(0.0, at.y + line);
            }
            placed.push((token.clone(), Rect::from_min_size(at, vec2(wide, line))));
            at.x += wide;
        }
        Prose { height: at.y + line, size, placed }
    }

    /// Draws as many lines as fit, in the middle of `rect`'s height.
    pub fn prose(&mut self, rect: Rect, prose: &Prose, colour: Color32) {
        let shown = prose.placed.iter().filter(|(_, place)| place.bottom() <= rect.height() + 1.0);
        let height = shown.clone().map(|(_, place)| place.bottom()).fold(0.0, f32::max);
        self.read_out(rect, &shown.clone().map(|(token, _)| token.spoken()).collect::<String>());
        for (token, place) in shown {
            let mut place = place.translate(vec2(rect.left(), rect.center().y - height / 2.0));
            let line = place.height();
            let (words, pictured) = token.spelling();
            match token {
                Token::Word(_) => {}
                Token::Name(seat, _) => {
                    self.badge(place.left_center() + vec2(line / 2.0 - 1.5, 0.0), line - 3.0, *seat);
                    place.min.x += line;
                }
                Token::Goods(good, _) => {
                    place.max.x -= line;
                    self.picture(
                        square(place.right_center() + vec2(line / 2.0 + 0.5, 0.0), line),
                        looks::good(*good).0,
                    );
                }
            }
            let text = Text::sized(&words, prose.size / self.options.text_scale).colour(colour);
            self.unread_text(place.with_max_x(f32::MAX / 2.0), if pictured { text.heavy() } else { text });
        }
    }
}
