//! Whole games over real loopback sockets.

mod abuse;
mod dice;
mod disk;
mod features;
mod games;
mod lobby;
mod order;
mod restarts;
mod secrecy;
#[path = "../support/mod.rs"]
mod support;
mod wire;
