//! Calling on the activity and on Android's system services, which only Java can reach.

use bevy::window::ANDROID_APP;
use jni::errors::Result;
use jni::objects::JObject;
use jni::{JNIEnv, JavaVM};

#[allow(unsafe_code)]
pub fn with_activity<T>(call: impl FnOnce(&mut JNIEnv, &JObject) -> Result<T>) -> Result<T> {
    // Java's main thread may come here a moment before `android_main` has set it.
    let app = ANDROID_APP.wait();
    // SAFETY: the activity keeps both pointers valid for as long as the app runs.
    let (machine, activity) =
        unsafe { (JavaVM::from_raw(app.vm_as_ptr().cast())?, JObject::from_raw(app.activity_as_ptr().cast())) };
    let mut java = machine.attach_current_thread()?;
    let outcome = java.with_local_frame(16, |java| call(java, &activity));
    java.exception_clear().and(outcome)
}

pub fn with_service<T>(name: &str, call: impl FnOnce(&mut JNIEnv, JObject) -> Result<T>) -> Result<T> {
    with_activity(|java, activity| {
        let (name, signature) = (java.new_string(name)?, "(Ljava/lang/String;)Ljava/lang/Object;");
        let service = java.call_method(activity, "getSystemService", signature, &[(&name).into()])?.l()?;
        call(java, service)
    })
}

/// Calls a method that takes nothing and returns an object of `class`, or null.
pub fn get<'a>(java: &mut JNIEnv<'a>, object: &JObject, method: &str, class: &str) -> Result<JObject<'a>> {
    java.call_method(object, method, format!("()L{class};"), &[])?.l()
}
