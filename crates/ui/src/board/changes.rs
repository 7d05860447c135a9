//! Telling what a move has just changed from what is merely there after a load, an undo or a jump in a replay.

use bevy::ecs::query::QueryFilter;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use quayholm_game::Happened;
use quayholm_game::entities::{Building, Knight, Merchant, Metropolis, Road, Ship, Wall};
use quayholm_rules::{Fact, KnightsFact};

/// The change filter for a piece that has been put on the board, or exchanged for a greater one.
pub type PutDown = Or<(
    Added<Road>,
    Added<Ship>,
    Changed<Building>,
    Changed<Knight>,
    Added<Wall>,
    Added<Metropolis>,
    Changed<Merchant>,
)>;

/// The entities that pass the change filter `F` because of a move made before the eye. Read it in every frame.
#[derive(SystemParam)]
pub struct JustChanged<'w, 's, F: QueryFilter + 'static> {
    happened: EventReader<'w, 's, Happened>,
    changed: Query<'w, 's, (Entity, Has<Building>), F>,
}

impl<F: QueryFilter> JustChanged<'_, '_, F> {
    pub fn read(&mut self) -> Vec<Entity> {
        let facts: Vec<_> = self.happened.read().collect();
        // A city that shrinks in an eruption or an attack has not been built.
        let shrank = facts
            .iter()
            .any(|fact| matches!(fact.0, Fact::Erupted { .. } | Fact::Knights(KnightsFact::Pillaged { .. })));
        let made = self.changed.iter().filter(|&(_, is_building)| !(facts.is_empty() || shrank && is_building));
        made.map(|(entity, _)| entity).collect()
    }
}
