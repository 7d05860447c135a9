//! Choosing one of the moves that the rules list, by the rival, good, track or card that tells them apart.

use egui::{Rect, Response, vec2};
use quayholm_rules::{Good, KnightsMove, Progress, ProgressPlay, Seat, Track, View};

use super::cards::{card_row, counted_name};
use crate::art::Icon;
use crate::control::Control;
use crate::looks;
use crate::screens::game::query::GameQuery;
use crate::theme::{ACTION, CARD, RADIUS, SOFT_INK, TIGHT, WHITE};
use crate::widgets::{Cut, Painter, RESOURCES, Stack, Text};
use crate::words::{Noun, tr};

/// What a move of the expansion names, if it names one thing that is not on the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Rival(Seat),
    Good(Good),
    Track(Track),
    Card(Progress),
}

impl Choice {
    pub fn of(made: KnightsMove) -> Option<Self> {
        use KnightsMove::*;
        use ProgressPlay::*;
        Some(match made {
            PlayProgress(FirstPick(rival) | Turncoat(rival) | Informant(rival)) => Self::Rival(rival),
            PlayProgress(MarketDay(good) | CommodityLevy(good)) => Self::Good(good),
            PlayProgress(ResourceLevy(resource)) | TakeRelief(resource) => Self::Good(resource.good()),
            GiveCards(cards) if cards.total() == 1 => Self::Good(cards.goods_singly().next()?),
            PlayProgress(Scaffolding(track)) | ChooseDeck(track) => Self::Track(track),
            DiscardProgress(card) | TakeProgress(card) => Self::Card(card),
            _ => return None,
        })
    }
}

/// Draws a control for each of `moves`, which differ by one kind of [`Choice`], and returns the one that is chosen.
/// If there is only one, it is. `reveal` scrolls it into view.
pub fn choose_move(
    painter: &mut Painter,
    game: &GameQuery,
    rect: Rect,
    moves: &[KnightsMove],
    chosen: &mut Option<Choice>,
    reveal: bool,
) -> Option<KnightsMove> {
    let choices: Vec<_> = moves.iter().copied().filter_map(Choice::of).collect();
    let detail = |choice| detail(game, game.view()?, *moves.iter().find(|&&made| Choice::of(made) == Some(choice))?);
    choose(painter, game, rect, &choices, chosen, reveal, detail);
    moves.iter().copied().find(|&made| Choice::of(made) == *chosen)
}

/// Draws a control for each of `choices`, which are of one kind. `detail` gives a few words for under a name.
pub fn choose(
    painter: &mut Painter,
    game: &GameQuery,
    rect: Rect,
    choices: &[Choice],
    chosen: &mut Option<Choice>,
    reveal: bool,
    detail: impl Fn(Choice) -> Option<String>,
) {
    *chosen = if let &[only] = choices { Some(only) } else { chosen.filter(|choice| choices.contains(choice)) };
    let Some(view) = game.view() else { return };
    let tapped = match choices.first() {
        Some(Choice::Good(_)) => draw_goods(painter, view, rect, choices, *chosen),
        Some(Choice::Card(_)) => draw_cards(painter, view, rect, choices, *chosen, reveal),
        _ => {
            let places = rect.at_most(vec2(f32::INFINITY, 88.0)).columns(choices.len(), TIGHT).zip(choices);
            let mut is_tapped = |place, choice| {
                let response = draw_named(painter, game, place, choice, detail(choice), Some(choice) == *chosen);
                response.is_some_and(|response| response.clicked())
            };
            places.filter(|&(place, &choice)| is_tapped(place, choice)).last().map(|(_, &choice)| choice)
        }
    };
    *chosen = tapped.or(*chosen);
}

/// Returns what bears on the choice that `made` names.
fn detail(game: &GameQuery, view: View, made: KnightsMove) -> Option<String> {
    use ProgressPlay::*;
    let knights = &view.public.knights;
    Some(match made {
        KnightsMove::ChooseDeck(track) => tr!("sheet-choice-cards-left", count = knights.deck_size(track)),
        KnightsMove::PlayProgress(play) => match play {
            FirstPick(rival) => tr!("common-cards", count = game.player(rival).holdings.cards),
            Informant(rival) => tr!("common-cards", count = game.player(rival).holdings.progress_cards),
            Turncoat(rival) => tr!("sheet-choice-knights", count = knights.players[rival].knights().len()),
            Scaffolding(track) => tr!("sheet-choice-to-level", level = knights.players[view.seat].level(track) + 1),
            _ => return None,
        },
        _ => return None,
    })
}

/// Draws a rival or a track: a badge over a name.
fn draw_named(
    painter: &mut Painter,
    game: &GameQuery,
    place: Rect,
    choice: Choice,
    detail: Option<String>,
    is_chosen: bool,
) -> Option<Response> {
    let (control, name) = match choice {
        Choice::Rival(seat) => (Control::Rival(seat), game.name(seat).to_owned()),
        Choice::Track(track) => (Control::Track(track), track.label()),
        Choice::Good(_) | Choice::Card(_) => return None,
    };
    let response = painter.control(place, control, &name);
    painter.tell_state(&response, is_chosen);
    let face = painter.key_cap(&response, CARD, true);
    if is_chosen {
        painter.outline(face, RADIUS, 3.0, ACTION);
    }
    let mut face = face.shrink2(vec2(3.0, 5.0));
    if let Some(detail) = detail.map(|words| match painter.fits(&Text::caption(&words), face.width()) {
        true => words,
        false => words.chars().filter(char::is_ascii_digit).collect(),
    }) {
        painter.text(face.cut_bottom(18.0, 0.0), Text::caption(&detail).colour(SOFT_INK).centred());
    }
    painter.text(face.cut_bottom(19.0, 0.0), Text::body(&name).heavy().centred());
    match choice {
        Choice::Rival(seat) => painter.badge(face.center(), face.height().min(30.0), seat),
        Choice::Track(track) => painter.track_badge(face.center(), face.height().min(32.0), track),
        Choice::Good(_) | Choice::Card(_) => {}
    }
    Some(response)
}

/// Draws the goods, each with how many the person holds.
fn draw_goods(
    painter: &mut Painter,
    view: View,
    rect: Rect,
    choices: &[Choice],
    chosen: Option<Choice>,
) -> Option<Choice> {
    let goods: Vec<_> = Good::SHOWN.into_iter().filter(|&good| choices.contains(&Choice::Good(good))).collect();
    let rows = goods.len().div_ceil(RESOURCES.len());
    let each = goods.len().div_ceil(rows);
    let rect = rect.at_most(vec2(80.0 * each as f32, 80.0 * rows as f32));
    let held = |good| Stack { tag: Some(view.hand.cards.count_of(good).to_string()), ..Stack::default() };
    let mut tapped = None;
    for (row, goods) in rect.rows(rows, TIGHT).zip(goods.chunks(each)) {
        tapped = painter.stacks(row, goods, Control::pick, |good| tr!("sheet-pick-good", good = good), held).or(tapped);
        for (_, place) in Painter::stack_places(row, goods).filter(|&(good, _)| chosen == Some(Choice::Good(good))) {
            painter.outline(place.expand(2.0), RADIUS, 4.0, ACTION);
            painter.roundel(place.right_top() + vec2(-9.0, 9.0), 20.0, Icon::Check, ACTION, WHITE);
        }
    }
    tapped.map(Choice::Good)
}

fn draw_cards(
    painter: &mut Painter,
    view: View,
    rect: Rect,
    choices: &[Choice],
    chosen: Option<Choice>,
    reveal: bool,
) -> Option<Choice> {
    let pile = if view.hand.shown_progress.is_empty() { view.hand.progress } else { view.hand.shown_progress };
    let mut tapped = None;
    painter.scroll(rect, "choices", |painter, column| {
        for card in pile.kinds().filter(|&card| choices.contains(&Choice::Card(card))) {
            let (top, name) = (*column, counted_name(card, pile.count(card)));
            if card_row(
                painter,
                column,
                Control::Progress(card),
                looks::progress(card),
                &name,
                looks::progress_text(card),
            ) {
                tapped = Some(Choice::Card(card));
            }
            if chosen == Some(Choice::Card(card)) {
                painter.outline(top.with_max_y(column.top() - 6.0), RADIUS, 3.0, ACTION);
                if reveal {
                    painter.ui.scroll_to_rect(top.with_max_y(column.top()), None);
                }
            }
        }
    });
    tapped
}
