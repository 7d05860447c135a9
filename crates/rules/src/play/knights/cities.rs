//! Walls, improvements and metropolises.

use crate::play::Referee;
use crate::{Cards, FactSink, IntersectionId, KnightsFact, Seat, Task, Track};

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(in crate::play) fn build_wall(&mut self, seat: Seat, corner: IntersectionId, paid: Cards) {
        self.pay(seat, paid);
        self.public.knights.walls.insert(corner);
        self.tell(KnightsFact::BuiltWall { seat, corner, paid });
    }

    /// Buys `seat`'s next level of `track`, for `discount` commodities less than its price.
    pub(in crate::play) fn improve(&mut self, seat: Seat, track: Track, discount: u8) {
        let level = self.public.knights.players[seat].level(track) + 1;
        let paid = Cards::of_good(track.commodity(), level - discount);
        self.pay(seat, paid);
        self.public.knights.players[seat].levels[track as usize] = level;
        if (track, level) == (Track::Trade, Track::ABILITY_LEVEL) {
            self.public.retabulate(self.board);
        }
        self.tell(KnightsFact::Improved { seat, track, level, paid });
        if self.public.wins_metropolis(seat, track, level) {
            self.ask(seat, Task::PlaceMetropolis(track));
        }
    }

    pub(super) fn place_metropolis(&mut self, seat: Seat, track: Track, corner: IntersectionId) {
        let from = self.public.knights.metropolises[track as usize].replace((seat, corner)).map(|(holder, _)| holder);
        self.tell(KnightsFact::PlacedMetropolis { seat, track, corner, from });
        self.win_or_resume();
    }
}
