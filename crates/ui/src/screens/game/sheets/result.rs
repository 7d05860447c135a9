//! The end of a game: who won, and where everyone's points and cards came from.

use std::cmp::Reverse;

use bevy::prelude::{App, Commands, IntoSystemConfigs, NextState, Res, ResMut, Update, in_state};
use egui::{Color32, Rect, vec2};
use quayholm_game::entities::Occasion;
use quayholm_game::{GamePhase, Online, Rewind};
use quayholm_rules::{Score, Seat};

use super::frame::{BUTTONS, SheetCanvas};
use super::replay::OpenReplay;
use crate::art::{CardArt, Icon, Picture, PieceArt};
use crate::control::Control;
use crate::leaving::LeaveFrom;
use crate::screens::game::figures::tallies::Tallies;
use crate::screens::game::figures::totals;
use crate::screens::game::layout::Layout;
use crate::screens::game::play_on::Rematch;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{Layer, Mode};
use crate::screens::game::sheet_slot::{Sheet, add_sheet};
use crate::theme::{CARD, CREASE, GAP, GOLD, INK, RECESSED, SHEET_RADIUS, TIGHT, TITLE, TOUCH, WARNING};
use crate::widgets::{Button, Canvas, Cut, Painter, Text, square};
use crate::words::{InWords, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_banner.in_set(Layer::Banner).run_if(in_state(GamePhase::Ended)));
    add_sheet(app, Sheet::Result, in_state(GamePhase::Ended), draw);
}

fn draw_banner(mut canvas: Canvas, game: GameQuery, layout: Res<Layout>) {
    let Some(winner) = game.seats_where(|player| player.has_won).first() else { return };
    let (painter, board) = (&mut canvas.painter("banner"), layout.board);
    let words = tr!("sheet-result-winner", player = game.who(winner));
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
    (game, tallies, online): (GameQuery, Res<Tallies>, Option<Res<Online>>),
) {
    let (ref mut painter, mut rect) = canvas.painter(Sheet::Result);
    draw_buttons(painter, &mut commands, &mut mode, &game, online.is_some(), &mut rect);
    if let Some(failure) = game.finished().map(|game| game.dice()).filter(|dice| dice.has_failed()) {
        painter.paragraph(&mut rect, Text::caption(&failure.in_words()).heavy().colour(WARNING), 0.0);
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
        totals::draw(painter, &game, &tallies, column);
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
        Occasion::Lesson => (Control::FinishLesson, tr!("sheet-result-finish")),
        _ => (Control::Rematch, if is_online { tr!("sheet-result-play-again") } else { tr!("sheet-result-rematch") }),
    };
    match (Button::new(control, label).primary().guarded().show(painter, lower), control) {
        (true, Control::Rematch) => commands.trigger(Rematch(None)),
        (true, _) => commands.trigger(LeaveFrom::Sheet),
        (false, _) => {}
    }
    if Button::icon_only(Control::Home, tr!("sheet-result-home"), Icon::Home).guarded().show(painter, home) {
        commands.trigger(LeaveFrom::Sheet);
    }
    let recorded = game.finished().map(drop).ok_or(tr!("sheet-result-no-record"));
    let (mut replay, width) = (looks, looks.width());
    if Button::new(Control::Review, tr!("sheet-result-review"))
        .icon(Icon::Chart)
        .guarded()
        .unless(recorded)
        .show(painter, replay.cut_left(width / 2.0 - 2.0, TIGHT))
    {
        mode.set(Mode::Review);
    }
    if Button::new(Control::Replay, tr!("sheet-result-replay"))
        .icon(Icon::Play)
        .guarded()
        .unless(recorded)
        .show(painter, replay)
    {
        commands.trigger(OpenReplay { from: Rewind { moves: 0, viewer: None }, turning_point: None });
    }
}

/// A source of points: its picture, how many it gave, its colour, and the words for so many.
type Source = (Picture, u8, Color32, fn(u8) -> String);

fn draw_bar(painter: &mut Painter, mut bar: Rect, seat: Seat, score: Score, most: u8) {
    let point = bar.width() / f32::from(most);
    let sources: [Source; 11] = [
        (PieceArt::Town.into(), score.towns, CARD, |count| tr!("sheet-result-from-settlements", count = count)),
        (PieceArt::City.into(), score.cities, RECESSED, |count| tr!("sheet-result-from-cities", count = count)),
        (PieceArt::Metropolis.into(), score.metropolises, GOLD, |count| {
            tr!("sheet-result-from-metropolises", count = count)
        }),
        (Icon::Shield.into(), score.defender, CARD, |count| tr!("sheet-result-from-defending", count = count)),
        (PieceArt::Merchant.into(), score.merchant, RECESSED, |count| tr!("sheet-result-from-merchant", count = count)),
        (Icon::Route.into(), score.longest_route, GOLD, |count| tr!("sheet-result-from-route", count = count)),
        (Icon::Knight.into(), score.largest_army, GOLD, |count| tr!("sheet-result-from-army", count = count)),
        (Icon::Points.into(), score.islands, RECESSED, |count| tr!("sheet-result-from-new-land", count = count)),
        (PieceArt::Ship.into(), score.gifts, CARD, |count| tr!("sheet-result-from-gifts", count = count)),
        (Icon::Trade.into(), score.trade_routes, RECESSED, |count| {
            tr!("sheet-result-from-trade-routes", count = count)
        }),
        (CardArt::Landmark.into(), score.cards, CARD, |count| tr!("sheet-result-from-landmarks", count = count)),
    ];
    for (source, (picture, points, fill, words)) in sources.into_iter().enumerate().filter(|(_, source)| source.1 > 0) {
        let mut part = bar.cut_left(point * f32::from(points) - 1.0, 1.0);
        if picture == CardArt::Landmark.into() {
            // They were hidden until now, and turn over.
            part = part.shrink2(vec2(part.width() / 2.0 * (1.0 - painter.entrance("landmarks", 0.9)), 0.0));
        }
        let response = painter.ui.interact(part, painter.ui.id().with((seat, source)), egui::Sense::CLICK);
        painter.explain(&response, part, || words(points));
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
