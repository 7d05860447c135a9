//! The adapter for a desktop's clipboard.

use std::sync::Mutex;

use arboard::{Clipboard, Error};
use bevy::prelude::*;

use super::abilities::Services;

/// The clipboard, once it has been used. Under X11 what was copied lasts only as long as this does.
static CLIPBOARD: Mutex<Option<Clipboard>> = Mutex::new(None);

impl Services {
    /// Returns a desktop's, which are copy and paste.
    pub fn desktop() -> Self {
        Self {
            copy: Some(|text| _ = with_clipboard(|clipboard| clipboard.set_text(text))),
            paste: Some(|| with_clipboard(Clipboard::get_text)),
            ..default()
        }
    }
}

fn with_clipboard<T>(job: impl FnOnce(&mut Clipboard) -> Result<T, Error>) -> Option<T> {
    let mut kept = CLIPBOARD.lock().ok()?;
    let outcome = kept.take().map_or_else(Clipboard::new, Ok).and_then(|clipboard| job(kept.insert(clipboard)));
    outcome.inspect_err(|error| warn!("cannot use the clipboard: {error}")).ok()
}
