//! How fast the rules play with nobody thinking: `cargo bench -p quayholm-rules`.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use quayholm_rules::{Game, GameAction, Map, Options, Prompt, Secret, View};
use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

/// The turns after which a game is given up. Random players can fill the board so that nobody can reach the target.
const TURN_LIMIT: u32 = 2_000;

fn main() {
    divan::main();
}

/// Times a game of four seats without player trades, from dealing the board to the win. An item is a game.
#[divan::bench(sample_count = 2_000)]
fn whole_game(bencher: Bencher) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    bencher.counter(ItemsCount::new(1u32)).bench_local(|| play_game(&mut rng));
}

/// Times the copy of a position, which is what a search pays to start a rollout.
#[divan::bench]
fn copy_position(bencher: Bencher) {
    let position = *play_game(&mut Xoshiro256PlusPlus::seed_from_u64(0)).position();
    bencher.bench_local(|| *black_box(&position));
}

/// The loop that any host writes: list, pick, play.
fn play_game(rng: &mut Xoshiro256PlusPlus) -> Game {
    let mut options = Options::default();
    options.player_trades = false;
    let mut game = Game::deal(Map::classic(), options, 4, Secret::random(rng)).expect("the classic map seats four");
    while let Some(seat) = game.public().waiting_on().first().filter(|_| game.public().flow.turn <= TURN_LIMIT) {
        let view = game.view(seat);
        let action = view.legal_actions().choose(rng).copied().unwrap_or_else(|| discard(view, rng));
        game.play(seat, action, &mut ()).expect("the move is legal");
    }
    game
}

fn discard(view: View, rng: &mut Xoshiro256PlusPlus) -> GameAction {
    let Some(Prompt::Discard { count }) = view.prompt() else { unreachable!("only discards go unlisted") };
    GameAction::LooseCards(view.hand.cards.singly().choose_multiple(rng, count.into()).into_iter().collect())
}
