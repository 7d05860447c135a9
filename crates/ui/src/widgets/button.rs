//! Buttons, with a lip that sinks when they are pressed.

use egui::{Color32, Key, KeyboardShortcut, Modifiers, Rect, Response, vec2};

use super::cut::{Cut, square};
use super::painter::Painter;
use super::text::Text;
use crate::art::Icon;
use crate::control::Control;
use crate::theme::{ACTION, CARD, CREASE, DEEP_SEA, INK, PAPER, RADIUS, RECESSED, SOFT_INK, WARNING, WHITE, darker};
use crate::words::InWords;

const LIP: f32 = 3.0;
const PRESS: f32 = 0.08;
/// The seconds for which a guarded button ignores taps after it appears or changes its meaning.
const GUARD: f64 = 0.4;

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Plain,
    Primary,
    Danger,
    Sea,
}

#[must_use]
pub struct Button<'a> {
    control: Control,
    label: &'a str,
    icon: Option<Icon>,
    shows_label: bool,
    tone: Tone,
    guarded: bool,
    has_key: bool,
    why_not: Option<String>,
}

impl<'a> Button<'a> {
    pub fn new(control: Control, label: &'a str) -> Self {
        Self {
            control,
            label,
            icon: None,
            shows_label: true,
            tone: Tone::Plain,
            guarded: false,
            has_key: true,
            why_not: None,
        }
    }

    /// Returns a button that shows only its icon. Its label appears on a hover or a long press.
    pub fn icon_only(control: Control, label: &'a str, icon: Icon) -> Self {
        Self { shows_label: false, ..Self::new(control, label).icon(icon) }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn primary(self) -> Self {
        Self { tone: Tone::Primary, ..self }
    }

    pub fn danger(self) -> Self {
        Self { tone: Tone::Danger, ..self }
    }

    /// Gives it the colours of a button that floats on the water.
    pub fn on_sea(self) -> Self {
        Self { tone: Tone::Sea, ..self }
    }

    /// Keeps the second half of a double tap, meant for what was here before, from pressing it.
    pub fn guarded(self) -> Self {
        Self { guarded: true, ..self }
    }

    /// Keeps its short cut from pressing it.
    pub fn without_key(self) -> Self {
        Self { has_key: false, ..self }
    }

    /// Disables it if there is an error, which it then says when tapped.
    pub fn unless(self, verdict: Result<(), impl InWords>) -> Self {
        Self { why_not: self.why_not.or(verdict.err().map(|reason| reason.in_words())), ..self }
    }

    /// Draws it, and returns whether it was pressed.
    pub fn show(self, painter: &mut Painter, rect: Rect) -> bool {
        let response = painter.control(rect, self.control, self.label);
        let (fill, ink) = match self.tone {
            _ if self.why_not.is_some() => (RECESSED, SOFT_INK),
            Tone::Plain => (CARD, INK),
            Tone::Primary => (ACTION, WHITE),
            Tone::Danger => (WARNING, WHITE),
            Tone::Sea => (DEEP_SEA, PAPER),
        };
        let face = painter.key_cap(&response, fill, self.why_not.is_none());
        self.draw_label(painter, face, ink);
        if !self.shows_label {
            painter.explain(&response, rect, || self.label.to_owned());
        }
        let settled = !self.guarded || painter.shown_for(("guard", self.control)) >= GUARD;
        let enter = (self.tone == Tone::Primary).then_some(KeyboardShortcut::new(Modifiers::NONE, Key::Enter));
        let key = self.control.shortcut().or(enter).filter(|_| self.has_key);
        painter.tapped_or_keyed(&response, key, self.why_not.as_deref()) && settled
    }

    fn draw_label(&self, painter: &mut Painter, face: Rect, ink: Color32) {
        const ICON: f32 = 22.0;
        let text = if self.tone == Tone::Primary { Text::sized(self.label, 18.0) } else { Text::body(self.label) };
        let text = text.heavy().colour(ink).centred();
        let mut room = face.shrink2(vec2(5.0, 2.0));
        let both = painter.measure(&text, f32::INFINITY).x + ICON + 9.0;
        match self.icon {
            Some(icon) if !self.shows_label => return painter.tinted(square(face.center(), ICON + 2.0), icon, ink),
            Some(icon) if both <= room.width() => {
                room = room.at_most(vec2(both, f32::INFINITY));
                painter.tinted(square(room.cut_left(ICON, 7.0).center(), ICON), icon, ink);
            }
            _ => {}
        }
        painter.text(room, text);
    }
}

impl Painter<'_> {
    /// Draws a row of a list, with an icon and two lines.
    pub fn entry(
        &mut self,
        row: Rect,
        control: Control,
        label: &str,
        icon: Icon,
        title: &str,
        detail: &str,
    ) -> Response {
        let response = self.control(row, control, label);
        let mut face = self.key_cap(&response, CARD, true).shrink2(vec2(12.0, 4.0));
        self.tinted(
            square(face.cut_left(26.0, 10.0).center(), 26.0),
            icon,
            if icon == Icon::Warning { WARNING } else { ACTION },
        );
        self.titled(face, title, detail);
        response
    }

    /// Draws a title over a line of detail. The title yields a little if the detail needs two lines.
    pub fn titled(&self, mut rect: Rect, title: &str, detail: &str) {
        let detail = Text::caption(detail).colour(SOFT_INK);
        let (height, gap) = if self.fits(&detail, rect.width()) { (26.0, 0.0) } else { (19.0, 3.0) };
        self.text(rect.cut_top(height, gap), Text::body(title).heavy());
        self.text(rect, detail);
    }

    /// Draws the body of any pressable thing, and returns its face. One that is not `raised` lies flat.
    pub fn key_cap(&self, response: &Response, fill: Color32, raised: bool) -> Rect {
        let rect = response.rect;
        if !raised {
            self.fill(rect, RADIUS, fill);
            return rect;
        }
        let sunk = (LIP - 1.0) * self.glide(response, response.is_pointer_button_down_on(), PRESS);
        let pale = fill.r() > 220 && fill.g() > 200;
        let face = rect.with_max_y(rect.bottom() - LIP).translate(vec2(0.0, sunk));
        let lit = if pale { RECESSED } else { WHITE };
        self.fill(rect.with_min_y(face.top() + LIP), RADIUS, if pale { CREASE } else { darker(darker(fill)) });
        self.fill(
            face,
            RADIUS,
            if response.hovered() { fill.lerp_to_gamma(lit, if pale { 0.5 } else { 0.08 }) } else { fill },
        );
        if pale {
            self.outline(face, RADIUS, 1.5, CREASE);
        }
        face
    }
}
