//! The things that cards buy: items, and in a game with knights the levels of tracks.

use std::fmt;

use quayholm_rules::{Cards, GameAction, Item, KnightsMove, Track, View};

/// Something to buy. It displays as "a city" or "a level of trade".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purchase {
    Item(Item),
    Level(Track),
}

impl Purchase {
    /// The base game's pieces, and then what only a game with knights has.
    const ON_THE_BOARD: [Self; 11] = [
        Self::Item(Item::City),
        Self::Item(Item::Town),
        Self::Item(Item::Road),
        Self::Item(Item::Ship),
        Self::Level(Track::Science),
        Self::Level(Track::Trade),
        Self::Level(Track::Politics),
        Self::Item(Item::Activation),
        Self::Item(Item::Knight),
        Self::Item(Item::Promotion),
        Self::Item(Item::Wall),
    ];

    /// Lists all that this game sells, but for development cards.
    pub fn all(view: View) -> impl Iterator<Item = Self> + use<> {
        Self::ON_THE_BOARD.into_iter().take(if view.public.has_knights() { usize::MAX } else { 4 })
    }

    /// Returns what `action` buys.
    pub fn of(action: GameAction) -> Option<Self> {
        Some(Self::Item(match action {
            GameAction::BuildTown(_) => Item::Town,
            GameAction::BuildCity(_) => Item::City,
            GameAction::BuildRoad(_) => Item::Road,
            GameAction::BuildShip(_) => Item::Ship,
            GameAction::BuyDevcard => Item::Devcard,
            GameAction::Knights(KnightsMove::BuildWall(_)) => Item::Wall,
            GameAction::Knights(KnightsMove::Recruit(_)) => Item::Knight,
            GameAction::Knights(KnightsMove::Activate(_)) => Item::Activation,
            GameAction::Knights(KnightsMove::Promote(_)) => Item::Promotion,
            GameAction::Knights(KnightsMove::Improve(track)) => return Some(Self::Level(track)),
            _ => return None,
        }))
    }

    /// Returns its price for the view's seat, or `None` for a level that the seat's cities do not allow.
    pub fn price(self, view: View) -> Option<Cards> {
        match self {
            Self::Item(item) => Some(item.cost()),
            Self::Level(track) => view.public.improvement_price(view.seat, track).ok(),
        }
    }

    /// Says whether the seat has the piece and a place for it.
    pub fn is_open(self, view: View) -> bool {
        match self {
            Self::Item(item) => view.public.left(view.seat, item) > 0 && view.has_site(item),
            Self::Level(_) => self.price(view).is_some(),
        }
    }

    /// Lists the moves that would buy it, cost aside.
    pub fn moves(self, View { board, public, seat, .. }: View) -> Vec<GameAction> {
        let on = |corners: quayholm_rules::IntersectionSet, buy: fn(_) -> KnightsMove| {
            corners.iter().map(|corner| buy(corner).into()).collect()
        };
        match self {
            Self::Level(track) => vec![KnightsMove::Improve(track).into()],
            Self::Item(Item::City) => public.city_sites(seat).iter().map(GameAction::BuildCity).collect(),
            Self::Item(Item::Town) => public.town_sites(board, seat).iter().map(GameAction::BuildTown).collect(),
            Self::Item(Item::Ship) => public.ship_sites(board, seat).iter().map(GameAction::BuildShip).collect(),
            Self::Item(Item::Road) => public.road_sites(board, seat).iter().map(GameAction::BuildRoad).collect(),
            Self::Item(Item::Wall) => on(public.wall_sites(seat), KnightsMove::BuildWall),
            Self::Item(Item::Knight) => on(public.recruit_sites(seat), KnightsMove::Recruit),
            Self::Item(Item::Activation) => on(public.inactive_knights(seat), KnightsMove::Activate),
            Self::Item(Item::Promotion) => on(public.promotable_knights(seat), KnightsMove::Promote),
            Self::Item(_) => vec![GameAction::BuyDevcard],
        }
    }
}

impl From<Item> for Purchase {
    fn from(item: Item) -> Self {
        Self::Item(item)
    }
}

impl fmt::Display for Purchase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Item(item) => write!(f, "a {item}"),
            Self::Level(track) => write!(f, "a level of {track}"),
        }
    }
}
