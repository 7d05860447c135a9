//! The dice of the games that teach.

use quayholm_rules::{EventFace, Good, Outcome, Phase, Public, Seat};

pub(crate) const LEARNER: Seat = Seat::new(0);
/// The turn in which the seven is rolled: the learner's fourth, by when they have built and traded.
const TURN_OF_THE_SEVEN: u32 = 10;

/// The steps that the barbarians start from the island in the lesson in knights. The learner's second roll is the last.
pub(crate) const FIRST_ATTACK_IN: u8 = 3;

/// Returns how a lesson's next roll comes out.
pub(crate) fn staged_outcomes(public: &Public) -> Vec<Outcome> {
    if public.has_knights() { knights_roll(public).to_vec() } else { vec![Outcome::Dice(staged_roll(public))] }
}

/// Returns a roll of the lesson in knights. Two in three pay the learner paper, and the third deals them a card.
fn knights_roll(public: &Public) -> [Outcome; 2] {
    let (turn, totals) = (public.flow.turn, paying(public));
    let deals = turn % 3 == 0;
    let paper = totals.iter().find(|&&total| public.income(total, LEARNER).count_of(Good::Paper) > 0);
    let other = totals.iter().filter(|&&total| total < 10).cycle().nth(turn as usize / 3);
    let total = *paper.filter(|_| !deals).or(other).unwrap_or(&7);
    let red = total.saturating_sub(6).max(1);
    [Outcome::Dice([red, total - red]), Outcome::Event(if deals { EventFace::Science } else { EventFace::Barbarians })]
}

fn paying(public: &Public) -> Vec<u8> {
    (2..=12).filter(|&total| !public.income(total, LEARNER).is_empty()).collect()
}

/// Returns a roll of the first lesson. The learner goes first and meets one seven.
/// Every other roll pays them, each of their numbers in turn.
fn staged_roll(public: &Public) -> [u8; 2] {
    let (flow, paying) = (&public.flow, paying(public));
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
