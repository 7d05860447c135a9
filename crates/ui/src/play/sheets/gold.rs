//! Choosing what gold buys.

use egui::{Rect, vec2};
use quayholm_rules::narration::counted;
use quayholm_rules::{Cards, GameAction};

use super::{BUTTONS, TIGHT};
use crate::pen::{Button, Cut, Pen, Stack, Text};
use crate::play::Desk;
use crate::theme::GAP;

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, mut rect: Rect, count: u8) {
    let Some(view) = desk.scene.view else { return };
    let (button, tray) = (rect.cut_bottom(BUTTONS, GAP), &mut desk.draft.tray);
    let mut title = rect.cut_top(52.0, TIGHT).shrink2(vec2(TIGHT, 0.0));
    pen.illustration(title.cut_left(52.0, GAP), "tiles/gold");
    pen.text(title, Text::heading(&format!("Gold! Pick {}", counted(count, "good"))));
    if let Some(good) = pen.tray(rect.cut_top(52.0, TIGHT), *tray, "Pick below") {
        *tray -= Cards::one(good);
    }
    pen.text(rect.cut_top(24.0, 0.0).shrink2(vec2(TIGHT, 0.0)), Text::body("You will hold").heavy());
    let stack = |good| {
        let why_not = match tray.total() >= u32::from(count) {
            true => Some("That is enough. Tap a picked card to put it back.".into()),
            false => {
                (tray.count(good) >= view.public.bank.count(good)).then(|| format!("The bank has no more {good}."))
            }
        };
        Stack { tag: Some((view.hand.cards + *tray).count(good).to_string()), why_not, ..Stack::default() }
    };
    if let Some(good) = pen.stacks(rect.cut_top(rect.height().min(84.0), 0.0), "Pick", stack) {
        *tray += Cards::one(good);
    }
    let action = GameAction::PickGold(*tray);
    if Button::new("Take").primary().guarded().unless(view.check(action)).show(pen, button) {
        desk.play([action]);
    }
}
