//! Our position, written as a record would write it.

use std::collections::BTreeMap;

use quayholm_rules::{Cards, GameAction, Play, Position, Prompt, Seat};
use serde_json::{Value, json};

use crate::places::Places;
use crate::record::{DEVCARDS, Keys, RESOURCES};

/// Lists the choices that `seat` has.
pub fn legal(position: &Position, places: &Places, seat: Seat) -> Keys {
    let public = position.public();
    let mut flags = Vec::new();
    let mut lists = BTreeMap::<&str, Vec<Value>>::new();
    let mut list = |key, entry| lists.entry(key).or_default().push(entry);
    for action in position.view(&places.board, seat).legal_actions() {
        match action {
            GameAction::BuildTown(corner) => list("settlement", json!(index(&places.corners, corner))),
            GameAction::BuildCity(corner) => list("city", json!(index(&places.corners, corner))),
            GameAction::BuildRoad(edge) => list("road", json!(index(&places.edges, edge))),
            GameAction::PlaceRobberPirate(tile) => {
                for victim in victims_after(*position, places, seat, action) {
                    list("robber", json!([index(&places.tiles, tile), victim]));
                }
            }
            GameAction::TradeBank { give, take } => {
                let rate = public.players[seat].rate(give);
                list("bank_trade", json!([index(&RESOURCES, give), rate, index(&RESOURCES, take)]));
            }
            GameAction::RollDice => flags.push("roll"),
            GameAction::EndTurn => flags.push("end"),
            GameAction::BuyDevcard => flags.push("buy"),
            GameAction::PlayDevcard(Play::Soldier) => flags.push("knight"),
            GameAction::PlayDevcard(Play::RoadBuilding) => flags.push("road_building"),
            GameAction::PlayDevcard(Play::YearOfPlenty(_)) => flags.push("year_of_plenty"),
            GameAction::PlayDevcard(Play::Monopoly(_)) => flags.push("monopoly"),
            // The records have one joint phase for trading and building.
            GameAction::EndTrade => {}
            other => list("a move that no record has", json!(format!("{other:?}"))),
        }
    }
    for debtor in public.seats().iter() {
        if let Some(Prompt::Discard { count }) = public.prompt(debtor) {
            list("discard", json!([debtor, count]));
        }
    }
    let flags = flags.into_iter().map(|key| (key.to_owned(), json!(true)));
    lists.into_iter().map(|(key, entries)| (key.to_owned(), sorted(entries))).chain(flags).collect()
}

pub fn after(position: &Position, places: &Places) -> Keys {
    let public = position.public();
    let each = |value: &dyn Fn(Seat) -> Value| public.seats().iter().map(value).collect::<Value>();
    let counts = |cards: Cards| json!(RESOURCES.map(|resource| cards.count(resource)));
    let keys = [
        ("hands", each(&|seat| counts(position.hand(seat).cards))),
        ("bank", counts(public.bank)),
        ("cards", each(&|seat| json!(DEVCARDS.map(|card| position.hand(seat).devcards.held()[card])))),
        ("points", each(&|seat| json!(position.view(&places.board, seat).score().total()))),
        ("road_lengths", each(&|seat| json!(public.players[seat].route_length))),
        ("longest_road", json!(public.longest_route)),
        ("knights", each(&|seat| json!(public.players[seat].soldiers()))),
        ("largest_army", json!(public.largest_army)),
        ("turn", json!(public.flow.active)),
        ("winner", json!(public.winner())),
    ];
    keys.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// Lists whom the rules offer to rob once the robber has moved; a single `None` if nobody.
fn victims_after(mut position: Position, places: &Places, seat: Seat, robber_move: GameAction) -> Vec<Option<Seat>> {
    position.play(&places.board, seat, robber_move, &mut ()).expect("a listed action is legal");
    let mut victims = Vec::new();
    position.view(&places.board, seat).for_each_legal(|action| {
        if let GameAction::RobPlayer(victim) = action {
            victims.push(Some(victim));
        }
    });
    if victims.is_empty() { vec![None] } else { victims }
}

fn index<T: PartialEq>(list: &[T], item: T) -> Option<usize> {
    list.iter().position(|listed| *listed == item)
}

/// Sorts `entries` into a JSON array. They are numbers, or lists of numbers.
fn sorted(mut entries: Vec<Value>) -> Value {
    entries.sort_by_cached_key(|entry| match entry {
        Value::Array(numbers) => numbers.iter().map(Value::as_u64).collect(),
        number => vec![number.as_u64()],
    });
    entries.into()
}
