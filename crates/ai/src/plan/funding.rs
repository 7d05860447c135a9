//! Trading with the bank to afford one purchase.

use quayholm_rules::{Cards, GameAction, Item, Position, Resource, Seat};

use super::{Moves, Planner};
use crate::judge::Economy;

impl Planner<'_> {
    /// Returns the trades, perhaps none, after which `seat` can buy `item` and has a place for
    /// it; and the position then.
    pub(super) fn fund(&self, position: &Position, seat: Seat, item: Item) -> Option<(Moves, Box<Position>)> {
        let view = position.view(self.board, seat);
        let (hand, player) = (view.hand.cards, &view.public.players[seat]);
        if hand.total() < item.cost().total() || view.public.left(seat, item) == 0 {
            return None;
        }
        let lacking = hand.short_of(item.cost());
        let mut spare = hand + lacking - item.cost();
        let affordable: u8 = spare.kinds().map(|(resource, count)| count / player.rate(resource)).sum();
        let can_trade = || view.check_banking().is_ok() && view.public.bank.contains(lacking);
        let considered = if view.public.over_discard_limit(seat) { u32::MAX } else { self.effort.bank_trades };
        if u32::from(affordable).min(considered) < lacking.total()
            || !(lacking.is_empty() || can_trade())
            || !view.has_site(item)
        {
            return None;
        }
        let mut funded = Box::new(*position);
        let mut trades = Moves::new();
        for take in lacking.singly() {
            let pips = Economy::new(self.judge, view.public, seat).pips;
            // The best rate first, then whatever will be least missed.
            let plenty = |give: Resource| {
                f32::from(spare.count(give)) + pips[give as usize] / 4.0 - 3.0 * f32::from(player.rate(give))
            };
            let payable = Resource::ALL.into_iter().filter(|&give| spare.count(give) >= player.rate(give));
            let give = payable.max_by(|&one, &other| plenty(one).total_cmp(&plenty(other)))?;
            spare -= Cards::of(give, player.rate(give));
            trades.push(GameAction::TradeBank { give, take });
            funded.play_unchecked(self.board, seat, GameAction::TradeBank { give, take }, &mut ());
        }
        Some((trades, funded))
    }
}
