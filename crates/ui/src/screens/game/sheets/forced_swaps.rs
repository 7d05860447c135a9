//! The swaps that a Forced Swap allows. The sheet comes back after each, until none is left or it is closed.

use bevy::prelude::{App, EventReader, IntoSystemConfigs, ResMut, Resource, Trigger, Update};
use egui::vec2;
use quayholm_game::Happened;
use quayholm_rules::{Fact, GameAction, KnightsFact, KnightsMove, ProgressPlay, Prompt, Seat};

use super::choices::{Choice, choose};
use super::frame::{BUTTONS, SheetCanvas, header};
use crate::control::Control;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::placement::Suggested;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{GameUiSet, ScopedState};
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet, add_sheet, is_chosen};
use crate::theme::{GAP, SOFT_INK, TIGHT};
use crate::widgets::{Button, Cut, Text};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.init_choice::<Draft>()
        .init_table_state::<Swapper>()
        .add_observer(follow_suggestion)
        .add_systems(Update, come_back.in_set(GameUiSet::Reopen));
    add_sheet(app, Sheet::ForcedSwaps, is_chosen(Sheet::ForcedSwaps), draw);
}

/// The rival and the resource that have been chosen.
#[derive(Resource, Default)]
struct Draft([Option<Choice>; 2]);

/// The seat that has just played the card or forced a swap.
#[derive(Resource, Default)]
struct Swapper(Option<Seat>);

fn parts(made: KnightsMove) -> Option<[Choice; 2]> {
    let KnightsMove::ForceSwap { partner, give } = made else { return None };
    Some([Choice::Rival(partner), Choice::Good(give.good())])
}

fn swaps(game: &GameQuery) -> Vec<KnightsMove> {
    let is_due = game.seats().iter().any(|seat| game.public().knights.players[seat].swaps_due > 0);
    if is_due { game.knights_moves(|made| parts(made).is_some()) } else { Vec::new() }
}

pub fn may_force_a_swap(game: &GameQuery) -> bool {
    !swaps(game).is_empty()
}

fn come_back(
    mut happened: EventReader<Happened>,
    (mut swapper, mut sheet): (ResMut<Swapper>, ResMut<ChosenSheet>),
    game: GameQuery,
) {
    use KnightsFact::{ForcedSwap, PlayedProgress};
    for happened in happened.read() {
        if let Fact::Knights(PlayedProgress { seat, play: ProgressPlay::ForcedSwap } | ForcedSwap { seat, .. }) =
            happened.0
        {
            swapper.0 = Some(seat);
        }
    }
    let is_free = |&mut seat: &mut Seat| game.viewer() == Some(seat) && game.prompt() == Some(Prompt::Play);
    if swapper.0.take_if(is_free).is_some() && may_force_a_swap(&game) {
        sheet.0 = Some(Sheet::ForcedSwaps);
    }
}

fn follow_suggestion(suggested: Trigger<Suggested>, mut draft: ResMut<Draft>, mut sheet: ResMut<ChosenSheet>) {
    if let GameAction::Knights(made) = suggested.action
        && let Some(parts) = parts(made)
    {
        (sheet.0, draft.0) = (Some(Sheet::ForcedSwaps), parts.map(Some));
    }
}

fn draw(
    mut canvas: SheetCanvas,
    (mut draft, mut sheet, mut outbox): (ResMut<Draft>, ResMut<ChosenSheet>, ResMut<Outbox>),
    game: GameQuery,
) {
    let (ref mut painter, mut rect) = canvas.painter(Sheet::ForcedSwaps);
    header(painter, &mut sheet, &mut rect, tr!("sheet-swap-title"));
    let (button, swaps) = (rect.cut_bottom(BUTTONS, GAP), swaps(&game));
    let words = Text::caption(tr!("sheet-swap-explanation")).colour(SOFT_INK);
    painter.text(rect.cut_top(34.0, TIGHT).shrink2(vec2(TIGHT, 0.0)), words);
    for (part, row) in rect.rows(2, GAP).enumerate() {
        let mut choices = Vec::new();
        for choice in swaps.iter().copied().filter_map(parts).map(|parts| parts[part]) {
            choices.extend((!choices.contains(&choice)).then_some(choice));
        }
        choose(painter, &game, row, &choices, &mut draft.0[part], false, |_| None);
    }
    let swap = swaps.into_iter().find(|&made| parts(made).map(|parts| parts.map(Some)) == Some(draft.0));
    let is_made = swap.map(drop).ok_or(tr!("sheet-swap-choose-first"));
    if Button::new(Control::Answer, tr!("sheet-swap-confirm")).primary().guarded().unless(is_made).show(painter, button)
    {
        outbox.play(&game, swap.map(GameAction::from));
    }
}
