//! The points that follow from where the pieces stand: islands, the longest route and trade routes.

use super::Referee;
use crate::{Fact, FactSink, FollowUps, IntersectionId, Phase, Seat, TradeRoute};

impl<Sink: FactSink> Referee<'_, Sink> {
    /// Ends a change of pieces: with a win, or with whatever is owed next.
    pub(super) fn score_and_resume(&mut self) {
        self.award_longest_route();
        self.review_trade_routes();
        self.win_or_resume();
    }

    pub(super) fn win_or_resume(&mut self) {
        if !self.check_for_win() {
            self.resume();
        }
    }

    /// Recounts `seat`'s bonuses for islands and regions, after it has gained or lost the building on `corner`.
    pub(super) fn review_island_bonus(&mut self, seat: Seat, corner: IntersectionId) {
        let (board, points) = (self.board, self.board.island_bonus());
        if !board.has_bonuses() {
            return;
        }
        let island = board.island_at(corner).expect("a building stands on an island");
        if self.public.flow.phase == Phase::InitialPlacement && points > 0 {
            self.public.players[seat].homes.insert(island);
        }
        let new = self.public.count_island_points(board, seat);
        let old = std::mem::replace(&mut self.public.players[seat].island_points, new);
        if old == new {
            return;
        }
        let (others, gained) = (self.public.players[seat].buildings().without(corner), new > old);
        if old.abs_diff(new) > board.region_bonus_at(corner, others) {
            self.facts.emit(Fact::IslandBonusChanged { seat, island, points, gained });
        }
        for (region, (_, corners)) in (0..).zip(board.regions()) {
            if corners.contains(corner) && (corners & others).is_empty() {
                self.facts.emit(Fact::RegionBonusChanged { seat, region, gained });
            }
        }
    }

    pub(super) fn review_trade_routes(&mut self) {
        let due = match self.public.flow.phase {
            Phase::Building | Phase::SpecialBuild => true,
            phase => phase.is_turn() && self.public.options.follow_ups == FollowUps::AtOnce,
        };
        if !due || !self.board.scores_trade_routes() {
            return;
        }
        let (before, now) = (self.public.trade_routes, self.public.find_trade_routes(self.board));
        self.public.set_trade_routes(now);
        let scorer =
            |routes: &[TradeRoute], ends| routes.iter().find(|route| route.ends == ends).map(|route| route.seat);
        let fresh = now.iter().filter(|route| scorer(&before, route.ends).is_none());
        for &TradeRoute { ends, .. } in before.iter().chain(fresh) {
            let (old, new) = (scorer(&before, ends), scorer(&now, ends));
            if old != new {
                self.facts.emit(Fact::TradeRoutesChanged { ends, old, new });
            }
        }
    }

    fn award_longest_route(&mut self) {
        let (new, length) = self.public.route_leader();
        let old = std::mem::replace(&mut self.public.longest_route, new);
        if old != new {
            self.facts.emit(Fact::LongestRouteChanged { old, new, length });
        }
    }
}
