//! Giving up half a hand after a seven.

use egui::{Rect, vec2};
use quayholm_rules::{Cards, GameAction};

use super::{BUTTONS, TIGHT};
use crate::pen::{Button, Cut, Pen, Stack, Text};
use crate::play::Desk;
use crate::theme::{GAP, SOFT_INK};

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, mut rect: Rect, count: u8) {
    let Some(view) = desk.scene.view else { return };
    let (hand, tray) = (view.hand.cards, &mut desk.draft.tray);
    let wanted = u32::from(count) - tray.total();
    let mut buttons = rect.cut_bottom(BUTTONS, GAP);

    pen.text(
        rect.cut_top(34.0, 0.0).shrink2(vec2(TIGHT, 0.0)),
        Text::heading(&format!("Discard {count} of {}", hand.total())),
    );
    let status = if wanted == 0 {
        "A 7 was rolled. That is enough.".into()
    } else {
        format!("A 7 was rolled. Pick {wanted} more.")
    };
    pen.text(rect.cut_top(24.0, TIGHT).shrink2(vec2(TIGHT, 0.0)), Text::body(&status).colour(SOFT_INK));
    if let Some(good) = pen.tray(rect.cut_top(52.0, TIGHT), *tray, "Cards to give up") {
        *tray -= Cards::one(good);
    }
    pen.text(rect.cut_top(24.0, 0.0).shrink2(vec2(TIGHT, 0.0)), Text::body("You keep").heavy());
    let kept = |good| {
        let left = (hand - *tray).count(good);
        let why_not = if left == 0 {
            Some(format!("You have no {good} left."))
        } else {
            (wanted == 0).then(|| "That is enough.".into())
        };
        Stack { count: Some(left), why_not, ..Stack::default() }
    };
    if let Some(good) = pen.stacks(rect.cut_top(rect.height().min(84.0), 0.0), "Discard", kept) {
        *tray += Cards::one(good);
    }

    if Button::new("Suggest").show(pen, buttons.cut_left(buttons.width() * 0.42, TIGHT)) {
        *tray = fill(hand, *tray, count);
    }
    let action = GameAction::LooseCards(*tray);
    if Button::new("Discard").primary().guarded().unless(view.check(action)).show(pen, buttons) {
        desk.play([action]);
    }
}

/// Takes from the tallest stack each time, which keeps the hand varied.
fn fill(hand: Cards, tray: Cards, count: u8) -> Cards {
    let tallest = |tray: Cards| (hand - tray).kinds().max_by_key(|&(_, count)| count).map(|(good, _)| good);
    (tray.total()..count.into()).fold(tray, |tray, _| tray + tallest(tray).into_iter().collect())
}
