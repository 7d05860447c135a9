//! Choosing a place with the arrow keys.

use bevy::prelude::{App, Commands, IntoSystemConfigs, Res, ResMut, Update};
use egui::{Key, Vec2};
use quayholm_rules::Prompt;

use super::camera::Camera;
use super::view::BoardSet;
use crate::board::Located;
use crate::screens::game::chosen_knight::{ChosenKnight, choose_knight};
use crate::screens::game::placement::{Placing, Tool, has_tool, take_up};
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::after_the_roll;
use crate::screens::game::spot::Spot;
use crate::widgets::Canvas;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (take_next_ship.run_if(after_the_roll), choose_next_knight, steer.run_if(has_tool)).in_set(BoardSet::Steer),
    );
}

/// Moves the chosen spot by the arrow keys. Left and right go through every place as a page is read, and up and down to
/// the nearest that way.
fn steer(mut canvas: Canvas, mut placing: Placing, mut camera: ResMut<Camera>, game: GameQuery) {
    let painter = canvas.painter("arrows");
    let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
    let Some(arrow) = arrows.into_iter().find(|&arrow| painter.pressed(arrow)) else { return };
    let mut spots = placing.spots(&game);
    spots.sort_by_key(|spot| ((spot.point().y * 100.0).round() as i32, (spot.point().x * 100.0) as i32));
    let next = match (spots.iter().position(|&spot| Some(spot) == placing.spot), arrow) {
        (None, _) => spots.first().copied(),
        (Some(place), Key::ArrowRight) => Some(spots[(place + 1) % spots.len()]),
        (Some(place), Key::ArrowLeft) => Some(spots[(place + spots.len() - 1) % spots.len()]),
        (Some(place), Key::ArrowUp) => nearest(&spots, spots[place], Vec2::UP),
        (Some(place), _) => nearest(&spots, spots[place], Vec2::DOWN),
    };
    if let Some(spot) = next {
        placing.spot = next;
        camera.show(spot.point());
        painter.drop_focus();
    }
}

fn nearest(spots: &[Spot], from: Spot, way: Vec2) -> Option<Spot> {
    let step = |spot: &Spot| spot.point() - from.point();
    let ahead = spots.iter().filter(|spot| step(spot).dot(way) > 0.01);
    ahead.min_by(|one, other| step(one).length().total_cmp(&step(other).length())).copied()
}

fn take_next_ship(mut commands: Commands, mut canvas: Canvas, placing: Placing, game: GameQuery) {
    if !canvas.painter("next ship").pressed(Key::M) {
        return;
    }
    let ships = game.movable_ships();
    let after_held = ships.iter().skip_while(|&ship| placing.tool() != Some(Tool::Sail(ship))).nth(1);
    if let Some(ship) = after_held.or(ships.iter().next()) {
        take_up(&mut commands, Tool::Sail(ship), Vec::new());
    }
}

fn choose_next_knight(mut commands: Commands, mut canvas: Canvas, chosen: Res<ChosenKnight>, game: GameQuery) {
    let view =
        game.view().filter(|_| matches!(game.prompt(), Some(Prompt::Roll | Prompt::Play | Prompt::SpecialBuild)));
    if let Some(corner) = view.and_then(|view| chosen.next(view))
        && canvas.painter("next knight").pressed(Key::K)
    {
        choose_knight(&mut commands, corner);
    }
}
