//! Our own drawing kit on top of egui. Everything is laid out in explicit rectangles, in dp.

mod button;
mod choices;
mod cut;
mod goods;
mod keys;
mod pictures;
mod prose;
mod text;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, ResMut};
use bevy_egui::EguiContexts;
use egui::emath::GuiRounding;
use egui::{
    Color32, Id, Key, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType,
    pos2, vec2,
};
use quayholm_rules::Seat;

pub use self::button::Button;
pub use self::cut::{Cut, square};
pub use self::goods::Stack;
pub use self::prose::Token;
pub use self::text::Text;
use crate::art::Art;
use crate::notice::Notice;
use crate::shape::Shape;
use crate::theme::{INK, LONG_PRESS, Livery, PAPER, SEA, WHITE, faded};

/// What a system needs in order to draw.
#[derive(SystemParam)]
pub(crate) struct Canvas<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    art: ResMut<'w, Art>,
    notice: ResMut<'w, Notice>,
    manner: Res<'w, Manner>,
}

/// A copy of the settings that bear on drawing, so that a system can draw while it changes them.
#[derive(bevy::prelude::Resource, Clone, Copy)]
pub(crate) struct Manner {
    /// How much larger than normal the person wants text.
    pub scale: f32,
    /// Whether they want as little motion as can be.
    pub still: bool,
    pub keys: bool,
    /// Whether no dialog lies over what is being drawn.
    pub on_top: bool,
}

impl Canvas<'_, '_> {
    /// A pen over the whole window.
    pub fn pen(&mut self, layer: &str) -> Pen<'_> {
        let context = self.contexts.ctx_mut().clone();
        let whole = UiBuilder::new().max_rect(context.screen_rect());
        let ui = Ui::new(context, Id::new(layer), whole);
        Pen { ui, art: &mut self.art, notice: &mut self.notice, manner: *self.manner }
    }
}

pub(crate) struct Pen<'a> {
    pub ui: Ui,
    pub notice: &'a mut Notice,
    pub manner: Manner,
    art: &'a mut Art,
}

impl Pen<'_> {
    pub fn screen(&self) -> Rect {
        self.ui.ctx().screen_rect()
    }

    pub fn safe_area(&self) -> Rect {
        Shape::safe_area(self.screen())
    }

    pub fn shape(&self) -> Shape {
        Shape::of(self.screen().size())
    }

    pub fn now(&self) -> f64 {
        self.ui.input(|input| input.time)
    }

    /// Asks for another frame.
    pub fn animate(&self) {
        self.ui.ctx().request_repaint();
    }

    /// A pen that draws only inside `rect`. `name` keeps its controls apart from others with the same labels.
    pub fn within(&mut self, rect: Rect, name: impl std::hash::Hash) -> Pen<'_> {
        let mut ui = self.ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        ui.shrink_clip_rect(rect);
        Pen { ui, art: self.art, notice: self.notice, manner: self.manner }
    }

    /// A scrolling column. `contents` cuts what it needs from the top of a rectangle that has no bottom.
    pub fn scroll(&mut self, rect: Rect, name: &str, contents: impl FnOnce(&mut Pen, &mut Rect)) {
        // The scroll bar lies in the margin.
        let mut column = self.within(rect.with_max_x(rect.right() + 6.0), name);
        let Pen { ui, art, notice, manner } = &mut column;
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            let top = ui.max_rect().min;
            let mut rest = Rect::from_min_size(top, vec2(rect.width(), 1e6));
            contents(&mut Pen { ui: ui.new_child(UiBuilder::new()), art, notice, manner: *manner }, &mut rest);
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

    /// A rounded rectangle with a soft shadow.
    pub fn slab(&self, rect: Rect, radius: f32, colour: Color32) {
        let shadow = egui::Shadow { offset: [1, 3], blur: 12, spread: 0, color: Color32::from_black_alpha(110) };
        self.ui.painter().add(shadow.as_shape(rect, radius));
        self.fill(rect, radius, colour);
    }

    /// A sheet of paper, through which no tap reaches the board.
    pub fn panel(&mut self, rect: Rect, radius: f32, name: &str) {
        self.slab(rect, radius, PAPER);
        self.ui.interact(rect, self.ui.id().with(("panel", name)), Sense::CLICK | Sense::DRAG);
    }

    /// Open water over the whole window.
    pub fn sea(&mut self) {
        let screen = self.screen();
        self.fill(screen, 0.0, SEA);
        for row in 0..(screen.height() / 64.0) as u32 + 1 {
            for column in 0..(screen.width() / 120.0) as u32 + 1 {
                let drift = (row * 53 + column * 29) % 47;
                let at = pos2((column * 120 + row % 2 * 60 + drift) as f32 - 20.0, (row * 64 + drift / 2) as f32 + 8.0);
                self.tinted(Rect::from_min_size(at, vec2(30.0, 10.0)), "home/wave", faded(WHITE, 0.035));
            }
        }
    }

    pub fn picture(&mut self, rect: Rect, name: &str) {
        self.image(rect, name, None, WHITE);
    }

    /// A white drawing in `colour`, or any drawing seen through it.
    pub fn tinted(&mut self, rect: Rect, name: &str, colour: Color32) {
        self.image(rect, name, None, colour);
    }

    /// A piece in its owner's colour.
    pub fn piece(&mut self, rect: Rect, name: &str, owner: Seat, opacity: f32) {
        self.image(rect, name, Some(Livery::of(owner).fill), faded(WHITE, opacity));
    }

    /// A player's glyph on a disc of their colour.
    pub fn badge(&mut self, centre: Pos2, size: f32, seat: Seat) {
        let livery = Livery::of(seat);
        self.disc(centre, size / 2.0, INK);
        self.disc(centre, size / 2.0 - 1.2, livery.fill);
        self.tinted(square(centre, size * 0.56), livery.glyph, livery.glyph_colour);
    }

    fn image(&mut self, rect: Rect, name: &str, paint: Option<Color32>, tint: Color32) {
        if !self.ui.is_rect_visible(rect) {
            return;
        }
        // One texel on one pixel, at a size that does not depend on where the picture is.
        let density = self.ui.pixels_per_point();
        let pixels = (rect.size() * density).round().max(Vec2::splat(1.0));
        let corner = (rect.center() - pixels / density / 2.0).round_to_pixels(density);
        let texture = self.art.texture(self.ui.ctx(), name, [pixels.x as u32, pixels.y as u32], paint);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        self.ui.painter().image(texture, Rect::from_min_size(corner, pixels / density), whole, tint);
    }

    /// Makes `rect` something to tap. `label` names it to assistive tools, and must be the only one so named.
    pub fn control(&mut self, rect: Rect, label: &str) -> Response {
        let response = self.ui.interact(rect, self.ui.id().with(label), self.sense());
        self.highlight(&response, label);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
        response.on_hover_cursor(egui::CursorIcon::PointingHand)
    }

    /// Whether the control was tapped. With a reason why not, it says that in place of acting.
    pub fn tapped(&mut self, response: &Response, why_not: Option<&str>) -> bool {
        self.tapped_or_keyed(response, None, why_not)
    }

    pub fn tapped_or_keyed(&mut self, response: &Response, key: Option<Key>, why_not: Option<&str>) -> bool {
        let pressed = response.clicked() || key.is_some_and(|key| self.pressed(key));
        let Some(reason) = why_not else { return pressed };
        self.ui.ctx().accesskit_node_builder(response.id, |node| node.set_disabled());
        if pressed {
            self.notice.say(reason, Some(response.rect));
        }
        false
    }

    /// Names something that is only to be looked at.
    pub fn describe(&mut self, rect: Rect, label: &str, which: impl std::hash::Hash) {
        let response = self.ui.interact(rect, self.ui.id().with((label, which)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, label));
    }

    /// Shows `words` beside `about` while a mouse rests on the control, or after a long press.
    pub fn explain(&mut self, response: &Response, about: Rect, words: impl FnOnce() -> String) {
        if response.long_touched() {
            self.notice.say(words(), Some(about));
        } else if response.is_pointer_button_down_on() {
            self.animate();
        } else if response.hovered() {
            let (rested, clicked_since) = self.ui.input(|input| {
                let rested = input.pointer.time_since_last_movement();
                (f64::from(rested), input.pointer.time_since_last_click() <= rested + 0.2)
            });
            match (clicked_since, rested >= LONG_PRESS) {
                (false, true) => self.notice.hint(words(), about),
                (false, false) => self.animate(),
                (true, _) => {}
            }
        }
    }

    /// Runs from 0 to 1 over `seconds`, easing out, from when `name` came on screen.
    pub fn entrance(&self, name: impl std::hash::Hash, seconds: f64) -> f32 {
        if self.manner.still { 1.0 } else { egui::emath::easing::cubic_out(self.elapsed(name, seconds)) }
    }

    /// The same, evenly and whatever the setting, for a wait that is not for show.
    pub fn elapsed(&self, name: impl std::hash::Hash, seconds: f64) -> f32 {
        let progress = (self.shown_for(name) / seconds).min(1.0) as f32;
        if progress < 1.0 {
            self.animate();
        }
        progress
    }

    /// Follows `on` from 0 to 1 and back, taking `seconds` each way.
    fn glide(&self, response: &Response, on: bool, seconds: f32) -> f32 {
        if self.manner.still { on.into() } else { self.ui.ctx().animate_bool_with_time(response.id, on, seconds) }
    }

    /// Seconds for which `name` has been asked about in every frame.
    fn shown_for(&self, name: impl std::hash::Hash) -> f64 {
        let (now, pass) = (self.now(), self.ui.ctx().cumulative_pass_nr());
        self.ui.data_mut(|data| {
            let (since, last_pass) = data.get_temp_mut_or(Id::new(name), (now, pass));
            if *last_pass + 1 < pass {
                *since = now;
            }
            *last_pass = pass;
            now - *since
        })
    }
}
