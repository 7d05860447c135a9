//! Setting egui up: our typefaces, its style, and its scale for the window.

use bevy::prelude::*;
use bevy_egui::{EguiContextSettings, EguiContexts, EguiPreUpdateSet};
use egui::Color32;

use crate::art::typefaces;
use crate::theme::LONG_PRESS;
use crate::widgets::{ClearArea, FormFactor};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, install).add_systems(PreUpdate, scale_to_window.before(EguiPreUpdateSet::InitContexts));
}

fn install(mut contexts: EguiContexts) {
    let context = contexts.ctx_mut();
    context.set_fonts(typefaces());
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

fn scale_to_window(mut windows: Query<(&Window, &mut EguiContextSettings)>, clear: Res<ClearArea>) {
    for (window, mut settings) in &mut windows {
        let size = window.size().max(Vec2::ONE);
        let [smallest, largest] = FormFactor::of(egui::vec2(size.x, size.y)).natural_sizes();
        let room = clear.0.map_or(size, |pixels| pixels.size() / window.scale_factor());
        settings.scale_factor = (room / smallest).min_element().min(1.0) * (room / largest).min_element().max(1.0);
    }
}
