//! Sheets: one task at a time, beside a board that stays in view.

mod cards;
mod cover;
mod discard;
mod gold;
mod offers;
mod player;
mod result;
mod tip;
mod trade;

use egui::Rect;
use quayholm_rules::{DevCard, Prompt, Seat};

pub(super) use self::tip::Tip;
use super::layout::Layout;
use super::{Desk, afterwards, figures};
use crate::pen::{Button, Cut, Pen, Text};
use crate::theme::{TIGHT, TOUCH};

const BUTTONS: f32 = 52.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sheet {
    Trade,
    Counter(Seat),
    Cards,
    Card(DevCard),
    Log,
    Player(Seat),
    // The rest are called for by the game, and cannot be closed.
    Cover(Seat),
    Discard(u8),
    Gold(u8),
    Tip(Tip),
    Answer(Seat),
    Answers,
    Result,
    Replay,
}

impl Sheet {
    /// The sheet that closing this one returns to.
    pub fn parent(self) -> Option<Self> {
        matches!(self, Self::Card(_)).then_some(Self::Cards)
    }
}

impl Desk<'_> {
    pub fn sheet(&self) -> Option<Sheet> {
        let (scene, flow) = (self.scene, &self.scene.public.flow);
        let answering = scene.people().find(|person| matches!(person.asked, Some(Prompt::Answer { .. })));
        self.draft.sheet.or(self.tip.map(Sheet::Tip)).or(match (scene.covered, scene.prompt(), answering) {
            _ if self.afterwards.replaying => Some(Sheet::Replay),
            (Some(seat), ..) => Some(Sheet::Cover(seat)),
            (_, Some(Prompt::Discard { count }), _) => Some(Sheet::Discard(count)),
            (_, Some(Prompt::PickGold { count }), _) => Some(Sheet::Gold(count)),
            (.., Some(person)) if !self.outbox.muted[flow.active] => Some(Sheet::Answer(person.seat)),
            _ if scene.public.winner().is_some() => Some(Sheet::Result),
            _ if flow.offer.is_some() && scene.viewer() == Some(flow.active) && self.tool().is_none() => {
                Some(Sheet::Answers)
            }
            _ => None,
        })
    }
}

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, sheet: Sheet, layout: &Layout) {
    if let Some(winner) = desk.scene.public.winner() {
        result::draw_banner(pen, desk.scene, winner, layout.board);
    }
    let pen = &mut pen.within(layout.sheet.expand(6.0), "sheet");
    let mut rect = layout.sheet.translate(egui::vec2(0.0, 12.0 * (1.0 - pen.entrance(sheet, 0.2))));
    match sheet {
        Sheet::Trade => trade::draw(pen, desk, rect, None),
        Sheet::Counter(seat) => trade::draw(pen, desk, rect, Some(seat)),
        Sheet::Cards => cards::draw_list(pen, desk, rect),
        Sheet::Card(card) => cards::draw_card(pen, desk, rect, card),
        Sheet::Log => {
            let mut tabs = rect.cut_top(TOUCH, TIGHT);
            close_button(pen, desk, tabs.cut_right(TOUCH, TIGHT));
            figures::draw(pen, desk, tabs, rect);
        }
        Sheet::Player(seat) => player::draw(pen, desk, rect, seat),
        Sheet::Cover(seat) => cover::draw(pen, desk, rect, seat),
        Sheet::Discard(count) => discard::draw(pen, desk, rect, count),
        Sheet::Gold(count) => gold::draw(pen, desk, rect, count),
        Sheet::Tip(tip) => tip::draw(pen, desk, rect, tip),
        Sheet::Answer(seat) => offers::draw_incoming(pen, desk, rect, seat),
        Sheet::Answers => offers::draw_answers(pen, desk, rect),
        Sheet::Replay => afterwards::replay::draw(pen, desk, rect),
        Sheet::Result => result::draw(pen, desk, rect),
    }
}

/// Cuts a title and a way out from the top of `rect`.
fn header(pen: &mut Pen, desk: &mut Desk, rect: &mut Rect, title: &str) {
    let mut row = rect.cut_top(TOUCH, TIGHT);
    close_button(pen, desk, row.cut_right(TOUCH, TIGHT));
    pen.text(row.with_min_x(row.left() + TIGHT), Text::heading(title));
}

fn close_button(pen: &mut Pen, desk: &mut Desk, rect: Rect) {
    if Button::icon_only("Close", "icons/close").show(pen, rect) {
        desk.draft.step_back();
    }
}

/// Cuts a row from the top of `rect`, names it, and returns the rest of it.
fn labelled(pen: &Pen, rect: &mut Rect, label: &str, height: f32) -> Rect {
    let mut row = rect.cut_top(height, TIGHT);
    let room = row.cut_left(if row.width() > 280.0 { 76.0 } else { 62.0 }, 2.0);
    pen.text(room.at_most(egui::vec2(f32::INFINITY, 26.0)), Text::body(label).heavy());
    row
}
