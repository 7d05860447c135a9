//! Drawing pictures.

use egui::emath::GuiRounding;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use quayholm_game::entities::Controller;
use quayholm_rules::{Item, Seat, Track};

use super::cut::square;
use super::painter::Painter;
use crate::art::{Icon, Picture, PieceArt, Scenery};
use crate::looks;
use crate::palette::Colour;
use crate::theme::{ACTION, INK, PAPER, RADIUS, RECESSED, SEA, SHALLOWS, WHITE, faded};

impl Painter<'_> {
    /// Draws open water over the whole window.
    pub fn sea(&mut self) {
        let screen = self.screen();
        self.fill(screen, 0.0, SEA);
        for row in 0..(screen.height() / 64.0) as u32 + 1 {
            for column in 0..(screen.width() / 120.0) as u32 + 1 {
                let drift = (row * 53 + column * 29) % 47;
                let at = pos2((column * 120 + row % 2 * 60 + drift) as f32 - 20.0, (row * 64 + drift / 2) as f32 + 8.0);
                self.tinted(Rect::from_min_size(at, vec2(30.0, 10.0)), Scenery::Wave, faded(WHITE, 0.035));
            }
        }
    }

    pub fn picture(&mut self, rect: Rect, picture: impl Into<Picture>) {
        self.image(rect, picture.into(), None, WHITE);
    }

    /// Draws a white picture in `colour`, or any picture seen through it.
    pub fn tinted(&mut self, rect: Rect, picture: impl Into<Picture>, colour: Color32) {
        self.image(rect, picture.into(), None, colour);
    }

    /// Draws a piece in its owner's colour.
    pub fn piece(&mut self, rect: Rect, picture: impl Into<Picture>, owner: Seat, opacity: f32) {
        self.image(rect, picture.into(), Some(self.options.palette.style(owner).fill), faded(WHITE, opacity));
    }

    /// Draws something to buy. A wall is only the foot of a picture, and needs its city.
    pub fn item(&mut self, rect: Rect, item: Item, owner: Seat, opacity: f32) {
        if item == Item::Wall {
            self.piece(rect, PieceArt::City, owner, opacity);
        }
        self.piece(rect, looks::item(item).0, owner, opacity);
    }

    /// Draws an icon on a disc with a rim.
    pub fn roundel(&mut self, centre: Pos2, size: f32, icon: Icon, fill: Color32, ink: Color32) {
        self.disc(centre, size / 2.0, ink);
        self.disc(centre, size / 2.0 - 1.2, fill);
        self.tinted(square(centre, size * 0.65), icon, ink);
    }

    pub fn track_badge(&mut self, centre: Pos2, size: f32, track: Track) {
        let style = looks::track(track);
        self.roundel(centre, size, style.icon, style.fill, style.ink);
    }

    /// Draws a player's glyph on a disc of their colour.
    pub fn badge(&mut self, centre: Pos2, size: f32, seat: Seat) {
        self.swatch(centre, size, self.options.palette.colour(seat));
    }

    pub fn swatch(&mut self, centre: Pos2, size: f32, colour: Colour) {
        let style = colour.style();
        self.disc(centre, size / 2.0, INK);
        self.disc(centre, size / 2.0 - 1.2, style.fill);
        self.tinted(square(centre, size * 0.56), style.glyph, style.glyph_colour);
    }

    fn image(&mut self, rect: Rect, picture: Picture, paint: Option<Color32>, tint: Color32) {
        if !self.ui.is_rect_visible(rect) {
            return;
        }
        // One texel on one pixel, at a size that does not depend on where the picture is.
        let density = self.ui.pixels_per_point();
        let pixels = (rect.size() * density).round().max(Vec2::splat(1.0));
        let corner = (rect.center() - pixels / density / 2.0).round_to_pixels(density);
        let texture = self.art.texture(self.ui.ctx(), picture, [pixels.x as u32, pixels.y as u32], paint);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        self.ui.painter().image(texture, Rect::from_min_size(corner, pixels / density), whole, tint);
    }

    pub fn portrait(&mut self, rect: Rect, name: &str, controller: Controller) {
        match controller.level() {
            Some(level) => self.picture(rect, looks::face(name, level)),
            None => {
                self.disc(rect.center(), rect.width() / 2.0 - 0.5, SHALLOWS);
                self.ring(rect.center(), rect.width() / 2.0, 1.5, INK);
                self.tinted(rect.shrink(rect.width() * 0.2), Icon::Person, PAPER);
            }
        }
    }

    /// Draws a player's portrait, with their badge at its corner.
    pub fn badged_portrait(&mut self, rect: Rect, seat: Seat, name: &str, controller: Controller) {
        self.portrait(rect, name, controller);
        let size = (rect.width() * 0.46).round().max(16.0);
        self.badge(rect.right_bottom() - Vec2::splat(size * 0.32), size, seat);
    }

    /// Draws a picture of any kind, fitted to a square.
    pub fn illustration(&mut self, place: Rect, picture: impl Into<Picture>) {
        match picture.into() {
            Picture::Icon(icon) => {
                self.fill(place, RADIUS, RECESSED);
                self.tinted(place.shrink(place.width() * 0.2), icon, ACTION);
            }
            Picture::TileArt(tile) => self.picture(place.shrink2(vec2(place.width() * 0.067, 0.0)), tile),
            other => self.piece(place, other, Seat::new(0), 1.0),
        }
    }
}
