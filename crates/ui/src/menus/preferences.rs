//! The dialog of settings, and its list of languages.

use bevy::prelude::{App, Component, DetectChangesMut, Res, ResMut};
use egui::vec2;
use quayholm_game::Pace;

use crate::art::Icon;
use crate::control::{Control, Switch, TextSize};
use crate::dialogs::{DialogCanvas, add_dialog};
use crate::platform::Feedback;
use crate::settings::{Languages, Settings};
use crate::theme::{ACTION, CARD, GAP, SOFT_INK, TIGHT, TOUCH};
use crate::widgets::{Button, Cut, Text, square};
use crate::words::{Language, percent, tr};

const LABEL: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    add_dialog::<SettingsDialog, _>(app, draw);
    add_dialog::<LanguageDialog, _>(app, draw_languages);
}

#[derive(Component)]
pub(crate) struct SettingsDialog;

#[derive(Component)]
struct LanguageDialog;

fn draw(mut canvas: DialogCanvas, mut saved: ResMut<Settings>, feedback: Res<Feedback>) {
    let ((painter, dialogs), mut settings) = (&mut canvas.parts(), saved.clone());
    let keys = Text::caption(tr!("settings-keys")).colour(SOFT_INK);
    let switches = 3.0 + f32::from(feedback.buzz.is_some());
    let height = 3.0 * (LABEL + TOUCH + GAP) + switches * TOUCH + painter.measure(&keys, 310.0).y + GAP;
    let body = dialogs.frame(painter, tr!("common-settings"), vec2(340.0, height));
    painter.scroll(body, "settings", |painter, column| {
        painter.text(column.cut_top(LABEL, 0.0), Text::body(tr!("settings-language")).colour(SOFT_INK));
        if Button::new(Control::ChangeLanguage, tr!("language-name")).show(painter, column.cut_top(TOUCH, GAP)) {
            dialogs.open(LanguageDialog);
        }
        painter.text(column.cut_top(LABEL, 0.0), Text::body(tr!("settings-text-size")).colour(SOFT_INK));
        let sizes =
            [(TextSize::Normal, percent(1.0)), (TextSize::Large, percent(1.15)), (TextSize::Largest, percent(1.3))];
        painter.segments(
            column.cut_top(TOUCH, GAP),
            &mut settings.text_size,
            &sizes.each_ref().map(|(size, label)| (*size, Control::TextSize(*size), label.as_str())),
        );
        painter.text(column.cut_top(LABEL, 0.0), Text::body(tr!("settings-pace")).colour(SOFT_INK));
        let paces = [
            (Pace::Normal, tr!("settings-pace-normal")),
            (Pace::Fast, tr!("settings-pace-fast")),
            (Pace::Instant, tr!("settings-pace-instant")),
        ];
        painter.segments(
            column.cut_top(TOUCH, GAP),
            &mut settings.pace,
            &paces.map(|(pace, label)| (pace, Control::Pace(pace), label)),
        );
        painter.switch(column.cut_top(TOUCH, 0.0), Switch::Sound, tr!("settings-sound"), &mut settings.sound);
        if feedback.buzz.is_some() {
            painter.switch(
                column.cut_top(TOUCH, 0.0),
                Switch::Vibration,
                tr!("settings-vibration"),
                &mut settings.vibration,
            );
        }
        painter.switch(
            column.cut_top(TOUCH, 0.0),
            Switch::ReducedMotion,
            tr!("settings-reduced-motion"),
            &mut settings.reduced_motion,
        );
        painter.switch(column.cut_top(TOUCH, 0.0), Switch::Keyboard, tr!("settings-keyboard"), &mut settings.keyboard);
        painter.paragraph(column, keys, 0.0);
    });
    saved.set_if_neq(settings);
}

fn draw_languages(mut canvas: DialogCanvas, mut settings: ResMut<Settings>, mut languages: ResMut<Languages>) {
    let (painter, dialogs) = &mut canvas.parts();
    let system = tr!("settings-language-of-the-system", language = languages.usual.own_name());
    let mut choices = vec![(None, system.as_str())];
    choices.extend(Language::SHIPPED.iter().map(|&language| (Some(language), language.own_name())));
    let chosen = languages.for_this_run.or(settings.language);
    let body = dialogs.frame(painter, tr!("settings-language"), vec2(300.0, choices.len() as f32 * (TOUCH + TIGHT)));
    painter.scroll(body, "languages", |painter, column| {
        for (choice, name) in choices {
            let response = painter.control(column.cut_top(TOUCH, TIGHT), Control::Language(choice), name);
            painter.tell_state(&response, choice == chosen);
            let mut face = painter.key_cap(&response, CARD, true).shrink2(vec2(12.0, 2.0));
            let tick = square(face.cut_right(24.0, GAP).center(), 24.0);
            if choice == chosen {
                painter.tinted(tick, Icon::Check, ACTION);
            }
            painter.text(face, Text::body(name).heavy());
            if response.clicked() {
                (settings.language, languages.for_this_run) = (choice, None);
                painter.animate();
            }
        }
    });
}
