//! The expert and the master.

mod coach;
mod haggling;
mod secrecy;
mod situations;
mod table;
mod utilities;
mod whole_games;
