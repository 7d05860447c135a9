//! The screen of a game.

mod afterwards;
mod aids;
mod annals;
mod board;
mod chips;
mod dock;
mod draft;
mod figures;
mod layout;
mod ledger;
mod log;
mod motion;
mod network;
mod orders;
mod outbox;
mod recap;
mod scene;
mod sheets;

use bevy::prelude::*;
use quayholm_game::entities::{Occasion, Table};
use quayholm_game::{GamePhase, Pace, StartGame};
use quayholm_rules::Fact;

use self::afterwards::Afterwards;
use self::board::Camera;
use self::draft::Draft;
use self::figures::Tab;
use self::layout::Layout;
use self::motion::Motion;
use self::orders::{Order, Steward};
use self::outbox::Outbox;
use self::scene::{Scene, Stage};
use self::sheets::Tip;
use crate::UiSet;
use crate::dialogs::{Back, Dialog, Dialogs};
use crate::lessons::Lesson;
use crate::pen::{Button, Canvas, Pen};
use crate::theme::SHEET_RADIUS;
use crate::together::{Chat, Errand};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Draft>()
        .init_resource::<Camera>()
        .init_resource::<Afterwards>()
        .add_plugins((annals::plugin, motion::plugin, outbox::plugin))
        .add_systems(
            Update,
            forget_last_game.in_set(UiSet::Listen).run_if(on_event::<StartGame>.or(on_event::<Errand>)),
        )
        .add_systems(Update, forget_last_table.in_set(UiSet::Listen))
        .add_systems(Update, draw.in_set(UiSet::Screen).run_if(not(in_state(GamePhase::Lobby))));
}

/// What every part of the screen works with.
struct Desk<'a> {
    scene: &'a Scene<'a>,
    motion: &'a Motion,
    draft: &'a mut Draft,
    outbox: &'a mut Outbox,
    camera: &'a mut Camera,
    afterwards: &'a mut Afterwards,
    tab: &'a mut Tab,
    pace: Pace,
    tip: Option<Tip>,
    order: Option<Order>,
}

fn forget_last_game(mut commands: Commands) {
    commands.insert_resource(Camera::default());
    commands.insert_resource(Outbox::default());
}

/// A rejoin lays the table afresh too, and places on one board mean nothing on another.
fn forget_last_table(mut commands: Commands, mut outbox: ResMut<Outbox>, laid: Query<(), Added<Table>>) {
    if !laid.is_empty() {
        outbox.clear();
        commands.insert_resource(Draft::default());
        commands.insert_resource(Motion::default());
        commands.insert_resource(Afterwards::default());
    }
}

fn draw(
    mut canvas: Canvas,
    mut steward: Steward,
    stage: Stage,
    (motion, chat): (Res<Motion>, Res<Chat>),
    (mut draft, mut outbox, mut camera): (ResMut<Draft>, ResMut<Outbox>, ResMut<Camera>),
    (mut afterwards, mut tab): (ResMut<Afterwards>, Local<Tab>),
    (mut back, mut dialogs): (ResMut<Back>, ResMut<Dialogs>),
) {
    let Some(scene) = &stage.scene() else { return };
    let pen = &mut canvas.pen("play");
    if draft.follow(scene) && scene.people().count() > 1 {
        pen.notice.clear();
    }
    let desk = &mut Desk {
        scene,
        motion: &motion,
        tip: Tip::due(scene, &steward.settings).filter(|_| outbox.is_empty()),
        draft: &mut draft,
        outbox: &mut outbox,
        camera: &mut camera,
        afterwards: &mut afterwards,
        tab: &mut tab,
        pace: steward.settings.pace,
        order: None,
    };
    if back.take() && !desk.draft.step_back() && !desk.leave_afterwards() {
        dialogs.open(Dialog::Menu);
    }
    match desk.afterwards.page {
        Some(page) => afterwards::review::draw(pen, desk, page),
        None => draw_table(pen, desk, &chat, &mut dialogs),
    }
    if let Some(order) = desk.order.take() {
        steward.carry_out(order, pen, scene, &mut dialogs);
    }
}

fn draw_table(pen: &mut Pen, desk: &mut Desk, chat: &Chat, dialogs: &mut Dialogs) {
    let (scene, sheet) = (desk.scene, desk.sheet());
    let layout = Layout::new(pen, scene.cast.len(), sheet);
    pen.notice.spotlight = desk.spotlight();

    pen.sea();
    let lens = board::draw(pen, desk, &layout);
    for (index, &panel) in layout.panels.iter().enumerate() {
        pen.panel(panel, SHEET_RADIUS, &index.to_string());
    }
    if let Some(sheet) = sheet {
        sheets::draw(pen, desk, sheet, &layout);
    }
    if let Some(places) = &layout.dock {
        dock::draw(pen, desk, places);
    }
    chips::draw(pen, desk, &layout.chips);
    log::draw_news(pen, desk, &layout);
    ledger::draw(pen, scene, &layout);
    if scene.network.is_some() {
        chat.button(pen, layout.corners.chat, dialogs);
    }
    if !desk.outbox.is_empty() {
        pen.describe(layout.sheet, "Sending a move", ());
    }
    network::draw(pen, scene, layout.board);
    desk.motion.draw_flights(pen, scene, &layout, lens);
    if Button::icon_only("Menu", "icons/menu").on_sea().show(pen, layout.menu) {
        dialogs.open(Dialog::Menu);
    }
    aids::draw(pen, desk, &layout, lens);
}

impl Desk<'_> {
    /// How the label starts of the control that a hint or the lesson points at.
    fn spotlight(&self) -> Option<String> {
        if let Some(advice) = &self.draft.advice {
            return advice.control.clone();
        }
        let undecided = self.sheet().is_none() && self.tool().is_none() && self.scene.prompt().is_some();
        let view = self.scene.view.filter(|_| undecided && self.scene.table.occasion == Occasion::Lesson)?;
        let traded = |fact: &Fact| matches!(*fact, Fact::Offered { seat, .. } | Fact::TradedWithBank { seat, .. } if seat == view.seat);
        Lesson::next_step(view, self.scene.log.iter().any(traded))
    }
}
