//! Which sound goes with what.

use bevy::prelude::*;
use quayholm_game::entities::{Active, Controller, Harbour, LargestArmy, LongestRoute, Pirate, Player, Robber, Table};
use quayholm_game::{Accepted, Happened, Pace};
use quayholm_rules::GameAction::{EndTurn, RejectOffer};
use quayholm_rules::{EventFace, Fact, Good, KnightsFact, SeatSet};

use super::voices::{Cue, RATE};
use crate::board::{JustChanged, PutDown};
use crate::platform::{Feedback, Services, Speaker};
use crate::sets::UiSet;
use crate::settings::Settings;

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<Sound>()
        .add_systems(Update, (((sound_facts, sound_changes), play).chain(), buzz_on_moves).in_set(UiSet::Listen));
}

/// A cue to be played after so many seconds.
#[derive(Event, Clone, Copy)]
struct Sound(Cue, f32);

/// The seconds until the dice have settled, and between two notes.
const AFTER_THE_DICE: f32 = 0.65;
const STAGGER: f32 = 0.09;

/// Returns the cues for `fact`, each with its delay. `here` is the seats of the people at this device.
fn cues(fact: Fact, here: SeatSet, in_turn: bool) -> Vec<(Cue, f32)> {
    let now = |cue| vec![(cue, 0.0)];
    match fact {
        Fact::Rolled { dice, .. } if in_turn && dice[0] + dice[1] == 7 => {
            vec![(Cue::Dice, 0.0), (Cue::Seven, AFTER_THE_DICE)]
        }
        Fact::Rolled { .. } => now(Cue::Dice),
        Fact::Produced { seat, cards } | Fact::PickedGold { seat, cards } if here.contains(seat) => {
            let first = if in_turn && matches!(fact, Fact::Produced { .. }) { AFTER_THE_DICE } else { STAGGER };
            let goods = Good::SHOWN.into_iter().filter(|&good| cards.count_of(good) > 0);
            goods.enumerate().map(|(place, good)| (Cue::Good(good), first + STAGGER * place as f32)).collect()
        }
        Fact::Robbed { .. }
        | Fact::BoughtDevcard { .. }
        | Fact::FoundDevcard { .. }
        | Fact::PlayedDevcard { .. }
        | Fact::Discarded { .. }
        | Fact::Traded { .. }
        | Fact::TradedWithBank { .. } => now(Cue::Card),
        Fact::Erupted { .. } => now(Cue::Seven),
        Fact::TurnStarted { seat, .. } | Fact::PairedTurnStarted { seat } if here.contains(seat) => now(Cue::YourTurn),
        Fact::TookGift { .. } => now(Cue::Award),
        Fact::GameEnded { .. } => vec![(Cue::Fanfare, 0.4)],
        Fact::Knights(fact) => knights_cue(fact).into_iter().collect(),
        _ => Vec::new(),
    }
}

fn knights_cue(fact: KnightsFact) -> Option<(Cue, f32)> {
    use KnightsFact::*;
    Some(match fact {
        EventRolled { face: EventFace::Barbarians, .. } => (Cue::Oars, AFTER_THE_DICE),
        Attacked { .. } => (Cue::Attack, 0.2),
        EarnedDefenderPoint { .. } => (Cue::Award, 1.9),
        PlacedMetropolis { .. } => (Cue::Award, 0.0),
        Pillaged { .. } => (Cue::Seven, 0.0),
        DrewProgress { .. } => (Cue::Card, AFTER_THE_DICE),
        Improved { track, .. } => (Cue::Good(track.commodity()), 0.0),
        Activated { .. } | LostKnight { .. } | RemovedLink { .. } => (Cue::Knock, 0.0),
        PlayedProgress { .. } | DiscardedProgress { .. } | TookProgress { .. } => (Cue::Card, 0.0),
        TookRelief { .. } | Handed { .. } | RobbedCommodity { .. } => (Cue::Card, 0.0),
        _ => return None,
    })
}

fn people_here(players: &Query<(&Player, &Controller)>) -> SeatSet {
    players.iter().filter(|(_, controller)| **controller == Controller::Local).map(|(player, _)| player.0).collect()
}

fn sound_facts(
    mut happened: EventReader<Happened>,
    mut sounds: EventWriter<Sound>,
    table: Query<&Table>,
    players: Query<(&Player, &Controller)>,
) {
    let in_turn = table.iter().any(|table| table.public.flow.turn > 0);
    let cues = happened.read().flat_map(|happened| cues(happened.0, people_here(&players), in_turn));
    sounds.send_batch(cues.map(|(cue, delay)| Sound(cue, delay)));
}

fn sound_changes(
    mut placed: JustChanged<Or<(PutDown, Added<Harbour>, Added<Robber>, Added<Pirate>)>>,
    mut awarded: JustChanged<Or<(Added<LongestRoute>, Added<LargestArmy>)>>,
    mut sounds: EventWriter<Sound>,
) {
    sounds.send_batch(placed.read().iter().map(|_| Sound(Cue::Knock, 0.0)));
    sounds.send_batch(awarded.read().iter().map(|_| Sound(Cue::Award, 0.0)));
}

fn play(
    mut sounds: EventReader<Sound>,
    mut speaker: Local<Option<Speaker>>,
    (feedback, services, settings, pace): (Res<Feedback>, Res<Services>, Res<Settings>, Res<Pace>),
    active: Query<&Controller, With<Active>>,
) {
    // Bots that do not pause would be one crash of noise.
    let followable = *pace != Pace::Instant || active.iter().eq([&Controller::Local]);
    for &Sound(cue, delay) in sounds.read() {
        if feedback.sound && settings.sound && (followable || cue == Cue::Fanfare) {
            match services.play_sound {
                Some(play) => play(&cue.samples(), RATE.get(), delay),
                None => speaker.get_or_insert_with(|| Speaker::start(RATE)).play(move || cue.samples(), delay),
            }
        }
    }
}

fn buzz_on_moves(
    mut accepted: EventReader<Accepted>,
    (feedback, settings): (Res<Feedback>, Res<Settings>),
    players: Query<(&Player, &Controller)>,
) {
    // Some of these are made for a person, unasked.
    let chosen = accepted.read().filter(|request| !matches!(request.action, RejectOffer { .. } | EndTurn));
    let confirmed = chosen.filter(|request| people_here(&players).contains(request.seat)).count() > 0;
    if let Some(buzz) = feedback.buzz.filter(|_| confirmed && settings.vibration) {
        buzz();
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Cards, Map, Seat, samples};

    use super::*;

    #[test]
    fn only_the_goods_of_people_at_this_device_sound_and_a_seven_drums_only_in_a_turn() {
        let [own, other] = [0, 1].map(Seat::new);
        let heard =
            |fact, in_turn| -> Vec<_> { cues(fact, SeatSet::only(own), in_turn).iter().map(|cue| cue.0).collect() };
        let cards = Cards::of_good(Good::Ore, 2) + Good::Lumber.into();
        assert_eq!(heard(Fact::Produced { seat: own, cards }, true), [Cue::Good(Good::Lumber), Cue::Good(Good::Ore)]);
        assert_eq!(heard(Fact::Produced { seat: other, cards }, true), []);
        assert_eq!(heard(Fact::Rolled { seat: other, dice: [3, 4] }, true), [Cue::Dice, Cue::Seven]);
        assert_eq!(heard(Fact::Rolled { seat: other, dice: [3, 4] }, false), [Cue::Dice]);
    }

    #[test]
    fn only_facts_that_are_quiet_or_are_heard_by_their_pieces_have_no_cue() {
        let here = SeatSet::only(Seat::new(0));
        assert_eq!(
            samples::facts_where(&Map::classic().preview(), |fact| cues(fact, here, true).is_empty()),
            "PhaseChanged RolledSame FirstPlayerDetermined SpecialBuildStarted PlacedPort PortDiscarded BuiltShip \
             MovedShip BuiltRoad BuiltTown BuiltCity Withheld EarnedGold DiscoverHex DiscoverChit SwappedChit \
             RobberMoved PirateMoved Levied Offered Answered OfferWithdrawn LongestRouteChanged LargestArmyChanged \
             IslandBonusChanged TradeRoutesChanged Knights RegionBonusChanged"
        );
        assert_eq!(
            samples::knights_facts_where(&Map::classic().preview(), |fact| cues(fact, here, true).is_empty()),
            "RobberWoke BuiltWall Recruited Promoted MovedKnight Displaced Retreated Chased Gathered ForcedSwap SawHand \
             SawProgress"
        );
    }

    #[test]
    fn every_piece_that_a_move_puts_down_knocks_once_and_none_does_as_a_game_is_laid() {
        let mut app = quayholm_game::headless_app();
        app.add_event::<Sound>().add_systems(Update, sound_changes);
        let sitters = vec![quayholm_game::Sitter::bot("Bot", quayholm_ai::Level::Smart); 2];
        app.world_mut().send_event(quayholm_game::StartGame::seeded(Map::classic(), default(), sitters, 1).unwrap());
        let (mut knocks, mut cursor) = (0, bevy::ecs::event::EventCursor::<Sound>::default());
        while app.world_mut().query::<&Table>().iter(app.world()).all(|table| table.public.flow.turn == 0) {
            app.update();
            knocks += cursor.read(app.world().resource()).filter(|sound| sound.0 == Cue::Knock).count();
        }
        assert_eq!(knocks, 8, "two settlements and two roads each");
    }
}
