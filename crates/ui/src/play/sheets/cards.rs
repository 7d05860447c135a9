//! Development cards: the ones held, and playing one.

use egui::{Rect, vec2};
use quayholm_rules::{Cards, DevCard, GameAction, Illegal, Play, View};

use super::{BUTTONS, Sheet, TIGHT, header};
use crate::pen::{Button, Cut, Pen, Stack, Text, square};
use crate::play::Desk;
use crate::play::draft::Tool;
use crate::theme::{self, CARD, GAP, SOFT_INK};

pub(super) fn draw_list(pen: &mut Pen, desk: &mut Desk, mut rect: Rect) {
    header(pen, desk, &mut rect, "Your cards");
    let Some(view) = desk.scene.view else { return };
    let held = view.hand.devcards.held();
    pen.scroll(rect, "cards", |pen, column| {
        for card in DevCard::ALL.into_iter().filter(|&card| held[card] > 0) {
            let response = pen.control(column.cut_top(54.0, 3.0), &card.to_string());
            let mut face = pen.key_cap(&response, CARD, true).shrink2(vec2(GAP, 3.0));
            pen.picture(square(face.cut_left(42.0, GAP).center(), 42.0), theme::devcard(card).0);
            let name = if held[card] > 1 { format!("{card} × {}", held[card]) } else { card.to_string() };
            pen.text(face.cut_top(24.0, 0.0), Text::body(&name).heavy());
            pen.text(face, Text::caption(&status(view, card)).colour(SOFT_INK));
            if response.clicked() {
                (desk.draft.sheet, desk.draft.named) = (Some(Sheet::Card(card)), Cards::NONE);
            }
        }
    });
}

fn status(view: View, card: DevCard) -> String {
    match view.check_card(card) {
        Ok(()) => "Ready to play.".into(),
        Err(Illegal::OneCardPerTurn) => "One card a turn.".into(),
        Err(Illegal::VictoryIsAutomatic) => "Counts by itself.".into(),
        Err(why) => why.to_string(),
    }
}

pub(super) fn draw_card(pen: &mut Pen, desk: &mut Desk, mut rect: Rect, card: DevCard) {
    header(pen, desk, &mut rect, &card.to_string());
    let Some(view) = desk.scene.view else { return };
    let button = rect.cut_bottom(BUTTONS, TIGHT);
    let picks = match card {
        DevCard::YearOfPlenty => view.plenty_count(),
        DevCard::Monopoly => 1,
        _ => 0,
    };
    let (picture, words) = theme::devcard(card);
    let mut about = if picks > 0 { rect.cut_top(rect.height() - 116.0, TIGHT) } else { rect };
    let side = about.height().min(104.0);
    pen.picture(square(about.cut_left(side, GAP).center(), side), picture);
    pen.text(about, Text::body(words));
    if picks > 0 {
        pick_goods(pen, &mut desk.draft.named, rect, picks);
    }

    let tray = desk.draft.named;
    let play = match card {
        DevCard::Soldier => Ok(Play::Soldier),
        DevCard::RoadBuilding => Ok(Play::RoadBuilding),
        DevCard::VictoryPoint => Ok(Play::VictoryPoint),
        DevCard::YearOfPlenty => Ok(Play::YearOfPlenty(tray)),
        DevCard::Monopoly => tray.singly().next().map(Play::Monopoly).ok_or(Illegal::WrongCount { expected: 1 }),
    };
    let action = view.check_card(card).and(play).map(GameAction::PlayDevcard);
    let pressed =
        Button::new("Play").primary().guarded().unless(action.and_then(|action| view.check(action))).show(pen, button);
    match (action, card) {
        (Ok(action), DevCard::Soldier) if pressed => desk.draft.take_up(Tool::Robber, vec![action]),
        (Ok(action), DevCard::RoadBuilding) if pressed => desk.draft.take_up(Tool::Link, vec![action]),
        (Ok(action), _) if pressed => desk.play([action]),
        _ => {}
    }
}

/// A tray over the five goods. Picking one too many starts afresh with that one.
fn pick_goods(pen: &mut Pen, tray: &mut Cards, mut rect: Rect, picks: u8) {
    if let Some(good) = pen.tray(rect.cut_top(48.0, TIGHT), *tray, &format!("Pick {picks} below")) {
        *tray -= Cards::one(good);
    }
    if let Some(good) = pen.stacks(rect, "Pick", |_| Stack::default()) {
        *tray = if tray.total() < u32::from(picks) { tray.and(good, 1) } else { Cards::one(good) };
    }
}
