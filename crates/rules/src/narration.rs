//! Facts told in plain sentences.

use crate::board::Chart;
use crate::{
    Answer, Board, Cards, Face, Fact, Gift, IntersectionId, KnightsFact, Play, ProgressPlay, Public, Resource, Reward,
    Ruin, Seat, SeatSet, Terms, TileId, Withholder, pips,
};

/// A sentence in the past tense, so that it reads well with "You" for a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub(crate) Vec<Phrase>);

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
    ($($phrase:expr),+) => { $crate::narration::Sentence(vec![$($crate::narration::Phrase::from($phrase)),+]) };
}
pub(crate) use say;

impl Sentence {
    pub fn phrases(&self) -> &[Phrase] {
        &self.0
    }

    /// Returns the sentence as text, with each seat called by `name`.
    pub fn text(&self, name: impl Fn(Seat) -> String) -> String {
        let spell = |phrase: &Phrase| match phrase {
            Phrase::Words(words) => words.clone(),
            Phrase::Player(seat) => name(*seat),
            Phrase::Cards(cards) => cards.to_string(),
        };
        self.0.iter().map(spell).collect()
    }

    pub(crate) fn then(mut self, rest: Self) -> Self {
        self.0.extend(rest.0);
        self
    }
}

/// Returns what goes before item `place`, counted from 0, in a list of `items`: nothing, a comma or "and".
pub fn list_separator(place: usize, items: usize) -> &'static str {
    match place {
        0 => "",
        _ if place + 1 == items => " and ",
        _ => ", ",
    }
}

/// A teller of a game's facts in order.
/// It follows the fog and the numbers, so that it calls each hex by what it was then.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narrator(Chart);

impl Narrator {
    /// Makes a narrator for the facts that come after `public`.
    pub fn new(public: &Public) -> Self {
        Self(public.chart)
    }

    /// Returns what `tile` shows before the next fact.
    pub fn face(&self, tile: TileId) -> Face {
        self.0.face(tile)
    }

    /// Returns the face that `corner` goes by before the next fact, which is that of its best tile.
    pub fn site(&self, board: &Board, corner: IntersectionId) -> Face {
        site(board, &self.0, corner)
    }

    /// Tells the next fact as a sentence, or returns `None` for bookkeeping that a player need not be told.
    pub fn tell(&mut self, fact: Fact, board: &Board) -> Option<Sentence> {
        let chart = &mut self.0;
        let sentence = tell_on(fact, board, chart);
        match fact {
            Fact::DiscoverHex { tile, face, .. } => chart.set_face(board, tile, face),
            Fact::DiscoverChit { tile, chit, .. } => chart.set_chit(tile, Some(chit)),
            Fact::SwappedChit { donor, tile, chit, .. } => {
                chart.set_chit(donor, None);
                chart.set_chit(tile, Some(chit));
            }
            Fact::Knights(KnightsFact::PlayedProgress { play: ProgressPlay::NumberSwap(tiles), .. }) => {
                chart.swap_chits(tiles)
            }
            _ => {}
        }
        sentence
    }
}

/// Tells one fact by itself, with hexes called by what they were dealt. A whole game needs a [`Narrator`].
pub fn tell(fact: Fact, board: &Board) -> Option<Sentence> {
    tell_on(fact, board, board.chart())
}

fn tell_on(fact: Fact, board: &Board, chart: &Chart) -> Option<Sentence> {
    let site = |corner| site(board, chart, corner);
    Some(match fact {
        Fact::PhaseChanged { .. } => return None,
        Fact::Rolled { seat, dice } => say!(seat, format!(" rolled {}.", dice[0] + dice[1])),
        Fact::RolledSame { total, seats } => list(seats).then(say!(format!(" tied on {total}, and must roll again."))),
        Fact::FirstPlayerDetermined { seat } => say!(seat, " won the roll to go first."),
        Fact::TurnStarted { seat, turn } => say!(seat, format!(" began turn {turn}.")),
        Fact::SpecialBuildStarted { seat } => say!(seat, " had a chance to build."),
        Fact::PlacedPort { seat, port } => say!(seat, format!(" placed a {}.", harbour(port.resource))),
        Fact::PortDiscarded { port } => {
            say!(format!("There was no room on {} for a {}.", board.island(port.island).name, harbour(port.resource)))
        }
        Fact::BuiltShip { seat, .. } => say!(seat, " built a ship."),
        Fact::MovedShip { seat, .. } => say!(seat, " moved a ship."),
        Fact::BuiltRoad { seat, .. } => say!(seat, " built a road."),
        Fact::BuiltTown { seat, corner, .. } => say!(seat, format!(" built a settlement by {}.", site(corner))),
        Fact::BuiltCity { seat, corner, .. } => say!(seat, format!(" built a city by {}.", site(corner))),
        Fact::Produced { seat, cards } => say!(seat, " got ", cards, "."),
        Fact::Withheld { seat, cards, by: Withholder::Robber } => say!("The robber kept ", cards, " from ", seat, "."),
        Fact::Withheld { seat, cards, by: Withholder::Bank } => {
            say!("The bank ran short: ", seat, " missed ", cards, ".")
        }
        Fact::EarnedGold { seat, picks } => say!(seat, format!(" struck gold, worth {}.", counted(picks, "card"))),
        Fact::PickedGold { seat, cards } => say!(seat, " turned gold into ", cards, "."),
        Fact::Erupted { tile, loss, .. } => say!(format!("The {} erupted, ", chart.face(tile))).then(match loss {
            None => say!("and the lava hit nothing."),
            Some((seat, Ruin::Town)) => say!("and ", seat, " lost a settlement."),
            Some((seat, Ruin::CityToTown)) => say!("and ", seat, " saw a city shrink to a settlement."),
            Some((seat, Ruin::City)) => say!("and ", seat, " lost a city."),
        }),
        Fact::DiscoverHex { seat, face, reward, .. } => {
            say!(seat, format!(" lifted the fog from {face}")).then(match reward {
                Some(Reward::Card(resource)) => say!(", and got ", Cards::one(resource), "."),
                Some(Reward::Pick) => say!(", and earned a card of any kind."),
                None => say!("."),
            })
        }
        Fact::DiscoverChit { seat, tile, chit } => {
            say!(seat, format!(" drew the number {chit} for the {}.", chart.face(tile).terrain))
        }
        Fact::SwappedChit { seat, donor, tile, chit } => {
            let [from, to] = [donor, tile].map(|tile| chart.face(tile).terrain);
            say!(seat, format!(" moved the number {chit} from the {from} to the new {to}."))
        }
        Fact::Discarded { seat, cards } => say!(seat, " discarded ", cards, "."),
        Fact::RobberMoved { seat, tile } => say!(seat, format!(" moved the robber to {}.", chart.face(tile))),
        Fact::PirateMoved { seat, .. } => say!(seat, " moved the pirate."),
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
        Fact::LongestRouteChanged { new, length, .. } => {
            let (award, links) = if board.has_ships() { ("Route", "roads and ships") } else { ("Road", "roads") };
            match new {
                Some(seat) => say!(seat, format!(" took Longest {award}, with {length} {links}.")),
                None => say!(format!("Nobody holds Longest {award} now.")),
            }
        }
        Fact::IslandBonusChanged { seat, island, points, gained } => {
            let (verb, points) = (if gained { "earned" } else { "lost" }, counted(points, "point"));
            say!(seat, format!(" {verb} {points} for settling {}.", board.island(island).name))
        }
        Fact::TradeRoutesChanged { ends, old, new } => {
            let [one, other] =
                ends.map(|end| board.island_at(end).map_or("the sea", |island| &board.island(island).name));
            let route = format!("a trade route between {one} and {other}");
            match (old, new) {
                (Some(old), Some(new)) => say!(new, format!(" took {route} from "), old, "."),
                (None, seat) => say!(seat?, format!(" opened {route}.")),
                (Some(seat), None) => say!(seat, format!(" lost {route}.")),
            }
        }
        Fact::LargestArmyChanged { new, count, .. } => say!(new, format!(" took Largest Army, with {count} knights.")),
        Fact::GameEnded { winner, scores, .. } => say!(winner, format!(" won with {} points.", scores[winner])),
        Fact::PairedTurnStarted { seat } => say!(seat, " began a paired turn."),
        Fact::RegionBonusChanged { seat, region, gained } => {
            let (region, verb) = (board.regions().nth(region.into())?.0, if gained { "earned" } else { "lost" });
            say!(seat, format!(" {verb} {} for settling {}.", counted(region.bonus, "point"), region.name))
        }
        Fact::TookGift { seat, gift: taken, .. } => say!(seat, format!(" sailed to a gift: {}.", gift(taken))),
        Fact::FoundDevcard { seat, card: Some(card) } => say!(seat, format!(" found a {card}.")),
        Fact::FoundDevcard { card: None, .. } => return None,
        Fact::Knights(fact) => crate::knights::tell(fact, board, chart),
    })
}

/// Returns the face that a corner goes by, which is that of its best tile.
pub(crate) fn site(board: &Board, chart: &Chart, corner: IntersectionId) -> Face {
    let faces = board.tiles_at(corner).iter().map(|&tile| chart.face(tile));
    faces.max_by_key(|face| (face.chit.map(pips), face.terrain.is_land())).expect("a corner touches a tile")
}

/// Names a harbour: "3:1 harbour", "2:1 ore harbour".
pub fn harbour(resource: Option<Resource>) -> String {
    resource.map_or("3:1 harbour".to_owned(), |resource| format!("2:1 {resource} harbour"))
}

/// Names a gift: "a point", "a 3:1 harbour".
pub fn gift(gift: Gift) -> String {
    match gift {
        Gift::Point => "a point".to_owned(),
        Gift::Card => "a card".to_owned(),
        Gift::Harbour(resource) => format!("a {}", harbour(resource)),
    }
}

/// Writes a count with its noun: "1 card", "2 cards".
pub fn counted(count: impl Into<u32>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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

/// Returns `words` with a capital first letter, in any alphabet.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_capital_is_made_in_any_alphabet() {
        let capitals = ["roll", "échange", "бросок", "骰子", ""].map(super::capitalised);
        assert_eq!(capitals, ["Roll", "Échange", "Бросок", "骰子", ""]);
    }
}
