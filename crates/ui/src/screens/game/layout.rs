//! Where everything goes, in each of the three layouts.

use bevy::prelude::{App, Commands, IntoSystemConfigs, Query, Res, Resource, Update, With};
use egui::{Rect, vec2};
use quayholm_game::Online;
use quayholm_game::entities::{Barbarians, Player};

use super::schedule::GameUiSet;
use super::sheet_slot::{Sheet, ShownSheet};
use crate::theme::{GAP, SHEET_RADIUS, TIGHT, TOUCH};
use crate::widgets::{Canvas, Cut, FormFactor, Painter, square};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, arrange.in_set(GameUiSet::Arrange));
}

const TIMER: f32 = 34.0;
const BARBARIANS: f32 = 34.0;
const PRIMARY: f32 = 52.0;
/// The least height that a sheet's contents are laid out for.
const SHEET: f32 = 280.0;

/// The place of every part, worked out once a frame.
#[derive(Resource)]
pub struct Layout {
    pub board: Rect,
    /// The paper that the rest lies on.
    pub panels: Vec<Rect>,
    pub chips: Vec<Rect>,
    pub menu: Rect,
    pub corners: Corners,
    pub news: News,
    /// The places of the dock's parts, or `None` where a sheet takes its place.
    pub dock: Option<Dock>,
    pub sheet: Rect,
    pub bank: Option<Rect>,
    pub dice_chart: Option<Rect>,
    /// A strip under the board, at a table with a turn timer.
    pub timer: Option<Rect>,
    /// A strip over the board, in a game with knights.
    pub barbarians: Option<Rect>,
}

/// The buttons that float over the board, where an island leaves room.
pub struct Corners {
    pub chat: Rect,
    pub fit: Rect,
    pub undo: Rect,
    pub hint: Rect,
}

impl Corners {
    fn of(board: Rect) -> Self {
        let centres = board.shrink(TOUCH / 2.0 + TIGHT);
        let [chat, fit, undo, hint] =
            [centres.left_top(), centres.right_top(), centres.left_bottom(), centres.right_bottom()]
                .map(|centre| square(centre, TOUCH));
        Self { chat, fit, undo, hint }
    }
}

/// How the log is shown.
pub enum News {
    /// A bar with the last move, which opens the log when tapped.
    Bar(Rect),
    /// A line for the last move if there is room, and a button for the log.
    Line(Option<Rect>, Rect),
    Whole(Rect),
}

pub struct Dock {
    pub prompt: Rect,
    pub hand: Rect,
    pub build: Rect,
    pub cards: Rect,
    pub trade: Rect,
    /// The button for city improvements, in a game with knights.
    pub tracks: Option<Rect>,
    pub primary: Rect,
}

fn arrange(
    mut commands: Commands,
    mut canvas: Canvas,
    (sheet, online): (Res<ShownSheet>, Option<Res<Online>>),
    (players, barbarians): (Query<(), With<Player>>, Query<(), With<Barbarians>>),
) {
    let (painter, has_knights) = (&canvas.painter("layout"), !barbarians.is_empty());
    let mut layout = Layout::new(painter, players.iter().count(), sheet.0);
    if has_knights {
        layout.make_room_for_knights(painter.form_factor());
    }
    if online.is_some_and(|online| online.has_timer()) {
        layout.timer = Some(layout.board.cut_bottom(TIMER, 0.0).shrink2(vec2(GAP, TIGHT)));
        layout.corners = Corners::of(layout.board);
    }
    commands.insert_resource(layout);
}

/// A run condition: no sheet has taken the dock's place.
pub fn has_dock(layout: Option<Res<Layout>>) -> bool {
    layout.is_some_and(|layout| layout.dock.is_some())
}

impl Layout {
    /// Returns the dock, for a system that runs if [`has_dock`].
    pub fn dock(&self) -> &Dock {
        self.dock.as_ref().expect("the dock's systems run only while it has a place")
    }

    fn new(painter: &Painter, seats: usize, sheet: Option<Sheet>) -> Self {
        let in_the_dock = sheet.filter(|&sheet| sheet != Sheet::DockTip);
        let mut layout = match painter.form_factor() {
            FormFactor::Portrait => Self::portrait(painter, seats, in_the_dock.is_some()),
            FormFactor::Landscape => Self::landscape(painter, seats, in_the_dock),
            FormFactor::Desktop => return Self::desktop(painter, seats, sheet),
        };
        if sheet == Some(Sheet::DockTip) {
            let mut room = layout.board.shrink(GAP);
            let paper = room.cut_bottom(room.height().min(SHEET * painter.options.text_scale - 40.0), 0.0);
            layout.panels.push(paper);
            layout.sheet = paper.shrink(GAP);
        }
        layout
    }

    fn make_room_for_knights(&mut self, form: FormFactor) {
        let strip = self.board.cut_top(BARBARIANS, 0.0).shrink2(vec2(TIGHT, 0.0));
        self.barbarians = Some(strip.with_min_y(strip.top() + TIGHT).at_most(vec2(520.0, BARBARIANS)));
        self.corners = Corners::of(self.board);
        let Some(dock) = &mut self.dock else { return };
        match form {
            FormFactor::Portrait => {
                let mut row = dock.cards.union(dock.primary);
                let unit = row.width() / 344.0;
                dock.cards = row.cut_left(58.0 * unit, TIGHT);
                dock.tracks = Some(row.cut_left(72.0 * unit, TIGHT));
                (dock.trade, dock.primary) = (row.cut_left(78.0 * unit, TIGHT), row);
            }
            FormFactor::Landscape => {
                let mut row = dock.cards.union(dock.trade);
                dock.cards = row.cut_left(72.0, TIGHT);
                (dock.tracks, dock.trade) = (Some(row.cut_left(84.0, TIGHT)), row);
            }
            FormFactor::Desktop => {
                let mut row = dock.hand.union(dock.trade);
                dock.hand = row.cut_left(row.width() * 0.36, GAP);
                dock.cards = row.cut_left(72.0, 12.0);
                dock.trade = row.cut_right(84.0, 12.0);
                dock.tracks = Some(row.cut_right(76.0, TIGHT));
                dock.build = row;
            }
        }
    }

    fn portrait(painter: &Painter, seats: usize, has_sheet: bool) -> Self {
        let mut area = painter.safe_area();
        let mut top = area.cut_top(TIGHT + 68.0 + TIGHT + TOUCH, 0.0).shrink2(vec2(TIGHT, 0.0));
        let mut bar = top.cut_bottom(TOUCH, TIGHT);
        let paper = area.cut_bottom(if has_sheet { SHEET + 12.0 } else { 262.0 }, 0.0);
        let sheet = paper.shrink2(vec2(GAP, 0.0)).with_min_y(paper.top() + GAP).with_max_y(paper.bottom() - TIGHT);

        let mut rows = sheet;
        let mut buttons = rows.cut_bottom(PRIMARY, 6.0);
        let side = (buttons.width() * 0.27).floor();
        let dock = Dock {
            build: rows.cut_bottom(76.0, 6.0),
            hand: rows.cut_bottom(60.0, TIGHT),
            prompt: rows.with_min_y(rows.top() - 2.0),
            cards: buttons.cut_left(side, TIGHT),
            trade: buttons.cut_left(side, TIGHT),
            primary: buttons,
            tracks: None,
        };
        Self {
            board: area,
            corners: Corners::of(area),
            panels: vec![paper.with_max_y(painter.screen().bottom() + SHEET_RADIUS)],
            chips: top.with_min_y(top.top() + TIGHT).columns(seats, TIGHT).collect(),
            menu: bar.cut_right(TOUCH, TIGHT),
            news: News::Bar(bar),
            dock: Some(dock).filter(|_| !has_sheet),
            sheet,
            bank: None,
            dice_chart: None,
            timer: None,
            barbarians: None,
        }
    }

    fn landscape(painter: &Painter, seats: usize, sheet: Option<Sheet>) -> Self {
        let (has_sheet, replaying) = (sheet.is_some(), sheet == Some(Sheet::Replay));
        let mut area = painter.safe_area().shrink2(vec2(0.0, TIGHT));
        area.min.x += TIGHT;
        let mut left = area.cut_left(if area.width() < 720.0 { 100.0 } else { 124.0 }, 0.0);
        let paper = area.cut_right(272.0, 0.0);
        let mut buttons = left.cut_bottom(TOUCH, TIGHT);
        let chips = if seats > 4 {
            left.rows(3, TIGHT).flat_map(|row| row.columns(2, TIGHT)).take(seats).collect()
        } else {
            left.rows(4, TIGHT).take(seats).collect()
        };

        let sheet = paper.shrink2(vec2(GAP, 6.0));
        let mut rows = sheet;
        let primary = rows.cut_bottom(PRIMARY, TIGHT);
        let mut pair = rows.cut_bottom(TOUCH, TIGHT);
        let dock = Dock {
            primary,
            cards: pair.cut_left(pair.width() / 2.0 - 2.0, TIGHT),
            trade: pair,
            tracks: None,
            build: rows.cut_bottom(68.0, TIGHT),
            hand: rows.cut_bottom(56.0, 2.0),
            prompt: rows.cut_bottom(58.0, 0.0),
        };
        let under_the_board = replaying.then(|| area.cut_bottom(36.0, TIGHT).shrink2(vec2(GAP, 0.0)));
        Self {
            board: area.expand2(vec2(0.0, TIGHT)),
            corners: Corners::of(area.expand2(vec2(0.0, TIGHT))),
            panels: vec![paper.with_max_x(painter.screen().right() + SHEET_RADIUS)],
            chips,
            menu: buttons.cut_left(buttons.width() / 2.0 - 2.0, TIGHT),
            news: News::Line(Some(rows.shrink2(vec2(TIGHT, 0.0))).filter(|_| !has_sheet).or(under_the_board), buttons),
            dock: Some(dock).filter(|_| !has_sheet),
            sheet,
            bank: None,
            dice_chart: None,
            timer: None,
            barbarians: None,
        }
    }

    fn desktop(painter: &Painter, seats: usize, sheet: Option<Sheet>) -> Self {
        let mut area = painter.safe_area().shrink(GAP);
        let bottom = area.cut_bottom(112.0, GAP);
        let mut left = area.cut_left(240.0, 0.0);
        let mut right = area.cut_right(316.0, 0.0);
        let mut header = area.cut_top(PRIMARY, 0.0).shrink2(vec2(GAP, 0.0));
        let menu = header.cut_right(PRIMARY, GAP);
        let height = ((left.height() - 176.0) / seats as f32 - 6.0).clamp(TOUCH, 84.0);
        let chips = (0..seats).map(|_| left.cut_top(height, 6.0)).collect();
        let bank = left.cut_bottom(left.height().min(208.0), 0.0);
        let height = match sheet {
            None => 132.0,
            Some(Sheet::Result) => SHEET + 80.0,
            Some(Sheet::Tracks) => SHEET + 120.0,
            Some(_) => SHEET + 32.0,
        };
        let lower = right.cut_bottom(height, GAP);

        let mut row = bottom.shrink(12.0);
        let primary = row.cut_right(190.0, 16.0);
        let dock = Dock {
            prompt: header.shrink2(vec2(12.0, 2.0)),
            hand: row.cut_left(row.width() * 0.34, GAP),
            cards: row.cut_left(row.width() * 0.15, 24.0),
            trade: row.cut_right(row.width() * 0.18, 24.0),
            build: row,
            tracks: None,
            primary,
        };
        Self {
            board: area,
            corners: Corners::of(area),
            panels: vec![header, bank, right, lower, bottom],
            chips,
            menu,
            news: News::Whole(right.shrink(12.0)),
            dock: Some(dock),
            sheet: lower.shrink(12.0),
            bank: Some(bank.shrink(12.0)),
            dice_chart: Some(lower.shrink(12.0)).filter(|_| sheet.is_none()),
            timer: None,
            barbarians: None,
        }
    }
}
