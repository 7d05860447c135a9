//! The prompt and the log in plain text, for a platform that mirrors the screen.

use bevy::prelude::*;

use super::dock::prompt_words;
use super::narration::Narration;
use super::placement::Placing;
use super::query::GameQuery;
use super::schedule::{GameUiSet, InGame, reset};
use crate::platform::{Commentary, is_mirrored};

const SENTENCES: usize = 30;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, comment.in_set(GameUiSet::Draw).run_if(is_mirrored))
        .add_systems(OnExit(InGame), reset::<Commentary>);
}

fn comment(mut commentary: ResMut<Commentary>, narration: Res<Narration>, game: GameQuery, placing: Placing) {
    commentary.prompt = prompt_words(&game, &placing);
    if narration.is_changed() {
        commentary.log = narration.latest_first(&game).take(SENTENCES).collect();
        commentary.log.reverse();
    }
}
