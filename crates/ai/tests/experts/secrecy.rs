//! No bot's move hangs on anything that its seat cannot see.

use quayholm_ai::{Bot, Level};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::SplitMix64;
use strum::VariantArray;

use crate::table::*;

/// Returns the same game for all that `seat` can tell: the rivals' cards, the deck and the order of the fog are dealt
/// again, the dice have another secret, and the cards that others stole or bought are changed in the history.
pub fn reshuffled(table: &Table, seat: Seat, rng: &mut SplitMix64) -> (Game, Vec<Fact>) {
    let (position, public) = (table.game.position(), table.game.public());
    let rivals = || public.seats().without(seat).iter().map(|rival| position.hand(rival));
    let mut cards: Vec<_> = rivals().flat_map(|hand| hand.cards.singly()).collect();
    let mut devcards: Vec<_> =
        rivals().flat_map(|hand| hand.devcards.held().singly()).chain(position.deck().singly()).collect();
    cards.shuffle(rng);
    devcards.shuffle(rng);
    let mut layout = table.game.board().layout();
    layout.bags.fog_terrains.shuffle(rng);
    layout.bags.fog_chits.shuffle(rng);
    layout.bags.reserve_chits.shuffle(rng);
    let board = Board::from_layout(&layout).unwrap();
    let twin = Position::imagine(&board, public, |holder| {
        if holder == seat {
            return *position.hand(seat);
        }
        let (player, mut held) = (&public.players[holder], DevCounts::default());
        devcards.drain(..usize::from(player.devcards)).for_each(|card| held[card] += 1);
        Hand::guessed(cards.drain(..usize::from(player.hand_size)).collect(), held)
    });
    let retold = |&fact| match fact {
        Fact::Robbed { thief, victim, .. } if thief != seat && victim != seat => {
            Fact::Robbed { thief, victim, card: Resource::ALL.choose(rng).copied() }
        }
        Fact::BoughtDevcard { seat: buyer, .. } if buyer != seat => {
            Fact::BoughtDevcard { seat: buyer, card: DevCard::ALL.choose(rng).copied() }
        }
        fact => fact,
    };
    let history = table.history.iter().map(retold).collect();
    (Game::from_position(board, twin, Secret::random(rng)), history)
}

/// Checks each bot's move against its move in a reshuffled twin of the game.
/// The twin's bot hears its whole history at once, so this also shows that a resumed game goes on as it would have.
#[test]
fn no_move_changes_when_all_that_a_seat_cannot_see_is_reshuffled() {
    let rng = &mut SplitMix64::seed_from_u64(1);
    let (mut compared, mut changed) = (0, 0);
    for (name, preset) in [("classic", Preset::Standard), ("the-veil", Preset::Strict)] {
        let map = Map::named(name).unwrap();
        let mut table = Table::deal(map, map.options(preset), &[Level::Expert; 4], 7);
        let mut masters = vec![Bot::new(Level::Master, 7); 4];
        while let Some(seat) = table.asked() {
            let (twin, history) = reshuffled(&table, seat, rng);
            let action = table.choice(seat);
            assert_eq!(twin.public(), table.game.public());
            changed += u32::from(twin.position() != table.game.position());
            for &level in Level::VARIANTS {
                let original = match level {
                    Level::Expert => Some(action),
                    // The master takes its time, so it is asked less often.
                    Level::Master if table.game.public().flow.actions % 47 != 5 => continue,
                    Level::Master => masters[seat.index()].decide(table.game.view(seat)),
                    _ => {
                        let mut bot = Bot::new(level, 7);
                        bot.observe(table.game.view(seat), &table.history);
                        bot.decide(table.game.view(seat))
                    }
                };
                let mut bot = Bot::new(level, 7);
                bot.observe(twin.view(seat), &history);
                assert_eq!(bot.decide(twin.view(seat)), original, "{level} on {name}");
                compared += u32::from(level == Level::Master);
            }
            let told = table.history.len();
            table.play(seat, action);
            for (seat, master) in table.game.public().seats().iter().zip(&mut masters) {
                master.observe(table.game.view(seat), &table.history[told..]);
            }
        }
    }
    assert!(compared > 15 && changed > 600, "{compared}, {changed}");
}
