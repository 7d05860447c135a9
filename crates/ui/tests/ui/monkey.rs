//! Random taps, drags, keys, rotations and Backs, across every screen. `MONKEY_INPUTS` says how many.

use std::collections::HashSet;

use bevy::input::touch::TouchPhase;
use bevy::prelude::KeyCode::{self, *};
use egui::{Pos2, pos2};
use quayholm::testing::{Brush, Control, ReviewPage, Switch, Tab};
use quayholm_ai::Level;
use quayholm_game::StartGame;
use quayholm_game::entities::Controller;
use quayholm_rules::draft::Draft;
use quayholm_rules::{Cards, Item, Map, Offer, Preset, Progress, Resource, Seat, Terms, Track};
use rand::rngs::SmallRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, SeedableRng};

use crate::device::{DESKTOP, Device, LANDSCAPE, PORTRAIT};
use crate::screen::{ANY_PLACE, Target, any};
use crate::sea::read_tips;
use crate::stage::{BLUE, RED, midgame, nearly_won, table, with_knights};

pub const INPUTS_A_VISIT: usize = 200;
const KEYS: [KeyCode; 20] = [
    Space, Enter, Tab, Escape, KeyE, KeyT, KeyC, KeyH, KeyM, KeyV, KeyI, KeyK, KeyF, Digit1, Digit2, Digit4, ArrowLeft,
    ArrowRight, ArrowUp, ArrowDown,
];
/// A control that only one screen has, for each screen that must be reached, in a short run and in a long one.
const SOON: [Control; 6] =
    [Control::QuickGame, Control::Accept, Control::Hint, Control::Rematch, Control::Help, Control::SkipLesson];
const IN_TIME: [Control; 18] = [
    Control::Start,
    Control::OwnName,
    Control::NewTable,
    Control::DeleteGame(0),
    Control::Switch(Switch::Sound),
    Control::MapRules,
    Control::Controller(Controller::Bot(Level::Master)),
    Control::Backspace,
    Control::Quit,
    Control::Reveal,
    Control::Get(Resource::Ore),
    Control::Suggest,
    Control::Withdraw,
    Control::Undo,
    Control::Tab(Tab::Hands),
    Control::NextMove,
    Control::ReviewPage(ReviewPage::Chances),
    Control::ShowTurningPoint(1),
];

pub struct Monkey {
    pub device: Device,
    rng: SmallRng,
    met: HashSet<Control>,
}

impl Monkey {
    pub fn new(device: Device, seed: u64) -> Self {
        Self { device, rng: SmallRng::seed_from_u64(seed), met: HashSet::new() }
    }

    fn anywhere(&mut self) -> Pos2 {
        let size = self.device.size();
        pos2(self.rng.gen_range(0.0..size.x), self.rng.gen_range(0.0..size.y))
    }

    /// Returns a place to tap. Most taps are aimed at something, or it would never get far.
    fn target(&mut self) -> Pos2 {
        let things = self.device.screen().things.iter().filter(|thing| thing.enabled);
        let aimed = things.filter(|thing| thing.is_control || ANY_PLACE.matches(thing.control)).choose(&mut self.rng);
        aimed.map(|thing| thing.rect.center()).filter(|_| self.rng.gen_ratio(5, 6)).unwrap_or_else(|| self.anywhere())
    }

    pub fn act(&mut self) {
        self.met.extend(self.device.screen().things.iter().map(|thing| thing.control));
        let (from, to) = (self.target(), self.anywhere());
        match self.rng.gen_range(0..100) {
            0..62 => [true, false].into_iter().for_each(|down| self.device.pointer(from, down)),
            62..65 => self.device.press(from, 3),
            65..73 => {
                let fingers = &[[from, to], [self.anywhere(), self.anywhere()]][..self.rng.gen_range(1..=2)];
                for (phase, end) in [(TouchPhase::Started, 0), (TouchPhase::Moved, 1), (TouchPhase::Ended, 1)] {
                    (0..).zip(fingers).for_each(|(id, ends)| self.device.touch(id, phase, ends[end]));
                    self.device.frames(usize::from(phase != TouchPhase::Ended));
                }
            }
            73..94 => self.device.strike(&[*KEYS.choose(&mut self.rng).unwrap()]),
            94 => self.device.strike(&[ControlLeft, KeyZ]),
            95..97 => self.device.turn_over(),
            _ => self.device.strike(&[BrowserBack]),
        }
        self.device.frames(1);
        // It must not dial whatever it happens to type. In any language, the keyboard for an address opens on digits.
        if self.device.screen().has(Control::Letter('1')) {
            self.device.back();
        }
    }

    /// Goes to the home screen as a person would: Back, and the menu's Home where that leads to the menu.
    pub fn go_home(&mut self) {
        for _ in 0..30 {
            self.device.frames(2);
            let screen = self.device.screen();
            if screen.has(Control::QuickGame) && !screen.has(Control::Close) {
                return;
            }
            // The result has a Home too, below the menu's and behind it.
            let in_the_menu = screen.has(Control::Settings).then_some(Control::Home);
            let way_out = [Control::Leave].into_iter().chain(in_the_menu);
            match way_out.filter_map(|control| screen.all(control).next()).map(|thing| thing.rect.center()).next() {
                Some(place) => self.device.tap_at(place),
                None => self.device.back(),
            }
        }
        panic!("there is no way out of {:?}", self.device.screen().texts);
    }

    /// Starts the game, if any, that this visit calls for. Games are dropped in, since it would take too long to
    /// blunder to the end of one.
    pub fn drop_in(&mut self, visit: usize, folder: &std::path::Path) {
        let (people, seed) = (self.rng.gen_range(0..=3), self.rng.r#gen());
        let start = match visit % 5 {
            0 => return,
            1 => StartGame::lesson(["Red", "Blue", "White"]),
            2 => midgame(people.max(1), |snapshot| {
                snapshot.players.iter_mut().for_each(|player| player.cards = Cards::each(4));
                if visit.is_multiple_of(2) {
                    let terms = Terms { give: Cards::one(Resource::Ore), want: Cards::one(Resource::Wool) };
                    (snapshot.flow.active, snapshot.flow.offers) = (Seat::new(3), 1);
                    snapshot.flow.offer = Some(Offer { id: 1, terms, answers: Default::default() });
                }
            }),
            3 => {
                let (start, winning_move) = nearly_won(folder);
                self.device.start(start);
                return self.device.play(RED, winning_move);
            }
            _ => {
                let map = Map::built_in().choose(&mut self.rng).unwrap();
                StartGame::seeded(map, map.options(Preset::Standard), table(people, *map.seats().end()), seed).unwrap()
            }
        };
        self.device.start(start);
    }
}

#[test]
fn a_monkey_causes_no_panic_and_can_always_get_home() {
    let inputs = std::env::var("MONKEY_INPUTS").map_or(1_000, |count| count.parse().unwrap());
    let (visits, mut met): (Vec<_>, _) = ((0..inputs / INPUTS_A_VISIT).collect(), HashSet::new());
    for (seed, (visits, size)) in (0..).zip(visits.chunks(25).zip([PORTRAIT, DESKTOP, LANDSCAPE].into_iter().cycle())) {
        let folder = tempfile::tempdir().unwrap();
        let mut monkey =
            Monkey { device: Device::new(size, None, Some(folder.path())), rng: SmallRng::seed_from_u64(seed), met };
        for &visit in visits {
            monkey.drop_in(visit, folder.path());
            (0..INPUTS_A_VISIT).for_each(|_| monkey.act());
            monkey.go_home();
        }
        met = monkey.met;
        println!("{} inputs", (visits[visits.len() - 1] + 1) * INPUTS_A_VISIT);
    }
    let expected = SOON.iter().chain(if inputs >= 100_000 { &IN_TIME[..] } else { &[] });
    assert_eq!(
        expected.filter(|control| !met.contains(control)).collect::<Vec<_>>(),
        [&Control::Back; 0],
        "screens that it never met"
    );
}

/// Starts the monkey at a waiting table. Blundering reaches one only now and then, since the host answers in its own
/// time.
#[test]
fn a_monkey_at_a_waiting_table_can_always_get_home() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = Device::new(PORTRAIT, None, Some(folder.path()));
    crate::together::name(&mut device, "Ann");
    device.tap(Control::Host);
    device.wait_for(|screen| screen.has(Control::NewTable));
    device.tap(Control::NewTable);
    device.wait_for(|screen| screen.has(Control::AddBot(BLUE)));
    let mut monkey = Monkey::new(device, 1);
    (0..INPUTS_A_VISIT).for_each(|_| monkey.act());
    monkey.go_home();
    assert!(monkey.met.contains(&Control::AddBot(BLUE)));
}

/// Returns a game with knights that is rich in cards, one step from an attack.
pub fn before_an_attack(seats: usize, people: usize, rng: &mut SmallRng) -> StartGame {
    let mut deck: Vec<_> = Progress::ALL.iter().copied().filter(|card| !card.is_landmark()).collect();
    deck.shuffle(rng);
    let game = with_knights(seats, |snapshot| {
        snapshot.knights.barbarians = 6;
        for (player, cards) in snapshot.players.iter_mut().zip(deck.chunks(4)) {
            player.knights.progress = cards.to_vec();
        }
    });
    StartGame::from_game(game, table(people, seats), 1)
}

#[test]
fn a_monkey_among_knights_causes_no_panic_and_can_always_get_home() {
    let inputs = std::env::var("MONKEY_INPUTS").map_or(1_000, |count| count.parse().unwrap());
    let (rng, mut met) = (&mut SmallRng::seed_from_u64(1), HashSet::new());
    for (visit, size) in (0..inputs / INPUTS_A_VISIT).zip([PORTRAIT, DESKTOP, LANDSCAPE].into_iter().cycle()) {
        let (seats, people) = (if visit % 4 == 3 { 6 } else { 4 }, 1 + visit % 2);
        let device = Device::playing(size, before_an_attack(seats, people, rng));
        let mut monkey = Monkey { device, rng: SmallRng::seed_from_u64(rng.r#gen()), met };
        (0..INPUTS_A_VISIT).for_each(|_| monkey.act());
        monkey.go_home();
        met = monkey.met;
    }
    // It seldom finds its own way to a progress card.
    let mut monkey = Monkey { met, ..Monkey::new(Device::playing(PORTRAIT, before_an_attack(4, 1, rng)), 1) };
    read_tips(&mut monkey.device);
    monkey.device.tap(Control::Cards);
    monkey.device.tap(any!(Progress(_)));
    (0..INPUTS_A_VISIT / 4).for_each(|_| monkey.act());
    monkey.go_home();
    let screens =
        [Control::Improve(Track::Trade), Control::Buy(Item::Promotion), Control::PlayCard, Control::Barbarians];
    assert_eq!(screens.map(|control| monkey.met.contains(&control)), [true; 4]);
}

/// Starts the monkey in the editor, on nothing and on each of our maps, and brings it back whenever it wanders off.
#[test]
fn a_monkey_in_the_editor_causes_no_panic_and_can_always_get_home() {
    let inputs = std::env::var("MONKEY_INPUTS").map_or(1_000, |count| count.parse().unwrap());
    let mut met = HashSet::new();
    for (visit, size) in (0..inputs / INPUTS_A_VISIT).zip([PORTRAIT, DESKTOP, LANDSCAPE].into_iter().cycle()) {
        let folder = tempfile::tempdir().unwrap();
        if let Some(place) = visit.checked_sub(1) {
            let draft = Draft::from(Map::built_in().iter().rev().cycle().nth(place).unwrap());
            let stored = serde_json::json!({"version": 1, "draft": draft, "file": null});
            std::fs::write(folder.path().join("draft.json"), stored.to_string()).unwrap();
        }
        let device = crate::editor::in_the_editor(size, folder.path());
        let mut monkey = Monkey { device, rng: SmallRng::seed_from_u64(visit as u64), met };
        for _ in 0..INPUTS_A_VISIT {
            monkey.act();
            for way_back in [Control::NewGame, Control::ChangeMap, Control::MakeMap] {
                if monkey.device.screen().has(way_back) && !monkey.device.screen().has(Control::Close) {
                    monkey.device.tap(way_back);
                }
            }
        }
        monkey.go_home();
        met = monkey.met;
    }
    let screens = [Control::SpreadHarbours, Control::Brush(Brush::Pirate), Control::MapTitle, Control::Fit];
    assert_eq!(screens.map(|control| met.contains(&control)), [true; 4]);
}
