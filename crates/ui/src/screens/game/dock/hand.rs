//! The cards of the person who is looking at the screen.

use bevy::prelude::{App, IntoSystemConfigs, Res, Update};

use super::sets::DockSet;
use crate::control::Control;
use crate::screens::game::layout::Layout;
use crate::screens::game::query::GameQuery;
use crate::theme::{GAP, RADIUS, RECESSED, SOFT_INK};
use crate::widgets::{Canvas, Painter, Text};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(DockSet::Hand));
}

fn draw(mut canvas: Canvas, game: GameQuery, layout: Res<Layout>) {
    let (painter, rect) = (&mut canvas.painter("hand"), layout.dock().hand);
    let Some(view) = game.view() else {
        painter.fill(rect, RADIUS, RECESSED);
        painter.text(rect.shrink(GAP), Text::body("Hands are hidden").colour(SOFT_INK).centred());
        return;
    };
    painter.describe(rect, Control::Hand(view.seat), &format!("Hand of {}: {}", game.name(view.seat), view.hand.cards));
    painter.counted_stacks(rect, view.hand.cards);
    for (resource, place) in Painter::stack_places(rect) {
        let count = view.hand.cards.count(resource);
        let response = painter.ui.interact(place, painter.ui.id().with(resource), egui::Sense::CLICK);
        let rate = view.public.players[view.seat].rate(resource);
        painter.explain(&response, place, || {
            format!("You have {count} {resource}. The bank takes {rate} for any 1 good.")
        });
    }
}
