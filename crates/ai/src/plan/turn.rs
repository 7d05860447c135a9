//! Planning what to buy in a turn: a beam search, one purchase at a step.

use quayholm_rules::{BySeat, DevCard, GameAction, Illegal, Item, KnightsMove, Outcome, Position, Seat, View};

use super::{Moves, Plan, Planner};
use crate::judge::net::NetKind;
use crate::judge::{Odds, winner};
use crate::memory::unseen_devcards;
use crate::purchase::Purchase;
use crate::ranking::best_first;
use crate::situation::goods;

/// The planner's chance to win in a position.
type Measure<'a> = &'a dyn Fn(&Position) -> f32;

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

    /// Returns everybody's chance once the active player has made the most of its cards.
    pub fn odds_after_turn(&self, position: &Position) -> Odds {
        let mut position = self.free_to_build(position);
        let (active, plan) = (position.public().flow.active, self.best_turn(&position));
        // A card's price is paid for an average card, which no one draw would be: the plan's own chance has that.
        for &action in
            plan.moves.iter().take_while(|action| !matches!(action, GameAction::BuyDevcard | GameAction::EndTurn))
        {
            if position.play(self.board, active, action, &mut ()).is_err() {
                break;
            }
        }
        let odds = self.judge.odds(&position);
        let rest = (1.0 - plan.chance) / (1.0 - odds[active]).max(f32::MIN_POSITIVE);
        BySeat::from_fn(|seat| if seat == active { plan.chance } else { odds[seat] * rest })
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
        let chance: Measure = if self.effort.minds_rivals || self.judge.net.kind == NetKind::Base {
            &|position| self.judge.odds(position)[seat]
        } else {
            &self.judge.chance_against(&position, seat)
        };
        let mut plans = Vec::new();
        let mut lines = vec![Line { moves, chance: chance(&position), position }];
        while !lines.is_empty() {
            let mut longer = Vec::new();
            for line in &lines {
                plans.extend(line.plan(&[GameAction::EndTurn], line.chance));
                if winner(&line.position).is_none() {
                    self.add_pieces(line, seat, chance, &mut longer);
                    plans.extend(self.buy_devcard(line, seat));
                    plans.extend(self.spare_trades(line, seat, chance));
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

    fn add_pieces(&self, line: &Line, seat: Seat, chance: Measure, longer: &mut Vec<Line>) {
        let view = line.position.view(self.board, seat);
        let mut add = |trades: &[GameAction], funded: &Position, actions: Vec<GameAction>| {
            for (action, mut position) in self.shortlist(funded, seat, actions) {
                self.finish_steps(&mut position, seat);
                let moves = line.moves.iter().chain(trades).copied().chain([action]);
                // One place is kept for the end of the turn.
                if moves.clone().count() < line.moves.capacity() {
                    longer.push(Line { moves: moves.collect(), chance: chance(&position), position });
                }
            }
        };
        for purchase in Purchase::all(view) {
            if let Some((trades, funded)) = self.fund(&line.position, seat, purchase) {
                // A settlement on a new island or in a region may be worth more than its numbers.
                let may_earn_a_bonus = purchase == Item::Town.into() && self.board.has_bonuses();
                let places = purchase.moves(view);
                add(&trades, &funded, if may_earn_a_bonus { places } else { self.passable(places) });
            }
        }
        if self.effort.fine_points && self.board.has_ships() {
            let mut voyages = view.legal_actions();
            voyages.retain(|action| matches!(action, GameAction::MoveShip { .. }));
            add(&[], &line.position, voyages);
        }
        if view.public.has_knights() {
            self.marches(view).into_iter().for_each(|marches| add(&[], &line.position, marches));
        }
    }

    /// Lists the displacements that the view's seat could make, then the moves of its knights that are worth judging.
    fn marches(&self, view: View) -> [Vec<GameAction>; 2] {
        let (View { board, public, seat, .. }, mut marches) = (view, [Vec::new(), Vec::new()]);
        for from in public.knights.players[seat].corners_where(|knight| knight.is_ready()).iter() {
            if view.check_knight_ready(from).is_err() {
                break;
            }
            let targets = public.displaceable(board, seat, from);
            marches[0].extend(targets.iter().map(|to| GameAction::from(KnightsMove::Displace { from, to })));
            let is_on_a_site = board.ways(from).iter().all(|&(_, far)| public.building_owner(far).is_none());
            if is_on_a_site || self.effort.fine_points {
                let corners = public.knight_destinations(board, seat, from);
                marches[1].extend(corners.iter().map(|to| GameAction::from(KnightsMove::MoveKnight { from, to })));
            }
        }
        marches
    }

    /// Returns the plan that ends `line` by buying a development card, if `seat` can.
    /// The card is as likely to be any that `seat` has not seen, whatever a guess has put in the rivals' hands.
    fn buy_devcard(&self, line: &Line, seat: Seat) -> Option<Plan> {
        let (mut moves, mut bought) = self.fund(&line.position, seat, Item::Devcard.into())?;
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
    fn spare_trades(&self, line: &Line, seat: Seat, chance: Measure) -> Vec<Plan> {
        let view = line.position.view(self.board, seat);
        if !self.effort.fine_points && !view.public.over_discard_limit(seat) {
            return Vec::new();
        }
        let gives = view.hand.cards.goods().filter(|&(give, held)| held >= view.public.players[seat].rate_of(give));
        let trades = gives
            .flat_map(|(give, _)| goods(view.public).map(move |take| GameAction::bank_trade(give, take)))
            .filter(|&trade| view.check(trade).is_ok());
        let plan = |(trade, after): (_, Box<Position>)| line.plan(&[trade], chance(&after));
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
