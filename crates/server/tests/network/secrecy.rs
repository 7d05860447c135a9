//! What one client receives does not depend on anything that is hidden from it.

use quayholm_ai::{Bot, Level};
use quayholm_rules::Resource::{Brick, Lumber};
use quayholm_rules::{
    Board, Cards, DevCard, Entrant, Game, GameAction, Item, Map, Options, Phase, Play, Position, Record, Seat, Secret,
    Terms,
};
use serde_json::json;

use crate::support::guest::Guest;
use crate::wire::{Host, Raw};

const NAMES: [&str; 3] = ["Ann", "Bo", "Cy"];

/// What Ann must not learn: the others' cards, the luck to come, and the others' tokens.
struct Hidden {
    hands: [Cards; 2],
    devcard: DevCard,
    luck: u64,
}

/// Stages Bo's turn, on a map with fog, in a host's folder.
fn stage(hidden: &Hidden) -> tempfile::TempDir {
    let mut game = Game::deal(Map::named("the-veil").unwrap(), Options::default(), 3, Secret::from_seed(1)).unwrap();
    while game.public().flow.turn == 0 {
        let seat = game.public().waiting_on().first().unwrap();
        game.play(seat, Bot::new(Level::Smart, 1).decide(game.view(seat)).unwrap(), &mut ()).unwrap();
    }
    let mut snapshot = game.position().snapshot(game.board());
    (snapshot.flow.phase, snapshot.flow.active) = (Phase::Trading, Seat::new(1));
    (snapshot.players[1].cards, snapshot.players[1].devcards) =
        (Item::Devcard.cost() + hidden.hands[0], vec![DevCard::Soldier]);
    (snapshot.players[2].cards, snapshot.players[2].devcards) = (hidden.hands[1], vec![hidden.devcard]);
    let position = Position::from_snapshot(game.board(), &snapshot).unwrap();
    let game = Game::from_position(Board::clone(game.board()), position, Secret::from_seed(hidden.luck));
    let record = Record::new(game, NAMES.map(|name| Entrant::new(name, None)).into(), hidden.luck);

    let member = |seat: usize| json!({"name": NAMES[seat], "token": token(seat, hidden), "seats": [seat]});
    let players = NAMES.map(|name| json!({"Person": {"name": name, "user": name}}));
    let table_file = json!({"version": 1, "name": "Staged", "paced": false, "code": "K70M1X9RT1", "access": {"unlisted": false, "watchable": true}, "players": players, "members": [member(0), member(1), member(2)]});
    let folder = tempfile::tempdir().unwrap();
    let table = folder.path().join("tables/0000000000000001");
    std::fs::create_dir_all(table.join("games")).unwrap();
    std::fs::write(table.join("table.json"), table_file.to_string()).unwrap();
    std::fs::write(table.join("games/game.json"), record.to_json()).unwrap();
    folder
}

fn token(seat: usize, hidden: &Hidden) -> String {
    format!("token-{seat}-{}", if seat == 0 { 0 } else { hidden.luck })
}

/// Has Bo offer, buy a card and rob Cy. Returns every byte that Ann and a watcher are sent, and what Bo then holds.
fn watch(hidden: &Hidden) -> (Vec<String>, String) {
    let host = Host::with(stage(hidden), |_| {});
    let mut ann = Raw::greet(host.address);
    ann.ask(&json!({"Rejoin": {"token": token(0, hidden)}}).to_string(), "Presence");
    let mut watcher = Raw::greet(host.address);
    watcher.ask(r#"{"Watch": {"code": "K70M1X9RT1"}}"#, "Presence");
    let [mut bo, _cy] = [1, 2].map(|seat| {
        let mut guest =
            Guest::dial(host.address, NAMES[seat], serde_json::from_value(json!(token(seat, hidden))).unwrap());
        guest.wait(|guest| guest.times_seated == 1);
        guest
    });
    let view = bo.seats[0].view.view();
    let lair = view
        .robber_sites()
        .iter()
        .find(|&tile| view.public.victims(view.board, tile, view.seat).contains(Seat::new(2)));
    for action in [
        GameAction::TradeOffer(Terms { give: Item::Devcard.cost(), want: Cards::one(Brick) }),
        GameAction::BuyDevcard,
        GameAction::PlayDevcard(Play::Soldier),
        GameAction::PlaceRobberPirate(lair.unwrap()),
        GameAction::RobPlayer(Seat::new(2)),
        GameAction::EndTurn,
    ] {
        bo.awaits_reply = bo.session.act(Seat::new(1), bo.seats[0].ticket, action);
        bo.wait(|bo| !bo.awaits_reply);
        assert_eq!(bo.refusals, [""; 0]);
        ann.until("Update");
        watcher.until("Update");
    }
    // The seal differs with the secret, as it must, and is a hash.
    let seal = bo.session.seating().unwrap().seal.unwrap().to_string();
    (
        ann.heard.iter().chain(&watcher.heard).map(|message| message.replace(&seal, "")).collect(),
        format!(
            "{:?} {:?}",
            bo.history.iter().rev().find(|fact| matches!(fact, quayholm_rules::Fact::Robbed { .. })),
            bo.seats[0].view.view().hand
        ),
    )
}

#[test]
fn every_byte_that_a_client_receives_is_the_same_whatever_is_hidden_from_it() {
    let hands = [Cards::of(Brick, 3), Cards::of(Lumber, 3)];
    let (one, bo_in_one) = watch(&Hidden { hands, devcard: DevCard::VictoryPoint, luck: 1 });
    let (other, bo_in_other) = watch(&Hidden { hands: [hands[1], hands[0]], devcard: DevCard::Monopoly, luck: 2 });
    assert_ne!(bo_in_one, bo_in_other, "the two games do differ");
    assert!(one.concat().contains("Robbed") && one.concat().contains("BoughtDevcard"));
    assert_eq!(one, other);
}
