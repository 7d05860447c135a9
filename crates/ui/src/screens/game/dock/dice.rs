//! The last roll.

use egui::{Rect, vec2};
use quayholm_rules::EventFace;

use crate::control::Control;
use crate::widgets::{Cut, Painter, square};
use crate::words::tr;

/// A die's side where there are two, and where there are three.
const SIDES: [f32; 2] = [32.0, 28.0];
/// How many faces go by while a die tumbles.
const TUMBLES: f32 = 6.0;

/// Draws the dice in room cut from the right of `line`. `settled` runs from 0 to 1 as they tumble.
pub fn draw_dice(painter: &mut Painter, line: &mut Rect, dice: [u8; 2], event: Option<EventFace>, settled: f32) {
    let (side, unsettled) = (SIDES[usize::from(event.is_some())], (1.0 - settled).powi(2));
    let to_go = unsettled * TUMBLES;
    let bouncing = |place: Rect, index: usize| {
        square(place.center() - vec2(0.0, (to_go * 2.0 + index as f32).sin().abs() * unsettled * 14.0), side)
    };
    if let Some(event) = event {
        let place = line.cut_right(side, 4.0);
        let shows = match event.track() {
            Some(track) => tr!("dock-event-die", track = track, red = dice[0]),
            None => tr!("dock-event-die-barbarians", red = dice[0]),
        };
        painter.describe(place, Control::EventDie, &shows);
        let face = if to_go < 1.0 { event } else { EventFace::DIE[to_go as usize % EventFace::DIE.len()] };
        painter.event_die(bouncing(place, 2), face);
    }
    let rect = line.cut_right(2.0 * side + 4.0, 6.0);
    painter.describe(rect, Control::Dice, &tr!("dock-dice", total = dice[0] + dice[1]));
    // The rules' red die is the first, and it lies next to the event die that it goes with.
    let dice = if event.is_some() { [dice[1], dice[0]] } else { dice };
    for (index, (place, value)) in rect.columns(2, 4.0).zip(dice).enumerate() {
        let face = (value - 1 + to_go as u8 * (1 + 4 * index as u8)) % 6 + 1;
        painter.die(bouncing(place, index), face, index == 1);
    }
}
