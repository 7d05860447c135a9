//! The purchases that a seat has a use for, and which of them its cards are nearest to.

use std::fmt;

use quayholm_rules::{Cards, Item, View};

use super::sites;

/// A purchase that the seat has the piece and the place for. It displays as "a city".
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Goal {
    pub item: Item,
    /// The link that a settlement needs first, if it needs one.
    link: Option<Item>,
}

impl Goal {
    /// Lists the seat's goals, the weightiest first.
    pub fn all(view: View) -> Vec<Self> {
        let has_piece = |item| view.public.left(view.seat, item) > 0;
        let open = |item| (has_piece(item) && view.has_site(item)).then_some(Self { item, link: None });
        let mut goals: Vec<_> = [Item::City, Item::Town].into_iter().filter_map(open).collect();
        let wants_site = has_piece(Item::Town) && !view.has_site(Item::Town);
        let nearest = wants_site.then(|| sites::within_reach(view).first().copied()).flatten();
        goals
            .extend(nearest.filter(|site| site.away == 1).map(|site| Self { item: Item::Town, link: Some(site.link) }));
        goals.extend(open(Item::Devcard));
        goals.extend(nearest.and_then(|site| open(site.link)));
        if goals.is_empty() {
            goals.extend([Item::Road, Item::Ship].into_iter().filter_map(open));
        }
        goals
    }

    /// Returns the one of `goals` that `cards` are nearest to. A building is worth waiting a card longer for.
    pub fn nearest(goals: impl IntoIterator<Item = Self>, cards: Cards) -> Option<Self> {
        goals.into_iter().min_by_key(|goal| goal.lacking(cards).total() + u32::from(!goal.scores()))
    }

    pub fn cost(self) -> Cards {
        self.item.cost() + self.link.map_or(Cards::NONE, Item::cost)
    }

    pub fn lacking(self, cards: Cards) -> Cards {
        cards.short_of(self.cost())
    }

    pub fn is_paid_by(self, cards: Cards) -> bool {
        cards.contains(self.cost())
    }

    /// Says whether `cards` pay for it once the spare ones are traded with the bank.
    pub fn is_funded_by(self, view: View, cards: Cards) -> bool {
        let (lacking, player) = (self.lacking(cards), &view.public.players[view.seat]);
        let trades = (cards + lacking - self.cost()).kinds().map(|(good, count)| u32::from(count / player.rate(good)));
        trades.sum::<u32>() >= lacking.total() && view.public.bank.contains(lacking)
    }

    pub fn scores(self) -> bool {
        matches!(self.item, Item::City | Item::Town)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.link {
            Some(link) => write!(f, "a {link} and a {}", self.item),
            None => write!(f, "a {}", self.item),
        }
    }
}
