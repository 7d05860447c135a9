//! The buttons for development cards and for trading.

use bevy::prelude::{App, Commands, IntoSystemConfigs, Res, ResMut, Update};
use egui::vec2;
use quayholm_rules::Prompt;

use super::sets::DockSet;
use crate::art::Icon;
use crate::control::Control;
use crate::screens::game::layout::Layout;
use crate::screens::game::passing::Passing;
use crate::screens::game::placement::Placement;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::ClearChoices;
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet};
use crate::screens::game::sheets::EditTrade;
use crate::theme::{CARD, INK};
use crate::widgets::{Button, Canvas, Text, square};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_cards_button, draw_trade_button).chain().in_set(DockSet::Buttons));
}

fn draw_cards_button(mut commands: Commands, mut canvas: Canvas, game: GameQuery, layout: Res<Layout>) {
    let (painter, rect) = (&mut canvas.painter("cards button"), layout.dock().cards);
    let held = game.live_view().map(|view| view.hand.devcards.held().total());
    let any = held.and_then(|held| if held > 0 { Ok(()) } else { Err("You have no development cards.") });
    if Button::new(Control::Cards, "Cards").icon(Icon::Card).unless(any).show(painter, rect) {
        commands.trigger(ClearChoices);
        commands.insert_resource(ChosenSheet(Some(Sheet::Cards)));
    }
    if let Some(held) = held.ok().filter(|&held| held > 0) {
        let badge = square(rect.right_top() + vec2(-9.0, 7.0), 20.0);
        painter.disc(badge.center(), 10.0, INK);
        painter.lettering(badge.center(), Text::caption(&held.to_string()).heavy().colour(CARD));
    }
}

/// Draws Trade, or Cancel while something is being placed, or between turns the button for passing.
fn draw_trade_button(
    mut commands: Commands,
    mut canvas: Canvas,
    game: GameQuery,
    (placement, mut passing): (Res<Placement>, ResMut<Passing>),
    layout: Res<Layout>,
) {
    let (painter, rect) = (&mut canvas.painter("trade button"), layout.dock().trade);
    if placement.plan.is_some() {
        if Button::new(Control::Cancel, "Cancel").icon(Icon::Close).show(painter, rect) {
            commands.trigger(ClearChoices);
        }
        return;
    }
    if let Some(seat) = game.viewer().filter(|&seat| passing.0[seat] || game.prompt() == Some(Prompt::SpecialBuild)) {
        let button = match passing.0[seat] {
            true => Button::new(Control::StopPassing, "Stop passing").icon(Icon::Close),
            false => Button::new(Control::PassUntilMyTurn, "Pass until my turn").icon(Icon::Skip),
        };
        passing.0[seat] ^= button.guarded().show(painter, rect);
        return;
    }
    let may = game.live_view().map_err(String::from);
    let may = may.and_then(|view| view.check_offering().or(view.check_banking()).map_err(|why| why.to_string()));
    if Button::new(Control::Trade, "Trade").icon(Icon::Trade).unless(may).show(painter, rect) {
        commands.trigger(ClearChoices);
        commands.trigger(EditTrade::Blank);
    }
}
