//! Android's Wi-Fi drops multicast, and so discovery, unless an app holds a lock.

use std::sync::OnceLock;

use bevy::log::warn;
use jni::JNIEnv;
use jni::errors::Result;
use jni::objects::{GlobalRef, JObject};

use crate::java::with_service;

/// The multicast lock. Android counts its holders, so calls may nest.
static LOCK: OnceLock<GlobalRef> = OnceLock::new();

/// Takes the multicast lock, or lets it go. If that fails, an address can still be typed.
pub fn need(held: bool) {
    let outcome = with_service("wifi", |java, wifi| {
        let lock = match LOCK.get() {
            Some(lock) => lock,
            None => make_lock(java, &wifi).map(|lock| LOCK.get_or_init(|| lock))?,
        };
        java.call_method(lock, if held { "acquire" } else { "release" }, "()V", &[]).map(drop)
    });
    _ = outcome.inspect_err(|error| warn!("cannot lock multicast: {error}"));
}

fn make_lock(java: &mut JNIEnv, wifi: &JObject) -> Result<GlobalRef> {
    let name = java.new_string("quayholm")?;
    let signature = "(Ljava/lang/String;)Landroid/net/wifi/WifiManager$MulticastLock;";
    let lock = java.call_method(wifi, "createMulticastLock", signature, &[(&name).into()])?.l()?;
    java.new_global_ref(lock)
}
