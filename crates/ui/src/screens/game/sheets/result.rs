//! The end of a game: who won, and where everyone's points and cards came from.

use std::cmp::Reverse;

use bevy::prelude::{App, Commands, IntoSystemConfigs, NextState, Res, ResMut, Update, in_state};
use egui::{Rect, vec2};
use quayholm_game::entities::Occasion;
use quayholm_game::{GamePhase, Online, Rewind};
use quayholm_rules::{Score, Seat};

use super::frame::{BUTTONS, SheetCanvas};
use super::replay::OpenReplay;
use crate::art::{CardArt, Icon, Picture, PieceArt};
use crate::control::Control;
use crate::leaving::LeaveFrom;
use crate::screens::game::figures::totals;
use crate::screens::game::layout::Layout;
use crate::screens::game::play_on::Rematch;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{Layer, Mode};
use crate::screens::game::sheet_slot::{Sheet, add_sheet};
use crate::theme::{CARD, CREASE, GAP, GOLD, INK, RECESSED, SHEET_RADIUS, TIGHT, TITLE, TOUCH, WARNING};
use crate::widgets::{Button, Canvas, Cut, Painter, Text, square};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_banner.in_set(Layer::Banner).run_if(in_state(GamePhase::Ended)));
    add_sheet(app, Sheet::Result, in_state(GamePhase::Ended), draw);
}

fn draw_banner(mut canvas: Canvas, game: GameQuery, layout: Res<Layout>) {
    let Some(winner) = game.seats_where(|player| player.has_won).first() else { return };
    let (painter, board) = (&mut canvas.painter("banner"), layout.board);
    let words = if game.is_you(winner) { "You win!".into() } else { format!("{} wins!", game.name(winner)) };
    let text = Text::sized(&words, TITLE).heavy().centred();
    let width = (painter.measure(&text, f32::INFINITY).x + 104.0).min(board.width() - 2.0 * GAP);
    let centre = board.center_top() + vec2(0.0, 10.0 + 22.0 * painter.entrance("banner", 0.9));
    let banner = Rect::from_center_size(centre, vec2(width, 52.0));
    painter.slab(banner, SHEET_RADIUS, GOLD);
    painter.outline(banner, SHEET_RADIUS, 2.0, INK);
    let mut face = banner.shrink2(vec2(14.0, TIGHT));
    painter.tinted(square(face.cut_left(28.0, 6.0).center(), 28.0), Icon::Trophy, INK);
    painter.badge(face.cut_right(28.0, 6.0).center(), 28.0, winner);
    painter.text(face, text);
}

fn draw(
    mut commands: Commands,
    mut canvas: SheetCanvas,
    mut mode: ResMut<NextState<Mode>>,
    (game, online): (GameQuery, Option<Res<Online>>),
) {
    let (ref mut painter, mut rect) = canvas.painter(Sheet::Result);
    draw_buttons(painter, &mut commands, &mut mode, &game, online.is_some(), &mut rect);
    if let Some(failure) = game.finished().map(|game| game.dice()).filter(|dice| dice.has_failed()) {
        painter.paragraph(&mut rect, Text::caption(&failure.to_string()).heavy().colour(WARNING), 0.0);
    }
    let mut ranked: Vec<_> = game.players().collect();
    ranked.sort_by_key(|player| Reverse((player.has_won, player.points.total())));
    let most = ranked.iter().map(|player| player.points.total()).fold(1, u8::max);
    // The head of the totals shows below the bars, which says that there is more to scroll to.
    let height = ((rect.height() - 60.0) / ranked.len() as f32).clamp(34.0, 52.0);
    painter.scroll(rect, "result", |painter, column| {
        for player in ranked {
            let (seat, score, mut row) =
                (player.seat(), **player.points, column.cut_top(height, 0.0).shrink2(vec2(TIGHT, 1.0)));
            painter.badged_portrait(
                square(row.cut_left(32.0, GAP).center(), 30.0),
                seat,
                player.name,
                *player.controller,
            );
            painter.text(row.cut_right(32.0, TIGHT), Text::heading(&score.total().to_string()).right());
            painter.text(row.cut_top((row.height() * 0.42).max(17.0), 0.0), Text::body(player.name).heavy());
            draw_bar(painter, row.with_max_y(row.bottom().min(row.top() + 28.0)), seat, score, most);
        }
        totals::draw(painter, &game, column);
    });
}

/// Draws the buttons for what to do after the game. It cuts one row from the bottom of `rect`, or two if it is narrow.
fn draw_buttons(
    painter: &mut Painter,
    commands: &mut Commands,
    mode: &mut NextState<Mode>,
    game: &GameQuery,
    is_online: bool,
    rect: &mut Rect,
) {
    let mut lower = rect.cut_bottom(BUTTONS, TIGHT);
    let home = lower.cut_left(BUTTONS, TIGHT);
    let looks =
        if rect.width() > 330.0 { lower.cut_left(lower.width() * 0.6, TIGHT) } else { rect.cut_bottom(TOUCH, TIGHT) };
    let (control, label) = match game.table().occasion {
        Occasion::Lesson => (Control::FinishLesson, "Finish"),
        _ => (Control::Rematch, if is_online { "Play again" } else { "Rematch" }),
    };
    match (Button::new(control, label).primary().guarded().show(painter, lower), control) {
        (true, Control::Rematch) => commands.trigger(Rematch(None)),
        (true, _) => commands.trigger(LeaveFrom::Sheet),
        (false, _) => {}
    }
    if Button::icon_only(Control::Home, "Home", Icon::Home).guarded().show(painter, home) {
        commands.trigger(LeaveFrom::Sheet);
    }
    let recorded = game.finished().map(drop).ok_or("The host has not sent the record of this game.");
    let (mut replay, width) = (looks, looks.width());
    if Button::new(Control::Review, "Review")
        .icon(Icon::Chart)
        .guarded()
        .unless(recorded)
        .show(painter, replay.cut_left(width / 2.0 - 2.0, TIGHT))
    {
        mode.set(Mode::Review);
    }
    if Button::new(Control::Replay, "Replay").icon(Icon::Play).guarded().unless(recorded).show(painter, replay) {
        commands.trigger(OpenReplay { from: Rewind { moves: 0, viewer: None }, turning_point: None });
    }
}

fn draw_bar(painter: &mut Painter, mut bar: Rect, seat: Seat, score: Score, most: u8) {
    let point = bar.width() / f32::from(most);
    let sources = [
        (Picture::from(PieceArt::Town), "settlements", score.towns, CARD),
        (Picture::from(PieceArt::City), "cities", score.cities, RECESSED),
        (Picture::from(PieceArt::Metropolis), "metropolises", score.metropolises, GOLD),
        (Picture::from(Icon::Shield), "defending the island", score.defender, CARD),
        (Picture::from(PieceArt::Merchant), "the merchant", score.merchant, RECESSED),
        (Picture::from(Icon::Route), "the longest route", score.longest_route, GOLD),
        (Picture::from(Icon::Knight), "the largest army", score.largest_army, GOLD),
        (Picture::from(Icon::Points), "new land", score.islands, RECESSED),
        (Picture::from(PieceArt::Ship), "gifts", score.gifts, CARD),
        (Picture::from(Icon::Trade), "trade routes", score.trade_routes, RECESSED),
        (Picture::from(CardArt::Landmark), "Landmarks", score.cards, CARD),
    ];
    for (picture, source, points, fill) in sources.into_iter().filter(|source| source.2 > 0) {
        let mut part = bar.cut_left(point * f32::from(points) - 1.0, 1.0);
        if picture == CardArt::Landmark.into() {
            // They were hidden until now, and turn over.
            part = part.shrink2(vec2(part.width() / 2.0 * (1.0 - painter.entrance("landmarks", 0.9)), 0.0));
        }
        let response = painter.ui.interact(part, painter.ui.id().with((seat, source)), egui::Sense::CLICK);
        painter.explain(&response, part, || format!("{points} from {source}"));
        painter.fill(part, 5.0, fill);
        painter.outline(part, 5.0, 1.0, CREASE);
        let side = (part.height() - 4.0).min(part.width() - 2.0);
        if part.width() >= side + 12.0 {
            part = part.at_most(vec2(side + 12.0, f32::INFINITY));
            painter.lettering(part.cut_right(11.0, 0.0).center(), Text::caption(&points.to_string()).heavy());
        }
        match matches!(picture, Picture::Icon(_)) {
            true => painter.tinted(square(part.center(), side * 0.85), picture, INK),
            false => painter.piece(square(part.center(), side), picture, seat, 1.0),
        }
    }
}
