//! Android's Wi-Fi drops multicast, and so discovery, unless an app holds a lock.

use std::sync::OnceLock;

use bevy::log::warn;
use bevy::window::ANDROID_APP;
use jni::errors::Result;
use jni::objects::{GlobalRef, JObject};
use jni::{JNIEnv, JavaVM};

/// Android counts its holders, so calls may nest.
static LOCK: OnceLock<GlobalRef> = OnceLock::new();

/// If it fails, an address can still be typed.
pub fn need(held: bool) {
    _ = set(held).inspect_err(|error| warn!("cannot lock multicast: {error}"));
}

#[allow(unsafe_code)]
fn set(held: bool) -> Result<()> {
    let app = ANDROID_APP.get().expect("the entry point has set it");
    // SAFETY: the activity keeps both pointers valid for as long as the app runs.
    let (machine, activity) =
        unsafe { (JavaVM::from_raw(app.vm_as_ptr().cast())?, JObject::from_raw(app.activity_as_ptr().cast())) };
    let mut java = machine.attach_current_thread()?;
    let outcome = java.with_local_frame(8, |java| {
        let lock = match LOCK.get() {
            Some(lock) => lock,
            None => make_lock(java, &activity).map(|lock| LOCK.get_or_init(|| lock))?,
        };
        java.call_method(lock, if held { "acquire" } else { "release" }, "()V", &[]).map(drop)
    });
    java.exception_clear().and(outcome)
}

fn make_lock(java: &mut JNIEnv, activity: &JObject) -> Result<GlobalRef> {
    let name = java.new_string("wifi")?;
    let wifi = java
        .call_method(activity, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", &[(&name).into()])?
        .l()?;
    let signature = "(Ljava/lang/String;)Landroid/net/wifi/WifiManager$MulticastLock;";
    let lock = java.call_method(wifi, "createMulticastLock", signature, &[(&name).into()])?.l()?;
    java.new_global_ref(lock)
}
