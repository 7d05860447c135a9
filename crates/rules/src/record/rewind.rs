//! Going back in a record: to look, to take a move back, or to play on another way.

use super::seal::{Dice, Seal};
use super::{Entrant, Move, Record};
use crate::{Board, Fact, Game, GameAction, Position, Seat, Secret};

/// One move of a record, with all that was hidden.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    pub seat: Seat,
    pub action: GameAction,
    pub facts: Vec<Fact>,
    pub after: Position,
}

impl Move {
    /// Says whether it only spent its maker's cards, moved their ship or ended their trading, and
    /// showed nobody anything new.
    fn is_reversible(&self) -> bool {
        use GameAction::*;
        let own_affair = match self.action {
            BuildRoad(_)
            | BuildShip(_)
            | BuildTown(_)
            | BuildCity(_)
            | MoveShip { .. }
            | TradeBank { .. }
            | EndTrade => true,
            RollDice | RollVolcanoDice | BuyDevcard | PlayDevcard(_) | LooseCards(_) | PickGold(_) => false,
            PlaceRobberPirate(_) | RobPlayer(_) | SwapChit(_) | PlacePort(_) | ClaimVictory | EndTurn => false,
            TradeOffer(_) | AcceptOffer { .. } | CounterOffer { .. } | RejectOffer { .. } => false,
            TradePlayer { .. } | WithdrawOffer => false,
            Knights(made) => made.is_own_affair(),
        };
        own_affair && self.outcomes.is_empty()
    }
}

impl Record {
    /// Lists its moves in order, as far as they can be replayed.
    pub fn played(&self) -> impl Iterator<Item = Played> {
        self.log.iter().enumerate().scan(self.start, |position, (index, made)| {
            let mut facts = Vec::new();
            let action = made.replay(index + 1, self.game.board(), position, &mut facts, |_, _| {}).ok()?;
            Some(Played { seat: made.seat, action, facts, after: *position })
        })
    }

    /// Says whether the last move is `seat`'s to take back: a purchase, a ship's or a knight's move, a bank trade or
    /// the end of trading, in a go that is not over.
    pub fn may_take_back(&self, seat: Seat) -> bool {
        let public = self.game.public();
        let last = self.log[self.inherited_moves()..].last().filter(|last| last.seat == seat);
        last.is_some_and(Move::is_reversible) && public.flow.active == seat && public.winner().is_none()
    }

    /// Forgets the last move if `seat` [may take it back](Self::may_take_back), and returns how many facts went with
    /// it. The luck to come is unchanged.
    pub fn take_back(&mut self, seat: Seat) -> Option<usize> {
        let last = self.may_take_back(seat).then(|| self.log.len() - 1)?;
        let lasting = self.log.iter().rposition(|made| !made.is_reversible()).map_or(0, |index| index + 1);
        self.settled = Some((lasting, Box::new(self.position_after(lasting)?)));
        let before = self.position_after(last)?;
        let (mut after, mut facts) = (before, Vec::new());
        self.log[last].replay(last + 1, self.game.board(), &mut after, &mut facts, |_, _| {}).ok()?;
        // A record whose moves lead elsewhere would jump to another game.
        (after == *self.game.position()).then_some(())?;
        self.game.return_to(before);
        self.log.truncate(last);
        Some(facts.len())
    }

    /// Makes a new game with the first `moves` of this one behind it, and luck of its own from there.
    ///
    /// # Panics
    /// If there is not one entrant for each seat.
    pub fn branch(&self, moves: usize, players: Vec<Entrant>, secret: Secret) -> Option<Self> {
        let game = Game::from_position(Board::clone(self.game.board()), self.position_after(moves)?, secret);
        let dice = Dice::Sealed { seal: Seal::of(secret), inherited: moves };
        Some(Self {
            start: self.start,
            log: self.log[..moves].to_vec(),
            dice,
            ..Self::new(game, players, self.bot_seed)
        })
    }

    fn position_after(&self, moves: usize) -> Option<Position> {
        let nearest = self.settled.as_ref().filter(|(settled, _)| *settled <= moves);
        let (from, mut position) = nearest.map_or((0, self.start), |(settled, position)| (*settled, **position));
        for (number, made) in (from + 1..).zip(self.log.get(from..moves)?) {
            made.replay(number, self.game.board(), &mut position, &mut (), |_, _| {}).ok()?;
        }
        Some(position)
    }
}
