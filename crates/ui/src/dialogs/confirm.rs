//! Asking before something that cannot be taken back.

use bevy::prelude::{App, Commands, Component, Single, With};

use super::frame::DialogCanvas;
use super::stack::{OnTop, add_dialog};
use crate::control::Control;
use crate::theme::GAP;
use crate::widgets::{Button, Cut};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    add_dialog::<Confirm, _>(app, draw);
}

/// A dialog that asks a question, and acts on a yes.
#[derive(Component)]
pub(crate) struct Confirm {
    pub question: &'static str,
    pub detail: String,
    /// The button for yes, and its label.
    pub button: (Control, &'static str),
    pub on_yes: Box<dyn Fn(&mut Commands) + Send + Sync>,
}

fn draw(mut commands: Commands, mut canvas: DialogCanvas, confirm: Single<&Confirm, With<OnTop>>) {
    let (painter, dialogs) = &mut canvas.parts();
    let mut buttons = dialogs.question(painter, confirm.question, &confirm.detail, 12.0);
    if Button::new(Control::Cancel, tr!("common-cancel"))
        .show(painter, buttons.cut_left(buttons.width() / 2.0 - 4.0, GAP))
    {
        dialogs.close();
    }
    if Button::new(confirm.button.0, confirm.button.1).danger().guarded().show(painter, buttons) {
        dialogs.close();
        (confirm.on_yes)(&mut commands);
    }
}
