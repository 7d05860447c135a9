//! The adapter for the clock, which times each frame.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
// In a browser this is the page's clock.
use bevy::utils::Instant;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Stopwatch, time_the_frame);
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.labels.insert(0, Stopwatch.intern());
    order.insert_after(Last, Stopwatch);
}

/// A schedule that runs before and after everything else in a frame but the rendering.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Stopwatch;

/// Logs how long the frame took. `docs/speed.md` says how to see it.
fn time_the_frame(mut began: Local<Option<Instant>>) {
    match began.take() {
        Some(began) => debug!(target: "quayholm::frames", "updated in {} µs", began.elapsed().as_micros()),
        None => *began = Some(Instant::now()),
    }
}
