//! The part of a snapshot that only games with knights have.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{BadSnapshot, require};
use crate::knights::{Duty, MAX_DUTIES};
use crate::{
    Board, Cards, EdgeAt, EventFace, Good, IntersectionAt, IntersectionId, IntersectionSet, Knight, Knights, Position,
    Progress, ProgressCards, Public, Resource, Seat, Task, TileAt, Track,
};

/// The most Defender points in a position. It is far beyond any target, and keeps a score within its byte.
const MAX_DEFENDER_POINTS: u8 = 100;

/// What the table shares in a game with knights.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct KnightsSnapshot {
    /// How far the barbarians have come, from 0 to 6.
    pub barbarians: u8,
    pub robber_sleeps: bool,
    /// The event die's latest face.
    pub event: Option<EventFace>,
    /// Who holds the merchant, and where it stands.
    pub merchant: Option<(Seat, TileAt)>,
    /// The cards that have gone under the decks, the oldest of each deck first. Any card not listed here or with a
    /// player lies above them.
    pub under_decks: Vec<Progress>,
    /// The tasks that are owed, the next one first, each with the seat that owes it.
    pub tasks: Vec<(Seat, Task)>,
    /// The knight that must retreat, on the corner that it has lost.
    pub displaced: Option<Knight<IntersectionAt>>,
    /// The edge that Road Closure has just cleared, while its link may be rebuilt.
    pub closed_edge: Option<EdgeAt>,
    /// The goods that Market Day has named in this turn.
    pub market_day: Vec<Good>,
}

/// What one player has in a game with knights.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct KnightsPlayerSnapshot {
    pub knights: Vec<Knight<IntersectionAt>>,
    /// Those of their cities that have a wall.
    pub walls: Vec<IntersectionAt>,
    /// Their fallen cities, which are listed neither as towns nor as cities.
    pub fallen: Vec<IntersectionAt>,
    /// Their level of each track; 0 for one left out.
    pub levels: BTreeMap<Track, u8>,
    pub metropolises: BTreeMap<Track, IntersectionAt>,
    pub defender_points: u8,
    /// The progress cards that they hold, and the Landmarks that they have drawn.
    pub progress: Vec<Progress>,
    /// How many swaps the active player may still force on them in this turn.
    pub swaps_due: u8,
    /// The resource that they have passed for a Forced Swap. It is still among their cards.
    pub face_down: Option<Resource>,
}

impl KnightsSnapshot {
    pub(super) fn of(position: &Position, board: &Board) -> Self {
        let knights = &position.public.knights;
        Self {
            barbarians: knights.barbarians,
            robber_sleeps: knights.robber_sleeps,
            event: knights.event,
            merchant: knights.merchant.map(|(holder, tile)| (holder, board.tile_at(tile))),
            under_decks: position.progress_decks.under.iter().flatten().copied().collect(),
            tasks: knights.duties.iter().map(|duty| (duty.seat, duty.task)).collect(),
            displaced: knights.displaced.map(|knight| knight.on(board.intersection_at(knight.corner))),
            closed_edge: knights.closed_edge.map(|edge| board.edge_at(edge)),
            market_day: knights.market_day.goods_singly().collect(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Restores what the table shares, once the players have theirs.
    pub(super) fn restore(&self, position: &mut Position, board: &Board) -> Result<(), BadSnapshot> {
        let (public, decks) = (&mut position.public, &mut position.progress_decks);
        for &card in &self.under_decks {
            require(decks.unseen.count(card) > 0 && !card.is_landmark(), TOO_MANY_CARDS)?;
            decks.unseen.remove(card);
            decks.put_under(card);
        }
        require(self.barbarians < Knights::ATTACK_AT, "the barbarians have come further than they can")?;
        require(self.tasks.len() <= MAX_DUTIES, "more tasks are owed than ever can be")?;
        let stalls = public.land() - public.chart.golden;
        let stall = |(holder, at)| {
            let tile = board.find_tile(at).filter(|&tile| stalls.contains(tile) && public.seats().contains(holder));
            tile.map(|tile| (holder, tile)).ok_or(BadSnapshot::Impossible("the merchant is out of place"))
        };
        public.knights = Knights {
            barbarians: self.barbarians,
            robber_sleeps: self.robber_sleeps,
            event: self.event,
            merchant: self.merchant.map(stall).transpose()?,
            duties: self.tasks.iter().map(|&(seat, task)| Duty { seat, task }).collect(),
            displaced: self.displaced.map(|knight| locate(knight, board)).transpose()?,
            closed_edge: self.closed_edge.map(|at| board.find_edge(at).ok_or(BadSnapshot::Road(at))).transpose()?,
            market_day: Good::ALL.into_iter().filter(|good| self.market_day.contains(good)).collect::<Cards>(),
            ..public.knights
        };
        Ok(())
    }
}

const TOO_MANY_CARDS: &str = "there are more of a progress card than its deck had";

impl KnightsPlayerSnapshot {
    pub(super) fn of(position: &Position, board: &Board, seat: Seat) -> Self {
        let (public, hand) = (&position.public, &position.hands[seat]);
        let (knights, own) = (&public.knights, &public.knights.players[seat]);
        let written = |corners: IntersectionSet| corners.iter().map(|corner| board.intersection_at(corner)).collect();
        let metropolis = |track| {
            let (_, city) = knights.metropolis(track).filter(|&(holder, _)| holder == seat)?;
            Some((track, board.intersection_at(city)))
        };
        Self {
            knights: own.knights().iter().map(|knight| knight.on(board.intersection_at(knight.corner))).collect(),
            walls: written(knights.walls & public.players[seat].cities),
            fallen: written(public.fallen_cities(seat)),
            levels: Track::ALL
                .into_iter()
                .map(|track| (track, own.level(track)))
                .filter(|&(_, level)| level > 0)
                .collect(),
            metropolises: Track::ALL.into_iter().filter_map(metropolis).collect(),
            defender_points: own.defender_points,
            progress: hand.progress.singly().chain(knights.landmarks(seat).singly()).collect(),
            swaps_due: own.swaps_due,
            face_down: hand.face_down,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Restores one player's part, once everybody's buildings stand. Their fallen cities stand as cities until now.
    pub(super) fn restore(&self, position: &mut Position, board: &Board, seat: Seat) -> Result<(), BadSnapshot> {
        self.restore_cities(&mut position.public, board, seat)?;
        for &written in &self.knights {
            let (knight, public) = (locate(written, board)?, &mut position.public);
            let is_empty = !public.built.contains(knight.corner) && public.knights.knight_at(knight.corner).is_none();
            require(is_empty, "a knight stands on another piece")?;
            require(public.knights.players[seat].in_stock(knight.rank) > 0, "a player has too many knights of a rank")?;
            public.put_knight(board, seat, knight);
        }
        require(self.defender_points <= MAX_DEFENDER_POINTS, "a player has more Defender points than any game gives")?;
        let (hand, knights) = (&mut position.hands[seat], &mut position.public.knights);
        let unseen = position.progress_decks.unseen.without(self.progress.iter().copied().collect());
        position.progress_decks.unseen = unseen.ok_or(BadSnapshot::Impossible(TOO_MANY_CARDS))?;
        for card in self.progress.iter().filter(|card| card.is_landmark()) {
            knights.landmarks[card.track() as usize] = Some(seat);
        }
        (hand.progress, hand.face_down) = (self.held(), self.face_down);
        let own = &mut knights.players[seat];
        (own.progress, own.defender_points) = (hand.progress.by_track(), self.defender_points);
        own.swaps_due = self.swaps_due;
        Ok(())
    }

    /// Returns their progress cards without the Landmarks.
    pub(super) fn held(&self) -> ProgressCards {
        self.progress.iter().copied().filter(|card| !card.is_landmark()).collect()
    }

    fn restore_cities(&self, public: &mut Public, board: &Board, seat: Seat) -> Result<(), BadSnapshot> {
        let among = |cities: IntersectionSet, at, otherwise| -> Result<IntersectionId, _> {
            board.find_intersection(at).filter(|&city| cities.contains(city)).ok_or(BadSnapshot::Impossible(otherwise))
        };
        for &at in &self.fallen {
            let city = among(public.players[seat].cities, at, "a fallen city is out of place")?;
            public.reduce_city(board, seat, city, true);
        }
        require(self.walls.len() <= Knights::WALLS.into(), "a player has more walls than the stock")?;
        for &at in &self.walls {
            let city = among(public.wall_sites(seat), at, "a wall needs a city of its own")?;
            public.knights.walls.insert(city);
        }
        for (&track, &level) in &self.levels {
            require(level <= Track::LAST_LEVEL, "a track has only five levels")?;
            public.knights.players[seat].levels[track as usize] = level;
        }
        for (&track, &at) in &self.metropolises {
            let city = among(public.free_cities(seat), at, "a metropolis needs a city of its own")?;
            let is_earned = public.knights.players[seat].level(track) >= Track::METROPOLIS_LEVEL;
            let rival = public.knights.metropolises[track as usize].replace((seat, city));
            require(is_earned && rival.is_none(), "a metropolis is with the wrong player")?;
        }
        Ok(())
    }
}

fn locate(knight: Knight<IntersectionAt>, board: &Board) -> Result<Knight, BadSnapshot> {
    require((1..=Knight::MAX_RANK).contains(&knight.rank), "a knight's rank is 1, 2 or 3")?;
    let corner = board.find_intersection(knight.corner).ok_or(BadSnapshot::Impossible("a knight is off the board"))?;
    Ok(knight.on(corner))
}
