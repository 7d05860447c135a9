//! A move, with all that is needed to speak of it once its position is gone.

use quayholm_rules::{Cards, Face, GameAction, Good, KnightsMove, ProgressPlay, Terms, TileId, View};

use super::sites::numbers;

/// A move as the coach speaks of it. It displays in English, to follow "you could".
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Deed {
    pub action: GameAction,
    pub subject: Subject,
    pub mark: Mark,
}

/// What the position adds to a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Subject {
    None,
    /// A corner's numbers, the likeliest first.
    Corner(Vec<u8>),
    Hex(Face),
    Hexes([Face; 2]),
    Sea,
    /// The cards of the player to rob, the points of a progress card's victim, or the level to reach.
    Count(u8),
    Terms(Terms),
}

/// How a move stands to the one that is marked on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Mark {
    Marked,
    Unmarked,
    /// It is not the marked move, but would be told in the same words.
    Lookalike,
}

impl Deed {
    /// Describes a move of the view's seat that is marked on the board.
    pub fn new(view: View, action: GameAction) -> Self {
        Self { action, subject: subject(view, action), mark: Mark::Marked }
    }

    /// Describes `made` so as to set it apart from `better`, which alone is marked on the board.
    pub(super) fn in_place_of(view: View, made: GameAction, better: GameAction) -> Self {
        let made = Self::new(view, made);
        let is_alike = made.to_string() == Self::new(view, better).to_string();
        Self { mark: if is_alike { Mark::Lookalike } else { Mark::Unmarked }, ..made }
    }
}

fn subject(view: View, action: GameAction) -> Subject {
    use GameAction::*;
    match action {
        BuildTown(corner) | BuildCity(corner) => Subject::Corner(numbers(view, corner)),
        SwapChit(tile) => Subject::Hex(view.public.face(tile)),
        PlaceRobberPirate(tile) => hex_or_sea(view, tile),
        RobPlayer(victim) => Subject::Count(view.public.players[victim].hand_size),
        TradeBank { give, take } => bank_terms(view, give.good(), take.good()),
        TradeOffer(terms) | CounterOffer { terms, .. } | TradePlayer { terms, .. } => Subject::Terms(terms),
        AcceptOffer { .. } => view.public.flow.offer.map_or(Subject::None, |offer| Subject::Terms(offer.terms)),
        Knights(made) => knights_subject(view, made),
        _ => Subject::None,
    }
}

fn knights_subject(view: View, made: KnightsMove) -> Subject {
    use KnightsMove::*;
    match made {
        TradeCommodity { give, take } => bank_terms(view, give, take),
        Improve(track) => Subject::Count(view.public.knights.players[view.seat].level(track) + 1),
        BuildWall(at) | Recruit(at) | LoseCity(at) | PlaceMetropolis(at) | Retreat(at) => {
            Subject::Corner(numbers(view, at))
        }
        MoveKnight { to, .. } | Displace { to, .. } | PlaceTurncoat { corner: to, .. } => {
            Subject::Corner(numbers(view, to))
        }
        Chase { to, .. } => hex_or_sea(view, to),
        PlayProgress(play) => progress_subject(view, play),
        _ => Subject::None,
    }
}

fn progress_subject(view: View, play: ProgressPlay) -> Subject {
    use ProgressPlay::*;
    match play {
        WallCrew(at) | CityGrant(at) | Training(at) | Eviction(at) => Subject::Corner(numbers(view, at)),
        NumberSwap(tiles) => Subject::Hexes(tiles.map(|tile| view.public.face(tile))),
        MarketStall(tile) | Shakedown(tile) => Subject::Hex(view.public.face(tile)),
        FirstPick(rival) | Turncoat(rival) | Informant(rival) => Subject::Count(view.public.score(rival).total()),
        _ => Subject::None,
    }
}

fn hex_or_sea(view: View, tile: TileId) -> Subject {
    if view.public.terrain(tile).is_land() { Subject::Hex(view.public.face(tile)) } else { Subject::Sea }
}

fn bank_terms(view: View, give: Good, take: Good) -> Subject {
    let give = Cards::of_good(give, view.public.players[view.seat].rate_of(give));
    Subject::Terms(Terms { give, want: take.into() })
}
