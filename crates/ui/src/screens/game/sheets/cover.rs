//! Passing a shared device on. It shows only what the whole table knows.

use bevy::prelude::{App, Condition, EventWriter, ResMut, Single, With, any_with_component};
use egui::{Key, vec2};
use quayholm_game::Uncover;
use quayholm_game::entities::{Covered, Player};
use quayholm_rules::Prompt;

use super::frame::SheetCanvas;
use super::recap::draw_recap;
use crate::control::Control;
use crate::screens::game::outbox::nothing_is_on_its_way;
use crate::screens::game::query::GameQuery;
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet, add_sheet};
use crate::theme::{ACTION, GAP, RADIUS, SOFT_INK, TIGHT, WHITE, faded};
use crate::widgets::{Cut, Text};
use crate::words::tr;

/// The seconds for which the button must be held: too long for a stray tap, too short to be a chore.
const HOLD: f64 = 0.35;

pub(super) fn plugin(app: &mut App) {
    add_sheet(app, Sheet::Cover, any_with_component::<Covered>.and(nothing_is_on_its_way), draw);
}

fn draw(
    mut canvas: SheetCanvas,
    (mut uncovers, mut chosen): (EventWriter<Uncover>, ResMut<ChosenSheet>),
    game: GameQuery,
    covered: Single<&Player, With<Covered>>,
) {
    let seat = covered.0;
    let (ref mut painter, mut rect) = canvas.painter((Sheet::Cover, seat));
    let button = rect.cut_bottom(60.0, GAP);
    let mut title = rect.cut_top(76.0, GAP).shrink2(vec2(TIGHT, 0.0));
    painter.badge(title.cut_left(52.0, 12.0).center(), 52.0, seat);
    let why = match game.player(seat).asked.map(|asked| asked.0) {
        Some(Prompt::Discard { .. }) => tr!("sheet-cover-to-discard"),
        Some(Prompt::Task(_)) => tr!("sheet-cover-to-choose"),
        Some(Prompt::PickGold { .. }) => tr!("sheet-cover-to-spend-gold"),
        Some(Prompt::SpecialBuild) => tr!("sheet-cover-to-build"),
        Some(Prompt::Roll) => tr!("sheet-cover-for-turn"),
        _ if game.public().is_paired_turn() => tr!("sheet-cover-for-paired-turn"),
        _ => tr!("sheet-cover-to-go-on"),
    };
    painter.text(title.cut_top(50.0, 0.0), Text::heading(&tr!("sheet-cover-pass-to", name = game.name(seat))));
    painter.text(title, Text::body(why).colour(SOFT_INK));
    draw_recap(painter, &mut chosen, &game, rect, seat);

    let response = painter.control(button, Control::Reveal, tr!("sheet-cover-reveal"));
    let face = painter.key_cap(&response, ACTION, true);
    let keyed = painter.held(Key::Enter, ("cover", seat));
    if response.is_pointer_button_down_on() || keyed {
        let held = painter.elapsed("hold", HOLD);
        painter.fill(face.with_max_x(egui::lerp(face.x_range(), held)), RADIUS, faded(WHITE, 0.25));
        if held == 1.0 {
            uncovers.send(Uncover(seat));
        }
    }
    painter.text(face.shrink(TIGHT), Text::sized(tr!("sheet-cover-reveal"), 18.0).heavy().colour(WHITE).centred());
    painter.tapped(&response, None).then(|| painter.overlay.say(tr!("sheet-cover-keep-pressed"), Some(button)));
}
