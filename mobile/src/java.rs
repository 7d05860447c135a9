//! Calling on Android's system services, which only Java can reach.

use bevy::window::ANDROID_APP;
use jni::errors::Result;
use jni::objects::JObject;
use jni::{JNIEnv, JavaVM};

#[allow(unsafe_code)]
pub fn with_service(name: &str, call: impl FnOnce(&mut JNIEnv, JObject) -> Result<()>) -> Result<()> {
    let app = ANDROID_APP.get().expect("the entry point has set it");
    // SAFETY: the activity keeps both pointers valid for as long as the app runs.
    let (machine, activity) =
        unsafe { (JavaVM::from_raw(app.vm_as_ptr().cast())?, JObject::from_raw(app.activity_as_ptr().cast())) };
    let mut java = machine.attach_current_thread()?;
    let outcome = java.with_local_frame(8, |java| {
        let (name, signature) = (java.new_string(name)?, "(Ljava/lang/String;)Ljava/lang/Object;");
        let service = java.call_method(&activity, "getSystemService", signature, &[(&name).into()])?.l()?;
        call(java, service)
    });
    java.exception_clear().and(outcome)
}
