//! The purchases that a seat has a use for, and which of them its cards are nearest to.

use quayholm_rules::{Cards, Item, Track, View};

use super::sites;
use crate::purchase::Purchase;

/// What cards are wanted for. It displays as "a city".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    Item(Item),
    Level(Track),
    /// A settlement, and the road or ship that it needs first.
    TownBeyond(Item),
}

impl From<Purchase> for Aim {
    fn from(purchase: Purchase) -> Self {
        match purchase {
            Purchase::Item(item) => Self::Item(item),
            Purchase::Level(track) => Self::Level(track),
        }
    }
}

/// A purchase that the seat has the piece and the place for.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Goal {
    purchase: Purchase,
    price: Cards,
    /// The link that a settlement needs first, if it needs one.
    link: Option<Item>,
}

impl Goal {
    /// Lists the seat's goals, the weightiest first.
    pub fn all(view: View) -> Vec<Self> {
        let View { public, seat, .. } = view;
        let goal = |purchase: Purchase| Some(Self { purchase, price: purchase.price(view)?, link: None });
        let open = |item: Item| goal(item.into()).filter(|goal| goal.purchase.is_open(view));
        let mut goals: Vec<_> = [Item::City, Item::Town].into_iter().filter_map(open).collect();
        let wants_site = public.left(seat, Item::Town) > 0 && !view.has_site(Item::Town);
        let nearest = wants_site.then(|| sites::within_reach(view).first().copied()).flatten();
        let link = nearest.filter(|site| site.away == 1).map(|site| site.link);
        goals.extend(goal(Item::Town.into()).filter(|_| link.is_some()).map(|town| Self { link, ..town }));
        if public.would_be_pillaged().contains(seat) {
            goals.extend(open(Item::Activation).or_else(|| open(Item::Knight)));
        }
        let begun = Track::ALL.into_iter().filter(|track| view.hand.cards.count_of(track.commodity()) > 0);
        goals.extend(begun.map(Purchase::Level).filter_map(goal));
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

    pub fn aim(self) -> Aim {
        self.link.map_or(self.purchase.into(), Aim::TownBeyond)
    }

    pub fn cost(self) -> Cards {
        self.price + self.link.map_or(Cards::NONE, Item::cost)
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
        let trades =
            (cards + lacking - self.cost()).goods().map(|(good, count)| u32::from(count / player.rate_of(good)));
        trades.sum::<u32>() >= lacking.total() && view.public.bank.contains(lacking)
    }

    pub fn scores(self) -> bool {
        matches!(self.purchase, Purchase::Item(Item::City | Item::Town))
    }
}
