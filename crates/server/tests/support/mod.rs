//! Shared by the tests and the benchmark, each of which uses a part.
#![allow(dead_code)]

pub mod guest;
pub mod process;
