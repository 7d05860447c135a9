//! The look, in one place: palette, typefaces, and each player's colour and glyph.

use std::sync::Arc;

use bevy::prelude::{App, Startup};
use bevy_egui::EguiContexts;
use egui::{Color32, FontData, FontDefinitions, FontFamily};
use quayholm_ai::Level;
use quayholm_rules::{DevCard, Item, Resource, Seat};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, install);
}

const fn rgb(hex: u32) -> Color32 {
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

/// The least that a finger can hit.
pub const TOUCH: f32 = 48.0;
pub const GAP: f32 = 8.0;
pub const TIGHT: f32 = 4.0;
pub const RADIUS: f32 = 12.0;
pub const SHEET_RADIUS: f32 = 20.0;

pub const CAPTION: f32 = 14.0;
pub const BODY: f32 = 16.0;
pub const HEADING: f32 = 20.0;
pub const TITLE: f32 = 28.0;

/// Seconds for which a finger rests before it asks for an explanation.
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

/// What marks a player's pieces. The glyph is there because colour is never the only cue.
#[derive(Clone, Copy)]
pub struct Livery {
    pub name: &'static str,
    pub fill: Color32,
    pub glyph: &'static str,
    pub glyph_colour: Color32,
}

impl Livery {
    pub fn of(seat: Seat) -> Self {
        let (name, fill, glyph, glyph_colour) = [
            ("Red", 0xD7263D, "glyphs/triangle", WHITE),
            ("Blue", 0x2F6BE8, "glyphs/circle", WHITE),
            ("White", 0xFAFAF5, "glyphs/square", INK),
            ("Amber", 0xFFA914, "glyphs/diamond", INK),
            ("Plum", 0x4B2363, "glyphs/star", WHITE),
            ("Mint", 0x3FD6C6, "glyphs/cross", INK),
        ][seat.index()];
        Self { name, fill: rgb(fill), glyph, glyph_colour }
    }
}

/// A good's picture, and the colour of the land that it comes from.
pub fn good(resource: Resource) -> (&'static str, Color32) {
    match resource {
        Resource::Lumber => ("goods/lumber", rgb(0x2F6B45)),
        Resource::Brick => ("goods/brick", rgb(0xD2733A)),
        Resource::Wool => ("goods/wool", rgb(0x9CC48A)),
        Resource::Grain => ("goods/grain", GOLD),
        Resource::Ore => ("goods/ore", rgb(0x7F88B4)),
    }
}

/// A development card's picture and its sentence.
pub fn devcard(card: DevCard) -> (&'static str, &'static str) {
    match card {
        DevCard::Soldier => ("cards/knight", "Move the robber and steal a card."),
        DevCard::RoadBuilding => ("cards/road-crew", "Build two roads or ships for free."),
        DevCard::YearOfPlenty => ("cards/windfall", "Take any two goods from the bank."),
        DevCard::Monopoly => ("cards/levy", "Name a good; everyone gives you all of theirs."),
        DevCard::VictoryPoint => ("cards/landmark", "One point, which the others cannot see."),
    }
}

/// The picture and the short name of something to buy.
pub fn item(item: Item) -> (&'static str, &'static str) {
    match item {
        Item::Road => ("pieces/road", "Road"),
        Item::Ship => ("pieces/ship", "Ship"),
        Item::Town => ("pieces/town", "Settlement"),
        Item::City => ("pieces/city", "City"),
        _ => ("cards/knight", "Card"),
    }
}

/// A bot level's title, and what to expect of it, as `docs/bots.md` measures it. Its face is `faces/{level}`.
pub fn bot(level: Level) -> (&'static str, &'static str) {
    match level {
        Level::Dumb => ("Dumb bot", "Harmless. Wins under 1% against three random bots."),
        Level::Random => ("Random bot", "Makes any legal move. Wins 92% against three dumb bots."),
        Level::Smart => ("Smart bot", "Keeps building. Wins 47% against three random bots."),
        Level::Expert => ("Expert bot", "Counts cards and haggles. Wins over 99% against three smart bots."),
        _ => ("Master bot", "Looks ahead. Wins 40% against three experts."),
    }
}

pub fn heavy() -> FontFamily {
    FontFamily::Name("heavy".into())
}

fn install(mut contexts: EguiContexts) {
    let mut fonts = FontDefinitions::empty();
    let weights = [(FontFamily::Proportional, "fonts/Nunito-Bold.ttf"), (heavy(), "fonts/Nunito-Black.ttf")];
    for (family, path) in weights {
        fonts.font_data.insert(path.into(), Arc::new(FontData::from_static(crate::art::embedded(path))));
        fonts.families.insert(family, vec![path.into()]);
    }
    fonts.families.insert(FontFamily::Monospace, fonts.families[&FontFamily::Proportional].clone());

    let context = contexts.ctx_mut();
    context.set_fonts(fonts);
    context.options_mut(|options| {
        options.input_options.max_click_dist = 8.0;
        options.input_options.max_click_duration = LONG_PRESS;
        options.zoom_with_keyboard = false;
    });
    // Every control is painted here, so scroll bars are all that egui's own style still shows.
    context.all_styles_mut(|style| {
        style.visuals = egui::Visuals::light();
        style.visuals.clip_rect_margin = 0.0;
        style.visuals.extreme_bg_color = Color32::TRANSPARENT;
        style.interaction.interact_radius = 0.0;
        style.spacing.scroll = egui::style::ScrollStyle {
            floating_width: 3.0,
            bar_width: 5.0,
            dormant_handle_opacity: 0.35,
            active_handle_opacity: 0.45,
            ..egui::style::ScrollStyle::floating()
        };
    });
}
