//! The `assets` folder, built into the binary.

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSource, AssetSourceId};
use bevy::prelude::*;

pub(super) static ASSETS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../assets");

/// Makes the embedded folder Bevy's asset source. It must come before `AssetPlugin`.
pub(crate) fn embed_assets(app: &mut App) {
    fn copy(from: &'static include_dir::Dir, to: &Dir) {
        from.files().for_each(|file| to.insert_asset(file.path(), file.contents()));
        from.dirs().for_each(|folder| copy(folder, to));
    }
    let root = Dir::default();
    copy(&ASSETS, &root);
    let source = AssetSource::build().with_reader(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

pub(crate) fn embedded(path: &str) -> &'static [u8] {
    ASSETS.get_file(path).expect("the file is among the assets").contents()
}

pub(crate) fn embedded_in(folder: &str) -> impl Iterator<Item = &'static include_dir::File<'static>> + use<> {
    ASSETS.get_dir(folder).expect("the folder is among the assets").files()
}
