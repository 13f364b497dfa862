//! What one copy of a document holds.

use ninelives_play::FORMAT;
use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};

/// The keys are in sorted order, as the file has them.
#[derive(Clone, Serialize, Deserialize)]
pub struct Envelope {
    checksum: u32,
    /// Compact, with sorted keys. It stays text, since a tree of values is many times larger.
    pub data: Box<RawValue>,
    pub format: u64,
    /// Counts the saves of this document, from 1.
    pub sequence: u64,
}

impl Envelope {
    pub fn with_checksum(format: u64, sequence: u64, data: String) -> serde_json::Result<Self> {
        let data = RawValue::from_string(data)?;
        Ok(Self { checksum: checksum(format, sequence, &data), data, format, sequence })
    }

    /// Reads a copy that is just as this release would write it, without parsing its data.
    pub fn untouched(bytes: &[u8]) -> Option<Self> {
        serde_json::from_slice(bytes).ok().filter(|it: &Self| {
            it.format <= FORMAT && it.checksum == checksum(it.format, it.sequence, &it.data)
        })
    }

    /// Reads a copy by its values, so a file that was only reformatted is still whole.
    pub fn reformatted(mut file: Value) -> Option<Self> {
        let (format, sequence) = (file["format"].as_u64()?, file["sequence"].as_u64()?);
        file.sort_all_objects();
        let copy = Self::with_checksum(format, sequence, file.get("data")?.to_string()).ok()?;
        (file["checksum"] == copy.checksum).then_some(copy)
    }
}

fn checksum(format: u64, sequence: u64, data: &RawValue) -> u32 {
    let mut crc = crc32fast::Hasher::new();
    for part in [&format!("[{format},{sequence},"), data.get(), "]"] {
        crc.update(part.as_bytes());
    }
    crc.finalize()
}
