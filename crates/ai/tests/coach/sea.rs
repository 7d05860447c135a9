//! The words of hints on maps with ships.

use quayholm_ai::Level;

use crate::hints::followed;
use crate::table::*;

/// Stages A's turn among islands, with the starting pieces that experts chose.
fn stage(change: impl FnOnce(&mut Snapshot)) -> Table {
    let map = Map::named("outer-isles").unwrap();
    let mut table = Table::deal(map, map.options(Preset::Standard), &[Level::Expert; 4], 2);
    table.play_while(|flow| flow.phase.is_opening());
    let board = Board::clone(table.game.board());
    let mut snapshot = table.game.position().snapshot(&board);
    (snapshot.flow.phase, snapshot.flow.active, snapshot.options.player_trades) = (Phase::Trading, A, false);
    change(&mut snapshot);
    let position = Position::from_snapshot(&board, &snapshot).unwrap();
    Table { game: Game::from_position(board, position, Secret::from_seed(2)), history: Vec::new(), ..table }
}

#[test]
fn ships_count_down_to_an_island_and_the_settlement_names_its_bonus() {
    let table = stage(|snapshot| snapshot.players[0].cards = Item::Town.cost().and(Lumber, 3).and(Wool, 3));
    assert_eq!(
        followed(table, 4),
        [
            "Build the marked ship: it heads for the 6 on a new island, which takes 2 more ships.",
            "Build the marked ship: it heads for the 6 on a new island, which takes 1 more ship.",
            "Build the marked ship: it opens the 6 on a new island for a settlement.",
            "Settle on the 6: it earns 2 extra points for a new island, and pays ore, with 5 dots."
        ]
    );
}

#[test]
fn gold_is_taken_for_a_purchase() {
    let table = stage(|snapshot| {
        (snapshot.flow.phase, snapshot.flow.step, snapshot.flow.gold[A]) = (Phase::RollDice, Step::PickGold, 1);
        snapshot.players[0].cards = Cards::of(Ore, 3).and(Grain, 1);
    });
    assert_eq!(followed(table, 1), ["Take 1 grain: then you can pay for a city."]);
}
