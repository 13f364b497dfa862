//! Bytes as a code that survives being pasted, and back. Every version must keep this envelope, so
//! that any release can tell a newer code from a damaged one.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use ninelives_games::half_width;

use super::varint;
use crate::error::CodeFault;

pub(super) const MAX_TEXT_BYTES: usize = 2 << 20;
const PREFIX: &str = "9LVS";
const VERSION: u8 = b'1';
/// Bounds the work on a text that is full of prefixes.
const MAX_TRIES: usize = 32;

/// Crockford's alphabet, which has no I, L, O or U.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".to_owned();
    Specification { symbols, ..Specification::new() }.encoding().expect("32 distinct symbols")
});

pub(super) fn encode(body: &[u8]) -> String {
    let mut bytes = Vec::new();
    varint::write(body.len() as u64, &mut bytes);
    bytes.extend(body);
    bytes.extend(checksum(VERSION, &bytes));
    format!("{PREFIX}{}{}", char::from(VERSION), BASE32.encode(&bytes))
}

/// The body of the first whole code in a text.
pub(super) fn decode(text: &str) -> Result<Vec<u8>, CodeFault> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(CodeFault::TooLong { max: MAX_TEXT_BYTES });
    }
    let (symbols, prefix) = (symbols(text), symbols(PREFIX));
    let mut fault = CodeFault::NoCode;
    for (start, _) in symbols.match_indices(&prefix).take(MAX_TRIES) {
        match checked_body(&symbols.as_bytes()[start + prefix.len()..]) {
            Some((VERSION, body)) => return Ok(body),
            Some(_) => return Err(CodeFault::Newer),
            None => fault = CodeFault::Damaged,
        }
    }
    Err(fault)
}

/// Whether a text has a whole code in it, or the plain start of one.
pub(crate) fn holds_code(text: &str) -> bool {
    text.contains(PREFIX) || matches!(decode(text), Ok(_) | Err(CodeFault::Newer))
}

/// The version and the body. The length comes first, so whatever follows the code is never read.
fn checked_body(symbols: &[u8]) -> Option<(u8, Vec<u8>)> {
    let (&version, symbols) = symbols.split_first()?;
    let head = BASE32.decode(symbols.get(..8)?).ok()?;
    let mut rest = head.as_slice();
    let length = usize::try_from(varint::read(&mut rest)?).ok().filter(|&n| n < symbols.len())?;
    let start = head.len() - rest.len();
    let bytes = BASE32.decode(symbols.get(..BASE32.encode_len(start + length + 4))?).ok()?;
    let (checked, sum) = bytes.split_last_chunk()?;
    (*sum == checksum(version, checked)).then(|| (version, checked[start..].to_vec()))
}

fn checksum(version: u8, bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(&[&[version], bytes].concat()).to_le_bytes()
}

/// The symbols of the alphabet that a text's characters are or look like, and nothing else.
fn symbols(text: &str) -> String {
    const LOOKS: &str = "OILUАВЕКМНОРСТУХавекмнорстухΟο";
    const MEANS: &str = "011VABEKMH0PCTYXABEKMH0PCTYX00";
    let symbol = |typed: char| {
        let plain = half_width(typed).to_ascii_uppercase();
        let meant = LOOKS.chars().zip(MEANS.chars()).find(|&(looks, _)| looks == plain);
        Some(meant.map_or(plain, |(_, means)| means)).filter(char::is_ascii_alphanumeric)
    };
    text.chars().filter_map(symbol).collect()
}
