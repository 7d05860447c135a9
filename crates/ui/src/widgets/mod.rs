//! Our own drawing kit on top of egui. Everything is laid out in explicit rectangles, in dp.

mod button;
mod choices;
mod controls;
mod cut;
mod dice;
mod form_factor;
mod goods;
mod keys;
mod overlay;
mod page;
mod painter;
mod pictures;
mod prose;
mod text;
mod timing;

use bevy::prelude::*;

pub(crate) use self::button::Button;
pub(crate) use self::cut::{Cut, square};
pub(crate) use self::form_factor::{ClearArea, FormFactor};
pub(crate) use self::goods::{Picked, RESOURCES, Stack, Tray};
pub(crate) use self::overlay::Overlay;
pub use self::overlay::ShownControls;
pub(crate) use self::page::Page;
pub(crate) use self::painter::{Canvas, DrawOptions, Painter};
pub(crate) use self::prose::Token;
pub(crate) use self::text::Text;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ClearArea>()
        .init_resource::<Overlay>()
        .init_resource::<ShownControls>()
        .add_systems(First, overlay::forget_controls);
}
