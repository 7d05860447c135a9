//! The board on the screen: drawn, marked, and tapped.

mod camera;
mod captions;
mod effects;
mod knight_marks;
mod layers;
mod marks;
mod picking;
mod steering;
mod view;

use bevy::prelude::*;

pub(super) use self::camera::Camera;
pub(super) use self::captions::describe_spot;
pub(super) use self::marks::BetterMove;
pub(super) use self::view::BoardView;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, steering::plugin, camera::plugin, picking::plugin, captions::plugin)).add_plugins((
        layers::plugin,
        marks::plugin,
        knight_marks::plugin,
        effects::plugin,
    ));
}
