//! Cities in a game with knights: walls, improvements, what they score, and what the barbarians would make of them.

use super::{PLAIN_RATES, Public, Score};
use crate::{Board, Cards, Good, Illegal, IntersectionId, IntersectionSet, Knights, Seat, SeatSet, Track};

const METROPOLIS_POINTS: u8 = 2;
const CARDS_SAVED_BY_A_WALL: u8 = 2;
const BEST_RATE: u8 = 2;

impl Public {
    /// Returns the towns that `seat` could make a city, cost aside. A fallen city must be restored first.
    pub fn city_sites(&self, seat: Seat) -> IntersectionSet {
        let fallen = self.fallen_cities(seat);
        if fallen.is_empty() { self.players[seat].towns } else { fallen }
    }

    pub(crate) fn fallen_cities(&self, seat: Seat) -> IntersectionSet {
        self.players[seat].towns & self.knights.fallen
    }

    /// Returns `seat`'s cities that have no metropolis.
    pub fn free_cities(&self, seat: Seat) -> IntersectionSet {
        self.players[seat].cities - self.knights.metropolises.iter().flatten().map(|&(_, city)| city).collect()
    }

    /// Returns `seat`'s cities that have no wall.
    pub fn wall_sites(&self, seat: Seat) -> IntersectionSet {
        self.players[seat].cities - self.knights.walls
    }

    /// Returns how many walls `seat` has on the board.
    pub fn walls(&self, seat: Seat) -> u8 {
        (self.players[seat].cities & self.knights.walls).len() as u8
    }

    /// Returns the most cards that a seven leaves `seat` alone with.
    #[inline]
    pub fn discard_limit(&self, seat: Seat) -> u8 {
        let walls = if self.has_knights() { self.walls(seat) } else { 0 };
        self.options.discard_limit.saturating_add(CARDS_SAVED_BY_A_WALL * walls)
    }

    /// Returns the price of `seat`'s next level of `track`, if its cities allow that level.
    pub fn improvement_price(&self, seat: Seat, track: Track) -> Result<Cards, Illegal> {
        let player = &self.knights.players[seat];
        let price = player.price_of_next(track).ok_or(Illegal::LastLevel)?;
        let holds_it = self.knights.metropolis(track).is_some_and(|(holder, _)| holder == seat);
        match player.level(track) + 1 {
            _ if self.players[seat].cities.is_empty() => Err(Illegal::NeedsCity),
            Track::METROPOLIS_LEVEL.. if !holds_it && self.free_cities(seat).is_empty() => Err(Illegal::NeedsFreeCity),
            _ => Ok(price),
        }
    }

    /// Says whether `seat` would gain `track`'s metropolis by reaching `level`.
    pub fn wins_metropolis(&self, seat: Seat, track: Track, level: u8) -> bool {
        match self.knights.metropolis(track) {
            None => level >= Track::METROPOLIS_LEVEL,
            Some((holder, _)) => {
                holder != seat && level == Track::LAST_LEVEL && self.knights.players[holder].level(track) < level
            }
        }
    }

    /// Returns the barbarians' strength, which is the number of cities on the board.
    pub fn barbarian_strength(&self) -> u8 {
        self.seats().iter().map(|seat| self.players[seat].cities.len() as u8).sum()
    }

    /// Returns who would lose a city if the barbarians attacked now.
    pub fn would_be_pillaged(&self) -> SeatSet {
        let contribution = |seat| self.knights.players[seat].contribution();
        let is_lost = self.has_knights() && self.knights.defence() < self.barbarian_strength();
        let exposed = self.seats().filter(|seat| is_lost && !self.free_cities(seat).is_empty());
        let least = exposed.iter().map(contribution).min();
        exposed.filter(|seat| Some(contribution(seat)) == least)
    }

    /// Returns who would be rewarded if the barbarians attacked now: one seat with a point, or several with a card.
    pub fn would_be_rewarded(&self) -> SeatSet {
        let contribution = |seat| self.knights.players[seat].contribution();
        let most = self.seats().iter().map(contribution).fold(1, u8::max);
        let holds = self.knights.defence() >= self.barbarian_strength();
        self.seats().filter(|seat| holds && contribution(seat) == most)
    }

    /// Returns how many of `seat`'s cities have fallen and count as towns, and the points that only the expansion has.
    #[inline(never)]
    pub(super) fn knights_points(&self, seat: Seat) -> (u8, Score) {
        let Knights { metropolises, landmarks, merchant, players, .. } = &self.knights;
        let fallen = self.fallen_cities(seat).len() as u8;
        let held = metropolises.iter().flatten().filter(|&&(holder, _)| holder == seat).count() as u8;
        let score = Score {
            cards: landmarks.iter().filter(|&&owner| owner == Some(seat)).count() as u8,
            metropolises: METROPOLIS_POINTS * held,
            defender: players[seat].defender_points,
            merchant: merchant.is_some_and(|(holder, _)| holder == seat).into(),
            ..Score::default()
        };
        (fallen, score)
    }

    /// Lowers the bank's rates by the merchant, the trade track and Market Day.
    pub(super) fn tabulate_bargains(&mut self) {
        for seat in self.seats().iter() {
            let knights = &self.knights;
            let stall = knights.merchant.filter(|&(holder, _)| holder == seat);
            let stall = stall.and_then(|(_, tile)| self.terrain(tile).resource()).map(Good::from);
            let by_track = Good::COMMODITIES.into_iter().filter(|_| knights.players[seat].has_ability(Track::Trade));
            let today = if seat == self.flow.active { knights.market_day } else { Cards::NONE };
            let offered = |goods| PLAIN_RATES.combine(goods, |rate, named| if named > 0 { BEST_RATE } else { rate });
            let player = &mut self.players[seat];
            player.lower_rates(offered(by_track.chain(stall).collect()));
            player.rates = player.rates.combine(offered(today), u8::min);
        }
    }

    /// Makes `seat`'s city a town where it stands, with a town from the stock or else as a fallen city.
    pub(crate) fn reduce_city(&mut self, board: &Board, seat: Seat, corner: IntersectionId, fallen: bool) {
        let player = &mut self.players[seat];
        player.cities.remove(corner);
        player.towns.insert(corner);
        if fallen {
            self.knights.fallen.insert(corner);
        } else {
            player.stock.cities += 1;
            player.stock.towns -= 1;
        }
        self.knights.walls.remove(corner);
        self.retabulate(board);
    }
}
