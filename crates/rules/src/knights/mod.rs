//! The expansion of knights and barbarians: its pieces, cards, moves and facts, and the state that the table shows.
//!
//! It joins the base rules after the roll, in production, the discard limit, the bank's rates and the score, and at
//! the end of a turn. Whatever it makes a seat owe goes through one queue of [`Task`]s.

mod action;
mod fact;
mod narration;
mod piece;
mod progress;
mod task;
mod track;

use tinyvec::ArrayVec;

pub use self::action::{KnightsMove, ProgressPlay};
pub use self::fact::KnightsFact;
pub(crate) use self::narration::tell;
pub use self::piece::{Knight, Readiness};
pub(crate) use self::progress::ProgressDecks;
pub use self::progress::{Progress, ProgressCards};
pub(crate) use self::task::Duty;
pub use self::task::Task;
pub use self::track::{EventFace, Track};
use crate::{BySeat, Cards, EdgeId, IntersectionId, IntersectionSet, MAX_SEATS, Seat, TileId};

/// The most tasks that are ever owed at once: one for each seat, the discards, and the roll's total.
pub(crate) const MAX_DUTIES: usize = MAX_SEATS + 2;

/// What everyone knows of the expansion. In a game without it, it is empty and stays so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Knights {
    pub players: BySeat<KnightsPlayer>,
    /// How far the barbarians have come. They attack at [`Self::ATTACK_AT`].
    pub barbarians: u8,
    /// Whether robber and pirate are still off the board, as they are until the first attack.
    pub robber_sleeps: bool,
    /// The event die's latest face.
    pub event: Option<EventFace>,
    /// The cities with a wall.
    pub walls: IntersectionSet,
    /// The pillaged cities that stand in for a town. They are among their owners' towns.
    pub fallen: IntersectionSet,
    /// Who holds the merchant, and where it stands.
    pub merchant: Option<(Seat, TileId)>,
    /// The holder and the city of each track's metropolis.
    pub(crate) metropolises: [Option<(Seat, IntersectionId)>; 3],
    /// Who has drawn each deck's Landmark.
    pub(crate) landmarks: [Option<Seat>; 3],
    /// The tasks that are owed, the next one first.
    pub(crate) duties: ArrayVec<[Duty; MAX_DUTIES]>,
    /// The knight that must retreat, with the corner that it has lost.
    pub(crate) displaced: Option<Knight>,
    /// The edge that Road Closure has just cleared, while its link may be rebuilt.
    pub(crate) closed_edge: Option<EdgeId>,
    /// One of each good that Market Day has named in this turn.
    pub(crate) market_day: Cards,
}

/// What everyone knows of one player's part in the expansion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KnightsPlayer {
    /// Their knights on the board, in board order.
    pub(crate) knights: ArrayVec<[Knight; Knight::MAX_RANK as usize * Knight::OF_EACH_RANK as usize]>,
    pub(crate) levels: [u8; 3],
    /// How many cards of each deck they hold.
    pub(crate) progress: [u8; 3],
    pub defender_points: u8,
    /// How many swaps the active player may still force on them in this turn.
    pub swaps_due: u8,
}

impl Knights {
    pub const ATTACK_AT: u8 = 7;
    pub(crate) const WALLS: u8 = 3;
    /// The most progress cards that a player may keep.
    pub const PROGRESS_LIMIT: u8 = 4;

    /// Returns the holder and the city of `track`'s metropolis.
    pub fn metropolis(&self, track: Track) -> Option<(Seat, IntersectionId)> {
        self.metropolises[track as usize]
    }

    /// Returns the track whose metropolis stands on `corner`.
    pub fn metropolis_at(&self, corner: IntersectionId) -> Option<Track> {
        Track::ALL.into_iter().find(|&track| self.metropolis(track).is_some_and(|(_, city)| city == corner))
    }

    /// Returns the knight on `corner`, and whose it is.
    pub fn knight_at(&self, corner: IntersectionId) -> Option<(Seat, Knight)> {
        Seat::all().find_map(|seat| Some((seat, self.players[seat].knight_at(corner)?)))
    }

    /// Returns the corners with anybody's knight.
    pub fn corners(&self) -> IntersectionSet {
        self.players.values().flat_map(KnightsPlayer::knights).map(|knight| knight.corner).collect()
    }

    /// Returns the knight that must retreat. Its corner is the one that it has lost.
    pub fn displaced(&self) -> Option<Knight> {
        self.displaced
    }

    /// Returns the Landmarks that `seat` has drawn.
    pub fn landmarks(&self, seat: Seat) -> ProgressCards {
        let drawn = |card: &Progress| self.landmarks[card.track() as usize] == Some(seat);
        Progress::LANDMARKS.into_iter().filter(drawn).collect()
    }

    /// Returns how many cards are in `track`'s deck.
    pub fn deck_size(&self, track: Track) -> u8 {
        let held: u8 = self.players.values().map(|player| player.progress_of(track)).sum();
        Progress::DECK - held - u8::from(self.landmarks[track as usize].is_some())
    }

    /// Returns the sum of all contributions.
    pub fn defence(&self) -> u8 {
        self.players.values().map(KnightsPlayer::contribution).sum()
    }

    /// Returns the task that comes next, and who owes it.
    pub(crate) fn duty(&self) -> Option<Duty> {
        self.duties.first().copied()
    }

    pub(crate) fn owe(&mut self, seat: Seat, task: Task) {
        self.duties.push(Duty { seat, task });
    }
}

impl KnightsPlayer {
    /// Returns their knights on the board, in board order.
    pub fn knights(&self) -> &[Knight] {
        &self.knights
    }

    pub fn knight_at(&self, corner: IntersectionId) -> Option<Knight> {
        self.knights.iter().copied().find(|knight| knight.corner == corner)
    }

    /// Returns the corners of those of their knights that pass `test`.
    pub fn corners_where(&self, test: impl Fn(Knight) -> bool) -> IntersectionSet {
        self.knights.iter().filter(|&&knight| test(knight)).map(|knight| knight.corner).collect()
    }

    /// Returns how many knights of `rank` they have off the board.
    pub fn in_stock(&self, rank: u8) -> u8 {
        let placed = self.knights.iter().filter(|knight| knight.rank == rank).count() as u8;
        if (1..=Knight::MAX_RANK).contains(&rank) { Knight::OF_EACH_RANK - placed } else { 0 }
    }

    /// Returns the sum of their active knights' ranks.
    pub fn contribution(&self) -> u8 {
        self.knights.iter().filter(|knight| knight.is_active()).map(|knight| knight.rank).sum()
    }

    pub fn level(&self, track: Track) -> u8 {
        self.levels[track as usize]
    }

    /// Says whether they have reached the level that brings `track`'s ability.
    pub fn has_ability(&self, track: Track) -> bool {
        self.level(track) >= Track::ABILITY_LEVEL
    }

    /// Returns the price of their next level of `track`, or `None` if they have the last.
    pub fn price_of_next(&self, track: Track) -> Option<Cards> {
        let next = self.level(track) + 1;
        (next <= Track::LAST_LEVEL).then_some(Cards::of_good(track.commodity(), next))
    }

    /// Returns how many cards of `track`'s deck they hold.
    pub fn progress_of(&self, track: Track) -> u8 {
        self.progress[track as usize]
    }

    pub fn progress_cards(&self) -> u8 {
        self.progress.iter().sum()
    }

    pub fn over_progress_limit(&self) -> bool {
        self.progress_cards() > Knights::PROGRESS_LIMIT
    }

    pub(crate) fn knight_mut(&mut self, corner: IntersectionId) -> &mut Knight {
        self.knights.iter_mut().find(|knight| knight.corner == corner).expect("the move names one of their knights")
    }
}
