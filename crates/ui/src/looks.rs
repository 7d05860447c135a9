//! The picture, colour and name of each thing in the game.

use egui::Color32;
use quayholm_ai::Level;
use quayholm_game::entities::Controller;
use quayholm_rules::{DevCard, Item, Resource, Seat, Terrain};

use crate::art::{CardArt, Glyph, GoodArt, Picture, PieceArt, Portrait, TileArt};
use crate::theme::{GOLD, INK, WHITE, rgb};

/// The name, colour and glyph that mark a player's pieces. The glyph is there because colour is never the only cue.
#[derive(Clone, Copy)]
pub struct PlayerStyle {
    pub name: &'static str,
    pub fill: Color32,
    pub glyph: Glyph,
    pub glyph_colour: Color32,
}

impl PlayerStyle {
    pub fn of(seat: Seat) -> Self {
        let (name, fill, glyph, glyph_colour) = [
            ("Red", 0xD7263D, Glyph::Triangle, WHITE),
            ("Blue", 0x2F6BE8, Glyph::Circle, WHITE),
            ("White", 0xFAFAF5, Glyph::Square, INK),
            ("Amber", 0xFFA914, Glyph::Diamond, INK),
            ("Plum", 0x4B2363, Glyph::Star, WHITE),
            ("Mint", 0x3FD6C6, Glyph::Cross, INK),
        ][seat.index()];
        Self { name, fill: rgb(fill), glyph, glyph_colour }
    }
}

/// Returns a good's picture, and the colour of the land that it comes from.
pub fn good(resource: Resource) -> (GoodArt, Color32) {
    match resource {
        Resource::Lumber => (GoodArt::Lumber, rgb(0x2F6B45)),
        Resource::Brick => (GoodArt::Brick, rgb(0xD2733A)),
        Resource::Wool => (GoodArt::Wool, rgb(0x9CC48A)),
        Resource::Grain => (GoodArt::Grain, GOLD),
        Resource::Ore => (GoodArt::Ore, rgb(0x7F88B4)),
    }
}

/// Returns a development card's picture and its sentence.
pub fn devcard(card: DevCard) -> (CardArt, &'static str) {
    match card {
        DevCard::Soldier => (CardArt::Knight, "Move the robber and steal a card."),
        DevCard::RoadBuilding => (CardArt::RoadCrew, "Build two roads or ships for free."),
        DevCard::YearOfPlenty => (CardArt::Windfall, "Take any two goods from the bank."),
        DevCard::Monopoly => (CardArt::Levy, "Name a good; everyone gives you all of theirs."),
        DevCard::VictoryPoint => (CardArt::Landmark, "One point, which the others cannot see."),
    }
}

/// Returns the picture and the short name of something to buy.
pub fn item(item: Item) -> (Picture, &'static str) {
    match item {
        Item::Road => (PieceArt::Road.into(), "Road"),
        Item::Ship => (PieceArt::Ship.into(), "Ship"),
        Item::Town => (PieceArt::Town.into(), "Settlement"),
        Item::City => (PieceArt::City.into(), "City"),
        _ => (CardArt::Knight.into(), "Card"),
    }
}

/// Returns a terrain's picture. The sea has none.
pub fn terrain(terrain: Terrain) -> Option<TileArt> {
    Some(match terrain {
        Terrain::Forest => TileArt::Forest,
        Terrain::Pasture => TileArt::Pasture,
        Terrain::Fields => TileArt::Fields,
        Terrain::Hills => TileArt::Hills,
        Terrain::Mountains => TileArt::Mountains,
        Terrain::Desert => TileArt::Desert,
        Terrain::Gold => TileArt::Gold,
        Terrain::Volcano => TileArt::Volcano,
        Terrain::Fog => TileArt::Fog,
        _ => return None,
    })
}

/// Returns a bot level's face, its title, and what to expect of it.
pub fn bot(level: Level) -> (Portrait, &'static str, &'static str) {
    match level {
        Level::Dumb => (Portrait::Dumb, "Dumb bot", "Harmless. Builds something now and then."),
        Level::Random => (Portrait::Random, "Random bot", "Makes any legal move, with no plan."),
        Level::Smart => (Portrait::Smart, "Smart bot", "Keeps building, by a few fixed rules."),
        Level::Expert => (Portrait::Expert, "Expert bot", "Counts cards and haggles. Hard to beat."),
        _ => (Portrait::Master, "Master bot", "Looks ahead. The strongest of all."),
    }
}

/// Returns what a kind of player is called, such as "Smart bot".
pub fn title(controller: Controller) -> &'static str {
    controller.level().map_or("Person", |level| bot(level).1)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_level_and_every_land_has_a_picture_of_its_own() {
        assert!(Level::VARIANTS.iter().map(|&level| bot(level).0).eq(Portrait::VARIANTS.iter().copied()));
        for &land in Terrain::VARIANTS.iter().filter(|&&land| land != Terrain::Sea) {
            assert_eq!(terrain(land).map(|tile| Picture::from(tile).name()), Some(&*format!("tiles/{land}")));
        }
    }
}
