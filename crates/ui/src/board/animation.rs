//! Animations, as components on the entities that they move. All times are in seconds.

use bevy::prelude::Component;
use egui::Pos2;
use egui::emath::easing;

/// The time until the dice have settled.
pub const DICE: f32 = 0.6;
const LIFT: f32 = 1.0;
const DROP: f32 = 0.25;

/// An animation of one kind that is under way. It is removed when it is over.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Animation<K: Kind> {
    pub kind: K,
    pub age: f32,
}

/// A kind of animation.
pub trait Kind: Send + Sync + 'static {
    const SECONDS: f32;
    /// Whether its entity exists only for it, and goes with it.
    const OWNS_ENTITY: bool = false;
}

impl<K: Kind> Animation<K> {
    pub fn new(kind: K) -> Self {
        Self { kind, age: 0.0 }
    }

    /// Returns how far it has gone, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.age / K::SECONDS).min(1.0)
    }
}

/// The animation in which a new piece drops into place, with a ripple round it.
pub struct Landing;

impl Kind for Landing {
    const SECONDS: f32 = 0.6;
}

impl Animation<Landing> {
    pub fn height(&self) -> f32 {
        0.5 * (1.0 - easing::bounce_out((self.age / DROP).min(1.0)))
    }
}

/// The animation in which a tile rises to show that it has produced.
pub struct Lift;

impl Kind for Lift {
    const SECONDS: f32 = DICE + LIFT;
}

impl Animation<Lift> {
    pub fn lift(&self) -> f32 {
        let lifted = (self.age - DICE) / LIFT;
        (lifted.min(1.0 - lifted) * 5.0).clamp(0.0, 1.0)
    }
}

/// The animation in which the robber or the pirate arrives on a tile from this point.
pub struct Hop(pub Pos2);

impl Kind for Hop {
    const SECONDS: f32 = 0.45;
}

/// The animation in which fog thins away from a tile.
pub struct Clearing;

impl Kind for Clearing {
    const SECONDS: f32 = 0.9;
}

/// The animation in which lava runs from a tile to this point.
pub struct Lava(pub Pos2);

impl Kind for Lava {
    const SECONDS: f32 = DICE + LIFT;
}

/// The animation in which the table's dice tumble.
pub struct Tumble;

impl Kind for Tumble {
    const SECONDS: f32 = DICE;
}
