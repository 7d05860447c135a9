//! Undo, which floats at a lower corner of the board.

use bevy::prelude::*;
use quayholm_game::entities::{Hand, MayTakeBack, Player};
use quayholm_game::{TakeBack, Ticket};

use super::layout::Layout;
use super::outbox::Outbox;
use super::schedule::{Layer, viewer_is_asked};
use super::sheets::tip_is_due;
use crate::art::Icon;
use crate::control::Control;
use crate::widgets::{Button, Canvas};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Layer::Undo).run_if(viewer_is_asked(|_| true).and(not(tip_is_due))));
}

fn draw(
    mut canvas: Canvas,
    mut take_backs: EventWriter<TakeBack>,
    viewer: Query<(&Player, &Ticket), (With<Hand>, With<MayTakeBack>)>,
    (layout, outbox): (Res<Layout>, Res<Outbox>),
) {
    let Ok((&Player(seat), &ticket)) = viewer.get_single() else { return };
    let undo = Button::icon_only(Control::Undo, tr!("table-undo"), Icon::Undo);
    if undo.show(&mut canvas.painter("undo"), layout.corners.undo) && outbox.is_empty() {
        take_backs.send(TakeBack { seat, ticket });
    }
}
