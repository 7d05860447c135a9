//! Where the window's bots think.

use bevy::prelude::*;
use quayholm_game::{Background, BotJob, BotRunner, Ratings, Thinking};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Thinking::new(OutsideTheFrame));
}

/// Gives every job a thread, an urgent one too: an expert's decision on a large map can take several frames.
struct OutsideTheFrame;

impl BotRunner for OutsideTheFrame {
    fn start(&self, job: BotJob) -> Background<Ratings> {
        Background::begin(move |cancel| job.run(cancel))
    }
}
