//! The facts that the expansion adds, and who may see them.

use serde::{Deserialize, Serialize};

use crate::{
    BySeat, Cards, EdgeId, EventFace, Fact, Good, IntersectionId, Progress, ProgressCards, ProgressPlay, Seat, TileId,
    Track,
};

/// One thing that happened in a game with knights. A field that is an `Option` of cards is `None` for those who may
/// not see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum KnightsFact<Tile = TileId, Corner = IntersectionId, Edge = EdgeId> {
    /// The roll of the event die, with how far the barbarians have come after it.
    EventRolled {
        seat: Seat,
        face: EventFace,
        barbarians: u8,
    },
    /// The barbarians' attack, which leaves every knight inactive. They win if `strength` is the greater.
    Attacked {
        strength: u8,
        defence: u8,
        contributions: BySeat<u8>,
    },
    EarnedDefenderPoint {
        seat: Seat,
    },
    /// The loss of a city to the barbarians. It is `fallen` if its owner had no town to put in its place.
    Pillaged {
        seat: Seat,
        corner: Corner,
        fallen: bool,
    },
    /// The arrival of robber and pirate on their starting hexes.
    RobberWoke,
    /// A draw. Only `seat` sees the card, unless it is a Landmark.
    DrewProgress {
        seat: Seat,
        track: Track,
        card: Option<Progress>,
    },
    /// A discard. Only `seat` sees the card.
    DiscardedProgress {
        seat: Seat,
        track: Track,
        card: Option<Progress>,
    },
    PlayedProgress {
        seat: Seat,
        play: ProgressPlay<Tile, Corner, Edge>,
    },
    BuiltWall {
        seat: Seat,
        corner: Corner,
        paid: Cards,
    },
    Improved {
        seat: Seat,
        track: Track,
        level: u8,
        paid: Cards,
    },
    /// The placing of a metropolis, and who held it before.
    PlacedMetropolis {
        seat: Seat,
        track: Track,
        corner: Corner,
        from: Option<Seat>,
    },
    /// A knight's arrival from the stock, by purchase or by Turncoat.
    Recruited {
        seat: Seat,
        corner: Corner,
        rank: u8,
        paid: Cards,
    },
    Activated {
        seat: Seat,
        corner: Corner,
        paid: Cards,
    },
    Promoted {
        seat: Seat,
        corner: Corner,
        rank: u8,
        paid: Cards,
    },
    MovedKnight {
        seat: Seat,
        from: Corner,
        to: Corner,
    },
    /// `owner`'s knight being driven off `corner`. It retreats next, or is lost.
    Displaced {
        seat: Seat,
        owner: Seat,
        corner: Corner,
    },
    Retreated {
        seat: Seat,
        from: Corner,
        to: Corner,
    },
    /// A knight's return to the stock: to a Turncoat, or for want of a retreat.
    LostKnight {
        seat: Seat,
        corner: Corner,
        rank: u8,
    },
    /// A chase by the knight on `corner`. The robber's or the pirate's move follows.
    Chased {
        seat: Seat,
        corner: Corner,
    },
    /// The removal of `owner`'s road or ship by Road Closure.
    RemovedLink {
        seat: Seat,
        owner: Seat,
        edge: Edge,
        ship: bool,
    },
    /// A resource from the bank, for a roll that brought nothing.
    TookRelief {
        seat: Seat,
        cards: Cards,
    },
    /// The yield of a Bumper Crop or a Rich Seam.
    Gathered {
        seat: Seat,
        cards: Cards,
    },
    /// The theft of a commodity. All but thief and victim are told of a [`Fact::Robbed`] with no card instead.
    RobbedCommodity {
        thief: Seat,
        victim: Seat,
        card: Good,
    },
    /// A Forced Swap's resource being passed face down, and whether `partner` has a commodity to answer with.
    ForcedSwap {
        seat: Seat,
        partner: Seat,
        has_commodity: bool,
    },
    /// A transfer by First Pick, Tribute or Forced Swap. Only the two parties see the cards.
    Handed {
        from: Seat,
        to: Seat,
        count: u8,
        cards: Option<Cards>,
    },
    /// A look at `owner`'s hand. Only the two parties see the cards.
    SawHand {
        seat: Seat,
        owner: Seat,
        cards: Option<Cards>,
    },
    /// A look at `owner`'s progress cards. Only the two parties see them.
    SawProgress {
        seat: Seat,
        owner: Seat,
        cards: Option<ProgressCards>,
    },
    /// An Informant's theft. Only the two parties see the card.
    TookProgress {
        seat: Seat,
        from: Seat,
        track: Track,
        card: Option<Progress>,
    },
}

impl KnightsFact {
    pub(crate) fn seen_by(self, viewer: Option<Seat>) -> Fact {
        use KnightsFact::*;
        let is = |seat: Seat| viewer == Some(seat);
        // No wildcard: each new fact forces a decision about its privacy.
        Fact::Knights(match self {
            RobbedCommodity { thief, victim, .. } if !is(thief) && !is(victim) => {
                return Fact::Robbed { thief, victim, card: None };
            }
            DrewProgress { seat, track, card } => {
                DrewProgress { seat, track, card: card.filter(|card| is(seat) || card.is_landmark()) }
            }
            DiscardedProgress { seat, track, card } => {
                DiscardedProgress { seat, track, card: card.filter(|_| is(seat)) }
            }
            Handed { from, to, count, cards } => {
                Handed { from, to, count, cards: cards.filter(|_| is(from) || is(to)) }
            }
            SawHand { seat, owner, cards } => SawHand { seat, owner, cards: cards.filter(|_| is(seat) || is(owner)) },
            SawProgress { seat, owner, cards } => {
                SawProgress { seat, owner, cards: cards.filter(|_| is(seat) || is(owner)) }
            }
            TookProgress { seat, from, track, card } => {
                TookProgress { seat, from, track, card: card.filter(|_| is(seat) || is(from)) }
            }
            RobbedCommodity { .. }
            | EventRolled { .. }
            | Attacked { .. }
            | EarnedDefenderPoint { .. }
            | Pillaged { .. }
            | RobberWoke
            | PlayedProgress { .. }
            | BuiltWall { .. }
            | Improved { .. }
            | PlacedMetropolis { .. }
            | Recruited { .. }
            | Activated { .. }
            | Promoted { .. }
            | MovedKnight { .. }
            | Displaced { .. }
            | Retreated { .. }
            | LostKnight { .. }
            | Chased { .. }
            | RemovedLink { .. }
            | TookRelief { .. }
            | Gathered { .. }
            | ForcedSwap { .. } => self,
        })
    }
}
