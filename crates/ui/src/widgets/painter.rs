//! The painter, through which everything is drawn, and its plain shapes.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, ResMut};
use bevy_egui::EguiContexts;
use egui::cache::FramePublisher;
use egui::epaint::Tessellator;
use egui::{Color32, Id, Mesh, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2};

use super::form_factor::{ClearArea, FormFactor};
use super::overlay::{Overlay, ShownControls};
use crate::art::Art;
use crate::palette::Palette;
use crate::theme::{INK, PAPER, WHITE};

/// What a system needs in order to draw.
#[derive(SystemParam)]
pub(crate) struct Canvas<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    art: ResMut<'w, Art>,
    overlay: ResMut<'w, Overlay>,
    shown: ResMut<'w, ShownControls>,
    options: Res<'w, DrawOptions>,
    clear: Res<'w, ClearArea>,
}

/// A copy of the settings that bear on drawing, so that a system can draw while it changes them.
#[derive(bevy::prelude::Resource, Clone, Copy)]
pub(crate) struct DrawOptions {
    /// How much larger than normal the person wants text.
    pub text_scale: f32,
    /// Whether they want as little motion as can be.
    pub reduced_motion: bool,
    pub keys: bool,
    /// Whether no dialog lies over what is being drawn.
    pub on_top: bool,
    pub palette: Palette,
}

impl Canvas<'_, '_> {
    /// Returns a painter over the whole window. No two in a frame may have the same `name`.
    pub fn painter(&mut self, name: impl std::hash::Hash) -> Painter<'_> {
        let context = self.contexts.ctx_mut().clone();
        let whole = UiBuilder::new().max_rect(context.screen_rect());
        let clear = self.clear.0.map_or(Rect::EVERYTHING, |pixels| {
            Rect::from_min_max(pixels.min.to_array().into(), pixels.max.to_array().into()) / context.pixels_per_point()
        });
        let safe_area = FormFactor::within_margins(context.screen_rect()).intersect(clear);
        let (ui, options) = (Ui::new(context, Id::new(name), whole), *self.options);
        Painter { ui, art: &mut self.art, overlay: &mut self.overlay, shown: &mut self.shown, options, safe_area }
    }
}

pub(crate) struct Painter<'a> {
    pub ui: Ui,
    pub overlay: &'a mut Overlay,
    pub options: DrawOptions,
    pub(super) art: &'a mut Art,
    pub(super) shown: &'a mut ShownControls,
    safe_area: Rect,
}

impl Painter<'_> {
    pub fn screen(&self) -> Rect {
        self.ui.ctx().screen_rect()
    }

    /// Returns the part of the screen that is clear of system bars and cut-outs.
    pub fn safe_area(&self) -> Rect {
        self.safe_area
    }

    pub fn form_factor(&self) -> FormFactor {
        FormFactor::of(self.screen().size())
    }

    pub fn now(&self) -> f64 {
        self.ui.input(|input| input.time)
    }

    /// Asks for another frame.
    pub fn animate(&self) {
        self.ui.ctx().request_repaint();
    }

    /// Returns a painter that draws only inside `rect`. `name` keeps its controls apart from others of the same
    /// identity.
    pub fn within(&mut self, rect: Rect, name: impl std::hash::Hash) -> Painter<'_> {
        let mut ui = self.ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        ui.shrink_clip_rect(rect);
        Painter {
            ui,
            art: self.art,
            overlay: self.overlay,
            shown: self.shown,
            options: self.options,
            safe_area: self.safe_area,
        }
    }

    /// Draws a scrolling column. `contents` cuts what it needs from the top of a rectangle that has no bottom.
    /// It is back at its top whenever it comes on screen.
    pub fn scroll(&mut self, rect: Rect, name: &str, contents: impl FnOnce(&mut Painter, &mut Rect)) {
        // The scroll bar lies in the margin.
        let mut column = self.within(rect.with_max_x(rect.right() + 6.0), name);
        let mut area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        if column.shown_for(("scroll", name)) == 0.0 {
            area = area.vertical_scroll_offset(0.0);
        }
        let Painter { ref mut ui, art, overlay, shown, options, safe_area } = column;
        area.show(ui, |ui| {
            let top = ui.max_rect().min;
            let mut rest = Rect::from_min_size(top, vec2(rect.width(), 1e6));
            contents(
                &mut Painter { ui: ui.new_child(UiBuilder::new()), art, overlay, shown, options, safe_area },
                &mut rest,
            );
            ui.allocate_space(vec2(rect.width(), rest.top() - top.y));
        });
    }

    pub fn fill(&self, rect: Rect, radius: f32, colour: Color32) {
        self.ui.painter().rect_filled(rect, radius, colour);
    }

    pub fn outline(&self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        self.ui.painter().rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Inside);
    }

    pub fn disc(&self, centre: Pos2, radius: f32, colour: Color32) {
        self.ui.painter().circle_filled(centre, radius, colour);
    }

    pub fn ring(&self, centre: Pos2, radius: f32, width: f32, colour: Color32) {
        self.ui.painter().circle_stroke(centre, radius - width / 2.0, Stroke::new(width, colour));
    }

    /// Draws a rounded rectangle with a soft shadow.
    pub fn slab(&self, rect: Rect, radius: f32, colour: Color32) {
        let shadow = egui::Shadow { offset: [1, 3], blur: 12, spread: 0, color: Color32::from_black_alpha(110) };
        self.ui.painter().add(shadow.as_shape(rect, radius));
        self.fill(rect, radius, colour);
    }

    /// Draws a sheet of paper, through which no tap reaches the board.
    pub fn panel(&mut self, rect: Rect, radius: f32, name: impl std::hash::Hash) {
        self.slab(rect, radius, PAPER);
        self.ui.interact(rect, self.ui.id().with(("panel", name)), Sense::CLICK | Sense::DRAG);
    }

    pub fn polygon(&self, points: Vec<Pos2>, colour: Color32) {
        self.ui.painter().add(Shape::convex_polygon(points, colour, Stroke::NONE));
    }

    /// Draws plain shapes that seldom change. They are made, and cut into triangles, only when `key` is new.
    pub fn cached(&self, key: impl std::hash::Hash, shapes: impl FnOnce() -> Vec<Shape>) {
        type Meshes = FramePublisher<Id, Arc<Mesh>>;
        let (context, density) = (self.ui.ctx(), self.ui.pixels_per_point());
        let key = Id::new((key, density.to_bits()));
        let known = context.memory_mut(|memory| memory.caches.cache::<Meshes>().get(&key).cloned());
        let mesh = known.unwrap_or_else(|| {
            let options = context.tessellation_options(|options| *options);
            let (mut tessellator, mut mesh) = (Tessellator::new(density, options, [1, 1], Vec::new()), Mesh::default());
            shapes().into_iter().for_each(|shape| tessellator.tessellate_shape(shape, &mut mesh));
            Arc::new(mesh)
        });
        context.memory_mut(|memory| memory.caches.cache::<Meshes>().set(key, mesh.clone()));
        self.ui.painter().add(Shape::Mesh(mesh));
    }

    /// Draws a thick line with round ends.
    pub fn bar(&self, [from, to]: [Pos2; 2], width: f32, colour: Color32) {
        const SIN_60: f32 = 0.866_025_4;
        const HALF_CIRCLE: [(f32, f32); 7] =
            [(0.0, 1.0), (0.5, SIN_60), (SIN_60, 0.5), (1.0, 0.0), (SIN_60, -0.5), (0.5, -SIN_60), (0.0, -1.0)];
        let ahead = if to == from { Vec2::X } else { (to - from).normalized() } * width / 2.0;
        let cap = |end: Pos2, ahead: Vec2| HALF_CIRCLE.map(|(out, aside)| end + ahead * out + ahead.rot90() * aside);
        self.polygon([cap(to, ahead), cap(from, -ahead)].concat(), colour);
    }

    pub fn dashed_ring(&self, centre: Pos2, radius: f32) {
        for dash in 0..12 {
            let ends = [0.0, 0.5]
                .map(|part| centre + Vec2::angled((dash as f32 + part) * std::f32::consts::TAU / 12.0) * radius);
            self.bar(ends, 5.0, INK);
            self.bar(ends, 2.5, WHITE);
        }
    }
}
