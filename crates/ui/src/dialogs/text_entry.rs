//! A field that is being typed, and typing it on the system's keyboard where there is one.

use bevy::prelude::*;
use quayholm_net::protocol::GameId;
use quayholm_rules::{Map, Seat};

use super::frame::DialogCanvas;
use super::key_layers::Layer;
use super::stack::{OnTop, add_dialog};
use crate::platform::{DeviceEvent, Services};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    let end = |_: Trigger<OnRemove, TextEntry>, services: Res<Services>| _ = services.end_typing.map(|end| end());
    add_dialog::<TextEntry, _>(app.add_event::<Typed>().add_observer(end), await_the_system.run_if(system_types));
}

/// A run condition: text is typed on the system's keyboard.
pub(super) fn system_types(services: Res<Services>) -> bool {
    services.begin_typing.is_some()
}

/// The field that is being typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Field {
    Seat(Seat),
    OwnName,
    Guest,
    Address,
    NewPassword,
    Password(GameId),
    Chat,
    Invitation,
    Key,
    MapTitle,
    MapBlurb,
    MapCode,
}

/// A dialog in which a field is typed.
#[derive(Component)]
pub(crate) struct TextEntry {
    pub(super) field: Field,
    pub(super) text: String,
    pub(super) shifted: bool,
    pub(super) layer: Layer,
    /// Whether this is its first frame, whose events still hold the key that opened it.
    pub(super) is_new: bool,
}

impl TextEntry {
    pub fn new(field: Field, text: impl Into<String>) -> Self {
        let layer = if field == Field::Address { Layer::Signs } else { Layer::Letters };
        Self { field, text: text.into(), shifted: false, layer, is_new: true }
    }
}

/// An event: a field has been typed and confirmed.
#[derive(bevy::prelude::Event, Clone, Debug)]
pub(crate) struct Typed {
    pub field: Field,
    pub text: String,
}

impl Field {
    /// Returns what shows while it is empty, and the most characters that it takes.
    pub(super) fn hint_and_limit(self) -> (&'static str, usize) {
        match self {
            Self::Seat(_) => (tr!("field-seat-name"), 16),
            Self::OwnName => (tr!("field-own-name"), 16),
            Self::Guest => (tr!("field-guest-name"), 16),
            Self::Address => (tr!("field-address"), 255),
            Self::NewPassword => (tr!("field-new-password"), 64),
            Self::Password(_) => (tr!("field-password"), 64),
            Self::Chat => (tr!("field-chat"), 500),
            Self::Invitation => (tr!("field-invitation"), 500),
            Self::Key => (tr!("field-key"), 64),
            Self::MapTitle => (tr!("field-map-title"), 40),
            Self::MapBlurb => (tr!("field-map-blurb"), 120),
            Self::MapCode => (tr!("field-map-code"), Map::LONGEST_CODE),
        }
    }

    pub(super) fn wants_capital(self, so_far: &str) -> bool {
        match self {
            Self::Seat(_) | Self::OwnName | Self::Guest | Self::MapTitle => {
                so_far.is_empty() || so_far.ends_with([' ', '-'])
            }
            Self::Chat | Self::MapBlurb => so_far.is_empty(),
            Self::Invitation | Self::Key => true,
            Self::Address | Self::NewPassword | Self::Password(_) | Self::MapCode => false,
        }
    }
}

fn await_the_system(
    mut canvas: DialogCanvas,
    mut entry: Single<&mut TextEntry, With<OnTop>>,
    (mut events, mut typed): (EventReader<DeviceEvent>, EventWriter<Typed>),
    services: Res<Services>,
) {
    let ((painter, dialogs), (hint, limit)) = (&mut canvas.parts(), entry.field.hint_and_limit());
    painter.scrim(1.0);
    if let Some(begin) = services.begin_typing.filter(|_| std::mem::take(&mut entry.is_new)) {
        events.clear();
        begin(hint, &entry.text, limit, entry.field.wants_capital(""));
    }
    for event in events.read() {
        let DeviceEvent::Typed(answer) = event else { continue };
        let line = |text: &String| text.trim().chars().filter(|letter| !letter.is_control()).take(limit).collect();
        typed.send_batch(answer.as_ref().map(|text| Typed { field: entry.field, text: line(text) }));
        dialogs.close();
    }
}
