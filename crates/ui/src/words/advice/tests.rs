//! The English here against that of the `quayholm_ai` crate.

use std::fmt::Display;
use std::sync::atomic::AtomicBool;

use quayholm_ai::Reason;
use quayholm_ai::coach::{Aim, Cause, Deed, Destination, Hint, Mark, Motive, Review, Subject, Target};
use quayholm_rules::Resource::{Ore, Wool};
use quayholm_rules::narration::capitalised;
use quayholm_rules::{
    Cards, DevCard, Entrant, Face, Game, GameAction, Good, Item, KnightsMove, Map, Play, Preset, ProgressPlay, Record,
    Seat, SeatSet, Secret, Terms, Terrain, Track, samples,
};

use crate::words::illegal::tests::assert_every_variant;
use crate::words::{InWords, Term};

const MOTIVES: &str = include_str!("../../../../ai/src/coach/motive/kinds.rs");
const HEX: Face = Face { terrain: Terrain::Mountains, chit: Some(8) };

fn game() -> Game {
    Game::deal(Map::classic(), Map::classic().options(Preset::Strict), 4, Secret::from_seed(2)).unwrap()
}

fn assert_same(said: &(impl InWords + Display)) {
    assert_eq!(said.in_words(), said.to_string());
}

/// Checks an action of every kind, and each way to play a card.
fn for_every_action(game: &Game, check: impl Fn(GameAction)) {
    use ProgressPlay::*;
    let board = game.board();
    let (tile, corner) = (board.tiles().next().unwrap(), board.intersections().next().unwrap());
    let visit = |action| {
        check(action);
        false
    };
    samples::actions_where(board, visit);
    samples::knights_moves_where(board, visit);
    let plays = [Play::RoadBuilding, Play::YearOfPlenty(Cards::of(Ore, 2)), Play::Monopoly(Ore), Play::VictoryPoint];
    plays.into_iter().for_each(|play| check(GameAction::PlayDevcard(play)));
    #[rustfmt::skip]
    let plays = [
        Foresight([2, 5]), Scaffolding(Track::Trade), WallCrew(corner), NumberSwap([tile; 2]), CityGrant(corner),
        Training(corner), FirstPick(Seat::new(1)), MarketStall(tile), MarketDay(Good::Coin), ResourceLevy(Ore),
        CommodityLevy(Good::Coin), Shakedown(tile), Turncoat(Seat::new(1)), Eviction(corner), Informant(Seat::new(1)),
    ];
    plays.into_iter().for_each(|play| check(KnightsMove::PlayProgress(play).into()));
}

#[test]
fn every_reason_of_a_bot_reads_the_same() {
    use Reason::*;
    let (give, want) = (Cards::of(Ore, 2), Cards::one(Wool));
    #[rustfmt::skip]
    let reasons = [
        Plain(GameAction::EndTurn), Wins, Yields(Item::Town, 9), Yields(Item::City, 9), Towards(Item::City),
        Seeks(give), GoodTrade, NoDeal, Counters(Terms { give, want }), AboutToWin, Lopsided, TradedEnough,
        PartnerAhead, NoThanks, TowardsLevel(Track::Trade),
    ];
    assert_every_variant(include_str!("../../../../ai/src/reason.rs"), "Reason", &reasons);
    reasons.iter().for_each(assert_same);
    for_every_action(&game(), |action| assert_same(&Plain(action)));
}

#[test]
fn every_deed_reads_the_same_wherever_it_is_made() {
    let game = game();
    for_every_action(&game, |action| {
        let mut deed = Deed::new(game.view(Seat::new(0)), action);
        let desert = Face { terrain: Terrain::Desert, chit: None };
        let subjects = match (action, deed.subject.clone()) {
            (GameAction::PlaceRobberPirate(_) | GameAction::Knights(KnightsMove::Chase { .. }), _) => {
                vec![Subject::Sea, Subject::Hex(HEX), Subject::Hex(desert)]
            }
            (_, Subject::Corner(_)) => [vec![], vec![8], vec![6, 9, 4]].map(Subject::Corner).into(),
            (_, Subject::Hexes(_)) => vec![Subject::Hexes([HEX; 2])],
            (_, Subject::Count(_)) => vec![Subject::Count(1), Subject::Count(2)],
            (_, Subject::None) if matches!(action, GameAction::AcceptOffer { .. }) => {
                vec![Subject::None, Subject::Terms(Terms { give: Cards::of(Ore, 2), want: Cards::one(Wool) })]
            }
            (_, subject) => vec![subject],
        };
        for subject in subjects {
            (deed.subject, deed.mark) = (subject, Mark::Marked);
            // Only a place or a player can be mistaken for another.
            let has_lookalikes = matches!(deed.subject, Subject::Corner(_) | Subject::Hex(_) | Subject::Hexes(_))
                || ["the marked", "the player"].iter().any(|words| deed.to_string().contains(words));
            for mark in [Mark::Marked, Mark::Unmarked].into_iter().chain(has_lookalikes.then_some(Mark::Lookalike)) {
                deed.mark = mark;
                assert_eq!(Term::from(&deed).words(), deed.to_string().replace(" a edge", " an edge"));
            }
        }
    });
}

#[rustfmt::skip]
fn motives(count: u8, flag: bool) -> Vec<Motive> {
    use Motive::*;
    let (cards, hex) = (Cards::of(Ore, 2) + Cards::one(Wool), HEX);
    let (aim, target, site) = (Aim::Item(Item::City), Target::Leader, Destination::Corner { numbers: vec![6, 9] });
    let produce = || vec![Terrain::Forest, Terrain::Gold];
    let seconds = [
        NewGoods { goods: cards }, HarbourForPlenty { good: Ore }, NewHarbour { harbour: Some(Ore) },
        Pays { produce: produce(), dots: count }, CanPay { aim, too: flag }, CostsGold { target, gold: 4, number: 5 },
        CostsGoods { target, cards, number: 5 }, CostsCards { target, cards: 4, number: 5 }, Robs { target },
        BlocksNoneOfYours, LeastHarm,
    ];
    let mut motives = vec![
        Best, HasWon, Wins, DoneTrading, RollForFirst, RollForVolcano, TurnBegins, RollsPay { rolls: count },
        ExtraPoints { points: count, region: None }, BestSiteLeft, Scores { points: count }, CityAdds { goods: cards },
        DoublesBest { produce: produce() }, Doubles { produce: produce() },
        HarbourSite { harbour: Some(Ore), dots: count }, AnyHarbourSite { dots: count }, NewLandPays { rolls: count },
        RouteGoesOn, TakesRoute { ships: flag, length: 4 }, DefendsRoute { ships: flag, length: 4, rival: 5 },
        NearsRoute { ships: flag, links: count }, Opens { site: site.clone() }, ReachesFog,
        HeadsFor { site: site.clone(), ships: flag, links: count }, RouteGrows { length: count }, NearsFog,
        RouteBranches, LandmarkWins { landmarks: count, unseen: 4 }, KnightForArmy, KnightWouldFree { hex },
        FarFrom { cards: count.into(), aim }, Unseen { knights: count, landmarks: count }, TakesArmyAndFrees { hex },
        TakesArmy, KnightFrees { hex }, KnightRobs, NearsArmy { knights: count }, GuardsArmy { knights: count },
        RivalsHold { cards }, ThenHold { cards }, KeepsAllFor { aim }, KeepsTowards { cards, aim },
        KeepsSomeFor { kept: count.into(), cost: 4, aim }, Keeps { cards }, NothingToSpend, Save { aim, cards },
        NothingToBuy, ThenLackOnly { cards, aim }, Nearer { aim }, Unearned { goods: cards },
        BankGets { aim, too: flag }, SafeHand { cards: count.into() }, Frees { hex }, RobsAtSea { target },
        RobberStays, LeaderHolds { points: count, good: Good::Coin }, Leader { points: count },
        VictimHolds { good: Good::Coin }, OnlyVictim, StrongestVictim { points: count }, RichestVictim,
        SureToHold { goods: cards }, WorthSlowing { points: count }, MoreTrades { trades: count.into(), aim },
        MoreCards { taken: count.into(), given: 4 }, EasierToEarn { given: cards, taken: cards }, CanSpare { cards },
        MoreUse { taken: cards, given: cards }, TermsSuit, NoOffer, CannotPay { cards }, AboutToWin { points: count },
        Lopsided { given: count.into(), taken: 4 }, TradedEnough, Needed { goods: cards, aim },
        PartnerAhead { theirs: count, ours: 4 }, TooLittleGain { taken: cards, given: cards }, NoTakers,
        PoorDeals { deals: count.into() }, WallSpares { cards: count }, HelpsOnceActive { steps: count },
        SavesCity { steps: count }, BestDefender, BarbariansNear { steps: count, strength: 4, defence: 5 },
        FreesCorner, CutsRoute, JoinsRoute, CanChase, GuardsLand, BestRetreat, KnightLeastMissed,
        CityLeastMissed { dots: count }, EarnsMetropolis, KeepsMetropolis, MetropolisIsSafe, ScienceAbility,
        TradeAbility, PoliticsAbility, DrawsMore { track: Track::Trade, die: 4 }, OverProgressLimit { limit: count },
        SwapSpare { good: Ore }, Brings { cards }, MarketDay { cards }, BestDeck, FreeRebuild, BestOfTheirs,
        NoneOfTheirs, NoGoodChoice, StarvesRivals, BetterNumber, GainsCommodities, TakesFromLeaders, BetterStall,
        MerchantPoint, WeakensRival, MovesOwnLink, SetsBackRoute, ClearsRoute, HalvesHands, TakesProgress,
    ];
    motives.extend(seconds.into_iter().flat_map(|second| [second.clone(), Both(Box::new([Frees { hex }, second]))]));
    motives
}

#[test]
fn every_motive_reads_the_same() {
    for motives in [motives(1, false), motives(1, true), motives(2, false), motives(2, true)] {
        assert_every_variant(MOTIVES, "Motive", &motives);
        motives.iter().for_each(assert_same);
    }
}

#[test]
fn all_that_a_motive_names_reads_the_same() {
    let aims = [Aim::Item(Item::Activation), Aim::Level(Track::Science), Aim::TownBeyond(Item::Ship)];
    assert_every_variant(include_str!("../../../../ai/src/coach/goal.rs"), "Aim", &aims);
    assert_eq!(aims.map(|aim| Term::from(aim).words()), aims.map(|aim| aim.to_string()));
    for count in 1..20 {
        let (points, others) = (count, count.into());
        let targets =
            [Target::Leader, Target::Rival { points }, Target::LeaderAnd { others }, Target::Rivals { count: others }];
        assert_every_variant(MOTIVES, "Target", &targets);
        assert_eq!(targets.map(|target| Term::from(target).words()), targets.map(|target| target.to_string()));
    }
    for numbers in [vec![], vec![8], vec![6, 9]] {
        let sites = [
            Destination::Bonus { numbers: numbers.clone(), region: Some("the Far Ridge".into()) },
            Destination::Harbour { numbers: numbers.clone(), resource: None },
            Destination::Corner { numbers },
        ];
        assert_every_variant(MOTIVES, "Destination", &sites);
        sites.iter().for_each(|site| assert_eq!(Term::from(site).words(), site.to_string()));
    }
}

#[test]
fn the_hints_of_a_whole_game_and_every_swing_read_the_same() {
    use Cause::*;
    let (mut record, mut history) = (Record::new(game(), vec![Entrant::new("Somebody", None); 4], 0), Vec::new());
    while let Some(seat) = record.game().public().waiting_on().first() {
        let hint = Hint::new(record.game().view(seat), &history).unwrap();
        assert_eq!(hint.in_words(), hint.words);
        record.play(seat, hint.action, &mut history).unwrap();
    }

    let mut swing = Review::of(&record, SeatSet::EMPTY, &AtomicBool::new(false)).swings[0];
    let (by, partner, track) = (Seat::new(1), Seat::new(2), Track::Trade);
    #[rustfmt::skip]
    let mut causes = vec![
        Roll { total: 6, favoured: Some(by) }, Roll { total: 6, favoured: None }, Discard { count: 4 },
        Eruption, Robber { by }, Pirate { by }, Theft { by },
        Card { by, card: DevCard::Monopoly }, LongestRoute { by }, LargestArmy { by }, Trade { by, partner },
        Pillage, Defender { by }, Progress { by, card: quayholm_rules::Progress::Spoilage }, Improvement { by, track },
        Metropolis { by, track }, March { by },
    ];
    let items = [Item::Road, Item::Devcard, Item::Knight, Item::Activation, Item::Promotion];
    causes.extend(items.map(|item| Purchase { by, item }));
    assert_every_variant(include_str!("../../../../ai/src/coach/review/cause.rs"), "Cause", &causes);
    let who = |seat: Seat| if seat.index() == 0 { Term::you() } else { Term::named(&format!("P{}", seat.index())) };
    (swing.seat, swing.chances) = (Seat::new(0), [0.4, 0.2]);
    for cause in causes {
        swing.cause = cause;
        assert_eq!((&swing, who).in_words(), capitalised(&swing.words(|seat| who(seat).words())));
    }
    (swing.cause, swing.chances) = (LargestArmy { by }, [0.4, 0.0]);
    assert_eq!((&swing, who).in_words(), "P1 took the largest army. That decided the game.");
}
