//! The flags that change single rules.

use clap::value_parser;
use quayholm_rules::{Numbers, Options, SpecialBuild};

#[derive(clap::Args)]
#[command(next_help_heading = "House rules")]
pub struct HouseRules {
    /// Forbid trades between players
    #[arg(long)]
    no_trades: bool,
    /// The points that win [default: the map's]
    #[arg(long, value_name = "POINTS", value_parser = value_parser!(u8).range(i64::from(Options::MIN_TARGET)..=30))]
    target: Option<u8>,
    /// The most cards that a seven leaves alone [default: 7]
    #[arg(long, value_name = "CARDS", value_parser = value_parser!(u8).range(5..=20))]
    discard_limit: Option<u8>,
    /// Keep the robber away from players who show 2 points or fewer
    #[arg(long)]
    friendly_robber: bool,
    /// Draw the rolls from a deck of all 36
    #[arg(long)]
    dice_deck: bool,
    /// Start with a settlement, a city and three roads
    #[arg(long)]
    tournament_start: bool,
    /// Lay the numbers at random, and not in a spiral
    #[arg(long)]
    random_numbers: bool,
    /// Whether the others may build after each turn [default: with five or six]
    #[arg(long, value_name = "on|off", value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    special_build: Option<bool>,
    /// With five or six, follow each turn by one for the third seat to the left, in place of that building
    #[arg(long)]
    paired_turns: bool,
}

impl HouseRules {
    pub fn applied_to(&self, mut options: Options) -> Options {
        options.player_trades = !self.no_trades;
        options.target = self.target.unwrap_or(options.target);
        options.discard_limit = self.discard_limit.unwrap_or(options.discard_limit);
        options.friendly_robber |= self.friendly_robber;
        options.dice_deck |= self.dice_deck;
        options.tournament_start |= self.tournament_start;
        options.paired_turns |= self.paired_turns;
        if self.random_numbers {
            options.numbers = Numbers::Random;
        }
        if let Some(is_on) = self.special_build {
            options.special_build = if is_on { SpecialBuild::On } else { SpecialBuild::Off };
        }
        options
    }
}
