//! Pinching, scrolling and dragging the board.

use egui::{Pos2, Rect, Response};

use crate::chart::{Chart, Lens, Located};
use crate::play::scene::Spot;

/// The widest that a tile gets, in dp.
const LARGEST_TILE: f32 = 200.0;
const ZOOM_PER_SCROLLED_DP: f32 = 0.004;

/// In seconds.
const POINTS_FOR: f64 = 2.5;

#[derive(bevy::prelude::Resource, Default)]
pub(in crate::play) struct Camera {
    /// `None` shows the whole board. Otherwise the point in the middle, and a tile's width.
    zoom: Option<(Pos2, f32)>,
    /// A place that somebody has asked about, and when.
    pointer: Option<(Pos2, f64)>,
    /// A place to bring into view.
    wanted: Option<Pos2>,
}

impl Camera {
    pub fn is_zoomed(&self) -> bool {
        self.zoom.is_some()
    }

    pub fn point_at(&mut self, point: Pos2, now: f64) {
        (self.pointer, self.wanted) = (Some((point, now)), Some(point));
    }

    pub fn pointed_at(&self, now: f64) -> Option<Pos2> {
        self.pointer.filter(|&(_, since)| now < since + POINTS_FOR).map(|(point, _)| point)
    }

    /// It moves only if `point` is out of view.
    pub fn show(&mut self, point: Pos2) {
        self.wanted = Some(point);
    }

    /// Takes in this frame's gestures on the board. `buttons` float over it, and `spots` can be chosen on it.
    pub fn follow(&mut self, board: &Response, chart: &Chart, buttons: &[Rect], spots: &[Spot]) -> Lens {
        let (rect, bounds) = (board.rect, chart.bounds());
        let fit = fit_clear_of(buttons, chart, spots, rect.shrink(2.0));
        let lens = |camera: &Self| camera.zoom.map_or(fit, |(centre, tile)| Lens::showing(centre, rect.center(), tile));
        let (pinch, scrolled) = board.ctx.input(|input| (input.multi_touch(), input.smooth_scroll_delta.y));
        let gesture = match (pinch, board.hover_pos()) {
            (Some(pinch), _) if rect.contains(pinch.start_pos) => {
                Some((pinch.center_pos, pinch.zoom_delta, pinch.translation_delta))
            }
            (None, Some(at)) => Some((at, (scrolled * ZOOM_PER_SCROLLED_DP).exp(), board.drag_delta())),
            _ => None,
        };
        if let Some((about, factor, moved)) = gesture.filter(|&(_, factor, _)| factor != 1.0 || self.is_zoomed()) {
            let before = lens(self);
            let tile = (before.tile * factor).min(LARGEST_TILE);
            self.aim(Lens::showing(before.to_plane(about), about + moved, tile), rect);
        }
        if let Some(point) =
            self.wanted.take().filter(|&point| !rect.shrink(16.0).contains(lens(self).to_screen(point)))
        {
            self.zoom = self.zoom.map(|(_, tile)| (point, tile));
        }
        self.zoom =
            self.zoom.filter(|&(_, tile)| tile > fit.tile + 0.5).map(|(centre, tile)| (bounds.clamp(centre), tile));
        lens(self)
    }

    pub fn aim(&mut self, lens: Lens, rect: Rect) {
        self.zoom = Some((lens.to_plane(rect.center()), lens.tile.min(LARGEST_TILE)));
    }
}

/// The largest view of the whole chart in which no land and no spot lies under a button.
fn fit_clear_of(buttons: &[Rect], chart: &Chart, spots: &[Spot], room: Rect) -> Lens {
    let bounds = chart.bounds();
    let is_clear = |lens: &Lens| {
        let clears = |point, tiles: f32| {
            buttons.iter().all(|button| button.distance_to_pos(lens.to_screen(point)) > tiles * lens.tile)
        };
        chart.land_and_fog().all(|tile| clears(tile.at.point(), 0.55))
            && spots.iter().all(|spot| clears(spot.point(), 0.2))
    };
    let mut smaller = (0..18).map(|step| Lens::fitting(bounds, room.shrink(3.0 * step as f32)));
    smaller.find(is_clear).unwrap_or_else(|| Lens::fitting(bounds, room))
}
