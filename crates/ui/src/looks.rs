//! The picture, colour and name of each thing in the game.

use egui::Color32;
use quayholm_ai::{Leaning, Level, Rival};
use quayholm_game::entities::Controller;
use quayholm_rules::{DevCard, Good, Item, Progress, Readiness, Terrain, Track};
use strum::VariantArray;

use crate::art::{CardArt, GoodArt, Icon, Picture, PieceArt, Portrait, ProgressArt, TileArt};
use crate::theme::{GOLD, INK, WHITE, rgb};
use crate::words::tr;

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

/// Returns what level 3 of a track allows, in a sentence.
pub fn ability(track: Track) -> &'static str {
    match track {
        Track::Science => tr!("ability-science"),
        Track::Trade => tr!("ability-trade"),
        _ => tr!("ability-politics"),
    }
}

pub fn progress(card: Progress) -> ProgressArt {
    ProgressArt::VARIANTS[card as usize]
}

/// Returns what a progress card does, in a sentence.
pub fn progress_text(card: Progress) -> &'static str {
    match card {
        Progress::Foresight => tr!("effect-foresight"),
        Progress::Scaffolding => tr!("effect-scaffolding"),
        Progress::WallCrew => tr!("effect-wall-crew"),
        Progress::NumberSwap => tr!("effect-number-swap"),
        Progress::BumperCrop => tr!("effect-bumper-crop"),
        Progress::RichSeam => tr!("effect-rich-seam"),
        Progress::CityGrant => tr!("effect-city-grant"),
        Progress::RoadCrew => tr!("effect-road-crew"),
        Progress::Training => tr!("effect-training"),
        Progress::ForcedSwap => tr!("effect-forced-swap"),
        Progress::FirstPick => tr!("effect-first-pick"),
        Progress::MarketStall => tr!("effect-market-stall"),
        Progress::MarketDay => tr!("effect-market-day"),
        Progress::ResourceLevy => tr!("effect-resource-levy"),
        Progress::CommodityLevy => tr!("effect-commodity-levy"),
        Progress::Shakedown => tr!("effect-shakedown"),
        Progress::Turncoat => tr!("effect-turncoat"),
        Progress::RoadClosure => tr!("effect-road-closure"),
        Progress::Eviction => tr!("effect-eviction"),
        Progress::Spoilage => tr!("effect-spoilage"),
        Progress::Informant => tr!("effect-informant"),
        Progress::Muster => tr!("effect-muster"),
        Progress::Tribute => tr!("effect-tribute"),
        _ => tr!("effect-landmark"),
    }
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
        Readiness::Inactive => tr!("readiness-inactive"),
        Readiness::Active => tr!("readiness-active"),
        _ => tr!("readiness-ready"),
    }
}

/// Returns a development card's picture and its sentence.
pub fn devcard(card: DevCard) -> (CardArt, &'static str) {
    match card {
        DevCard::Soldier => (CardArt::Knight, tr!("effect-soldier")),
        DevCard::RoadBuilding => (CardArt::RoadCrew, tr!("effect-road-building")),
        DevCard::YearOfPlenty => (CardArt::Windfall, tr!("effect-year-of-plenty")),
        DevCard::Monopoly => (CardArt::Levy, tr!("effect-monopoly")),
        DevCard::VictoryPoint => (CardArt::Landmark, tr!("effect-victory-point")),
    }
}

/// Returns the picture and the short name of something to buy.
pub fn item(item: Item) -> (Picture, &'static str) {
    match item {
        Item::Road => (PieceArt::Road.into(), tr!("short-name-road")),
        Item::Ship => (PieceArt::Ship.into(), tr!("short-name-ship")),
        Item::Town => (PieceArt::Town.into(), tr!("short-name-town")),
        Item::City => (PieceArt::City.into(), tr!("short-name-city")),
        Item::Knight => (PieceArt::BasicKnightIdle.into(), tr!("short-name-knight")),
        Item::Activation => (PieceArt::BasicKnight.into(), tr!("short-name-activation")),
        Item::Promotion => (PieceArt::StrongKnight.into(), tr!("short-name-promotion")),
        Item::Wall => (PieceArt::Wall.into(), tr!("short-name-wall")),
        _ => (CardArt::Knight.into(), tr!("short-name-devcard")),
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
        Level::Dumb => (Portrait::Dumb, tr!("bot-title-dumb"), tr!("bot-about-dumb")),
        Level::Random => (Portrait::Random, tr!("bot-title-random"), tr!("bot-about-random")),
        Level::Smart => (Portrait::Smart, tr!("bot-title-smart"), tr!("bot-about-smart")),
        Level::Beginner => (Portrait::Beginner, tr!("bot-title-beginner"), tr!("bot-about-beginner")),
        Level::Casual => (Portrait::Casual, tr!("bot-title-casual"), tr!("bot-about-casual")),
        Level::Skilled => (Portrait::Skilled, tr!("bot-title-skilled"), tr!("bot-about-skilled")),
        Level::Expert => (Portrait::Expert, tr!("bot-title-expert"), tr!("bot-about-expert")),
        _ => (Portrait::Master, tr!("bot-title-master"), tr!("bot-about-master")),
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
        Leaning::Roads => tr!("bot-loves-roads"),
        Leaning::Cities => tr!("bot-loves-cities"),
        Leaning::Cards => tr!("bot-loves-cards"),
        _ => tr!("bot-loves-harbours"),
    })
}

/// Returns what a kind of player is called, such as "Smart bot".
pub fn title(controller: Controller) -> &'static str {
    controller.level().map_or(tr!("not-a-bot"), |level| bot(level).1)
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
    fn progress_cards_and_abilities_read_in_english_as_the_rules_have_them() {
        for &card in Progress::ALL {
            assert_eq!(progress_text(card), card.sentence());
        }
        assert_eq!(Track::ALL.map(ability), Track::ALL.map(Track::ability));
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
