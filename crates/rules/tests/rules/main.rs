//! The rules, tested through the public interface: staged situations by topic, then whole random games.

mod awards;
mod boards;
mod building;
mod candidates;
mod devcards;
mod loading;
mod phase_table;
mod production;
mod random_games;
mod secrets;
mod setup;
mod seven;
mod stage;
mod strict;
mod trading;
mod winning;
