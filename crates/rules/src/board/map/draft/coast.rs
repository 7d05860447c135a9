//! Harbours and gifts.

use super::{Draft, Harbour, Role};
use crate::{EdgeAt, Gift, TileAt};

/// The least distance between two harbours that are spread out, in half hexes.
const SPACING: u32 = 3;

impl Draft {
    /// Lists the edges that a harbour could lie on: those between land and water, clear of fog.
    pub fn coast(&self) -> Vec<EdgeAt> {
        self.land().flat_map(|(at, ..)| at.sides()).filter(|&edge| self.is_coast(edge)).collect()
    }

    pub(super) fn is_coast(&self, edge: EdgeAt) -> bool {
        let is_fog = |hex| self.land_at(TileAt::of(hex)).is_some_and(|land| land.is_fog());
        let mut touched = edge.ends().into_iter().flat_map(|end| end.hexes());
        let [one, other] = edge.hexes().map(|hex| self.land_at(TileAt::of(hex)).is_some());
        one != other && !touched.any(is_fog)
    }

    /// Lists the edges that a gift could lie on: those with water beside them, and the board on both sides.
    pub fn waterways(&self) -> Vec<EdgeAt> {
        let sea = self.sea();
        let is_on_board = |hex| sea.contains(&TileAt::of(hex)) || self.land_at(TileAt::of(hex)).is_some();
        sea.iter().flat_map(|at| at.sides()).filter(|edge| edge.hexes().into_iter().all(is_on_board)).collect()
    }

    /// Puts `harbour` on the coast at `edge`, in place of any in its way; or takes it away, if it is there.
    pub fn toggle_harbour(&mut self, edge: EdgeAt, harbour: Harbour) {
        let was_there = self.harbours.contains(&(edge, harbour));
        if self.is_coast(edge) {
            self.harbours = self.harbours.iter().copied().filter(|&(other, _)| !self.clash(edge, other)).collect();
            self.harbours.extend((!was_there).then_some((edge, harbour)));
        }
    }

    /// Puts `gift` on `edge`, in place of any other; or takes it away, if it is there.
    pub fn toggle_gift(&mut self, edge: EdgeAt, gift: Gift) {
        let was_there = self.gifts.contains(&(edge, gift));
        self.gifts.retain(|&(other, _)| other != edge);
        if !was_there && self.waterways().contains(&edge) {
            self.gifts.push((edge, gift));
        }
    }

    /// Adds shuffled harbours round the start islands, wherever there is room between those that they have.
    pub fn spread_harbours(&mut self) {
        let middle = |edge: EdgeAt| edge.hexes()[0] + edge.hexes()[1];
        let starts: Vec<_> = self.islands.iter().filter(|isle| isle.role == Role::Start).cloned().collect();
        for isle in starts {
            let mut coast: Vec<_> = isle.hexes.iter().flat_map(|(at, _)| at.sides()).collect();
            coast.retain(|&edge| self.is_coast(edge));
            while !coast.is_empty() {
                // Each goes as near the last as it may, which leaves one gap at most.
                let last = self.harbours.last().map_or(coast[0], |&(edge, _)| edge);
                let apart = |edge, other| middle(edge).unsigned_distance_to(middle(other));
                let has_room = |&edge: &EdgeAt| {
                    self.harbours.iter().all(|&(other, _)| apart(edge, other) >= SPACING && !self.clash(edge, other))
                };
                coast.retain(has_room);
                let nearest = coast.iter().copied().min_by_key(|&edge| apart(edge, last));
                self.harbours.extend(nearest.map(|edge| (edge, Harbour::Shuffled)));
            }
        }
    }

    /// Says whether harbours on the two would share a corner or a hex of water.
    fn clash(&self, one: EdgeAt, other: EdgeAt) -> bool {
        let shares_water = |hex| other.hexes().contains(&hex) && self.land_at(TileAt::of(hex)).is_none();
        one.ends().iter().any(|end| other.ends().contains(end)) || one.hexes().into_iter().any(shares_water)
    }
}
