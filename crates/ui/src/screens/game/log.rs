//! The log's panel: what has happened, in sentences, and the tabs of figures beside it.

use std::ops::Range;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{App, IntoSystemConfigs, Res, ResMut, Resource, Single, Update};
use egui::{Rect, Sense, vec2};
use quayholm_game::entities::Bank;
use quayholm_rules::Fact;

use super::bank;
use super::board::Camera;
use super::figures::tallies::Tallies;
use super::figures::{dice, hands, luck, seal};
use super::last_move::draw_last_move;
use super::layout::{Layout, News};
use super::narration::Narration;
use super::places::place_of;
use super::query::GameQuery;
use super::schedule::Layer;
use super::sheet_slot::{ChosenSheet, Sheet, add_sheet, is_chosen};
use super::sheets::{SheetCanvas, close_button};
use crate::art::Icon;
use crate::control::{Control, Tab};
use crate::theme::{DEEP_SEA, GAP, INK, MIST, PAPER, RECESSED, SOFT_INK, TIGHT, TOUCH};
use crate::widgets::{Button, Canvas, Cut, FormFactor, Painter, square};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenTab>().add_systems(Update, draw_news.in_set(Layer::Log));
    add_sheet(app, Sheet::Log, is_chosen(Sheet::Log), draw_sheet);
}

#[derive(Resource, Default)]
struct OpenTab(Tab);

/// The log and the figures that follow from it, under tabs. All of it is public.
#[derive(SystemParam)]
struct Tabs<'w> {
    open: ResMut<'w, OpenTab>,
    camera: ResMut<'w, Camera>,
    narration: Res<'w, Narration>,
    tallies: Res<'w, Tallies>,
    bank: Single<'w, &'static Bank>,
}

impl Tabs<'_> {
    fn draw(&mut self, painter: &mut Painter, game: &GameQuery, header: Rect, body: Rect) {
        let (tallies, has_tracker) = (&*self.tallies, game.public().options.card_tracker);
        let hides_the_bank = painter.form_factor() != FormFactor::Desktop;
        let tabs = [
            (Tab::Moves, tr!("log-tab-moves")),
            (Tab::Hands, tr!("log-tab-hands")),
            (Tab::Bank, tr!("log-tab-bank")),
            (Tab::Dice, tr!("log-tab-dice")),
            (Tab::Luck, tr!("log-tab-luck")),
        ];
        let offered = tabs
            .into_iter()
            .filter(|&(tab, _)| (tab != Tab::Hands || has_tracker) && (tab != Tab::Bank || hides_the_bank));
        let offered: Vec<_> = offered.map(|(tab, label)| (tab, Control::Tab(tab), label)).collect();
        if offered.iter().all(|&(tab, ..)| tab != self.open.0) {
            self.open.0 = Tab::Moves;
        }
        painter.segments(header, &mut self.open.0, &offered);
        match self.open.0 {
            Tab::Hands => {
                painter.scroll(body, "hands", |painter, column| hands::draw_tracker(painter, game, tallies, column));
            }
            Tab::Bank => bank::draw(painter, game, *self.bank, body.shrink(TIGHT)),
            Tab::Dice => painter.scroll(body, "dice", |painter, column| {
                dice::draw_lead(painter, game, tallies, column);
                dice::draw_rolls(painter, game, tallies, column.cut_top(124.0, 6.0));
                seal::draw(painter, game, column);
            }),
            Tab::Luck => painter.scroll(body, "luck", |painter, column| {
                luck::draw_lead(painter, game, tallies, column);
                luck::draw(painter, game, tallies, column);
            }),
            Tab::Moves => draw_log(painter, game, &self.narration, &mut self.camera, body),
        }
    }
}

fn draw_sheet(mut canvas: SheetCanvas, mut tabs: Tabs, mut chosen: ResMut<ChosenSheet>, game: GameQuery) {
    let (ref mut painter, mut rect) = canvas.painter(Sheet::Log);
    let mut header = rect.cut_top(TOUCH, TIGHT);
    // A narrow sheet needs all its width for the tabs, and has the log's own button to close it.
    if painter.form_factor() == FormFactor::Portrait {
        close_button(painter, &mut chosen, header.cut_right(TOUCH, TIGHT));
    }
    tabs.draw(painter, &game, header, rect);
}

/// How far past the bottom of the view the log is laid out. The rest follows as it is scrolled to.
const LOOK_AHEAD: f32 = 400.0;

fn draw_news(
    mut canvas: Canvas,
    mut tabs: Tabs,
    mut chosen: ResMut<ChosenSheet>,
    game: GameQuery,
    layout: Res<Layout>,
) {
    let painter = &mut canvas.painter("news");
    let opens = match layout.news {
        News::Whole(mut rect) => {
            let header = rect.cut_top(TOUCH, GAP);
            return tabs.draw(painter, &game, header, rect);
        }
        News::Bar(rect) => {
            let response = painter.control(rect, Control::Log, tr!("log-open"));
            let mut face = painter.key_cap(&response, DEEP_SEA, true).shrink2(vec2(10.0, 2.0));
            painter.tinted(square(face.cut_right(18.0, 4.0).center(), 18.0), Icon::Log, MIST);
            draw_last_move(painter, &game, &tabs.narration, face, PAPER);
            response.clicked()
        }
        News::Line(line, button) => {
            if let Some(line) = line {
                draw_last_move(
                    painter,
                    &game,
                    &tabs.narration,
                    line,
                    if layout.dock.is_some() { SOFT_INK } else { PAPER },
                );
            }
            Button::icon_only(Control::Log, tr!("log-open"), Icon::Log).on_sea().show(painter, button)
        }
    };
    if opens {
        chosen.0 = Some(Sheet::Log).filter(|&sheet| chosen.0 != Some(sheet));
    }
}

fn begins_turn(fact: &Fact) -> bool {
    matches!(fact, Fact::TurnStarted { .. })
}

fn begins_go(fact: &Fact) -> bool {
    matches!(fact, Fact::BuiltTown { .. } | Fact::BuiltCity { .. } | Fact::PlacedPort { .. })
}

/// Lists `places` in the log by groups, the latest group first. It looks no further back than it is read.
fn latest_first(log: &[Fact], places: Range<usize>, begins_group: fn(&Fact) -> bool) -> impl Iterator<Item = usize> {
    let mut start = places.end;
    log[places].chunk_by(move |_, next| !begins_group(next)).rev().flat_map(move |group| {
        start -= group.len();
        start..start + group.len()
    })
}

/// Draws the whole log, the latest turn first, each read from top to bottom. A tap on a line points at where it
/// happened.
fn draw_log(painter: &mut Painter, game: &GameQuery, narration: &Narration, camera: &mut Camera, rect: Rect) {
    painter.scroll(rect, "log", |painter, column| {
        let log = game.log();
        let first_turn = log.iter().position(begins_turn).unwrap_or(log.len());
        // The opening is longer than the view, so it too is told a go at a time, the latest first.
        let goes = latest_first(log, 0..first_turn, begins_go);
        for place in latest_first(log, first_turn..log.len(), begins_turn).chain(goes) {
            if place < first_turn && begins_go(&log[place]) {
                column.cut_top(GAP, 0.0);
            }
            let sentence = narration.sentence(game, place);
            if column.top() > rect.bottom() + LOOK_AHEAD {
                break;
            } else if sentence.is_empty() {
                continue;
            }
            let prose = painter.set_prose(&sentence, vec2(column.width() - 2.0 * GAP, f32::INFINITY));
            let heading = begins_turn(&log[place]);
            let line = column.cut_top(prose.height + if heading { 6.0 } else { 0.0 }, 4.0);
            if heading {
                painter.fill(line, GAP, RECESSED);
            }
            painter.prose(line.shrink2(vec2(GAP, 0.0)), &prose, INK);
            if let Some(point) = place_of(&log[place], game.board())
                && painter.ui.interact(line, painter.ui.id().with(place), Sense::CLICK).clicked()
            {
                camera.point_at(point, painter.now());
            }
        }
    });
}
