//! A game that is saved and loaded goes on exactly as one that never was.

use quayholm_ai::{Bot, Level};
use quayholm_rules::{Entrant, Game, Map, Options, Preset, Record, Secret};

#[test]
fn saving_and_loading_at_every_action_changes_nothing() {
    let tables = [
        (Preset::Standard, [Level::Smart, Level::Smart, Level::Random]),
        (Preset::Strict, [Level::Smart, Level::Random, Level::Smart]),
    ];
    for (seed, (preset, levels)) in (1..).zip(tables) {
        let mut game = Game::deal(Map::classic(), Options::preset(preset), 3, Secret::from_seed(seed)).unwrap();
        let mut record = Record::new(game.clone(), vec![Entrant::new("Zoë \"Z\"", None); 3], seed);
        let mut facts = Vec::new();
        while let Some(seat) = game.public().waiting_on().first() {
            let decide = |game: &Game, seed| Bot::new(levels[seat.index()], seed).decide(game.view(seat)).unwrap();
            game.play(seat, decide(&game, seed), &mut facts).unwrap();

            record.play(seat, decide(record.game(), record.bot_seed()), &mut ()).unwrap();
            record = Record::read(record.to_json().as_bytes()).unwrap();
            assert_eq!(record.game().position(), game.position());
        }
        assert_eq!(record.history(), facts);
        assert_eq!(record.replay(&mut ()), Ok(()));
    }
}
