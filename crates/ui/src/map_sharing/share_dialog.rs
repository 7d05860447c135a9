//! Passing a map on, as a link or a file.

use bevy::prelude::*;
use egui::vec2;
use quayholm_game::Storage;
use quayholm_rules::Map;

use crate::art::Icon;
use crate::control::Control;
use crate::dialogs::{DialogCanvas, OnTop, add_dialog};
use crate::map_catalog::file_of;
use crate::network::HomeHost;
use crate::platform::Services;
use crate::theme::{GAP, SOFT_INK, TOUCH};
use crate::widgets::{Button, Cut, Text};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    add_dialog::<ShareDialog, _>(app, draw);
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
