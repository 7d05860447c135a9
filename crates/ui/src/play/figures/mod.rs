//! The log and the figures that follow from it, under tabs. All of it is public.

pub(super) mod dice;
pub(super) mod hands;
pub(super) mod luck;

use egui::Rect;

use super::Desk;
use crate::pen::{Cut, Pen};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Tab {
    #[default]
    Moves,
    Hands,
    Dice,
    Luck,
}

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, header: Rect, body: Rect) {
    let scene = desk.scene;
    let mut tabs = vec![(Tab::Moves, "Moves"), (Tab::Hands, "Hands"), (Tab::Dice, "Dice"), (Tab::Luck, "Luck")];
    tabs.retain(|&(tab, _)| tab != Tab::Hands || scene.public.options.card_tracker);
    pen.segments(header, desk.tab, &tabs);
    match *desk.tab {
        Tab::Hands if scene.public.options.card_tracker => {
            pen.scroll(body, "hands", |pen, column| hands::draw_tracker(pen, scene, column));
        }
        Tab::Dice => pen.scroll(body, "dice", |pen, column| {
            dice::draw_rolls(pen, scene, column.cut_top(124.0, 6.0));
            dice::draw_seal(pen, scene, column);
        }),
        Tab::Luck => pen.scroll(body, "luck", |pen, column| luck::draw(pen, scene, column)),
        Tab::Moves | Tab::Hands => super::log::draw_log(pen, desk, body),
    }
}
