//! The rolls against what fair dice would give, and the seal that lets them be checked.

use egui::{Rect, vec2};
use quayholm_game::entities::Occasion;
use quayholm_rules::{DiceCheck, Fact, KnightsFact, ProgressPlay, pips};

use crate::art::Icon;
use crate::screens::game::query::GameQuery;
use crate::theme::{ACTION, GAIN, GAP, INK, SOFT_INK, WARNING};
use crate::widgets::{Cut, Painter, Text, square};
use crate::words::{InWords, decimal, tr};

/// The rolls before which it is too soon to say anything.
const FEW_ROLLS: u32 = 12;

/// Returns how often each total has come in the turns so far. Dice that Foresight has set were not rolled.
fn counts(game: &GameQuery) -> [u32; 13] {
    let (mut counts, mut is_set) = ([0_u32; 13], false);
    for fact in game.log().iter().skip_while(|fact| !matches!(fact, Fact::TurnStarted { .. })) {
        match fact {
            Fact::Knights(KnightsFact::PlayedProgress { play: ProgressPlay::Foresight(_), .. }) => is_set = true,
            Fact::Rolled { dice, .. } => {
                counts[usize::from(dice[0] + dice[1])] += u32::from(!std::mem::take(&mut is_set))
            }
            _ => {}
        }
    }
    counts
}

/// Says in one sentence which total is furthest from its share.
fn lead(counts: [u32; 13]) -> String {
    let rolls: u32 = counts.iter().sum();
    let usual = |total: u8| (rolls * u32::from(pips(total)) + 18) / 36;
    let oddest =
        (2..=12).max_by_key(|&total| counts[usize::from(total)].abs_diff(usual(total))).expect("there are totals");
    match (counts[usize::from(oddest)], usual(oddest)) {
        _ if rolls < FEW_ROLLS => tr!("figures-dice-too-soon").into(),
        (count, usual) if count.abs_diff(usual) <= 2 => tr!("figures-dice-as-usual").into(),
        (count, usual) => tr!("figures-dice-oddest", total = oddest, count = count, usual = usual),
    }
}

pub fn draw_lead(painter: &Painter, game: &GameQuery, column: &mut Rect) {
    painter.paragraph(column, Text::body(&lead(counts(game))).heavy(), GAP);
}

/// Draws a bar for each total, with a mark where fair dice would have it on average.
pub fn draw_rolls(painter: &mut Painter, game: &GameQuery, mut rect: Rect) {
    let counts = counts(game);
    let rolls: u32 = counts.iter().sum();
    let tallest = counts.into_iter().fold(rolls.div_ceil(6).max(4), u32::max) as f32;
    let mut title = rect.cut_top(22.0, 2.0);
    let key =
        painter.text(title.cut_right(96.0, 0.0), Text::caption(tr!("figures-key-usual")).colour(SOFT_INK).right());
    painter.fill(Rect::from_center_size(key.left_center() - vec2(13.0, 0.0), vec2(16.0, 2.0)), 1.0, INK);
    let so_far = match game.table().public.rolls_left() {
        Some(left) => tr!("figures-dice-rolls-of-deck", count = rolls, left = left),
        None => tr!("figures-dice-rolls", count = rolls),
    };
    painter.text(title, Text::body(&so_far).heavy());
    for (mut column, total) in rect.columns(11, 4.0).zip(2..=12_u8) {
        let (ink, count) = (if matches!(total, 6 | 8) { WARNING } else { SOFT_INK }, counts[usize::from(total)]);
        let expected = rolls as f32 * f32::from(pips(total)) / 36.0;
        let response = painter.ui.interact(column, painter.ui.id().with(("total", total)), egui::Sense::CLICK);
        painter.explain(&response, column, || {
            tr!("figures-dice-bar", total = total, count = count, usual = decimal(&format!("{expected:.1}")))
        });
        painter.lettering(column.cut_bottom(18.0, 0.0).center(), Text::caption(&total.to_string()).colour(ink));
        let level = |count: f32| column.bottom() - column.height() * count / tallest;
        painter.fill(
            column.shrink2(vec2(2.0, 0.0)).with_min_y(level(count as f32)),
            3.0,
            crate::theme::lighter(ACTION),
        );
        painter.fill(Rect::from_x_y_ranges(column.x_range(), level(expected) - 1.0..=level(expected) + 1.0), 1.0, INK);
    }
}

pub fn draw_seal(painter: &mut Painter, game: &GameQuery, column: &mut Rect) {
    let check = match (game.finished(), game.table().seal) {
        (Some(finished), _) => Some(finished.dice()),
        _ if game.table().occasion == Occasion::Lesson => Some(DiceCheck::Staged),
        (_, seal) => seal.is_none().then_some(DiceCheck::Unverified),
    };
    let (icon, ink) = match check {
        None => (Icon::Lock, ACTION),
        Some(DiceCheck::Verified { .. }) => (Icon::Check, GAIN),
        Some(check) => (Icon::Warning, if check.has_failed() { WARNING } else { SOFT_INK }),
    };
    let words = check.map_or_else(|| tr!("figures-seal-unopened").to_owned(), |check| check.in_words());
    let mut beside = *column;
    painter.tinted(square(beside.cut_left(22.0, GAP).center_top() + vec2(0.0, 12.0), 22.0), icon, ink);
    painter.paragraph(&mut beside, Text::caption(&words).heavy(), 2.0);
    if let Some(seal) = game.table().seal.map(|seal| seal.to_string()) {
        let groups: Vec<_> = (0..seal.len()).step_by(8).map(|start| &seal[start..start + 8]).collect();
        painter.paragraph(&mut beside, Text::caption(&groups.join(" ")).colour(SOFT_INK), 0.0);
    }
    column.min.y = beside.top();
}

impl InWords for DiceCheck {
    fn in_words(&self) -> String {
        match *self {
            Self::Verified { rolls } => tr!("figures-seal-verified", count = rolls),
            Self::Partial { rolls, .. } => tr!("figures-seal-partly-checked", count = rolls),
            Self::Staged => tr!("figures-seal-staged").to_owned(),
            Self::WrongSecret => tr!("figures-seal-wrong-secret").to_owned(),
            Self::Altered(number) => tr!("figures-seal-altered", number = number),
            Self::Rewritten => tr!("figures-seal-rewritten").to_owned(),
            _ => tr!("figures-seal-unverified").to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::DiceCheck;

    use super::lead;
    use crate::words::InWords;

    #[test]
    fn a_check_of_the_dice_has_the_english_of_the_rules() {
        use DiceCheck::*;
        for check in [Verified { rolls: 70 }, Unverified, Staged, WrongSecret, Altered(3), Rewritten] {
            assert_eq!(check.in_words(), check.to_string());
        }
    }

    #[test]
    fn the_lead_names_the_oddest_total_if_any_is_odd() {
        let mut counts = [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
        assert_eq!(lead(counts), "Every number has come up about as often as usual.");
        (counts[8], counts[3], counts[11]) = (1, 4, 4);
        assert_eq!(lead(counts), "The 8 has come up 1 time, where 5 would be usual.");
    }
}
