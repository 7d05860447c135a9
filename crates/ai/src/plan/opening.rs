//! Placing a starting building.

use quayholm_rules::{GameAction, Position, Seat};

use super::{Plan, Planner, keep_best};

/// The worth of a port in pips, for the first sifting only.
const PORT_WORTH: f32 = 1.5;

impl Planner<'_> {
    /// Lists a plan for each of the most promising starting sites. Each site is judged with its best link.
    pub(super) fn openings(&self, position: &Position, seat: Seat) -> Vec<Plan> {
        let promise = |action: &GameAction| match *action {
            GameAction::BuildTown(corner) | GameAction::BuildCity(corner) => {
                let site = self.judge.atlas.site(corner);
                site.all_pips() + PORT_WORTH * f32::from(site.port.is_some())
            }
            _ => 0.0,
        };
        let plan = |action| {
            let mut after = self.after(position, seat, action);
            self.finish_steps(&mut after, seat);
            Plan::new([action], self.judge.odds(&after)[seat])
        };
        let sites = position.view(self.board, seat).legal_actions();
        keep_best(sites, self.effort.starting_sites, promise).into_iter().map(plan).collect()
    }
}
