//! The worth of any one move, whether or not the planner would have thought of it.

use quayholm_rules::{Chance, GameAction, Next, Outcome, Position, Prompt, Seat, Terms};

use super::{Luck, Planner, mean};
use crate::judge::winner;

/// The number of evenly spaced words of noise that stand for all that a draw or a theft could bring.
const DRAWS: u64 = 25;

impl Planner<'_> {
    /// Returns `seat`'s chance to win if it makes this legal move and then plays the rest of its go well.
    pub fn appraise(&self, guesses: &[Position], seat: Seat, action: GameAction) -> f32 {
        // The planner judges a turn's end, and a roll, by the position just before it.
        if matches!(action, GameAction::EndTurn | GameAction::RollDice) {
            return mean(guesses, |guess| self.judge.odds(guess)[seat]);
        }
        mean(guesses, |guess| self.prospect(&self.after(guess, seat, action), seat))
    }

    /// Returns `seat`'s chance with this trade and without it, once the active player has spent its cards.
    /// Only the guesses in which `partner` can pay count; it returns `None` if there are none.
    pub fn appraise_trade(&self, guesses: &[Position], seat: Seat, partner: Seat, terms: Terms) -> Option<[f32; 2]> {
        let can_pay = |guess: &&Position| guess.hand(partner).cards.contains(terms.want);
        let possible: Vec<Position> = guesses.iter().filter(can_pay).copied().collect();
        let traded = |guess: &Position| {
            let side = |seat, terms: Terms| (seat, guess.hand(seat).cards - terms.give + terms.want);
            self.with_cards(guess, &[side(seat, terms), side(partner, terms.flipped())])
        };
        let with = |guess: &Position| self.once_spent(&traded(guess), seat);
        let without = |guess: &Position| self.once_spent(guess, seat);
        (!possible.is_empty()).then(|| [mean(&possible, with), mean(&possible, without)])
    }

    fn once_spent(&self, position: &Position, seat: Seat) -> f32 {
        let mut position = self.free_to_build(position);
        let (active, mut plan) = (position.public().flow.active, self.best_turn(&position));
        if seat == active {
            return plan.chance;
        }
        // No one draw stands for a card's worth, so the others share what the plan's own chance leaves.
        plan.moves.retain(|action| !matches!(action, GameAction::BuyDevcard | GameAction::EndTurn));
        self.follow(&mut position, active, &plan);
        let odds = self.judge.odds(&position);
        odds[seat] * (1.0 - plan.chance) / (1.0 - odds[active]).max(f32::MIN_POSITIVE)
    }

    fn prospect(&self, position: &Position, seat: Seat) -> f32 {
        match (position.next(), position.public().prompt(seat)) {
            _ if winner(position).is_some() => self.judge.odds(position)[seat],
            // Foresight is judged by its total, as the planner judges it.
            (Next::Chance(Chance::EventDie | Chance::Progress(..)), _) => {
                let mut rolled = *position;
                self.finish_event(&mut rolled);
                self.outlook(&rolled, seat)
            }
            (Next::Chance(_), _) => {
                let draws =
                    (0..DRAWS).filter_map(|draw| position.outcome(u64::MAX / DRAWS * draw + u64::MAX / DRAWS / 2));
                let share = |alike: &[Outcome]| {
                    let mut after = *position;
                    after.resolve(self.board, alike[0], &mut ()).expect("the position's own outcome is possible");
                    self.prospect(&after, seat) * alike.len() as f32
                };
                draws.collect::<Vec<_>>().chunk_by(PartialEq::eq).map(share).sum::<f32>() / DRAWS as f32
            }
            // Until everybody has placed, whoever has placed most would look the winner.
            _ if position.public().flow.phase.is_opening() => {
                let mut placed = *position;
                self.quick().play_on(&mut placed, 0, Luck::new(0));
                self.judge.odds(&placed)[seat]
            }
            (_, Some(Prompt::Play | Prompt::SpecialBuild)) => self.plans(&[*position], seat)[0].chance,
            (_, Some(Prompt::MoveRobber | Prompt::Rob)) => {
                self.appraise(&[*position], seat, self.plans(&[*position], seat)[0].first())
            }
            _ => {
                let mut finished = *position;
                self.finish_steps(&mut finished, seat);
                self.outlook(&finished, seat)
            }
        }
    }
}
