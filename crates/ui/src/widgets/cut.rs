//! Laying out by cutting strips off a rectangle.

use egui::{Pos2, Rect, Vec2};

pub fn square(centre: Pos2, side: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(side))
}

/// The ways to divide a rectangle. Each `cut_` method removes a strip and a gap after it, and returns the strip.
pub trait Cut {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
    fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect>;
    fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Rect>;
    /// Returns the middle of it, no larger than `size`.
    fn at_most(self, size: Vec2) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_max_y(self.top() + height);
        self.min.y += height + gap;
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_min_y(self.bottom() - height);
        self.max.y -= height + gap;
        strip
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_max_x(self.left() + width);
        self.min.x += width + gap;
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_min_x(self.right() - width);
        self.max.x -= width + gap;
        strip
    }

    fn columns(mut self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let width = (self.width() + gap) / count as f32 - gap;
        (0..count).map(move |_| self.cut_left(width, gap))
    }

    fn rows(mut self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let height = (self.height() + gap) / count as f32 - gap;
        (0..count).map(move |_| self.cut_top(height, gap))
    }

    fn at_most(self, size: Vec2) -> Rect {
        Rect::from_center_size(self.center(), self.size().min(size))
    }
}
