//! The size of a mistake by playouts with every hand open, which the review itself never uses.

use quayholm_rules::{Board, GameAction, Position, Seat};

use crate::judge::Judge;
use crate::plan::{Effort, Luck, Planner};

/// Two ways on from one position: the expert's moves, and the mistaken ones.
pub struct Fork {
    pub position: Position,
    pub pupil: Seat,
    pub ways: [Vec<(Seat, GameAction)>; 2],
}

impl Fork {
    /// Returns the chance that the mistake loses, over `pairs` of playouts with the same dice for both ways.
    /// They last for `turns` more turns, and the judge scores those that have not ended.
    pub fn loss(&self, board: &Board, turns: u32, pairs: usize, key: u64) -> f32 {
        let judge = Judge::new(board, self.position.public());
        let planner = Planner::new(&judge, Effort::QUICK);
        let chance = |way: &[(Seat, GameAction)], luck| {
            let mut position = self.position;
            // A way stops short where a draw or a theft is due.
            way.iter().all(|&(seat, action)| position.play(board, seat, action, &mut ()).is_ok());
            planner.play_on(&mut position, self.position.public().flow.turn + turns, luck);
            judge.odds(&position)[self.pupil]
        };
        let losses =
            Luck::series(key).take(pairs).map(|luck| chance(&self.ways[0], luck) - chance(&self.ways[1], luck));
        losses.sum::<f32>() / pairs as f32
    }
}
