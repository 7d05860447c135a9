//! Choosing what gold buys.

use bevy::prelude::{App, ResMut, Resource, Trigger};
use egui::vec2;
use quayholm_rules::{Cards, GameAction, Good, Prompt};

use super::frame::{BUTTONS, SheetCanvas};
use crate::art::TileArt;
use crate::control::Control;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::placement::Suggested;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{ScopedState, viewer_is_asked};
use crate::screens::game::sheet_slot::{Sheet, add_sheet};
use crate::theme::{GAP, TIGHT};
use crate::widgets::{Button, Cut, RESOURCES, Stack, Text};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.init_choice::<Tray>().add_observer(follow_suggestion);
    // Gold comes in the setup, from a roll and from fog, so it belongs to no one phase.
    let is_owed = viewer_is_asked(|asked| matches!(asked, Prompt::PickGold { .. }));
    add_sheet(app, Sheet::Gold, is_owed, draw);
}

/// The cards that have been picked to take.
#[derive(Resource, Default)]
struct Tray(Cards);

fn follow_suggestion(suggested: Trigger<Suggested>, mut tray: ResMut<Tray>) {
    if let GameAction::PickGold(cards) = suggested.action {
        tray.0 = cards;
    }
}

fn draw(mut canvas: SheetCanvas, mut tray: ResMut<Tray>, mut outbox: ResMut<Outbox>, game: GameQuery) {
    let Some((view, Prompt::PickGold { count })) = game.view().zip(game.prompt()) else { return };
    let (ref mut painter, mut rect) = canvas.painter((Sheet::Gold, count));
    let (button, tray) = (rect.cut_bottom(BUTTONS, GAP), &mut tray.0);
    let mut title = rect.cut_top(52.0, TIGHT).shrink2(vec2(TIGHT, 0.0));
    painter.illustration(title.cut_left(52.0, GAP), TileArt::Gold);
    painter.text(title, Text::heading(&tr!("sheet-gold-title", count = count)));
    if let Some(good) = painter.tray(rect.cut_top(52.0, TIGHT), *tray, tr!("sheet-pick-below")) {
        *tray -= good.into();
    }
    painter
        .text(rect.cut_top(24.0, 0.0).shrink2(vec2(TIGHT, 0.0)), Text::body(tr!("sheet-gold-you-will-hold")).heavy());
    let stack = |good: Good| {
        let why_not = match tray.total() >= u32::from(count) {
            true => Some(tr!("sheet-gold-enough").into()),
            false => (tray.count_of(good) >= view.public.bank.count_of(good))
                .then(|| tr!("sheet-gold-bank-has-none", good = good)),
        };
        Stack { tag: Some((view.hand.cards + *tray).count_of(good).to_string()), why_not, ..Stack::default() }
    };
    if let Some(good) = painter.stacks(
        rect.cut_top(rect.height().min(84.0), 0.0),
        RESOURCES,
        Control::pick,
        |good| tr!("sheet-pick-good", good = good),
        stack,
    ) {
        *tray += good.into();
    }
    let action = GameAction::PickGold(*tray);
    if Button::new(Control::TakeGold, tr!("sheet-take"))
        .primary()
        .guarded()
        .unless(view.check(action))
        .show(painter, button)
    {
        outbox.play(&game, [action]);
    }
}
