//! Reading every frame on a phone, for text that does not fit or, under the pseudo-language, is still English.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{IntoSystemConfigs, PostUpdate, Query, Res, ResMut, Resource};
use bevy_egui::{EguiContexts, EguiFullOutput, EguiPostUpdateSet};
use egui::epaint::{ClippedShape, TextShape};
use egui::{Rect, Shape, vec2};
use quayholm::Language;
use quayholm::testing::Control;
use quayholm_ai::Rival;
use strum::VariantArray;

use crate::device::{Device, PORTRAIT};
use crate::screen::{Screen, capture};
use crate::stage::NAMES;

#[derive(Resource, Default)]
pub struct Proofreader {
    /// Each offence, under its wording without digits so that one that counts something is listed once.
    offences: BTreeMap<String, String>,
    pub texts_read: BTreeSet<String>,
    /// Whether the language has plain letters of its own, so that English cannot be told by them.
    is_real_language: bool,
}

impl Proofreader {
    pub fn attach(device: &mut Device, language: Language) {
        let read = read_frame.after(capture).before(EguiPostUpdateSet::ProcessOutput);
        let proofreader = Self { is_real_language: language != Language::Pseudo, ..Self::default() };
        device.app.insert_resource(proofreader).add_systems(PostUpdate, read);
    }

    pub fn offences(&self) -> Vec<&str> {
        self.offences.values().map(String::as_str).collect()
    }

    fn note(&mut self, offence: String) {
        self.offences.entry(offence.replace(|letter: char| letter.is_ascii_digit(), "")).or_insert(offence);
    }

    fn read_words(&mut self, text: &str) {
        if !self.texts_read.contains(text) {
            self.texts_read.insert(text.to_owned());
            if let Some(word) = english_in(text).filter(|_| !self.is_real_language) {
                self.note(format!("English: {word:?} in {text:?}"));
            }
        }
    }

    fn read_shapes(&mut self, shapes: &[ClippedShape], screen: Rect) {
        // The lines of text that nothing has yet been painted over.
        let mut on_top: Vec<(Rect, &str)> = Vec::new();
        for ClippedShape { clip_rect, shape } in shapes {
            match shape {
                Shape::Rect(cover) if cover.fill.a() >= 128 => {
                    on_top.retain(|(line, _)| !overlap(*line, cover.rect.intersect(*clip_rect)));
                }
                Shape::Text(shape) => {
                    let text = shape.galley.text();
                    self.read_words(text);
                    if shape.galley.elided {
                        self.note(format!("Elided: {text:?}"));
                    }
                    // The board's numbers go wherever it is dragged.
                    if has_letters(text) && lines(shape).any(|line| is_outside(line, *clip_rect, screen)) {
                        self.note(format!("Outside the screen: {text:?}"));
                    }
                    let visible: Vec<_> = lines(shape).map(|line| (line.intersect(*clip_rect), text)).collect();
                    for &(below, other) in &on_top {
                        let touches = visible.iter().any(|&(line, _)| overlap(line, below));
                        // The same words twice are a shadow.
                        if touches && other != text && (has_letters(text) || has_letters(other)) {
                            self.note(format!("Overlapping: {other:?} and {text:?}"));
                        }
                    }
                    on_top.extend(visible);
                }
                _ => {}
            }
        }
    }
}

fn read_frame(
    mut contexts: EguiContexts,
    outputs: Query<&EguiFullOutput>,
    screen: Res<Screen>,
    mut proofreader: ResMut<Proofreader>,
) {
    let Ok(EguiFullOutput(Some(output))) = outputs.get_single() else { return };
    // Each language goes by its own name.
    if screen.has(Control::Language(None)) {
        return;
    }
    screen.spoken.iter().for_each(|words| proofreader.read_words(words));
    let bounds = contexts.ctx_mut().screen_rect();
    if bounds.size() == vec2(PORTRAIT.x, PORTRAIT.y) {
        proofreader.read_shapes(&output.shapes, bounds);
    }
}

/// Returns the bounds of the ink of each line.
fn lines(text: &TextShape) -> impl Iterator<Item = Rect> {
    let inked = text.galley.rows.iter().map(|row| row.visuals.mesh_bounds).filter(Rect::is_positive);
    inked.map(|line| line.translate(text.pos.to_vec2()))
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().min_elem() > 1.0
}

/// Says whether `line` is off the screen, other than above or below a part of it that scrolls.
fn is_outside(line: Rect, clip: Rect, screen: Rect) -> bool {
    let reach = if clip.height() < screen.height() { vec2(1.0, f32::INFINITY) } else { vec2(1.0, 1.0) };
    !screen.expand2(reach).contains_rect(line)
}

/// Returns the first run of ASCII letters that every language would not show just the same.
fn english_in(text: &str) -> Option<&str> {
    let is_key = text.len() == 1 || text == "abc";
    let is_address = |word: &str| word.contains("://");
    // A seal is in hexadecimal, in groups that need not have a digit each.
    let is_seal =
        |word: &str| word.len() >= 4 && word.chars().all(|sign| sign.is_ascii_hexdigit() || ".…".contains(sign));
    let is_code = |run: &str| !run.contains(|letter: char| letter.is_ascii_lowercase());
    let is_name = |run: &str| {
        run == "Quayholm" || NAMES.contains(&run) || Rival::VARIANTS.iter().any(|rival| rival.to_string() == run)
    };
    (text.split_whitespace().filter(|word| !is_key && !is_address(word) && !is_seal(word)))
        .flat_map(|word| word.split(|letter: char| !letter.is_ascii_alphabetic()))
        .find(|run| !is_code(run) && !is_name(run))
}

#[test]
fn the_proofreader_finds_each_kind_of_offence_and_none_under_a_dialog() {
    let mut device = Device::new(PORTRAIT, None, None);
    let world = device.app.world_mut();
    let context = world.query::<&mut bevy_egui::EguiContext>().single_mut(world).get_mut().clone();
    let screen = context.screen_rect();
    let text = |words: &str, x: f32, y: f32| {
        let mut job = egui::text::LayoutJob::single_section(words.to_owned(), Default::default());
        job.wrap = egui::text::TextWrapping::truncate_at_width(100.0);
        Shape::galley(egui::pos2(x, y), context.fonts(|fonts| fonts.layout_job(job)), egui::Color32::BLACK)
    };
    let shapes = [
        text("Ĥíđđéñ", 10.0, 10.0),
        Shape::rect_filled(screen, 0.0, egui::Color32::WHITE),
        text("Óñé", 10.0, 10.0),
        text("Ţŵó", 15.0, 12.0),
        text("Red ŵíñš", 10.0, 50.0),
        text("Red wins", 10.0, 90.0),
        text("Éđĝé", 350.0, 130.0),
        text("Ļóñĝ ļóñĝ ļóñĝ ļóñĝ ļóñĝ", 10.0, 170.0),
    ];
    let mut proofreader = Proofreader::default();
    proofreader.read_shapes(&shapes.map(|shape| ClippedShape { clip_rect: screen, shape }), screen);
    let expected = [
        r#"Elided: "Ļóñĝ ļóñĝ ļóñĝ ļóñĝ ļóñĝ""#,
        r#"English: "wins" in "Red wins""#,
        r#"Outside the screen: "Éđĝé""#,
        r#"Overlapping: "Óñé" and "Ţŵó""#,
    ];
    assert_eq!(proofreader.offences(), expected);
}
