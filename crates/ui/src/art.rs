//! Our pictures: SVG files embedded in the binary, and rasterised at the size they are shown.

use std::hash::BuildHasher;

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSource, AssetSourceId, Reader};
use bevy::asset::{AssetLoader, AsyncReadExt, LoadContext};
use bevy::prelude::*;
use bevy::utils::HashMap;
use bevy_asset_loader::prelude::*;
use egui::{Color32, ColorImage, TextureHandle, TextureId, TextureOptions};
use resvg::{tiny_skia, usvg};

use crate::theme;

static ASSETS: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../assets");

/// Passes for which a texture is kept after its last use.
const KEEP_UNUSED: u64 = 240;
/// Within what every phone's GPU takes.
const MAX_TEXTURE_SIDE: u32 = 2048;

pub(crate) fn plugin(app: &mut App) {
    app.init_asset::<Svg>()
        .register_asset_loader(SvgLoader)
        .init_state::<Loading>()
        .add_loading_state(
            LoadingState::new(Loading::Underway)
                .continue_to_state(Loading::Done)
                .load_collection::<Drawings>()
                .init_resource::<Art>(),
        )
        .add_systems(Last, forget_unused.run_if(loaded));
}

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

/// A run condition.
pub(crate) fn loaded(art: Option<Res<Art>>) -> bool {
    art.is_some()
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Loading {
    #[default]
    Underway,
    Done,
}

/// Kept as text, because pieces are recoloured in their source.
#[derive(Asset, TypePath)]
struct Svg(String);

struct SvgLoader;

impl AssetLoader for SvgLoader {
    type Asset = Svg;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(&self, reader: &mut dyn Reader, _: &(), _: &mut LoadContext<'_>) -> std::io::Result<Svg> {
        let mut source = String::new();
        reader.read_to_string(&mut source).await?;
        Ok(Svg(source))
    }

    fn extensions(&self) -> &[&str] {
        &["svg"]
    }
}

#[derive(AssetCollection, Resource)]
struct Drawings {
    #[asset(path = "art", collection(typed, mapped))]
    by_path: HashMap<String, Handle<Svg>>,
}

/// Every drawing, by its path under `assets/art` without the extension.
#[derive(Resource)]
pub(crate) struct Art {
    sources: HashMap<String, String>,
    textures: HashMap<u64, (TextureHandle, u64)>,
    pass: u64,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let svgs = world.resource::<Assets<Svg>>();
        let source = |(path, handle): (&String, &Handle<Svg>)| {
            let name = path.strip_prefix("art/")?.strip_suffix(".svg")?;
            Some((name.to_owned(), svgs.get(handle)?.0.clone()))
        };
        let sources = world.resource::<Drawings>().by_path.iter().filter_map(source).collect();
        Self { sources, textures: default(), pass: 0 }
    }
}

impl Art {
    /// The drawing stretched to `pixels`, with its player colours set from `paint`.
    pub fn texture(
        &mut self,
        context: &egui::Context,
        name: &str,
        pixels: [u32; 2],
        paint: Option<Color32>,
    ) -> TextureId {
        // Large pictures come in steps, so that a pinch does not draw them anew in every frame.
        let pixels =
            pixels.map(|side| if side > 160 { side.next_multiple_of(32) } else { side }.clamp(1, MAX_TEXTURE_SIDE));
        let key = self.textures.hasher().hash_one((name, pixels, paint));
        let (texture, last_used) = self.textures.entry(key).or_insert_with(|| {
            let source = self.sources.get(name).unwrap_or_else(|| panic!("there is no drawing called {name}"));
            (context.load_texture(name, rasterise(source, pixels, paint), TextureOptions::LINEAR), 0)
        });
        *last_used = self.pass;
        texture.id()
    }
}

fn rasterise(source: &str, [width, height]: [u32; 2], paint: Option<Color32>) -> ColorImage {
    let mut source = source.to_owned();
    if let Some(fill) = paint {
        for (mark, colour) in [("#FF00FF", fill), ("#FF88FF", theme::lighter(fill)), ("#880088", theme::darker(fill))] {
            source = source.replace(mark, &colour.to_hex()[..7]);
        }
    }
    let tree = usvg::Tree::from_str(&source, &usvg::Options::default()).expect("our own drawings parse");
    let mut pixmap = tiny_skia::Pixmap::new(width, height).expect("the size is clamped");
    let scale =
        tiny_skia::Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height());
    resvg::render(&tree, scale, &mut pixmap.as_mut());
    let pixels = pixmap.pixels().iter().map(|pixel| {
        let plain = pixel.demultiply();
        Color32::from_rgba_unmultiplied(plain.red(), plain.green(), plain.blue(), plain.alpha())
    });
    ColorImage { size: [width as usize, height as usize], pixels: pixels.collect() }
}

fn forget_unused(mut art: ResMut<Art>) {
    art.pass += 1;
    let pass = art.pass;
    art.textures.retain(|_, (_, last_used)| *last_used + KEEP_UNUSED > pass);
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_drawing_renders_to_something() {
        let folders = super::ASSETS.get_dir("art").unwrap().dirs();
        for file in folders.flat_map(|folder| folder.files()) {
            let image = super::rasterise(file.contents_utf8().unwrap(), [32, 32], Some(egui::Color32::RED));
            assert!(image.pixels.iter().any(|pixel| pixel.a() > 0), "{}", file.path().display());
        }
    }
}
