//! The editor's page: its layout, its verdict, and its buttons.

use bevy::prelude::{App, IntoSystemConfigs, Local, ResMut, Update, in_state};
use egui::{Rect, vec2};

use super::rules_dialog::RulesDialog;
use super::toolbox::Chosen;
use super::trial_dialog::TrialDialog;
use super::work::{Verdict, Work};
use super::{canvas, toolbox};
use crate::art::Icon;
use crate::control::Control;
use crate::dialogs::Dialogs;
use crate::map_sharing::{MapChooser, ShareDialog};
use crate::navigation::{Back, Screen};
use crate::sets::UiSet;
use crate::theme::{ACTION, GAIN, GAP, INK, PAPER, RADIUS, RECESSED, TIGHT, TOUCH, WARNING};
use crate::widgets::{Button, Canvas, Cut, FormFactor, Painter, Text, square};
use crate::words::{draft_title, tr};

const SIDE: f32 = 340.0;
const VERDICT: f32 = 56.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(UiSet::Screen).run_if(in_state(Screen::Editor)));
}

struct Layout {
    header: Rect,
    canvas: Rect,
    verdict: Rect,
    toolbox: Rect,
    actions: Rect,
}

impl Layout {
    fn of(painter: &Painter) -> Self {
        let mut area = painter.safe_area();
        if painter.form_factor() == FormFactor::Portrait {
            let mut column = area.shrink(GAP);
            let (header, actions) = (column.cut_top(TOUCH, GAP), column.cut_bottom(TOUCH, TIGHT));
            let (toolbox, verdict) = (column.cut_bottom(toolbox::HEIGHT, TIGHT), column.cut_bottom(VERDICT, TIGHT));
            return Self { header, canvas: column.expand2(vec2(GAP, 0.0)), verdict, toolbox, actions };
        }
        let mut side = area.cut_right(SIDE, 0.0).shrink(GAP);
        let (header, actions) = (side.cut_top(TOUCH, TIGHT), side.cut_bottom(TOUCH, TIGHT));
        Self {
            header,
            canvas: area,
            toolbox: side.cut_top(toolbox::HEIGHT, 0.0),
            verdict: side.cut_top(VERDICT, 0.0),
            actions,
        }
    }
}

fn draw(
    mut surface: Canvas,
    (mut dialogs, mut back, mut chooser): (Dialogs, ResMut<Back>, MapChooser),
    mut work: ResMut<Work>,
    (mut chosen, mut view): (Local<Chosen>, Local<canvas::View>),
) {
    let painter = &mut surface.painter("editor");
    let layout = Layout::of(painter);
    painter.fill(painter.screen(), 0.0, PAPER);
    canvas::draw(painter, layout.canvas, &mut view, chosen.brush, &mut work);
    if draw_header(painter, layout.header, &mut work) || back.take() {
        chooser.screen.set(Screen::Maps);
    }
    toolbox::draw(painter, layout.toolbox, &mut chosen, &mut work);
    draw_verdict(painter, layout.verdict, work.verdict());
    draw_actions(painter, layout.actions, &mut work, &mut chooser, &mut dialogs);
}

/// Draws the title between Back, Undo and Redo, and returns whether Back was pressed.
fn draw_header(painter: &mut Painter, mut row: Rect, work: &mut Work) -> bool {
    let closed =
        Button::icon_only(Control::Back, tr!("common-back"), Icon::Back).show(painter, row.cut_left(TOUCH, 12.0));
    let may = |is_able: bool| if is_able { Ok(()) } else { Err(tr!("editor-no-such-step")) };
    let redo = Button::icon_only(Control::Redo, tr!("editor-redo"), Icon::Redo).unless(may(work.can_redo()));
    redo.show(painter, row.cut_right(TOUCH, TIGHT)).then(|| work.redo());
    let undo = Button::icon_only(Control::Undo, tr!("editor-undo"), Icon::Undo).unless(may(work.can_undo()));
    undo.show(painter, row.cut_right(TOUCH, GAP)).then(|| work.undo());
    painter.text(row, Text::heading(draft_title(&work.current.draft.title)));
    closed
}

fn draw_verdict(painter: &mut Painter, rect: Rect, verdict: &Verdict) {
    let (icon, colour) = match (&verdict.map, verdict.has_warning) {
        (None, true) => (Icon::Warning, WARNING),
        (None, false) => (Icon::Edit, ACTION),
        (Some(_), true) => (Icon::Warning, INK),
        (Some(_), false) => (Icon::Check, GAIN),
    };
    painter.fill(rect, RADIUS, RECESSED);
    painter.describe(rect, Control::Verdict, &verdict.words);
    let mut inside = rect.shrink2(vec2(GAP, 2.0));
    painter.tinted(square(inside.cut_left(22.0, GAP).center(), 22.0), icon, colour);
    painter.text(inside, Text::caption(&verdict.words));
}

fn draw_actions(painter: &mut Painter, row: Rect, work: &mut Work, chooser: &mut MapChooser, dialogs: &mut Dialogs) {
    let (places, verdict) = (row.columns(4, TIGHT).collect::<Vec<_>>(), &*work.verdict());
    if Button::new(Control::DraftRules, tr!("editor-rules")).show(painter, places[0]) {
        dialogs.open(RulesDialog);
    }
    let is_sound = || verdict.map.as_ref().map(drop).ok_or(verdict.words.as_str());
    let tries = Button::new(Control::TryMap, tr!("editor-try")).unless(is_sound()).show(painter, places[1]);
    let shares = Button::new(Control::ShareMap, tr!("editor-share")).unless(is_sound()).show(painter, places[2]);
    let saves = Button::new(Control::SaveMap, tr!("editor-save")).primary().unless(is_sound()).show(painter, places[3]);
    match &verdict.map {
        Some(map) if tries => dialogs.open(TrialDialog::new(map.clone())),
        Some(map) if shares || saves => {
            let map = chooser.keep(map.clone(), work.current.file.as_deref());
            work.note_file(Some(map.name().to_owned()));
            if saves { chooser.choose(&map, painter.overlay) } else { dialogs.open(ShareDialog(map)) }
        }
        _ => {}
    }
}
