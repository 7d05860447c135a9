//! The expert and the master.

mod coach;
mod haggling;
mod knights;
mod secrecy;
mod situations;
mod table;
mod utilities;
mod whole_games;
