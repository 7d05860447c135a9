//! Sounds and the phone's buzz. Each only repeats something that the screen shows.

mod cues;
mod voices;

pub(crate) use self::cues::plugin;
