//! When frames are drawn, at what scale, and in which of the three layouts.

use std::time::{Duration, Instant};

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiContextSettings, EguiContexts, EguiPostUpdateSet, EguiPreUpdateSet};
use quayholm_game::Busy;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>()
        .add_systems(Startup, use_the_wall_clock)
        .add_systems(PreUpdate, scale_to_window.before(EguiPreUpdateSet::InitContexts))
        .add_systems(Last, sleep_when_idle.after(EguiPostUpdateSet::PostProcessOutput))
        .add_systems(Stopwatch, time_the_frame);
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.labels.insert(0, Stopwatch.intern());
    order.insert_after(Last, Stopwatch);
}

const FRAME: Duration = Duration::from_millis(16);
/// As good as for ever. Bevy would keep the last frame's deadline if this overflowed.
const ASLEEP: Duration = Duration::from_secs(365 * 24 * 3600);
/// States, thinkers and new textures each take a frame or two to show.
const SETTLING_FRAMES: u8 = 6;
/// The renderer compiles its shaders over the first frames, and shows nothing until it has.
const STARTING_FRAMES: u32 = 30;

/// The layout that a window's shape calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Portrait,
    Landscape,
    Desktop,
}

impl Shape {
    pub fn of(size: egui::Vec2) -> Self {
        if size.y >= size.x {
            Self::Portrait
        } else if size.x >= 1100.0 && size.y >= 640.0 {
            Self::Desktop
        } else {
            Self::Landscape
        }
    }

    /// The sizes between which one point is one dp. Outside them the whole interface shrinks or grows.
    fn natural_sizes(self) -> [Vec2; 2] {
        match self {
            Self::Portrait => [Vec2::new(360.0, 640.0), Vec2::new(480.0, 900.0)],
            Self::Landscape => [Vec2::new(640.0, 360.0), Vec2::new(920.0, 440.0)],
            Self::Desktop => [Vec2::new(1100.0, 640.0), Vec2::new(1400.0, 780.0)],
        }
    }

    /// The part of `screen` that is clear of system bars and cut-outs.
    pub fn safe_area(screen: egui::Rect) -> egui::Rect {
        screen.shrink2(match Self::of(screen.size()) {
            Self::Portrait => egui::vec2(0.0, 24.0),
            Self::Landscape => egui::vec2(((screen.width() - 768.0) / 2.0).clamp(0.0, 24.0), 0.0),
            Self::Desktop => egui::Vec2::ZERO,
        })
    }
}

fn scale_to_window(mut windows: Query<(&Window, &mut EguiContextSettings)>) {
    for (window, mut settings) in &mut windows {
        let size = window.size().max(Vec2::ONE);
        let [smallest, largest] = Shape::of(egui::vec2(size.x, size.y)).natural_sizes();
        settings.scale_factor = (size / smallest).min_element().min(1.0) * (size / largest).min_element().max(1.0);
    }
}

/// Bevy dates a frame from the end of the last one. After a sleep that would make every tap a long press.
fn use_the_wall_clock(mut commands: Commands) {
    commands.remove_resource::<TimeReceiver>();
}

/// It runs before and after everything else in a frame but the rendering.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Stopwatch;

/// `docs/speed.md` says how to see it.
fn time_the_frame(mut began: Local<Option<Instant>>) {
    match began.take() {
        Some(began) => debug!("updated in {} µs", began.elapsed().as_micros()),
        None => *began = Some(Instant::now()),
    }
}

/// With nothing moving, no frame is drawn until the next input, which spares the battery.
fn sleep_when_idle(
    mut contexts: EguiContexts,
    mut winit: ResMut<WinitSettings>,
    mut quiet_frames: Local<u8>,
    busy: Res<Busy>,
    art: Option<Res<crate::art::Art>>,
    frames: Res<bevy::core::FrameCount>,
) {
    let Some(context) = contexts.try_ctx_mut() else { return };
    let stirring = context.has_requested_repaint() || context.input(|input| !input.events.is_empty());
    let starting = art.is_none() || frames.0 < STARTING_FRAMES;
    *quiet_frames = if **busy || stirring || starting { 0 } else { quiet_frames.saturating_add(1) };
    let mode = UpdateMode::reactive_low_power(if *quiet_frames < SETTLING_FRAMES { FRAME } else { ASLEEP });
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
