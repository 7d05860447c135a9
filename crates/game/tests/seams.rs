//! The game over a store in memory, and with bots that think elsewhere.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use bevy::prelude::*;
use quayholm_ai::Level;
use quayholm_game::entities::{
    Active, Bank, Dice, Holdings, LargestArmy, LongestRoute, OpenOffer, Player, Points, Table, Winner,
};
use quayholm_game::{
    Background, BotJob, BotRunner, Busy, Inline, LeaveGame, MAX_MOVES, Ratings, Reply, Sitter, StartGame, Storage,
    Store, StoredFile, Thinking, headless_app,
};
use quayholm_rules::{Entrant, Game, Map, Options, Public, Record, Secret};

#[derive(Clone, Default)]
struct Memory {
    blobs: Arc<Mutex<BTreeMap<PathBuf, String>>>,
    fault: Arc<Mutex<Option<&'static str>>>,
    bytes_written: Arc<AtomicUsize>,
}

impl Store for Memory {
    fn location(&self) -> &Path {
        Path::new("memory")
    }

    fn list(&self, folder: &Path) -> Vec<StoredFile> {
        let blobs = self.blobs.lock().unwrap();
        let inside = blobs.iter().filter(|(name, _)| name.parent() == Some(folder));
        inside.map(|(name, text)| StoredFile::new(name.clone(), SystemTime::UNIX_EPOCH, text.len() as u64)).collect()
    }

    fn read(&self, name: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(Cursor::new(self.blobs.lock().unwrap().get(name).ok_or(io::ErrorKind::NotFound)?.clone())))
    }

    fn write(&mut self, name: &Path, contents: &str) -> io::Result<()> {
        self.fault.lock().unwrap().map_or(Ok(()), |fault| Err(io::Error::other(fault)))?;
        self.blobs.lock().unwrap().insert(name.to_owned(), contents.to_owned());
        self.bytes_written.fetch_add(contents.len(), Ordering::Relaxed);
        Ok(())
    }

    fn append(&mut self, name: &Path, more: &str) -> io::Result<()> {
        let fault = *self.fault.lock().unwrap();
        // A full disk takes the first part.
        let taken = if fault.is_some() { &more[..more.len() / 2] } else { more };
        self.blobs.lock().unwrap().get_mut(name).ok_or(io::ErrorKind::NotFound)?.push_str(taken);
        self.bytes_written.fetch_add(taken.len(), Ordering::Relaxed);
        fault.map_or(Ok(()), |fault| Err(io::Error::other(fault)))
    }

    fn delete(&mut self, name: &Path) -> io::Result<()> {
        self.blobs.lock().unwrap().remove(name);
        Ok(())
    }

    fn claim(&mut self, _: &Path) -> io::Result<Box<dyn Send>> {
        Ok(Box::new(()))
    }
}

impl Memory {
    fn only_record(&self) -> Record {
        let blobs = self.blobs.lock().unwrap();
        assert_eq!(blobs.len(), 1);
        Record::read(blobs.values().next().unwrap().as_bytes()).unwrap()
    }
}

fn bots_playing(level: Level, extra: impl Resource) -> App {
    let (mut app, sitters) = (headless_app(), vec![Sitter::bot("Bot", level); 3]);
    app.insert_resource(extra);
    app.world_mut().send_event(StartGame::seeded(Map::classic(), Options::default(), sitters, 7).unwrap());
    app
}

fn frames(app: &mut App, count: usize) {
    (0..count).for_each(|_| app.update());
}

fn public(app: &mut App) -> Public {
    app.world_mut().query::<&Table>().single(app.world()).public
}

#[test]
fn a_game_is_saved_through_a_fault_listed_resumed_and_deleted_with_no_file_or_thread() {
    let memory = Memory::default();
    let mut app = bots_playing(Level::Smart, Storage::inline(memory.clone()));
    *memory.fault.lock().unwrap() = Some("it is full");
    frames(&mut app, 20);
    assert_eq!(app.world().resource::<Storage>().trouble(), Some("it is full"));
    *memory.fault.lock().unwrap() = None;
    frames(&mut app, 20);
    let left_at = public(&mut app);
    app.world_mut().send_event(LeaveGame);
    frames(&mut app, 3);

    let storage = app.world().resource::<Storage>();
    let saved = storage.games()[0].clone().unwrap();
    assert!(storage.trouble().is_none() && *saved.public() == left_at && left_at.flow.actions > 20);
    app.world_mut().send_event(saved.resume());
    frames(&mut app, 10);
    assert!(public(&mut app).flow.actions > left_at.flow.actions);
    assert_eq!(memory.blobs.lock().unwrap().len(), 1, "it goes on under its own name");
    app.world_mut().resource_mut::<Storage>().delete(&saved);
    assert!(memory.blobs.lock().unwrap().is_empty());
}

#[test]
fn moves_that_a_full_disk_refused_are_saved_once_there_is_room_though_no_move_follows() {
    let leave = |mut app: App| {
        app.world_mut().send_event(LeaveGame);
        frames(&mut app, 3);
        std::mem::forget(app);
    };
    for finish in [leave, drop::<App>] {
        let memory = Memory::default();
        let mut app = bots_playing(Level::Smart, Storage::inline(memory.clone()));
        frames(&mut app, 10);
        *memory.fault.lock().unwrap() = Some("it is full");
        frames(&mut app, 10);
        let reached = public(&mut app);
        assert!(memory.only_record().game().public().flow.actions < reached.flow.actions);
        *memory.fault.lock().unwrap() = None;
        finish(app);
        assert!(*memory.only_record().game().public() == reached);
    }
}

/// Resumes a game of `dumb` bots, to a target that they cannot reach, in which so many harmless moves have been made.
fn long_game(moves: usize) -> (App, Memory) {
    let mut options = Options::default();
    options.target = 18;
    let game = Game::deal(Map::classic(), options, 2, Secret::from_seed(1)).unwrap();
    let mut record = Record::new(game, vec![Entrant::new("Bot", Some("dumb")); 2], 1);
    while record.moves() < moves {
        let seat = record.game().public().waiting_on().first().unwrap();
        record.play(seat, quayholm_ai::fallback(record.game().view(seat)).unwrap(), &mut ()).unwrap();
    }
    let (mut memory, mut app) = (Memory::default(), headless_app());
    memory.write(Path::new("games/long.json"), &record.to_json()).unwrap();
    frames(app.insert_resource(Storage::inline(memory.clone())), 2);
    let resume = app.world().resource::<Storage>().games()[0].clone().unwrap().resume();
    app.world_mut().send_event(resume);
    frames(&mut app, 5);
    (app, memory)
}

#[test]
fn a_late_move_writes_about_as_much_as_an_early_one() {
    let [early, late] = [500, 10_000].map(|moves| {
        let (mut app, memory) = long_game(moves);
        memory.bytes_written.store(0, Ordering::Relaxed);
        frames(&mut app, 1000);
        let saved = memory.only_record();
        assert!(*saved.game().public() == public(&mut app) && saved.replay(&mut ()).is_ok());
        memory.bytes_written.load(Ordering::Relaxed) / (saved.moves() - moves)
    });
    assert!(late < 2 * early && late < 8 << 10, "{early} and {late} bytes a move");
}

#[test]
fn a_saved_game_comes_to_rest_at_the_limit_and_still_opens() {
    let (mut app, memory) = long_game(MAX_MOVES - 10);
    frames(&mut app, 40);
    assert!(!**app.world().resource::<Busy>());
    assert_eq!(memory.only_record().moves(), MAX_MOVES);
}

/// A runner that keeps each job until the test does it.
#[derive(Clone, Default)]
struct Elsewhere(Arc<Mutex<Vec<(BotJob, Reply<Ratings>)>>>);

impl BotRunner for Elsewhere {
    fn start(&self, job: BotJob) -> Background<Ratings> {
        let (reply, ratings) = Background::pending();
        self.0.lock().unwrap().push((job, reply));
        ratings
    }
}

#[test]
fn bots_play_the_same_game_wherever_they_think_and_frames_go_on_meanwhile() {
    let elsewhere = Elsewhere::default();
    let mut apart = bots_playing(Level::Expert, Thinking::new(elsewhere.clone()));
    frames(&mut apart, 10);
    assert_eq!((public(&mut apart).flow.actions, elsewhere.0.lock().unwrap().len()), (0, 1));

    let mut inline = bots_playing(Level::Expert, Thinking::new(Inline));
    frames(&mut inline, 60);
    let goal = public(&mut inline);
    let arrived = (0..600).any(|_| {
        elsewhere.0.lock().unwrap().drain(..).for_each(|(job, reply)| reply.send_with(|cancel| job.run(cancel)));
        apart.update();
        public(&mut apart) == goal
    });
    assert!(arrived && goal.flow.turn > 1);
}

#[test]
fn the_components_of_players_and_the_table_match_the_position_in_every_frame() {
    fn holder<Mark: Component>(world: &mut World) -> Option<quayholm_rules::Seat> {
        world.query_filtered::<&Player, With<Mark>>().get_single(world).ok().map(|player| player.0)
    }
    let mut app = bots_playing(Level::Expert, Thinking::default());
    while holder::<Winner>(app.world_mut()).is_none() {
        app.update();
        let (public, world) = (public(&mut app), app.world_mut());
        let marked = [holder::<Active>, holder::<LongestRoute>, holder::<LargestArmy>, holder::<Winner>];
        let holders = [Some(public.flow.active), public.longest_route, public.largest_army, public.winner()];
        assert_eq!(marked.map(|holder| holder(world)), holders);
        let (bank, dice, offer) = world.query::<(&Bank, Option<&Dice>, Option<&OpenOffer>)>().single(world);
        let on_the_table = (**bank, dice.map(|dice| **dice), offer.map(|offer| **offer));
        assert_eq!(on_the_table, (public.bank, public.flow.dice, public.flow.offer));
        for (&Player(seat), points, holdings) in world.query::<(&Player, &Points, &Holdings)>().iter(world) {
            let player = &public.players[seat];
            assert_eq!(
                (**points, holdings.cards, holdings.stock),
                (public.score(seat), player.hand_size, player.stock)
            );
        }
    }
}
