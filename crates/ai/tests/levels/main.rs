//! The levels for people: beginner, casual and skilled.
//!
//! The figures in the manual come from the ignored tests, which play many more games than the others.

mod habits;
#[path = "../experts/table.rs"]
#[allow(dead_code, unused_imports, reason = "each suite uses a part of it")]
mod table;
