//! Games that start at the moment a test is about.

use std::path::Path;

use quayholm_ai::{Bot, Level};
use quayholm_game::{SavedGame, Sitter, StartGame};
use quayholm_rules::{
    Board, Cards, Entrant, Expansion, Game, GameAction, Good, IntersectionSet, Knight, Map, Options, Phase, Position,
    Preset, Readiness, Record, Seat, Secret, Snapshot, Track,
};

pub const RED: Seat = Seat::new(0);
pub const BLUE: Seat = Seat::new(1);
pub const NAMES: [&str; 6] = ["Red", "Blue", "White", "Amber", "Plum", "Mint"];

/// Returns the start of a [`staged`] game of four seats, the first of which are people.
pub fn midgame(people: usize, change: impl FnOnce(&mut Snapshot)) -> StartGame {
    StartGame::from_game(staged(4, change), sitters(people), 1)
}

/// Returns a game after the setup, with Red to trade and all hands empty, and then changed.
pub fn staged(seats: usize, change: impl FnOnce(&mut Snapshot)) -> Game {
    staged_with(None, seats, change)
}

/// Returns a game with knights after the first attack, with Red to trade, and then changed. Everybody has two of each
/// good and a ready basic knight, and Red's rivals lead by a Defender point.
pub fn with_knights(seats: usize, change: impl FnOnce(&mut Snapshot)) -> Game {
    let plain = staged_with(Some(Expansion::Knights), seats, |_| {});
    let (board, public) = (plain.board(), plain.public());
    staged_with(Some(Expansion::Knights), seats, |snapshot| {
        snapshot.knights.robber_sleeps = false;
        snapshot.robber = board.robber_start().map(|tile| board.tile_at(tile));
        let mut taken = IntersectionSet::EMPTY;
        for (seat, player) in public.seats().iter().zip(&mut snapshot.players) {
            let post = (public.recruit_sites(seat) - taken).first();
            taken.extend(post);
            player.cards = Good::ALL.into_iter().map(|good| Cards::of_good(good, 2)).sum();
            player.knights.knights =
                post.iter().map(|&post| Knight::new(board.intersection_at(post), 1, Readiness::Ready)).collect();
            player.knights.levels.insert(Track::Trade, 1);
            player.knights.defender_points = (seat != RED).into();
        }
        change(snapshot);
    })
}

fn staged_with(expansion: Option<Expansion>, seats: usize, change: impl FnOnce(&mut Snapshot)) -> Game {
    let (secret, map) =
        (Secret::from_seed(2), Map::named(if seats > 4 { "classic-large" } else { "classic" }).unwrap());
    let mut game = Game::deal(map, map.options_with(Preset::Standard, expansion), seats, secret).unwrap();
    while !game.public().flow.phase.is_turn() {
        let seat = game.public().flow.active;
        game.play(seat, Bot::new(Level::Smart, 1).decide(game.view(seat)).unwrap(), &mut ()).unwrap();
    }
    let mut snapshot = game.position().snapshot(game.board());
    (snapshot.flow.phase, snapshot.flow.active) = (Phase::Trading, RED);
    snapshot.players.iter_mut().for_each(|player| player.cards = Default::default());
    change(&mut snapshot);
    let position = Position::from_snapshot(game.board(), &snapshot).unwrap();
    Game::from_position(Board::clone(game.board()), position, secret)
}

/// Returns a game of Red's against three bots, whole but for its last move, and that move, with which Red wins. Its
/// file is left in `folder`.
pub fn nearly_won(folder: &Path) -> (StartGame, GameAction) {
    nearly_won_on(Map::classic(), folder)
}

pub fn nearly_won_on(map: &Map, folder: &Path) -> (StartGame, GameAction) {
    let play_out = |seed| {
        let entrants = (0..4).map(|seat| Entrant::new(NAMES[seat], (seat > 0).then_some("smart"))).collect();
        let mut options = Options::default();
        options.target = 6;
        let game = Game::deal(map, options, 4, Secret::from_seed(seed)).unwrap();
        let mut record = Record::new(game, entrants, 1);
        while record.game().public().flow.turn < 200 {
            let (seat, mut after) = (record.game().public().waiting_on().first()?, record.game().clone());
            let action = Bot::new(Level::Smart, 1).decide(after.view(seat))?;
            after.play(seat, action, &mut ()).unwrap();
            if after.public().winner() == Some(RED) {
                return Some((record, action));
            }
            record.play(seat, action, &mut ()).unwrap();
        }
        None
    };
    let ((record, winning_move), path) = ((0..100).find_map(play_out).unwrap(), folder.join("nearly-won.json"));
    std::fs::write(&path, record.to_json()).unwrap();
    (SavedGame::open(&path).unwrap().resume(), winning_move)
}

pub fn sitters(people: usize) -> Vec<Sitter> {
    table(people, 4)
}

pub fn table(people: usize, seats: usize) -> Vec<Sitter> {
    let sitter = |(seat, name)| if seat < people { Sitter::person(name) } else { Sitter::bot(name, Level::Smart) };
    NAMES.into_iter().enumerate().take(seats).map(sitter).collect()
}
