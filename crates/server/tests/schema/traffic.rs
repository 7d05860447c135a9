//! What a real host and real clients send fits the schema.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::net::SocketAddr;

use boon::{Compiler, SchemaIndex, Schemas};
use quayholm_ai::Level;
use quayholm_net::protocol::{Command, ExtraCommand, HostCommand, Presence};
use quayholm_net::{Errand, Remark, Status};
use quayholm_rules::{Map, Prompt, Public, Seat, samples};
use quayholm_server::{Config, Server};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::protocol::Role;

use crate::generate::{kinds, schema};
use crate::support::guest::{Guest, is_over, knights, name, options, play_until, start};
use crate::tap::Tap;

/// One definition of the schema, ready to judge values.
struct Judge(Schemas, SchemaIndex);

impl Judge {
    fn of(definition: &str) -> Self {
        let (mut compiler, mut schemas, mut schema) = (Compiler::new(), Schemas::new(), schema());
        close(&mut schema);
        compiler.add_resource("urn:quayholm:protocol", schema).unwrap();
        let index = compiler.compile(&format!("urn:quayholm:protocol#/$defs/{definition}"), &mut schemas).unwrap();
        Self(schemas, index)
    }

    fn fault(&self, value: &Value) -> Option<String> {
        self.0.validate(value, self.1).err().map(|why| format!("{why:#}\nin {value}"))
    }

    #[track_caller]
    fn assert_fits(&self, value: &Value) {
        self.fault(value).inspect(|fault| panic!("{fault}"));
    }
}

/// Forbids the keys that `schema` does not name. A reader ignores those, but we must send none.
fn close(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(close),
        Value::Object(keys) => {
            keys.values_mut().for_each(close);
            if keys.contains_key("properties") {
                keys.insert("additionalProperties".into(), false.into());
            }
        }
        _ => {}
    }
}

fn kind(frame: &Value) -> &str {
    frame.as_str().unwrap_or_else(|| frame.as_object().unwrap().keys().next().unwrap())
}

/// Runs `visit` against a new host, and returns the frames from clients and those from the host.
fn traffic(visit: impl FnOnce(SocketAddr)) -> [Vec<Value>; 2] {
    let folder = tempfile::tempdir().unwrap();
    let mut config = Config::new(([127, 0, 0, 1], 0).into(), folder.path());
    (config.seed, config.limits.rate) = (Some(1), 1_000_000.try_into().unwrap());
    (config.ratings, config.limits.bots_after) = (Some(folder.path().join("ratings")), Default::default());
    let server = Server::start(config).unwrap();
    let tap = Tap::before(server.address());
    visit(tap.address);
    [Role::Server, Role::Client].map(|receiver| tap.frames_to(receiver))
}

/// Does all that can be done in the lobby, and leaves it empty.
fn use_the_lobby(host: SocketAddr) {
    let [mut ann, mut bo, cy] = ["Ann", "Bo", "Cy"].map(|who| Guest::enter(host, who));
    let game = ann.create(options("classic", 10), Some("open up"));
    bo.refusal(Command::JoinGame { game, password: None });
    bo.join(game, Some("open up"));
    bo.send(Command::AddGuest { name: name("Di") });
    ann.wait(|ann| ann.listing().unwrap().users().count() == 3);
    ann.session.send_as_host(&HostCommand::Remove { name: name("Di") });
    bo.wait(|bo| !bo.chat.is_empty());
    bo.send(Command::Chat { text: Remark::new("Hello").unwrap() });
    bo.send(Command::LeaveGame);
    bo.send(Command::LeaveLobby);
    drop(cy);
    ann.wait(|ann| !ann.chat.is_empty() && ann.session.room().users.len() == 1);
    ann.send(Command::LeaveLobby);
    ann.wait(|ann| ann.session.room().users.is_empty());
}

/// Plays a game at sea to its end, with a move taken back, a rejoin and a resignation.
fn play_a_game(host: SocketAddr) {
    let mut guests = ["Ed", "Flo"].map(|who| Guest::enter(host, who));
    let mut timed = options("the-veil", 6);
    timed.turn_seconds = Some(600);
    start(&mut guests, timed, 1);
    play_until(&mut guests, |guests| guests[0].seats[0].view.view().prompt() == Some(Prompt::PlaceLink));
    guests[0].send(Command::TakeBack { seat: Seat::new(0), ticket: guests[0].seats[0].ticket });
    guests.iter_mut().for_each(|guest| guest.wait(|guest| guest.seats[0].forgets > 0));
    play_until(&mut guests, |guests| guests[0].public().flow.turn > 12);

    let [mut ed, mut flo] = guests;
    let mut back = Guest::dial(host, "Flo", flo.session.token().cloned());
    back.wait(|back| back.times_seated > 0);
    flo.wait(|flo| matches!(flo.session.status(), Status::Ended(_)));
    ed.session.send_as_host(&HostCommand::SetTimer { seconds: None });
    ed.wait(|ed| ed.times_seated == 2);
    back.send(Command::Lend { seat: Seat::new(1) });
    ed.wait(|ed| ed.session.seating().unwrap().presence[1] == Presence::Lent);
    play_until(&mut [ed], is_over);
}

/// Invites a friend and a watcher, and has strangers play a rated game.
fn meet_people(host: SocketAddr) {
    let mut gil = Guest::enter(host, "Gil");
    gil.create(options("classic", 10), None);
    gil.session.send_extra(&ExtraCommand::BringMap { code: Map::classic().code() });
    gil.set_access(true, true);
    let mut hal = Guest::on_errand(host, "Hal", Errand::Join(gil.code()));
    hal.wait(|hal| hal.listing().is_some());
    gil.send(Command::StartGame);
    hal.wait(|hal| hal.times_seated > 0);
    Guest::on_errand(host, "Ivy", Errand::Join(gil.code())).wait(|ivy| !ivy.refusals.is_empty());
    Guest::on_errand(host, "Ivy", Errand::Watch(gil.code())).wait(|ivy| ivy.times_seated > 0);

    let [mut jo, mut kit] = ["Jo", "Kit"].map(|who| Guest::enter(host, who));
    jo.find_game(2);
    jo.session.send_extra(&ExtraCommand::StopFinding);
    jo.wait(|jo| jo.session.room().queue.is_none());
    jo.find_game(3);
    kit.find_game(3);
    jo.session.send_extra(&ExtraCommand::FillWithBots);
    jo.wait(|jo| jo.times_seated > 0);
    jo.send(Command::Lend { seat: Seat::new(0) });
    jo.wait(|jo| jo.session.seating().unwrap().presence[0] == Presence::Lent);
    assert_eq!(Guest::enter(host, "Jo").standings().history.len(), 1);
}

#[test]
fn every_kind_of_message_is_sent_and_fits_the_schema() {
    let frames = traffic(|host| {
        use_the_lobby(host);
        play_a_game(host);
        meet_people(host);
    });
    let schema = schema();
    assert!(frames[1].iter().any(|frame| frame["Update"]["record"].is_string()));
    for (direction, frames) in ["FromClient", "FromHost"].into_iter().zip(frames) {
        let judge = Judge::of(direction);
        frames.iter().for_each(|frame| judge.assert_fits(frame));
        let enums = schema["$defs"][direction]["anyOf"].as_array().unwrap().iter();
        let enums = enums.map(|reference| schema.pointer(&reference["$ref"].as_str().unwrap()[1..]).unwrap());
        let all: BTreeSet<_> = enums.flat_map(kinds).map(|(kind, _)| kind).collect();
        assert_eq!(frames.iter().map(kind).collect::<BTreeSet<_>>(), all, "this test must send every kind");
    }
}

#[test]
fn a_game_with_knights_fits_the_schema() {
    let frames = traffic(|host| {
        let mut guests = ["Ann", "Bo"].map(|who| Guest::enter(host, who));
        let mut options = knights("outer-isles", 13);
        options.rules.player_trades = false;
        start(&mut guests, options, 1);
        guests.iter_mut().for_each(|guest| guest.level = Level::Random);
        let is_rich = |public: &Public| {
            !public.knights.robber_sleeps && public.knights.players[Seat::new(0)].progress_cards() > 0
        };
        play_until(&mut guests, |guests| is_rich(guests[0].public()) || is_over(guests));
    });
    assert!(frames[1].iter().any(|frame| frame.pointer("/Update/seats/0/view/counts/0/progress").is_some()));
    for (judge, frames) in ["FromClient", "FromHost"].map(Judge::of).into_iter().zip(frames) {
        frames.iter().for_each(|frame| judge.assert_fits(frame));
    }
}

#[test]
fn every_kind_of_action_and_fact_and_every_board_fits_the_schema() {
    let ([actions, facts, boards], board) = (["GameAction", "Fact", "Layout"].map(Judge::of), Map::classic().preview());
    let faults = RefCell::new(Vec::new());
    let fits = |judge: &Judge, value| judge.fault(&value).map(|fault| faults.borrow_mut().push(fault)).is_none();
    let fitting_actions = samples::actions_where(&board, |action| fits(&actions, json!(action.written(&board))));
    let fitting_facts = samples::facts_where(&board, |fact| fits(&facts, json!(fact.written(&board))));
    let knights_moves = samples::knights_moves_where(&board, |action| fits(&actions, json!(action.written(&board))));
    let knights_facts = samples::knights_facts_where(&board, |fact| fits(&facts, json!(fact.written(&board))));
    for (definition, fitting) in [
        ("GameAction", fitting_actions),
        ("Fact", fitting_facts),
        ("KnightsMove", knights_moves),
        ("KnightsFact", knights_facts),
    ] {
        assert_eq!(fitting.split(' ').count(), kinds(&schema()["$defs"][definition]).len(), "{faults:?}");
    }
    Map::built_in().iter().for_each(|map| boards.assert_fits(&json!(map.preview().layout())));
}

#[test]
fn a_real_frame_that_is_altered_does_not_fit() {
    let frames = traffic(|host| {
        let mut guests = [Guest::enter(host, "Ann")];
        start(&mut guests, options("classic", 10), 1);
        play_until(&mut guests, |guests| guests[0].public().flow.turn > 0);
    });
    let judges = ["FromClient", "FromHost"].map(Judge::of);
    for (side, pointer, wrong) in [
        (0, "/Hello/features", json!("resign")),
        (0, "/EnterLobby/name", json!("")),
        (0, "/EnterLobby/name", json!("n".repeat(65))),
        (0, "/EnterLobby", json!({"name": "Ann", "age": 9})),
        (0, "/Act/seat", json!(6)),
        (0, "/Act/action", json!("Dance")),
        (0, "/Act/action/BuildTown/2", json!("NE")),
        (1, "/Seated/seal", json!("abc")),
        (1, "/Seated/board/tiles/0/terrain", json!("swamp")),
        (1, "/Update/seats/0/view/bank", json!({"gold": 1})),
        (1, "/Update/seats/0/facts/0/Rolled", json!({"seat": 0})),
        (1, "/Update/seats/0/facts/0/Rolled/dice", json!([1, 2, 3])),
    ] {
        let mut frame = frames[side].iter().find(|frame| frame.pointer(pointer).is_some()).expect(pointer).clone();
        judges[side].assert_fits(&frame);
        assert!(judges[1 - side].fault(&frame).is_some(), "{pointer} fits the other direction");
        *frame.pointer_mut(pointer).unwrap() = wrong;
        assert!(judges[side].fault(&frame).is_some(), "{pointer}");
    }
}
