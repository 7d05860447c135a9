//! When frames are drawn.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiContexts, EguiPostUpdateSet};
use quayholm_game::{Busy, Online};

use crate::art::Art;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>()
        .add_systems(Startup, use_the_wall_clock)
        .add_systems(Last, sleep_when_idle.after(EguiPostUpdateSet::PostProcessOutput));
}

const FRAME: Duration = Duration::from_millis(16);
const TIMER_TICK: Duration = Duration::from_millis(500);
/// The wait between frames at rest, which is as good as for ever. Bevy would keep the last frame's deadline if this
/// overflowed.
const ASLEEP: Duration = Duration::from_secs(365 * 24 * 3600);
/// The number of quiet frames before the app sleeps. States, thinkers and new textures each take a frame or two to
/// show.
const SETTLING_FRAMES: u8 = 6;
/// The number of frames at the start in which the app never sleeps. The renderer compiles its shaders over them, and
/// shows nothing until it has.
const STARTING_FRAMES: u32 = 30;

/// Makes Bevy read the clock as each frame begins. It would otherwise date a frame from the end of the last one, and
/// after a sleep that would make every tap a long press.
fn use_the_wall_clock(mut commands: Commands) {
    commands.remove_resource::<TimeReceiver>();
}

/// Sets how soon the next frame comes. With nothing moving, no frame is drawn until the next input, which spares the
/// battery.
fn sleep_when_idle(
    mut contexts: EguiContexts,
    mut winit: ResMut<WinitSettings>,
    mut quiet_frames: Local<u8>,
    (busy, online): (Res<Busy>, Option<Res<Online>>),
    art: Option<Res<Art>>,
    frames: Res<bevy::core::FrameCount>,
) {
    let Some(context) = contexts.try_ctx_mut() else { return };
    let stirring = context.has_requested_repaint() || context.input(|input| !input.events.is_empty());
    let starting = art.is_none() || frames.0 < STARTING_FRAMES;
    *quiet_frames = if **busy || stirring || starting { 0 } else { quiet_frames.saturating_add(1) };
    let rest = if online.is_some_and(|online| online.has_timer()) { TIMER_TICK } else { ASLEEP };
    let mode = UpdateMode::reactive_low_power(if *quiet_frames < SETTLING_FRAMES { FRAME } else { rest });
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
