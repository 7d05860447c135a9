//! A chart with a line for each seat, over the turns of a game.

use egui::{Pos2, Rect, Shape, lerp, pos2, vec2};
use quayholm_ai::coach::Standing;
use quayholm_rules::{Seat, SeatSet};

use crate::theme::{CARD, CREASE, GAP, INK, PAPER, RADIUS, RECESSED, SOFT_INK};
use crate::widgets::{Cut, Painter, Text};
use crate::words::tr;

pub struct Lines<'a> {
    pub standings: &'a [Standing],
    pub seats: SeatSet,
    /// The height of a seat's line at a standing, from 0 at the bottom to 1 at the top.
    pub height: &'a dyn Fn(&Standing, Seat) -> f32,
    /// The labels of the scale at the middle and at the top.
    pub scale: [String; 2],
    /// The turns to flag, numbered from 1.
    pub flags: Vec<u32>,
}

impl Lines<'_> {
    pub fn draw(&self, painter: &mut Painter, rect: Rect) {
        let (Some(first), Some(last)) = (self.standings.first(), self.standings.last()) else { return };
        painter.fill(rect, RADIUS, CARD);
        painter.outline(rect, RADIUS, 1.5, CREASE);
        let mut plot = rect.shrink2(vec2(GAP, 4.0));
        plot.max.x -= GAP;
        plot.min.y += if self.flags.is_empty() { 12.0 } else { 26.0 };
        let (margin, foot) = (plot.cut_left(36.0, 4.0), plot.cut_bottom(20.0, 6.0));
        let steps = (self.standings.len() - 1).max(1) as f32;
        let at = |step: usize, height: f32| {
            pos2(lerp(plot.x_range(), step as f32 / steps), lerp(plot.bottom()..=plot.top(), height.min(1.0)))
        };

        for (height, label) in [(0.0, "0"), (0.5, &self.scale[0]), (1.0, &self.scale[1])] {
            let y = at(0, height).y;
            painter.bar([pos2(plot.left(), y), pos2(plot.right(), y)], 1.5, RECESSED);
            painter.lettering(pos2(margin.center().x, y), Text::caption(label).colour(SOFT_INK));
        }
        painter.text(foot, Text::caption(&tr!("figures-first-turn", turn = first.turn)).colour(SOFT_INK));
        painter.text(foot, Text::caption(&last.turn.to_string()).colour(SOFT_INK).right());

        let line = |seat| -> Vec<Pos2> {
            self.standings.iter().enumerate().map(|(step, standing)| at(step, (self.height)(standing, seat))).collect()
        };
        for seat in self.seats.iter() {
            for (width, colour) in [(4.0, INK), (2.4, painter.options.palette.style(seat).fill)] {
                let points = line(seat);
                painter
                    .ui
                    .painter()
                    .extend(points.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], (width, colour))));
                points.into_iter().for_each(|joint| painter.disc(joint, width / 2.0, colour));
            }
        }
        // Each line has its glyph at a place of its own, since several may end together.
        for seat in self.seats.iter() {
            let along = (seat.index() as f32 + 2.0) / (self.seats.len() as f32 + 2.0);
            painter.badge(line(seat)[((self.standings.len() - 1) as f32 * along) as usize], 20.0, seat);
        }
        let top_of = |turn: u32| at((turn.saturating_sub(first.turn) as usize).min(self.standings.len() - 1), 1.0);
        let tops: Vec<_> = self.flags.iter().map(|&turn| top_of(turn)).collect();
        let places = spread(tops.iter().map(|top| top.x).collect(), plot.right());
        for ((number, top), x) in (1..).zip(tops).zip(places) {
            let dashes = Shape::dashed_line(&[top, pos2(top.x, plot.bottom())], (1.0, SOFT_INK), 3.0, 3.0);
            painter.ui.painter().extend(dashes);
            painter.flag(pos2(x, top.y - 14.0), number);
        }
    }
}

/// Moves `places` apart until no two flags overlap, and none is past `end`.
fn spread(mut places: Vec<f32>, end: f32) -> Vec<f32> {
    const APART: f32 = 21.0;
    let mut order: Vec<_> = (0..places.len()).collect();
    order.sort_by(|&one, &other| places[one].total_cmp(&places[other]));
    let (mut least, mut most) = (f32::MIN, end);
    for &flag in &order {
        places[flag] = places[flag].max(least);
        least = places[flag] + APART;
    }
    for &flag in order.iter().rev() {
        places[flag] = places[flag].min(most);
        most = places[flag] - APART;
    }
    places
}

impl Painter<'_> {
    /// Draws the number of a turning point.
    pub fn flag(&self, centre: Pos2, number: usize) {
        self.disc(centre, 10.0, INK);
        self.lettering(centre, Text::caption(&number.to_string()).heavy().colour(PAPER));
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn flags_in_any_order_stay_near_their_turns_apart_and_inside_the_chart() {
        assert_eq!(super::spread(vec![295.0, 15.0, 290.0, 10.0, 300.0], 300.0), [279.0, 31.0, 258.0, 10.0, 300.0]);
    }
}
