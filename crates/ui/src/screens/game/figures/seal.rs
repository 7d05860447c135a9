//! The seal that lets the dice be checked, and what the check found.

use egui::{Rect, vec2};
use quayholm_game::entities::Occasion;
use quayholm_rules::DiceCheck;

use crate::art::Icon;
use crate::screens::game::query::GameQuery;
use crate::theme::{ACTION, GAIN, GAP, SOFT_INK, WARNING};
use crate::widgets::{Cut, Painter, Text, square};
use crate::words::{InWords, tr};

pub fn draw(painter: &mut Painter, game: &GameQuery, column: &mut Rect) {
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

    use crate::words::InWords;

    #[test]
    fn a_check_of_the_dice_has_the_english_of_the_rules() {
        use DiceCheck::*;
        for check in [Verified { rolls: 70 }, Unverified, Staged, WrongSecret, Altered(3), Rewritten] {
            assert_eq!(check.in_words(), check.to_string());
        }
    }
}
