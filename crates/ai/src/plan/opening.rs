//! Placing a starting building.

use quayholm_rules::{GameAction, Position, Seat};

use super::{Plan, Planner};
use crate::ranking::keep_best;

/// The worth of a port in pips, for the first sifting only.
const PORT_WORTH: f32 = 1.5;
/// The share of the best site's promise below which a site is plainly poor.
const PASSABLE: f32 = 0.7;

impl Planner<'_> {
    /// Lists a plan for each of the most promising starting sites. Each site is judged with its best link.
    pub(super) fn openings(&self, position: &Position, seat: Seat) -> Vec<Plan> {
        let plan = |action| Plan::new([action], self.judge.odds(&self.finished(position, seat, action))[seat]);
        let sites = self.passable(position.view(self.board, seat).legal_actions());
        keep_best(sites, self.effort.starting_sites, |action| self.site_promise(action)).into_iter().map(plan).collect()
    }

    /// Returns `moves` without the buildings on plainly poor sites, for a planner that goes by the book.
    pub(super) fn passable(&self, mut moves: Vec<GameAction>) -> Vec<GameAction> {
        if self.effort.goes_by_the_book {
            let best = moves.iter().map(|action| self.site_promise(action)).fold(0.0, f32::max);
            moves.retain(|action| self.site_promise(action) >= PASSABLE * best);
        }
        moves
    }

    fn site_promise(&self, action: &GameAction) -> f32 {
        match *action {
            GameAction::BuildTown(corner) | GameAction::BuildCity(corner) => {
                let site = self.judge.atlas.site(corner);
                site.all_pips() + PORT_WORTH * f32::from(site.port.is_some())
            }
            _ => 0.0,
        }
    }
}
