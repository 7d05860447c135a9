//! The cards of the person who is looking at the screen. A tap on one starts a trade with it.

use bevy::prelude::{App, Commands, IntoSystemConfigs, Res, Update};
use quayholm_rules::{Good, View};

use super::sets::DockSet;
use crate::control::Control;
use crate::screens::game::layout::Layout;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::ClearChoices;
use crate::screens::game::sheets::EditTrade;
use crate::theme::{GAP, RADIUS, RECESSED, SOFT_INK, TOUCH};
use crate::widgets::{Canvas, Painter, Text};
use crate::words::{Term, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(DockSet::Hand));
}

fn draw(mut commands: Commands, mut canvas: Canvas, game: GameQuery, layout: Res<Layout>) {
    let (painter, rect) = (&mut canvas.painter("hand"), layout.dock().hand);
    let Some(view) = game.view() else {
        painter.fill(rect, RADIUS, RECESSED);
        painter.text(rect.shrink(GAP), Text::body(tr!("dock-hands-hidden")).colour(SOFT_INK).centred());
        return;
    };
    let hand = tr!("dock-hand", player = Term::named(game.name(view.seat)), cards = view.hand.cards);
    painter.describe(rect, Control::Hand(view.seat), &hand);
    let goods = view.public.goods();
    painter.counted_stacks(rect, goods, view.hand.cards);
    let places: Vec<_> = Painter::stack_places(rect, goods).collect();
    let mut targets = Vec::new();
    if places[0].1.width() >= TOUCH - 0.1 {
        for (good, place) in places {
            targets
                .push((good, painter.control(place, Control::hand_card(good), &tr!("dock-trade-good", good = good))));
        }
    } else {
        let response = painter.control(rect, Control::HandCards, tr!("dock-trade-card"));
        let most_held = goods.iter().copied().max_by_key(|&good| view.hand.cards.count_of(good));
        targets.extend(Painter::good_under(&response, rect, goods).or(most_held).map(|good| (good, response)));
    }
    for (good, response) in targets {
        let (count, rate) = (view.hand.cards.count_of(good), view.public.players[view.seat].rate_of(good));
        let about = tr!("dock-good-held", count = count, good = good, rate = rate);
        painter.explain(&response, response.rect, || about.clone());
        let can_trade = game.live_view().is_ok_and(|view| can_give(view, good));
        if painter.tapped(&response, (!can_trade).then_some(&about)) {
            commands.trigger(ClearChoices);
            commands.trigger(EditTrade::Giving(good));
        }
    }
}

fn can_give(view: View, good: Good) -> bool {
    let (count, rate) = (view.hand.cards.count_of(good), view.public.players[view.seat].rate_of(good));
    count > 0 && view.check_offering().is_ok() || count >= rate && view.check_banking().is_ok()
}
