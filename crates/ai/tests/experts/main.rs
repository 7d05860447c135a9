//! The expert and the master.

mod haggling;
mod secrecy;
mod situations;
mod table;
mod whole_games;
