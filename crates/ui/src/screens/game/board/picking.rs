//! Turning a tap or a click into a legal spot.

use bevy::prelude::{App, Commands, Condition, IntoSystemConfigs, Res, ResMut, Resource, Update, in_state, not};
use egui::{Event, Pos2};
use quayholm_game::GamePhase;
use quayholm_rules::Progress;

use super::camera::Camera;
use super::view::{BoardSet, BoardView};
use crate::board::{BoardEntities, BoardSource, BoardTransform, hex_under};
use crate::screens::game::chosen_knight::choose_knight;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::placement::{Placing, Tool, has_tool, take_up};
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{GameUiSet, reset, viewer_is_asked};
use crate::screens::game::sheet_slot::ChosenSheet;
use crate::screens::game::spot::{Mark, Spot};
use crate::widgets::{Canvas, Overlay, square};
use crate::words::{InWords, tr};

pub(super) fn plugin(app: &mut App) {
    let has_free_hands = in_state(GamePhase::PlayTurns).and(viewer_is_asked(|_| true)).and(not(has_tool));
    app.init_resource::<Hovered>().add_systems(
        Update,
        (
            reset::<Hovered>.in_set(GameUiSet::Follow),
            (pick.run_if(has_tool), pick_up_piece.run_if(has_free_hands)).in_set(BoardSet::Pick),
        ),
    );
}

/// The spot under a mouse in this frame.
#[derive(Resource, Default)]
pub struct Hovered(pub Option<Spot>);

/// The distance in dp that a tap reaches, and how much nearer than the next its spot must be.
const REACH: f32 = 40.0;
const CLEAR_LEAD: f32 = 3.0;
/// Two tile widths in dp: below the first a finger cannot tell spots apart, and at the second it easily can.
const CRAMPED: f32 = 44.0;
const ROOMY: f32 = 96.0;

/// Takes a tap or a click. A finger sets the ghost down, and a mouse places.
fn pick(
    mut canvas: Canvas,
    (mut placing, mut hovered, mut sheet): (Placing, ResMut<Hovered>, ResMut<ChosenSheet>),
    (mut camera, mut outbox): (ResMut<Camera>, ResMut<Outbox>),
    (game, board, view): (GameQuery, BoardEntities, Res<BoardView>),
) {
    let (painter, BoardView { transform, response, .. }) = (canvas.painter("picking"), &*view);
    let (transform, spots) = (*transform, placing.spots(&game));
    let Some(at) = response.interact_pointer_pos().or(response.hover_pos()).filter(|_| !spots.is_empty()) else {
        return;
    };
    let is_touch = |event: &Event| matches!(event, Event::Touch { .. });
    let by_finger = painter.ui.input(|input| input.any_touches() || input.events.iter().any(is_touch));
    let near = nearest_first(spots, at, transform);
    if !response.clicked() {
        hovered.0 = near.first().map(|&(spot, _)| spot).filter(|_| !by_finger);
        return;
    }
    let Some(&(spot, distance)) = near.first() else {
        let is_robbed = board.tile(hex_under(transform.to_plane(at))).is_some_and(|tile| tile.robbed);
        return painter.overlay.say(missed(placing.tool(), is_robbed), Some(square(at, 16.0)));
    };
    let unsure = near.get(1).is_some_and(|&(_, next)| transform.tile < CRAMPED || next - distance < CLEAR_LEAD);
    if by_finger && unsure && transform.tile < ROOMY {
        return camera.aim(BoardTransform::showing(transform.to_plane(at), at, ROOMY), response.rect);
    }
    (placing.spot, sheet.0) = (Some(spot), None);
    if !placing.go_on()
        && let Some(moves) = placing.moves(&game).ok().filter(|_| !by_finger)
    {
        outbox.play(&game, moves);
    }
}

/// Takes a tap on one's own knight or ship. A ship that can move wins it over a nearer one that cannot, which says why
/// not.
fn pick_up_piece(mut commands: Commands, mut overlay: ResMut<Overlay>, game: GameQuery, board: Res<BoardView>) {
    let tap = board.response.interact_pointer_pos().filter(|_| board.response.clicked());
    let (Some((view, at)), transform) = (game.view().zip(tap), board.transform) else { return };
    let distance = |ship| transform.place(&view.board.edge_at(ship)).distance(at);
    let near = view.public.players[view.seat].ships.iter().filter(|&ship| distance(ship) <= REACH * 0.6);
    let ship = near.min_by_key(|&ship| (view.check_ship_move(ship).is_err(), distance(ship) as u32));
    let knights = view.public.knights.players[view.seat].knights().iter();
    let knights = knights.map(|knight| (knight.corner, transform.place(&view.board.intersection_at(knight.corner))));
    let reach = ship.map_or((REACH * 0.6).max(transform.tile * 0.3), distance);
    let near = knights.map(|(corner, place)| (corner, place.distance(at))).filter(|&(_, away)| away <= reach);
    if let Some((corner, _)) = near.min_by_key(|&(_, away)| away as u32) {
        return choose_knight(&mut commands, corner);
    }
    let Some(ship) = ship else { return };
    match view.check_ship_move(ship) {
        Ok(()) => take_up(&mut commands, Tool::Sail(ship), Vec::new()),
        Err(why) => overlay.say(why.in_words(), Some(square(at, 16.0))),
    }
}

fn nearest_first(spots: Vec<Spot>, at: Pos2, transform: BoardTransform) -> Vec<(Spot, f32)> {
    // A tile is large enough to be hit squarely, and a tap on the sea must not move the robber.
    let in_reach = |&(spot, distance): &(Spot, f32)| match spot.mark {
        Mark::Tile(tile) => tile.hex() == hex_under(transform.to_plane(at)),
        Mark::Piece(_) | Mark::Harbour(_) | Mark::Corner(_) | Mark::Edge(_) => distance <= REACH,
    };
    let mut near: Vec<_> =
        spots.into_iter().map(|spot| (spot, transform.place(&spot).distance(at))).filter(in_reach).collect();
    near.sort_by(|one, other| one.1.total_cmp(&other.1));
    near
}

fn missed(tool: Option<Tool>, is_robbed: bool) -> &'static str {
    match tool {
        Some(Tool::Robber | Tool::Chase(_) | Tool::Card(Progress::Shakedown)) if is_robbed => {
            tr!("table-must-move")
        }
        Some(Tool::Robber | Tool::Number | Tool::Chase(_) | Tool::SwapWith(_)) => tr!("table-choose-ringed-tile"),
        _ => tr!("table-choose-ringed-place"),
    }
}
