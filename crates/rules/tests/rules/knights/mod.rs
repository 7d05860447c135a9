//! The expansion of knights and barbarians, by topic. A test whose name begins with `scenario` and a number is a
//! situation that other games got wrong, or that players dispute.

mod actions;
mod barbarians;
mod improvements;
mod loading;
mod open_links;
mod pieces;
mod politics_cards;
mod production;
mod progress_cards;
mod records;
mod science_cards;
mod sea;
mod secrets;
mod setup;
mod special_build;
mod trade_cards;
mod trading;
mod turns;
mod winning;

use quayholm_rules::Illegal::*;
use quayholm_rules::ProgressPlay::*;
use quayholm_rules::Readiness::*;
use quayholm_rules::Track::*;

use crate::stage::*;
