//! Somebody who plays by looking at the screen and touching it, and knows nothing else of the game.

use std::collections::BTreeSet;

use rand::rngs::SmallRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, SeedableRng};

use crate::device::Device;

const GOODS: [&str; 5] = ["wood", "brick", "wool", "grain", "ore"];

pub struct Player {
    pub device: Device,
    /// The kinds of thing that they have done.
    pub did: BTreeSet<&'static str>,
    rng: SmallRng,
}

impl Player {
    pub fn new(mut device: Device, seed: u64) -> Self {
        device.hurry_bots();
        Self { device, did: BTreeSet::new(), rng: SmallRng::seed_from_u64(seed) }
    }

    /// Plays until the victory screen, calling `between` before each step.
    pub fn finish(&mut self, mut between: impl FnMut(&mut Self, usize)) {
        for step in 0..20_000 {
            between(self, step);
            if self.device.screen().has("Rematch") {
                return assert!(self.device.screen().says(" win"));
            }
            self.step();
        }
        panic!("the game is stuck: {:?}", self.device.screen().texts);
    }

    pub fn step(&mut self) {
        let screen = self.device.screen().clone();
        if screen.has("Sending a move") {
            self.device.frames(1);
        } else if screen.has("Hold to reveal") {
            self.did.insert("reveal");
            self.device.press(self.device.find("Hold to reveal"), 3);
        } else if self.tap_for("Got it", "read a tip") {
        } else if screen.has("Take") {
            _ = self.tap_for("Take", "pick gold") || self.tap_any("Pick ");
        } else if screen.has("Suggest") {
            self.tap_any("Discard ");
            self.device.tap("Suggest");
            self.tap_for("Discard", "discard");
        } else if screen.has("Accept") {
            self.tap_for("Accept", "answer");
            if self.device.screen().says("do not have the cards") || !screen.offers("Accept") {
                self.device.tap("No");
            }
        } else if screen.has("Withdraw") && !screen.says("Thinking") {
            _ = self.tap_for("Deal with ", "deal") || self.tap_for("Withdraw", "withdraw");
        } else if screen.has("Confirm") {
            self.place();
        } else if screen.has("End turn") || screen.has("Done trading") || screen.has("Done") {
            self.take_turn();
        } else if !(self.tap_for("Roll", "roll") || self.tap_for("Claim victory", "claim")) {
            self.device.frames(1);
        }
    }

    fn place(&mut self) {
        if !self.tap_any("Ringed place") && self.device.screen().has("Fit") {
            self.device.tap("Fit");
        }
        if self.tap_any("Rob ") {
            self.did.insert("rob");
        }
        self.tap_for("Confirm", "confirm");
    }

    fn take_turn(&mut self) {
        let screen = self.device.screen().clone();
        if self.rng.gen_ratio(1, 5) && screen.offers("Trade") {
            self.trade();
        } else if self.rng.gen_ratio(1, 3) && screen.offers("Cards") {
            self.play_card();
        } else if self.rng.gen_ratio(1, 4) && self.tap_for("Ship that can move", "move a ship") {
        } else {
            let wishes = [
                "Buy a city",
                "Buy a settlement",
                "Buy a development card",
                "Buy a ship",
                "Buy a road",
                "End turn",
                "Done trading",
                "Done",
            ];
            let thrifty = self.rng.gen_ratio(1, 3);
            wishes[if thrifty { 5 } else { 0 }..].iter().any(|wish| self.tap_for(wish, wish));
        }
    }

    fn trade(&mut self) {
        let (with, button) = *[("Bank", "Swap"), ("Players", "Offer")].choose(&mut self.rng).unwrap();
        self.device.tap_each(&["Trade", with, &format!("Get {}", GOODS.choose(&mut self.rng).unwrap())]);
        self.tap_any("Give ");
        if !self.tap_for(button, button) {
            self.device.tap("Close");
        }
    }

    fn play_card(&mut self) {
        self.device.tap("Cards");
        let held = ["Knight", "Road Crew", "Windfall", "Levy", "Landmark"]
            .into_iter()
            .find(|card| self.device.screen().has(card));
        self.device.tap(held.unwrap());
        for _ in 0..2 {
            self.tap_any("Pick ");
        }
        if !self.tap_for("Play", "play a card") {
            self.device.tap_each(&["Close", "Close"]);
        }
    }

    fn tap_any(&mut self, label: &str) -> bool {
        let at = self.device.screen().all(label).filter(|thing| thing.enabled).map(|thing| thing.rect.center());
        at.choose(&mut self.rng).map(|at| self.device.tap_at(at)).is_some()
    }

    fn tap_for(&mut self, label: &str, deed: &'static str) -> bool {
        self.tap_any(label).then(|| self.did.insert(deed)).is_some()
    }
}
