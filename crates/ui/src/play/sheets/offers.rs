//! An open offer, seen from either side.

use egui::{Rect, vec2};
use quayholm_game::entities::{Controller, Occasion};
use quayholm_rules::{Answer, Cards, GameAction, Offer, Resource, Seat, Terms};

use super::{BUTTONS, Sheet, TIGHT, labelled};
use crate::pen::{Button, Cut, Pen, Text, Token};
use crate::play::Desk;
use crate::theme::{self, CARD, GAIN, GAP, INK, RADIUS, RECESSED, SOFT_INK, TOUCH};

/// For `seat` to answer. On a shared device no hand shows, so the rules alone say whether they can pay.
pub(super) fn draw_incoming(pen: &mut Pen, desk: &mut Desk, mut rect: Rect, seat: Seat) {
    let (scene, from) = (desk.scene, desk.scene.public.flow.active);
    let Some(Offer { id, terms, .. }) = scene.public.flow.offer else { return };
    let pen = &mut pen.within(pen.screen(), seat);
    let mut title = rect.cut_top(TOUCH, TIGHT);
    if scene.cast[from.index()].controller != Controller::Local {
        desk.outbox.muted[from] |=
            Button::icon_only("Mute offers from this player", "icons/mute").show(pen, title.cut_right(TOUCH, TIGHT));
    }
    let (badge, words) = match scene.is_you(seat) {
        true => (from, format!("{} offers a trade", scene.name(from))),
        false => (seat, format!("{}, will you trade with {}?", scene.name(seat), scene.name(from))),
    };
    pen.badge(title.cut_left(28.0, GAP).center(), 28.0, badge);
    pen.text(title, Text::heading(&words));

    let mut buttons = rect.cut_bottom(BUTTONS, TIGHT);
    draw_terms(pen, &mut rect, terms.flipped(), TOUCH);
    if let Some(view) = scene.view {
        pen.counted_stacks(rect.at_most(vec2(f32::INFINITY, 62.0)), view.hand.cards);
    }
    // A double tap must not answer for the next person too.
    let settled = pen.elapsed(("answer", id, seat), 0.4) == 1.0;
    let accept = GameAction::AcceptOffer { id };
    if Button::new("No").show(pen, buttons.cut_left(buttons.width() * 0.24, TIGHT)) && settled {
        desk.outbox.post(seat, [GameAction::RejectOffer { id }]);
    }
    if Button::new("Counter").show(pen, buttons.cut_left(buttons.width() * 0.46, TIGHT)) {
        let Terms { give, want } = terms.flipped();
        let lacking = scene.view.map_or(Cards::NONE, |view| view.hand.cards.short_of(give));
        (desk.draft.sheet, desk.draft.terms) = (Some(Sheet::Counter(seat)), Terms { give: give - lacking, want });
    }
    if Button::new("Accept").primary().unless(scene.view.map_or(Ok(()), |view| view.check(accept))).show(pen, buttons)
        && settled
    {
        desk.outbox.post(seat, [accept]);
    }
}

fn draw_terms(pen: &mut Pen, rect: &mut Rect, terms: Terms, height: f32) {
    for (label, cards) in [("You get", terms.want), ("You give", terms.give)] {
        let mut row = labelled(pen, rect, label, height);
        pen.describe(row, &format!("{label} {cards}"), ());
        pen.fill(row, RADIUS, RECESSED);
        let width = (row.width() / cards.kinds().count() as f32).min(58.0);
        for good in Resource::SHOWN.into_iter().filter(|&good| cards.count(good) > 0) {
            pen.chosen_card(row.cut_left(width, 0.0), theme::good(good).0, cards.count(good));
        }
    }
}

/// The viewer's own offer, and how each rival has answered.
pub(super) fn draw_answers(pen: &mut Pen, desk: &mut Desk, mut rect: Rect) {
    let public = desk.scene.public;
    let Some(offer) = public.flow.offer else { return };
    let mut buttons = rect.cut_bottom(TOUCH, TIGHT);
    draw_terms(pen, &mut rect, offer.terms, 34.0);
    pen.scroll(rect, "answers", |pen, column| {
        let mut rivals: Vec<_> = public.seats().without(public.flow.active).iter().collect();
        if rivals.len() > 3 {
            rivals.sort_by_key(|&rival| offer.agreed_by(rival).is_none());
        }
        for rival in rivals {
            draw_answer(pen, desk, column.cut_top(TOUCH, 2.0), &offer, rival);
        }
    });
    if Button::new("Withdraw").guarded().show(pen, buttons.cut_left(buttons.width() / 2.0 - 2.0, TIGHT)) {
        desk.play([GameAction::WithdrawOffer]);
    }
    if Button::new("Change").guarded().show(pen, buttons) {
        (desk.draft.sheet, desk.draft.terms, desk.draft.with_bank) = (Some(Sheet::Trade), offer.terms, false);
    }
}

fn draw_answer(pen: &mut Pen, desk: &mut Desk, row: Rect, offer: &Offer, partner: Seat) {
    let name = desk.scene.name(partner);
    let mut face = row;
    if let Some((terms, view)) = offer.agreed_by(partner).zip(desk.scene.view) {
        let deal = GameAction::TradePlayer { id: offer.id, partner, terms };
        let response = pen.control(row, &format!("Deal with seat {}, {name}", partner.index() + 1));
        face = pen.key_cap(&response, CARD, true);
        pen.outline(face, RADIUS, 2.0, GAIN);
        if pen.tapped(&response, view.check(deal).err().map(|why| why.to_string()).as_deref()) {
            desk.play([deal]);
        }
    }
    let mut face = face.shrink2(vec2(GAP, 2.0));
    pen.badge(face.cut_left(24.0, 6.0).center(), 24.0, partner);
    let (status, ink) = match offer.answers[partner] {
        None => ("Thinking", SOFT_INK),
        Some(Answer::Reject) => ("No", SOFT_INK),
        Some(Answer::Accept) => ("Yes: deal", GAIN),
        Some(Answer::Counter(_)) => ("Deal", GAIN),
    };
    let status = Text::body(status).heavy().colour(ink).right();
    pen.text(face.cut_right(pen.measure(&status, f32::INFINITY).x + 2.0, TIGHT), status);
    if let Some(Answer::Counter(theirs)) = offer.answers[partner] {
        let get = Token::words("Get ").chain(Token::cards(theirs.give));
        let tokens: Vec<_> = get.chain(Token::words(", give ")).chain(Token::cards(theirs.want)).collect();
        pen.prose(face, &pen.set_prose(&tokens, face.size()), INK);
    } else if let Some(reason) = desk.outbox.reasons[partner] {
        pen.text(face, Text::caption(&reason.to_string()).colour(SOFT_INK));
    } else if offer.answers[partner] == Some(Answer::Reject) && desk.scene.table.occasion == Occasion::Lesson {
        pen.text(face, Text::caption("I do not have that. Try another good.").colour(SOFT_INK));
    } else {
        pen.text(face.at_most(vec2(f32::INFINITY, 26.0)), Text::body(name));
    }
}
