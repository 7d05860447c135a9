//! Facts told in plain sentences.

use crate::{Answer, Board, Cards, Fact, IntersectionId, Play, Seat, SeatSet, Terms, TileId, Withholder, pips};

/// A sentence in the past tense, so that it reads well with "You" for a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(Vec<Phrase>);

/// A part of a sentence. Players and cards stay data, so that an interface can draw them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    Words(String),
    Player(Seat),
    Cards(Cards),
}

impl From<&str> for Phrase {
    fn from(words: &str) -> Self {
        Self::Words(words.to_owned())
    }
}

impl From<String> for Phrase {
    fn from(words: String) -> Self {
        Self::Words(words)
    }
}

impl From<Seat> for Phrase {
    fn from(seat: Seat) -> Self {
        Self::Player(seat)
    }
}

impl From<Cards> for Phrase {
    fn from(cards: Cards) -> Self {
        Self::Cards(cards)
    }
}

macro_rules! say {
    ($($phrase:expr),+) => { Sentence(vec![$(Phrase::from($phrase)),+]) };
}

impl Sentence {
    pub fn phrases(&self) -> &[Phrase] {
        &self.0
    }

    /// The sentence as text, with each seat called by `name`.
    pub fn text(&self, name: impl Fn(Seat) -> String) -> String {
        let spell = |phrase: &Phrase| match phrase {
            Phrase::Words(words) => words.clone(),
            Phrase::Player(seat) => name(*seat),
            Phrase::Cards(cards) => cards.to_string(),
        };
        self.0.iter().map(spell).collect()
    }

    fn then(mut self, rest: Self) -> Self {
        self.0.extend(rest.0);
        self
    }
}

/// What goes before item `place`, counted from 0, in a list of `items`: nothing, a comma or "and".
pub fn list_separator(place: usize, items: usize) -> &'static str {
    match place {
        0 => "",
        _ if place + 1 == items => " and ",
        _ => ", ",
    }
}

/// `None` for bookkeeping that a player need not be told.
pub fn tell(fact: Fact, board: &Board) -> Option<Sentence> {
    Some(match fact {
        Fact::PhaseChanged { .. } => return None,
        Fact::Rolled { seat, dice } => say!(seat, format!(" rolled {}.", dice[0] + dice[1])),
        Fact::RolledSame { total, seats } => list(seats).then(say!(format!(" tied on {total}, and must roll again."))),
        Fact::FirstPlayerDetermined { seat } => say!(seat, " won the roll to go first."),
        Fact::TurnStarted { seat, turn } => say!(seat, format!(" began turn {turn}.")),
        Fact::BuiltRoad { seat, .. } => say!(seat, " built a road."),
        Fact::BuiltTown { seat, corner, .. } => say!(seat, format!(" built a settlement by {}.", site(board, corner))),
        Fact::BuiltCity { seat, corner, .. } => say!(seat, format!(" built a city by {}.", site(board, corner))),
        Fact::Produced { seat, cards } => say!(seat, " got ", cards, "."),
        Fact::Withheld { seat, cards, by: Withholder::Robber } => say!("The robber kept ", cards, " from ", seat, "."),
        Fact::Withheld { seat, cards, by: Withholder::Bank } => {
            say!("The bank ran short: ", seat, " missed ", cards, ".")
        }
        Fact::Discarded { seat, cards } => say!(seat, " discarded ", cards, "."),
        Fact::RobberMoved { seat, tile } => say!(seat, format!(" moved the robber to {}.", tile_name(board, tile))),
        Fact::Robbed { thief, victim, card: Some(card) } => {
            say!(thief, " stole ", Cards::one(card), " from ", victim, ".")
        }
        Fact::Robbed { thief, victim, card: None } => say!(thief, " stole a card from ", victim, "."),
        Fact::BoughtDevcard { seat, card: Some(card) } => say!(seat, format!(" bought a {card}.")),
        Fact::BoughtDevcard { seat, card: None } => say!(seat, " bought a development card."),
        Fact::PlayedDevcard { seat, play } => say!(seat, format!(" played a {}", play.card())).then(match play {
            Play::YearOfPlenty(cards) => say!(" for ", cards, "."),
            Play::Monopoly(resource) => say!(format!(" on {resource}.")),
            Play::Soldier | Play::RoadBuilding | Play::VictoryPoint => say!("."),
        }),
        Fact::Levied { seat, from, cards } => say!(seat, " took ", cards, " from ", from, "."),
        Fact::Offered { seat, terms, .. } => say!(seat, " offered ").then(swap(terms)),
        Fact::Answered { seat, answer: Answer::Accept } => say!(seat, " said yes."),
        Fact::Answered { seat, answer: Answer::Reject } => say!(seat, " said no."),
        Fact::Answered { seat, answer: Answer::Counter(terms) } => say!(seat, " countered with ").then(swap(terms)),
        Fact::OfferWithdrawn { seat } => say!(seat, " withdrew the offer."),
        Fact::Traded { seat, partner, terms } => say!(seat, " gave ", partner, " ").then(swap(terms)),
        Fact::TradedWithBank { seat, terms } => say!(seat, " gave the bank ").then(swap(terms)),
        Fact::LongestRouteChanged { new: Some(seat), length, .. } => {
            say!(seat, format!(" took Longest Road, with {length} roads."))
        }
        Fact::LongestRouteChanged { new: None, .. } => say!("Nobody holds Longest Road now."),
        Fact::LargestArmyChanged { new, count, .. } => say!(new, format!(" took Largest Army, with {count} knights.")),
        Fact::GameEnded { winner, scores, .. } => say!(winner, format!(" won with {} points.", scores[winner])),
    })
}

/// "ore 8", or "the desert".
pub fn tile_name(board: &Board, tile: TileId) -> String {
    match (board.terrain(tile).resource(), board.chit(tile)) {
        (Some(resource), Some(chit)) => format!("{resource} {chit}"),
        _ => format!("the {}", board.terrain(tile)),
    }
}

/// A corner goes by its best tile.
fn site(board: &Board, corner: IntersectionId) -> String {
    let worth = |&&tile: &&TileId| (board.chit(tile).map(pips), board.terrain(tile).is_land());
    tile_name(board, *board.tiles_at(corner).iter().max_by_key(worth).expect("a corner touches a tile"))
}

fn swap(terms: Terms) -> Sentence {
    say!(terms.give, " for ", terms.want, ".")
}

fn list(seats: SeatSet) -> Sentence {
    let named = seats.iter().enumerate().map(|(place, seat)| say!(list_separator(place, seats.len()), seat));
    let mut sentence = named.fold(Sentence::default(), Sentence::then);
    sentence.0.remove(0);
    sentence
}
