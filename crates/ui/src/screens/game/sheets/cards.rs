//! Development cards: the ones held, and playing one.

use bevy::prelude::{App, Commands, Condition, ResMut, Resource, Trigger, in_state};
use egui::{Rect, vec2};
use quayholm_game::GamePhase;
use quayholm_rules::{Cards, DevCard, GameAction, Illegal, Play, View};

use super::frame::{BUTTONS, SheetCanvas, captioned, header};
use crate::art::Picture;
use crate::control::Control;
use crate::looks;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::placement::{Suggested, Tool, take_up};
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::ScopedState;
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet, add_sheet, is_chosen};
use crate::theme::{CARD, GAP, SOFT_INK, TIGHT};
use crate::widgets::{Button, Cut, Painter, RESOURCES, Stack, Text, square};
use crate::words::{InWords, Noun, tr};

pub(super) fn plugin(app: &mut App) {
    app.init_choice::<ChosenCard>().add_observer(follow_suggestion);
    add_sheet(app, Sheet::Cards, in_state(GamePhase::PlayTurns).and(is_chosen(Sheet::Cards)), draw_list);
    add_sheet(app, Sheet::Card, in_state(GamePhase::PlayTurns).and(is_chosen(Sheet::Card)), draw_card);
}

/// The card whose own sheet is open, and the goods that have been named for it.
#[derive(Resource, Default)]
struct ChosenCard(Option<(DevCard, Cards)>);

fn follow_suggestion(suggested: Trigger<Suggested>, mut card: ResMut<ChosenCard>, mut sheet: ResMut<ChosenSheet>) {
    let GameAction::PlayDevcard(play) = suggested.action else { return };
    let named = match play {
        Play::YearOfPlenty(cards) => cards,
        Play::Monopoly(good) => Cards::one(good),
        Play::Soldier | Play::RoadBuilding | Play::VictoryPoint => Cards::NONE,
    };
    (sheet.0, card.0) = (Some(Sheet::Card), Some((play.card(), named)));
}

fn draw_list(mut canvas: SheetCanvas, mut sheet: ResMut<ChosenSheet>, mut chosen: ResMut<ChosenCard>, game: GameQuery) {
    let (ref mut painter, mut rect) = canvas.painter(Sheet::Cards);
    header(painter, &mut sheet, &mut rect, tr!("sheet-cards-title"));
    let Some(view) = game.view() else { return };
    let held = view.hand.devcards.held();
    painter.scroll(rect, "cards", |painter, column| {
        for card in DevCard::ALL.into_iter().filter(|&card| held[card] > 0) {
            let (name, picture) = (counted_name(card, held[card]), looks::devcard(card).0);
            if card_row(painter, column, Control::Card(card), picture, &name, &status(view, card)) {
                (sheet.0, chosen.0) = (Some(Sheet::Card), Some((card, Cards::NONE)));
            }
        }
    });
}

pub fn counted_name(card: impl Noun, count: u8) -> String {
    if count > 1 { format!("{} × {count}", card.label()) } else { card.label() }
}

/// Cuts a card's row from the top of `column`, and returns whether it was tapped. The row grows to hold its `detail`.
pub fn card_row(
    painter: &mut Painter,
    column: &mut Rect,
    control: Control,
    picture: impl Into<Picture>,
    name: &str,
    detail: &str,
) -> bool {
    let detail = Text::caption(detail).colour(SOFT_INK);
    let height = (35.0 + painter.measure(&detail, column.width() - 3.0 * GAP - 42.0).y).max(54.0);
    let response = painter.control(column.cut_top(height, 3.0), control, name);
    let mut face = painter.key_cap(&response, CARD, true).shrink2(vec2(GAP, 3.0));
    painter.picture(square(face.cut_left(42.0, GAP).center(), 42.0), picture);
    painter.text(face.cut_top(24.0, 0.0), Text::body(name).heavy());
    painter.text(face, detail);
    response.clicked()
}

fn status(view: View, card: DevCard) -> String {
    match view.check_card(card) {
        Ok(()) => tr!("sheet-card-ready").into(),
        Err(Illegal::OneCardPerTurn) => tr!("sheet-card-one-a-turn").into(),
        Err(Illegal::VictoryIsAutomatic) => tr!("sheet-card-counts-by-itself").into(),
        Err(why) => why.in_words(),
    }
}

fn draw_card(
    mut commands: Commands,
    mut canvas: SheetCanvas,
    (mut sheet, mut chosen, mut outbox): (ResMut<ChosenSheet>, ResMut<ChosenCard>, ResMut<Outbox>),
    game: GameQuery,
) {
    let Some((card, ref mut named)) = chosen.0 else { return };
    let (ref mut painter, mut rect) = canvas.painter((Sheet::Card, card));
    header(painter, &mut sheet, &mut rect, &card.label());
    let Some(view) = game.view() else { return };
    let button = rect.cut_bottom(BUTTONS, TIGHT);
    let picks = match card {
        DevCard::YearOfPlenty => view.plenty_count(),
        DevCard::Monopoly => 1,
        _ => 0,
    };
    let (picture, words) = looks::devcard(card);
    captioned(painter, if picks > 0 { rect.cut_top(rect.height() - 116.0, TIGHT) } else { rect }, picture, words);
    if picks > 0 {
        pick_goods(painter, named, rect, picks);
    }

    let tray = *named;
    let play = match card {
        DevCard::Soldier => Ok(Play::Soldier),
        DevCard::RoadBuilding => Ok(Play::RoadBuilding),
        DevCard::VictoryPoint => Ok(Play::VictoryPoint),
        DevCard::YearOfPlenty => Ok(Play::YearOfPlenty(tray)),
        DevCard::Monopoly => tray.singly().next().map(Play::Monopoly).ok_or(Illegal::WrongCount { expected: 1 }),
    };
    let action = view.check_card(card).and(play).map(GameAction::PlayDevcard);
    let pressed = Button::new(Control::PlayCard, tr!("sheet-card-play"))
        .primary()
        .guarded()
        .unless(action.and_then(|action| view.check(action)))
        .show(painter, button);
    match (action, card) {
        (Ok(action), DevCard::Soldier) if pressed => take_up(&mut commands, Tool::Robber, vec![action]),
        (Ok(action), DevCard::RoadBuilding) if pressed => take_up(&mut commands, Tool::Link, vec![action]),
        (Ok(action), _) if pressed => outbox.play(&game, [action]),
        _ => {}
    }
}

/// Draws a tray over the five goods. Picking one too many starts afresh with that one.
fn pick_goods(painter: &mut Painter, tray: &mut Cards, mut rect: Rect, picks: u8) {
    if let Some(good) = painter.tray(rect.cut_top(48.0, TIGHT), *tray, &tr!("sheet-card-pick-below", count = picks)) {
        *tray -= good.into();
    }
    if let Some(good) =
        painter.stacks(rect, RESOURCES, Control::pick, |good| tr!("sheet-pick-good", good = good), |_| Stack::default())
    {
        *tray = if tray.total() < u32::from(picks) { *tray + good.into() } else { good.into() };
    }
}
