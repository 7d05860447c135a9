//! Sentences in which players and cards stay data, so that they can be drawn.

use std::cell::RefCell;

use quayholm_rules::{Cards, Seat};

use crate::words::terms::Term;

/// Stands on both sides of a picture's number while a message is filled in. Unicode keeps it out of real text.
const MARK: char = '\u{fdd0}';

/// A part of a sentence. A player or some cards come with their words, in the form that the sentence chose.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Piece {
    Words(String),
    Player(Seat, String),
    Cards(Cards, String),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sentence(Vec<Piece>);

impl Sentence {
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|(Piece::Words(words) | Piece::Player(_, words) | Piece::Cards(_, words))| &**words).collect()
    }
}

/// Lends a message stand-ins for players and cards, and finds them again wherever the language has put them.
pub(crate) struct Pictures<'a> {
    who: &'a dyn Fn(Seat) -> Term,
    lent: RefCell<Vec<Piece>>,
}

impl<'a> Pictures<'a> {
    pub fn new(who: &'a dyn Fn(Seat) -> Term) -> Self {
        Self { who, lent: RefCell::default() }
    }

    pub fn player(&self, seat: Seat) -> Term {
        (self.who)(seat).map(|form| self.lend(Piece::Player(seat, form.to_owned())))
    }

    pub fn cards(&self, cards: Cards) -> Term {
        Term::from(cards).map(|form| self.lend(Piece::Cards(cards, form.to_owned())))
    }

    /// Returns words that somebody else wrote, such as a map's, with nothing in them that could pass for a picture.
    pub fn foreign(words: &str) -> Term {
        Term::named(&words.replace(MARK, ""))
    }

    /// Splits a message that was filled in with these stand-ins.
    pub fn sentence(&self, message: &str) -> Sentence {
        let lent = self.lent.borrow();
        let piece = |(place, part): (usize, &str)| match place % 2 {
            0 => (!part.is_empty()).then(|| Piece::Words(part.to_owned())),
            _ => lent.get(part.parse::<usize>().ok()?).cloned(),
        };
        Sentence(message.split(MARK).enumerate().filter_map(piece).collect())
    }

    fn lend(&self, piece: Piece) -> String {
        let mut lent = self.lent.borrow_mut();
        lent.push(piece);
        format!("{MARK}{}{MARK}", lent.len() - 1)
    }
}
