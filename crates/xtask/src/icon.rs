//! The app's icon, as a PNG.

use anyhow::Context;
use resvg::{tiny_skia, usvg};
use xshell::Shell;

/// Draws the icon in the middle of a square of `side` pixels, so that it takes `share` of the width.
pub fn draw(shell: &Shell, side: u16, share: f32) -> anyhow::Result<Vec<u8>> {
    let tree = usvg::Tree::from_str(&shell.read_file("assets/art/app-icon.svg")?, &usvg::Options::default())?;
    let mut pixels = tiny_skia::Pixmap::new(side.into(), side.into()).context("the icon has no size")?;
    let (scale, margin) = (f32::from(side) * share / tree.size().width(), f32::from(side) * (1.0 - share) / 2.0);
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(scale, scale).post_translate(margin, margin),
        &mut pixels.as_mut(),
    );
    Ok(pixels.encode_png()?)
}
