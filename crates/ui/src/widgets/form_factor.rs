//! Which of the three layouts a window gets, and at what scale.

use bevy::prelude::{Rect, Resource, Vec2};

/// The part of the window, in pixels, that the device says is clear of its bars and cut-outs, if it says.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct ClearArea(pub Option<Rect>);

/// The layout that a window's shape calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormFactor {
    Portrait,
    Landscape,
    Desktop,
}

impl FormFactor {
    pub fn of(size: egui::Vec2) -> Self {
        if size.y >= size.x {
            Self::Portrait
        } else if size.x >= 1100.0 && size.y >= 640.0 {
            Self::Desktop
        } else {
            Self::Landscape
        }
    }

    /// Returns the sizes between which one point is one dp. Outside them the whole interface shrinks or grows.
    pub fn natural_sizes(self) -> [Vec2; 2] {
        match self {
            Self::Portrait => [Vec2::new(360.0, 640.0), Vec2::new(480.0, 900.0)],
            Self::Landscape => [Vec2::new(640.0, 360.0), Vec2::new(920.0, 440.0)],
            Self::Desktop => [Vec2::new(1100.0, 640.0), Vec2::new(1400.0, 780.0)],
        }
    }

    /// Returns `screen` less the margins that are kept whatever the device says of its bars and cut-outs.
    pub fn within_margins(screen: egui::Rect) -> egui::Rect {
        screen.shrink2(match Self::of(screen.size()) {
            Self::Portrait => egui::vec2(0.0, 24.0),
            Self::Landscape => egui::vec2(((screen.width() - 768.0) / 2.0).clamp(0.0, 24.0), 0.0),
            Self::Desktop => egui::Vec2::ZERO,
        })
    }
}
