//! Sounds and the phone's buzz. Each only repeats something that the screen shows.

mod speaker;
mod voices;

use bevy::prelude::*;
use quayholm_game::entities::{Controller, Player, Table};
use quayholm_game::{Accepted, Happened, Pace};
use quayholm_rules::GameAction::{EndTurn, RejectOffer};
use quayholm_rules::{Fact, Resource as Good, SeatSet};

use self::speaker::Speaker;
use self::voices::Cue;
use crate::UiSet;
use crate::settings::Settings;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (sound_facts, buzz_on_moves).in_set(UiSet::Listen));
}

/// What the device can do besides show. By default, nothing.
#[derive(Resource, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Senses {
    pub sound: bool,
    pub buzz: Option<fn()>,
}

/// In seconds: until the dice have settled, and between two notes.
const AFTER_THE_DICE: f32 = 0.65;
const STAGGER: f32 = 0.09;

/// Each with its delay. `here` is the seats of the people at this device.
fn cues(fact: Fact, here: SeatSet, in_turn: bool) -> Vec<(Cue, f32)> {
    let now = |cue| vec![(cue, 0.0)];
    match fact {
        Fact::Rolled { dice, .. } if in_turn && dice[0] + dice[1] == 7 => {
            vec![(Cue::Dice, 0.0), (Cue::Seven, AFTER_THE_DICE)]
        }
        Fact::Rolled { .. } => now(Cue::Dice),
        Fact::Produced { seat, cards } | Fact::PickedGold { seat, cards } if here.contains(seat) => {
            let first = if in_turn && matches!(fact, Fact::Produced { .. }) { AFTER_THE_DICE } else { STAGGER };
            let goods = Good::SHOWN.into_iter().filter(|&good| cards.count(good) > 0);
            goods.enumerate().map(|(place, good)| (Cue::Good(good), first + STAGGER * place as f32)).collect()
        }
        Fact::BuiltRoad { .. }
        | Fact::BuiltShip { .. }
        | Fact::BuiltTown { .. }
        | Fact::BuiltCity { .. }
        | Fact::MovedShip { .. }
        | Fact::PlacedPort { .. }
        | Fact::RobberMoved { .. }
        | Fact::PirateMoved { .. } => now(Cue::Knock),
        Fact::Robbed { .. }
        | Fact::BoughtDevcard { .. }
        | Fact::PlayedDevcard { .. }
        | Fact::Discarded { .. }
        | Fact::Traded { .. }
        | Fact::TradedWithBank { .. } => now(Cue::Card),
        Fact::Erupted { .. } => now(Cue::Seven),
        Fact::TurnStarted { seat, .. } if here.contains(seat) => now(Cue::YourTurn),
        Fact::LongestRouteChanged { new: Some(_), .. } | Fact::LargestArmyChanged { .. } => now(Cue::Award),
        Fact::GameEnded { .. } => vec![(Cue::Fanfare, 0.4)],
        _ => Vec::new(),
    }
}

fn people_here(players: &Query<(&Player, &Controller)>) -> SeatSet {
    players.iter().filter(|(_, controller)| **controller == Controller::Local).map(|(player, _)| player.0).collect()
}

fn sound_facts(
    mut happened: EventReader<Happened>,
    mut speaker: Local<Option<Speaker>>,
    (senses, settings, pace): (Res<Senses>, Res<Settings>, Res<Pace>),
    table: Query<&Table>,
    players: Query<(&Player, &Controller)>,
) {
    let Some(flow) = table.get_single().ok().map(|table| table.public.flow).filter(|_| senses.sound && settings.sound)
    else {
        return happened.clear();
    };
    let here = people_here(&players);
    // Bots that do not pause would be one crash of noise.
    let followable = *pace != Pace::Instant || here.contains(flow.active);
    for (cue, delay) in happened.read().flat_map(|happened| cues(happened.0, here, flow.turn > 0)) {
        if followable || cue == Cue::Fanfare {
            speaker.get_or_insert_with(Speaker::start).play(cue, delay);
        }
    }
}

fn buzz_on_moves(
    mut accepted: EventReader<Accepted>,
    (senses, settings): (Res<Senses>, Res<Settings>),
    players: Query<(&Player, &Controller)>,
) {
    // Some of these are made for a person, unasked.
    let chosen = accepted.read().filter(|request| !matches!(request.action, RejectOffer { .. } | EndTurn));
    let confirmed = chosen.filter(|request| people_here(&players).contains(request.seat)).count() > 0;
    if let Some(buzz) = senses.buzz.filter(|_| confirmed && settings.vibration) {
        buzz();
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Cards, Seat};

    use super::*;

    #[test]
    fn only_the_goods_of_people_at_this_device_sound_and_a_seven_drums_only_in_a_turn() {
        let [own, other] = [0, 1].map(Seat::new);
        let heard =
            |fact, in_turn| -> Vec<_> { cues(fact, SeatSet::only(own), in_turn).iter().map(|cue| cue.0).collect() };
        let cards = Cards::of(Good::Ore, 2).and(Good::Lumber, 1);
        assert_eq!(heard(Fact::Produced { seat: own, cards }, true), [Cue::Good(Good::Lumber), Cue::Good(Good::Ore)]);
        assert_eq!(heard(Fact::Produced { seat: other, cards }, true), []);
        assert_eq!(heard(Fact::Rolled { seat: other, dice: [3, 4] }, true), [Cue::Dice, Cue::Seven]);
        assert_eq!(heard(Fact::Rolled { seat: other, dice: [3, 4] }, false), [Cue::Dice]);
    }
}
