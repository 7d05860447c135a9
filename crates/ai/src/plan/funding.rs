//! Trading with the bank to afford one purchase.

use quayholm_rules::{Cards, GameAction, Good, Position, Seat};

use super::{Moves, Planner};
use crate::judge::Economy;
use crate::purchase::Purchase;

impl Planner<'_> {
    /// Returns the trades, perhaps none, after which `seat` can make `purchase` and has a place for
    /// it; and the position then.
    pub(super) fn fund(&self, position: &Position, seat: Seat, purchase: Purchase) -> Option<(Moves, Box<Position>)> {
        let view = position.view(self.board, seat);
        let (hand, player, price) = (view.hand.cards, &view.public.players[seat], purchase.price(view)?);
        if hand.total() < price.total() {
            return None;
        }
        let lacking = hand.short_of(price);
        let mut spare = hand + lacking - price;
        let affordable: u8 = spare.goods().map(|(good, count)| count / player.rate_of(good)).sum();
        let can_trade = || view.check_banking().is_ok() && view.public.bank.contains(lacking);
        let considered = if view.public.over_discard_limit(seat) { u32::MAX } else { self.effort.bank_trades };
        if u32::from(affordable).min(considered) < lacking.total()
            || !(lacking.is_empty() || can_trade())
            || !purchase.is_open(view)
        {
            return None;
        }
        let mut funded = Box::new(*position);
        let mut trades = Moves::new();
        for take in lacking.goods_singly() {
            let pips = Economy::new(self.judge, view.public, seat).pips;
            // The best rate first, then whatever will be least missed.
            let plenty = |give: Good| {
                f32::from(spare.count_of(give)) + pips[give as usize] / 4.0 - 3.0 * f32::from(player.rate_of(give))
            };
            let payable = Good::ALL.into_iter().filter(|&give| spare.count_of(give) >= player.rate_of(give));
            let give = payable.max_by(|&one, &other| plenty(one).total_cmp(&plenty(other)))?;
            spare -= Cards::of_good(give, player.rate_of(give));
            trades.push(GameAction::bank_trade(give, take));
            funded.play_unchecked(self.board, seat, GameAction::bank_trade(give, take), &mut ());
        }
        Some((trades, funded))
    }
}
