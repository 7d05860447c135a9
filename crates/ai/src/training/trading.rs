//! Trades between the players of a training game. With the cards face up, only an offer that will be taken is made.

use quayholm_rules::{GameAction, Position, Prompt};

use crate::Event;
use crate::haggle::Haggler;
use crate::judge::{Judge, winner};
use crate::memory::Dealings;
use crate::plan::{Effort, Planner};
use crate::style::Style;

#[derive(Default)]
pub(super) struct Market {
    dealings: Dealings,
    /// The latest turn in which the active player has had its chance to trade.
    turn: u32,
}

impl Market {
    /// Makes the active player's trades, if it has just become free to.
    pub fn trade(&mut self, judge: &Judge, position: &mut Position) {
        let (board, flow) = (judge.board, position.public().flow);
        let seat = flow.active;
        if position.public().prompt(seat) != Some(Prompt::Play) || self.turn == flow.turn {
            return;
        }
        self.turn = flow.turn;
        self.dealings.note(Event::TurnStarted { seat });
        while winner(position).is_none() {
            let haggler = Haggler {
                view: position.view(board, seat),
                planner: Planner::new(judge, Effort::QUICK),
                guesses: std::slice::from_ref(position),
                dealings: &self.dealings,
                style: Style::PUPIL,
                search: None,
            };
            let Some((partner, terms)) = haggler.best_deal() else { return };
            let id = position.public().flow.offers + 1;
            let moves = [
                (seat, GameAction::TradeOffer(terms)),
                (partner, GameAction::AcceptOffer { id }),
                (seat, GameAction::TradePlayer { id, partner, terms }),
            ];
            for (mover, action) in moves {
                position.play(board, mover, action, &mut ()).expect("both hold the cards");
            }
            self.dealings.note(Event::Traded { seat, partner, terms });
        }
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Game, Map, Options, Secret};

    use super::*;
    use crate::plan::Luck;

    /// Counts the turns with a trade, of the first forty of a game.
    fn turns_with_trades(player_trades: bool) -> usize {
        let mut options = Options::default();
        options.player_trades = player_trades;
        let game = Game::deal(Map::classic(), options, 4, Secret::from_seed(1)).unwrap();
        let (judge, mut position) = (Judge::new(game.board(), game.public()), *game.position());
        let planner = Planner::new(&judge, Effort::QUICK);
        let trades_after_rolling = |&turn: &u32| {
            planner.play_on(&mut position, turn, Luck::new(1));
            let mut rolled = position;
            while rolled.public().prompt(rolled.public().flow.active) != Some(Prompt::Play) {
                match rolled.public().waiting_on().first() {
                    Some(seat) => {
                        let plans = planner.plans(&[rolled], seat);
                        planner.follow(&mut rolled, seat, &plans[0]);
                    }
                    None => Luck::new(1).resolve(game.board(), &mut rolled),
                }
            }
            let mut traded = rolled;
            Market::default().trade(&judge, &mut traded);
            assert_eq!(traded.public().bank, rolled.public().bank);
            rolled.public().seats().iter().any(|seat| traded.hand(seat).cards != rolled.hand(seat).cards)
        };
        (0..40).filter(trades_after_rolling).count()
    }

    #[test]
    fn the_seats_trade_with_each_other_only_where_the_rules_allow() {
        assert!(turns_with_trades(true) > 0);
        assert_eq!(turns_with_trades(false), 0);
    }
}
