//! The device's display: which part of it is clear, and when it must stay on.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use quayholm_game::GamePhase;

use super::abilities::Services;
use crate::widgets::ClearArea;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, find_clear_area).add_systems(Update, keep_on_during_a_game);
}

fn find_clear_area(services: Res<Services>, window: Single<&Window, With<PrimaryWindow>>, mut area: ResMut<ClearArea>) {
    let whole = IRect::from_corners(IVec2::ZERO, window.physical_size().as_ivec2());
    // Android's answer is empty at first, and after a rotation it is for a moment the old window's (winit 2931).
    let is_current = |clear: &IRect| whole.intersect(*clear) == *clear && (clear.size() * 2).cmpgt(whole.size()).all();
    area.0 = services.clear_area.map(|ask| ask()).filter(is_current).map(|clear| clear.as_rect());
}

/// Keeps the screen on while a game is played, since a person may wait long for the others without touching it.
fn keep_on_during_a_game(services: Res<Services>, phase: Res<State<GamePhase>>, mut is_kept_on: Local<bool>) {
    let is_playing = !matches!(phase.get(), GamePhase::Lobby | GamePhase::Ended);
    if let Some(keep_on) = services.keep_screen_on.filter(|_| is_playing != *is_kept_on) {
        keep_on(is_playing);
        *is_kept_on = is_playing;
    }
}
