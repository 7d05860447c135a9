//! Pinching, scrolling and dragging the board.

use bevy::prelude::{App, Commands, EventReader, IntoSystemConfigs, Res, ResMut, Trigger, Update};
use egui::{Pos2, Rect, Response, Sense};
use quayholm_game::{Happened, Online};

use super::view::{BoardCanvas, BoardSet, BoardView};
use crate::art::Icon;
use crate::board::{BoardEntities, BoardSource, BoardTransform, Located, Zoom};
use crate::control::Control;
use crate::screens::game::layout::{Corners, Layout};
use crate::screens::game::placement::{Placing, Suggested};
use crate::screens::game::places::place_of;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::ScopedState;
use crate::screens::game::spot::Spot;
use crate::widgets::{Button, Canvas, square};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.init_game_state::<Camera>()
        .add_observer(show_suggestion)
        .add_systems(Update, (follow.in_set(BoardSet::Camera), draw_pointer_and_fit.in_set(BoardSet::Pointer)));
}

/// Two tile widths in dp: below the first a closer look is offered, and the second is that look's.
const CROWDED: f32 = 51.0;
const CLOSE: f32 = 68.0;

/// The seconds for which the pointer stays on a place.
const POINTS_FOR: f64 = 2.5;

#[derive(bevy::prelude::Resource, Default)]
pub struct Camera {
    zoom: Zoom,
    /// A place that somebody has asked about, and when.
    pointer: Option<(Pos2, f64)>,
    /// A place to bring into view.
    wanted: Option<Pos2>,
    /// Whether the whole board is so small that a button offers a closer look.
    is_crowded: bool,
}

impl Camera {
    fn is_zoomed(&self) -> bool {
        self.zoom.0.is_some()
    }

    pub fn point_at(&mut self, point: Pos2, now: f64) {
        (self.pointer, self.wanted) = (Some((point, now)), Some(point));
    }

    fn pointed_at(&self, now: f64) -> Option<Pos2> {
        self.pointer.filter(|&(_, since)| now < since + POINTS_FOR).map(|(point, _)| point)
    }

    /// Brings `point` into view. The camera moves only if it is out of view.
    pub fn show(&mut self, point: Pos2) {
        self.wanted = Some(point);
    }

    /// Takes in this frame's gestures on the board. `buttons` float over it, and `spots` can be chosen on it.
    fn follow(
        &mut self,
        response: &Response,
        board: &impl BoardSource,
        buttons: &[Rect],
        spots: &[Spot],
    ) -> BoardTransform {
        let (rect, bounds) = (response.rect, board.bounds());
        let fit = fit_clear_of(buttons, board, spots, rect.shrink(2.0));
        self.zoom.steer(response, fit, response.drag_delta());
        let is_in_view = |point| rect.shrink(16.0).contains(self.zoom.transform(fit, rect).to_screen(point));
        if let Some(point) = self.wanted.take().filter(|&point| !is_in_view(point)) {
            self.zoom.0 = self.zoom.0.map(|(_, tile)| (point, tile));
        }
        self.zoom.confine(fit, bounds);
        self.zoom.transform(fit, rect)
    }

    pub fn aim(&mut self, transform: BoardTransform, rect: Rect) {
        self.zoom.aim(transform, rect);
    }
}

fn follow(
    mut commands: Commands,
    mut canvas: Canvas,
    mut camera: ResMut<Camera>,
    mut happened: EventReader<Happened>,
    (game, board, placing): (GameQuery, BoardEntities, Placing),
    (layout, online): (Res<Layout>, Option<Res<Online>>),
) {
    let painter = canvas.painter("camera");
    let places: Vec<_> = happened.read().filter_map(|happened| place_of(&happened.0, game.board())).collect();
    if let Some(&point) = places.first().filter(|_| !painter.options.reduced_motion) {
        camera.show(point);
    }
    let response = painter.ui.interact(layout.board, painter.ui.id().with("board"), Sense::CLICK | Sense::DRAG);
    let Corners { undo, hint, chat, fit } = layout.corners;
    camera.is_crowded = BoardTransform::fitting(board.bounds(), layout.board).tile < CROWDED;
    let buttons = [Some(undo), Some(hint), online.map(|_| chat), camera.is_crowded.then_some(fit)];
    let buttons: Vec<_> = buttons.into_iter().flatten().collect();
    let transform = camera.follow(&response, &board, &buttons, &placing.spots(&game));
    let clip = if camera.is_zoomed() { layout.board } else { painter.screen() };
    commands.insert_resource(BoardView { transform, response, clip });
}

fn show_suggestion(suggested: Trigger<Suggested>, mut camera: ResMut<Camera>, game: GameQuery) {
    Spot::of(suggested.action, game.board()).inspect(|spot| camera.show(spot.point()));
}

fn draw_pointer_and_fit(mut canvas: BoardCanvas, mut camera: ResMut<Camera>, layout: Res<Layout>, game: GameQuery) {
    let (painter, transform) = &mut canvas.painter("pointer");
    if let Some(centre) = camera.pointed_at(painter.now()).map(|point| transform.to_screen(point)) {
        painter.describe(square(centre, 2.0), Control::Pointer, tr!("table-mark-happened"));
        painter.dashed_ring(centre, transform.tile * 0.45);
        painter.animate();
    }
    if camera.is_zoomed() {
        if Button::icon_only(Control::Fit, tr!("table-fit"), Icon::Fit).show(painter, layout.corners.fit) {
            *camera = Camera::default();
        }
    } else if camera.is_crowded
        && Button::icon_only(Control::ZoomIn, tr!("table-zoom-in"), Icon::Plus)
            .on_sea()
            .show(painter, layout.corners.fit)
    {
        camera.zoom.0 = Some((home_of(&game).unwrap_or(transform.to_plane(layout.board.center())), CLOSE));
    }
}

/// Returns the viewer's building that lies nearest to their others.
fn home_of(game: &GameQuery) -> Option<Pos2> {
    let buildings = game.public().players[game.viewer()?].buildings();
    let points = || buildings.iter().map(|corner| game.board().intersection_at(corner).point());
    points().min_by_key(|point| points().map(|other| (point.distance(other) * 10.0) as u32).sum::<u32>())
}

/// Returns the largest view of the whole board in which no land and no spot lies under a button.
fn fit_clear_of(buttons: &[Rect], board: &impl BoardSource, spots: &[Spot], room: Rect) -> BoardTransform {
    let bounds = board.bounds();
    let is_clear = |transform: &BoardTransform| {
        let clears = |point, tiles: f32| {
            buttons.iter().all(|button| button.distance_to_pos(transform.to_screen(point)) > tiles * transform.tile)
        };
        board.land_and_fog().all(|tile| clears(tile.at.point(), 0.55))
            && spots.iter().all(|spot| clears(spot.point(), 0.2))
    };
    let mut smaller = (0..18).map(|step| BoardTransform::fitting(bounds, room.shrink(3.0 * step as f32)));
    smaller.find(is_clear).unwrap_or_else(|| BoardTransform::fitting(bounds, room))
}
