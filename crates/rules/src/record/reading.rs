//! Reading a record's JSON in bounded memory.
//!
//! A JSON value can take a hundred times the room of its text. So the log, which is the only long part of a record, is
//! taken one move at a time, and nothing else is kept past the size that a game can give it.

use std::fmt;

use crc32fast::Hasher;
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::Move;

/// The room for all that is not the log, counted in values and bytes of text.
/// The largest board and two positions on it take less than half.
const HEAD_ROOM: usize = 1 << 17;
/// The room for one move, which is enough for hundreds of outcomes.
const MOVE_ROOM: usize = 1 << 13;

/// A record's JSON, taken apart.
#[derive(Default)]
pub(super) struct Parts {
    /// The record with an empty log.
    pub head: Value,
    pub log: Vec<Move>,
    pub log_sum: LogSum,
    /// The first reason why some of it was not kept. Reading goes on, since it may be foreign or newer instead.
    pub fault: Option<serde_json::Error>,
}

/// The log's share of a checksum: that of its moves with commas between.
#[derive(Default)]
pub(super) struct LogSum(Option<Hasher>);

impl LogSum {
    pub fn add(&mut self, mut made: Value) {
        made.sort_all_objects();
        let comma = if self.0.is_some() { "," } else { "" };
        self.0.get_or_insert_default().update(format!("{comma}{made}").as_bytes());
    }

    pub fn append_to(&self, sum: &mut Hasher) {
        self.0.iter().for_each(|moves| sum.combine(moves));
    }
}

impl Parts {
    /// Takes `text` apart, and fails only if it is not JSON.
    pub fn of(text: &str) -> serde_json::Result<Self> {
        let (mut parts, mut json) = (Self::default(), serde_json::Deserializer::from_str(text));
        let reader = Reader { parts: &mut parts, room: &mut { HEAD_ROOM }, place: Place::Top };
        parts.head = reader.deserialize(&mut json)?;
        json.end().map(|()| parts)
    }

    fn take_move(&mut self, made: Value) {
        if self.fault.is_some() {
            return;
        }
        match Move::deserialize(&made) {
            Ok(typed) => {
                self.log.push(typed);
                self.log_sum.add(made);
            }
            Err(why) => self.fault = Some(Error::custom(format_args!("move {}: {why}", self.log.len() + 1))),
        }
    }
}

/// Splits `text` after its first JSON value.
pub(super) fn split_first_value(text: &str) -> serde_json::Result<(&str, &str)> {
    let mut parser = serde_json::Deserializer::from_str(text);
    IgnoredAny::deserialize(&mut parser)?;
    Ok(text.split_at(parser.into_iter::<IgnoredAny>().byte_offset()))
}

/// Returns the text that a checksum covers.
/// It is of the data and not of its spelling, so that an editor's spaces, line ends and key order change nothing.
pub(super) fn text_to_sum(mut json: Value) -> String {
    json.as_object_mut().map(|fields| fields.remove("checksum"));
    json.sort_all_objects();
    json.to_string()
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Top,
    Log,
    Elsewhere,
}

/// A reader of one value, which keeps as much of it as there is room for.
struct Reader<'a> {
    parts: &'a mut Parts,
    room: &'a mut usize,
    place: Place,
}

impl Reader<'_> {
    /// Takes room for one value with `bytes` of text, and says whether there was enough.
    fn fits(&mut self, bytes: usize) -> bool {
        *self.room = self.room.saturating_sub(1 + bytes);
        if *self.room == 0 {
            self.parts.fault.get_or_insert_with(|| Error::custom("a part of it is larger than any game's"));
        }
        *self.room > 0
    }

    fn inner(&mut self, place: Place) -> Reader<'_> {
        Reader { parts: self.parts, room: self.room, place }
    }

    fn with_room<'a>(&'a mut self, room: &'a mut usize) -> Reader<'a> {
        Reader { parts: self.parts, room, place: Place::Elsewhere }
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E>(mut self, text: &str) -> Result<Value, E> {
        Ok(self.fits(text.len()).then_some(text).into())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Value, A::Error> {
        let mut kept = Vec::new();
        if self.place == Place::Log {
            // Of a key that is given twice the last counts, as it does anywhere else.
            (self.parts.log, self.parts.log_sum) = Default::default();
            while let Some(made) = items.next_element_seed(self.with_room(&mut { MOVE_ROOM }))? {
                self.parts.take_move(made);
            }
        } else {
            while let Some(item) = items.next_element_seed(self.inner(Place::Elsewhere))? {
                kept.extend(self.fits(0).then_some(item));
            }
        }
        Ok(kept.into())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Value, A::Error> {
        let mut kept = Map::new();
        while let Some(key) = fields.next_key::<String>()? {
            let place = match (self.place, key.as_str()) {
                // These say whose file it is, so they are kept however much came before them.
                (Place::Top, "format" | "version") => {
                    kept.insert(key, fields.next_value_seed(self.with_room(&mut 64))?);
                    continue;
                }
                (Place::Top, "log") => Place::Log,
                _ => Place::Elsewhere,
            };
            // An entry of a map takes several times the memory of one in a list.
            let fits = self.fits(1 + key.len());
            let value = fields.next_value_seed(self.inner(place))?;
            kept.extend(fits.then_some((key, value)));
        }
        Ok(kept.into())
    }
}
