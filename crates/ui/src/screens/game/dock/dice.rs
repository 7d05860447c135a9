//! The last roll.

use egui::{Pos2, Rect, vec2};

use crate::control::Control;
use crate::theme::{CARD, INK, WARNING};
use crate::widgets::{Cut, Painter, square};

const SIDE: f32 = 32.0;
/// How many faces go by while a die tumbles.
const TUMBLES: f32 = 6.0;

/// Draws the dice in room cut from the right of `line`. `settled` runs from 0 to 1 as they tumble.
pub fn draw_dice(painter: &mut Painter, line: &mut Rect, dice: [u8; 2], settled: f32) {
    let rect = line.cut_right(2.0 * SIDE + 4.0, 6.0);
    painter.describe(rect, Control::Dice, &format!("Dice: {}", dice[0] + dice[1]));
    let unsettled = (1.0 - settled).powi(2);
    for (index, (place, value)) in rect.columns(2, 4.0).zip(dice).enumerate() {
        let to_go = unsettled * TUMBLES;
        let face = (value - 1 + to_go as u8 * (1 + 4 * index as u8)) % 6 + 1;
        let bounce = (to_go * 2.0 + index as f32).sin().abs() * unsettled * 14.0;
        draw_die(painter, place.center() - vec2(0.0, bounce), face, index == 1);
    }
}

fn draw_die(painter: &Painter, centre: Pos2, face: u8, red: bool) {
    let (body, pip) = if red { (WARNING, CARD) } else { (CARD, INK) };
    painter.fill(square(centre, SIDE), 8.0, INK);
    painter.fill(square(centre, SIDE - 3.0).with_max_y(centre.y + SIDE / 2.0 - 3.0), 6.5, body);
    let pairs = [(2, vec2(1.0, -1.0)), (4, vec2(1.0, 1.0)), (6, vec2(1.0, 0.0))];
    let outer = pairs.into_iter().filter(|&(from, _)| face >= from).flat_map(|(_, step)| [step, -step]);
    for step in outer.chain((face % 2 == 1).then_some(vec2(0.0, 0.0))) {
        painter.disc(centre + step * SIDE * 0.225 - vec2(0.0, 0.7), SIDE * 0.088, pip);
    }
}
