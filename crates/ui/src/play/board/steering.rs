//! Choosing a place with the arrow keys.

use egui::{Key, Vec2};

use crate::chart::Located;
use crate::pen::Pen;
use crate::play::Desk;
use crate::play::draft::Tool;
use crate::play::scene::Spot;

/// Left and right go through every place as a page is read, and up and down to the nearest that way.
pub(super) fn steer(pen: &Pen, desk: &mut Desk) {
    if pen.pressed(Key::M) {
        take_next_ship(desk);
    }
    let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
    let Some(arrow) = arrows.into_iter().find(|&arrow| pen.pressed(arrow)) else { return };
    let mut spots = desk.spots();
    spots.sort_by_key(|spot| ((spot.point().y * 100.0).round() as i32, (spot.point().x * 100.0) as i32));
    let next = match (spots.iter().position(|&spot| Some(spot) == desk.draft.spot), arrow) {
        (None, _) => spots.first().copied(),
        (Some(place), Key::ArrowRight) => Some(spots[(place + 1) % spots.len()]),
        (Some(place), Key::ArrowLeft) => Some(spots[(place + spots.len() - 1) % spots.len()]),
        (Some(place), Key::ArrowUp) => nearest(&spots, spots[place], Vec2::UP),
        (Some(place), _) => nearest(&spots, spots[place], Vec2::DOWN),
    };
    if next.is_some() {
        desk.draft.spot = next;
        pen.drop_focus();
    }
}

fn nearest(spots: &[Spot], from: Spot, way: Vec2) -> Option<Spot> {
    let step = |spot: &Spot| spot.point() - from.point();
    let ahead = spots.iter().filter(|spot| step(spot).dot(way) > 0.01);
    ahead.min_by(|one, other| step(one).length().total_cmp(&step(other).length())).copied()
}

fn take_next_ship(desk: &mut Desk) {
    let ships = desk.scene.movable_ships();
    let after_held = ships.iter().skip_while(|&ship| desk.tool() != Some(Tool::Sail(ship))).nth(1);
    if let Some(ship) = after_held.or(ships.iter().next()) {
        desk.draft.take_up(Tool::Sail(ship), Vec::new());
    }
}
