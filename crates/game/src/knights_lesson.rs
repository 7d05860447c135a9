//! Where the lesson in knights and barbarians starts: after the setup, with the first attack one round away.

use quayholm_rules::Resource::{Grain, Lumber, Ore, Wool};
use quayholm_rules::{
    Board, Cards, Expansion, Game, GameAction, Good, Knight, Map, Position, Preset, Readiness, Secret, Track, View,
    pips,
};

use crate::staged_dice::{FIRST_ATTACK_IN, LEARNER};

/// The price of a knight, its activation and its promotion, and a first paper.
fn learners_hand() -> Cards {
    Cards::of(Ore, 2).and(Wool, 2).and(Grain, 1) + Good::Paper.into()
}

/// Returns the game. Each bot has an active knight and the learner has none, so that the learner's city is at stake.
pub(crate) fn game(seed: u64, target: u8) -> Game {
    let (map, secret) = (Map::classic(), Secret::from_seed(seed));
    let mut options = map.options_with(Preset::Standard, Some(Expansion::Knights));
    options.target = target;
    let mut game = Game::deal(map, options, 3, secret).expect("the classic map seats three");
    while !game.public().flow.phase.is_turn() {
        let view = game.view(game.public().flow.active);
        let best = view.legal_actions().into_iter().max_by_key(|&action| worth(view, action));
        game.play(view.seat, best.expect("the setup waits for this seat"), &mut ()).expect("the move is a listed one");
    }

    let (board, public) = (game.board(), game.public());
    let mut start = game.position().snapshot(board);
    (start.flow.first, start.flow.active) = (LEARNER, LEARNER);
    start.knights.barbarians = quayholm_rules::Knights::ATTACK_AT - FIRST_ATTACK_IN;
    for (seat, player) in public.seats().iter().zip(&mut start.players) {
        if seat == LEARNER {
            player.cards = learners_hand();
            player.knights.levels.insert(Track::Science, Track::ABILITY_LEVEL - 1);
        } else {
            let posts = public.recruit_sites(seat).iter().take(1).map(|corner| board.intersection_at(corner));
            player.cards = Cards::NONE;
            player.knights.knights = posts.map(|post| Knight::new(post, 1, Readiness::Ready)).collect();
        }
    }
    let position = Position::from_snapshot(board, &start).expect("the lesson's start is a possible one");
    Game::from_position(Board::clone(board), position, secret)
}

/// Rates a move of the setup by its numbers. The learner's city must have a forest, for paper, and so their town
/// leaves the forests alone.
fn worth(View { board, public, seat, .. }: View, action: GameAction) -> u8 {
    let (GameAction::BuildTown(corner) | GameAction::BuildCity(corner)) = action else { return 0 };
    let tiles = || board.tiles_at(corner).iter().copied();
    let has_forest = tiles().any(|tile| public.terrain(tile).resource() == Some(Lumber));
    let suits = has_forest == (seat == LEARNER && matches!(action, GameAction::BuildCity(_)));
    tiles().filter_map(|tile| public.chit(tile)).map(pips).sum::<u8>() + 20 * u8::from(suits)
}
