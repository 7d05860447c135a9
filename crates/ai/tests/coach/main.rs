//! The coach's words, its discards and its review.

mod discards;
mod haggling;
mod hints;
mod promises;
mod review;
mod sea;
#[allow(dead_code, reason = "the experts' tests use the rest")]
#[path = "../experts/table.rs"]
mod table;
