//! What protocol 1 has gained since its messages were fixed: extra keys, which older programs ignore.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::features::Features;
use crate::notice::Notice;

const FEATURES_KEY: &str = "features";
const CODE_KEY: &str = "code";

/// A message together with the extra keys that stand among its fields.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Envelope<Message> {
    pub message: Message,
    /// The features that the sender of a `Hello` or a `Welcome` understands.
    pub features: Features,
    /// What the English sentence of a host's message says, if it has a code that this release knows.
    pub code: Option<Notice>,
}

impl<Message> Envelope<Message> {
    pub fn new(message: Message) -> Self {
        Self { message, features: Features::default(), code: None }
    }

    pub fn with_features(self, features: Features) -> Self {
        Self { features, ..self }
    }

    pub fn with_code(self, code: Notice) -> Self {
        Self { code: Some(code), ..self }
    }

    /// Returns the text of its frame. A message with no fields has nowhere to carry extra keys.
    pub fn encode(&self) -> String
    where
        Message: Serialize,
    {
        let mut json = serde_json::to_value(&self.message).expect("a message is plain data");
        if let Some(fields) = fields_of(&mut json) {
            if !self.features.is_empty() {
                fields.insert(FEATURES_KEY.into(), serde_json::json!(self.features));
            }
            if let Some(code) = self.code.as_ref().and_then(|code| serde_json::to_value(code).ok()) {
                fields.insert(CODE_KEY.into(), code);
            }
        }
        json.to_string()
    }

    /// Reads the text of a frame, with or without extra keys.
    pub fn decode(text: &str) -> serde_json::Result<Self>
    where
        Message: DeserializeOwned,
    {
        let mut json: Value = serde_json::from_str(text)?;
        let listed = fields_of(&mut json).and_then(|fields| fields.remove(FEATURES_KEY));
        let features = listed.map(Features::deserialize).transpose();
        let features = features.map_err(|why| Error::custom(format!("{FEATURES_KEY}: {why}")))?.unwrap_or_default();
        let code = fields_of(&mut json).and_then(|fields| Notice::deserialize(fields.get(CODE_KEY)?).ok());
        Ok(Self { message: serde_json::from_value(json)?, features, code })
    }
}

fn fields_of(message: &mut Value) -> Option<&mut serde_json::Map<String, Value>> {
    message.as_object_mut()?.values_mut().next()?.as_object_mut()
}
