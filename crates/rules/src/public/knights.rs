//! Where knights may stand and go, and putting them there.

use super::Public;
use crate::{Board, IntersectionId, IntersectionSet, Knight, Seat, TileSet, Track};

impl Public {
    /// Says whether the game is played with knights and barbarians.
    pub fn has_knights(&self) -> bool {
        self.options.has_knights()
    }

    /// Returns where `seat` could recruit a knight, cost and stock aside.
    pub fn recruit_sites(&self, seat: Seat) -> IntersectionSet {
        let player = &self.players[seat];
        self.only_empty((player.reach | player.ship_reach) & self.chart.ashore)
    }

    /// Returns the corners of `seat`'s knights that could be activated.
    pub fn inactive_knights(&self, seat: Seat) -> IntersectionSet {
        self.knights.players[seat].corners_where(|knight| !knight.is_active())
    }

    /// Returns the corners of `seat`'s knights that could be promoted now, cost aside.
    pub fn promotable_knights(&self, seat: Seat) -> IntersectionSet {
        self.knights.players[seat].corners_where(|knight| self.check_promotion(seat, knight).is_ok())
    }

    pub(crate) fn check_promotion(&self, seat: Seat, knight: Knight) -> Result<(), crate::Illegal> {
        use crate::Illegal::*;
        let (player, rank) = (&self.knights.players[seat], knight.rank + 1);
        Err(match rank {
            _ if knight.rank == Knight::MAX_RANK => AlreadyMighty,
            _ if knight.promoted => PromotedThisTurn,
            Knight::MAX_RANK if !player.has_ability(Track::Politics) => NeedsPolitics,
            _ if player.in_stock(rank) == 0 => NoKnightOfRank(rank),
            _ => return Ok(()),
        })
    }

    /// Returns the empty corners that a knight of `seat`'s could move or retreat to from `from`.
    pub fn knight_destinations(&self, board: &Board, seat: Seat, from: IntersectionId) -> IntersectionSet {
        self.only_empty(self.path_ends(board, seat, from))
    }

    /// Returns the corners of the weaker rivals that `seat`'s knight on `from` could displace.
    pub fn displaceable(&self, board: &Board, seat: Seat, from: IntersectionId) -> IntersectionSet {
        let rank = self.knights.players[seat].knight_at(from).map_or(0, |knight| knight.rank);
        let weaker = self.rival_knights(seat, |knight| knight.rank < rank);
        if weaker.is_empty() { weaker } else { weaker & self.path_ends(board, seat, from) }
    }

    /// Returns where a knight of `seat`'s on `corner` could chase the robber, on land, or the pirate, at sea.
    pub fn chase_sites(&self, board: &Board, seat: Seat, corner: IntersectionId) -> TileSet {
        let is_beside = |thief: Option<_>| thief.is_some_and(|tile| board.tiles_at(corner).contains(&tile));
        let sites =
            |thief, ground| if is_beside(thief) { self.thief_sites(board, seat, ground) } else { TileSet::EMPTY };
        sites(self.robber, self.chart.land) | sites(self.pirate, self.chart.sea)
    }

    /// Returns the corners of those knights of `seat`'s rivals that pass `test`.
    pub(crate) fn rival_knights(&self, seat: Seat, test: impl Fn(Knight) -> bool) -> IntersectionSet {
        let rivals = self.seats().without(seat).iter();
        rivals.fold(IntersectionSet::EMPTY, |all, rival| all | self.knights.players[rival].corners_where(&test))
    }

    fn only_empty(&self, corners: IntersectionSet) -> IntersectionSet {
        corners - self.built - self.knights.corners()
    }

    /// Returns every other corner at which a path of `seat`'s from `from` can end.
    fn path_ends(&self, board: &Board, seat: Seat, from: IntersectionId) -> IntersectionSet {
        let player = &self.players[seat];
        let (links, mut reached) = ([player.roads, player.ships], [IntersectionSet::EMPTY; 2]);
        let mut frontier = smallvec::SmallVec::<[_; 32]>::from_slice(&[(from, 0), (from, 1)]);
        while let Some((corner, means)) = frontier.pop() {
            for &(edge, far) in board.ways(corner) {
                if links[means].contains(edge) && !reached[means].contains(far) {
                    reached[means].insert(far);
                    frontier.extend((!player.barred.contains(far)).then_some((far, means)));
                    // Roads and ships join only at the owner's building.
                    frontier.extend(player.has_building(far).then_some((far, 1 - means)));
                }
            }
        }
        (reached[0] | reached[1]).without(from)
    }

    pub(crate) fn put_knight(&mut self, board: &Board, seat: Seat, knight: Knight) {
        let knights = &mut self.knights.players[seat].knights;
        knights.insert(knights.partition_point(|other| other.corner < knight.corner), knight);
        self.note_knight_change(board, seat, knight.corner);
    }

    pub(crate) fn lift_knight(&mut self, board: &Board, seat: Seat, corner: IntersectionId) -> Knight {
        let player = &mut self.knights.players[seat];
        let knight = *player.knight_mut(corner);
        player.knights.retain(|other| other.corner != corner);
        self.note_knight_change(board, seat, corner);
        knight
    }

    fn note_knight_change(&mut self, board: &Board, seat: Seat, corner: IntersectionId) {
        self.retabulate(board);
        let passes = |rival| board.ways(corner).iter().any(|&(edge, _)| self.players[rival].has_link(edge));
        self.remeasure_routes(board, self.seats().without(seat).filter(passes));
    }

    /// Enters the knights in the tables of where nobody may build, and where each seat's routes stop.
    pub(super) fn tabulate_knights(&mut self) {
        self.crowded = self.crowded | self.knights.corners();
        for seat in self.seats().iter() {
            self.players[seat].barred = self.players[seat].barred | self.rival_knights(seat, |_| true);
        }
    }
}
