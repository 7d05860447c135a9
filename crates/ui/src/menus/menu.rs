//! The menu of a game.

use bevy::prelude::{App, Commands, Component};
use egui::vec2;

use super::help::HelpDialog;
use super::preferences::SettingsDialog;
use crate::art::Icon;
use crate::control::Control;
use crate::dialogs::{DialogCanvas, add_dialog};
use crate::leaving::LeaveFrom;
use crate::theme::GAP;
use crate::widgets::{Button, Cut};

const ROW: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    add_dialog::<MenuDialog, _>(app, draw);
}

#[derive(Component)]
pub(crate) struct MenuDialog;

fn draw(mut commands: Commands, mut canvas: DialogCanvas) {
    let (painter, dialogs) = &mut canvas.parts();
    let mut body = dialogs.frame(painter, "Menu", vec2(300.0, 3.0 * (ROW + GAP) - GAP));
    if Button::new(Control::Help, "Costs and rules").icon(Icon::Help).show(painter, body.cut_top(ROW, GAP)) {
        dialogs.open(HelpDialog::default());
    }
    if Button::new(Control::Settings, "Settings").icon(Icon::Settings).show(painter, body.cut_top(ROW, GAP)) {
        dialogs.open(SettingsDialog);
    }
    if Button::new(Control::Home, "Home").icon(Icon::Home).show(painter, body.cut_top(ROW, GAP)) {
        commands.trigger(LeaveFrom::Menu);
    }
}
