//! The look, in one place: palette, sizes and typefaces.

use egui::{Color32, FontFamily};

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const SEA: Color32 = rgb(0x17456F);
pub const DEEP_SEA: Color32 = rgb(0x0F3050);
pub const OUTER_SHALLOWS: Color32 = rgb(0x215F88);
pub const SHALLOWS: Color32 = rgb(0x2F7FA3);
pub const SAND: Color32 = rgb(0xE6D5AE);
pub const TIMBER: Color32 = rgb(0x8A5A33);
pub const PAPER: Color32 = rgb(0xFBF4E4);
pub const RECESSED: Color32 = rgb(0xEFE3C8);
pub const CREASE: Color32 = rgb(0xCDBB94);
pub const CARD: Color32 = rgb(0xFFFDF7);
pub const INK: Color32 = rgb(0x1E2830);
pub const SOFT_INK: Color32 = rgb(0x5A6168);
pub const MIST: Color32 = rgb(0xB9CCDD);
pub const ACTION: Color32 = rgb(0x0B6E75);
pub const WARNING: Color32 = rgb(0xB3202C);
pub const GAIN: Color32 = rgb(0x1B6E3E);
pub const GOLD: Color32 = rgb(0xF6D046);
pub const WHITE: Color32 = Color32::WHITE;

/// The least size in dp that a finger can hit.
pub const TOUCH: f32 = 48.0;
pub const GAP: f32 = 8.0;
pub const TIGHT: f32 = 4.0;
pub const RADIUS: f32 = 12.0;
pub const SHEET_RADIUS: f32 = 20.0;

pub const CAPTION: f32 = 14.0;
pub const BODY: f32 = 16.0;
pub const HEADING: f32 = 20.0;
pub const TITLE: f32 = 28.0;

/// The seconds for which a finger rests before it asks for an explanation.
pub const LONG_PRESS: f64 = 0.6;

pub fn faded(colour: Color32, opacity: f32) -> Color32 {
    Color32::from_rgba_unmultiplied(colour.r(), colour.g(), colour.b(), (opacity.clamp(0.0, 1.0) * 255.0) as u8)
}

pub fn lighter(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(WHITE, 0.35)
}

pub fn darker(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(INK, 0.3)
}

pub fn heavy() -> FontFamily {
    FontFamily::Name("heavy".into())
}
