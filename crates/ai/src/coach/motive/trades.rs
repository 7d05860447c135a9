//! The reasons for making a trade, and for refusing one. Terms are seen from the seat's own side.

use quayholm_rules::{Cards, Good, Terms, View};

use super::hands::{kinds_of, progress, shelters};
use super::{Motive, income};
use crate::Reason;
use crate::coach::goal::Goal;
use crate::purchase::Purchase;

pub(super) fn with_bank(view: View, give: Good, take: Good, reason: Reason) -> Motive {
    let terms = Terms { give: Cards::of_good(give, view.public.players[view.seat].rate_of(give)), want: take.into() };
    let aim = match reason {
        Reason::Towards(item) => Some(Purchase::Item(item)),
        Reason::TowardsLevel(track) => Some(Purchase::Level(track)),
        _ => None,
    };
    match aim.and_then(|aim| Some((aim, aim.price(view)?))) {
        Some((aim, price)) if view.hand.cards.short_of(price).count_of(take) > 0 => {
            match after(view, terms).short_of(price).total() {
                0 => Motive::CanPay { aim: aim.into(), too: false },
                trades => Motive::MoreTrades { trades, aim: aim.into() },
            }
        }
        _ => shelters(view, after(view, terms).total()).unwrap_or_else(|| gain(view, terms)),
    }
}

pub(super) fn gain(view: View, terms: Terms) -> Motive {
    let (given, taken, left) = (terms.give, terms.want, after(view, terms));
    let earned = |cards: Cards| cards.goods().map(|(good, _)| income(view, good));
    progress(view, left, terms.want).unwrap_or_else(|| {
        if terms.want.total() > terms.give.total() {
            Motive::MoreCards { taken: terms.want.total(), given: terms.give.total() }
        } else if earned(terms.want).max() < earned(terms.give).min() {
            Motive::EasierToEarn { given, taken }
        } else if terms.give.goods().all(|(good, _)| left.count_of(good) > 0) {
            Motive::CanSpare { cards: kinds_of(view.hand.cards, terms.give) }
        } else {
            Motive::MoreUse { taken, given }
        }
    })
}

pub(super) fn acceptance(view: View) -> Motive {
    view.public.flow.offer.map_or(Motive::TermsSuit, |offer| gain(view, offer.terms.flipped()))
}

pub(super) fn refusal(view: View, reason: Reason) -> Motive {
    let Some(terms) = view.public.flow.offer.map(|offer| offer.terms.flipped()) else {
        return Motive::NoOffer;
    };
    let (cards, theirs) = (view.hand.cards, view.public.score(view.public.flow.active).total());
    if !cards.contains(terms.give) {
        return Motive::CannotPay { cards: cards.short_of(terms.give) };
    }
    let set_back = |goal: &Goal| goal.lacking(after(view, terms)).total() > goal.lacking(cards).total();
    let ours = view.score().total();
    match (reason, Goal::nearest(Goal::all(view), cards).filter(set_back)) {
        (Reason::AboutToWin, _) => Motive::AboutToWin { points: theirs },
        (Reason::Lopsided, _) => Motive::Lopsided { given: terms.give.total(), taken: terms.want.total() },
        (Reason::TradedEnough, _) => Motive::TradedEnough,
        (_, Some(goal)) => {
            let needed = goal.lacking(cards).short_of(goal.lacking(after(view, terms)));
            Motive::Needed { goods: needed, aim: goal.aim() }
        }
        _ if theirs > ours => Motive::PartnerAhead { theirs, ours },
        _ => Motive::TooLittleGain { taken: terms.want, given: terms.give },
    }
}

pub(super) fn withdrawal(view: View) -> Motive {
    let willing = view.public.seats().filter(|seat| view.public.flow.offer.and_then(|it| it.agreed_by(seat)).is_some());
    match willing.len() {
        0 => Motive::NoTakers,
        deals => Motive::PoorDeals { deals },
    }
}

fn after(view: View, terms: Terms) -> Cards {
    view.hand.cards + terms.want - terms.give
}
