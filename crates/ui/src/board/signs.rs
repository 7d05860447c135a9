//! The signs of a map's extras: gifts, regions, and places that are barred.

use egui::{Pos2, Shape, vec2};
use quayholm_rules::{EdgeAt, Gift, IntersectionAt, TileAt};

use super::geometry::{BoardTransform, Located};
use crate::art::Icon;
use crate::looks;
use crate::theme::{ACTION, CARD, GOLD, INK, WARNING, WHITE, faded};
use crate::widgets::{Painter, Text, square};
use crate::words::{gift, tr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Gift(EdgeAt, Gift),
    NoSetup(IntersectionAt),
    /// A hex of a region, with its bonus.
    Region(TileAt, u8),
    Closed(TileAt),
    Barren(TileAt),
    /// A hex of an island that games start on.
    Start(TileAt),
}

impl Located for Sign {
    fn point(&self) -> Pos2 {
        match self {
            Self::Gift(edge, _) => edge.point(),
            Self::NoSetup(corner) => corner.point(),
            Self::Region(tile, _) | Self::Start(tile) => tile.point() - vec2(0.0, 0.36),
            Self::Closed(tile) | Self::Barren(tile) => tile.point(),
        }
    }
}

impl Sign {
    pub fn caption(self) -> String {
        match self {
            Self::Gift(_, waiting) => tr!("sign-gift", gift = gift(waiting)),
            Self::NoSetup(_) => tr!("sign-no-setup").into(),
            Self::Region(_, bonus) => {
                tr!("sign-region", count = bonus)
            }
            Self::Closed(_) => tr!("sign-closed").into(),
            Self::Barren(_) => tr!("sign-barren").into(),
            Self::Start(_) => tr!("sign-start").into(),
        }
    }

    pub fn draw(self, painter: &mut Painter, transform: BoardTransform) {
        let (centre, size) = (transform.place(&self), |tiles: f32, least: f32| (transform.tile * tiles).max(least));
        match self {
            Self::Gift(_, gift) => painter.gift(centre, size(0.38, 17.0), gift),
            Self::NoSetup(_) => painter.roundel(centre, size(0.26, 11.0), Icon::Barred, CARD, WARNING),
            Self::Region(tile, bonus) => {
                let outline = transform.hexagon(transform.place(&tile), -0.06);
                painter.ui.painter().add(Shape::closed_line(outline, (size(0.05, 2.0), GOLD)));
                painter.medal(centre, size(0.14, 7.0), bonus);
            }
            Self::Closed(_) => painter.roundel(centre, size(0.4, 14.0), Icon::Lock, faded(INK, 0.9), CARD),
            Self::Barren(_) => {
                painter.polygon(transform.hexagon(centre, -0.04), faded(INK, 0.3));
                painter.tinted(square(centre, size(0.36, 12.0)), Icon::Barred, CARD);
            }
            Self::Start(_) => painter.roundel(centre, size(0.36, 16.0), Icon::Flag, ACTION, WHITE),
        }
    }
}

impl Painter<'_> {
    pub fn medal(&self, centre: Pos2, radius: f32, points: u8) {
        self.disc(centre, radius, INK);
        self.disc(centre, radius - 1.2, GOLD);
        self.lettering(centre, Text::sized(&format!("+{points}"), radius * 1.2).heavy());
    }

    /// Draws a gift as a golden parcel, which no number or harbour looks like.
    pub fn gift(&mut self, centre: Pos2, size: f32, gift: Gift) {
        self.fill(square(centre, size), size * 0.22, INK);
        self.fill(square(centre, size - 2.4), size * 0.18, GOLD);
        let inside = square(centre, size * 0.74);
        match gift {
            Gift::Harbour(Some(resource)) => self.picture(inside, looks::good(resource).0),
            Gift::Harbour(None) => self.lettering(centre, Text::sized("3:1", size * 0.55).heavy()),
            Gift::Card => self.tinted(inside, Icon::Card, INK),
            _ => self.tinted(inside, Icon::Points, INK),
        }
    }
}
