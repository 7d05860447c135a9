//! No message, record or map may panic its decoder, or whatever then uses what it let in.
//!
//! A short seeded run by default. `FUZZ_SECONDS=600 cargo test -p quayholm-net --test fuzz -- --nocapture` goes on.

mod mutate;
mod seeds;

use std::time::{Duration, Instant};

use quayholm_ai::{Bot, Level};
use quayholm_net::protocol::{Command, Event, Occupant, SeatUpdate, TableOptions, decode};
use quayholm_net::{Name, News, Session};
use quayholm_rules::narration::Narrator;
use quayholm_rules::{Expansion, Fact, Game, Map, Preset, Record, Seat, Secret, View};
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::seeds::moments;

/// Runs `attempt` at least `rounds` times, each with its own seed. `attempt` returns whether its input was let in.
fn fuzz(what: &str, rounds: u64, mut attempt: impl FnMut(&mut SmallRng) -> bool) {
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    let (mut tried, mut let_in) = (0, 0);
    while tried < rounds || Instant::now() < end {
        let outcome =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| attempt(&mut SmallRng::seed_from_u64(tried))));
        let_in += u64::from(outcome.unwrap_or_else(|_| panic!("{what}: round {tried} panicked")));
        tried += 1;
    }
    println!("{what}: {tried} tried, {let_in} let in");
    assert!(0 < let_in && let_in < tried, "the changes are neither all harmless nor all fatal");
}

fn to_move(record: &Record) -> Seat {
    let public = record.game().public();
    public.waiting_on().first().unwrap_or(public.flow.active)
}

fn look_at(view: View, facts: &[Fact]) {
    for action in view.legal_actions() {
        assert_eq!(view.check(action), Ok(()));
    }
    let mut narrator = Narrator::new(view.public);
    facts.iter().for_each(|&fact| _ = narrator.tell(fact, view.board).map(|sentence| sentence.text(|_| String::new())));
    view.public.seats().iter().for_each(|seat| _ = view.public.score(seat).total());
    view.public.trade_routes().iter().for_each(|&route| _ = view.public.trade_route_links(view.board, route));
}

fn play_on(mut game: Game, moves: usize) {
    for _ in 0..moves {
        let Some(seat) = game.public().waiting_on().first() else {
            return assert!(game.public().winner().is_some(), "the game waits for nobody");
        };
        let action = Bot::new(Level::Random, 1).decide(game.view(seat)).expect("whoever is asked has a move");
        game.play(seat, action, &mut Vec::new()).unwrap();
    }
}

/// Picks two moments of the same game: one to change, and one to graft from.
fn pair<'a>(corpus: &'a [Vec<Value>], rng: &mut SmallRng) -> [&'a Value; 2] {
    let game = corpus.choose(rng).unwrap();
    [(); 2].map(|()| game.choose(rng).unwrap())
}

#[test]
fn messages() {
    let name = Name::new("A").unwrap();
    let seated = |(record, facts): &(Record, Vec<Fact>)| {
        let (game, seat) = (record.game(), to_move(record));
        let facts = facts.iter().map(|fact| fact.seen_by(Some(seat)).written(game.board())).collect();
        let seats = vec![SeatUpdate {
            view: game.view(seat).glimpse(),
            facts,
            ticket: 1,
            seconds_left: None,
            forgets: 1,
            may_take_back: true,
        }];
        let players = vec![Occupant::Person { name: name.clone(), user: name.clone() }; record.players().len()];
        let action = game.view(seat).legal_actions().last().map(|action| action.written(game.board()));
        let options = TableOptions { map: name.clone(), rules: game.public().options, turn_seconds: None, paced: true };
        let create = Command::CreateGame { name: name.clone(), options: options.clone(), password: None };
        let listing =
            json!({"id": 1, "name": "A", "host": "A", "has_password": false, "options": options, "seats": players});
        json!([
            Event::Seated { name: name.clone(), board: Box::new(game.board().layout()), players, seats: seats.clone(), seal: None, record: None },
            Event::Update { mover: seat, by_timer: false, seats, record: None },
            {"Presence": {"seats": vec!["Away"; record.players().len()], "host": 0}},
            {"Entered": {"name": "A", "token": "t", "users": ["A"], "games": [listing]}},
            action.map_or(create, |action| Command::Act { seat, ticket: 1, action }),
        ])
    };
    let corpus: Vec<Vec<_>> = moments().iter().map(|game| game.iter().map(seated).collect()).collect();
    fuzz("messages", 2500, |rng| {
        let ([sound, donor], kind) = (pair(&corpus, rng), *[0, 0, 1, 1, 1, 1, 2, 3, 4].choose(rng).unwrap());
        let text = match rng.gen_ratio(1, 6) {
            true => String::from_utf8_lossy(&mutate::bytes(&sound[kind].to_string(), rng)).into_owned(),
            false => mutate::tree(sound[kind].clone(), &donor[kind], rng).to_string(),
        };
        let mut session = Session::detached(name.clone());
        assert!(matches!(session.hear(&sound[0].to_string()), News::Seated(_)), "{:?}", session.status());
        if let Ok(Command::Act { action, .. }) = decode(&text) {
            let News::Moved { seats, .. } = session.hear(&sound[1].to_string()) else {
                panic!("a sound update was refused")
            };
            return action
                .on(seats[0].view.view().board)
                .is_some_and(|action| seats[0].view.view().check(action).is_ok());
        }
        let (News::Seated(seats) | News::Moved { seats, .. }) = session.hear(&text) else { return false };
        seats.iter().for_each(|news| look_at(news.view.view(), &news.facts));
        true
    });
}

#[test]
fn records() {
    let written = |(record, _): &(Record, _)| serde_json::from_str::<Value>(&record.to_json()).unwrap();
    let corpus: Vec<Vec<_>> = moments().iter().map(|game| game.iter().map(written).collect()).collect();
    fuzz("records", 2500, |rng| {
        let [sound, donor] = pair(&corpus, rng);
        let mut changed = mutate::tree(sound.clone(), donor, rng);
        // With its checksum mended, a change gets past the first guard.
        if let Some(fields) = changed.as_object_mut().and_then(|fields| fields.remove("checksum").map(|_| fields)) {
            let checksum = crc32fast::hash(Value::Object(fields.clone()).to_string().as_bytes());
            fields.insert("checksum".into(), checksum.into());
        }
        let bytes =
            if rng.gen_ratio(1, 6) { mutate::bytes(&sound.to_string(), rng) } else { changed.to_string().into_bytes() };
        let Ok(record) = Record::read(&bytes[..]) else { return false };
        look_at(record.game().view(to_move(&record)), &record.history());
        play_on(record.game().clone(), 60);
        true
    });
}

#[test]
fn maps() {
    fuzz("maps", 1500, |rng| {
        let Ok(map) = Map::read("fuzzed", &mutate::bytes(Map::built_in().choose(rng).unwrap().source(), rng)[..])
        else {
            return false;
        };
        let options = map.options_with(Preset::Standard, rng.gen_ratio(1, 3).then_some(Expansion::Knights));
        let game = Game::deal(&map, options, *map.seats().end(), Secret::random(rng));
        play_on(game.unwrap(), 300);
        true
    });
}
