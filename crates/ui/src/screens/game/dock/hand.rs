//! The cards of the person who is looking at the screen. A tap on one starts a trade with it.

use bevy::prelude::{App, Commands, IntoSystemConfigs, Res, Update};
use quayholm_rules::{Resource, View};

use super::sets::DockSet;
use crate::control::Control;
use crate::screens::game::layout::Layout;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::ClearChoices;
use crate::screens::game::sheets::EditTrade;
use crate::theme::{GAP, RADIUS, RECESSED, SOFT_INK};
use crate::widgets::{Canvas, Painter, Text};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(DockSet::Hand));
}

fn draw(mut commands: Commands, mut canvas: Canvas, game: GameQuery, layout: Res<Layout>) {
    let (painter, rect) = (&mut canvas.painter("hand"), layout.dock().hand);
    let Some(view) = game.view() else {
        painter.fill(rect, RADIUS, RECESSED);
        painter.text(rect.shrink(GAP), Text::body("Hands are hidden").colour(SOFT_INK).centred());
        return;
    };
    painter.describe(rect, Control::Hand(view.seat), &format!("Hand of {}: {}", game.name(view.seat), view.hand.cards));
    painter.counted_stacks(rect, view.hand.cards);
    for (good, place) in Painter::stack_places(rect) {
        let (count, rate) = (view.hand.cards.count(good), view.public.players[view.seat].rate(good));
        let about = format!("You have {count} {good}. The bank takes {rate} for any 1 good.");
        let response = painter.control(place, Control::HandCard(good), &format!("Trade {good}"));
        painter.explain(&response, place, || about.clone());
        let can_trade = game.live_view().is_ok_and(|view| can_give(view, good));
        if painter.tapped(&response, (!can_trade).then_some(&about)) {
            commands.trigger(ClearChoices);
            commands.trigger(EditTrade::Giving(good));
        }
    }
}

fn can_give(view: View, good: Resource) -> bool {
    let (count, rate) = (view.hand.cards.count(good), view.public.players[view.seat].rate(good));
    count > 0 && view.check_offering().is_ok() || count >= rate && view.check_banking().is_ok()
}
