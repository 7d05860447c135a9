//! Which rolls can come up: any of the 36, or those left in a deck of them.

use super::Public;
use crate::Phase;
use crate::chance::below;

const ROLLS: u8 = 36;
const WHOLE_DECK: u64 = (1 << ROLLS) - 1;

/// The two dice of each of the 36 rolls. Looking up is quicker than dividing, and the rest of the turn waits for it.
static DICE_OF_ROLL: [[u8; 2]; ROLLS as usize] = {
    let mut table = [[0; 2]; ROLLS as usize];
    let mut roll = 0;
    while roll < ROLLS {
        table[roll as usize] = [roll / 6 + 1, roll % 6 + 1];
        roll += 1;
    }
    table
};

fn bit_of([one, other]: [u8; 2]) -> u64 {
    1 << (6 * (one - 1) + other - 1)
}

impl Public {
    /// Returns how many rolls the deck has before it is shuffled again, if the game has one.
    pub fn rolls_left(&self) -> Option<u8> {
        self.options.dice_deck.then(|| (WHOLE_DECK & !self.flow.rolls_drawn).count_ones() as u8)
    }

    pub(crate) fn roll_picked_by(&self, noise: u64) -> Option<[u8; 2]> {
        let roll = match self.rolls_left() {
            None => below(noise, ROLLS.into()) as u8,
            Some(left) => {
                (0..ROLLS).filter(|roll| self.flow.rolls_drawn >> roll & 1 == 0).nth(below(noise, left.into()))?
            }
        };
        DICE_OF_ROLL.get(usize::from(roll)).copied()
    }

    pub(crate) fn can_roll(&self, dice: [u8; 2]) -> bool {
        matches!(dice, [1..=6, 1..=6]) && self.flow.rolls_drawn & bit_of(dice) == 0
    }

    /// Notes `dice` as the latest roll, and takes it from any deck of rolls.
    /// The rolls for first player leave the deck whole.
    pub(crate) fn note_roll(&mut self, dice: [u8; 2]) {
        self.flow.dice = Some(dice);
        if self.options.dice_deck && self.flow.phase == Phase::RollDice {
            self.flow.rolls_drawn = (self.flow.rolls_drawn | bit_of(dice)) % WHOLE_DECK;
        }
    }

    pub(crate) fn dice_deck_is_sound(&self) -> bool {
        self.flow.rolls_drawn < if self.options.dice_deck { WHOLE_DECK } else { 1 }
    }
}
