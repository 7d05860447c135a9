//! The part of the window that is clear of system bars and cut-outs, and keeping the screen on.
//!
//! A `NativeActivity` draws on the whole window, bars and all, and tells where its content belongs from
//! `onGlobalLayout`. winit 0.30 drops that news (`MainEvent::ContentRectChanged`), so it is taken here.

use std::sync::{Mutex, OnceLock};

use bevy::prelude::*;
use bevy::window::ANDROID_APP;
use bevy::window::android_activity::{AndroidApp, WindowManagerFlags};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WakeUp};

use crate::java::{get, with_activity};

/// The API level at which Android first has cut-outs.
const CUT_OUTS: i32 = 28;

static CLEAR_AREA: Mutex<IRect> = Mutex::new(IRect { min: IVec2::ZERO, max: IVec2::ZERO });
static WAKER: OnceLock<EventLoopProxy<WakeUp>> = OnceLock::new();

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |proxy: Res<EventLoopProxyWrapper<WakeUp>>| _ = WAKER.set(proxy.clone()));
}

pub fn clear_area() -> IRect {
    *CLEAR_AREA.lock().expect("nothing panics under this lock")
}

/// Takes in the activity's new content rectangle. It asks views, so it belongs on Java's main thread.
pub fn content_moved(content: IRect) {
    let beside = beside_the_cut_out().inspect_err(|error| warn!("cannot find the cut-out: {error}")).ok().flatten();
    *CLEAR_AREA.lock().expect("nothing panics under this lock") = content.intersect(beside.unwrap_or(content));
    _ = WAKER.get().map(|proxy| proxy.send_event(WakeUp));
}

/// Returns the part of the window that is clear of the display's cut-out, if one reaches into it.
fn beside_the_cut_out() -> jni::errors::Result<Option<IRect>> {
    if AndroidApp::sdk_version() < CUT_OUTS {
        return Ok(None);
    }
    with_activity(|java, activity| {
        let window = get(java, activity, "getWindow", "android/view/Window")?;
        let view = get(java, &window, "getDecorView", "android/view/View")?;
        let insets = get(java, &view, "getRootWindowInsets", "android/view/WindowInsets")?;
        let cut_out = get(java, &insets, "getDisplayCutout", "android/view/DisplayCutout")?;
        if cut_out.is_null() {
            return Ok(None);
        }
        let mut pair = |object, [x, y]: [&str; 2]| {
            let mut number = |method| java.call_method(object, method, "()I", &[])?.i();
            number(x).and_then(|x| Ok(IVec2::new(x, number(y)?)))
        };
        let min = pair(&cut_out, ["getSafeInsetLeft", "getSafeInsetTop"])?;
        let max =
            pair(&view, ["getWidth", "getHeight"])? - pair(&cut_out, ["getSafeInsetRight", "getSafeInsetBottom"])?;
        Ok(Some(IRect { min, max }))
    })
}

/// Keeps the screen on while the window shows, or stops doing so. It needs no permission.
pub fn keep_on(on: bool) {
    let (flag, none) = (WindowManagerFlags::KEEP_SCREEN_ON, WindowManagerFlags::empty());
    let (added, removed) = if on { (flag, none) } else { (none, flag) };
    ANDROID_APP.wait().set_window_flags(added, removed);
}
