//! Somebody who plays by looking at the screen and touching it, and knows nothing else of the game.

use std::collections::HashSet;

use quayholm::testing::Control::{self, *};
use quayholm_rules::{Item, Resource};
use rand::rngs::SmallRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, SeedableRng};

use crate::device::Device;
use crate::screen::{ANY_PLACE, Target, any};

pub struct Player {
    pub device: Device,
    /// Every control that they have chosen to press.
    pub pressed: HashSet<Control>,
    rng: SmallRng,
}

impl Player {
    pub fn new(mut device: Device, seed: u64) -> Self {
        device.hurry_bots();
        Self { device, pressed: HashSet::new(), rng: SmallRng::seed_from_u64(seed) }
    }

    pub fn did(&self, deed: impl Target) -> bool {
        self.pressed.iter().any(|&control| deed.matches(control))
    }

    /// Plays until the victory screen, calling `between` before each step.
    pub fn finish(&mut self, mut between: impl FnMut(&mut Self, usize)) {
        for step in 0..20_000 {
            between(self, step);
            if self.device.screen().has(Rematch) {
                return assert!(self.device.screen().says(" win"));
            }
            self.step();
        }
        panic!("the game is stuck: {:?}", self.device.screen().texts);
    }

    pub fn step(&mut self) {
        let screen = self.device.screen().clone();
        if screen.has(Sending) {
            self.device.frames(1);
        } else if screen.has(Reveal) {
            self.pressed.insert(Reveal);
            self.device.press(self.device.find(Reveal), 3);
        } else if self.tap_any(GotIt) {
        } else if screen.has(TakeGold) {
            _ = self.tap_any(TakeGold) || self.tap_any(any!(Pick(_)));
        } else if screen.has(Answer) {
            self.answer();
        } else if screen.has(Suggest) {
            self.tap_any(any!(Give(_) | GiveCommodity(_)));
            self.device.tap(Suggest);
            self.tap_any(Discard);
        } else if screen.has(Accept) {
            self.tap_any(Accept);
            if self.device.screen().says("do not have the cards") || !screen.offers(Accept) {
                self.device.tap(Reject);
            }
        } else if screen.has(Withdraw) && !screen.says("Thinking") {
            _ = self.tap_any(any!(Deal(_))) || self.tap_any(Withdraw);
        } else if screen.has(Confirm) {
            self.place();
        } else if screen.has(any!(EndTurn | EndTrading | EndSpecialBuild | ShedProgress)) {
            self.take_turn();
        } else if self.tap_any(Foresight) {
            self.tap_any(any!(More(_)));
            self.tap_any(PlayCard);
        } else if !(self.tap_any(Roll) || self.tap_any(ClaimVictory)) {
            self.device.frames(1);
        }
    }

    /// Makes the choices of a sheet of the expansion, and sends them if they are complete.
    fn answer(&mut self) {
        self.tap_any(any!(Rival(_) | Track(_) | Progress(_)));
        self.tap_any(any!(Pick(_) | PickCommodity(_) | Give(_) | GiveCommodity(_)));
        self.tap_any(Answer);
    }

    /// Taps a knight or opens the improvements, and buys or orders whatever can be.
    fn use_the_expansion(&mut self) {
        let opened = self.rng.gen_ratio(1, 2) && self.tap_any(any!(OwnKnight(_))) || self.tap_any(Tracks);
        if opened && !self.tap_any(any!(Improve(_) | Buy(Item::Activation | Item::Promotion) | MoveKnight | Chase)) {
            self.tap_any(Close);
        }
    }

    fn place(&mut self) {
        if !self.tap_any(ANY_PLACE) && self.device.screen().has(Fit) {
            self.device.tap(Fit);
        }
        self.tap_any(any!(Rob(_)));
        self.tap_any(Confirm);
    }

    fn take_turn(&mut self) {
        let screen = self.device.screen().clone();
        if self.rng.gen_ratio(1, 5) && screen.offers(Trade) {
            self.trade();
        } else if self.rng.gen_ratio(1, 3) && screen.offers(Cards) {
            self.play_card();
        } else if screen.has(Tracks) && self.rng.gen_ratio(1, 2) {
            self.use_the_expansion();
        } else if self.rng.gen_ratio(1, 4) && self.tap_any(any!(MovableShip(_))) {
        } else {
            let wishes =
                [Item::City, Item::Town, Item::Devcard, Item::Knight, Item::Wall, Item::Ship, Item::Road].map(Buy);
            let thrifty = self.rng.gen_ratio(1, 3);
            let wishes = wishes.into_iter().filter(|_| !thrifty);
            wishes.chain([EndTurn, EndTrading, EndSpecialBuild, ShedProgress]).any(|wish| self.tap_any(wish));
        }
    }

    fn trade(&mut self) {
        let (with, button) = *[(WithBank, Swap), (WithPlayers, Offer)].choose(&mut self.rng).unwrap();
        self.device.tap_each(&[Trade, with, Get(*Resource::SHOWN.choose(&mut self.rng).unwrap())]);
        self.tap_any(any!(Give(_) | GiveCommodity(_)));
        if !self.tap_any(button) {
            self.device.tap(Close);
        }
    }

    fn play_card(&mut self) {
        self.device.tap(Cards);
        let first = self.device.screen().all(any!(Card(_) | Progress(_) | ForcedSwaps)).next().unwrap().control;
        self.play(first);
    }

    /// Opens `card` in the list of cards, and plays it if it can be.
    pub fn play(&mut self, card: Control) {
        self.device.tap(card);
        for _ in 0..2 {
            self.tap_any(any!(Pick(_) | PickCommodity(_) | Rival(_) | Track(_)));
        }
        if card != ForcedSwaps && !self.tap_any(PlayCard) {
            self.device.tap_each(&[Close, Close]);
        }
    }

    /// Taps one of the controls of a kind that can be used, and returns whether there was any.
    fn tap_any(&mut self, target: impl Target) -> bool {
        let usable = self.device.screen().all(target).filter(|thing| thing.enabled);
        let Some(thing) = usable.choose(&mut self.rng).cloned() else { return false };
        self.pressed.insert(thing.control);
        self.device.tap_at(thing.rect.center());
        true
    }
}
