//! A phone or a desktop, with a clock that moves a quarter of a second a frame.

use std::path::Path;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{AppLifecycle, WindowResolution};
use bevy::winit::WinitPlugin;
use bevy_egui::{EguiContexts, EguiPostUpdateSet};
use egui::Pos2;
use quayholm::Launch;
use quayholm::testing::Control;
use quayholm_game::entities::{Player, Table};
use quayholm_game::{ActionRequest, Pace, StartGame, Storage, Thinking, Ticket};
use quayholm_rules::{GameAction, Public, Seat};

use crate::screen::{Screen, Target, capture};

pub const PORTRAIT: Vec2 = Vec2::new(360.0, 800.0);
pub const LANDSCAPE: Vec2 = Vec2::new(800.0, 360.0);
/// The one size that is played with a mouse.
pub const DESKTOP: Vec2 = Vec2::new(1280.0, 720.0);

pub struct Device {
    pub app: App,
    pub window: Entity,
    mouse: bool,
    pub waits_for_the_disk: bool,
}

impl Device {
    pub fn playing(size: Vec2, game: StartGame) -> Self {
        Self::new(size, Some(game), None)
    }

    pub fn new(size: Vec2, game: Option<StartGame>, data_dir: Option<&Path>) -> Self {
        Self::with_storage(size, game, data_dir.map(Storage::new))
    }

    pub fn with_storage(size: Vec2, game: Option<StartGame>, storage: Option<Storage>) -> Self {
        let mut launch = Launch::default();
        launch.game = game;
        Self::launched(size, launch, storage)
    }

    pub fn launched(size: Vec2, launch: Launch, storage: Option<Storage>) -> Self {
        let window = Window { resolution: WindowResolution::new(size.x, size.y), ..default() };
        let platform = (DefaultPlugins.build().disable::<WinitPlugin>().disable::<LogPlugin>())
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() });
        let mut app = quayholm::app(platform, launch);
        if let Some(storage) = storage {
            app.insert_resource(storage);
        }
        // Bots whose pause is over think within the frame, so that a test counts the same frames in every run.
        app.insert_resource(Thinking::default())
            .init_resource::<Screen>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(250)))
            .add_systems(Startup, |mut contexts: EguiContexts| contexts.ctx_mut().enable_accesskit())
            .add_systems(
                PostUpdate,
                capture.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
            );
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world());
        let mut device = Self { app, window, mouse: size == DESKTOP, waits_for_the_disk: true };
        device.wait_for(|screen| !screen.things.is_empty());
        device.frames(3);
        device
    }

    pub fn screen(&self) -> &Screen {
        self.app.world().resource()
    }

    pub fn public(&mut self) -> Public {
        self.app.world_mut().query::<&Table>().single(self.app.world()).public
    }

    pub fn hurry_bots(&mut self) {
        self.app.insert_resource(Pace::Instant);
    }

    /// Runs `count` frames. It also checks, in every frame, that no control is too small for a finger. Waiting for the
    /// disk takes no time.
    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
            let step = self.app.world_mut().remove_resource::<TimeUpdateStrategy>().unwrap();
            self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
            // Bots that do not pause keep the disk busy, and some of their games never end.
            for _ in 0..8 {
                let storage = self.app.world_mut().get_resource_mut::<Storage>();
                let Some(mut storage) = storage.filter(|storage| self.waits_for_the_disk && !storage.is_idle()) else {
                    break;
                };
                storage.settle();
                self.app.update();
            }
            self.app.insert_resource(step);
            for control in self.screen().things.iter().filter(|thing| thing.is_control) {
                let least_width = if matches!(control.control, Control::Letter(_)) { 30.0 } else { 47.9 };
                assert!(control.rect.width() >= least_width && control.rect.height() >= 47.9, "too small: {control:?}");
            }
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, wanted: impl Fn(&Screen) -> bool) {
        for _ in 0..20_000 {
            if wanted(self.screen()) {
                return;
            }
            self.frames(1);
        }
        panic!("it never came: {:?}", self.screen().texts);
    }

    /// Returns the middle of the lowest such thing.
    #[track_caller]
    pub fn find(&self, target: impl Target) -> Pos2 {
        let Some(thing) = self.screen().all(target).next_back() else {
            panic!(
                "no {target:?} among {:?}",
                self.screen().things.iter().map(|thing| thing.control).collect::<Vec<_>>()
            )
        };
        thing.rect.center()
    }

    #[track_caller]
    pub fn tap(&mut self, target: impl Target) {
        self.tap_at(self.find(target));
    }

    #[track_caller]
    pub fn tap_each(&mut self, controls: &[Control]) {
        for &control in controls {
            self.tap(control);
        }
    }

    pub fn tap_at(&mut self, at: Pos2) {
        self.press(at, 1);
    }

    pub fn press(&mut self, at: Pos2, frames: usize) {
        self.pointer(at, true);
        self.frames(frames);
        self.pointer(at, false);
        self.frames(3);
    }

    pub fn pointer(&mut self, at: Pos2, down: bool) {
        let window = self.window;
        if self.mouse {
            let state = if down { ButtonState::Pressed } else { ButtonState::Released };
            self.app.world_mut().send_event(CursorMoved { window, position: Vec2::new(at.x, at.y), delta: None });
            self.app.world_mut().send_event(MouseButtonInput { button: MouseButton::Left, state, window });
        } else {
            self.touch(0, if down { TouchPhase::Started } else { TouchPhase::Ended }, at);
        }
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, at: Pos2) {
        let position = Vec2::new(at.x, at.y);
        self.app.world_mut().send_event(TouchInput { phase, position, window: self.window, force: None, id });
    }

    /// Moves each finger from its first point to its second.
    pub fn drag(&mut self, fingers: &[[Pos2; 2]]) {
        let moves = [0.0, 0.25, 0.5, 0.75, 1.0, 1.0].map(|along| (TouchPhase::Moved, along));
        for (phase, along) in [&[(TouchPhase::Started, 0.0)], &moves[..], &[(TouchPhase::Ended, 1.0)]].concat() {
            for (id, [from, to]) in (0..).zip(fingers) {
                self.touch(id, phase, from.lerp(*to, along));
            }
            let step = self.app.world_mut().remove_resource::<TimeUpdateStrategy>().unwrap();
            self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(30))).update();
            self.app.insert_resource(step);
        }
        self.frames(3);
    }

    /// Presses Android's Back.
    pub fn back(&mut self) {
        self.chord(&[KeyCode::BrowserBack]);
    }

    /// Presses `keys` one after another.
    pub fn keys(&mut self, keys: &[KeyCode]) {
        keys.iter().for_each(|&key| self.chord(&[key]));
    }

    pub fn chord(&mut self, keys: &[KeyCode]) {
        self.strike(keys);
        self.frames(3);
    }

    /// Holds `keys` down together and lets go.
    pub fn strike(&mut self, keys: &[KeyCode]) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            keys.iter().for_each(|&key| self.key(key, state));
            self.frames(usize::from(keys.len() > 1));
        }
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        let key = KeyboardInput { key_code, logical_key: meaning(key_code), state, repeat: false, window: self.window };
        self.app.world_mut().send_event(key);
    }

    pub fn size(&self) -> Vec2 {
        self.app.world().get::<Window>(self.window).unwrap().size()
    }

    pub fn rotate(&mut self) {
        self.turn_over();
        self.frames(3);
    }

    pub fn turn_over(&mut self) {
        let size = self.size();
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(size.y, size.x);
    }

    pub fn start(&mut self, game: StartGame) {
        self.app.world_mut().send_event(game);
        self.frames(3);
    }

    /// Makes a move without the screen, for a test that is about what follows it.
    pub fn play(&mut self, seat: Seat, action: GameAction) {
        let mut tickets = self.app.world_mut().query::<(&Player, &Ticket)>();
        let ticket = *tickets.iter(self.app.world()).find(|(player, _)| player.0 == seat).unwrap().1;
        self.app.world_mut().send_event(ActionRequest { seat, ticket, action });
        self.frames(3);
    }

    /// Suspends and resumes the app as Android does: one more frame, and then none for twelve hours.
    pub fn suspend(&mut self) {
        self.app.world_mut().send_event(AppLifecycle::Suspended);
        self.frames(1);
        self.app.world_mut().send_event(AppLifecycle::Running);
        let step = self.app.world_mut().remove_resource::<TimeUpdateStrategy>().unwrap();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(12 * 3600))).update();
        self.app.insert_resource(step);
        self.frames(2);
    }
}

fn meaning(key: KeyCode) -> Key {
    match key {
        KeyCode::Space => Key::Space,
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::Escape => Key::Escape,
        KeyCode::BrowserBack => Key::BrowserBack,
        KeyCode::ControlLeft => Key::Control,
        KeyCode::ArrowLeft => Key::ArrowLeft,
        KeyCode::ArrowRight => Key::ArrowRight,
        KeyCode::ArrowUp => Key::ArrowUp,
        KeyCode::ArrowDown => Key::ArrowDown,
        // `KeyE` and `Digit1` end in what they type.
        letter => Key::Character(format!("{letter:?}").chars().last().unwrap().to_lowercase().to_string().into()),
    }
}
