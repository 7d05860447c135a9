//! The English here against that of the `quayholm_rules` crate.

use std::collections::BTreeSet;
use std::fmt::Debug;

use quayholm_rules::{Cards, Illegal, Item, Map, Prompt, Resource, Seat, Task, Track};

use crate::words::InWords;

/// Checks that `samples` has every variant of the enum `name` in `source`. No match can, outside the enum's own crate.
pub(in crate::words) fn assert_every_variant(source: &str, name: &str, samples: &[impl Debug]) {
    let variant = |text: &str| text.chars().take_while(char::is_ascii_alphanumeric).collect::<String>();
    let (_, rest) = source.split_once(&format!("pub enum {name} {{")).expect("the enum is in that file");
    let lines = rest.lines().take_while(|line| !line.starts_with('}')).filter_map(|line| line.strip_prefix("    "));
    let declared: BTreeSet<_> = lines.map(variant).filter(|variant| !variant.is_empty()).collect();
    let sampled: BTreeSet<_> = samples.iter().map(|sample| variant(&format!("{sample:?}"))).collect();
    assert_eq!(declared.symmetric_difference(&sampled).collect::<Vec<_>>(), [""; 0], "samples of `{name}`");
}

#[rustfmt::skip]
fn prompts() -> Vec<Prompt> {
    let (seat, track) = (Seat::new(1), Track::Trade);
    let tasks = {
        use Task::*;
        [
            ResolveTotal, Draw(track), Steal(seat), ChooseDeck, LoseCity, DiscardProgress, TakeRelief,
            PlaceMetropolis(track), Retreat, Train, SwapCommodity, FirstPick(seat), GiveUpKnight,
            PlaceTurncoat { rank: 1, active: true }, Rebuild { ship: false }, Rebuild { ship: true }, Inform(seat),
            PayTribute,
        ]
    };
    assert_every_variant(include_str!("../../../../rules/src/knights/task.rs"), "Task", &tasks);
    let mut prompts = {
        use Prompt::*;
        vec![
            RollForFirst, PlacePort, PlaceTown, PlaceCity, PlaceLink, Roll, Discard { count: 4 }, MoveRobber, Rob,
            PickGold { count: 1 }, RollVolcano, SwapChit, FreeLink { left: 1 }, Play, SpecialBuild,
            Answer { offer: 1 },
        ]
    };
    prompts.extend(tasks.map(Prompt::Task));
    assert_every_variant(include_str!("../../../../rules/src/flow.rs"), "Prompt", &prompts);
    prompts
}

#[rustfmt::skip]
fn items() -> [Item; 9] {
    use Item::*;
    let items = [Road, Ship, Town, City, Devcard, Wall, Knight, Activation, Promotion];
    assert_every_variant(include_str!("../../../../rules/src/pieces.rs"), "Item", &items);
    items
}

#[test]
fn every_refusal_reads_the_same() {
    use Illegal::*;
    let corner = Map::classic().preview().intersections().next().unwrap();
    let short = Cards::of(Resource::Ore, 2) + Cards::one(Resource::Lumber);
    #[rustfmt::skip]
    let mut refusals = vec![
        GameOver, NotYourTurn, OthersDiscarding, OthersPicking, NotAsked, RollFirst, AlreadyRolled, StillTrading,
        TradingOver, OnlyBuilding, Occupied, TooClose { to: corner }, NotConnected, NotYourTown, NotLand,
        NotAStartIsland, UnsafeStart, NotAPortSite, NotADonor, NoShips, NotSea, ShipNotConnected, PirateBlocks,
        NotYourShip, OneShipPerTurn, ShipJustBuilt, ShipNotOpen, NowhereToSail, NoShipCanMove, BankEmpty,
        RobberMustMove, PirateMustMove, IntoFog, Spared, NotAVictim, CardNotHeld, BoughtThisTurn, OneCardPerTurn,
        VictoryIsAutomatic, PlayerTradesOff, OneSided, SameResource, NoSuchOffer, OwnOffer, NotAgreed, NoKnights,
        NoDevcards, OthersChoosing, NotAChoice, OnlyResources, NoCommodity, FallenCityFirst, NotAWallSite, NeedsCity,
        NeedsFreeCity, LastLevel, NotYourKnight, AlreadyActive, KnightInactive, JustActivated, AlreadyMighty,
        PromotedThisTurn, NeedsPolitics, NoPath, NotWeaker, NothingToChase, TooManyProgressCards, WithinProgressLimit,
        NoSwapDue, NoLevelInReach, NoNumbersToSwap, NoRivalHasCards, NoLeaderHasCards, NoMerchantSite, RobberSleeps,
        NoRivalHasKnights, NoOpenLink, NoKnightToEvict, NothingToSpoil, NoRivalHasProgress, ClosedIsland, BarredStart,
        PairedTurn, CannotAfford { short }, BankLacks { short }, WrongCount { expected: 2 }, TooFewPoints { short: 2 },
        NoHexOf(Resource::Ore),
    ];
    refusals.extend(prompts().into_iter().map(Owed));
    refusals.extend(items().into_iter().flat_map(|item| [NoneLeft(item), NoSite(item)]));
    refusals.extend([1, 2, 3].map(NoKnightOfRank));
    assert_every_variant(include_str!("../../../../rules/src/illegal.rs"), "Illegal", &refusals);
    for refusal in refusals {
        assert_eq!(refusal.in_words(), refusal.to_string());
    }
}
