//! A person gives up their seat, and a bot plays it to the end.

use bevy::prelude::*;
use big_brain::prelude::Thinker;
use quayholm_ai::Level;
use quayholm_rules::Seat;

use crate::authority::Authority;
use crate::brains::stock_thinker;
use crate::entities::{Controller, Covered, Hand, Log, Player, Resigned};
use crate::mind::Mind;
use crate::participant::Participant;
use crate::phases::underway;
use crate::seat_update::SeatUpdate;
use crate::sets::GameSet;

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<Resign>()
        .add_systems(PreUpdate, seat_a_bot.in_set(GameSet::Collect).run_if(underway.and(resource_exists::<Authority>)));
}

/// The level that takes over at a table with no other bot to match.
const SUCCESSOR: Level = Level::Casual;

/// An order to give the seat of a person at this device to a bot, for good.
#[derive(Event, Clone, Copy, Debug)]
pub struct Resign(pub Seat);

fn seat_a_bot(
    mut commands: Commands,
    mut resignations: EventReader<Resign>,
    mut updates: EventWriter<SeatUpdate>,
    mut authority: ResMut<Authority>,
    (people, controllers): (Query<(Entity, &Player, &Name, &SeatUpdate)>, Query<&Controller>),
) {
    for &Resign(seat) in resignations.read() {
        let Some((entity, _, name, known)) = people.iter().find(|(_, player, ..)| player.0 == seat) else { continue };
        let level = controllers.iter().filter_map(|controller| controller.level()).find(|level| level.remembers());
        let level = level.unwrap_or(SUCCESSOR);
        let mind = Mind::new(level, name, authority.record().bot_seed(), known);
        authority.replace_player(seat, Participant::new(name.as_str(), Controller::Bot(level)).entrant());
        commands
            .entity(entity)
            .insert((Controller::Bot(level), mind, stock_thinker(Thinker::build())))
            .queue(leave_seat);
        updates.send_batch(authority.updates(0, &[]));
    }
}

/// Marks the player as resigned, and takes from the screen all that only they knew.
pub(crate) fn leave_seat(player: Entity, world: &mut World) {
    if world.entity(player).contains::<Hand>() {
        let mut log = world.query::<&mut Log>().single_mut(world);
        log.0.iter_mut().for_each(|fact| *fact = fact.seen_by(None));
    }
    world.entity_mut(player).insert(Resigned).remove::<(SeatUpdate, Hand, Covered)>();
}
