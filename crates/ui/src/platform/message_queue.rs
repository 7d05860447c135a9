//! Resting on Windows, where Bevy never does.
//!
//! There Bevy 0.15.3 answers each redraw by asking for another, whatever the update mode (`bevy_winit`'s `state.rs`, at
//! `WindowEvent::RedrawRequested`), so a frame has to do the waiting. Delete this with Bevy 0.16 (its pull 18493).

use std::time::Duration;

use windows_sys::Win32::UI::WindowsAndMessaging::{
    MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT, QS_PAINT,
};

/// Blocks until this thread has a message other than a redraw, or for `longest`. The message stays in the queue.
/// winit's proxy posts one too, so whatever wakes the app elsewhere wakes it here.
#[allow(unsafe_code)]
pub(super) fn wait(longest: Duration) {
    // The largest number means no limit.
    let milliseconds = longest.as_millis().try_into().unwrap_or(u32::MAX);
    // SAFETY: with a count of 0 the list of handles is not read.
    unsafe {
        MsgWaitForMultipleObjectsEx(0, std::ptr::null(), milliseconds, QS_ALLINPUT & !QS_PAINT, MWMO_INPUTAVAILABLE);
    }
}
