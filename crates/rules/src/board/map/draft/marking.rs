//! What islands are for, regions, barred corners, and where the robber and the pirate start.

use super::{Draft, Robber, Role, neighbours};
use crate::{IntersectionAt, Region, TileAt};

const USUAL_REGION_BONUS: u8 = 2;

impl Draft {
    /// Gives the island at `at` this `role`; or makes it an open one, if it has that already.
    pub fn toggle_role(&mut self, at: TileAt, role: Role) {
        if let Some(island) = self.island_of(at) {
            let isle = &mut self.islands[island];
            isle.role = if isle.role == role { Role::Open } else { role };
        }
    }

    /// Puts the land at `at` in a region that it touches, or in a new one; or takes it out of any.
    pub fn set_in_region(&mut self, at: TileAt, is_in: bool) {
        let holds = |region: &Region, at| region.tiles.contains(&at);
        if !is_in {
            self.regions.iter_mut().for_each(|region| region.tiles.retain(|&other| other != at));
        } else if self.is_land(at) && !self.regions.iter().any(|region| holds(region, at)) {
            let (touched, mut others): (Vec<_>, Vec<_>) = (std::mem::take(&mut self.regions).into_iter())
                .partition(|region| neighbours(at).into_iter().any(|side| holds(region, side)));
            let name = ["the Far Side", "the Outback", "the Uplands", "the Marches", "the Wilds"];
            let fresh = Region::new(name[others.len() % name.len()], USUAL_REGION_BONUS, Vec::new());
            let tiles = touched.iter().flat_map(|region| &region.tiles).copied().chain([at]).collect();
            others.push(Region { tiles, ..touched.into_iter().next().unwrap_or(fresh) });
            self.regions = others;
        }
        self.drop_stranded_marks();
    }

    pub fn set_region_bonus(&mut self, region: usize, bonus: u8) {
        self.regions.get_mut(region).into_iter().for_each(|region| region.bonus = bonus);
    }

    /// Bars a corner of the land from the setup, or lifts the bar.
    pub fn toggle_no_setup(&mut self, corner: IntersectionAt) {
        match self.no_setup.iter().position(|&other| other == corner) {
            Some(place) => _ = self.no_setup.remove(place),
            None => self.no_setup.push(corner),
        }
        self.drop_stranded_marks();
    }

    /// Has the robber start on the land at `at`; or, if it does already, in the first desert.
    pub fn toggle_robber(&mut self, at: TileAt) {
        if self.is_land(at) {
            self.robber = if self.robber == Robber::At(at) { Robber::InDesert } else { Robber::At(at) };
        }
    }

    /// Has the pirate start on the water at `at`, and so gives the map ships; or, if it does already, off the board.
    pub fn toggle_pirate(&mut self, at: TileAt) {
        if self.sea().contains(&at) {
            self.pirate = (self.pirate() != Some(at)).then_some(at);
            (self.ships, self.no_pirate) = (true, false);
        }
    }

    /// Drops whatever has lost the land or the water that it stood on.
    pub(super) fn drop_stranded_marks(&mut self) {
        let before = self.clone();
        self.harbours.retain(|&(edge, _)| before.is_coast(edge));
        self.no_setup.retain(|corner| corner.hexes().into_iter().any(|hex| before.land_at(TileAt::of(hex)).is_some()));
        self.regions.iter_mut().for_each(|region| region.tiles.retain(|&at| before.is_land(at)));
        self.regions.retain(|region| !region.tiles.is_empty());
        self.pirate.take_if(|at| !before.sea().contains(at));
        if self.robber().is_some_and(|at| !before.is_land(at)) {
            self.robber = Robber::InDesert;
        }
        if !self.gifts.is_empty() {
            let waterways = before.waterways();
            self.gifts.retain(|(edge, _)| waterways.contains(edge));
        }
    }
}
