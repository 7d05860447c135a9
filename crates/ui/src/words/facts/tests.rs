use std::cell::RefCell;

use quayholm_rules::narration::Narrator;
use quayholm_rules::{
    Answer, Board, BySeat, Cards, DevCard, EventFace, Face, Fact, Gift, Good, KnightsFact, Map, Options, Play, Port,
    Position, Preset, Progress, ProgressPlay, Resource, Reward, Ruin, Seat, SeatSet, Terms, Terrain, Track, Withholder,
    samples,
};

use super::{Pictures, Piece, Sentence, tell};
use crate::words::{Language, Term};

/// Calls `check` with every case of every fact, on a map of land and on one with ships, islands and regions.
fn for_each_case(check: impl Fn(Fact, &Board, &Narrator)) {
    for map in [Map::classic(), Map::named("past-the-dunes").unwrap()] {
        let board = &map.preview();
        let narrator = narrator(board, map.options(Preset::Standard));
        let kinds = RefCell::new(Vec::new());
        let keep = |fact| {
            kinds.borrow_mut().push(fact);
            true
        };
        samples::facts_where(board, keep);
        samples::knights_facts_where(board, keep);
        let knights = other_knights_cases(board).into_iter().map(Fact::Knights);
        for fact in kinds.take().into_iter().chain(other_cases(board)).chain(knights) {
            check(fact, board, &narrator);
        }
    }
}

fn narrator(board: &Board, options: Options) -> Narrator {
    Narrator::new(Position::new(board, options, 4).unwrap().public())
}

/// Lists the cases with a sentence of their own that the samples, one of each kind, leave out.
fn other_cases(board: &Board) -> Vec<Fact> {
    use Fact::*;
    let (tile, corner) = (board.tiles().last().unwrap(), board.intersections().last().unwrap());
    let (edge, island) = (board.edges().next().unwrap(), board.islands().last().unwrap());
    let (seat, other, ore) = (Seat::new(0), Seat::new(1), Resource::Ore);
    let (cards, face) = (Cards::one(ore) + Cards::one(Resource::Wool), Face { terrain: Terrain::Desert, chit: None });
    vec![
        RolledSame { total: 9, seats: SeatSet::from_iter([seat, other, Seat::new(3)]) },
        PlacedPort { seat, port: Port { edge, resource: Some(ore) } },
        Withheld { seat, cards, by: Withholder::Bank },
        EarnedGold { seat, picks: 2 },
        Erupted { seat, tile, die: 1, corner, loss: None },
        Erupted { seat, tile, die: 1, corner, loss: Some((other, Ruin::CityToTown)) },
        Erupted { seat, tile, die: 1, corner, loss: Some((other, Ruin::City)) },
        DiscoverHex { seat, tile, face, reward: None },
        DiscoverHex { seat, tile, face, reward: Some(Reward::Pick) },
        Robbed { thief: other, victim: seat, card: Some(ore) },
        BoughtDevcard { seat, card: Some(DevCard::RoadBuilding) },
        PlayedDevcard { seat, play: Play::YearOfPlenty(cards) },
        PlayedDevcard { seat, play: Play::Monopoly(ore) },
        Answered { seat, answer: Answer::Reject },
        Answered { seat, answer: Answer::Counter(Terms { give: cards, want: Cards::NONE }) },
        LongestRouteChanged { old: Some(seat), new: None, length: 4 },
        IslandBonusChanged { seat, island, points: 1, gained: true },
        IslandBonusChanged { seat, island, points: 1, gained: false },
        RegionBonusChanged { seat, region: 0, gained: false },
        TradeRoutesChanged { ends: [corner; 2], old: Some(seat), new: Some(other) },
        TradeRoutesChanged { ends: [corner; 2], old: Some(seat), new: None },
        TookGift { seat, edge, gift: Gift::Card },
        TookGift { seat, edge, gift: Gift::Harbour(Some(ore)) },
        FoundDevcard { seat, card: Some(DevCard::Soldier) },
    ]
}

fn other_knights_cases(board: &Board) -> Vec<KnightsFact> {
    use KnightsFact::*;
    let tiles = [board.tiles().next().unwrap(), board.tiles().last().unwrap()];
    let (corner, edge) = (board.intersections().last().unwrap(), board.edges().next().unwrap());
    let (seat, other, track, paid) = (Seat::new(0), Seat::new(1), Track::Politics, Cards::NONE);
    let (card, held) = (Some(Progress::Muster), [Progress::Muster, Progress::Tribute, Progress::Foresight]);
    let ranked = |rank| {
        [
            Recruited { seat, corner, rank, paid },
            Promoted { seat, corner, rank, paid },
            LostKnight { seat, corner, rank },
        ]
    };
    let mut cases = vec![
        EventRolled { seat, face: EventFace::Science, barbarians: 1 },
        Attacked { strength: 4, defence: 4, contributions: BySeat::default() },
        DrewProgress { seat, track, card },
        DrewProgress { seat, track, card: Some(Progress::CivicLandmark) },
        DiscardedProgress { seat, track, card },
        PlayedProgress { seat, play: ProgressPlay::NumberSwap(tiles) },
        PlayedProgress { seat, play: ProgressPlay::MarketStall(tiles[0]) },
        PlayedProgress { seat, play: ProgressPlay::MarketDay(Good::Cloth) },
        PlayedProgress { seat, play: ProgressPlay::CommodityLevy(Good::Coin) },
        PlayedProgress { seat, play: ProgressPlay::ResourceLevy(Resource::Ore) },
        PlayedProgress { seat, play: ProgressPlay::FirstPick(other) },
        PlayedProgress { seat, play: ProgressPlay::Turncoat(other) },
        PlayedProgress { seat, play: ProgressPlay::Informant(other) },
        PlacedMetropolis { seat, track, corner, from: Some(other) },
        RemovedLink { seat: other, owner: seat, edge, ship: true },
        ForcedSwap { seat: other, partner: seat, has_commodity: false },
        Handed { from: seat, to: other, count: 1, cards: None },
        Handed { from: seat, to: other, count: 2, cards: None },
        SawHand { seat: other, owner: seat, cards: None },
        SawProgress { seat: other, owner: seat, cards: Some(held.into_iter().collect()) },
        TookProgress { seat: other, from: seat, track, card },
    ];
    cases.extend([1, 3].into_iter().flat_map(ranked));
    cases
}

fn name(seat: Seat) -> String {
    format!("Player {}", seat.index())
}

fn named(seat: Seat) -> Term {
    Term::named(&name(seat))
}

/// Lists the players and the cards that `sentence` draws, in whatever order its language has them.
fn pictures_in(sentence: &Sentence) -> Vec<String> {
    let picture = |piece: &Piece| match piece {
        Piece::Words(_) => None,
        Piece::Player(seat, _) => Some(name(*seat)),
        Piece::Cards(cards, _) => Some(format!("{cards:?}")),
    };
    let mut pictures: Vec<_> = sentence.pieces().iter().filter_map(picture).collect();
    pictures.sort();
    pictures.dedup();
    pictures
}

#[test]
fn the_english_is_that_of_the_rules() {
    for_each_case(|fact, board, narrator| {
        let ours = tell(fact, board, narrator, &named).map(|sentence| sentence.text());
        assert_eq!(ours, narrator.clone().tell(fact, board).map(|sentence| sentence.text(name)), "{fact:?}");
    });
}

#[test]
fn every_language_tells_every_fact_with_all_its_players_and_cards() {
    let folders = include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../assets/languages");
    assert!(folders.contains("en"));
    for &language in Language::SHIPPED.iter().filter(|language| folders.contains(language.tag())) {
        for_each_case(|fact, board, narrator| {
            Language::English.speak();
            let Some(english) = tell(fact, board, narrator, &named) else { return };
            language.speak();
            for you in [None, Some(Seat::new(0)), Some(Seat::new(1))] {
                let who = |seat| if Some(seat) == you { Term::you() } else { named(seat) };
                let sentence = tell(fact, board, narrator, &who).unwrap();
                let text = sentence.text();
                // Fluent leaves braces around what it cannot fill in, and a missing message is its id.
                assert!(!text.contains('{') && !text.starts_with("log-"), "{language:?}: {text}");
                // Some languages leave "you" unsaid.
                if you.is_none() {
                    assert_eq!(pictures_in(&sentence), pictures_in(&english), "{language:?}: {text}");
                }
            }
        });
    }
    Language::English.speak();
}

#[test]
fn the_reader_has_a_capital_only_at_the_start() {
    let (board, seats) = (&Map::classic().preview(), [Seat::new(0), Seat::new(1)]);
    let theft = Fact::Robbed { thief: seats[0], victim: seats[1], card: None };
    let told_to = |you| {
        let who = |seat| if seat == you { Term::you() } else { named(seat) };
        tell(theft, board, &narrator(board, Options::default()), &who).unwrap().text()
    };
    assert_eq!(seats.map(told_to), ["You stole a card from Player 1.", "Player 0 stole a card from you."]);
}

#[test]
fn no_name_can_pass_for_a_picture() {
    let (seat, odd) = (Seat::new(2), "\u{fdd0}0\u{fdd0}");
    let who = |_: Seat| Term::named(odd);
    let pictures = Pictures::new(&who);
    let message = format!("{} on {}", pictures.player(seat).words(), Pictures::foreign(odd).words());
    let pieces = [Piece::Player(seat, odd.to_owned()), Piece::Words(" on 0".to_owned())];
    assert_eq!(pictures.sentence(&message).pieces(), pieces);
}
