//! The game over a store in memory, and with bots that think elsewhere.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use bevy::prelude::*;
use quayholm_ai::Level;
use quayholm_game::entities::{
    Active, Bank, Dice, Holdings, LargestArmy, LongestRoute, OpenOffer, Player, Points, Table, Winner,
};
use quayholm_game::{
    Background, BotJob, BotRunner, Inline, LeaveGame, Ratings, Reply, Sitter, StartGame, Storage, Store, StoredFile,
    Thinking, headless_app,
};
use quayholm_rules::{Map, Options, Public};

#[derive(Clone, Default)]
struct Memory {
    blobs: Arc<Mutex<BTreeMap<PathBuf, String>>>,
    fault: Arc<Mutex<Option<&'static str>>>,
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
        Ok(())
    }

    fn delete(&mut self, name: &Path) -> io::Result<()> {
        self.blobs.lock().unwrap().remove(name);
        Ok(())
    }

    fn claim(&mut self, _: &Path) -> io::Result<Box<dyn Send>> {
        Ok(Box::new(()))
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
