//! Facts as messages spell them, and the door through which one comes back in.

use super::Fact;
use crate::{
    Board, EdgeAt, Id, IntersectionAt, Knight, Knights, KnightsFact, Port, ProgressPlay, QueuedPort, Ruin, Seat,
    SeatSet, Terrain, TileAt, Track,
};

/// A fact with coordinates for places, and with islands counted from 0.
pub type WrittenFact = Fact<TileAt, IntersectionAt, EdgeAt, usize>;

/// Carries each field over as it is, or through the function that is named after it. Other arms follow a semicolon.
macro_rules! carry {
    ($fact:expr; $kind:ident; $($variant:ident { $($field:ident $(: $through:expr)?),* })*; $($other:tt)*) => {
        match $fact {
            $($kind::$variant { $($field),* } => {
                $($(let $field = $through($field)?;)?)*
                Some($kind::$variant { $($field),* })
            })*
            $($other)*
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
            Fact::RegionBonusChanged { region, .. } => board.regions().nth(region.into()).map(|_| fact),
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
        carry! { self; Fact;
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
            PairedTurnStarted { seat: sat }
            RegionBonusChanged { seat: sat, region, gained }
            TookGift { seat: sat, edge: side, gift }
            FoundDevcard { seat: sat, card }
            GameEnded { winner: sat, scores, victory_cards };
            Fact::Knights(fact) => fact.respell(sat, &hex, &point, &side).map(Fact::Knights),
        }
    }
}

impl<Tile, Corner, Edge> KnightsFact<Tile, Corner, Edge> {
    fn respell<T, C, E>(
        self,
        sat: impl Fn(Seat) -> Option<Seat>,
        hex: impl Fn(Tile) -> Option<T>,
        point: impl Fn(Corner) -> Option<C>,
        side: impl Fn(Edge) -> Option<E>,
    ) -> Option<KnightsFact<T, C, E>> {
        let maybe = |seat: Option<Seat>| seat.map_or(Some(None), |seat| sat(seat).map(Some));
        let up_to = |most: u8| move |number: u8| (number <= most).then_some(number);
        let (steps, levels, ranks) = (up_to(Knights::ATTACK_AT), up_to(Track::LAST_LEVEL), up_to(Knight::MAX_RANK));
        let choice = |play: ProgressPlay<Tile, Corner, Edge>| play.respell(&sat, &hex, &point, &side);
        carry! { self; KnightsFact;
            EventRolled { seat: sat, face, barbarians: steps }
            Attacked { strength, defence, contributions }
            EarnedDefenderPoint { seat: sat }
            Pillaged { seat: sat, corner: point, fallen }
            RobberWoke {}
            DrewProgress { seat: sat, track, card }
            DiscardedProgress { seat: sat, track, card }
            PlayedProgress { seat: sat, play: choice }
            BuiltWall { seat: sat, corner: point, paid }
            Improved { seat: sat, track, level: levels, paid }
            PlacedMetropolis { seat: sat, track, corner: point, from: maybe }
            Recruited { seat: sat, corner: point, rank: ranks, paid }
            Activated { seat: sat, corner: point, paid }
            Promoted { seat: sat, corner: point, rank: ranks, paid }
            MovedKnight { seat: sat, from: point, to: point }
            Displaced { seat: sat, owner: sat, corner: point }
            Retreated { seat: sat, from: point, to: point }
            LostKnight { seat: sat, corner: point, rank: ranks }
            Chased { seat: sat, corner: point }
            RemovedLink { seat: sat, owner: sat, edge: side, ship }
            TookRelief { seat: sat, cards }
            Gathered { seat: sat, cards }
            RobbedCommodity { thief: sat, victim: sat, card }
            ForcedSwap { seat: sat, partner: sat, has_commodity }
            Handed { from: sat, to: sat, count, cards }
            SawHand { seat: sat, owner: sat, cards }
            SawProgress { seat: sat, owner: sat, cards }
            TookProgress { seat: sat, from: sat, track, card };
        }
    }
}
