//! When frames are drawn.

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiContexts, EguiPostUpdateSet};
use quayholm_game::{Busy, Online};

use super::abilities::DeviceEvent;
use crate::art::Art;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>()
        .add_systems(Startup, use_the_wall_clock)
        .add_systems(Last, sleep_when_idle.after(EguiPostUpdateSet::PostProcessOutput));
    #[cfg(windows)]
    app.add_systems(Last, rest_in_the_frame.after(sleep_when_idle));
}

const FRAME: Duration = Duration::from_millis(16);
const TIMER_TICK: Duration = Duration::from_millis(500);
/// The wait between frames under a screen reader. Bevy queues a reader's requests and wakes nobody for them
/// (`bevy_winit`'s `WinitActionHandler`).
const READER_TICK: Duration = Duration::from_millis(200);
/// The wait between frames at rest, which is as good as for ever. A browser's timers overflow at 25 days.
const ASLEEP: Duration = Duration::from_secs(20 * 24 * 3600);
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
    (mut window_events, mut device_events): (EventReader<WindowEvent>, EventReader<DeviceEvent>),
    reader: Res<AccessibilityRequested>,
    art: Option<Res<Art>>,
    frames: Res<bevy::core::FrameCount>,
) {
    let Some(context) = contexts.try_ctx_mut() else { return };
    // Bevy takes more than one frame over some of these, such as a request to close. The mouse may be anywhere.
    let disturbed = window_events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count()
        + device_events.read().count()
        > 0;
    let stirring = disturbed || context.has_requested_repaint() || context.input(|input| !input.events.is_empty());
    let starting = art.is_none() || frames.0 < STARTING_FRAMES;
    *quiet_frames = if **busy || stirring || starting { 0 } else { quiet_frames.saturating_add(1) };
    let rest = match online {
        _ if reader.get() => READER_TICK,
        Some(online) if online.has_timer() => TIMER_TICK,
        _ => ASLEEP,
    };
    let mode = UpdateMode::reactive_low_power(if *quiet_frames < SETTLING_FRAMES { FRAME } else { rest });
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// Waits out a rest. Its frames are all alike, so it does not matter that this one is not yet shown.
/// Taking winit's windows keeps it to their thread, and out of an app that has none.
#[cfg(windows)]
fn rest_in_the_frame(
    winit: Res<WinitSettings>,
    windows: Option<NonSend<bevy::winit::WinitWindows>>,
    exits: EventReader<AppExit>,
) {
    if let UpdateMode::Reactive { wait, .. } = winit.focused_mode
        && wait > FRAME
        && windows.is_some()
        && exits.is_empty()
    {
        super::message_queue::wait(wait);
    }
}
