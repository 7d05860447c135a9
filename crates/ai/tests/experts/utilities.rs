//! A utility is the chance to win that an intent's best plan leaves.

use quayholm_ai::{Intent, Level};

use crate::table::*;

/// Stages a table at which A can buy a city, with `points` cards of one point in hand.
fn able_to_upgrade(level: Level, points: usize) -> Table {
    Table::stage(level, 1, |snapshot| {
        snapshot.options.player_trades = false;
        snapshot.players[0].cards = Item::City.cost() + Item::Road.cost();
        snapshot.players[0].devcards = vec![DevCard::VictoryPoint; points];
    })
}

#[test]
fn the_same_choice_is_worth_more_to_a_bot_that_is_ahead() {
    for level in [Level::Expert, Level::Master] {
        let worth = |points, intent| able_to_upgrade(level, points).proposal(A, intent).unwrap().utility;
        let (level_with_two_rivals, ahead) = (worth(0, Intent::Upgrade), worth(5, Intent::Upgrade));
        assert!((0.25..0.7).contains(&level_with_two_rivals), "{level}: {level_with_two_rivals}");
        assert!(ahead > level_with_two_rivals + 0.2 && ahead < 1.0, "{level}: {ahead}");
    }
}

#[test]
fn two_orders_of_one_plan_are_worth_nearly_the_same_and_never_tie() {
    let table = able_to_upgrade(Level::Expert, 0);
    let [city, road] = [Intent::Upgrade, Intent::Expand].map(|intent| table.proposal(A, intent).unwrap().utility);
    assert!(city != road && (city - road).abs() < 0.1, "{city} and {road}");
}

#[test]
fn a_step_that_is_owed_is_certain() {
    let table = Table::stage(Level::Expert, 1, |snapshot| snapshot.flow.step = Step::MoveRobber);
    assert_eq!(table.proposal(A, Intent::Rob).unwrap().utility, 1.0);
}
