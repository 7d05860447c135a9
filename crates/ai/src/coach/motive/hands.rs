//! The reasons for taking, keeping and giving up cards: which purchase they serve.

use quayholm_rules::{Cards, View};

use super::{Motive, unearned};
use crate::coach::goal::Goal;

/// Gives the reason for taking `cards` from the bank for nothing.
pub(super) fn gift(view: View, cards: Cards) -> Motive {
    progress(view, view.hand.cards + cards, cards)
        .unwrap_or_else(|| Motive::ThenHold { cards: kinds_of(view.hand.cards + cards, cards) })
}

pub(super) fn discard(view: View, cards: Cards) -> Motive {
    let (goals, kept) = (Goal::all(view), view.hand.cards - cards);
    let paid = goals.iter().find(|goal| goal.scores() && goal.is_paid_by(kept)).copied();
    match paid.or(Goal::nearest(goals, view.hand.cards)) {
        Some(goal) if goal.is_paid_by(kept) => Motive::KeepsAllFor { aim: goal.aim() },
        Some(goal) if goal.lacking(kept) != goal.cost() => {
            let useful = goal.cost() - goal.lacking(kept);
            if useful.goods().count() <= 2 {
                Motive::KeepsTowards { cards: useful, aim: goal.aim() }
            } else {
                Motive::KeepsSomeFor { kept: useful.total(), cost: goal.cost().total(), aim: goal.aim() }
            }
        }
        _ => Motive::Keeps { cards: kept },
    }
}

/// Gives the reason for ending a turn.
pub(super) fn saving(view: View) -> Motive {
    let cards = view.hand.cards;
    let unpaid = Goal::all(view).into_iter().filter(|goal| !goal.is_paid_by(cards));
    match Goal::nearest(unpaid, cards) {
        _ if cards.is_empty() => Motive::NothingToSpend,
        Some(goal) => Motive::Save { aim: goal.aim(), cards: goal.lacking(cards) },
        None => Motive::NothingToBuy,
    }
}

/// Says what good it does to take `gained` and so hold `after`, if it does any that is plain to see.
pub(super) fn progress(view: View, after: Cards, gained: Cards) -> Option<Motive> {
    let before = view.hand.cards;
    let is_nearer = |goal: &Goal| goal.lacking(after).total() < goal.lacking(before).total();
    let nearer = || {
        let goal = Goal::nearest(Goal::all(view).into_iter().filter(is_nearer), after)?;
        Some(match goal.lacking(after) {
            lacking if lacking.total() <= 2 => Motive::ThenLackOnly { cards: lacking, aim: goal.aim() },
            _ => Motive::Nearer { aim: goal.aim() },
        })
    };
    let scarce = Some(unearned(view, gained)).filter(|cards| !cards.is_empty());
    purchase_made_possible(view, after)
        .or_else(nearer)
        .or_else(|| scarce.map(|cards| Motive::Unearned { goods: cards }))
        .or_else(|| shelters(view, after.total()))
}

/// Names the weightiest purchase that the cards `after` would pay for, and that those in the hand do not.
pub(super) fn purchase_made_possible(view: View, after: Cards) -> Option<Motive> {
    let (goals, mut before, mut after) = (Goal::all(view), view.hand.cards, after);
    // The cards of a building that is paid for either way are spoken for.
    let paid = goals.iter().find(|goal| goal.scores() && goal.is_paid_by(before) && goal.is_paid_by(after)).copied();
    if let Some(goal) = paid {
        (before, after) = (before - goal.cost(), after - goal.cost());
    }
    let too = paid.is_some();
    goals.into_iter().filter(|&goal| Some(goal) != paid).find_map(|goal| {
        if goal.is_paid_by(after) {
            (!goal.is_paid_by(before)).then(|| Motive::CanPay { aim: goal.aim(), too })
        } else {
            let is_new = goal.is_funded_by(view, after) && !goal.is_funded_by(view, before);
            is_new.then(|| Motive::BankGets { aim: goal.aim(), too })
        }
    })
}

/// Says so if a hand of `size` cards would be safe from a seven, and the present one is not.
pub(super) fn shelters(view: View, size: u32) -> Option<Motive> {
    let is_safe = size <= view.public.discard_limit(view.seat).into();
    (is_safe && view.public.over_discard_limit(view.seat)).then_some(Motive::SafeHand { cards: size })
}

/// Returns those of `cards` that are of a kind in `sample`.
pub(super) fn kinds_of(cards: Cards, sample: Cards) -> Cards {
    cards.goods_singly().filter(|&good| sample.count_of(good) > 0).collect()
}
