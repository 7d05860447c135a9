//! The table of where each seat's cards came from, and what it traded and lost.

use egui::{Rect, vec2};
use quayholm_rules::Seat;
use strum::VariantArray;

use super::sums::Total;
use super::tallies::Tallies;
use crate::screens::game::query::GameQuery;
use crate::theme::{ACTION, GAP, INK, RECESSED, SOFT_INK};
use crate::widgets::{Cut, Painter, Text};
use crate::words::tr;

impl Total {
    /// Returns its label, and the heading that goes above it if it is the first of a group.
    fn words(self, has_knights: bool) -> (&'static str, Option<&'static str>) {
        match self {
            Self::FromLand => (tr!("figures-totals-from-land"), Some(tr!("figures-totals-cards-from"))),
            Self::FromPlayers => (tr!("figures-totals-from-players"), None),
            Self::FromBank => (tr!("figures-totals-from-bank"), None),
            Self::FromThefts => (tr!("figures-totals-from-thefts"), None),
            Self::FromCards => (tr!("figures-totals-from-cards"), None),
            Self::Trades => (tr!("figures-totals-with-players"), Some(tr!("figures-totals-trades"))),
            Self::BankTrades => (tr!("figures-totals-with-bank"), None),
            Self::Robbed => (tr!("figures-totals-robbed"), Some(tr!("figures-totals-robber"))),
            Self::BlockedRolls => (tr!("figures-totals-blocked"), None),
            Self::Discarded if has_knights => (tr!("figures-totals-discarded"), None),
            Self::Discarded => (tr!("figures-totals-lost-to-sevens"), None),
            Self::ProgressDrawn => (tr!("figures-totals-progress"), Some(tr!("figures-totals-knights"))),
            Self::Recruited => (tr!("figures-totals-recruited"), None),
            Self::Pillaged => (tr!("figures-totals-pillaged"), None),
        }
    }
}

pub fn draw(painter: &mut Painter, game: &GameQuery, tallies: &Tallies, column: &mut Rect) {
    let (totals, seats) = (tallies.totals(game), game.seats());
    let has_knights = game.public().has_knights();
    let shown = Total::VARIANTS.iter().take_while(|&&total| has_knights || total != Total::ProgressDrawn);
    // Long labels take room from the numbers, as far as those can spare it.
    let width_of = |total: &Total| painter.measure(&painter.smallest(total.words(has_knights).0), f32::INFINITY).x;
    let widest = shown.clone().map(width_of).fold(0.0, f32::max).ceil();
    let labels = widest.min(column.width() - 8.0 - 28.0 * seats.len() as f32).max(112.0);
    let cells = |row: &mut Rect| {
        row.cut_right((row.width() - labels).min(64.0 * seats.len() as f32), 0.0).columns(seats.len(), 0.0)
    };
    for &total in shown {
        let (label, heading) = total.words(has_knights);
        if let Some(heading) = heading {
            let mut row = column.cut_top(30.0, 0.0).shrink2(vec2(4.0, 0.0));
            cells(&mut row).zip(seats.iter()).for_each(|(cell, seat)| painter.badge(cell.center(), 22.0, seat));
            painter.text(row, Text::body(heading).heavy().colour(ACTION));
        }
        let row = column.cut_top(24.0, 2.0);
        painter.fill(row, GAP, RECESSED);
        let (mut row, of) = (row.shrink2(vec2(4.0, 0.0)), |seat: Seat| totals[seat][total as usize]);
        for (cell, seat) in cells(&mut row).zip(seats.iter()) {
            let (count, is_most) =
                (of(seat).to_string(), of(seat) > 0 && seats.iter().all(|other| of(other) <= of(seat)));
            let text =
                if is_most { Text::body(&count).heavy().colour(INK) } else { Text::body(&count).colour(SOFT_INK) };
            painter.text(cell, text.centred());
        }
        painter.text(row, Text::caption(label));
    }
}
