//! The knight that the person has tapped, whose sheet is open.

use bevy::prelude::*;
use quayholm_rules::{IntersectionId, View};

use super::schedule::{ClearChoices, ScopedState};
use super::sheet_slot::{ChosenSheet, Sheet};

pub(super) fn plugin(app: &mut App) {
    app.init_choice::<ChosenKnight>();
}

#[derive(Resource, Default)]
pub struct ChosenKnight(pub Option<IntersectionId>);

impl ChosenKnight {
    /// Returns the corner of the view's next knight after this one, round and round.
    pub fn next(&self, view: View) -> Option<IntersectionId> {
        let mut corners = view.public.knights.players[view.seat].knights().iter().map(|knight| knight.corner);
        corners.clone().find(|&corner| Some(corner) > self.0).or(corners.next())
    }
}

/// Drops every other choice, and opens the sheet of the knight on `corner`.
pub fn choose_knight(commands: &mut Commands, corner: IntersectionId) {
    commands.trigger(ClearChoices);
    commands.insert_resource(ChosenKnight(Some(corner)));
    commands.insert_resource(ChosenSheet(Some(Sheet::Knight)));
}
