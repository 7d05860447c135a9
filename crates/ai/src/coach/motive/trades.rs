//! The reasons for making a trade, and for refusing one. Terms are seen from the seat's own side.

use quayholm_rules::narration::counted;
use quayholm_rules::{Cards, Good, Terms, View};

use super::hands::{kinds_of, progress, shelters};
use super::income;
use crate::Reason;
use crate::coach::goal::Goal;
use crate::coach::wording::goods;
use crate::purchase::Purchase;

pub(super) fn with_bank(view: View, give: Good, take: Good, reason: Reason) -> String {
    let terms = Terms { give: Cards::of_good(give, view.public.players[view.seat].rate_of(give)), want: take.into() };
    let aim = match reason {
        Reason::Towards(item) => Some(Purchase::Item(item)),
        Reason::TowardsLevel(track) => Some(Purchase::Level(track)),
        _ => None,
    };
    match aim.and_then(|aim| Some((aim, aim.price(view)?))) {
        Some((aim, price)) if view.hand.cards.short_of(price).count_of(take) > 0 => {
            match after(view, terms).short_of(price).total() {
                0 => format!("then you can pay for {aim}"),
                trades => format!("with {} you can pay for {aim}", counted(trades, "more trade")),
            }
        }
        _ => shelters(view, after(view, terms).total()).unwrap_or_else(|| gain(view, terms)),
    }
}

pub(super) fn gain(view: View, terms: Terms) -> String {
    let (given, taken, left) = (goods(terms.give), goods(terms.want), after(view, terms));
    let earned = |cards: Cards| cards.goods().map(|(good, _)| income(view, good));
    progress(view, left, terms.want).unwrap_or_else(|| {
        if terms.want.total() > terms.give.total() {
            format!("you get {} cards for {}", terms.want.total(), terms.give.total())
        } else if earned(terms.want).max() < earned(terms.give).min() {
            format!("you earn {given} more easily than {taken}")
        } else if terms.give.goods().all(|(good, _)| left.count_of(good) > 0) {
            format!("you can spare that, with {} in hand", kinds_of(view.hand.cards, terms.give))
        } else {
            format!("you have more use for {taken} than for {given}")
        }
    })
}

pub(super) fn acceptance(view: View) -> String {
    view.public.flow.offer.map_or("the terms suit you".into(), |offer| gain(view, offer.terms.flipped()))
}

pub(super) fn refusal(view: View, reason: Reason) -> String {
    let Some(terms) = view.public.flow.offer.map(|offer| offer.terms.flipped()) else {
        return "there is nothing on offer".into();
    };
    let (cards, theirs) = (view.hand.cards, view.public.score(view.public.flow.active).total());
    if !cards.contains(terms.give) {
        return format!("you lack {} to pay with", cards.short_of(terms.give));
    }
    let set_back = |goal: &Goal| goal.lacking(after(view, terms)).total() > goal.lacking(cards).total();
    let ours = view.score().total();
    match (reason, Goal::nearest(Goal::all(view), cards).filter(set_back)) {
        (Reason::AboutToWin, _) => format!("that player shows {theirs} points, and is close to winning"),
        (Reason::Lopsided, _) => format!("you would give {} cards for {}", terms.give.total(), terms.want.total()),
        (Reason::TradedEnough, _) => "you have traded enough for one turn".into(),
        (_, Some(goal)) => {
            let needed = goal.lacking(cards).short_of(goal.lacking(after(view, terms)));
            format!("you need your {} for {goal}", goods(needed))
        }
        _ if theirs > ours => format!("it would help a player who leads you by {theirs} points to {ours}"),
        _ => format!("you gain too little from the {} to hand a rival your {}", goods(terms.want), goods(terms.give)),
    }
}

pub(super) fn withdrawal(view: View) -> String {
    let willing = view.public.seats().filter(|seat| view.public.flow.offer.and_then(|it| it.agreed_by(seat)).is_some());
    match willing.len() {
        0 => "nobody has taken it up".into(),
        1 => "the one deal on the table is not worth making".into(),
        deals => format!("none of the {deals} deals on the table is worth making"),
    }
}

fn after(view: View, terms: Terms) -> Cards {
    view.hand.cards + terms.want - terms.give
}
