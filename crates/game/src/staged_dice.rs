//! The dice of the game that teaches.

use quayholm_rules::{Phase, Public, Seat};

const LEARNER: Seat = Seat::new(0);
/// The turn in which the seven is rolled: the learner's fourth, by when they have built and traded.
const TURN_OF_THE_SEVEN: u32 = 10;

/// Returns the lesson's next roll. The learner goes first and meets one seven.
/// Every other roll pays them, each of their numbers in turn.
pub(crate) fn staged_roll(public: &Public) -> [u8; 2] {
    let flow = &public.flow;
    let paying: Vec<u8> = (2..=12).filter(|&total| !public.income(total, LEARNER).is_empty()).collect();
    let total = match flow.phase {
        Phase::DetermineFirstPlayer => 10 - flow.active.index() as u8,
        _ if flow.turn == TURN_OF_THE_SEVEN || paying.is_empty() => 7,
        // One is skipped each round, or a seat might always roll the same.
        _ => paying[(flow.turn + flow.turn / 3) as usize % paying.len()],
    };
    let lowest = total.saturating_sub(6).max(1);
    let first = lowest + (flow.turn % u32::from(total + 1 - 2 * lowest)) as u8;
    [first, total - first]
}
