//! How the board lies on the screen in this frame, and the order in which its systems run.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{App, IntoSystemSetConfigs, Res, Resource, SystemSet, Update};
use egui::{Rect, Response};

use crate::board::BoardTransform;
use crate::screens::game::schedule::Layer;
use crate::widgets::{Canvas, Painter};

pub(super) fn plugin(app: &mut App) {
    use BoardSet::*;
    let input = (Steer, Camera, Pick, Explain).chain();
    let ground = (Island, NewPieces, Underlay, Links, TileRings, Signs, Effects).chain();
    let above = (Buildings, Ships, Knights, Rings, Ghosts, Pointer).chain();
    app.configure_sets(Update, (input, ground, above).chain().in_set(Layer::Board));
}

/// The stages of the board's systems: its input, and then its layers from the bottom up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardSet {
    Steer,
    Camera,
    Pick,
    Explain,
    Island,
    NewPieces,
    Underlay,
    Links,
    TileRings,
    Signs,
    Effects,
    Buildings,
    Ships,
    Knights,
    Rings,
    Ghosts,
    Pointer,
}

/// What the camera has worked out for this frame.
#[derive(Resource)]
pub struct BoardView {
    pub transform: BoardTransform,
    /// The taps and drags on the board's part of the screen.
    pub response: Response,
    /// The part of the screen that the board may be drawn on.
    pub clip: Rect,
}

/// What a system needs in order to draw on the board.
#[derive(SystemParam)]
pub struct BoardCanvas<'w, 's> {
    canvas: Canvas<'w, 's>,
    pub view: Res<'w, BoardView>,
}

impl BoardCanvas<'_, '_> {
    pub fn painter(&mut self, name: impl std::hash::Hash) -> (Painter<'_>, BoardTransform) {
        let mut painter = self.canvas.painter(("board", name));
        painter.ui.shrink_clip_rect(self.view.clip);
        (painter, self.view.transform)
    }
}
