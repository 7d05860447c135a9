//! Saving after every move.

use bevy::prelude::*;

use crate::authority::Authority;
use crate::online::Online;
use crate::phases::GamePhase;
use crate::replay::Finished;
use crate::requests::{Accepted, TakenBack};
use crate::resigning::Resign;
use crate::sets::GameSet;
use crate::start::StartGame;
use crate::storage::{GAMES, Storage};

pub(crate) fn plugin(app: &mut App) {
    let stored = resource_exists::<Storage>;
    app.configure_sets(PreUpdate, GameSet::Validate.run_if(last_move_is_saved))
        .add_systems(First, (|mut storage: ResMut<Storage>| storage.take_reports()).run_if(stored))
        .add_systems(PreUpdate, save.in_set(GameSet::Project).run_if(stored.and(resource_exists::<Authority>)))
        .add_systems(Update, keep_copy.run_if(stored.and(resource_exists::<Online>).and(resource_added::<Finished>)))
        .add_systems(OnEnter(GamePhase::Lobby), (|mut storage: ResMut<Storage>| storage.list_games()).run_if(stored));
}

/// Holds each move back until the last one is saved, so that a killed process loses one move at most.
fn last_move_is_saved(storage: Option<Res<Storage>>) -> bool {
    storage.is_none_or(|storage| storage.is_idle())
}

fn save(
    mut storage: ResMut<Storage>,
    mut starts: EventReader<StartGame>,
    mut accepted: EventReader<Accepted>,
    mut taken_back: EventReader<TakenBack>,
    mut resignations: EventReader<Resign>,
    authority: Res<Authority>,
    mut saved_moves: Local<usize>,
) {
    let (record, start) = (authority.record(), starts.read().last());
    let has_changed = accepted.read().count() + taken_back.read().count() + resignations.read().count() > 0;
    // A storage that came after the game's start has yet to be told of the game.
    if start.is_some() || storage.is_added() {
        storage.begin_game(record.clone(), start.and_then(|start| start.path.clone()));
    } else if has_changed {
        storage.save_change(record.journal_entry(*saved_moves));
    }
    *saved_moves = record.moves();
}

/// Keeps a finished game at another's table, so that it can be replayed here.
fn keep_copy(mut storage: ResMut<Storage>, finished: Res<Finished>) {
    // Named for its seal, so that rejoining a finished game makes no second copy.
    if let Some(seal) = finished.record().seal() {
        storage.store(&format!("{GAMES}/{seal}.json"), finished.record().to_json());
    }
}
