//! A field that is being typed, and typing it on the system's keyboard where there is one.

use bevy::prelude::*;
use quayholm_net::protocol::GameId;
use quayholm_rules::{Map, Seat};

use super::frame::DialogCanvas;
use super::stack::{OnTop, add_dialog};
use crate::platform::{DeviceEvent, Services};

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
    pub(super) shows_signs: bool,
    /// Whether this is its first frame, whose events still hold the key that opened it.
    pub(super) is_new: bool,
}

impl TextEntry {
    pub fn new(field: Field, text: impl Into<String>) -> Self {
        Self { field, text: text.into(), shifted: false, shows_signs: field == Field::Address, is_new: true }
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
            Self::Seat(_) => ("A name", 16),
            Self::OwnName => ("Your name", 16),
            Self::Guest => ("Their name", 16),
            Self::Address => ("The host's address", 255),
            Self::NewPassword => ("Choose a password", 64),
            Self::Password(_) => ("The table's password", 64),
            Self::Chat => ("Your message", 500),
            Self::Invitation => ("A table's code or link", 500),
            Self::Key => ("The key from your other device", 64),
            Self::MapTitle => ("The map's title", 40),
            Self::MapBlurb => ("One sentence on how it plays", 120),
            Self::MapCode => ("Paste a map's code or link", Map::LONGEST_CODE),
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
        begin(hint, &entry.text, limit);
    }
    for event in events.read() {
        let DeviceEvent::Typed(answer) = event else { continue };
        let line = |text: &String| text.trim().chars().filter(|letter| !letter.is_control()).take(limit).collect();
        typed.send_batch(answer.as_ref().map(|text| Typed { field: entry.field, text: line(text) }));
        dialogs.close();
    }
}
