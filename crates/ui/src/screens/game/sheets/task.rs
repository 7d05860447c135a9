//! The tasks that are answered by choosing one thing, and discarding a progress card in order to end a turn.

use bevy::prelude::{App, ResMut, Resource, Trigger};
use egui::vec2;
use quayholm_rules::{GameAction, Knights, KnightsMove, Prompt, Task};

use super::choices::{Choice, choose_move};
use super::discard::asks_for_cards;
use super::frame::{BUTTONS, SheetCanvas, close_button};
use crate::control::Control;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::placement::{Suggested, is_on_the_board};
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{ScopedState, viewer_is_asked};
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet, add_sheet, is_chosen};
use crate::theme::{SOFT_INK, TIGHT, TOUCH};
use crate::widgets::{Button, Cut, Text};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.init_choice::<Chosen>().add_observer(follow_suggestion);
    let is_owed = |asked| matches!(asked, Prompt::Task(task) if !is_on_the_board(task)) && !asks_for_cards(asked);
    add_sheet(app, Sheet::Task, viewer_is_asked(is_owed), draw);
    add_sheet(app, Sheet::Shed, is_chosen(Sheet::Shed), draw);
}

#[derive(Resource, Default)]
struct Chosen {
    choice: Option<Choice>,
    /// Whether a hint has made the choice since the sheet was last drawn.
    is_just_suggested: bool,
}

fn follow_suggestion(
    suggested: Trigger<Suggested>,
    mut chosen: ResMut<Chosen>,
    mut sheet: ResMut<ChosenSheet>,
    game: GameQuery,
) {
    let GameAction::Knights(made) = suggested.action else { return };
    *chosen = Chosen { choice: Choice::of(made), is_just_suggested: true };
    if matches!(made, KnightsMove::DiscardProgress(_)) && game.prompt() == Some(Prompt::Play) {
        sheet.0 = Some(Sheet::Shed);
    }
}

/// Returns a task's title, its reason, and the word on its button.
fn words(game: &GameQuery, task: Task) -> (&'static str, String, &'static str) {
    match task {
        Task::ChooseDeck => (tr!("sheet-task-deck"), tr!("sheet-task-deck-reason").into(), tr!("sheet-task-draw")),
        Task::TakeRelief => (tr!("sheet-task-relief"), tr!("sheet-task-relief-reason").into(), tr!("sheet-take")),
        Task::SwapCommodity => {
            let active = game.name(game.active());
            (tr!("sheet-task-swap"), tr!("sheet-task-swap-reason", name = active), tr!("sheet-give"))
        }
        Task::Inform(owner) => {
            (tr!("sheet-task-inform"), tr!("sheet-task-inform-reason", name = game.name(owner)), tr!("sheet-take"))
        }
        _ => (
            tr!("sheet-task-discard"),
            tr!("sheet-task-discard-reason", count = Knights::PROGRESS_LIMIT),
            tr!("sheet-discard"),
        ),
    }
}

fn draw(
    mut canvas: SheetCanvas,
    (mut chosen, mut sheet, mut outbox): (ResMut<Chosen>, ResMut<ChosenSheet>, ResMut<Outbox>),
    game: GameQuery,
) {
    let owed = if let Some(Prompt::Task(task)) = game.prompt() { Some(task) } else { None };
    let task = owed.unwrap_or(Task::DiscardProgress);
    let moves = game.knights_moves(|made| match owed {
        Some(_) => made != KnightsMove::Decline,
        None => matches!(made, KnightsMove::DiscardProgress(_)),
    });
    let (ref mut painter, mut rect) = canvas.painter((Sheet::Task, task));
    let (title, reason, verb) = words(&game, task);
    let mut buttons = rect.cut_bottom(BUTTONS, TIGHT);
    painter.text(rect.cut_top(30.0, 0.0).shrink2(vec2(TIGHT, 0.0)), Text::heading(title));
    let mut column = rect.shrink2(vec2(TIGHT, 0.0));
    painter.paragraph(&mut column, Text::body(&reason).colour(SOFT_INK), TIGHT);
    let reveal = std::mem::take(&mut chosen.is_just_suggested);
    let answer = choose_move(painter, &game, rect.with_min_y(column.top()), &moves, &mut chosen.choice, reveal);

    if owed.is_none() {
        close_button(painter, &mut sheet, buttons.cut_left(TOUCH, TIGHT));
    } else if task.is_optional()
        && Button::new(Control::Decline, tr!("sheet-task-decline"))
            .guarded()
            .show(painter, buttons.cut_left(buttons.width() * 0.42, TIGHT))
    {
        outbox.play(&game, [KnightsMove::Decline.into()]);
    }
    let is_made = answer.map(drop).ok_or(tr!("sheet-choose-first"));
    if Button::new(Control::Answer, verb).primary().guarded().unless(is_made).show(painter, buttons) {
        outbox.play(&game, answer.map(GameAction::from));
    }
}
