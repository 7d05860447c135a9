//! The screen of a game.

mod board;
mod chips;
mod dock;
mod draft;
mod layout;
mod ledger;
mod log;
mod motion;
mod outbox;
mod scene;
mod sheets;

use bevy::prelude::*;
use quayholm_game::{GamePhase, LeaveGame, StartGame, Uncover};
use quayholm_rules::Seat;

use self::board::Camera;
use self::draft::Draft;
use self::layout::Layout;
use self::motion::Motion;
use self::outbox::Outbox;
use self::scene::{Scene, Stage};
use crate::UiSet;
use crate::dialogs::{Back, Dialog, Dialogs};
use crate::pen::{Button, Canvas};
use crate::settings::Lineup;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Draft>()
        .init_resource::<Camera>()
        .add_plugins((motion::plugin, outbox::plugin))
        .add_systems(Update, forget_last_game.in_set(UiSet::Listen).run_if(on_event::<StartGame>))
        .add_systems(Update, draw.in_set(UiSet::Screen).run_if(not(in_state(GamePhase::Lobby))));
}

/// What every part of the screen works with.
struct Desk<'a> {
    scene: &'a Scene<'a>,
    motion: &'a Motion,
    draft: &'a mut Draft,
    outbox: &'a mut Outbox,
    order: Option<Order>,
}

/// What a person asks for that is not a move.
enum Order {
    Uncover(Seat),
    Rematch,
    Leave,
}

fn forget_last_game(mut commands: Commands) {
    commands.insert_resource(Draft::default());
    commands.insert_resource(Camera::default());
    commands.insert_resource(Outbox::default());
}

fn draw(
    mut commands: Commands,
    mut canvas: Canvas,
    stage: Stage,
    motion: Res<Motion>,
    (mut draft, mut outbox, mut camera): (ResMut<Draft>, ResMut<Outbox>, ResMut<Camera>),
    (mut back, mut dialogs): (ResMut<Back>, ResMut<Dialogs>),
) {
    let Some(scene) = &stage.scene() else { return };
    let pen = &mut canvas.pen("play");
    if draft.follow(scene) {
        pen.notice.clear();
    }
    let asks_for_menu = back.take() && !draft.step_back();
    let desk = &mut Desk { scene, motion: &motion, draft: &mut draft, outbox: &mut outbox, order: None };
    let sheet = desk.sheet();
    let layout = Layout::new(pen, scene.cast.len(), sheet.is_some());

    pen.sea();
    let lens = board::draw(pen, desk, &mut camera, layout.board);
    for (index, &panel) in layout.panels.iter().enumerate() {
        pen.panel(panel, crate::theme::SHEET_RADIUS, &index.to_string());
    }
    chips::draw(pen, desk, &layout.chips);
    log::draw_news(pen, desk, &layout);
    ledger::draw(pen, scene, &layout);
    if let Some(places) = &layout.dock {
        dock::draw(pen, desk, places);
    }
    if let Some(sheet) = sheet {
        sheets::draw(pen, desk, sheet, &layout);
    }
    motion.draw_flights(pen, scene, &layout, lens);
    if Button::icon_only("Menu", "icons/menu").on_sea().show(pen, layout.menu) || asks_for_menu {
        dialogs.open(Dialog::Menu);
    }

    match desk.order {
        None => {}
        Some(Order::Uncover(seat)) => _ = commands.send_event(Uncover(seat)),
        Some(Order::Leave) => _ = commands.send_event(LeaveGame),
        Some(Order::Rematch) => {
            let players = scene.cast.iter().map(|actor| (actor.name, actor.controller));
            Lineup::like(players, scene.public.options).begin(pen, &mut commands);
        }
    }
}
