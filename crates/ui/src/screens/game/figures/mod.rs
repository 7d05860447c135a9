//! The charts and tables that the log's tabs, the replay and the review share. All of it is public.

pub(super) mod dice;
pub(super) mod hands;
pub(super) mod lines;
pub(super) mod luck;
pub(super) mod seal;
mod sums;
pub(super) mod tallies;
pub(super) mod totals;
