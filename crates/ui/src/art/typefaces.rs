//! Our typefaces.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};

use super::embedded::embedded;
use crate::theme::heavy;

pub(crate) fn typefaces() -> FontDefinitions {
    // It comes first, or Nunito's few Greek symbols would stand among its letters. Its line height is Nunito's.
    const GREEK: &str = "fonts/NotoSans-Bold-Greek.ttf";
    let mut fonts = FontDefinitions::empty();
    let weights = [(FontFamily::Proportional, "fonts/Nunito-Bold.ttf"), (heavy(), "fonts/Nunito-Black.ttf")];
    for (family, path) in weights {
        let files = [GREEK, path];
        fonts.font_data.extend(files.map(|path| (path.into(), Arc::new(FontData::from_static(embedded(path))))));
        fonts.families.insert(family, files.map(String::from).into());
    }
    fonts.families.insert(FontFamily::Monospace, fonts.families[&FontFamily::Proportional].clone());
    fonts
}
