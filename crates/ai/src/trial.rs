//! Trying a map out: casual bots play on it, and their games are summed up.

use quayholm_rules::{BadSetup, Game, Map, Preset, Secret, TileAt, TileSet};

use crate::{Bot, Level};

/// The rounds after which a game is given up. One between people takes about a fifth of it.
const MOST_ROUNDS: u32 = 100;

/// One game of casual bots on a map.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TrialGame {
    /// The winner's place in the starting order, from 0, unless the game was given up.
    pub winner: Option<usize>,
    pub rounds: u32,
    /// The land that could have been built beside, and was not.
    pub unused: Vec<TileAt>,
}

impl TrialGame {
    pub fn play(map: &Map, seats: usize, seed: u64) -> Result<Self, BadSetup> {
        let mut game = Game::deal(map, map.options(Preset::Standard), seats, Secret::from_seed(seed))?;
        let (mut bots, mut facts) = (vec![Bot::new(Level::Casual, seed); seats], Vec::new());
        let rounds = |game: &Game| game.public().flow.turn.div_ceil(seats as u32);
        while let Some(seat) = game.public().waiting_on().first().filter(|_| rounds(&game) <= MOST_ROUNDS) {
            let action = bots[seat.index()].decide(game.view(seat)).expect("a bot answers every prompt");
            game.play(seat, action, &mut facts).expect("a bot's move is legal");
            game.public().seats().iter().zip(&mut bots).for_each(|(seat, bot)| bot.observe(game.view(seat), &facts));
            facts.clear();
        }
        let (board, public) = (game.board(), game.public());
        let is_idle = |&corner: &_| public.building_owner(corner).is_none() && !board.closed_corners().contains(corner);
        let unused: TileSet = board.land().filter(|tile| board.corners(tile).iter().all(is_idle));
        Ok(Self {
            winner: public.winner().map(|seat| (seat.index() + seats - public.flow.first.index()) % seats),
            rounds: rounds(&game).min(MOST_ROUNDS),
            unused: unused.iter().map(|tile| board.tile_at(tile)).collect(),
        })
    }
}
