//! A closer look at a board, which a pinch or a wheel changes.

use egui::{Pos2, Rect, Response, Vec2};

use super::geometry::BoardTransform;

/// The widest that a tile gets, in dp.
const LARGEST_TILE: f32 = 200.0;
const ZOOM_PER_SCROLLED_DP: f32 = 0.004;

/// The point in the middle of a zoomed view, and a tile's width. `None` shows the whole board.
#[derive(Clone, Copy, Default)]
pub struct Zoom(pub Option<(Pos2, f32)>);

impl Zoom {
    /// Returns the view in `rect`, where `fit` is that of the whole board.
    pub fn transform(self, fit: BoardTransform, rect: Rect) -> BoardTransform {
        self.0.map_or(fit, |(centre, tile)| BoardTransform::showing(centre, rect.center(), tile))
    }

    /// Takes in this frame's pinch or wheel on `response`, or a drag by `dragged`.
    pub fn steer(&mut self, response: &Response, fit: BoardTransform, dragged: Vec2) {
        let (pinch, scrolled) = response.ctx.input(|input| (input.multi_touch(), input.smooth_scroll_delta.y));
        let gesture = match (pinch, response.hover_pos()) {
            (Some(pinch), _) if response.rect.contains(pinch.start_pos) => {
                Some((pinch.center_pos, pinch.zoom_delta, pinch.translation_delta))
            }
            (None, Some(at)) => Some((at, (scrolled * ZOOM_PER_SCROLLED_DP).exp(), dragged)),
            _ => None,
        };
        if let Some((about, factor, moved)) = gesture.filter(|&(_, factor, _)| factor != 1.0 || self.0.is_some()) {
            let before = self.transform(fit, response.rect);
            let tile = (before.tile * factor).min(LARGEST_TILE);
            self.aim(BoardTransform::showing(before.to_plane(about), about + moved, tile), response.rect);
        }
    }

    pub fn aim(&mut self, transform: BoardTransform, rect: Rect) {
        self.0 = Some((transform.to_plane(rect.center()), transform.tile.min(LARGEST_TILE)));
    }

    /// Keeps the view's middle within `bounds`, and ends a zoom that shows no more than `fit`.
    pub fn confine(&mut self, fit: BoardTransform, bounds: Rect) {
        self.0 = self.0.filter(|&(_, tile)| tile > fit.tile + 0.5).map(|(centre, tile)| (bounds.clamp(centre), tile));
    }
}
