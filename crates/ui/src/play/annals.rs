//! What follows from the log, worked out when it changes and not in every frame.

use std::sync::OnceLock;

use bevy::prelude::{App, DetectChanges, IntoSystemConfigs, Query, Ref, ResMut, Resource, Update};
use quayholm_ai::coach::{Holding, Luck};
use quayholm_game::entities::{Log, Table};
use quayholm_rules::narration::{Narrator, Sentence};
use quayholm_rules::{BySeat, Fact, Position};

use super::scene::Scene;
use crate::UiSet;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Annals>().add_systems(Update, narrate.in_set(UiSet::Listen));
}

#[derive(Resource, Default)]
pub(super) struct Annals {
    told: Vec<Fact>,
    narrator: Option<Narrator>,
    /// One for each fact of the log; empty for one that is not worth telling.
    pub sentences: Vec<Sentence>,
    holdings: OnceLock<BySeat<Holding>>,
    luck: OnceLock<BySeat<Luck>>,
}

fn narrate(mut annals: ResMut<Annals>, table: Query<(&Table, Ref<Log>)>) {
    let Some((Table { board, public, .. }, log)) = table.get_single().ok().filter(|(_, log)| log.is_changed()) else {
        return;
    };
    // A change of viewer changes what earlier facts say, and a move can be taken back.
    if log.is_added() || !log.starts_with(&annals.told) {
        *annals = Annals::default();
    }
    let Annals { told, narrator, sentences, holdings, luck } = &mut *annals;
    let narrator = narrator.get_or_insert_with(|| {
        Narrator::new(Position::new(board, public.options, public.seats().len()).expect("it was set up so").public())
    });
    for &fact in &log[told.len()..] {
        // A slot in which nothing is built is not worth a line, and one in which something is needs none.
        let sentence = narrator.tell(fact, board).filter(|_| !matches!(fact, Fact::SpecialBuildStarted { .. }));
        sentences.push(sentence.unwrap_or_default());
        told.push(fact);
    }
    (*holdings, *luck) = Default::default();
}

impl Scene<'_> {
    pub fn holdings(&self) -> &BySeat<Holding> {
        self.annals.holdings.get_or_init(|| Holding::track(self.board, self.public, self.log))
    }

    pub fn luck(&self) -> &BySeat<Luck> {
        self.annals.luck.get_or_init(|| Luck::of(self.board, self.public, self.log))
    }
}
