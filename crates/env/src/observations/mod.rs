//! An observation: one seat's view, as counts and flags. Seats are counted from the observer.

mod layout;
mod writing;

pub use self::layout::Observations;
pub(crate) use self::writing::Scenery;
