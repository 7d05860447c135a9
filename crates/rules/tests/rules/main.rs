//! The rules, tested through the public interface: staged situations by topic, then whole random games.

mod awards;
mod building;
mod devcards;
mod production;
mod setup;
mod seven;
mod stage;
mod strict;
mod trading;
mod winning;
