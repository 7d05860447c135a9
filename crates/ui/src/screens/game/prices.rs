//! Making up a price with the bank's help.

use std::cmp::Reverse;

use quayholm_rules::{Cards, GameAction, Good, Illegal, Item, View};

/// Returns the bank trades, perhaps none, after which `item` can be bought.
pub fn trades_for(view: View, item: Item) -> Result<Vec<GameAction>, Illegal> {
    let refusal = match view.check_item(item) {
        Ok(()) => return Ok(Vec::new()),
        Err(Illegal::CannotAfford { .. }) if !view.has_site(item) => return Err(Illegal::NoSite(item)),
        Err(refusal @ Illegal::CannotAfford { .. }) if view.check_banking().is_ok() => refusal,
        Err(refusal) => return Err(refusal),
    };
    let missing = view.hand.cards.short_of(item.cost());
    let mut spare = view.hand.cards + missing - item.cost();
    let rate = |good| view.public.players[view.seat].rate_of(good);
    let trade = |take| {
        let enough = Good::ALL.into_iter().filter(|&good| spare.count_of(good) >= rate(good));
        // Commodities are scarce, and so go last.
        let give = enough.min_by_key(|&good| (good.resource().is_none(), rate(good), Reverse(spare.count_of(good))))?;
        spare -= Cards::of_good(give, rate(give));
        Some(GameAction::bank_trade(give, take))
    };
    let trades: Option<_> = missing.goods_singly().map(trade).collect();
    trades.filter(|_| view.public.bank.contains(missing)).ok_or(refusal)
}
