//! Inviting people to a table: its code, its link, and that link as a QR code.

use bevy::prelude::{App, Component, Local, Res};
use egui::{Color32, Mesh, Rect, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};
use quayholm_game::Online;
use quayholm_net::Invite;

use super::connection::Connection;
use crate::control::Control;
use crate::dialogs::{DialogCanvas, add_dialog};
use crate::platform::Services;
use crate::theme::{GAP, RADIUS, SOFT_INK, TIGHT, TITLE, TOUCH, WHITE};
use crate::widgets::{Button, Cut, FormFactor, Painter, Text};
use crate::words::tr;

const PICTURE: f32 = 240.0;
/// The blank squares on each side that a scanner needs.
const QUIET: i32 = 4;

pub(super) fn plugin(app: &mut App) {
    add_dialog::<InviteDialog, _>(app, draw);
}

#[derive(Component)]
pub(crate) struct InviteDialog;

fn draw(
    mut canvas: DialogCanvas,
    mut encoded: Local<(String, Option<QrCode>)>,
    (online, connection, services): (Option<Res<Online>>, Option<Res<Connection>>, Res<Services>),
) {
    let (painter, dialogs) = &mut canvas.parts();
    let table = online.and_then(|online| online.session().table().cloned());
    let Some((table, connection)) = table.zip(connection) else { return dialogs.close() };
    let host = connection.public_address();
    let link = host.as_ref().map_or(table.code.spelt(), |host| match table.has_page {
        true => Invite::page_link(host, &table.code),
        false => Invite::app_link(host, &table.code),
    });
    let advice = match &host {
        Some(_) if table.has_page => link.clone(),
        Some(host) => tr!("invite-by-code", address = host.typed()),
        None => tr!("invite-no-network").into(),
    };
    if encoded.0 != link {
        *encoded = (link.clone(), QrCode::encode_text(&link, QrCodeEcc::Low).ok());
    }

    let is_upright = painter.form_factor() == FormFactor::Portrait;
    let mut body =
        dialogs.frame(painter, tr!("invite-title"), if is_upright { vec2(320.0, 400.0) } else { vec2(580.0, PICTURE) });
    let picture = if is_upright { body.cut_top(PICTURE, GAP) } else { body.cut_left(PICTURE, 2.0 * GAP) };
    encoded.1.iter().for_each(|code| draw_qr_code(painter, picture, code));
    let ways = [
        (Control::Copy, tr!("invite-copy-link"), services.copy),
        (Control::Share, tr!("invite-share"), services.share),
    ];
    let ways: Vec<_> = ways.into_iter().filter_map(|(control, label, way)| Some((control, label, way?))).collect();
    for (&(control, label, pass_on), place) in ways.iter().zip(body.cut_bottom(TOUCH, GAP).columns(ways.len(), GAP)) {
        let button = Button::new(control, label);
        if (if ways.last().is_some_and(|last| last.0 == control) { button.primary() } else { button })
            .show(painter, place)
        {
            pass_on(&link);
            (control == Control::Copy).then(|| painter.overlay.say(tr!("invite-copied"), Some(place)));
        }
    }
    let mut words = body.at_most(vec2(f32::INFINITY, 110.0));
    painter.text(words.cut_top(40.0, TIGHT), Text::sized(&table.code.spelt(), TITLE).heavy().centred());
    painter.text(words, Text::caption(&advice).colour(SOFT_INK).centred());
}

/// Draws the squares on whole pixels and with hard edges, so that no seam shows between them.
fn draw_qr_code(painter: &mut Painter, room: Rect, code: &QrCode) {
    let (pixels, across) = (painter.ui.pixels_per_point(), (code.size() + 2 * QUIET) as f32);
    let side = (room.size().min_elem() * pixels / across).floor() / pixels;
    let whole = Rect::from_center_size(room.center(), Vec2::splat(side * across));
    let origin = (whole.min * pixels).round() / pixels;
    painter.describe(whole, Control::QrCode, tr!("invite-qr-code"));
    painter.fill(whole, RADIUS, WHITE);
    let mut mesh = Mesh::default();
    for (x, y) in (0..code.size()).flat_map(|x| (0..code.size()).map(move |y| (x, y))) {
        if code.get_module(x, y) {
            let corner = origin + vec2((x + QUIET) as f32, (y + QUIET) as f32) * side;
            mesh.add_colored_rect(Rect::from_min_size(corner, Vec2::splat(side)), Color32::BLACK);
        }
    }
    painter.ui.painter().add(mesh);
}
