//! Whole games over real loopback sockets.

mod abuse;
mod dice;
mod disk;
mod features;
mod games;
mod invites;
mod knights;
mod lobby;
mod maps;
mod notices;
mod operating;
mod order;
mod page;
mod restarts;
mod secrecy;
mod staging;
mod strangers;
#[path = "../support/mod.rs"]
mod support;
mod wire;
