//! Giving up half a hand after a seven.

use bevy::prelude::{App, Condition, ResMut, Resource, Trigger, in_state};
use egui::vec2;
use quayholm_ai::coach::suggest_discard;
use quayholm_game::TurnPhase;
use quayholm_rules::{Cards, GameAction, Prompt};

use super::frame::{BUTTONS, SheetCanvas};
use crate::control::Control;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::placement::Suggested;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{ScopedState, viewer_is_asked};
use crate::screens::game::sheet_slot::{Sheet, add_sheet};
use crate::theme::{GAP, SOFT_INK, TIGHT};
use crate::widgets::{Button, Cut, Stack, Text};

pub(super) fn plugin(app: &mut App) {
    app.init_choice::<Tray>().add_observer(follow_suggestion);
    let is_owed = viewer_is_asked(|asked| matches!(asked, Prompt::Discard { .. }));
    add_sheet(app, Sheet::Discard, in_state(TurnPhase::RollDice).and(is_owed), draw);
}

/// The cards that have been picked to give up.
#[derive(Resource, Default)]
struct Tray(Cards);

fn follow_suggestion(suggested: Trigger<Suggested>, mut tray: ResMut<Tray>) {
    if let GameAction::LooseCards(cards) = suggested.action {
        tray.0 = cards;
    }
}

fn draw(mut canvas: SheetCanvas, mut tray: ResMut<Tray>, mut outbox: ResMut<Outbox>, game: GameQuery) {
    let Some((view, Prompt::Discard { count })) = game.view().zip(game.prompt()) else { return };
    let (ref mut painter, mut rect) = canvas.painter((Sheet::Discard, count));
    let (hand, tray) = (view.hand.cards, &mut tray.0);
    let wanted = u32::from(count) - tray.total();
    let mut buttons = rect.cut_bottom(BUTTONS, GAP);

    painter.text(
        rect.cut_top(34.0, 0.0).shrink2(vec2(TIGHT, 0.0)),
        Text::heading(&format!("Discard {count} of {}", hand.total())),
    );
    let status = if wanted == 0 {
        "A 7 was rolled. That is enough.".into()
    } else {
        format!("A 7 was rolled. Pick {wanted} more.")
    };
    painter.text(rect.cut_top(24.0, TIGHT).shrink2(vec2(TIGHT, 0.0)), Text::body(&status).colour(SOFT_INK));
    if let Some(good) = painter.tray(rect.cut_top(52.0, TIGHT), *tray, "Cards to give up") {
        *tray -= Cards::one(good);
    }
    painter.text(rect.cut_top(24.0, 0.0).shrink2(vec2(TIGHT, 0.0)), Text::body("You keep").heavy());
    let kept = |good| {
        let left = (hand - *tray).count(good);
        let why_not = if left == 0 {
            Some(format!("You have no {good} left."))
        } else {
            (wanted == 0).then(|| "That is enough.".into())
        };
        Stack { count: Some(left), why_not, ..Stack::default() }
    };
    if let Some(good) = painter.stacks(rect.cut_top(rect.height().min(84.0), 0.0), Control::Give, "Discard", kept) {
        *tray += Cards::one(good);
    }

    if Button::new(Control::Suggest, "Suggest").show(painter, buttons.cut_left(buttons.width() * 0.42, TIGHT)) {
        // A full tray is replaced, since there would be nothing to add to it.
        let chosen = if wanted == 0 { Cards::NONE } else { *tray };
        *tray = suggest_discard(view, game.log(), chosen).unwrap_or(*tray);
    }
    let action = GameAction::LooseCards(*tray);
    if Button::new(Control::Discard, "Discard").primary().guarded().unless(view.check(action)).show(painter, buttons) {
        outbox.play(&game, [action]);
    }
}
