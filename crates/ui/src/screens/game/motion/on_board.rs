//! Starting the animations of the board and the dice, as components change and facts come in.

use bevy::prelude::*;
use quayholm_game::Happened;
use quayholm_game::entities::{Chit, Pirate, Robber, Table, Tile};
use quayholm_rules::Fact;

use super::clock::{Animator, add_animation};
use crate::board::animation::{Clearing, Hop, Landing, Lava, Lift, Tumble};
use crate::board::{JustChanged, Located, PutDown};

pub(super) fn plugin(app: &mut App) {
    add_animation::<Landing, _>(app, drop_new_pieces);
    add_animation::<Hop, _>(app, (hop::<Robber>, hop::<Pirate>));
    add_animation::<Clearing, _>(app, clear_fog);
    add_animation::<Tumble, _>(app, tumble_dice.run_if(on_event::<Happened>));
    add_animation::<Lift, _>(app, lift_paying_tiles.run_if(on_event::<Happened>));
    add_animation::<Lava, _>(app, pour_lava.run_if(on_event::<Happened>));
}

fn drop_new_pieces(mut animator: Animator, mut built: JustChanged<PutDown>) {
    built.read().into_iter().for_each(|piece| animator.start(piece, Landing));
}

fn hop<Thief: Component>(
    mut animator: Animator,
    mut arrived: JustChanged<Added<Thief>>,
    mut left: RemovedComponents<Thief>,
    tiles: Query<&Tile>,
) {
    let origin = left.read().last();
    for tile in arrived.read() {
        if let Ok(from) = tiles.get(origin.unwrap_or(tile)) {
            animator.start(tile, Hop(from.at.point()));
        }
    }
}

/// Starts the fog thinning on each tile that has been discovered. A tile changes only when its fog lifts.
fn clear_fog(mut animator: Animator, mut discovered: JustChanged<Changed<Tile>>) {
    discovered.read().into_iter().for_each(|tile| animator.start(tile, Clearing));
}

fn last_roll(happened: &mut EventReader<Happened>) -> Option<u8> {
    let total =
        |happened: &Happened| if let Fact::Rolled { dice, .. } = happened.0 { Some(dice[0] + dice[1]) } else { None };
    happened.read().filter_map(total).last()
}

fn tumble_dice(mut animator: Animator, mut happened: EventReader<Happened>, table: Query<Entity, With<Table>>) {
    if let Some((_, table)) = last_roll(&mut happened).zip(table.iter().next()) {
        animator.start(table, Tumble);
    }
}

fn lift_paying_tiles(
    mut animator: Animator,
    mut happened: EventReader<Happened>,
    table: Query<&Table>,
    tiles: Query<(Entity, &Chit), Without<Robber>>,
) {
    let rolled = last_roll(&mut happened).filter(|_| table.iter().any(|table| table.public.flow.turn > 0));
    tiles.iter().filter(|(_, chit)| Some(chit.0) == rolled).for_each(|(tile, _)| animator.start(tile, Lift));
}

fn pour_lava(
    mut animator: Animator,
    mut happened: EventReader<Happened>,
    table: Query<&Table>,
    tiles: Query<(Entity, &Tile)>,
) {
    for happened in happened.read() {
        let (Fact::Erupted { tile: id, corner, .. }, Ok(table)) = (happened.0, table.get_single()) else { continue };
        for (volcano, _) in tiles.iter().filter(|(_, tile)| tile.id == id) {
            animator.start(volcano, Lava(table.board.intersection_at(corner).point()));
        }
    }
}
