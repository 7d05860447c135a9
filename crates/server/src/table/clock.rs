//! The turn timer: how long each seat may still keep the table waiting in this turn.

use std::time::{Duration, Instant};

use quayholm_net::protocol::Notice;
use quayholm_rules::{BySeat, Public, Seat, SeatSet};

const LONGEST: u16 = 3600;

pub(crate) struct Clock {
    allowance: Duration,
    /// What tells one turn, or one go of the opening, from the next.
    turn: (u32, u8, Seat),
    left: BySeat<Duration>,
    running: SeatSet,
    since: Instant,
}

impl Clock {
    pub fn check(seconds: Option<u16>) -> Result<(), Notice> {
        if seconds.is_none_or(|seconds| (1..=LONGEST).contains(&seconds)) {
            Ok(())
        } else {
            Err(Notice::BadTimer(LONGEST))
        }
    }

    pub fn new(seconds: u16) -> Self {
        let allowance = Duration::from_secs(seconds.into());
        let left = BySeat::from_fn(|_| allowance);
        Self { allowance, turn: Default::default(), left, running: SeatSet::EMPTY, since: Instant::now() }
    }

    /// Charges the time since the last call, and runs on for those of `timed` who are now waited for.
    ///
    /// A seat's own moves give no time back, or offer after offer could stall a turn for ever.
    pub fn follow(&mut self, public: &Public, timed: SeatSet, now: Instant) {
        for seat in self.running.iter() {
            self.left[seat] = self.left[seat].saturating_sub(now - self.since);
        }
        let turn = (public.flow.turn, public.flow.setup_goes, public.flow.active);
        if std::mem::replace(&mut self.turn, turn) != turn {
            self.left = BySeat::from_fn(|_| self.allowance);
        }
        (self.running, self.since) = (public.waiting_on().filter(|seat| timed.contains(seat)), now);
    }

    /// Charges nobody for the time until `now`, in which the game was held.
    pub fn skip_to(&mut self, now: Instant) {
        self.since = now;
    }

    pub fn seconds_left(&self, seat: Seat) -> u16 {
        self.left[seat].as_secs_f32().ceil() as u16
    }

    /// Returns who will run out first, and in how long.
    pub fn next(&self) -> Option<(Seat, Duration)> {
        self.running.iter().map(|seat| (seat, self.left[seat])).min_by_key(|&(_, left)| left)
    }
}
