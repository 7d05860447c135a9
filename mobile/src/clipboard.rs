//! Android's clipboard.

use bevy::log::warn;
use bevy::window::android_activity::AndroidApp;
use jni::objects::JString;

use crate::java::{get, with_service};

const SERVICE: &str = "clipboard";
const CLIP: &str = "android/content/ClipData";
const TEXT: &str = "java/lang/CharSequence";

/// Has the service made on Java's main thread; the activity then keeps it. Older Androids cannot make one on a thread
/// with no Java `Looper`, such as ours (`ClipboardManager`'s constructor makes a `Handler`).
pub fn prepare(app: &AndroidApp) {
    app.run_on_java_main_thread(Box::new(|| _ = with_service(SERVICE, |_, _| Ok(()))));
}

pub fn copy(text: &str) {
    let outcome = with_service(SERVICE, |java, clipboard| {
        let (label, text) = (java.new_string("Quayholm")?, java.new_string(text)?);
        let (signature, arguments) = (format!("(L{TEXT};L{TEXT};)L{CLIP};"), [(&label).into(), (&text).into()]);
        let clip = java.call_static_method(CLIP, "newPlainText", signature, &arguments)?.l()?;
        java.call_method(clipboard, "setPrimaryClip", format!("(L{CLIP};)V"), &[(&clip).into()]).map(drop)
    });
    _ = outcome.inspect_err(|error| warn!("cannot copy: {error}"));
}

pub fn paste() -> Option<String> {
    let outcome = with_service(SERVICE, |java, clipboard| {
        let clip = get(java, &clipboard, "getPrimaryClip", CLIP)?;
        if clip.is_null() {
            return Ok(None);
        }
        let item = java.call_method(clip, "getItemAt", format!("(I)L{CLIP}$Item;"), &[0.into()])?.l()?;
        let text = get(java, &item, "getText", TEXT)?;
        if text.is_null() {
            return Ok(None);
        }
        let text = JString::from(get(java, &text, "toString", "java/lang/String")?);
        Ok(Some(java.get_string(&text)?.into()))
    });
    outcome.inspect_err(|error| warn!("cannot paste: {error}")).ok()?
}
