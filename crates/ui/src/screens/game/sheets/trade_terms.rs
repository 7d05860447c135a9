//! The moves that a half-filled trade stands for.

use quayholm_rules::{Cards, GameAction, Good, Terms, View};

use crate::words::{InWords, tr};

pub fn rate(view: View, good: Good) -> u8 {
    view.public.players[view.seat].rate_of(good)
}

/// Returns one lot for the bank of each good in `cards`, where the hand holds that many.
pub fn in_lots(view: View, cards: Cards) -> Cards {
    let lots = cards.goods().map(|(good, _)| Cards::of_good(good, rate(view, good)));
    lots.filter(|&lot| view.hand.cards.contains(lot)).sum()
}

/// Returns what would pay the bank for `want`, if only one good could.
pub fn only_payment(view: View, want: Cards) -> Option<Cards> {
    let count = u8::try_from(want.total()).ok().filter(|&count| count > 0)?;
    let unwanted = Good::ALL.into_iter().filter(|&good| want.count_of(good) == 0);
    let mut able = unwanted.filter(|&good| view.hand.cards.count_of(good) >= rate(view, good));
    let good = able.next().filter(|_| able.next().is_none())?;
    Some(Cards::of_good(good, rate(view, good).checked_mul(count)?)).filter(|&price| view.hand.cards.contains(price))
}

pub fn bank_trades(view: View, mut terms: Terms) -> Result<Vec<GameAction>, String> {
    view.check_banking().map_err(|why| why.in_words())?;
    if terms.give.is_empty() {
        terms.give = only_payment(view, terms.want).unwrap_or_default();
    }
    let lots =
        terms.give.goods().flat_map(|(good, count)| std::iter::repeat_n(good, (count / rate(view, good)).into()));
    match (lots.clone().count() as u32, terms.want.total()) {
        (0, 0) => Err(tr!("trade-nothing-chosen").into()),
        (paid_for, wanted) if paid_for < wanted => Err(tr!("trade-give-more").into()),
        (paid_for, wanted) if paid_for > wanted => {
            Err(tr!("trade-get-more", paid = paid_for, count = paid_for - wanted))
        }
        _ => Ok(lots.zip(terms.want.goods_singly()).map(|(give, take)| GameAction::bank_trade(give, take)).collect()),
    }
}

/// Returns the legal offers that `terms` stands for, or why there are none. A side that is left empty stands for any
/// one good: each is offered in turn until somebody is willing.
pub fn offers(view: View, terms: Terms) -> Result<Vec<GameAction>, String> {
    let any = || view.public.goods().iter().copied().map(Cards::from).collect();
    let choices = |side: Cards| if side.is_empty() { any() } else { vec![side] };
    let pairs = choices(terms.give)
        .into_iter()
        .flat_map(|give| choices(terms.want).into_iter().map(move |want| Terms { give, want }));
    let legal: Vec<_> = pairs.map(GameAction::TradeOffer).filter(|&offer| view.check(offer).is_ok()).collect();
    view.check_offering().map_err(|why| why.in_words())?;
    match legal[..] {
        _ if terms == Terms::default() => Err(tr!("trade-nothing-chosen").into()),
        [] => Err(tr!("trade-nothing-to-give").into()),
        _ => Ok(legal),
    }
}
