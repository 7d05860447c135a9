//! Pictures rasterised at the size that they are shown.

use bevy::prelude::*;
use bevy::utils::HashMap;
use egui::{Color32, ColorImage, TextureHandle, TextureId, TextureOptions};
use resvg::{tiny_skia, usvg};

use super::pictures::Picture;
use crate::theme;

/// The number of passes after its last use from which a texture counts as idle.
const IDLE_AFTER: u64 = 240;
/// How many idle textures are kept, and how many pixels of them. A portrait that shows once a round takes most of a
/// frame to draw again.
const MOST_IDLE: (usize, u32) = (160, 1 << 20);
/// The longest side of a texture, in pixels. It is within what every phone's GPU takes.
const MAX_TEXTURE_SIDE: u32 = 2048;

/// Every picture's source, and the textures that have lately been made from them.
#[derive(Resource)]
pub(crate) struct Art {
    sources: HashMap<Picture, String>,
    textures: HashMap<(Picture, [u32; 2], Option<Color32>), (TextureHandle, u64)>,
    pass: u64,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let sources = Picture::all().map(|picture| (picture, picture.source(world).to_owned())).collect();
        Self { sources, textures: default(), pass: 0 }
    }
}

impl Art {
    /// Returns the picture stretched to `pixels`, with its player colours set from `paint`.
    pub fn texture(
        &mut self,
        context: &egui::Context,
        picture: Picture,
        pixels: [u32; 2],
        paint: Option<Color32>,
    ) -> TextureId {
        // Large pictures come in steps, so that a pinch does not draw them anew in every frame.
        let pixels =
            pixels.map(|side| if side > 160 { side.next_multiple_of(32) } else { side }.clamp(1, MAX_TEXTURE_SIDE));
        let (texture, last_used) = self.textures.entry((picture, pixels, paint)).or_insert_with(|| {
            let image = rasterise(&self.sources[&picture], pixels, paint);
            (context.load_texture(picture.name(), image, TextureOptions::LINEAR), 0)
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

pub(super) fn forget_unused(mut art: ResMut<Art>) {
    art.pass += 1;
    let pass = art.pass;
    let is_idle = |last_used: u64| last_used + IDLE_AFTER <= pass;
    let idle = art.textures.iter().filter(|(_, (_, last_used))| is_idle(*last_used));
    let (count, pixels) =
        idle.fold((0, 0), |(count, pixels), ((_, [width, height], _), _)| (count + 1, pixels + width * height));
    if count > MOST_IDLE.0 || pixels > MOST_IDLE.1 {
        art.textures.retain(|_, (_, last_used)| !is_idle(*last_used));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::embedded::ASSETS;

    #[test]
    fn idle_textures_are_kept_until_there_are_too_many() {
        let (picture, context) = (Picture::all().next().unwrap(), egui::Context::default());
        let source = ASSETS.get_file(format!("art/{}.svg", picture.name())).unwrap().contents_utf8().unwrap();
        let mut app = App::new();
        let art = Art { sources: [(picture, source.to_owned())].into(), textures: default(), pass: 0 };
        app.insert_resource(art).add_systems(Update, forget_unused);
        let mut kept_after = |sizes: &[[u32; 2]]| {
            sizes
                .iter()
                .for_each(|&size| _ = app.world_mut().resource_mut::<Art>().texture(&context, picture, size, None));
            (0..IDLE_AFTER).for_each(|_| app.update());
            app.world().resource::<Art>().textures.len()
        };
        let small: Vec<_> = (1..=160).map(|width| [width, 1]).collect();
        assert_eq!([kept_after(&small), kept_after(&[[2, 2]]), kept_after(&[[1056, 1024]])], [160, 0, 0]);
    }

    #[test]
    fn every_file_is_a_picture_that_renders_to_something() {
        let files = ASSETS.get_dir("art").unwrap().dirs().flat_map(|folder| folder.files());
        assert_eq!(files.count(), Picture::all().count());
        for picture in Picture::all() {
            let file = ASSETS.get_file(format!("art/{}.svg", picture.name())).unwrap();
            let image = super::rasterise(file.contents_utf8().unwrap(), [32, 32], Some(egui::Color32::RED));
            assert!(image.pixels.iter().any(|pixel| pixel.a() > 0), "{}", file.path().display());
        }
    }
}
