//! A game that is over has no secrets: it can be gone through again, and played on from any point.

use std::sync::Arc;

use bevy::prelude::*;
use quayholm_rules::{DiceCheck, Entrant, Fact, Played, Position, Record, Seat, SeatSet, Secret};

use crate::authority::Authority;
use crate::entities::{Controller, Covered, Hand, Log, Player};
use crate::mind::Mind;
use crate::participant::Participant;
use crate::seat_update::SeatUpdate;
use crate::sets::GameSet;
use crate::start::{STAND_IN, Sitter, StartGame};

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<Rewind>().add_systems(
        PreUpdate,
        (
            rewind.in_set(GameSet::Collect).run_if(resource_exists::<Finished>.and(on_event::<Rewind>)),
            finish.in_set(GameSet::Project).run_if(resource_exists::<Authority>.and(not(resource_exists::<Finished>))),
        ),
    );
}

/// The whole record of the game on the table. It exists only once that game is over.
#[derive(Resource, Clone)]
pub struct Finished {
    pub(crate) record: Arc<Record>,
    pub(crate) dice: DiceCheck,
    /// The people who played at other devices.
    pub(crate) elsewhere: SeatSet,
}

impl Finished {
    pub fn record(&self) -> &Arc<Record> {
        &self.record
    }

    pub fn dice(&self) -> DiceCheck {
        self.dice
    }

    /// Returns a new game from the position after `moves`, with fresh dice and a person in `seat`.
    /// Bots stand in for whoever played elsewhere, and for all others if `seat` was not a person here.
    /// It is `None` if there is no such position, or no game left in it.
    pub fn play_on(&self, moves: usize, seat: Seat) -> Option<StartGame> {
        self.record.players().get(seat.index())?;
        let is_person_here =
            |seat: Seat| !self.elsewhere.contains(seat) && self.record.players()[seat.index()].bot().is_none();
        let sitter = |(other, entrant): (Seat, &Entrant)| {
            let level = Participant::from_entrant(entrant).ok().and_then(|known| known.controller.level());
            let stays_a_person = other == seat || is_person_here(other) && is_person_here(seat);
            let controller =
                if stays_a_person { Controller::Local } else { Controller::Bot(level.unwrap_or(STAND_IN)) };
            Sitter::from(Participant::new(entrant.name(), controller))
        };
        let sitters: Vec<_> =
            self.record.start().public().seats().iter().zip(self.record.players()).map(sitter).collect();
        let entrants = sitters.iter().map(Sitter::entrant).collect();
        let record = self.record.branch(moves, entrants, Secret::random(&mut rand::thread_rng()))?;
        record.game().public().winner().is_none().then(|| StartGame::from_record(record, sitters))
    }
}

/// A request to show a [`Finished`] game as it stood after so many moves, to one seat or, with none,
/// with all hands open.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Rewind {
    pub moves: usize,
    pub viewer: Option<Seat>,
}

/// Where a rewound game stands. Nobody can move while this exists.
#[derive(Resource)]
pub struct Replay {
    played: Arc<[Played]>,
    shown: Rewind,
    position: Position,
}

impl Replay {
    pub fn shown(&self) -> Rewind {
        self.shown
    }

    pub fn played(&self) -> &[Played] {
        &self.played
    }

    /// Returns the position with every hand, or `None` while it is shown to one seat.
    pub fn open_position(&self) -> Option<&Position> {
        self.shown.viewer.is_none().then_some(&self.position)
    }
}

fn finish(mut commands: Commands, authority: Res<Authority>) {
    let record = authority.record();
    if record.game().public().winner().is_some() {
        let (record, dice) = (Arc::new(record.clone()), record.check_dice());
        commands.insert_resource(Finished { record, dice, elsewhere: SeatSet::EMPTY });
    }
}

fn rewind(
    mut commands: Commands,
    mut rewinds: EventReader<Rewind>,
    mut updates: EventWriter<SeatUpdate>,
    (finished, before): (Res<Finished>, Option<Res<Replay>>),
    mut log: Single<&mut Log>,
    players: Query<(Entity, &Player)>,
) {
    let Some(&Rewind { moves, viewer }) = rewinds.read().last() else { return };
    let record = &finished.record;
    let played = before.as_ref().map_or_else(|| record.played().collect(), |replay| replay.played.clone());
    let viewer = viewer.filter(|&seat| record.start().public().seats().contains(seat));
    let shown = Rewind { moves: moves.min(played.len()), viewer };
    // The end comes from the record itself, whose moves may stop short of it after a rule is corrected.
    let position = match played[..shown.moves].last() {
        _ if shown.moves == played.len() => *record.game().position(),
        Some(last) => last.after,
        None => *record.start(),
    };

    // One step forwards happens before the eye. Anything else is simply there.
    let stepped = before.is_some_and(|before| before.shown.moves + 1 == shown.moves);
    let (past, fresh) = played[..shown.moves].split_at(shown.moves - usize::from(stepped));
    let known = |moves: &[Played]| -> Vec<Fact> {
        let facts = moves.iter().flat_map(|played| &played.facts);
        facts.map(|&fact| viewer.map_or(fact, |seat| fact.seen_by(Some(seat)))).collect()
    };
    let holder = viewer.unwrap_or(position.public().flow.active);
    let view = position.owned_view(record.game().board(), holder);
    for (entity, &Player(seat)) in &players {
        let mut player = commands.entity(entity);
        player.remove::<(Mind, SeatUpdate, Hand, Covered)>();
        player.insert_if(SeatUpdate::new(view.clone(), known(past)), || seat == holder);
    }
    log.0.clear();
    updates.send(SeatUpdate::new(view, known(fresh)));
    commands.remove_resource::<Authority>();
    commands.insert_resource(Replay { played, shown, position });
}
