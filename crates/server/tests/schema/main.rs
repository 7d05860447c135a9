//! The protocol's JSON Schema, held against the types, the manual and real traffic.

mod generate;
mod manual;
#[path = "../support/mod.rs"]
mod support;
mod tap;
mod traffic;
