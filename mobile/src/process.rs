//! Ending the process whenever the app ends.
//!
//! Android would start the next activity in the same process, and winit cannot start twice in one (winit 3325). Every
//! move is saved, so the next start offers the game under Continue.

#![allow(unsafe_code)]

use std::ffi::CString;
use std::{panic, thread};

use bevy::window::android_activity::ndk_sys::{__android_log_write, android_LogPriority};

/// Ends the process at once. `exit` would first destroy what Android's own threads are still using.
pub fn end(code: i32) -> ! {
    // SAFETY: it has no preconditions.
    unsafe { libc::_exit(code) }
}

/// Logs every panic, and ends the process if it is this thread's. android-activity would catch that one, finish the
/// activity and leave the process (`rust_glue_entry`). The game outlives a bot's thread or a hosted table's.
pub fn end_on_panic() {
    let own_thread = thread::current().id();
    panic::set_hook(Box::new(move |panic| {
        // Standard error reaches the log through another thread, which would be too late.
        let message = CString::new(panic.to_string().replace('\0', "")).unwrap_or_default();
        let priority = android_LogPriority::ANDROID_LOG_ERROR.0.cast_signed();
        // SAFETY: both strings end in a zero, and outlive the call.
        unsafe { __android_log_write(priority, c"Quayholm".as_ptr(), message.as_ptr()) };
        if thread::current().id() == own_thread {
            std::process::abort();
        }
    }));
}
