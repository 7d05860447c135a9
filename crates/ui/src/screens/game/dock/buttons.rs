//! The buttons for cards, for improvements and for trading.

use bevy::prelude::{App, Commands, IntoSystemConfigs, Res, ResMut, Update};
use egui::{Rect, vec2};
use quayholm_rules::{KnightsMove, Progress, Prompt, Track};

use super::sets::DockSet;
use crate::art::Icon;
use crate::control::Control;
use crate::screens::game::layout::Layout;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::passing::Passing;
use crate::screens::game::placement::{Placement, is_on_the_board};
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::ClearChoices;
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet};
use crate::screens::game::sheets::{EditTrade, OpenProgress, may_force_a_swap};
use crate::theme::{ACTION, CARD, INK};
use crate::widgets::{Button, Canvas, Painter, Text};
use crate::words::{InWords, Noun, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_cards_button, draw_tracks_button, draw_trade_button).chain().in_set(DockSet::Buttons),
    );
}

fn draw_cards_button(mut commands: Commands, mut canvas: Canvas, game: GameQuery, layout: Res<Layout>) {
    let (painter, rect) = (&mut canvas.painter("cards button"), layout.dock().cards);
    let (sheet, none) = match game.public().has_knights() {
        true => (Sheet::ProgressCards, tr!("dock-no-progress-cards")),
        false => (Sheet::Cards, tr!("dock-no-devcards")),
    };
    let held = game.live_view().map(|view| view.hand.devcards.held().total() + view.hand.progress.singly().count());
    let any = held.and_then(|held| if held > 0 || may_force_a_swap(&game) { Ok(()) } else { Err(none) });
    if Button::new(Control::Cards, tr!("dock-cards")).icon(Icon::Card).unless(any).show(painter, rect) {
        commands.trigger(ClearChoices);
        commands.insert_resource(ChosenSheet(Some(sheet)));
    }
    draw_count(painter, rect, held.unwrap_or(0), INK);
}

fn draw_tracks_button(mut commands: Commands, mut canvas: Canvas, game: GameQuery, layout: Res<Layout>) {
    let (painter, Some(rect)) = (&mut canvas.painter("tracks button"), layout.dock().tracks) else { return };
    let view = game.live_view();
    if Button::new(Control::Tracks, tr!("dock-improve")).icon(Icon::Improve).unless(view.map(drop)).show(painter, rect)
    {
        commands.trigger(ClearChoices);
        commands.insert_resource(ChosenSheet(Some(Sheet::Tracks)));
    }
    let in_reach = Track::ALL.into_iter().filter(|&track| view.is_ok_and(|view| view.check_improvement(track).is_ok()));
    draw_count(painter, rect, in_reach.count(), ACTION);
}

fn draw_count(painter: &Painter, button: Rect, count: usize, fill: egui::Color32) {
    if count > 0 {
        let centre = button.right_top() + vec2(-9.0, -1.0);
        painter.disc(centre, 10.0, fill);
        painter.lettering(centre, Text::caption(&count.to_string()).heavy().colour(CARD));
    }
}

/// Draws Trade, or Cancel while something is being placed, or between turns the button for passing. It also holds
/// the way out of an optional task, and Foresight before the roll.
fn draw_trade_button(
    mut commands: Commands,
    mut canvas: Canvas,
    game: GameQuery,
    (placement, mut passing, mut outbox): (Res<Placement>, ResMut<Passing>, ResMut<Outbox>),
    layout: Res<Layout>,
) {
    let (painter, rect) = (&mut canvas.painter("trade button"), layout.dock().trade);
    if placement.plan.is_some() {
        if Button::new(Control::Cancel, tr!("common-cancel")).icon(Icon::Close).show(painter, rect) {
            commands.trigger(ClearChoices);
        }
        return;
    }
    if matches!(game.prompt(), Some(Prompt::Task(task)) if task.is_optional() && is_on_the_board(task)) {
        if Button::new(Control::Decline, tr!("dock-decline")).guarded().show(painter, rect) {
            outbox.play(&game, [KnightsMove::Decline.into()]);
        }
        return;
    }
    if game.live_view().is_ok_and(|view| view.check_progress(Progress::Foresight).is_ok()) {
        if Button::new(Control::Foresight, Progress::Foresight.name()).icon(Icon::Dice).show(painter, rect) {
            commands.trigger(ClearChoices);
            commands.trigger(OpenProgress(Progress::Foresight));
        }
        return;
    }
    if let Some(seat) = game.viewer().filter(|&seat| passing.0[seat] || game.prompt() == Some(Prompt::SpecialBuild)) {
        let button = match passing.0[seat] {
            true => Button::new(Control::StopPassing, tr!("dock-stop-passing")).icon(Icon::Close),
            false => Button::new(Control::PassUntilMyTurn, tr!("dock-pass")).icon(Icon::Skip),
        };
        passing.0[seat] ^= button.guarded().show(painter, rect);
        return;
    }
    let may = game.live_view().map_err(String::from);
    let may = may.and_then(|view| view.check_offering().or(view.check_banking()).map_err(|why| why.in_words()));
    if Button::new(Control::Trade, tr!("dock-trade")).icon(Icon::Trade).unless(may).show(painter, rect) {
        commands.trigger(ClearChoices);
        commands.trigger(EditTrade::Blank);
    }
}
