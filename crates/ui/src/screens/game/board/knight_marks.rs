//! The marks of a game with knights: what a move would do to its spot, and the knights that wait for orders.

use bevy::prelude::{App, IntoSystemConfigs, Res, Update, any_with_component};
use egui::vec2;
use quayholm_game::entities::Barbarians;
use quayholm_rules::{IntersectionId, KnightsMove, ProgressPlay, Prompt, Seat, Task};

use super::view::{BoardCanvas, BoardSet};
use crate::art::Icon;
use crate::board::{BoardTransform, Piece, draw_token};
use crate::control::Control;
use crate::screens::game::chosen_knight::ChosenKnight;
use crate::screens::game::placement::{Placing, Tool};
use crate::screens::game::query::GameQuery;
use crate::screens::game::sheet_slot::{Sheet, ShownSheet};
use crate::screens::game::spot::{Mark, Spot};
use crate::theme::{ACTION, WARNING, WHITE};
use crate::widgets::{Painter, square};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_knights.in_set(BoardSet::Knights).run_if(any_with_component::<Barbarians>));
}

/// Rings the knight or the number that is in hand, or puts an arrow on each knight that could act.
fn mark_knights(
    mut canvas: BoardCanvas,
    (game, placing): (GameQuery, Placing),
    (chosen, sheet): (Res<ChosenKnight>, Res<ShownSheet>),
) {
    let (painter, transform) = &mut canvas.painter("knights");
    let place = |corner| transform.place(&game.board().intersection_at(corner));
    let in_hand = match placing.tool() {
        Some(Tool::March(corner) | Tool::Chase(corner)) => Some(place(corner)),
        Some(Tool::SwapWith(tile)) => Some(transform.place(&game.board().tile_at(tile))),
        _ => chosen.0.filter(|_| sheet.0 == Some(Sheet::Knight)).map(place),
    };
    for centre in in_hand.into_iter().chain(game.public().knights.displaced().map(|knight| place(knight.corner))) {
        painter.dashed_ring(centre, transform.piece_scale() * 0.4);
    }
    let Some(view) = game.view().filter(|_| game.prompt().is_some() && placing.tool().is_none()) else { return };
    for (index, knight) in view.public.knights.players[view.seat].knights().iter().enumerate() {
        let (middle, scale) = (place(knight.corner), transform.piece_scale());
        painter.describe(square(middle, 2.0), Control::OwnKnight(index), tr!("table-mark-own-knight"));
        if view.check_knight_ready(knight.corner).is_ok() {
            painter.roundel(middle + vec2(-0.18, 0.16) * scale, (scale * 0.24).max(12.0), Icon::Next, ACTION, WHITE);
        }
    }
}

/// Draws what `made` would put on its spot, or a sign of what it would do there.
pub fn draw_outcome(
    painter: &mut Painter,
    game: &GameQuery,
    (spot, made): (Spot, KnightsMove),
    seat: Seat,
    transform: BoardTransform,
) {
    use KnightsMove::*;
    use ProgressPlay::*;
    let (board, public, centre) = (game.board(), game.public(), transform.place(&spot));
    let rank_on = |corner: IntersectionId| public.knights.knight_at(corner).map_or(1, |(_, knight)| knight.rank);
    let knight = |painter: &mut Painter, corner, rank| {
        Piece::Knight(board.intersection_at(corner), rank).draw_ghost(painter, transform, seat);
    };
    let sign = |painter: &mut Painter, icon, fill| {
        let scale = transform.piece_scale();
        painter.dashed_ring(centre, scale * 0.38);
        painter.roundel(centre + vec2(0.3, -0.3) * scale, (scale * 0.38).max(18.0), icon, fill, WHITE);
    };
    match made {
        Recruit(corner) => knight(painter, corner, 1),
        PlaceTurncoat { corner, rank } => knight(painter, corner, rank),
        MoveKnight { from, to } | Displace { from, to } => knight(painter, to, rank_on(from)),
        Retreat(to) => knight(painter, to, public.knights.displaced().map_or(1, |knight| knight.rank)),
        Activate(_) => sign(painter, Icon::Activate, ACTION),
        Promote(_) | PlayProgress(Training(_)) => sign(painter, Icon::Promote, ACTION),
        BuildWall(_) | PlayProgress(WallCrew(_)) => sign(painter, Icon::Wall, ACTION),
        PlaceMetropolis(_) => sign(painter, Icon::Metropolis, ACTION),
        LoseCity(_) | GiveUpKnight(_) | PlayProgress(Eviction(_) | RoadClosure(_)) => {
            sign(painter, Icon::Close, WARNING)
        }
        Chase { to, .. } if !public.terrain(to).is_land() => painter.pirate(transform, centre, 0.75),
        Chase { .. } | PlayProgress(Shakedown(_)) => painter.robber(transform, centre, 0.75),
        PlayProgress(MarketStall(_)) => painter.merchant(transform, centre, seat, 0.75),
        _ => {}
    }
    if let Mark::Edge(edge) = spot.mark
        && let Some(Prompt::Task(Task::Rebuild { ship })) = public.prompt(seat)
    {
        (if ship { Piece::Ship(edge) } else { Piece::Road(edge) }).draw_ghost(painter, transform, seat);
    }
}

/// Draws the two numbers of a Number Swap, each where the other is.
pub fn draw_swapped(painter: &Painter, game: &GameQuery, made: KnightsMove, transform: BoardTransform) {
    if let KnightsMove::PlayProgress(ProgressPlay::NumberSwap([one, other])) = made {
        for (tile, from) in [(one, other), (other, one)] {
            draw_token(painter, transform.place(&game.board().tile_at(tile)), transform.tile, game.public().chit(from));
        }
    }
}
