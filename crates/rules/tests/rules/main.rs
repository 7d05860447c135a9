//! The rules, tested through the public interface: staged situations by topic, then whole random games.

mod awards;
mod boards;
mod building;
mod candidates;
mod devcards;
mod exploring;
mod gold;
mod house_rules;
mod islands;
mod journals;
mod loading;
mod maps;
mod phase_table;
mod production;
mod random_games;
mod records;
mod rewinding;
mod secrets;
mod setup;
mod seven;
mod ships;
mod special_build;
mod stage;
mod strict;
mod trading;
mod winning;
