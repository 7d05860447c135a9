//! The dock: the prompt, the hand, what can be built, and the buttons of a turn.

mod build;
mod dice;
mod prompt;

use egui::{Key, Rect, vec2};
use quayholm_rules::narration::counted;
use quayholm_rules::{DevCard, GameAction, Illegal, Prompt, View};

use super::Desk;
use super::layout::Dock;
use super::recap;
use super::sheets::Sheet;
use crate::pen::{Button, Cut, Pen, Text, square};
use crate::theme::{ACTION, CARD, GAP, INK, RADIUS, RECESSED, SOFT_INK};

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, places: &Dock) {
    let mut line = places.prompt;
    dice::draw(pen, desk, &mut line);
    let ink = if desk.scene.prompt().is_some() { INK } else { SOFT_INK };
    pen.text(line.with_min_x(line.left() + 4.0), Text::body(&prompt::words(desk)).heavy().colour(ink));

    draw_hand(pen, desk, places.hand);
    let about_to_roll =
        desk.scene.viewer().filter(|_| desk.scene.prompt() == Some(Prompt::Roll) && desk.tool().is_none());
    if let Some(seat) = about_to_roll.filter(|_| desk.scene.public.flow.turn as usize > desk.scene.cast.len()) {
        recap::draw(pen, desk.scene, places.build, seat);
    } else if desk.victims().is_empty() {
        build::draw(pen, desk, places.build);
    } else {
        draw_victims(pen, desk, places.build);
    }
    draw_cards_button(pen, desk, places.cards);
    draw_trade_button(pen, desk, places.trade);
    draw_primary(pen, desk, places.primary);
}

fn draw_hand(pen: &mut Pen, desk: &Desk, rect: Rect) {
    let Some(view) = desk.scene.view else {
        pen.fill(rect, RADIUS, RECESSED);
        pen.text(rect.shrink(GAP), Text::body("Hands are hidden").colour(SOFT_INK).centred());
        return;
    };
    pen.describe(rect, &format!("Hand of {}: {}", desk.scene.name(view.seat), view.hand.cards), ());
    pen.counted_stacks(rect, view.hand.cards);
    for (resource, place) in Pen::stack_places(rect) {
        let count = view.hand.cards.count(resource);
        let response = pen.ui.interact(place, pen.ui.id().with(resource), egui::Sense::CLICK);
        let rate = view.public.players[view.seat].rate(resource);
        pen.explain(&response, place, || format!("You have {count} {resource}. The bank takes {rate} for any 1 good."));
    }
}

fn draw_victims(pen: &mut Pen, desk: &mut Desk, rect: Rect) {
    let (scene, victims) = (desk.scene, desk.victims());
    for (place, seat) in rect.columns(victims.len(), 4.0).zip(victims.iter()) {
        let response = pen.control(place, &format!("Rob seat {}, {}", seat.index() + 1, scene.name(seat)));
        let face = pen.key_cap(&response, CARD, true);
        if desk.victim() == Some(seat) {
            pen.outline(face, RADIUS, 3.0, ACTION);
        }
        let mut face = face.shrink(5.0);
        pen.badge(face.cut_top(face.height() - 36.0, 0.0).center(), 21.0, seat);
        pen.text(face.cut_top(18.0, 0.0), Text::caption(&format!("Rob {}", scene.name(seat))).heavy().centred());
        let cards = counted(scene.public.players[seat].hand_size, "card");
        pen.text(face, Text::caption(&cards).colour(SOFT_INK).centred());
        if response.clicked() {
            desk.draft.victim = Some(seat);
        }
    }
}

fn draw_cards_button(pen: &mut Pen, desk: &mut Desk, rect: Rect) {
    let held = desk.scene.live_view().map(|view| view.hand.devcards.held().total());
    let any = held.and_then(|held| if held > 0 { Ok(()) } else { Err("You have no development cards.") });
    if Button::new("Cards").icon("icons/card").key(Key::C).unless(any).show(pen, rect) {
        desk.draft.clear();
        desk.draft.sheet = Some(Sheet::Cards);
    }
    if let Some(held) = held.ok().filter(|&held| held > 0) {
        let badge = square(rect.right_top() + vec2(-9.0, 7.0), 20.0);
        pen.disc(badge.center(), 10.0, INK);
        pen.lettering(badge.center(), Text::caption(&held.to_string()).heavy().colour(CARD));
    }
}

fn draw_trade_button(pen: &mut Pen, desk: &mut Desk, rect: Rect) {
    if desk.draft.plan.is_some() {
        if Button::new("Cancel").icon("icons/close").show(pen, rect) {
            desk.draft.clear();
        }
        return;
    }
    let may = desk.scene.live_view().map_err(String::from);
    let may = may.and_then(|view| view.check_offering().or(view.check_banking()).map_err(|why| why.to_string()));
    if Button::new("Trade").icon("icons/trade").key(Key::T).unless(may).show(pen, rect) {
        desk.open_trade();
    }
}

/// It never moves, and is the one thing that stands out unless a sheet has a button that should.
fn draw_primary(pen: &mut Pen, desk: &mut Desk, rect: Rect) {
    let (label, moves) = primary(desk);
    let button = Button::new(label).guarded().unless(moves.as_ref().map(drop));
    let button = match moves.as_deref() {
        _ if desk.sheet().is_some() => button,
        Ok([GameAction::RollDice | GameAction::RollVolcanoDice]) => button.primary().key(Key::Space),
        // Not Enter, which may be pressed once too often.
        Ok([GameAction::EndTurn | GameAction::EndTrade]) => button.primary().key(Key::E),
        _ => button.primary(),
    };
    if button.show(pen, rect) {
        desk.play(moves.unwrap_or_default());
    }
}

fn primary(desk: &Desk) -> (&'static str, Result<Vec<GameAction>, String>) {
    let waiting = (if desk.scene.finished.is_some() { "Game over" } else { "Waiting" }, Err(prompt::words(desk) + "."));
    let Some((view, prompt)) = desk.scene.view.zip(desk.scene.prompt()) else { return waiting };
    match prompt {
        _ if desk.tool().is_some() || prompt == Prompt::Rob => ("Confirm", desk.drafted().map_err(String::from)),
        _ if view.check(GameAction::ClaimVictory).is_ok() => ("Claim victory", Ok(vec![GameAction::ClaimVictory])),
        Prompt::Roll | Prompt::RollForFirst => ("Roll", Ok(vec![GameAction::RollDice])),
        Prompt::RollVolcano => ("Roll", Ok(vec![GameAction::RollVolcanoDice])),
        Prompt::SpecialBuild => ("Done", Ok(vec![GameAction::EndTurn])),
        Prompt::Play if must_end_trading(view) => ("Done trading", Ok(vec![GameAction::EndTrade])),
        Prompt::Play => ("End turn", Ok(vec![GameAction::EndTurn])),
        _ => waiting,
    }
}

/// Whether the rules hold anything back until trading is ended.
fn must_end_trading(view: View) -> bool {
    [view.check(GameAction::EndTurn), view.check_banking(), view.check_card(DevCard::Soldier)]
        .contains(&Err(Illegal::StillTrading))
}
