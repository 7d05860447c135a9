//! How fast the rules play with nobody thinking: `cargo bench -p quayholm-rules`.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use quayholm_rules::{Board, GameAction, Map, Next, Options, Position, Prompt, View};
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngCore, SeedableRng};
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
    let (_, position) = play_game(&mut Xoshiro256PlusPlus::seed_from_u64(0));
    bencher.bench_local(|| *black_box(&position));
}

fn play_game(rng: &mut Xoshiro256PlusPlus) -> (Board, Position) {
    let mut options = Options::default();
    options.player_trades = false;
    let board = Map::classic().deal(options.numbers, rng);
    let mut position = Position::new(&board, options, 4).expect("the classic map seats four");
    let mut actions = Vec::new();
    while position.public().flow.turn <= TURN_LIMIT {
        match position.next() {
            Next::Over => break,
            Next::Chance(_) => {
                let outcome = position.outcome(rng.next_u64()).expect("a chance that is due has an outcome");
                position.resolve(&board, outcome, &mut ()).expect("the position's own outcome is possible");
            }
            Next::Seats(seats) => {
                let seat = seats.first().expect("the game waits for somebody");
                let action = choose(position.view(&board, seat), &mut actions, rng);
                position.play_unchecked(&board, seat, action, &mut ());
            }
        }
    }
    (board, position)
}

fn choose(view: View, actions: &mut Vec<GameAction>, rng: &mut Xoshiro256PlusPlus) -> GameAction {
    actions.clear();
    view.for_each_legal(|action| actions.push(action));
    if let Some(&action) = actions.choose(rng) {
        return action;
    }
    let Some(Prompt::Discard { count }) = view.prompt() else { unreachable!("only discards go unlisted") };
    GameAction::LooseCards(view.hand.cards.singly().choose_multiple(rng, count.into()).into_iter().collect())
}
