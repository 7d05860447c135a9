//! Keeping Ctrl with its key, when both are let go within one frame.
//!
//! bevy_egui 0.33 gives every key the modifiers that are held as the frame ends, so a quick Ctrl+V would type a "v".
//! This can go when it follows them from key to key.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::EguiInputSet::{InitReading, ReadBevyEvents, WriteEguiEvents};
use bevy_egui::input::ModifierKeysState;

pub(super) fn plugin(app: &mut App) {
    let restore = |mut state: ResMut<ModifierKeysState>, held: Res<HeldNow>| *state = held.0;
    app.init_resource::<HeldNow>()
        .add_systems(PreUpdate, rewind.after(InitReading).before(ReadBevyEvents))
        .add_systems(PreUpdate, restore.after(ReadBevyEvents).before(WriteEguiEvents));
}

#[derive(Resource, Default)]
struct HeldNow(ModifierKeysState);

/// Puts the modifiers back as they were at this frame's last press of any other key.
fn rewind(mut keys: EventReader<KeyboardInput>, mut state: ResMut<ModifierKeysState>, mut held: ResMut<HeldNow>) {
    held.0 = *state;
    let mut earlier = *state;
    for key in Vec::from_iter(keys.read()).into_iter().rev() {
        let was_down = key.repeat || !key.state.is_pressed();
        match key.logical_key {
            Key::Shift => earlier.shift = was_down,
            Key::Control => earlier.ctrl = was_down,
            Key::Alt => earlier.alt = was_down,
            Key::Super | Key::Meta => earlier.win = was_down,
            _ if key.state.is_pressed() => {
                *state = earlier;
                break;
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState::{self, Pressed, Released};
    use bevy::input::keyboard::KeyboardFocusLost;
    use bevy_egui::input::{EguiInputEvent, write_keyboard_input_events_system, write_modifiers_keys_state_system};
    use bevy_egui::{EguiContext, EguiContextSettings};

    use super::*;

    #[test]
    fn a_key_has_the_modifiers_of_its_own_moment() {
        let mut app = App::new();
        app.add_event::<KeyboardInput>().add_event::<KeyboardFocusLost>().add_event::<EguiInputEvent>();
        app.init_resource::<ModifierKeysState>()
            .add_systems(PreUpdate, write_modifiers_keys_state_system.in_set(InitReading))
            .add_systems(PreUpdate, write_keyboard_input_events_system.in_set(ReadBevyEvents))
            .add_plugins(plugin);
        let window = app.world_mut().spawn((EguiContext::default(), EguiContextSettings::default())).id();
        let mut types = |keys: &[(&Key, ButtonState)]| {
            for &(key, state) in keys {
                let (key_code, logical_key) = (KeyCode::KeyV, key.clone());
                app.world_mut().send_event(KeyboardInput { key_code, logical_key, state, repeat: false, window });
            }
            app.update();
            let heard = Vec::from_iter(app.world_mut().resource_mut::<Events<EguiInputEvent>>().drain());
            heard.iter().any(|input| matches!(input.event, egui::Event::Text(_)))
        };
        let (ctrl, v) = (&Key::Control, &Key::Character("v".into()));
        assert!(!types(&[(ctrl, Pressed), (v, Pressed), (v, Released), (ctrl, Released)]));
        assert!(types(&[(v, Pressed), (v, Released), (ctrl, Pressed)]));
        assert!(!types(&[(v, Pressed), (v, Released)]));
        assert!(types(&[(ctrl, Released), (v, Pressed)]));
    }
}
