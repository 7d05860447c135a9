//! The figures that follow from the log, each worked out when it is first shown after a move and not in every frame.

use std::sync::OnceLock;

use bevy::prelude::{App, Changed, IntoSystemConfigs, Query, Resource, Update};
use quayholm_ai::coach::{Holding, Luck};
use quayholm_game::entities::Log;
use quayholm_rules::{BySeat, Fact, KnightsFact, ProgressPlay};

use super::sums::{Totals, add_up};
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{GameUiSet, ScopedState, reset};

pub fn plugin(app: &mut App) {
    let log_has_changed = |logs: Query<(), Changed<Log>>| !logs.is_empty();
    app.init_table_state::<Tallies>()
        .add_systems(Update, reset::<Tallies>.in_set(GameUiSet::Follow).run_if(log_has_changed));
}

#[derive(Resource, Default)]
pub struct Tallies {
    holdings: OnceLock<BySeat<Holding>>,
    luck: OnceLock<BySeat<Luck>>,
    rolls: OnceLock<[u32; 13]>,
    totals: OnceLock<Totals>,
}

impl Tallies {
    pub(super) fn holdings(&self, game: &GameQuery) -> &BySeat<Holding> {
        self.holdings.get_or_init(|| Holding::track(game.board(), game.public(), game.log()))
    }

    pub(super) fn luck(&self, game: &GameQuery) -> &BySeat<Luck> {
        self.luck.get_or_init(|| Luck::of(game.board(), game.public(), game.log()))
    }

    pub(super) fn rolls(&self, game: &GameQuery) -> [u32; 13] {
        *self.rolls.get_or_init(|| count_rolls(game.log()))
    }

    pub(super) fn totals(&self, game: &GameQuery) -> &Totals {
        self.totals.get_or_init(|| add_up(game.log()))
    }
}

/// Returns how often each total has come in the turns so far. Dice that Foresight has set were not rolled.
fn count_rolls(log: &[Fact]) -> [u32; 13] {
    let (mut counts, mut is_set) = ([0_u32; 13], false);
    for fact in log.iter().skip_while(|fact| !matches!(fact, Fact::TurnStarted { .. })) {
        match fact {
            Fact::Knights(KnightsFact::PlayedProgress { play: ProgressPlay::Foresight(_), .. }) => is_set = true,
            Fact::Rolled { dice, .. } => {
                counts[usize::from(dice[0] + dice[1])] += u32::from(!std::mem::take(&mut is_set))
            }
            _ => {}
        }
    }
    counts
}
