//! A map as a code: its text packed into one word, which fits in a link or a message.

use std::io::Read;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::NO_PAD;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};

use super::text::read_limited;
use super::{BadMap, Map, MapFault};

pub(super) const PREFIX: &str = "QMAP1-";
/// The end mark, which tells a code that was cut short from one that is damaged, and lets words follow it.
pub(super) const END: &str = ".END";
const BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD);

impl Map {
    /// The most characters in a code. The largest map that is drawn by hand takes under a tenth of this.
    pub const LONGEST_CODE: usize = 32 << 10;

    /// Returns a code that holds the whole map.
    pub fn code(&self) -> String {
        let mut packed = Vec::new();
        let mut packer = ZlibEncoder::new(self.source.as_bytes(), Compression::best());
        packer.read_to_end(&mut packed).expect("memory can be read");
        format!("{PREFIX}{}{END}", BASE64.encode(packed))
    }

    /// Says whether `text` holds the start of a code.
    pub fn has_code(text: &str) -> bool {
        text.contains(PREFIX)
    }

    /// Reads the code in `text`, which may be a link or a whole message, with its lines broken anywhere.
    pub fn from_code(name: &str, text: &str) -> Result<Self, BadMap> {
        let (_, rest) = text.split_once(PREFIX).ok_or_else(|| BadMap::of(MapFault::NotACode))?;
        let code: String = rest.chars().filter(|letter| !letter.is_whitespace()).take(Self::LONGEST_CODE).collect();
        let Some((letters, _)) = code.split_once(END) else {
            return Err(BadMap::of(if code.len() < Self::LONGEST_CODE {
                MapFault::CodeCut
            } else {
                MapFault::CodeTooLong
            }));
        };
        let damaged = || BadMap::of(MapFault::CodeDamaged);
        let packed = BASE64.decode(letters).map_err(|_| damaged())?;
        let text = read_limited(ZlibDecoder::new(&packed[..])).map_err(|_| damaged())?;
        Self::read(name, &text[..])
    }
}
