//! A flat array, cut into named parts.

use serde::Serialize;

/// One part of a flat array. Its numbers lie in row-major order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Slice {
    pub name: &'static str,
    pub start: usize,
    pub shape: Vec<usize>,
}

impl Slice {
    pub fn size(&self) -> usize {
        self.shape.iter().product()
    }
}

/// Lays the parts end to end. One that these rules have no use for is given the shape `[0]`.
pub(crate) fn lay_out(parts: impl Iterator<Item = (&'static str, Vec<usize>)>) -> Vec<Slice> {
    let mut end = 0;
    let place = |(name, shape)| {
        let slice = Slice { name, start: end, shape };
        end += slice.size();
        slice
    };
    parts.map(place).collect()
}

pub(crate) fn total_size(slices: &[Slice]) -> usize {
    slices.iter().map(Slice::size).sum()
}

/// What the shapes of both layouts follow from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sizes {
    pub hexes: usize,
    pub corners: usize,
    pub edges: usize,
    pub seats: usize,
    pub goods: usize,
    pub has_ships: bool,
    pub has_harbours_to_place: bool,
    pub has_extras: bool,
    pub has_paired_turns: bool,
    pub has_knights: bool,
    pub has_trades: bool,
}

impl Sizes {
    pub fn of(board: &quayholm_rules::Board, public: &quayholm_rules::Public) -> Self {
        Self {
            hexes: board.tiles().count(),
            corners: board.intersections().count(),
            edges: board.edges().count(),
            seats: public.seats().len(),
            goods: public.goods().len(),
            has_ships: board.has_ships(),
            has_harbours_to_place: !board.port_queue().is_empty(),
            has_extras: !board.extras().is_empty(),
            has_paired_turns: public.options.paired_turns,
            has_knights: public.has_knights(),
            has_trades: public.options.player_trades,
        }
    }

    /// Returns how many seats to the left of `viewer` `seat` is.
    pub fn seen_from(&self, viewer: quayholm_rules::Seat, seat: quayholm_rules::Seat) -> usize {
        let ahead = seat.index() + self.seats - viewer.index();
        if ahead < self.seats { ahead } else { ahead - self.seats }
    }
}
