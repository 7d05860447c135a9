//! Each panel and tool runs only in the states and under the prompts that it belongs to.

use bevy::prelude::{Entity, NextState, With};
use quayholm::testing::Control;
use quayholm_game::entities::Asked;
use quayholm_game::{GamePhase, StartGame, TurnPhase};
use quayholm_rules::Resource::{Ore, Wool};
use quayholm_rules::{Cards, DevCard, Map, Offer, Phase, Prompt, Seat, Snapshot, Step, Terms};

use crate::device::{DESKTOP, Device};
use crate::screen::{ANY_PLACE, Any, Target, any};
use crate::sea::{reach, read_tips};
use crate::stage::{BLUE, RED, midgame, nearly_won, table};

type States = (GamePhase, Option<TurnPhase>);

const BEFORE_ROLL: States = (GamePhase::PlayTurns, Some(TurnPhase::BeforeRollDice));
const ROLL: States = (GamePhase::PlayTurns, Some(TurnPhase::RollDice));
const TRADING: States = (GamePhase::PlayTurns, Some(TurnPhase::Trading));
const BUILDING: States = (GamePhase::PlayTurns, Some(TurnPhase::Building));
const SPECIAL_BUILD: States = (GamePhase::PlayTurns, Some(TurnPhase::SpecialBuild));
const FIRST_ROLL: States = (GamePhase::DetermineFirstPlayer, None);
const PORTS: States = (GamePhase::PlacePorts, None);
const SETUP: States = (GamePhase::InitialPlacement, None);
const ENDED: States = (GamePhase::Ended, None);
const ALL: [States; 9] = [FIRST_ROLL, PORTS, SETUP, BEFORE_ROLL, ROLL, TRADING, BUILDING, SPECIAL_BUILD, ENDED];

/// Puts the app in each state in turn, with the entities left as they are, so that only a state can hide anything.
fn states_that_show(device: &mut Device, target: impl Target) -> Vec<States> {
    let mut shows = |&(game, turn): &States| {
        device.app.insert_resource(NextState::Pending(game));
        turn.inspect(|&turn| _ = device.app.insert_resource(NextState::Pending(turn)));
        device.frames(1);
        device.screen().has(target)
    };
    ALL.into_iter().filter(|states| shows(states)).collect()
}

fn staged(change: impl FnOnce(&mut Snapshot)) -> Device {
    Device::playing(DESKTOP, midgame(1, change))
}

fn at_sea(map: &str, prompt: Prompt) -> Device {
    let game = reach(map, |view| view.prompt() == Some(prompt));
    let mut device = Device::playing(DESKTOP, StartGame::from_game(game, table(1, 4), 1));
    read_tips(&mut device);
    device
}

fn owe_a_discard(snapshot: &mut Snapshot) {
    (snapshot.flow.phase, snapshot.flow.step) = (Phase::RollDice, Step::Discards);
    (snapshot.players[0].cards, snapshot.flow.discards[RED]) = (Cards::of(Ore, 8), 4);
}

fn offer_by(seat: Seat) -> impl FnOnce(&mut Snapshot) {
    move |snapshot| {
        let terms = Terms { give: Cards::one(Ore), want: Cards::one(Wool) };
        (snapshot.flow.active, snapshot.flow.offers, snapshot.players[seat.index()].cards) = (seat, 1, terms.give);
        snapshot.players[RED.index()].cards += terms.want;
        let mut offer = Offer { id: 1, terms, answers: Default::default() };
        // The bots have answered, so that nothing moves.
        for rival in (1..4).map(Seat::new).filter(|&rival| rival != seat) {
            offer.answers[rival] = Some(quayholm_rules::Answer::Reject);
        }
        snapshot.flow.offer = Some(offer);
    }
}

/// Returns a device at the moment of each panel that the game calls for, with the states that the panel belongs to.
fn owed_panels() -> [(Device, Any, &'static [States]); 9] {
    [
        (at_sea("two-shores", Prompt::PlacePort), ANY_PLACE, &[PORTS]),
        (at_sea("classic", Prompt::PlaceTown), ANY_PLACE, &[SETUP]),
        (at_sea("classic", Prompt::PlaceLink), ANY_PLACE, &[SETUP]),
        (staged(|snapshot| snapshot.flow.phase = Phase::BeforeRollDice), any!(Roll), &[FIRST_ROLL, BEFORE_ROLL]),
        (at_sea("cinder-ring", Prompt::RollVolcano), any!(Roll), &[ROLL]),
        (staged(owe_a_discard), any!(Discard), &[ROLL, TRADING, BUILDING]),
        (staged(|snapshot| snapshot.flow.step = Step::MoveRobber), ANY_PLACE, &[BEFORE_ROLL, ROLL, TRADING, BUILDING]),
        (staged(offer_by(BLUE)), any!(Accept), &[TRADING]),
        (staged(|_| {}), any!(EndTurn), &[TRADING, BUILDING]),
    ]
}

#[test]
fn what_the_game_calls_for_runs_in_its_own_states_and_no_others() {
    for (mut device, panel, states) in owed_panels() {
        assert_eq!(states_that_show(&mut device, panel), states, "{panel:?}");
    }
    assert_eq!(states_that_show(&mut staged(offer_by(RED)), Control::Withdraw), [TRADING]);

    let folder = tempfile::tempdir().unwrap();
    let (start, winning_move) = nearly_won(folder.path());
    let mut won = Device::playing(DESKTOP, start);
    won.play(RED, winning_move);
    assert_eq!(states_that_show(&mut won, Control::Rematch), [ENDED]);
}

#[test]
fn what_the_game_calls_for_stops_when_its_prompt_goes() {
    let gold = (at_sea("cinder-ring", Prompt::PickGold { count: 1 }), any!(TakeGold), &[][..]);
    for (mut device, panel, _) in owed_panels().into_iter().chain([gold]) {
        assert!(device.screen().has(panel), "{panel:?}");
        let world = device.app.world_mut();
        for player in world.query_filtered::<Entity, With<Asked>>().iter(world).collect::<Vec<_>>() {
            world.entity_mut(player).remove::<Asked>();
        }
        device.frames(1);
        assert!(!device.screen().has(panel), "{panel:?}");
    }
}

#[test]
fn a_sheet_that_a_person_opens_runs_in_its_own_states_and_no_others() {
    let turn = [BEFORE_ROLL, ROLL, TRADING, BUILDING, SPECIAL_BUILD];
    for (button, sheet, states) in [
        (Control::Trade, Control::Get(Ore), &[TRADING, BUILDING][..]),
        (Control::Cards, Control::Card(DevCard::Soldier), &turn),
    ] {
        let mut device = staged(|snapshot| snapshot.players[0].devcards = vec![DevCard::Soldier]);
        device.tap(button);
        assert_eq!(states_that_show(&mut device, sheet), states, "{sheet:?}");
    }
}

#[test]
fn no_part_of_the_games_screen_runs_in_the_lobby() {
    let mut device =
        Device::playing(DESKTOP, StartGame::seeded(Map::classic(), Default::default(), table(4, 4), 1).unwrap());
    device.app.insert_resource(NextState::Pending(GamePhase::Lobby));
    device.frames(1);
    assert_eq!(device.screen().things, Device::new(DESKTOP, None, None).screen().things);
}
