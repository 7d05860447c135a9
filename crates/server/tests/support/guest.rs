//! A device at a host, whose seats a bot plays.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use quayholm_ai::{Bot, Level};
use quayholm_net::protocol::{Access, BotSeat, Command, ExtraCommand, GameId, Listing, Standings, TableOptions, Wish};
use quayholm_net::{Errand, Name, News, SeatNews, Session, Status, TableCode, Token};
use quayholm_rules::{Expansion, Fact, GameAction, Map, Preset, Public, Seat};

/// The longest that a test waits for anything. Only a broken test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(180);

/// The turn from which a game is taken to have stalled.
const STALLED: u32 = 150;

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub fn options(map: &str, target: u8) -> TableOptions {
    let mut rules = Map::named(map).unwrap().options(Preset::Standard);
    rules.target = target;
    TableOptions { map: name(map), rules, turn_seconds: None, paced: false }
}

pub fn knights(map: &str, target: u8) -> TableOptions {
    let mut options = options(map, target);
    options.rules.expansion = Some(Expansion::Knights);
    options
}

pub fn bots(seats: impl IntoIterator<Item = usize>) -> Vec<BotSeat> {
    seats.into_iter().map(|seat| BotSeat { seat: Seat::new(seat), level: name("smart") }).collect()
}

pub struct Guest {
    pub session: Session,
    pub level: Level,
    /// The latest news for each of its seats.
    pub seats: Vec<SeatNews>,
    /// The game's history, as its first seat knows it.
    pub history: Vec<Fact>,
    pub times_seated: usize,
    pub awaits_reply: bool,
    pub refusals: Vec<String>,
    pub chat: Vec<String>,
}

impl Guest {
    pub fn dial(address: SocketAddr, who: &str, token: Option<Token>) -> Self {
        Self::with(Session::open(address.into(), name(who), token, || {}))
    }

    pub fn on_errand(address: SocketAddr, who: &str, errand: Errand) -> Self {
        Self::with(Session::open_for(errand, address.into(), name(who), None, || {}))
    }

    pub fn with(session: Session) -> Self {
        let (seats, history, refusals, chat) = Default::default();
        Self { session, level: Level::Smart, seats, history, times_seated: 0, awaits_reply: false, refusals, chat }
    }

    pub fn enter(address: SocketAddr, who: &str) -> Self {
        let mut guest = Self::dial(address, who, None);
        guest.wait(|guest| *guest.session.status() == Status::Connected);
        guest
    }

    pub fn public(&self) -> &Public {
        self.seats[0].view.view().public
    }

    pub fn listing(&self) -> Option<&Listing> {
        self.session.room().game_of(self.session.name())
    }

    pub fn code(&self) -> TableCode {
        self.session.table().unwrap().code.clone()
    }

    pub fn set_access(&mut self, unlisted: bool, watchable: bool) {
        let mut access = Access::default();
        (access.unlisted, access.watchable) = (unlisted, watchable);
        assert!(self.session.send_extra(&ExtraCommand::SetAccess { access }));
        self.wait(|guest| guest.session.table().unwrap().access == access);
    }

    /// Looks for a game of `players` on the classic map, to 5 points, with a key that follows from its name.
    pub fn find_game(&mut self, players: u8) {
        self.wish_for(Wish::new(name("classic"), players, options("classic", 5).rules));
    }

    pub fn wish_for(&mut self, wish: Wish) {
        assert!(self.session.send_extra(&ExtraCommand::FindGame { key: self.key(), wish }));
        self.wait(|guest| guest.session.room().queue.is_some() || guest.times_seated > 0 || !guest.refusals.is_empty());
    }

    pub fn key(&self) -> Token {
        serde_json::from_value(self.session.name().to_string().into()).unwrap()
    }

    pub fn standings(&mut self) -> Standings {
        assert!(self.session.send_extra(&ExtraCommand::AskStandings { key: self.key() }));
        self.wait(|guest| guest.session.room().standings.is_some());
        self.session.room().standings.clone().unwrap()
    }

    pub fn send(&self, command: Command) {
        assert!(self.session.send(&command), "{:?}", self.session.status());
    }

    /// Takes in one piece of news, and returns it.
    pub fn hear(&mut self) -> Option<News> {
        let news = self.session.poll()?;
        match news.clone() {
            News::Seated(seats) => {
                assert!(seats[0].facts.starts_with(&self.history), "something that was announced has been lost");
                (self.history, self.awaits_reply) = (seats[0].facts.clone(), false);
                (self.seats, self.times_seated) = (seats, self.times_seated + 1);
            }
            News::Moved { mover, seats, .. } => {
                self.awaits_reply &= seats.iter().all(|news| news.view.view().seat != mover);
                self.history.splice(self.history.len() - seats[0].forgets.., seats[0].facts.clone());
                self.seats = seats;
            }
            News::Refused { reason, seat } => {
                self.awaits_reply &= seat.is_none();
                self.refusals.push(reason.to_string());
            }
            News::NoSeat { reason, may_watch } => {
                self.refusals.push(format!("{reason}{}", if may_watch.is_some() { " Watch?" } else { "" }));
            }
            News::Chat { from, text } => self.chat.push(format!("{}: {text}", from.as_deref().unwrap_or("host"))),
            _ => {}
        }
        Some(news)
    }

    #[track_caller]
    pub fn wait(&mut self, done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !done(self) {
            assert!(began.elapsed() < PATIENCE, "{:?}, {:?}", self.session.status(), self.refusals);
            if self.hear().is_none() {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    #[track_caller]
    pub fn refusal(&mut self, command: Command) -> String {
        self.refusals.clear();
        self.send(command);
        self.wait(|guest| !guest.refusals.is_empty());
        self.refusals.remove(0)
    }

    pub fn create(&mut self, options: TableOptions, password: Option<&str>) -> GameId {
        self.send(Command::CreateGame { name: name("A table"), options, password: password.map(name) });
        self.wait(|guest| guest.listing().is_some());
        self.listing().unwrap().id
    }

    pub fn join(&mut self, game: GameId, password: Option<&str>) {
        self.send(Command::JoinGame { game, password: password.map(name) });
        self.wait(|guest| guest.listing().is_some());
    }

    /// Makes a move for its first seat, and waits until that is accepted.
    #[track_caller]
    pub fn play(&mut self, action: GameAction) {
        self.awaits_reply = self.session.act(self.seats[0].view.view().seat, self.seats[0].ticket, action);
        self.wait(|guest| !guest.awaits_reply);
        assert_eq!(self.refusals, [""; 0], "{action:?}");
    }

    /// Makes a move if one of its seats is asked for one, and returns whether it did.
    pub fn step(&mut self) -> bool {
        // Smart bots can stall for ever, and experts always finish.
        let has_stalled = self.seats.first().is_some_and(|_| self.public().flow.turn > STALLED);
        let level = if has_stalled { Level::Expert } else { self.level };
        let decide = |news: &SeatNews| {
            let (view, mut bot) = (news.view.view(), Bot::new(level, 1));
            // With no history, an expert would repeat a refused offer for ever.
            bot.observe(view, &self.history);
            Some((view.seat, news.ticket, bot.decide(view)?))
        };
        let choice = self.seats.iter().filter(|_| !self.awaits_reply && !self.session.is_watching()).find_map(decide);
        let sent = choice.is_some_and(|(seat, ticket, action)| self.session.act(seat, ticket, action));
        self.awaits_reply |= sent;
        sent
    }
}

/// Starts a game for `guests`, the first of whom is the host. Bots take the seats after the guests'.
pub fn start(guests: &mut [Guest], options: TableOptions, bot_count: usize) {
    let game = guests[0].create(options.clone(), None);
    guests[1..].iter_mut().for_each(|guest| guest.join(game, None));
    guests[0].send(Command::GameOptionsChanged { options, bots: bots(guests.len()..guests.len() + bot_count) });
    guests[0].send(Command::StartGame);
    guests.iter_mut().for_each(|guest| guest.wait(|guest| guest.times_seated > 0));
}

/// Plays until `stop` holds, which is asked whenever all have heard of the same moves and none is on its way.
#[track_caller]
pub fn play_until(guests: &mut [Guest], mut stop: impl FnMut(&mut [Guest]) -> bool) {
    let began = Instant::now();
    loop {
        assert!(began.elapsed() < PATIENCE, "{:?}", guests[0].public().flow);
        let heard = guests.iter_mut().filter_map(Guest::hear).count();
        let level = |guest: &Guest| !guest.awaits_reply && guest.public() == guests[0].public();
        if !guests.iter().all(level) {
            std::thread::sleep(Duration::from_micros(if heard == 0 { 200 } else { 0 }));
        } else if stop(guests) {
            return;
        } else if guests.iter_mut().map(Guest::step).filter(|&moved| moved).count() + heard == 0 {
            std::thread::sleep(Duration::from_micros(200));
        }
    }
}

pub fn is_over(guests: &mut [Guest]) -> bool {
    guests[0].public().winner().is_some()
}
