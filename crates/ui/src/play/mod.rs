//! The screen of a game.

mod board;
mod chips;
mod dock;
mod draft;
mod layout;
mod ledger;
mod log;
mod motion;
mod network;
mod outbox;
mod scene;
mod sheets;

use bevy::prelude::*;
use quayholm_game::entities::Table;
use quayholm_game::{GamePhase, Online, StartGame, Uncover};
use quayholm_rules::Seat;
use strum::VariantArray;

use self::board::Camera;
use self::draft::Draft;
use self::layout::Layout;
use self::motion::Motion;
use self::outbox::Outbox;
use self::scene::{Scene, Stage};
use crate::UiSet;
use crate::atlas::Atlas;
use crate::dialogs::{Back, Dialog, Dialogs};
use crate::pen::{Button, Canvas, Cut};
use crate::settings::{Lineup, Settings};
use crate::theme::{SHEET_RADIUS, TOUCH};
use crate::together::{Chat, Errand};
use crate::topics::Topic;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Draft>()
        .init_resource::<Camera>()
        .add_plugins((log::plugin, motion::plugin, outbox::plugin))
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
    /// What has come up that this device has not been told about.
    tip: Option<Topic>,
    order: Option<Order>,
}

/// What a person asks for that is not a move.
enum Order {
    Uncover(Seat),
    Dismiss(Topic),
    Lend(Seat),
    Rematch,
    Leave,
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
    }
}

fn draw(
    mut commands: Commands,
    mut canvas: Canvas,
    stage: Stage,
    (motion, atlas, mut settings): (Res<Motion>, Res<Atlas>, ResMut<Settings>),
    (mut draft, mut outbox, mut camera): (ResMut<Draft>, ResMut<Outbox>, ResMut<Camera>),
    (online, chat): (Option<Res<Online>>, Res<Chat>),
    (mut back, mut dialogs): (ResMut<Back>, ResMut<Dialogs>),
) {
    let Some(scene) = &stage.scene() else { return };
    let pen = &mut canvas.pen("play");
    if draft.follow(scene) {
        pen.notice.clear();
    }
    let asks_for_menu = back.take() && !draft.step_back();
    let asked = scene.view.zip(scene.prompt()).filter(|_| outbox.is_empty());
    let mut untold = Topic::VARIANTS.iter().copied().filter(|topic| !settings.tips_seen.contains(topic));
    let tip = asked.and_then(|(view, prompt)| untold.find(|topic| topic.is_met(view, prompt)));
    let desk = &mut Desk { scene, motion: &motion, draft: &mut draft, outbox: &mut outbox, tip, order: None };
    let sheet = desk.sheet();
    let layout = Layout::new(pen, scene.cast.len(), sheet.is_some());

    pen.sea();
    let lens = board::draw(pen, desk, &mut camera, layout.board);
    for (index, &panel) in layout.panels.iter().enumerate() {
        pen.panel(panel, SHEET_RADIUS, &index.to_string());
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
    if online.is_some() {
        chat.button(pen, layout.board.shrink(6.0).cut_bottom(TOUCH, 0.0).cut_left(TOUCH, 0.0), &mut dialogs);
    }
    if !desk.outbox.is_empty() {
        pen.describe(layout.sheet, "Sending a move", ());
    }
    network::draw(pen, scene, layout.board);
    motion.draw_flights(pen, scene, &layout, lens);
    if Button::icon_only("Menu", "icons/menu").on_sea().show(pen, layout.menu) || asks_for_menu {
        dialogs.open(Dialog::Menu);
    }

    match desk.order {
        None => {}
        Some(Order::Uncover(seat)) => _ = commands.send_event(Uncover(seat)),
        Some(Order::Dismiss(topic)) => _ = settings.tips_seen.insert(topic),
        Some(Order::Leave) => _ = commands.send_event(Errand::Depart),
        Some(Order::Lend(seat)) => {
            _ = online.map(|online| online.session().send(&quayholm_net::protocol::Command::Lend { seat }))
        }
        Some(Order::Rematch) if online.is_some() => _ = commands.send_event(Errand::PlayAgain),
        Some(Order::Rematch) => {
            let players = scene.cast.iter().map(|actor| (actor.name, actor.controller));
            // A board knows only its map's title, and the last map chosen is the likeliest of that title.
            let maps = atlas.named(&settings.lineup.map).into_iter().chain(&atlas.pages).map(|page| &page.map);
            let title = scene.board.title();
            let name = maps.into_iter().find(|map| map.title() == title).map_or(title, |map| map.name());
            Lineup::like(name, players, scene.public.options).begin(pen, &atlas, &mut commands);
        }
    }
}
