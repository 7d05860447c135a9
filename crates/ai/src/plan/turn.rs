//! Planning what to buy in a turn: a beam search, one purchase at a step.

use quayholm_rules::{DevCard, GameAction, Illegal, Item, Outcome, Position, Resource, Seat, View};

use super::{Moves, Plan, Planner, best_first};
use crate::judge::winner;
use crate::memory::unseen_devcards;

/// A turn so far.
struct Line {
    moves: Moves,
    position: Box<Position>,
    chance: f32,
}

impl Planner<'_> {
    /// Returns the active player's best turn without playing a card.
    pub fn best_turn(&self, position: &Position) -> Plan {
        let plans = self.turns(position, position.public().flow.active);
        plans
            .into_iter()
            .reduce(|best, plan| if plan.chance > best.chance { plan } else { best })
            .expect("a turn can end")
    }

    /// Lists the plans for a turn in which no card is played.
    /// Shorter plans come first, so that a win is taken by the shortest way.
    pub(super) fn turns(&self, position: &Position, seat: Seat) -> Vec<Plan> {
        let mut position = Box::new(*position);
        let mut moves = Moves::new();
        if position.view(self.board, seat).check(GameAction::EndTurn) == Err(Illegal::StillTrading) {
            position.play_unchecked(self.board, seat, GameAction::EndTrade, &mut ());
            moves.push(GameAction::EndTrade);
        }
        let mut plans = Vec::new();
        let mut lines = vec![Line { moves, chance: self.judge.odds(&position)[seat], position }];
        while !lines.is_empty() {
            let mut longer = Vec::new();
            for line in &lines {
                plans.extend(line.plan(&[GameAction::EndTurn], line.chance));
                if winner(&line.position).is_none() {
                    self.add_pieces(line, seat, &mut longer);
                    plans.extend(self.buy_devcard(line, seat));
                    plans.extend(self.spare_trades(line, seat));
                }
            }
            best_first(&mut longer, |line| line.chance);
            // The same purchases in another order.
            longer.dedup_by(|one, other| one.chance == other.chance);
            let dropped = longer.split_off(longer.len().min(self.effort.lines));
            plans.extend(dropped.iter().filter_map(|line| line.plan(&[GameAction::EndTurn], line.chance)));
            lines = longer;
        }
        plans
    }

    fn add_pieces(&self, line: &Line, seat: Seat, longer: &mut Vec<Line>) {
        let view = line.position.view(self.board, seat);
        let mut add = |trades: &[GameAction], funded: &Position, actions: Vec<GameAction>| {
            for (action, mut position) in self.shortlist(funded, seat, actions) {
                self.finish_steps(&mut position, seat);
                let moves = line.moves.iter().chain(trades).copied().chain([action]);
                // One place is kept for the end of the turn.
                if moves.clone().count() < line.moves.capacity() {
                    longer.push(Line { moves: moves.collect(), chance: self.judge.odds(&position)[seat], position });
                }
            }
        };
        for item in [Item::City, Item::Town, Item::Road, Item::Ship] {
            if let Some((trades, funded)) = self.fund(&line.position, seat, item) {
                // A settlement on a new island may be worth more than its numbers.
                let may_earn_a_bonus = item == Item::Town && self.board.island_bonus() > 0;
                let places = places(view, item);
                add(&trades, &funded, if may_earn_a_bonus { places } else { self.passable(places) });
            }
        }
        if self.effort.fine_points && self.board.has_ships() {
            let mut voyages = view.legal_actions();
            voyages.retain(|action| matches!(action, GameAction::MoveShip { .. }));
            add(&[], &line.position, voyages);
        }
    }

    /// Returns the plan that ends `line` by buying a development card, if `seat` can.
    /// The card is as likely to be any that `seat` has not seen, whatever a guess has put in the rivals' hands.
    fn buy_devcard(&self, line: &Line, seat: Seat) -> Option<Plan> {
        let (mut moves, mut bought) = self.fund(&line.position, seat, Item::Devcard)?;
        moves.try_push(GameAction::BuyDevcard).ok()?;
        bought.play_unchecked(self.board, seat, GameAction::BuyDevcard, &mut ());
        let unseen = unseen_devcards(bought.view(self.board, seat));
        let (mut sum, mut ways) = (0.0, 0.0);
        for card in DevCard::ALL {
            let mut drawn = *bought;
            if drawn.resolve(self.board, Outcome::Draw(card), &mut ()).is_ok() {
                sum += f32::from(unseen[card]) * self.judge.odds(&drawn)[seat];
                ways += f32::from(unseen[card]);
            }
        }
        line.plan(&moves, sum / ways)
    }

    /// Lists plans with trades that buy nothing yet, but keep cards from a seven or bring in one that
    /// is hard to come by.
    fn spare_trades(&self, line: &Line, seat: Seat) -> Vec<Plan> {
        let view = line.position.view(self.board, seat);
        if !self.effort.fine_points && !view.public.over_discard_limit(seat) {
            return Vec::new();
        }
        let pairs = Resource::ALL.into_iter().flat_map(|give| Resource::ALL.map(|take| (give, take)));
        let trades = pairs
            .filter(|&(give, _)| view.hand.cards.count(give) >= view.public.players[seat].rate(give))
            .map(|(give, take)| GameAction::TradeBank { give, take })
            .filter(|&trade| view.check(trade).is_ok());
        let plan = |(trade, after): (_, Box<Position>)| line.plan(&[trade], self.judge.odds(&after)[seat]);
        self.shortlist(&line.position, seat, trades).into_iter().filter_map(plan).collect()
    }
}

impl Line {
    fn plan(&self, ending: &[GameAction], chance: f32) -> Option<Plan> {
        let mut moves = self.moves.clone();
        moves.try_extend_from_slice(ending).ok()?;
        Some(Plan { moves, chance })
    }
}

fn places(view: View, piece: Item) -> Vec<GameAction> {
    let View { board, public, seat, .. } = view;
    match piece {
        Item::City => public.players[seat].towns.iter().map(GameAction::BuildCity).collect(),
        Item::Town => public.town_sites(board, seat).iter().map(GameAction::BuildTown).collect(),
        Item::Ship => public.ship_sites(board, seat).iter().map(GameAction::BuildShip).collect(),
        _ => public.road_sites(board, seat).iter().map(GameAction::BuildRoad).collect(),
    }
}
