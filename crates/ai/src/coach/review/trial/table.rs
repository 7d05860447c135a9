//! A recorded game of four experts on the classic island.

use quayholm_rules::{Entrant, Game, GameAction, Map, Options, Record, Seat, Secret};

use crate::{Bot, Level};

pub struct Table {
    pub record: Record,
    bots: Vec<Bot>,
}

impl Table {
    pub fn deal(seed: u64) -> Self {
        let game = Game::deal(Map::classic(), Options::default(), 4, Secret::from_seed(seed)).unwrap();
        let record = Record::new(game, vec![Entrant::new("Expert", None); 4], seed);
        Self { record, bots: vec![Bot::new(Level::Expert, seed); 4] }
    }

    /// Returns the same game as it stood after `moves`.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut table = Self::deal(self.record.bot_seed());
        self.record.played().take(moves).for_each(|played| table.play(played.seat, played.action));
        table
    }

    pub fn play(&mut self, seat: Seat, action: GameAction) {
        let mut facts = Vec::new();
        self.record.play(seat, action, &mut facts).unwrap();
        for (seat, bot) in self.record.game().public().seats().iter().zip(&mut self.bots) {
            bot.observe(self.record.game().view(seat), &facts);
        }
    }

    pub fn finish(mut self) -> Self {
        while let Some(seat) = self.record.game().public().waiting_on().first() {
            self.play(seat, self.bots[seat.index()].decide(self.record.game().view(seat)).unwrap());
        }
        self
    }
}
