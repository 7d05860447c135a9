//! One action and one fact of every kind, for the tests of our other crates. It is not part of the public interface.
//!
//! Those crates must match with a wildcard. Each such match has a test that names the kinds which reach it, so a new
//! kind fails that test until somebody has decided about it.

use std::fmt::Debug;

use crate::{
    Answer, Board, BySeat, Cards, EventFace, Face, Fact, GameAction, Gift, Good, KnightsFact, KnightsMove, Phase, Play,
    Port, Progress, ProgressPlay, QueuedPort, Resource, Reward, Ruin, Seat, SeatSet, Terms, Terrain, Track, Withholder,
};

/// Names the kinds of action for which `test` holds, with spaces between. Their places are on `board`.
pub fn actions_where(board: &Board, test: impl Fn(GameAction) -> bool) -> String {
    names(actions(board), test)
}

/// Names the kinds of fact for which `test` holds, with spaces between. Their places are on `board`.
pub fn facts_where(board: &Board, test: impl Fn(Fact) -> bool) -> String {
    names(facts(board), test)
}

/// Does as [`actions_where`], for the kinds of [`KnightsMove`].
pub fn knights_moves_where(board: &Board, test: impl Fn(GameAction) -> bool) -> String {
    names(knights_moves(board), |made| test(made.into()))
}

/// Does as [`facts_where`], for the kinds of [`KnightsFact`].
pub fn knights_facts_where(board: &Board, test: impl Fn(Fact) -> bool) -> String {
    names(knights_facts(board), |fact| test(Fact::Knights(fact)))
}

fn names<T: Copy + Debug>(samples: Vec<T>, test: impl Fn(T) -> bool) -> String {
    let name = |sample| format!("{sample:?}").chars().take_while(char::is_ascii_alphabetic).collect::<String>();
    samples.into_iter().filter(|&sample| test(sample)).map(name).collect::<Vec<_>>().join(" ")
}

const CARDS: Cards = Cards::one(Resource::Ore);
const TERMS: Terms = Terms { give: CARDS, want: Cards::one(Resource::Wool) };

fn first<T>(mut places: impl Iterator<Item = T>) -> T {
    places.next().expect("a board has places of every kind")
}

fn actions(board: &Board) -> Vec<GameAction> {
    use GameAction::*;
    let (tile, corner, edge) = (first(board.tiles()), first(board.intersections()), first(board.edges()));
    let (seat, id, terms) = (Seat::new(0), 1, TERMS);
    vec![
        RollDice,
        BuildTown(corner),
        BuildCity(corner),
        BuildRoad(edge),
        BuildShip(edge),
        MoveShip { from: edge, to: edge },
        BuyDevcard,
        PlayDevcard(Play::Soldier),
        LooseCards(CARDS),
        PlaceRobberPirate(tile),
        RobPlayer(seat),
        PickGold(CARDS),
        RollVolcanoDice,
        SwapChit(tile),
        PlacePort(edge),
        TradeOffer(terms),
        AcceptOffer { id },
        CounterOffer { id, terms },
        RejectOffer { id },
        TradePlayer { id, partner: seat, terms },
        WithdrawOffer,
        EndTrade,
        TradeBank { give: Resource::Ore, take: Resource::Wool },
        ClaimVictory,
        EndTurn,
        Knights(KnightsMove::Decline),
    ]
}

fn facts(board: &Board) -> Vec<Fact> {
    use Fact::*;
    let (tile, corner, edge) = (first(board.tiles()), first(board.intersections()), first(board.edges()));
    let (island, face) = (first(board.islands()), Face { terrain: Terrain::Gold, chit: Some(5) });
    let (seat, other, cards, paid, terms) = (Seat::new(0), Seat::new(1), CARDS, CARDS, TERMS);
    vec![
        PhaseChanged { phase: Phase::Trading, seat },
        Rolled { seat, dice: [2, 3] },
        RolledSame { total: 5, seats: SeatSet::from_iter([seat, other]) },
        FirstPlayerDetermined { seat },
        TurnStarted { seat, turn: 1 },
        SpecialBuildStarted { seat },
        PlacedPort { seat, port: Port { edge, resource: None } },
        PortDiscarded { port: QueuedPort { island, resource: None } },
        BuiltShip { seat, edge, paid },
        MovedShip { seat, from: edge, to: edge },
        BuiltRoad { seat, edge, paid },
        BuiltTown { seat, corner, paid },
        BuiltCity { seat, corner, paid },
        Produced { seat, cards },
        Withheld { seat, cards, by: Withholder::Robber },
        EarnedGold { seat, picks: 1 },
        PickedGold { seat, cards },
        Erupted { seat, tile, die: 1, corner, loss: Some((other, Ruin::Town)) },
        DiscoverHex { seat, tile, face, reward: Some(Reward::Card(Resource::Ore)) },
        DiscoverChit { seat, tile, chit: 5 },
        SwappedChit { seat, donor: tile, tile, chit: 5 },
        Discarded { seat, cards },
        RobberMoved { seat, tile },
        PirateMoved { seat, tile },
        Robbed { thief: other, victim: seat, card: None },
        BoughtDevcard { seat, card: None },
        PlayedDevcard { seat, play: Play::Soldier },
        Levied { seat: other, from: seat, cards },
        Offered { seat, id: 1, terms },
        Answered { seat, answer: Answer::Accept },
        OfferWithdrawn { seat },
        Traded { seat: other, partner: seat, terms },
        TradedWithBank { seat, terms },
        LongestRouteChanged { old: None, new: Some(seat), length: 5 },
        LargestArmyChanged { old: None, new: seat, count: 3 },
        IslandBonusChanged { seat, island, points: 2, gained: true },
        TradeRoutesChanged { ends: [corner; 2], old: None, new: Some(seat) },
        GameEnded { winner: seat, scores: BySeat::default(), victory_cards: BySeat::default() },
        Knights(KnightsFact::RobberWoke),
        PairedTurnStarted { seat },
        RegionBonusChanged { seat, region: 0, gained: true },
        TookGift { seat, edge, gift: Gift::Point },
        FoundDevcard { seat, card: None },
    ]
}

fn knights_moves(board: &Board) -> Vec<KnightsMove> {
    use KnightsMove::*;
    let (tile, corner, edge) = (first(board.tiles()), first(board.intersections()), first(board.edges()));
    vec![
        TradeCommodity { give: Good::Coin, take: Good::Wool },
        BuildWall(corner),
        Improve(Track::Trade),
        Recruit(corner),
        Activate(corner),
        Promote(corner),
        MoveKnight { from: corner, to: corner },
        Displace { from: corner, to: corner },
        Chase { knight: corner, to: tile },
        PlayProgress(ProgressPlay::Muster),
        DiscardProgress(Progress::Muster),
        ForceSwap { partner: Seat::new(1), give: Resource::Ore },
        ChooseDeck(Track::Trade),
        LoseCity(corner),
        TakeRelief(Resource::Ore),
        PlaceMetropolis(corner),
        Retreat(corner),
        GiveCards(CARDS),
        TakeCards(CARDS),
        GiveUpKnight(corner),
        PlaceTurncoat { corner, rank: 1 },
        Rebuild(edge),
        TakeProgress(Progress::Muster),
        Decline,
    ]
}

fn knights_facts(board: &Board) -> Vec<KnightsFact> {
    use KnightsFact::*;
    let (corner, edge) = (first(board.intersections()), first(board.edges()));
    let (seat, other, cards, paid, track, rank) = (Seat::new(0), Seat::new(1), CARDS, CARDS, Track::Trade, 2);
    vec![
        EventRolled { seat, face: EventFace::Barbarians, barbarians: 1 },
        Attacked { strength: 4, defence: 0, contributions: BySeat::default() },
        EarnedDefenderPoint { seat },
        Pillaged { seat, corner, fallen: false },
        RobberWoke,
        DrewProgress { seat, track, card: None },
        DiscardedProgress { seat, track, card: None },
        PlayedProgress { seat, play: ProgressPlay::Muster },
        BuiltWall { seat, corner, paid },
        Improved { seat, track, level: 1, paid },
        PlacedMetropolis { seat, track, corner, from: None },
        Recruited { seat, corner, rank, paid },
        Activated { seat, corner, paid },
        Promoted { seat, corner, rank, paid },
        MovedKnight { seat, from: corner, to: corner },
        Displaced { seat: other, owner: seat, corner },
        Retreated { seat, from: corner, to: corner },
        LostKnight { seat, corner, rank },
        Chased { seat, corner },
        RemovedLink { seat: other, owner: seat, edge, ship: false },
        TookRelief { seat, cards },
        Gathered { seat, cards },
        RobbedCommodity { thief: other, victim: seat, card: Good::Coin },
        ForcedSwap { seat: other, partner: seat, has_commodity: true },
        Handed { from: seat, to: other, count: 1, cards: Some(cards) },
        SawHand { seat: other, owner: seat, cards: Some(cards) },
        SawProgress { seat: other, owner: seat, cards: None },
        TookProgress { seat: other, from: seat, track, card: None },
    ]
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;
    use crate::Map;

    #[test]
    fn there_is_a_sample_of_every_action_and_fact() {
        let board = &Map::classic().preview();
        assert_eq!(actions_where(board, |_| true), <GameAction>::VARIANTS.join(" "));
        assert_eq!(facts_where(board, |_| true), <Fact>::VARIANTS.join(" "));
        assert_eq!(knights_moves_where(board, |_| true), <KnightsMove>::VARIANTS.join(" "));
        assert_eq!(knights_facts_where(board, |_| true), <KnightsFact>::VARIANTS.join(" "));
    }
}
