//! What the gifts that a seat's ships are nearing are worth to it.

use quayholm_rules::{Gift, Seat};

use super::features::Table;

/// The share of a gift's worth that counts, by the ships still to be laid before the one that takes it.
/// Each step must gain more than a ship's cards are worth, and the last step most of all.
const NEARNESS: [f32; 4] = [0.6, 0.36, 0.16, 0.05];

/// Returns the strength that `seat` has from the best gift within its reach. Its survey must be fresh.
pub(super) fn promise(table: &Table, seat: Seat) -> f32 {
    let (judge, survey) = (table.judge, table.judge.surveys[seat].borrow());
    let ships_left = table.public.players[seat].stock.ships;
    let promise = |(edge, gift)| {
        let away = survey.ships_to(judge.board.ends(edge)).filter(|&away| away < ships_left)?;
        Some(worth(gift) * NEARNESS.get(usize::from(away))?)
    };
    let nearest = table.public.gifts(judge.board).filter_map(promise).fold(0.0, f32::max);
    // Taking a gift must not cost its promise, whatever the network makes of the gift itself.
    nearest + NEARNESS[0] * table.public.gifts_of(judge.board, seat).map(worth).sum::<f32>()
}

/// Returns a gift's worth, in strength.
fn worth(gift: Gift) -> f32 {
    match gift {
        Gift::Point => 1.0,
        _ => 0.6,
    }
}
