//! How long something has been on the screen, for entrances and for waits.

use egui::{Id, Response};

use super::painter::Painter;

impl Painter<'_> {
    /// Returns a progress that runs from 0 to 1 over `seconds`, easing out, from when `name` came on screen.
    pub fn entrance(&self, name: impl std::hash::Hash, seconds: f64) -> f32 {
        if self.options.reduced_motion { 1.0 } else { egui::emath::easing::cubic_out(self.elapsed(name, seconds)) }
    }

    /// Returns a progress that runs evenly from 0 to 1 over `seconds`, from when `name` came on screen. It ignores
    /// reduced motion, being for a wait that is not for show.
    pub fn elapsed(&self, name: impl std::hash::Hash, seconds: f64) -> f32 {
        let progress = (self.shown_for(name) / seconds).min(1.0) as f32;
        if progress < 1.0 {
            self.animate();
        }
        progress
    }

    /// Returns a value that follows `on` from 0 to 1 and back, taking `seconds` each way.
    pub(super) fn glide(&self, response: &Response, on: bool, seconds: f32) -> f32 {
        if self.options.reduced_motion {
            on.into()
        } else {
            self.ui.ctx().animate_bool_with_time(response.id, on, seconds)
        }
    }

    /// Returns the seconds for which `name` has been asked about in every frame.
    pub(super) fn shown_for(&self, name: impl std::hash::Hash) -> f64 {
        let (now, pass) = (self.now(), self.ui.ctx().cumulative_pass_nr());
        self.ui.data_mut(|data| {
            let (since, last_pass) = data.get_temp_mut_or(Id::new(name), (now, pass));
            if *last_pass + 1 < pass {
                *since = now;
            }
            *last_pass = pass;
            now - *since
        })
    }
}
