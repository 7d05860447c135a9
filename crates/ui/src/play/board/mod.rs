//! The board on the screen: drawn, marked, and tapped.

mod camera;
mod captions;
mod marks;
mod picking;
mod steering;

use egui::{Sense, vec2};
use quayholm_rules::Fact;

pub(super) use self::camera::Camera;
pub(super) use self::captions::describe_spot;
use super::Desk;
use super::draft::Tool;
use super::layout::{Corners, Layout};
use super::scene::{Mark, Spot};
use crate::chart::{Lens, Located};
use crate::pen::{Button, Pen, square};

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, layout: &Layout) -> Lens {
    let (scene, motion, rect) = (desk.scene, desk.motion, layout.board);
    steering::steer(pen, desk);
    let better = desk.afterwards.crux(scene).and_then(|point| Some((Spot::of(point.better, scene.board)?, point.seat)));
    // A place that is chosen by key or by a hint may be anywhere.
    let marked =
        desk.draft.spot.filter(|_| !pen.ui.input(|input| input.keys_down.is_empty()) || desk.draft.advice.is_some());
    if let Some(point) = motion.fresh_scene(scene.board).or(marked.map(|spot| spot.point())) {
        desk.camera.show(point);
    }
    let response = pen.ui.interact(rect, pen.ui.id().with("board"), Sense::CLICK | Sense::DRAG);
    let Corners { undo, hint, chat, .. } = layout.corners;
    let buttons = &[undo, hint, chat][..2 + usize::from(scene.network.is_some())];
    let spots = desk.spots();
    let lens = desk.camera.follow(&response, &scene.chart, buttons, &spots);
    let hovered = picking::pick(pen, desk, &response, lens, spots);
    captions::explain(pen, scene, &response, lens);

    let pen = &mut pen.within(if desk.camera.is_zoomed() { rect } else { pen.screen() }, "chart");
    let lift = |tile: &_| if scene.public.flow.turn > 0 { motion.lift(tile) } else { 0.0 };
    let height = |piece| motion.height(piece, scene.board);
    let chosen = desk.draft.spot.filter(|_| desk.tool().is_some());
    // Asked again, since a pick may have changed the tool.
    let spots: Vec<_> = desk.spots().into_iter().filter(|spot| rect.contains(lens.place(spot))).collect();
    let ring = |pen: &Pen, on_tiles: bool| {
        let unchosen = spots.iter().filter(|&&spot| ![chosen, hovered].contains(&Some(spot)));
        for &spot in unchosen.filter(|spot| matches!(spot.mark, Mark::Tile(_)) == on_tiles) {
            marks::ring_spot(pen, scene, spot, lens);
        }
    };
    for (index, spot) in spots.iter().enumerate() {
        pen.describe(square(lens.place(spot), 2.0), "Ringed place", index);
    }

    scene.chart.draw_island(pen, lens, lift);
    if desk.tool().is_none() {
        marks::ring_new_pieces(pen, scene, lens);
    }
    marks::underlay(pen, scene, lens);
    scene.chart.draw_links(pen, lens, height);
    ring(pen, true);
    draw_thief(pen, desk, lens, true);
    scene.chart.draw_signs(pen, lens, lift);
    draw_thief(pen, desk, lens, false);
    motion.draw_weather(pen, scene.board, lens);
    scene.chart.draw_buildings(pen, lens, height);
    marks::island_medals(pen, scene, lens);
    match desk.tool() {
        None => marks::movable_ships(pen, scene, lens),
        Some(Tool::Sail(ship)) => pen.dashed_ring(lens.place(&scene.board.edge_at(ship)), lens.tile * 0.34),
        Some(_) => {}
    }
    ring(pen, false);
    for (spot, seat) in chosen.into_iter().chain(hovered).zip(scene.viewer().into_iter().cycle()).chain(better) {
        marks::draw_ghost(pen, scene, spot, seat, lens);
    }
    if let Some(point) = desk.camera.pointed_at(pen.now()) {
        pen.describe(square(lens.to_screen(point), 2.0), "It happened here", ());
        pen.dashed_ring(lens.to_screen(point), lens.tile * 0.45);
        pen.animate();
    }

    if desk.camera.is_zoomed() && Button::icon_only("Fit", "icons/fit").show(pen, layout.corners.fit) {
        *desk.camera = Camera::default();
    }
    lens
}

/// The robber if `ashore`, or else the pirate.
fn draw_thief(pen: &mut Pen, desk: &Desk, lens: Lens, ashore: bool) {
    let (scene, board) = (desk.scene, desk.scene.board);
    for tile in scene.chart.tiles.iter().filter(|tile| tile.robbed && tile.terrain.is_land() == ashore) {
        let stop = |fact: &Fact| match *fact {
            Fact::RobberMoved { tile, .. } if ashore => Some(tile),
            Fact::PirateMoved { tile, .. } if !ashore => Some(tile),
            _ => None,
        };
        let (to, hop) = (tile.at.point(), desk.motion.hop(|fact| stop(fact).is_some()));
        let start = if ashore { board.robber_start() } else { board.pirate_start() };
        let from =
            scene.log.iter().rev().filter_map(stop).nth(1).or(start).map_or(to, |tile| board.tile_at(tile).point());
        if ashore {
            pen.robber(lens, lens.to_screen(from.lerp(to, hop) - vec2(0.0, 2.0 * hop * (1.0 - hop))), 1.0);
        } else {
            let by_harbour =
                scene.chart.harbours.iter().any(|&(edge, _)| scene.chart.harbour_point(edge).distance(to) < 0.1);
            let berth = if by_harbour { to + vec2(0.3, -0.36) } else { to };
            pen.pirate(lens, lens.to_screen(from.lerp(berth, hop)), 1.0);
        }
    }
}
