//! Setting up a position, and playing on from it with chosen luck. Tests import all of this.

mod knights;
mod notation;
mod sea;

pub use quayholm_rules::DevCard::{Monopoly, RoadBuilding, Soldier, VictoryPoint, YearOfPlenty};
pub use quayholm_rules::GameAction::*;
pub use quayholm_rules::Resource::*;
pub use quayholm_rules::*;

pub use self::knights::*;
pub use self::notation::*;
pub use self::sea::*;

pub const A: Seat = Seat::new(0);
pub const B: Seat = Seat::new(1);
pub const C: Seat = Seat::new(2);
pub const D: Seat = Seat::new(3);

pub const STANDARD: Options = Options::preset(Preset::Standard);
pub const STRICT: Options = Options::preset(Preset::Strict);

pub fn standard() -> Stage {
    Stage::new(&island(), STANDARD, 4)
}

pub fn strict() -> Stage {
    Stage::new(&island(), STRICT, 4)
}

/// A position in the making. It starts with an empty board and empty hands.
#[derive(Clone)]
pub struct Stage {
    pub board: Board,
    pub snapshot: Snapshot,
}

impl Stage {
    pub fn new(layout: &Layout, options: Options, seats: usize) -> Self {
        let board = Board::from_layout(layout).unwrap();
        Self { snapshot: Position::new(&board, options, seats).unwrap().snapshot(&board), board }
    }

    pub fn edit(mut self, change: impl FnOnce(&mut Snapshot)) -> Self {
        change(&mut self.snapshot);
        self
    }

    pub fn player(self, seat: Seat, change: impl FnOnce(&mut PlayerSnapshot)) -> Self {
        self.edit(|snapshot| change(&mut snapshot.players[seat.index()]))
    }

    pub fn options(self, change: impl FnOnce(&mut Options)) -> Self {
        self.edit(|snapshot| change(&mut snapshot.options))
    }

    pub fn towns(self, seat: Seat, at: &str) -> Self {
        self.player(seat, |player| player.towns.extend(corners(at)))
    }

    pub fn cities(self, seat: Seat, at: &str) -> Self {
        self.player(seat, |player| player.cities.extend(corners(at)))
    }

    pub fn roads(self, seat: Seat, paths: &str) -> Self {
        self.player(seat, |player| player.roads.extend(edges(paths)))
    }

    pub fn hand(self, seat: Seat, counts: &str) -> Self {
        self.player(seat, |player| player.cards = cards(counts))
    }

    /// Gives `seat` a hand of five of everything.
    pub fn rich(self, seat: Seat) -> Self {
        self.player(seat, |player| player.cards = Cards::each(5))
    }

    /// Gives `seat` development cards from earlier turns.
    pub fn devcards(self, seat: Seat, held: &[DevCard]) -> Self {
        self.player(seat, |player| player.devcards.extend(held))
    }

    pub fn soldiers(self, seat: Seat, played: u8) -> Self {
        self.player(seat, |player| player.played[Soldier] = played)
    }

    pub fn longest_route(self, holder: Seat) -> Self {
        self.edit(|snapshot| snapshot.longest_route = Some(holder))
    }

    pub fn largest_army(self, holder: Seat) -> Self {
        self.edit(|snapshot| snapshot.largest_army = Some(holder))
    }

    pub fn robber(self, top: &str) -> Self {
        self.edit(|snapshot| snapshot.robber = Some(hex(top)))
    }

    /// Leaves the bank `count` of `resource`, by dealing the rest to the last seat.
    pub fn bank_keeps(mut self, resource: Resource, count: u8) -> Self {
        let players = &mut self.snapshot.players;
        let bank = self.board.bank() - players.iter().map(|player| player.cards).sum();
        players.last_mut().unwrap().cards += Cards::of(resource, bank.count(resource) - count);
        self
    }

    /// Starts play at the beginning of A's turn.
    pub fn before_roll(self) -> Table {
        self.in_phase(Phase::BeforeRollDice)
    }

    /// Starts play in A's turn, with the roll resolved.
    pub fn trading(self) -> Table {
        self.in_phase(Phase::Trading)
    }

    /// Starts play at the first placement of the setup, which is A's.
    pub fn placing(self) -> Table {
        self.edit(|snapshot| snapshot.flow.step = Step::SetupBuilding).in_phase(Phase::InitialPlacement)
    }

    pub fn in_phase(mut self, phase: Phase) -> Table {
        self.snapshot.flow.phase = phase;
        self.snapshot.flow.turn = (!phase.is_opening()).into();
        let position = Position::from_snapshot(&self.board, &self.snapshot).expect("the staged position is sound");
        Table { board: self.board, position, facts: Vec::new() }
    }
}

/// A game in progress, and every fact since it was staged.
#[derive(Clone)]
pub struct Table {
    pub board: Board,
    pub position: Position,
    pub facts: Vec<Fact>,
}

impl Table {
    #[track_caller]
    pub fn play(&mut self, seat: Seat, action: WrittenAction) -> &mut Self {
        assert_eq!(self.attempt(seat, action), Ok(()), "{action:?} from {seat:?}");
        self
    }

    /// Asserts the refusal, its reason, and that it changed nothing.
    #[track_caller]
    pub fn refuses(&mut self, seat: Seat, action: WrittenAction, why: Illegal) -> &mut Self {
        let (position, facts) = (self.position, self.facts.len());
        assert_eq!(self.attempt(seat, action), Err(why), "{action:?} from {seat:?}");
        assert!(self.position == position && self.facts.len() == facts, "a refusal changed the game");
        self
    }

    #[track_caller]
    pub fn resolve(&mut self, outcome: Outcome) -> &mut Self {
        assert_eq!(self.position.resolve(&self.board, outcome, &mut self.facts), Ok(()), "{outcome:?}");
        self
    }

    /// Rolls `total` and, where there is an event die, the barbarians.
    #[track_caller]
    pub fn roll(&mut self, seat: Seat, total: u8) -> &mut Self {
        self.play(seat, RollDice).resolve(Outcome::Dice([total / 2, total - total / 2]));
        if self.position.next() == Next::Chance(Chance::EventDie) {
            self.resolve(Outcome::Event(EventFace::Barbarians));
        }
        self
    }

    #[track_caller]
    pub fn buy(&mut self, seat: Seat, card: DevCard) -> &mut Self {
        self.play(seat, BuyDevcard).resolve(Outcome::Draw(card))
    }

    #[track_caller]
    pub fn rob(&mut self, thief: Seat, victim: Seat, card: Resource) -> &mut Self {
        self.play(thief, RobPlayer(victim)).resolve(Outcome::Steal(card))
    }

    /// Ends turns and rolls twelves until `seat` has rolled.
    #[track_caller]
    pub fn pass_to(&mut self, seat: Seat) -> &mut Self {
        loop {
            self.play(self.flow().active, EndTurn);
            self.roll(self.flow().active, 12);
            if self.flow().active == seat {
                return self;
            }
        }
    }

    pub fn public(&self) -> &Public {
        self.position.public()
    }

    pub fn flow(&self) -> &Flow {
        &self.public().flow
    }

    pub fn view(&self, seat: Seat) -> View<'_> {
        self.position.view(&self.board, seat)
    }

    pub fn hand(&self, seat: Seat) -> Cards {
        self.position.hand(seat).cards
    }

    /// Returns `seat`'s score, hidden points included.
    pub fn score(&self, seat: Seat) -> u8 {
        self.view(seat).score().total()
    }

    pub fn length(&self, seat: Seat) -> u8 {
        self.public().players[seat].route_length
    }

    pub fn prompt(&self, seat: Seat) -> Option<Prompt> {
        self.public().prompt(seat)
    }

    pub fn saw(&self, fact: Fact) -> bool {
        self.facts.contains(&fact)
    }

    fn attempt(&mut self, seat: Seat, action: WrittenAction) -> Result<(), Illegal> {
        let action = action.on(&self.board).expect("the place is on the board");
        self.position.play(&self.board, seat, action, &mut self.facts)
    }
}
