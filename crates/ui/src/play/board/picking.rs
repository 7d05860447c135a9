//! Turning a tap or a click into a legal spot.

use egui::{Event, Pos2, Response};

use crate::chart::{Lens, hex_under};
use crate::pen::{Pen, square};
use crate::play::Desk;
use crate::play::draft::Tool;
use crate::play::scene::{Mark, Spot};

/// In dp: how far a tap reaches, and how much nearer than the next its spot must be.
const REACH: f32 = 40.0;
const CLEAR_LEAD: f32 = 3.0;
/// Tile widths in dp: below the first a finger cannot tell spots apart, and at the second it easily can.
const CRAMPED: f32 = 44.0;
const ROOMY: f32 = 96.0;

/// A finger sets the ghost down, and a mouse places. Returns the spot under a mouse.
pub(super) fn pick(pen: &mut Pen, desk: &mut Desk, board: &Response, lens: Lens, spots: Vec<Spot>) -> Option<Spot> {
    let at = board.interact_pointer_pos().or(board.hover_pos())?;
    if spots.is_empty() {
        board.clicked().then(|| pick_up_ship(pen, desk, at, lens));
        return None;
    }
    let by_finger = pen
        .ui
        .input(|input| input.any_touches() || input.events.iter().any(|event| matches!(event, Event::Touch { .. })));
    let near = nearest_first(spots, at, lens);
    if !board.clicked() {
        return near.first().map(|&(spot, _)| spot).filter(|_| !by_finger);
    }
    let Some(&(spot, distance)) = near.first() else {
        pen.notice.say(missed(desk, at, lens), Some(square(at, 16.0)));
        return None;
    };
    let unsure = near.get(1).is_some_and(|&(_, next)| lens.tile < CRAMPED || next - distance < CLEAR_LEAD);
    if by_finger && unsure && lens.tile < ROOMY {
        desk.camera.aim(Lens::showing(lens.to_plane(at), at, ROOMY), board.rect);
        return None;
    }
    (desk.draft.spot, desk.draft.sheet) = (Some(spot), None);
    if let Some(moves) = desk.drafted().ok().filter(|_| !by_finger) {
        desk.play(moves);
    }
    None
}

/// A ship that can move wins the tap over a nearer one that cannot, which says why not.
fn pick_up_ship(pen: &mut Pen, desk: &mut Desk, at: Pos2, lens: Lens) {
    let Some(view) = desk.scene.view.filter(|_| desk.scene.prompt().is_some() && desk.tool().is_none()) else { return };
    let distance = |ship| lens.place(&view.board.edge_at(ship)).distance(at);
    let near = view.public.players[view.seat].ships.iter().filter(|&ship| distance(ship) <= REACH * 0.6);
    let Some(ship) = near.min_by_key(|&ship| (view.check_ship_move(ship).is_err(), distance(ship) as u32)) else {
        return;
    };
    match view.check_ship_move(ship) {
        Ok(()) => desk.draft.take_up(Tool::Sail(ship), Vec::new()),
        Err(why) => pen.notice.say(why.to_string(), Some(square(at, 16.0))),
    }
}

fn nearest_first(spots: Vec<Spot>, at: Pos2, lens: Lens) -> Vec<(Spot, f32)> {
    // A tile is large enough to be hit squarely, and a tap on the sea must not move the robber.
    let in_reach = |&(spot, distance): &(Spot, f32)| match spot.mark {
        Mark::Tile(tile) => tile.hex() == hex_under(lens.to_plane(at)),
        Mark::Piece(_) | Mark::Harbour(_) => distance <= REACH,
    };
    let mut near: Vec<_> =
        spots.into_iter().map(|spot| (spot, lens.place(&spot).distance(at))).filter(in_reach).collect();
    near.sort_by(|one, other| one.1.total_cmp(&other.1));
    near
}

fn missed(desk: &Desk, at: Pos2, lens: Lens) -> &'static str {
    let tile = desk.scene.chart.tile(hex_under(lens.to_plane(at)));
    match desk.tool() {
        Some(Tool::Robber) if tile.is_some_and(|tile| tile.robbed) => "It must move to another tile.",
        Some(Tool::Robber | Tool::Number) => "Choose one of the ringed tiles.",
        _ => "Choose one of the ringed places.",
    }
}
