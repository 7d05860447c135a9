//! Pinching, scrolling and dragging the board.

use egui::{Pos2, Rect, Response};

use crate::chart::Lens;

/// The widest that a tile gets, in dp.
const LARGEST_TILE: f32 = 200.0;
const ZOOM_PER_SCROLLED_DP: f32 = 0.004;

/// `None` shows the whole board. Otherwise the point in the middle, and a tile's width.
#[derive(bevy::prelude::Resource, Default)]
pub(in crate::play) struct Camera(Option<(Pos2, f32)>);

impl Camera {
    pub fn is_zoomed(&self) -> bool {
        self.0.is_some()
    }

    /// Takes in this frame's gestures on the board, whose extent on the plane is `bounds`.
    pub fn follow(&mut self, board: &Response, bounds: Rect) -> Lens {
        let rect = board.rect;
        let fit = Lens::fitting(bounds, rect.shrink(2.0));
        let lens = |camera: &Self| camera.0.map_or(fit, |(centre, tile)| Lens::showing(centre, rect.center(), tile));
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
        self.0 = self.0.filter(|&(_, tile)| tile > fit.tile + 0.5).map(|(centre, tile)| (bounds.clamp(centre), tile));
        lens(self)
    }

    pub fn aim(&mut self, lens: Lens, rect: Rect) {
        self.0 = Some((lens.to_plane(rect.center()), lens.tile.min(LARGEST_TILE)));
    }
}
