//! Facts as messages spell them, and the door through which one comes back in.

use super::Fact;
use crate::{Board, EdgeAt, Id, IntersectionAt, Port, QueuedPort, Ruin, Seat, SeatSet, Terrain, TileAt};

/// A fact with coordinates for places, and with islands counted from 0.
pub type WrittenFact = Fact<TileAt, IntersectionAt, EdgeAt, usize>;

/// Carries each field over as it is, or through the function that is named after it.
macro_rules! carry {
    ($fact:expr; $($variant:ident { $($field:ident $(: $through:expr)?),* })*) => {
        match $fact {
            $(Fact::$variant { $($field),* } => {
                $($(let $field = $through($field)?;)?)*
                Some(Fact::$variant { $($field),* })
            })*
        }
    };
}

impl Fact {
    pub fn written(self, board: &Board) -> WrittenFact {
        self.respell(
            SeatSet::table(crate::MAX_SEATS as u8),
            |tile| Some(board.tile_at(tile)),
            |corner| Some(board.intersection_at(corner)),
            |edge| Some(board.edge_at(edge)),
            |island| Some(island.index()),
        )
        .expect("the rules emit only facts that can be")
    }
}

impl WrittenFact {
    /// Returns the fact with `board`'s ids for its places, or `None` if it names a place, a seat or a number that a
    /// game on `board` between `seats` cannot have.
    pub fn on(self, board: &Board, seats: SeatSet) -> Option<Fact> {
        let fact = self.respell(
            seats,
            |at| board.find_tile(at),
            |at| board.find_intersection(at),
            |at| board.find_edge(at),
            |island| board.islands().nth(island),
        )?;
        match fact {
            Fact::DiscoverHex { tile, face, .. } if board.terrain(tile) != Terrain::Fog || !face.is_sound() => None,
            _ => Some(fact),
        }
    }
}

impl<Tile, Corner, Edge, Isle> Fact<Tile, Corner, Edge, Isle> {
    fn respell<T, C, E, I>(
        self,
        seated: SeatSet,
        hex: impl Fn(Tile) -> Option<T>,
        point: impl Fn(Corner) -> Option<C>,
        side: impl Fn(Edge) -> Option<E>,
        isle: impl Fn(Isle) -> Option<I>,
    ) -> Option<Fact<T, C, E, I>> {
        let sat = |seat: Seat| seated.contains(seat).then_some(seat);
        let maybe = |seat: Option<Seat>| seat.is_none_or(|seat| seated.contains(seat)).then_some(seat);
        let several =
            |seats: SeatSet| (seats.len() > 1 && seats.iter().all(|seat| seated.contains(seat))).then_some(seats);
        let ruin = |loss: Option<(Seat, Ruin)>| maybe(loss.map(|(seat, _)| seat)).map(|_| loss);
        let faces = |dice: [u8; 2]| matches!(dice, [1..=6, 1..=6]).then_some(dice);
        let number = |chit: u8| matches!(chit, 2..=6 | 8..=12).then_some(chit);
        let harbour = |Port { edge, resource }: Port<Edge>| Some(Port { edge: side(edge)?, resource });
        let queued =
            |QueuedPort { island, resource }: QueuedPort<Isle>| Some(QueuedPort { island: isle(island)?, resource });
        let pair = |[one, other]: [Corner; 2]| Some([point(one)?, point(other)?]);
        carry! { self;
            PhaseChanged { phase, seat: sat }
            Rolled { seat: sat, dice: faces }
            RolledSame { total, seats: several }
            FirstPlayerDetermined { seat: sat }
            TurnStarted { seat: sat, turn }
            SpecialBuildStarted { seat: sat }
            PlacedPort { seat: sat, port: harbour }
            PortDiscarded { port: queued }
            BuiltShip { seat: sat, edge: side, paid }
            MovedShip { seat: sat, from: side, to: side }
            BuiltRoad { seat: sat, edge: side, paid }
            BuiltTown { seat: sat, corner: point, paid }
            BuiltCity { seat: sat, corner: point, paid }
            Produced { seat: sat, cards }
            Withheld { seat: sat, cards, by }
            EarnedGold { seat: sat, picks }
            PickedGold { seat: sat, cards }
            Erupted { seat: sat, tile: hex, die, corner: point, loss: ruin }
            DiscoverHex { seat: sat, tile: hex, face, reward }
            DiscoverChit { seat: sat, tile: hex, chit: number }
            SwappedChit { seat: sat, donor: hex, tile: hex, chit: number }
            Discarded { seat: sat, cards }
            RobberMoved { seat: sat, tile: hex }
            PirateMoved { seat: sat, tile: hex }
            Robbed { thief: sat, victim: sat, card }
            BoughtDevcard { seat: sat, card }
            PlayedDevcard { seat: sat, play }
            Levied { seat: sat, from: sat, cards }
            Offered { seat: sat, id, terms }
            Answered { seat: sat, answer }
            OfferWithdrawn { seat: sat }
            Traded { seat: sat, partner: sat, terms }
            TradedWithBank { seat: sat, terms }
            LongestRouteChanged { old: maybe, new: maybe, length }
            LargestArmyChanged { old: maybe, new: sat, count }
            IslandBonusChanged { seat: sat, island: isle, points, gained }
            TradeRoutesChanged { ends: pair, old: maybe, new: maybe }
            GameEnded { winner: sat, scores, victory_cards }
        }
    }
}
