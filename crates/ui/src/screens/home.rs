//! Home: the island, and the ways into a game.

use bevy::prelude::{App, AppExit, Commands, IntoSystemConfigs, NextState, Res, ResMut, Update, in_state};
use egui::{Rect, vec2};
use quayholm_game::entities::{Controller, Occasion};
use quayholm_game::{SavedGame, Storage};

use crate::art::{Icon, Scenery};
use crate::control::Control;
use crate::dialogs::{Confirm, Dialogs};
use crate::learning::Learn;
use crate::map_catalog::MapCatalog;
use crate::menus::{HelpDialog, SettingsDialog};
use crate::navigation::{Back, Screen};
use crate::network::{NetworkRequest, table_title};
use crate::platform::Services;
use crate::sets::UiSet;
use crate::settings::Settings;
use crate::theme::{DEEP_SEA, GAP, MIST, PAPER, TOUCH, WHITE, faded};
use crate::widgets::{Button, Canvas, Cut, FormFactor, Painter, Text, square};
use crate::words::tr;

const ROW: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(UiSet::Screen).run_if(in_state(Screen::Home)));
}

fn draw(
    mut canvas: Canvas,
    mut screen: ResMut<NextState<Screen>>,
    mut dialogs: Dialogs,
    mut back: ResMut<Back>,
    mut commands: Commands,
    storage: Option<Res<Storage>>,
    settings: Res<Settings>,
    (catalog, services): (Res<MapCatalog>, Res<Services>),
) {
    let painter = &mut canvas.painter("home");
    painter.sea();
    let games = storage.as_ref().map_or(&[][..], |storage| storage.games());
    let unfinished = games.iter().flatten().filter(|game| game.public().winner().is_none());
    // Learn takes up its own game again.
    let has_a_person = |game: &&SavedGame| game.players().any(|(_, controller)| controller == Controller::Local);
    let latest = unfinished.filter(has_a_person).find(|game| game.occasion() != Occasion::Lesson);
    let waiting = settings.kept_seats.first().cloned();
    let has_a_way_back = latest.is_some() || waiting.is_some();
    let mut menu = lay_out(painter, 3 + u8::from(has_a_way_back));
    // The buttons would move under a finger when Continue came.
    if storage.as_ref().is_some_and(|storage| !storage.has_listed()) {
        return painter.animate();
    }

    let mut row = if has_a_way_back { menu.cut_top(ROW, GAP) } else { Rect::NOTHING };
    if let Some(seat) = &waiting {
        let place = if latest.is_some() { row.cut_left(row.width() / 2.0 - GAP / 2.0, GAP) } else { row };
        let label = if latest.is_some() {
            tr!("home-rejoin").into()
        } else {
            tr!("home-rejoin-table", table = table_title(&seat.table))
        };
        if Button::new(Control::Rejoin, &label).icon(Icon::Nearby).primary().show(painter, place) {
            commands.send_event(NetworkRequest::back_to(seat, None));
            screen.set(Screen::Together);
        }
    }
    if let Some(game) = latest {
        let button = Button::new(Control::Continue, tr!("home-continue")).icon(Icon::Play);
        if (if waiting.is_some() { button } else { button.primary() }).show(painter, row) {
            commands.send_event(game.resume());
        }
    }
    let quick = Button::new(Control::QuickGame, tr!("home-quick-game"));
    let quick = if has_a_way_back { quick } else { quick.primary() };
    let mut pair = menu.cut_top(ROW, GAP);
    if quick.show(painter, pair.cut_left(pair.width() / 2.0 - GAP / 2.0, GAP)) {
        catalog.start(&settings.lineup, &mut commands, painter.overlay);
    }
    if Button::new(Control::NewGame, tr!("home-new-game")).show(painter, pair) {
        screen.set(Screen::NewGame);
    }
    let mut pair = menu.cut_top(ROW, GAP);
    if Button::new(Control::Learn, tr!("home-learn"))
        .icon(Icon::Learn)
        .show(painter, pair.cut_left(pair.width() / 2.0 - GAP / 2.0, GAP))
    {
        commands.trigger(Learn::BaseGame);
    }
    if Button::new(Control::PlayTogether, tr!("home-play-together")).show(painter, pair) {
        screen.set(Screen::Together);
    }

    let mut row = menu.cut_top(TOUCH, 0.0);
    let has_past = !games.is_empty() || services.pick_file.is_some() || settings.results.iter().next().is_some();
    if has_past
        && Button::new(Control::SavedGames, tr!("home-saved-games"))
            .icon(Icon::Log)
            .on_sea()
            .show(painter, row.cut_left(row.width() * 0.58, GAP))
    {
        screen.set(Screen::SavedGames);
    }
    let small = |control, label, icon| {
        (if has_past { Button::icon_only(control, label, icon) } else { Button::new(control, label).icon(icon) })
            .on_sea()
    };
    if small(Control::Help, tr!("home-how-to-play"), Icon::Help)
        .show(painter, row.cut_left((row.width() - GAP) / 2.0, GAP))
    {
        dialogs.open(HelpDialog::default());
    }
    if small(Control::Settings, tr!("common-settings"), Icon::Settings).show(painter, row) {
        dialogs.open(SettingsDialog);
    }
    if back.take() && services.note_way_back.is_none() {
        dialogs.open(Confirm {
            question: tr!("home-quit-question"),
            detail: tr!("home-quit-detail").into(),
            button: (Control::Quit, tr!("home-quit")),
            on_yes: Box::new(|commands| _ = commands.send_event(AppExit::Success)),
        });
    }
}

/// Draws the title and the island, and returns the place for `rows` of buttons.
fn lay_out(painter: &mut Painter, rows: u8) -> Rect {
    let menu_height = f32::from(rows) * (ROW + GAP) - GAP;
    let mut area = painter.safe_area().shrink(12.0);
    let (mut title, menu, island) = if painter.form_factor() == FormFactor::Portrait {
        area = area.at_most(vec2(440.0, 700.0));
        (
            area.cut_top(110.0, 0.0),
            area.cut_bottom(menu_height, GAP).shrink2(vec2(GAP, 0.0)),
            area.expand2(vec2(12.0, 0.0)),
        )
    } else {
        let roomy = painter.form_factor() == FormFactor::Desktop;
        area = area.at_most(vec2(1200.0, f32::INFINITY));
        let title_height = if roomy { 140.0 } else { 88.0 };
        let mut side = area
            .cut_right(if roomy { 360.0 } else { 300.0 }, GAP)
            .at_most(vec2(360.0, title_height + menu_height + GAP));
        (side.cut_top(title_height, GAP), side, area)
    };

    let scale = (island.size() / vec2(4.0, 3.0)).min_elem();
    let island = Rect::from_center_size(island.center(), vec2(4.0, 3.0) * scale);
    painter.tinted(
        square(island.left_top() + vec2(0.42, 0.3) * scale, scale * 0.55),
        Scenery::Compass,
        faded(WHITE, 0.3),
    );
    painter.picture(island, Scenery::Island);

    let motto = title.cut_bottom(title.height() * 0.36, 0.0);
    let name = Text::sized("Quayholm", (title.height() * 0.86).min(title.width() / 5.3)).heavy();
    painter.lettering(title.center() + vec2(2.0, 4.0), name.colour(DEEP_SEA));
    painter.lettering(title.center(), name.colour(PAPER));
    // It starts a little low, so that a capital's accent clears the name's tails.
    let motto = motto.with_min_y(motto.top() + 4.0).with_max_y(motto.top() + 30.0);
    painter.text(motto, Text::body(tr!("home-motto")).colour(MIST).centred());
    menu
}
