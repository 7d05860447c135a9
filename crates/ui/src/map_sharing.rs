//! Maps on their way between devices: taking one in from a code, a link or a file, and passing one on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use egui::vec2;
use quayholm_game::{Online, Storage};
use quayholm_rules::{BadMap, Map};

use crate::art::Icon;
use crate::control::Control;
use crate::dialogs::{DialogCanvas, Dialogs, Field, OnTop, Problem, Typed, add_dialog};
use crate::map_catalog::{MapCatalog, file_of};
use crate::navigation::Screen;
use crate::network::{HomeHost, bring_map};
use crate::platform::{DeviceEvent, Services};
use crate::sets::UiSet;
use crate::settings::Settings;
use crate::theme::{GAP, SOFT_INK, TOUCH};
use crate::widgets::{Button, Cut, Overlay, Text};
use crate::words::{sentence, tr};

pub(crate) fn plugin(app: &mut App) {
    // Among what is drawn, since that waits for the settings and the maps to be read.
    app.add_systems(Update, take_link.in_set(UiSet::Screen).run_if(resource_exists::<SharedCode>))
        .add_systems(Update, take_typed_or_picked.in_set(UiSet::Listen).run_if(in_state(Screen::Maps)));
    add_dialog::<ShareDialog, _>(app, draw);
}

/// The link that the app was started by, which holds a map.
#[derive(Resource)]
pub(crate) struct SharedCode(pub String);

/// The way to keep a map, and to choose it for the next game.
#[derive(SystemParam)]
pub(crate) struct MapShelf<'w> {
    pub catalog: ResMut<'w, MapCatalog>,
    pub settings: ResMut<'w, Settings>,
    pub screen: ResMut<'w, NextState<Screen>>,
    pub storage: Option<ResMut<'w, Storage>>,
    pub online: Option<Res<'w, Online>>,
}

impl MapShelf<'_> {
    /// Keeps `map` as [`MapCatalog::keep`] does.
    pub fn keep(&mut self, map: Map, replacing: Option<&str>) -> Map {
        self.catalog.keep(map, replacing, self.storage.as_deref_mut())
    }

    /// Makes `map` that of the next game, or of the table that the person hosts, and goes back there.
    pub fn choose(&mut self, map: &Map, overlay: &mut Overlay) {
        match &self.online {
            Some(online) => bring_map(&online.session(), map).unwrap_or_else(|why| overlay.say(why, None)),
            None => self.settings.lineup.move_to(map),
        }
        self.screen.set(if self.online.is_some() { Screen::Together } else { Screen::NewGame });
    }

    fn take_in(&mut self, read: Result<Map, BadMap>, dialogs: &mut Dialogs, overlay: &mut Overlay) {
        match read.map(|map| self.keep(map, None)) {
            Ok(map) => {
                self.choose(&map, overlay);
                if let Err(why) = map.check_winnable() {
                    dialogs.open(Problem { title: tr!("maps-has-flaw"), detail: sentence(&why) });
                }
            }
            Err(why) => dialogs.open(Problem { title: tr!("maps-cannot-use"), detail: sentence(&why) }),
        }
    }
}

fn take_link(
    mut commands: Commands,
    link: Res<SharedCode>,
    (mut shelf, mut dialogs, mut overlay): (MapShelf, Dialogs, ResMut<Overlay>),
) {
    commands.remove_resource::<SharedCode>();
    shelf.take_in(Map::from_code("", &link.0), &mut dialogs, &mut overlay);
}

fn take_typed_or_picked(
    (mut typed, mut events): (EventReader<Typed>, EventReader<DeviceEvent>),
    (mut shelf, mut dialogs, mut overlay): (MapShelf, Dialogs, ResMut<Overlay>),
) {
    for Typed { text, .. } in typed.read().filter(|typed| typed.field == Field::MapCode && !typed.text.is_empty()) {
        shelf.take_in(Map::from_code("", text), &mut dialogs, &mut overlay);
    }
    for event in events.read() {
        if let DeviceEvent::File { contents, .. } = event {
            shelf.take_in(Map::read("", &contents[..]), &mut dialogs, &mut overlay);
        }
    }
}

/// A dialog that passes on a map which has been kept.
#[derive(Component)]
pub(crate) struct ShareDialog(pub Map);

fn draw(
    mut canvas: DialogCanvas,
    dialog: Single<&ShareDialog, With<OnTop>>,
    (services, home, storage): (Res<Services>, Res<HomeHost>, Option<Res<Storage>>),
) {
    let ((painter, dialogs), map) = (&mut canvas.parts(), &dialog.0);
    let file = storage.map(|storage| storage.folder().join(file_of(map.name())));
    let mut words = tr!("map-share-about").to_owned();
    if let Some(file) = file.as_ref().filter(|_| services.share.is_none() && services.download.is_none()) {
        words = [words, tr!("map-share-file", file = file.display().to_string())].join("\n\n");
    }
    let (words, download) = (Text::body(&words).colour(SOFT_INK), services.download.zip(file));
    let ways = [
        (Control::Copy, tr!("map-share-copy"), services.copy),
        (Control::Share, tr!("map-share-send"), services.share),
    ];
    let ways: Vec<_> = ways.into_iter().filter_map(|(control, label, way)| Some((control, label, way?))).collect();
    let buttons = (ways.len() + usize::from(download.is_some())) as f32 * (TOUCH + GAP);
    let body =
        dialogs.frame(painter, tr!("map-share-title"), vec2(328.0, painter.measure(&words, 320.0).y + 12.0 + buttons));
    painter.scroll(body, "share", |painter, column| {
        for (control, label, pass_on) in ways {
            let place = column.cut_top(TOUCH, GAP);
            if Button::new(control, label).icon(Icon::Link).show(painter, place) {
                pass_on(&link_to(map, &home));
                (control == Control::Copy).then(|| painter.overlay.say(tr!("map-share-copied"), Some(place)));
            }
        }
        if let Some((download, file)) = download {
            let button = Button::new(Control::DownloadMap, tr!("map-share-download")).icon(Icon::Download);
            button.show(painter, column.cut_top(TOUCH, GAP)).then(|| download(&file));
        }
        painter.paragraph(column, words, 0.0);
    });
}

/// Returns a link that opens the page that this came from, or else the app. A page's host is never sent the code.
fn link_to(map: &Map, home: &HomeHost) -> String {
    match &home.0 {
        Some(host) => format!("{}#{}", host.url_for(None).replacen("ws", "http", 1), map.code()),
        None => format!("quayholm://map/{}", map.code()),
    }
}
