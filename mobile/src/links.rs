//! Links to tables: the one that started the app, and offering one to other apps.

use bevy::log::warn;
use jni::objects::{JObject, JString};

use crate::java::{get, with_activity};

const INTENT: &str = "android/content/Intent";
const STRING: &str = "java/lang/String";
/// `Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY`: the recent apps have sent the first intent again.
const FROM_HISTORY: i32 = 0x0010_0000;

/// Returns the link that the app was started by. `NativeActivity` passes on no later one (it lacks `onNewIntent`).
pub fn opened() -> Option<String> {
    let outcome = with_activity(|java, activity| {
        let intent = get(java, activity, "getIntent", INTENT)?;
        let link = JString::from(get(java, &intent, "getDataString", STRING)?);
        if link.is_null() || java.call_method(&intent, "getFlags", "()I", &[])?.i()? & FROM_HISTORY != 0 {
            return Ok(None);
        }
        Ok(Some(java.get_string(&link)?.into()))
    });
    outcome.inspect_err(|error| warn!("cannot read the link: {error}")).ok()?
}

pub fn share(link: &str) {
    let outcome = with_activity(|java, activity| {
        let [action, kind, key, link] = ["android.intent.action.SEND", "text/plain", "android.intent.extra.TEXT", link]
            .map(|text| java.new_string(text));
        let intent = java.new_object(INTENT, format!("(L{STRING};)V"), &[(&action?).into()])?;
        java.call_method(&intent, "setType", format!("(L{STRING};)L{INTENT};"), &[(&kind?).into()])?;
        java.call_method(
            &intent,
            "putExtra",
            format!("(L{STRING};L{STRING};)L{INTENT};"),
            &[(&key?).into(), (&link?).into()],
        )?;
        let signature = format!("(L{INTENT};Ljava/lang/CharSequence;)L{INTENT};");
        // With no title, Android shows its own, in the device's language.
        let title = JObject::null();
        let chooser =
            java.call_static_method(INTENT, "createChooser", signature, &[(&intent).into(), (&title).into()])?.l()?;
        java.call_method(activity, "startActivity", format!("(L{INTENT};)V"), &[(&chooser).into()]).map(drop)
    });
    _ = outcome.inspect_err(|error| warn!("cannot share: {error}"));
}
