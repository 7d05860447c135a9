//! Staged positions, and games in which every bot hears what its seat would.

use quayholm_ai::{Bot, Intent, Level, Proposal};
pub use quayholm_rules::Resource::{Brick, Grain, Lumber, Ore, Wool};
pub use quayholm_rules::*;

pub const A: Seat = Seat::new(0);
pub const B: Seat = Seat::new(1);
pub const C: Seat = Seat::new(2);

pub fn with_knights(map: &Map, preset: Preset) -> Options {
    map.options_with(preset, Some(Expansion::Knights))
}

#[derive(Clone)]
pub struct Table {
    pub game: Game,
    pub bots: Vec<Bot>,
    pub history: Vec<Fact>,
}

impl Table {
    pub fn deal(map: &Map, options: Options, levels: &[Level], seed: u64) -> Self {
        let game = Game::deal(map, options, levels.len(), Secret::from_seed(seed)).unwrap();
        Self { game, bots: levels.iter().map(|&level| Bot::new(level, seed)).collect(), history: Vec::new() }
    }

    /// Seats three bots of `level` with no history, each with the starting pieces that an expert chose and no cards.
    /// A has rolled.
    pub fn stage(level: Level, seed: u64, change: impl FnOnce(&mut Snapshot)) -> Self {
        Self::stage_under(Options::default(), level, seed, change)
    }

    /// Does the same for a game with knights, in which the robber still sleeps.
    pub fn stage_with_knights(level: Level, seed: u64, change: impl FnOnce(&mut Snapshot)) -> Self {
        Self::stage_under(with_knights(Map::classic(), Preset::Standard), level, seed, change)
    }

    fn stage_under(options: Options, level: Level, seed: u64, change: impl FnOnce(&mut Snapshot)) -> Self {
        let mut table = Self::deal(Map::classic(), options, &[Level::Expert; 3], seed);
        table.play_while(|flow| flow.phase.is_opening());
        let mut snapshot = table.game.position().snapshot(table.game.board());
        (snapshot.flow.phase, snapshot.flow.active) = (Phase::Trading, A);
        snapshot.players.iter_mut().for_each(|player| player.cards = Cards::NONE);
        change(&mut snapshot);
        let board = Board::clone(table.game.board());
        let position = Position::from_snapshot(&board, &snapshot).unwrap();
        let game = Game::from_position(board, position, Secret::from_seed(seed));
        Self { game, bots: vec![Bot::new(level, seed); 3], history: Vec::new() }
    }

    pub fn asked(&self) -> Option<Seat> {
        self.game.public().waiting_on().first()
    }

    pub fn choice(&self, seat: Seat) -> GameAction {
        self.bots[seat.index()].decide(self.game.view(seat)).unwrap()
    }

    pub fn proposal(&self, seat: Seat, intent: Intent) -> Option<Proposal> {
        let ratings = self.bots[seat.index()].rate_all(self.game.view(seat), &false.into());
        ratings.into_iter().find_map(|(rated, proposal)| (rated == intent).then_some(proposal))
    }

    pub fn cards(&self, seat: Seat) -> Cards {
        self.game.position().hand(seat).cards
    }

    pub fn progress_played(&self) -> Vec<Progress> {
        let played = |fact: &Fact| match fact {
            Fact::Knights(KnightsFact::PlayedProgress { play, .. }) => Some(play.card()),
            _ => None,
        };
        self.history.iter().filter_map(played).collect()
    }

    pub fn play(&mut self, seat: Seat, action: GameAction) {
        let mut facts = Vec::new();
        self.game.play(seat, action, &mut facts).unwrap_or_else(|why| panic!("{action:?}: {why}"));
        for (seat, bot) in self.game.public().seats().iter().zip(&mut self.bots) {
            let seen: Vec<_> = facts.iter().map(|fact| fact.seen_by(Some(seat))).collect();
            bot.observe(self.game.view(seat), &seen);
        }
        self.history.extend(facts);
    }

    /// Lets `seat`'s bot move.
    pub fn step(&mut self, seat: Seat) -> GameAction {
        let action = self.choice(seat);
        self.play(seat, action);
        action
    }

    pub fn play_while(&mut self, going_on: impl Fn(&Flow) -> bool) -> Vec<GameAction> {
        let mut moves = Vec::new();
        while let Some(seat) = self.asked().filter(|_| going_on(&self.game.public().flow)) {
            moves.push(self.step(seat));
        }
        moves
    }

    /// Plays and returns everybody's moves until A's turn is over.
    pub fn finish_turn(&mut self) -> Vec<GameAction> {
        self.play_while(|flow| flow.active == A)
    }
}
