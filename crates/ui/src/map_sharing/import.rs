//! Taking a map in from a code, a link or a file.

use bevy::prelude::*;
use quayholm_rules::{BadMap, Map};

use super::chooser::MapChooser;
use crate::dialogs::{Dialogs, Field, Problem, Typed};
use crate::navigation::Screen;
use crate::platform::DeviceEvent;
use crate::sets::UiSet;
use crate::widgets::Overlay;
use crate::words::{sentence, tr};

pub(super) fn plugin(app: &mut App) {
    // Among what is drawn, since that waits for the settings and the maps to be read.
    app.add_systems(Update, take_link.in_set(UiSet::Screen).run_if(resource_exists::<SharedCode>))
        .add_systems(Update, take_typed_or_picked.in_set(UiSet::Listen).run_if(in_state(Screen::Maps)));
}

/// The link that the app was started by, which holds a map.
#[derive(Resource)]
pub(crate) struct SharedCode(pub String);

fn take_link(
    mut commands: Commands,
    link: Res<SharedCode>,
    (mut chooser, mut dialogs, mut overlay): (MapChooser, Dialogs, ResMut<Overlay>),
) {
    commands.remove_resource::<SharedCode>();
    take_in(&mut chooser, Map::from_code("", &link.0), &mut dialogs, &mut overlay);
}

fn take_typed_or_picked(
    (mut typed, mut events): (EventReader<Typed>, EventReader<DeviceEvent>),
    (mut chooser, mut dialogs, mut overlay): (MapChooser, Dialogs, ResMut<Overlay>),
) {
    for Typed { text, .. } in typed.read().filter(|typed| typed.field == Field::MapCode && !typed.text.is_empty()) {
        take_in(&mut chooser, Map::from_code("", text), &mut dialogs, &mut overlay);
    }
    for event in events.read() {
        if let DeviceEvent::File { contents, .. } = event {
            take_in(&mut chooser, Map::read("", &contents[..]), &mut dialogs, &mut overlay);
        }
    }
}

fn take_in(chooser: &mut MapChooser, read: Result<Map, BadMap>, dialogs: &mut Dialogs, overlay: &mut Overlay) {
    match read.map(|map| chooser.keep(map, None)) {
        Ok(map) => {
            chooser.choose(&map, overlay);
            if let Some(why) = chooser.catalog.named(map.name()).and_then(|entry| entry.flaw.as_ref()) {
                dialogs.open(Problem { title: tr!("maps-has-flaw"), detail: sentence(why) });
            }
        }
        Err(why) => dialogs.open(Problem { title: tr!("maps-cannot-use"), detail: sentence(&why) }),
    }
}
