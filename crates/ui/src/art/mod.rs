//! Our pictures: SVG files that are built into the binary, and loaded as typed collections.

mod embedded;
mod loading;
mod pictures;
mod textures;
mod typefaces;

use bevy::prelude::*;
use bevy_asset_loader::prelude::ConfigureLoadingState;

pub(crate) use self::embedded::{embed_assets, embedded_in};
pub(crate) use self::pictures::{
    CardArt, Glyph, GoodArt, Icon, Picture, PieceArt, Portrait, ProgressArt, Scenery, TileArt,
};
pub(crate) use self::textures::Art;
pub(crate) use self::typefaces::typefaces;
use crate::sets::UiSet;

pub(crate) fn plugin(app: &mut App) {
    loading::load(app, |state| Picture::load_all(state).init_resource::<Art>());
    app.configure_sets(Update, UiSet::Draw.run_if(resource_exists::<Art>))
        .add_systems(Last, textures::forget_unused.run_if(resource_exists::<Art>));
}
