//! The last roll.

use egui::{Pos2, Rect, vec2};

use crate::pen::{Cut, Pen, square};
use crate::play::Desk;
use crate::theme::{CARD, INK, WARNING};

const SIDE: f32 = 32.0;
/// How many faces go by while a die tumbles.
const TUMBLES: f32 = 6.0;

/// Cuts its room from the right of `line`.
pub(super) fn draw(pen: &mut Pen, desk: &Desk, line: &mut Rect) {
    let Some(dice) = desk.scene.public.flow.dice else { return };
    let rect = line.cut_right(2.0 * SIDE + 4.0, 6.0);
    pen.describe(rect, &format!("Dice: {}", dice[0] + dice[1]), ());
    let unsettled = (1.0 - desk.motion.dice()).powi(2);
    for (index, (place, value)) in rect.columns(2, 4.0).zip(dice).enumerate() {
        let to_go = unsettled * TUMBLES;
        let face = (value - 1 + to_go as u8 * (1 + 4 * index as u8)) % 6 + 1;
        let bounce = (to_go * 2.0 + index as f32).sin().abs() * unsettled * 14.0;
        draw_die(pen, place.center() - vec2(0.0, bounce), face, index == 1);
    }
}

fn draw_die(pen: &Pen, centre: Pos2, face: u8, red: bool) {
    let (body, pip) = if red { (WARNING, CARD) } else { (CARD, INK) };
    pen.fill(square(centre, SIDE), 8.0, INK);
    pen.fill(square(centre, SIDE - 3.0).with_max_y(centre.y + SIDE / 2.0 - 3.0), 6.5, body);
    let pairs = [(2, vec2(1.0, -1.0)), (4, vec2(1.0, 1.0)), (6, vec2(1.0, 0.0))];
    let outer = pairs.into_iter().filter(|&(from, _)| face >= from).flat_map(|(_, step)| [step, -step]);
    for step in outer.chain((face % 2 == 1).then_some(vec2(0.0, 0.0))) {
        pen.disc(centre + step * SIDE * 0.225 - vec2(0.0, 0.7), SIDE * 0.088, pip);
    }
}
