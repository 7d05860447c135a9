//! Starting a game of Learn, or taking it up again.

use bevy::prelude::*;
use quayholm_ai::Rival;
use quayholm_game::entities::Occasion;
use quayholm_game::{SavedGame, StartGame, Storage};

use crate::palette::Colour;
use crate::settings::Settings;
use crate::words::Noun;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(start);
}

/// An event: the person wants to learn this. It is triggered.
#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) enum Learn {
    BaseGame,
    Knights,
}

fn start(learn: Trigger<Learn>, mut commands: Commands, mut settings: ResMut<Settings>, storage: Option<Res<Storage>>) {
    let knights = *learn == Learn::Knights;
    let is_begun = |game: &&SavedGame| {
        game.occasion() == Occasion::Lesson
            && game.public().winner().is_none()
            && game.public().has_knights() == knights
    };
    let begun = storage.and_then(|storage| storage.games().iter().flatten().find(is_begun).map(SavedGame::resume));
    commands.send_event(begun.unwrap_or_else(|| {
        settings.lessons_seen.retain(|lesson| lesson.is_about_knights() != knights);
        let names = [Colour::Red.label(), Rival::Marta.to_string(), Rival::Bram.to_string()];
        (if knights { StartGame::knights_lesson } else { StartGame::lesson })(names.each_ref().map(String::as_str))
    }));
}
