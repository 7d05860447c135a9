//! The picture, colour and name of each thing in the game.

use egui::Color32;
use quayholm_ai::{Leaning, Level, Rival};
use quayholm_game::entities::Controller;
use quayholm_rules::{DevCard, Good, Item, Progress, Readiness, Terrain, Track};
use strum::VariantArray;

use crate::art::{CardArt, GoodArt, Icon, Picture, PieceArt, Portrait, ProgressArt, TileArt};
use crate::theme::{GOLD, INK, WHITE, rgb};

/// Returns a good's picture, and the colour of the land that it comes from or of the track that it pays for.
pub fn good(good: impl Into<Good>) -> (GoodArt, Color32) {
    match good.into() {
        Good::Lumber => (GoodArt::Lumber, rgb(0x2F6B45)),
        Good::Brick => (GoodArt::Brick, rgb(0xD2733A)),
        Good::Wool => (GoodArt::Wool, rgb(0x9CC48A)),
        Good::Grain => (GoodArt::Grain, GOLD),
        Good::Ore => (GoodArt::Ore, rgb(0x7F88B4)),
        Good::Paper => (GoodArt::Paper, track(Track::Science).fill),
        Good::Cloth => (GoodArt::Cloth, track(Track::Trade).fill),
        _ => (GoodArt::Coin, track(Track::Politics).fill),
    }
}

/// The marks of a track. It has an icon because colour is never the only cue.
#[derive(Clone, Copy)]
pub struct TrackStyle {
    pub icon: Icon,
    pub fill: Color32,
    /// The colour of what is drawn on the fill.
    pub ink: Color32,
}

pub fn track(track: Track) -> TrackStyle {
    match track {
        Track::Science => TrackStyle { icon: Icon::Science, fill: rgb(0x2E8050), ink: WHITE },
        Track::Trade => TrackStyle { icon: Icon::TradeTrack, fill: rgb(0xE9B030), ink: INK },
        _ => TrackStyle { icon: Icon::Politics, fill: rgb(0x2F5FAE), ink: WHITE },
    }
}

pub fn progress(card: Progress) -> ProgressArt {
    ProgressArt::VARIANTS[card as usize]
}

/// Returns a knight's picture: a point on the shield for each rank, and a sword if it is active.
pub fn knight(rank: u8, is_active: bool) -> PieceArt {
    match (rank, is_active) {
        (..=1, true) => PieceArt::BasicKnight,
        (..=1, false) => PieceArt::BasicKnightIdle,
        (2, true) => PieceArt::StrongKnight,
        (2, false) => PieceArt::StrongKnightIdle,
        (_, true) => PieceArt::MightyKnight,
        (_, false) => PieceArt::MightyKnightIdle,
    }
}

/// Returns what a knight's readiness means, in a sentence.
pub fn readiness(readiness: Readiness) -> &'static str {
    match readiness {
        Readiness::Inactive => "Inactive: it neither defends nor acts.",
        Readiness::Active => "Active: it defends, and can act next turn.",
        _ => "Ready: it defends, and can act.",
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
        Item::Knight => (PieceArt::BasicKnightIdle.into(), "Knight"),
        Item::Activation => (PieceArt::BasicKnight.into(), "Activate"),
        Item::Promotion => (PieceArt::StrongKnight.into(), "Promote"),
        Item::Wall => (PieceArt::Wall.into(), "Wall"),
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
        Level::Dumb => (Portrait::Dumb, "Dumb bot", "Harmless, and half asleep."),
        Level::Random => (Portrait::Random, "Random bot", "Any legal move, with no plan."),
        Level::Smart => (Portrait::Smart, "Smart bot", "Fixed rules, and never trades."),
        Level::Beginner => (Portrait::Beginner, "Beginner bot", "Still learning. Easy to beat."),
        Level::Casual => (Portrait::Casual, "Casual bot", "A friendly game with fair trades."),
        Level::Skilled => (Portrait::Skilled, "Skilled bot", "Makes you work for a win."),
        Level::Expert => (Portrait::Expert, "Expert bot", "Counts cards. Hard to beat."),
        _ => (Portrait::Master, "Master bot", "Looks ahead. The strongest."),
    }
}

/// Returns the face of a bot called `name`: a rival's own, or else its level's emblem.
pub fn face(name: &str, level: Level) -> Portrait {
    match name.parse() {
        Ok(Rival::Marta) => Portrait::Marta,
        Ok(Rival::Bram) => Portrait::Bram,
        Ok(Rival::Ines) => Portrait::Ines,
        Ok(Rival::Kofi) => Portrait::Kofi,
        Ok(Rival::Tomo) => Portrait::Tomo,
        Ok(Rival::Edda) => Portrait::Edda,
        Ok(Rival::Osric) => Portrait::Osric,
        Ok(Rival::Nell) => Portrait::Nell,
        _ => bot(level).0,
    }
}

/// Returns what a bot called `name` leans to, if it is a rival at a level that leans.
pub fn leaning(name: &str, level: Level) -> Option<&'static str> {
    Some(match name.parse::<Rival>().ok().filter(|_| level.leans())?.leaning() {
        Leaning::Roads => "Loves long roads",
        Leaning::Cities => "Loves cities",
        Leaning::Cards => "Loves cards",
        _ => "Loves harbours",
    })
}

/// Returns what a kind of player is called, such as "Smart bot".
pub fn title(controller: Controller) -> &'static str {
    controller.level().map_or("Person", |level| bot(level).1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_progress_card_and_good_has_a_picture_of_its_own() {
        for &card in Progress::ALL {
            let name = card.to_string().to_lowercase().replace(' ', "-");
            assert_eq!(Picture::from(progress(card)).name(), format!("progress/{name}"));
        }
        for kind in Good::ALL {
            assert_eq!(format!("{:?}", good(kind).0), format!("{kind:?}"));
        }
    }

    #[test]
    fn every_level_rival_and_land_has_a_picture_of_its_own() {
        let faces = Rival::VARIANTS.iter().map(|rival| face(&rival.to_string(), Level::Casual));
        assert!(Level::VARIANTS.iter().map(|&level| bot(level).0).chain(faces).eq(Portrait::VARIANTS.iter().copied()));
        for &land in Terrain::VARIANTS.iter().filter(|&&land| land != Terrain::Sea) {
            assert_eq!(terrain(land).map(|tile| Picture::from(tile).name()), Some(&*format!("tiles/{land}")));
        }
    }
}
