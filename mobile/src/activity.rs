//! The activity's first call, which takes for us two callbacks that winit would drop.

#![allow(unsafe_code)]

use std::ffi::c_void;

use bevy::math::IRect;
use bevy::window::android_activity::ndk_sys::{ANativeActivity, ARect};

use crate::{display, process};

unsafe extern "C" {
    /// android-activity's entry point, which fills in every callback and starts `android_main` on a thread.
    fn ANativeActivity_onCreate(activity: *mut ANativeActivity, saved_state: *mut c_void, saved_bytes: usize);
}

/// The function that the manifest names as `android.app.func_name`.
#[unsafe(no_mangle)]
unsafe extern "C" fn quayholm_on_create(activity: *mut ANativeActivity, saved_state: *mut c_void, saved_bytes: usize) {
    // SAFETY: Android passes a live activity, and reads its callbacks only on this thread (`native_activity.h`).
    unsafe {
        ANativeActivity_onCreate(activity, saved_state, saved_bytes);
        let callbacks = &mut *(*activity).callbacks;
        callbacks.onDestroy = Some(on_destroy);
        callbacks.onContentRectChanged = Some(on_content_rect_changed);
    }
}

/// Ends the process. android-activity would wait for `android_main` to return (`notify_destroyed`), which it never
/// does, since winit 0.30 only logs `MainEvent::Destroy` (winit 4303).
extern "C" fn on_destroy(_: *mut ANativeActivity) {
    process::end(0);
}

unsafe extern "C" fn on_content_rect_changed(_: *mut ANativeActivity, content: *const ARect) {
    // SAFETY: Android passes a rectangle that lasts for the call.
    let ARect { left, top, right, bottom } = unsafe { *content };
    display::content_moved(IRect::new(left, top, right, bottom));
}
