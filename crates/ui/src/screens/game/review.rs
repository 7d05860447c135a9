//! The review of a finished game: where it turned, and its charts.

use bevy::prelude::{
    App, Commands, Condition, IntoSystemConfigs, NextState, OnEnter, Res, ResMut, Resource, Update, in_state,
};
use egui::{Rect, vec2};
use quayholm_ai::coach::{Review, Swing, TurningPoint};
use quayholm_game::Thinking;
use quayholm_game::entities::Controller;
use quayholm_game::{Background, Rewind};

use super::figures::lines::Lines;
use super::figures::tallies::Tallies;
use super::figures::{dice, luck, seal, totals};
use super::play_on::PlayOn;
use super::query::GameQuery;
use super::schedule::{BackSet, GameUiSet, Mode, ScopedState};
use super::sheets::OpenReplay;
use crate::art::Icon;
use crate::control::{Control, ReviewPage};
use crate::navigation::{Back, back_is_pressed};
use crate::theme::{GAP, RADIUS, RECESSED, SOFT_INK, TOUCH};
use crate::widgets::{Button, Canvas, Cut, FormFactor, Page, Painter, Text};
use crate::words::{InWords, percent, tr};

pub(super) fn plugin(app: &mut App) {
    app.init_table_state::<OpenReview>().add_systems(OnEnter(Mode::Review), begin).add_systems(
        Update,
        (
            go_back.in_set(BackSet::Mode).run_if(in_state(Mode::Review).and(back_is_pressed)),
            draw.in_set(GameUiSet::Draw).run_if(in_state(Mode::Review)),
        ),
    );
}

/// The page that is open, and the coach's work, which is done once for a game.
#[derive(Resource, Default)]
struct OpenReview {
    page: ReviewPage,
    analysis: Option<Background<Review>>,
    review: Option<Review>,
}

fn begin(mut open: ResMut<OpenReview>, game: GameQuery, thinking: Res<Thinking>) {
    open.page = ReviewPage::Chances;
    if let Some(finished) = game.finished().filter(|_| open.analysis.is_none()) {
        let (record, pupils) = (
            finished.record().clone(),
            game.seats_where(|player| player.has_resigned || *player.controller == Controller::Local),
        );
        open.analysis = Some(thinking.review(record, pupils));
    }
}

fn go_back(mut back: ResMut<Back>, mut mode: ResMut<NextState<Mode>>) {
    back.take();
    mode.set(Mode::Play);
}

fn draw(
    mut commands: Commands,
    mut canvas: Canvas,
    mut open: ResMut<OpenReview>,
    mut mode: ResMut<NextState<Mode>>,
    (game, tallies): (GameQuery, Res<Tallies>),
) {
    let (painter, game) = (&mut canvas.painter("review"), &game);
    let upright = painter.form_factor() == FormFactor::Portrait;
    let Page { mut header, mut body, closed } =
        painter.page(tr!("review-title"), vec2(1040.0, if upright { 900.0 } else { 620.0 }));
    if closed {
        mode.set(Mode::Play);
    }
    let title_width = (painter.measure(&Text::heading(tr!("review-title")), header.width()).x + GAP).max(130.0);
    let tabs = if upright {
        body.cut_top(TOUCH, GAP)
    } else {
        header.cut_right((header.width() - title_width).min(480.0), 0.0)
    };
    let pages = [
        (ReviewPage::Chances, tr!("review-tab-odds")),
        (ReviewPage::Points, tr!("review-tab-points")),
        (ReviewPage::Cards, tr!("review-tab-cards")),
        (ReviewPage::Dice, tr!("review-tab-dice")),
        (ReviewPage::Luck, tr!("review-tab-luck")),
    ];
    painter.segments(tabs, &mut open.page, &pages.map(|(page, label)| (page, Control::ReviewPage(page), label)));
    if let Some(review) = open.analysis.as_mut().and_then(Background::take) {
        open.review = Some(review);
    }

    match (open.page, &open.review) {
        (ReviewPage::Luck, _) => painter.scroll(body, "luck", |painter, column| {
            luck::draw_lead(painter, game, &tallies, column);
            luck::draw_bars(painter, game, &tallies, column);
            luck::draw(painter, game, &tallies, column);
        }),
        (ReviewPage::Cards, _) => {
            painter.scroll(body, "totals", |painter, column| totals::draw(painter, game, &tallies, column))
        }
        (ReviewPage::Dice, _) => painter.scroll(body, "dice", |painter, column| {
            dice::draw_lead(painter, game, &tallies, column);
            dice::draw_rolls(
                painter,
                game,
                &tallies,
                column.cut_top((body.height() - 130.0).clamp(140.0, 360.0), 12.0),
            );
            seal::draw(painter, game, column);
        }),
        (_, None) => {
            painter.text(body, Text::body(tr!("review-waiting")).colour(SOFT_INK).centred());
            painter.animate();
        }
        (ReviewPage::Points, Some(review)) => {
            let most =
                review.standings.iter().flat_map(|standing| game.seats().iter().map(|seat| standing.points[seat]));
            let half = most.fold(2, u8::max).div_ceil(2);
            let lines = Lines {
                standings: &review.standings,
                seats: game.seats(),
                height: &|standing, seat| f32::from(standing.points[seat]) / f32::from(half) / 2.0,
                scale: [half.to_string(), (2 * u32::from(half)).to_string()],
                flags: Vec::new(),
            };
            painter.paragraph(&mut body, Text::body(tr!("review-points")).heavy(), 4.0);
            lines.draw(painter, body.cut_top(body.height().min(body.width() * 1.1), 0.0));
        }
        (ReviewPage::Chances, Some(review)) if upright => painter.scroll(body, "chances", |painter, column| {
            draw_chances(painter, game, column.cut_top(230.0, GAP), review);
            draw_turning_points(painter, &mut commands, game, column, review);
        }),
        (ReviewPage::Chances, Some(review)) => {
            let list = body.cut_right((body.width() * 0.46).min(400.0), 12.0);
            draw_chances(painter, game, body, review);
            painter.scroll(list, "turning points", |painter, column| {
                draw_turning_points(painter, &mut commands, game, column, review)
            });
        }
    }
}

fn draw_chances(painter: &mut Painter, game: &GameQuery, mut rect: Rect, review: &Review) {
    painter.paragraph(&mut rect, Text::body(tr!("review-chances")).heavy(), 4.0);
    let lines = Lines {
        standings: &review.standings,
        seats: game.seats(),
        height: &|standing, seat| standing.chances[seat],
        scale: [0.5, 1.0].map(percent),
        flags: review.turning_points.iter().map(|point| point.turn).collect(),
    };
    lines.draw(painter, rect);
}

fn draw_turning_points(
    painter: &mut Painter,
    commands: &mut Commands,
    game: &GameQuery,
    column: &mut Rect,
    review: &Review,
) {
    let title = if review.turning_points.is_empty() { tr!("review-no-mistakes") } else { tr!("review-mistakes") };
    painter.paragraph(column, Text::body(title).heavy(), 4.0);
    for (number, point) in (1..).zip(&review.turning_points) {
        draw_turning_point(&mut painter.within(painter.screen(), number), commands, game, column, number, point);
    }
    if !review.swings.is_empty() {
        column.cut_top(GAP, 0.0);
        painter.paragraph(column, Text::body(tr!("review-swings")).heavy(), 4.0);
    }
    review.swings.iter().for_each(|swing| draw_swing(painter, game, column, swing));
}

/// Draws a fall in somebody's chance that was no mistake of theirs.
fn draw_swing(painter: &mut Painter, game: &GameQuery, column: &mut Rect, swing: &Swing) {
    let words = (swing, |seat| game.who(seat)).in_words();
    let [from, to] = swing.chances.map(percent);
    let height = painter.measure(&Text::caption(&words), column.width() - 2.0 * GAP).y + 2.0;
    let card = column.cut_top(GAP + 24.0 + height + GAP, 6.0);
    painter.fill(card, RADIUS, RECESSED);
    let mut card = card.shrink(GAP);
    let mut title = card.cut_top(24.0, 0.0);
    painter.badge(title.cut_right(20.0, 4.0).center(), 20.0, swing.seat);
    painter.text(title, Text::body(&tr!("review-swing", turn = swing.turn, from = from, to = to)).heavy());
    painter.text(card, Text::caption(&words));
}

fn draw_turning_point(
    painter: &mut Painter,
    commands: &mut Commands,
    game: &GameQuery,
    column: &mut Rect,
    number: usize,
    point: &TurningPoint,
) {
    let TurningPoint { moves, turn, seat, deeds: [made, better], chances, .. } = point;
    let words = tr!("review-mistake", player = game.who(*seat), made = made, better = better);
    let [from, to] = chances.map(percent);
    let heading = match *turn {
        0 => tr!("review-mistake-heading-opening", from = from, to = to),
        turn => tr!("review-mistake-heading", turn = turn, from = from, to = to),
    };

    let height = painter.measure(&Text::caption(&words), column.width() - 2.0 * GAP).y + 2.0;
    let card = column.cut_top(GAP + 24.0 + height + 4.0 + TOUCH + GAP, 6.0);
    painter.fill(card, RADIUS, RECESSED);
    let mut card = card.shrink(GAP);
    let (mut title, mut buttons) = (card.cut_top(24.0, 0.0), card.cut_bottom(TOUCH, 4.0));
    painter.flag(title.cut_left(20.0, 6.0).center(), number);
    painter.badge(title.cut_right(20.0, 4.0).center(), 20.0, *seat);
    painter.text(title, Text::body(&heading).heavy());
    painter.text(card, Text::caption(&words));

    if Button::new(Control::ShowTurningPoint(number), tr!("review-show"))
        .icon(Icon::Eye)
        .show(painter, buttons.cut_left(buttons.width() * 0.36, 4.0))
    {
        commands.trigger(OpenReplay {
            from: Rewind { moves: *moves, viewer: Some(*seat) },
            turning_point: Some(point.clone()),
        });
    }
    if Button::new(Control::PlayOn, tr!("review-play-on")).guarded().show(painter, buttons) {
        commands.trigger(PlayOn { moves: *moves, seat: *seat });
    }
}
