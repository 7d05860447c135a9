//! The board on the screen: drawn, marked, and tapped.

mod camera;
mod captions;
mod picking;

use egui::{Pos2, Rect, Sense, vec2};
use quayholm_rules::Fact;

pub(super) use self::camera::Camera;
pub(super) use self::captions::describe_spot;
use super::Desk;
use super::motion::placed;
use super::scene::{Mark, Scene, Spot};
use crate::chart::{Lens, Located, Piece};
use crate::pen::{Button, Pen, square};
use crate::theme::{GAP, GOLD, INK, TOUCH, WHITE, faded};

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, camera: &mut Camera, rect: Rect) -> Lens {
    let (scene, motion) = (desk.scene, desk.motion);
    let response = pen.ui.interact(rect, pen.ui.id().with("board"), Sense::CLICK | Sense::DRAG);
    let lens = camera.follow(&response, scene.chart.bounds());
    let hovered = picking::pick(pen, desk, camera, &response, lens);
    captions::explain(pen, scene, &response, lens);

    let pen = &mut pen.within(if camera.is_zoomed() { rect } else { pen.screen() }, "chart");
    scene.chart.draw_island(pen, lens, |tile| if scene.public.flow.turn > 0 { motion.lift(tile) } else { 0.0 });
    if desk.tool().is_none() {
        ring_new_pieces(pen, scene, lens);
    }
    draw_robber(pen, desk, lens);
    scene.chart.draw_pieces(pen, lens, |piece| motion.height(piece, scene.board));

    let chosen = desk.draft.spot.filter(|_| desk.tool().is_some());
    for (index, spot) in desk.spots().into_iter().enumerate().filter(|(_, spot)| rect.contains(lens.place(spot))) {
        pen.describe(square(lens.place(&spot), 2.0), "Ringed place", index);
        if ![chosen, hovered].contains(&Some(spot)) {
            ring_spot(pen, spot, lens);
        }
    }
    for (spot, seat) in chosen.into_iter().chain(hovered).zip(scene.viewer().into_iter().cycle()) {
        match spot.mark {
            Mark::Piece(piece) => piece.draw_ghost(pen, lens, seat),
            Mark::Tile(tile) => {
                pen.polygon(lens.hexagon(lens.place(&tile), -0.03), faded(WHITE, 0.3));
                pen.hexagon_outline(lens, lens.place(&tile));
                pen.robber(lens, lens.place(&tile), 0.75);
            }
        }
    }

    let corner = square(rect.right_bottom() - vec2(1.0, 1.0) * (TOUCH / 2.0 + GAP), TOUCH);
    if camera.is_zoomed() && Button::icon_only("Fit", "icons/fit").show(pen, corner) {
        *camera = Camera::default();
    }
    lens
}

fn ring_spot(pen: &Pen, spot: Spot, lens: Lens) {
    let (centre, radius, veil) = match spot.mark {
        Mark::Tile(_) => (lens.place(&spot), 0.42, 0.0),
        Mark::Piece(Piece::Building(_, quayholm_game::entities::Building::City)) => (lens.place(&spot), 0.28, 0.0),
        Mark::Piece(_) => (lens.place(&spot), 0.1, 0.12),
    };
    let radius = radius * lens.tile;
    pen.disc(centre, radius, faded(WHITE, veil));
    pen.ring(centre, radius + 1.5, 5.0, INK);
    pen.ring(centre, radius + 0.2, 2.4, WHITE);
}

/// What the others have built since the viewer last rolled.
fn ring_new_pieces(pen: &Pen, scene: &Scene, lens: Lens) {
    let Some(viewer) = scene.viewer().filter(|_| scene.public.winner().is_none()) else { return };
    let own_move = |fact: &Fact| {
        matches!(fact, Fact::Rolled { seat, .. } if *seat == viewer)
            || placed(fact, scene.board).is_some_and(|(_, owner)| owner == viewer)
    };
    for (piece, _) in
        scene.log.iter().rev().take_while(|fact| !own_move(fact)).filter_map(|fact| placed(fact, scene.board))
    {
        let radius = lens.tile * if matches!(piece, Piece::Building(..)) { 0.3 } else { 0.21 };
        pen.disc(lens.place(&piece), radius, faded(GOLD, 0.4));
        pen.ring(lens.place(&piece), radius, 2.0, WHITE);
    }
}

fn draw_robber(pen: &mut Pen, desk: &Desk, lens: Lens) {
    let scene = desk.scene;
    let Some(to) = scene.chart.tiles.iter().find(|tile| tile.robbed).map(|tile| tile.at.point()) else { return };
    let hop = desk.motion.hop();
    let at: Pos2 = if hop < 1.0 {
        let mut stops = scene.log.iter().rev().filter_map(|fact| match fact {
            Fact::RobberMoved { tile, .. } => Some(*tile),
            _ => None,
        });
        let from = stops.nth(1).or(scene.board.robber_start()).map_or(to, |tile| scene.board.tile_at(tile).point());
        from.lerp(to, hop) - vec2(0.0, 2.0 * hop * (1.0 - hop))
    } else {
        to
    };
    pen.robber(lens, lens.to_screen(at), 1.0);
}

impl Pen<'_> {
    fn hexagon_outline(&self, lens: Lens, centre: Pos2) {
        for (width, colour) in [(5.5, INK), (3.0, WHITE)] {
            self.ui.painter().add(egui::Shape::closed_line(lens.hexagon(centre, -0.03), (width, colour)));
        }
    }
}
