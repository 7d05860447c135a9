//! Progress cards: the ones held, and playing one. What a card asks for comes from the plays that the rules list.

use bevy::prelude::{App, Commands, Event, ResMut, Resource, Trigger};
use egui::Rect;
use quayholm_game::Place;
use quayholm_rules::{GameAction, KnightsMove, Progress, ProgressPlay};

use super::cards::{card_row, counted_name};
use super::choices::{Choice, choose_move};
use super::forced_swaps::may_force_a_swap;
use super::frame::{BUTTONS, SheetCanvas, captioned, header};
use crate::control::{Control, Count};
use crate::looks;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::placement::{Suggested, Tool, take_up};
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::ScopedState;
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet, add_sheet, is_chosen};
use crate::theme::{GAP, TIGHT, TOUCH, WARNING};
use crate::widgets::{Button, Cut, Painter, Text, square};
use crate::words::{InWords, Noun, tr};

/// The room for a card's choices: two rows of controls.
const CHOICES: f32 = 2.0 * TOUCH + 2.0 * TIGHT;

pub(super) fn plugin(app: &mut App) {
    app.init_choice::<ChosenCard>().add_observer(open).add_observer(follow_suggestion);
    add_sheet(app, Sheet::ProgressCards, is_chosen(Sheet::ProgressCards), draw_list);
    add_sheet(app, Sheet::ProgressCard, is_chosen(Sheet::ProgressCard), draw_card);
}

/// An event that opens a card's own sheet. It is triggered.
#[derive(Event)]
pub struct OpenProgress(pub Progress);

/// The card whose own sheet is open, and what has been chosen for it.
#[derive(Resource)]
struct ChosenCard {
    card: Progress,
    choice: Option<Choice>,
    /// The red die and the other, for Foresight.
    dice: [u8; 2],
}

impl Default for ChosenCard {
    fn default() -> Self {
        Self { card: Progress::default(), choice: None, dice: [2, 4] }
    }
}

fn open(open: Trigger<OpenProgress>, mut chosen: ResMut<ChosenCard>, mut sheet: ResMut<ChosenSheet>) {
    (sheet.0, *chosen) = (Some(Sheet::ProgressCard), ChosenCard { card: open.0, ..ChosenCard::default() });
}

fn follow_suggestion(suggested: Trigger<Suggested>, mut chosen: ResMut<ChosenCard>, mut sheet: ResMut<ChosenSheet>) {
    if let GameAction::Knights(made @ KnightsMove::PlayProgress(play)) = suggested.action
        && Place::of(suggested.action).is_none()
    {
        let dice = if let ProgressPlay::Foresight(dice) = play { dice } else { chosen.dice };
        (sheet.0, *chosen) =
            (Some(Sheet::ProgressCard), ChosenCard { card: play.card(), choice: Choice::of(made), dice });
    }
}

fn draw_list(mut commands: Commands, mut canvas: SheetCanvas, mut sheet: ResMut<ChosenSheet>, game: GameQuery) {
    let (ref mut painter, mut rect) = canvas.painter(Sheet::ProgressCards);
    header(painter, &mut sheet, &mut rect, tr!("sheet-progress-title"));
    let Some(view) = game.view() else { return };
    painter.scroll(rect, "progress", |painter, column| {
        let (swap, detail) = (looks::progress(Progress::ForcedSwap), tr!("sheet-progress-swaps-left"));
        if may_force_a_swap(&game)
            && card_row(painter, column, Control::ForcedSwaps, swap, tr!("sheet-swap-title"), detail)
        {
            sheet.0 = Some(Sheet::ForcedSwaps);
        }
        for card in view.hand.progress.kinds() {
            let name = counted_name(card, view.hand.progress.count(card));
            let status =
                view.check_progress(card).map_or_else(|why| why.in_words(), |()| tr!("sheet-card-ready").into());
            if card_row(painter, column, Control::Progress(card), looks::progress(card), &name, &status) {
                commands.trigger(OpenProgress(card));
            }
        }
    });
}

fn draw_card(
    mut commands: Commands,
    mut canvas: SheetCanvas,
    (mut sheet, mut chosen, mut outbox): (ResMut<ChosenSheet>, ResMut<ChosenCard>, ResMut<Outbox>),
    game: GameQuery,
) {
    let ChosenCard { card, ref mut choice, ref mut dice } = *chosen;
    let (ref mut painter, mut rect) = canvas.painter((Sheet::ProgressCard, card));
    header(painter, &mut sheet, &mut rect, &card.label());
    let Some(view) = game.view() else { return };
    let button = rect.cut_bottom(BUTTONS, TIGHT);
    let moves: Vec<_> = view.progress_plays(card).into_iter().map(KnightsMove::PlayProgress).collect();
    let made = match view.check_progress(card).map(|()| moves[0]) {
        Err(why) => {
            let why = why.in_words();
            let height = painter.measure(&painter.smallest(&why).heavy(), rect.width()).y.max(48.0);
            painter.text(rect.cut_bottom(height, TIGHT), Text::body(&why).heavy().colour(WARNING).centred());
            Err(why)
        }
        Ok(_) if card == Progress::Foresight => {
            choose_dice(painter, rect.cut_bottom(CHOICES, TIGHT), dice);
            Ok(KnightsMove::PlayProgress(ProgressPlay::Foresight(*dice)))
        }
        Ok(first) if Choice::of(first).is_some() => {
            choose_move(painter, &game, rect.cut_bottom(CHOICES, TIGHT), &moves, choice, false)
                .ok_or(tr!("sheet-choose-first").into())
        }
        Ok(first) => Ok(first),
    };
    captioned(painter, rect, looks::progress(card), looks::progress_text(card));

    let label = if card == Progress::Foresight {
        tr!("sheet-progress-play-as-roll", number = dice[0] + dice[1])
    } else {
        tr!("sheet-card-play").into()
    };
    if Button::new(Control::PlayCard, &label).primary().guarded().unless(made.as_ref().map(drop)).show(painter, button)
        && let Ok(action) = made.map(GameAction::from)
    {
        match card {
            Progress::RoadCrew => take_up(&mut commands, Tool::Link, vec![action]),
            _ if Place::of(action).is_some() => take_up(&mut commands, Tool::Card(card), Vec::new()),
            _ => outbox.play(&game, [action]),
        }
    }
}

fn choose_dice(painter: &mut Painter, rect: Rect, dice: &mut [u8; 2]) {
    let names = [(Count::RedDie, tr!("sheet-progress-red-die")), (Count::OtherDie, tr!("sheet-progress-other-die"))];
    for ((mut row, value), (count, name)) in rect.rows(2, TIGHT).zip(dice).zip(names) {
        painter.die(square(row.cut_left(32.0, GAP).center(), 32.0), *value, count == Count::RedDie);
        painter.stepper(row, count, name, value, 1..=6);
    }
}
