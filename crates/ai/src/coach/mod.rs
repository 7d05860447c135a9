//! The expert's judgement, put at a person's service: hints, a review of a finished game, and figures about the table.
//!
//! All but the [`Review`] work from one seat's view or from public facts, and are safe to show during a game.

mod deed;
mod discard;
mod goal;
mod hint;
mod luck;
mod motive;
mod review;
mod sites;
mod tracker;
mod wording;

pub use self::deed::{Deed, Mark, Subject};
pub use self::discard::suggest_discard;
pub use self::goal::Aim;
pub use self::hint::Hint;
pub use self::luck::Luck;
pub use self::motive::{Destination, Motive, Target};
pub use self::review::{Cause, Review, Standing, Swing, TurningPoint};
pub use self::tracker::Holding;
