//! Getting a map's text out of a file, or out of what was pasted.

use std::io::Read;

use super::faults::{BadMap, MapFault};

/// The size limit of a map's file, in KiB. Our largest map takes about a fortieth of this.
const MAX_KIBIBYTES: u64 = 64;

/// Reads one byte more than a map may have, at most.
pub(super) fn read_limited(file: impl Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take((MAX_KIBIBYTES << 10) + 1).read_to_end(&mut bytes).map(|_| bytes)
}

pub(super) fn read_text(file: impl Read) -> Result<String, BadMap> {
    let bytes = read_limited(file).map_err(|error| BadMap::whole(format!("it cannot be read: {error}")))?;
    if bytes.len() as u64 > MAX_KIBIBYTES << 10 {
        return Err(BadMap::of(MapFault::TooLarge { kibibytes: MAX_KIBIBYTES }));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    if text.trim().is_empty() { Err(BadMap::of(MapFault::Empty)) } else { Ok(tidied(&text)) }
}

/// Undoes what a page or a chat does to text that is copied from it. Every line keeps its number.
fn tidied(text: &str) -> String {
    let tidy = |line: &str| {
        let (key, rest) = line.split_at(line.find(['"', '\'']).unwrap_or(line.len()));
        if line.starts_with("```") { String::new() } else { key.replace('\u{a0}', " ") + rest }
    };
    text.replace("\r\n", "\n").split(['\n', '\r']).map(tidy).collect::<Vec<_>>().join("\n")
}
