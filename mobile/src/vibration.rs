//! The buzz that confirms a move.

use crate::java::with_service;

const MILLISECONDS: i64 = 18;
const DEFAULT_AMPLITUDE: i32 = -1;

/// Vibrates the device for a moment. A device that cannot, does not.
pub fn buzz() {
    _ = with_service("vibrator", |java, vibrator| {
        let (class, arguments) = ("android/os/VibrationEffect", [MILLISECONDS.into(), DEFAULT_AMPLITUDE.into()]);
        let effect = java.call_static_method(class, "createOneShot", format!("(JI)L{class};"), &arguments)?.l()?;
        java.call_method(vibrator, "vibrate", format!("(L{class};)V"), &[(&effect).into()]).map(drop)
    });
}
