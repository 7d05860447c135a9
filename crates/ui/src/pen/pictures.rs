//! Faces and illustrations.

use egui::{Rect, vec2};
use quayholm_rules::Seat;

use super::Pen;
use crate::settings::Occupant;
use crate::theme::{ACTION, INK, PAPER, RADIUS, RECESSED, SHALLOWS};

impl Pen<'_> {
    pub fn portrait(&mut self, rect: Rect, occupant: Occupant) {
        match occupant {
            Occupant::Bot(level) => self.picture(rect, &format!("faces/{level}")),
            Occupant::Person => {
                self.disc(rect.center(), rect.width() / 2.0 - 0.5, SHALLOWS);
                self.ring(rect.center(), rect.width() / 2.0, 1.5, INK);
                self.tinted(rect.shrink(rect.width() * 0.2), "icons/person", PAPER);
            }
        }
    }

    /// Any of our drawings, fitted to a square.
    pub fn illustration(&mut self, place: Rect, picture: &str) {
        match picture.split('/').next() {
            Some("icons") => {
                self.fill(place, RADIUS, RECESSED);
                self.tinted(place.shrink(place.width() * 0.2), picture, ACTION);
            }
            Some("tiles") => self.picture(place.shrink2(vec2(place.width() * 0.067, 0.0)), picture),
            _ => self.piece(place, picture, Seat::new(0), 1.0),
        }
    }
}
