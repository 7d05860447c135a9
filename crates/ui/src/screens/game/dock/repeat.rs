//! The button that makes the person's last offer again.

use egui::{Rect, vec2};
use quayholm_rules::{Fact, GameAction, Terms};

use crate::art::Icon;
use crate::control::Control;
use crate::looks;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::query::GameQuery;
use crate::theme::{ACTION, CARD, TIGHT, TOUCH};
use crate::widgets::{Cut, Painter, square};
use crate::words::tr;

/// Draws it in room cut from the right of `line`, if that offer could be made now.
pub fn draw_repeat(painter: &mut Painter, line: &mut Rect, game: &GameQuery, outbox: &mut Outbox) {
    let Some(terms) = last_offer(game) else { return };
    let rect = square(line.cut_right(TOUCH, TIGHT).center(), TOUCH);
    let label = tr!("dock-repeat-offer", give = terms.give, want = terms.want);
    let response = painter.control(rect, Control::RepeatOffer, &label);
    let mut face = painter.key_cap(&response, CARD, true).shrink2(vec2(3.0, 3.0));
    painter.tinted(square(face.cut_top(18.0, 0.0).center(), 18.0), Icon::Repeat, ACTION);
    for (place, side) in face.columns(2, 0.0).zip([terms.give, terms.want]) {
        side.goods_singly().next().inspect(|&good| painter.picture(square(place.center(), 20.0), looks::good(good).0));
    }
    painter.explain(&response, rect, || label);
    if response.clicked() {
        outbox.play(game, [GameAction::TradeOffer(terms)]);
    }
}

fn last_offer(game: &GameQuery) -> Option<Terms> {
    let view =
        game.live_view().ok().filter(|view| view.check_offering().is_ok() && view.public.flow.offer.is_none())?;
    let own = |fact: &Fact| match *fact {
        Fact::Offered { seat, terms, .. } if seat == view.seat => Some(terms),
        _ => None,
    };
    game.log().iter().rev().find_map(own).filter(|&terms| view.check(GameAction::TradeOffer(terms)).is_ok())
}
