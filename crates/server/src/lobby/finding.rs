//! Finding a game among strangers, and asking after the ratings.

use std::time::{Duration, Instant};

use quayholm_ai::Level;
use quayholm_game::StartGame;
use quayholm_net::Token;
use quayholm_net::protocol::{BotSeat, ExtraEvent, Features, Seeker, TableOptions, Wish};
use quayholm_rules::{Position, Seat};
use tracing::{error, info};

use super::queue::{Entry, Reach};
use super::waiting::{Waiting, our_name};
use super::{Lobby, Refusal, refusal};
use crate::ratings::Ratings;
use crate::table_file::TableFile;

const TURN_SECONDS: u16 = 90;
/// A turn with knights has more in it.
const TURN_SECONDS_WITH_KNIGHTS: u16 = 120;
const BOTS: Level = Level::Skilled;
/// How often the queue is looked at, and its people told of it.
const TICK: Duration = Duration::from_secs(1);

impl Lobby {
    pub fn seekers(&self) -> usize {
        self.queue.len()
    }

    pub(super) fn find_game(&mut self, token: &Token, key: &Token, wish: Wish) -> Result<(), Refusal> {
        let (player, now) = (key.fingerprint(), Instant::now());
        let user = Some(&self.users[token]).filter(|user| user.game.is_none()).ok_or(Refusal::AlreadySeated)?;
        let rating = self.read_ratings(|ratings| ratings.rating(&player))?;
        if self.bans.borrow().players.contains(&player) {
            return Err(Refusal::Banned);
        }
        let (map, wish_needs) = self.maps.check(&options_for(&wish), None, &user.outbox)?;
        Position::new(&map.preview(), wish.rules, wish.players.into()).map_err(refusal::of_setup)?;
        info!("{:?} looks for a game as player {player}", &*user.name);
        let reach = Reach { wish_needs, client_has: user.outbox.features() };
        self.queue.add(token.clone(), player, Seeker::new(user.name.clone(), rating, wish), reach, now)?;
        self.tell_queue(now, |seeker| seeker == token);
        self.alarm.notify_one();
        Ok(())
    }

    pub(super) fn stop_finding(&mut self, token: &Token) {
        if self.queue.remove(token) {
            self.users[token].outbox.send_extra(Features::MATCHES, &ExtraEvent::Queue { queue: None });
        }
    }

    /// Tells the seekers what has changed, once in each tick, and returns when the next is due.
    pub(super) fn keep_queue_told(&mut self, now: Instant) -> Option<Instant> {
        if self.queue_due <= now {
            self.queue_due = now + TICK;
            self.tell_queue(now, |_| true);
        }
        (self.seekers() > 0).then_some(self.queue_due)
    }

    fn tell_queue(&mut self, now: Instant, concerns: impl Fn(&Token) -> bool) {
        for (token, queue) in self.queue.news(now, concerns) {
            self.users[&token].outbox.send_extra(Features::MATCHES, &ExtraEvent::Queue { queue: Some(queue) });
        }
    }

    /// Takes the people for one table out of the lobby, if there are any, and deals their game.
    pub fn take_match(&mut self, now: Instant) -> Option<(TableFile, StartGame)> {
        let group = self.queue.take_group(now)?;
        let outboxes: Vec<_> = group.iter().map(|entry| self.users[&entry.token].outbox.clone()).collect();
        outboxes.iter().for_each(|outbox| outbox.send_extra(Features::MATCHES, &ExtraEvent::Queue { queue: None }));
        let refuse = |why: &Refusal| outboxes.iter().for_each(|outbox| refusal::tell(outbox, why.clone(), None));
        self.begin_match(&group).inspect_err(refuse).ok()
    }

    fn begin_match(&mut self, group: &[Entry]) -> Result<(TableFile, StartGame), Refusal> {
        let Seeker { name: first, wish, .. } = group[0].seeker.clone();
        let (options, seats) = (options_for(&wish), wish.players.into());
        let needs = group[0].reach.wish_needs.clone();
        let title = our_name("A game with strangers");
        let mut game = Waiting::new(self.new_table(), title, first, options.clone(), seats, None, needs);
        for Entry { seeker, .. } in &group[1..] {
            game.sit(seeker.name.clone(), seeker.name.clone())?;
        }
        let bots: Vec<_> =
            (group.len()..seats).map(|seat| BotSeat { seat: Seat::new(seat), level: our_name(BOTS) }).collect();
        game.rearrange(options, seats, &bots)?;

        let people: Vec<_> = group.iter().map(|entry| entry.token.clone()).collect();
        let (mut table_file, start) = self.begin(&game, &people)?;
        for member in &mut table_file.members {
            member.player = group.iter().find(|entry| entry.token == member.token).map(|entry| entry.player.clone());
        }
        self.remove_started(game.listing.id, &people);
        Ok((table_file, start))
    }

    pub(super) fn tell_standings(&self, token: &Token, key: &Token) -> Result<(), Refusal> {
        let standings =
            self.read_ratings(|ratings| ratings.standings(&key.fingerprint(), &self.bans.borrow().players))?;
        self.users[token].outbox.send_extra(Features::MATCHES, &ExtraEvent::Standings { standings });
        Ok(())
    }

    fn read_ratings<T>(&self, read: impl FnOnce(&dyn Ratings) -> anyhow::Result<T>) -> Result<T, Refusal> {
        let outcome = read(self.surroundings.ratings.as_deref().ok_or(Refusal::NoMatches)?);
        outcome.inspect_err(|why| error!("cannot read the ratings: {why:#}")).map_err(|_| Refusal::RatingsUnreadable)
    }
}

fn options_for(wish: &Wish) -> TableOptions {
    let seconds = if wish.rules.has_knights() { TURN_SECONDS_WITH_KNIGHTS } else { TURN_SECONDS };
    TableOptions { map: wish.map.clone(), rules: wish.rules, turn_seconds: Some(seconds), paced: true }
}
