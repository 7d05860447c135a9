//! Chat during a game: a sheet that leaves the board in view, and a bubble beside whoever has spoken.

use bevy::prelude::{App, Condition, IntoSystemConfigs, Res, ResMut, Resource, Update};
use egui::{Rect, pos2, vec2};
use quayholm_game::Online;
use quayholm_rules::{BySeat, Seat};

use super::layout::{Layout, News};
use super::query::GameQuery;
use super::schedule::{Layer, ScopedState};
use super::sheet_slot::{ChosenSheet, Sheet, add_sheet, is_chosen};
use super::sheets::{SheetCanvas, close_button};
use crate::dialogs::Dialogs;
use crate::network::{Chat, ChatButton, ChatPanel};
use crate::theme::{GAP, PAPER, TIGHT, TOUCH};
use crate::widgets::{Canvas, Cut, Painter};

/// The seconds for which a bubble stays.
const LINGER: f64 = 6.0;
/// The most characters in a bubble. The sheet has the rest.
const LONGEST: usize = 48;
const WIDEST: f32 = 240.0;
const TAIL: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    let may_talk = |online: Option<Res<Online>>| online.is_some_and(|online| !online.session().is_watching());
    app.init_table_state::<Bubbles>().add_systems(
        Update,
        (draw_button.in_set(Layer::Connection), draw_bubbles.in_set(Layer::Speech)).run_if(may_talk),
    );
    add_sheet(app, Sheet::Chat, is_chosen(Sheet::Chat).and(may_talk), draw_sheet);
}

/// What each seat has last said, and when.
#[derive(Resource, Default)]
struct Bubbles(BySeat<Option<(String, f64)>>);

fn draw_button(mut canvas: Canvas, mut chosen: ResMut<ChosenSheet>, chat: ChatButton, layout: Res<Layout>) {
    if chat.show(&mut canvas.painter("chat"), layout.corners.chat) {
        chosen.0 = (chosen.0 != Some(Sheet::Chat)).then_some(Sheet::Chat);
    }
}

fn draw_sheet(mut canvas: SheetCanvas, mut chosen: ResMut<ChosenSheet>, mut panel: ChatPanel, mut dialogs: Dialogs) {
    let (ref mut painter, mut rect) = canvas.painter(Sheet::Chat);
    let mut top = rect.cut_top(TOUCH, TIGHT);
    close_button(painter, &mut chosen, top.cut_right(TOUCH, TIGHT));
    if panel.show(painter, top, rect, &mut dialogs) {
        chosen.close();
    }
}

fn draw_bubbles(
    mut canvas: Canvas,
    mut chat: ResMut<Chat>,
    mut bubbles: ResMut<Bubbles>,
    game: GameQuery,
    layout: Res<Layout>,
) {
    let painter = &mut canvas.painter("speech");
    let now = painter.now();
    for (from, text) in chat.fresh.drain(..) {
        let Some(seat) = game.seats().iter().find(|&seat| *game.name(seat) == *from) else { continue };
        let more = if text.chars().count() > LONGEST { "…" } else { "" };
        bubbles.0[seat] = Some((text.chars().take(LONGEST).chain(more.chars()).collect(), now));
    }
    let said = |seat: Seat| bubbles.0[seat].as_ref().filter(|(_, at)| now < at + LINGER).map(|said| (seat, said));
    let mut shown: Vec<_> = game.seats().iter().filter_map(said).collect();
    // The latest lies on top.
    shown.sort_by(|(_, (_, one)), (_, (_, other))| one.total_cmp(other));
    for (seat, (words, _)) in shown {
        draw_bubble(painter, &layout, layout.chips[seat.index()], words);
        painter.animate();
    }
}

/// Draws a bubble under a chip where they stand in a row, and otherwise beside it.
fn draw_bubble(painter: &Painter, layout: &Layout, chip: Rect, words: &str) {
    let size = painter.bubble_size(words, WIDEST);
    let (tip, away, room) = match layout.news {
        News::Bar(_) => (chip.center_bottom(), vec2(0.0, 1.0), painter.safe_area().shrink(GAP)),
        // Low enough to keep off the prompt.
        _ => {
            let level = chip.center().y.max(layout.board.top() + size.y / 2.0).min(chip.bottom() - TAIL);
            (pos2(chip.right(), level), vec2(1.0, 0.0), layout.board.shrink(TIGHT))
        }
    };
    let centre = room.shrink2(size / 2.0).clamp(tip + away * TAIL + away * size / 2.0);
    let (base, across) = (tip + away * (TAIL + 1.0), away.rot90() * (TAIL + 1.0));
    painter.polygon(vec![tip - away * 3.0, base + across, base - across], PAPER);
    painter.bubble(Rect::from_center_size(centre, size), words);
}
