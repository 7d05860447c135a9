//! Making `docs/protocol.schema.json` from the types.

use quayholm_net::protocol::{Command, Event, ExtraCommand, ExtraEvent, Features, HostCommand, Notice, VERSION};
use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Value, json};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/protocol.schema.json");

pub fn schema() -> Value {
    // The types' comments are for Rust's readers; the manual is for a client's.
    let unworded = RecursiveTransform(|schema: &mut Schema| _ = schema.remove("description"));
    let mut types = SchemaSettings::draft2020_12().for_deserialize().with_transform(unworded).into_generator();
    let from_client =
        [types.subschema_for::<Command>(), types.subschema_for::<HostCommand>(), types.subschema_for::<ExtraCommand>()];
    let from_host = [types.subschema_for::<Event>(), types.subschema_for::<ExtraEvent>()];
    let (features, code) = (types.subschema_for::<Features>(), types.subschema_for::<Notice>());

    let mut definitions = types.take_definitions(true);
    // An envelope's keys stand among a message's fields, though they are none of its type's.
    for (name, message, key, value) in [
        ("Command", "Hello", "features", &features),
        ("Event", "Welcome", "features", &features),
        ("Event", "Chat", "code", &code),
        ("Event", "Refused", "code", &code),
        ("Event", "Dismissed", "code", &code),
        ("ExtraEvent", "NoSeat", "code", &code),
    ] {
        let kinds = definitions[name]["oneOf"].as_array_mut().unwrap();
        let fields = kinds.iter_mut().find_map(|kind| kind.pointer_mut(&format!("/properties/{message}/properties")));
        fields.unwrap()[key] = json!(value);
    }
    definitions
        .insert("FromClient".into(), json!({"description": "A frame that a client sends.", "anyOf": from_client}));
    definitions.insert("FromHost".into(), json!({"description": "A frame that a host sends.", "anyOf": from_host}));
    let mut schema = json!({
        "$schema": types.settings().meta_schema,
        "title": format!("Quayholm's network protocol, version {VERSION}"),
        "description": "One text frame. This file is generated from the types; protocol.md explains it.",
        "anyOf": [{"$ref": "#/$defs/FromClient"}, {"$ref": "#/$defs/FromHost"}],
        "$defs": definitions,
    });
    schema.sort_all_objects();
    schema
}

/// Lists the variants of an enum's definition, each with the schema of its contents, which is null if it has none.
pub fn kinds(definition: &Value) -> Vec<(&str, &Value)> {
    if let Some(choices) = definition["oneOf"].as_array() {
        return choices.iter().flat_map(kinds).collect();
    }
    let words = definition["enum"].as_array().into_iter().flatten().chain(definition.get("const"));
    let bare = words.map(|word| (word.as_str().unwrap(), &Value::Null));
    bare.chain(fields(definition)).collect()
}

pub fn fields(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    object["properties"].as_object().into_iter().flatten().map(|(name, schema)| (name.as_str(), schema))
}

#[test]
fn the_published_schema_is_that_of_the_types() {
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(FILE, format!("{:#}\n", schema())).unwrap();
    }
    let published = serde_json::from_str::<Value>(&std::fs::read_to_string(FILE).unwrap());
    assert!(
        published.is_ok_and(|published| published == schema()),
        "docs/protocol.schema.json is stale. Write it anew with\n  UPDATE_SCHEMA=1 cargo test --workspace --test schema"
    );
}
