//! Marks on the board: where a move can be made, what it would look like, and what deserves a glance.

use egui::{Color32, Pos2, vec2};
use quayholm_game::entities::Building;
use quayholm_rules::{Fact, GameAction, Seat, TileId};

use crate::chart::{Lens, Piece, draw_token};
use crate::pen::{Pen, Text, square};
use crate::play::motion::placed;
use crate::play::scene::{Mark, Scene, Spot};
use crate::theme::{ACTION, GOLD, INK, WARNING, WHITE, faded};

pub(super) fn ring_spot(pen: &Pen, scene: &Scene, spot: Spot, lens: Lens) {
    let (radius, veil) = match spot.mark {
        Mark::Tile(at) if scene.chart.tile(at.hex()).is_some_and(|tile| tile.terrain.is_land()) => (0.42, 0.0),
        Mark::Tile(_) => (0.13, 0.0),
        Mark::Piece(Piece::Building(_, Building::City)) if scene.public.flow.turn > 0 => (0.28, 0.0),
        _ => (0.1, 0.12),
    };
    let (centre, radius, line) = (lens.place(&spot), radius * lens.tile, (lens.tile / 56.0).min(1.0));
    pen.disc(centre, radius, faded(WHITE, veil));
    pen.ring(centre, radius + 1.5 * line, 5.0 * line, INK);
    pen.ring(centre, radius + 0.2 * line, 2.4 * line, WHITE);
}

pub(super) fn draw_ghost(pen: &mut Pen, scene: &Scene, spot: Spot, seat: Seat, lens: Lens) {
    let (public, centre) = (scene.public, lens.place(&spot));
    match spot.mark {
        Mark::Piece(piece) => piece.draw_ghost(pen, lens, seat),
        Mark::Harbour(edge) => {
            let kind = public.next_port(scene.board).and_then(|port| port.resource);
            scene.chart.draw_piers(pen, lens, edge);
            scene.chart.draw_badge(pen, lens, edge, kind);
            pen.dashed_ring(lens.to_screen(scene.chart.harbour_point(edge)), lens.tile * 0.38);
        }
        Mark::Tile(_) => {
            pen.polygon(lens.hexagon(centre, -0.03), faded(WHITE, 0.12));
            outline_tile(pen, lens, centre, WHITE);
        }
    }
    match spot.action {
        GameAction::PlaceRobberPirate(tile) if public.terrain(tile).is_land() => pen.robber(lens, centre, 0.75),
        GameAction::PlaceRobberPirate(_) => pen.pirate(lens, centre, 0.75),
        GameAction::SwapChit(donor) => {
            if let Some((number, to)) = public.chit(donor).zip(public.awaiting_chit()) {
                let to = centre_of(scene, to, lens);
                pen.bar([centre.lerp(to, 0.12), to], 5.0, INK);
                pen.bar([centre.lerp(to, 0.12), to], 2.5, WHITE);
                draw_token(pen, to, lens.tile, Some(number));
            }
        }
        _ => {}
    }
}

fn centre_of(scene: &Scene, tile: TileId, lens: Lens) -> Pos2 {
    lens.place(&scene.board.tile_at(tile))
}

fn outline_tile(pen: &Pen, lens: Lens, centre: Pos2, colour: Color32) {
    for (width, colour) in [(5.5, INK), (3.0, colour)] {
        pen.ui.painter().add(egui::Shape::closed_line(lens.hexagon(centre, -0.03), (width, colour)));
    }
}

/// What lies under the pieces: trade routes, and the tile that the game is waiting on.
pub(super) fn underlay(pen: &Pen, scene: &Scene, lens: Lens) {
    let (board, public) = (scene.board, scene.public);
    for edge in public.trade_routes().iter().flat_map(|&route| public.trade_route_links(board, route).iter()) {
        pen.bar(board.edge_at(edge).ends().map(|end| lens.place(&end)), lens.tile * 0.3, GOLD);
    }
    for (tile, colour) in [(public.erupting(), WARNING), (public.awaiting_chit(), GOLD)] {
        tile.inspect(|&tile| outline_tile(pen, lens, centre_of(scene, tile, lens), colour));
    }
}

/// A medal beside one building on each island that earns its owner the bonus.
pub(super) fn island_medals(pen: &Pen, scene: &Scene, lens: Lens) {
    let (board, public) = (scene.board, scene.public);
    for seat in public.seats().iter() {
        let first_on =
            |island| public.players[seat].buildings().iter().find(|&corner| board.island_at(corner) == Some(island));
        for corner in public.bonus_islands(board, seat).iter().filter_map(first_on) {
            let (centre, radius) = (
                lens.place(&board.intersection_at(corner)) + vec2(0.22, -0.26) * lens.tile,
                (lens.tile * 0.14).max(7.0),
            );
            pen.disc(centre, radius, INK);
            pen.disc(centre, radius - 1.2, GOLD);
            pen.lettering(centre, Text::sized(&format!("+{}", board.island_bonus()), radius * 1.2).heavy());
        }
    }
}

/// An arrow on each of the viewer's ships that could be moved now.
pub(super) fn movable_ships(pen: &mut Pen, scene: &Scene, lens: Lens) {
    for ship in scene.movable_ships().iter() {
        let middle = lens.place(&scene.board.edge_at(ship));
        let (centre, radius) = (middle + vec2(0.2, 0.16) * lens.tile, (lens.tile * 0.12).max(6.0));
        pen.describe(square(middle, 2.0), "Ship that can move", ship);
        pen.disc(centre, radius, WHITE);
        pen.disc(centre, radius - 1.2, ACTION);
        pen.tinted(square(centre, radius * 1.3), "icons/next", WHITE);
    }
}

/// What the others have built since the viewer last rolled or built.
pub(super) fn ring_new_pieces(pen: &Pen, scene: &Scene, lens: Lens) {
    let Some(viewer) = scene.viewer().filter(|_| scene.public.winner().is_none()) else { return };
    let own_move = |fact: &Fact| {
        matches!(fact, Fact::Rolled { seat, .. } if *seat == viewer)
            || placed(fact, scene.board).is_some_and(|(_, owner)| owner == viewer)
    };
    let recent = scene.log.iter().rev().take_while(|fact| !own_move(fact)).filter_map(|fact| placed(fact, scene.board));
    for (piece, _) in recent.filter(|piece| scene.chart.pieces.contains(piece)) {
        let radius = lens.tile * if matches!(piece, Piece::Road(_)) { 0.21 } else { 0.3 };
        pen.disc(lens.place(&piece), radius, faded(GOLD, 0.4));
        pen.ring(lens.place(&piece), radius, 2.0, WHITE);
    }
}
