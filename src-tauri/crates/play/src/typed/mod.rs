//! Input as people really save and type it. Every imported file is read through here.

pub mod board;
pub mod id;

use ninelives_games::half_width;
use serde_json::{Map, Value};

/// A place in a text, from 1, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, and ends every line with LF.
/// `None` for any other encoding, since a guess would garble names.
pub fn text(bytes: &[u8]) -> Option<String> {
    // Without a mark, the zero half of each ASCII character tells UTF-16 and its byte order.
    let zeros = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xFF, 0xFE, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ if !bytes.contains(&0) => String::from_utf8(bytes.to_vec()).ok()?,
        _ if zeros(1) > zeros(0) => utf16(bytes, u16::from_le_bytes)?,
        _ => utf16(bytes, u16::from_be_bytes)?,
    };
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    (!text.contains('\0')).then_some(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

/// The JSON object in a text. One that went by way of the clipboard may have words around it.
pub fn object(text: &str) -> &str {
    let ends = text.find('{').zip(text.rfind('}'));
    ends.and_then(|(from, to)| text.get(from..=to)).unwrap_or(text)
}

/// Parses JSON whose punctuation may be full-width or curly. Strings stay as they were typed.
pub fn json(text: &str) -> Result<Value, Place> {
    let plain = plain_punctuation(text);
    serde_json::from_str(&plain).map_err(|error| {
        let line = plain.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = line.char_indices().take_while(|&(byte, _)| byte < error.column()).count();
        Place { line: error.line(), column: column.max(1) }
    })
}

/// Swaps one character for one, so that a fault keeps its place.
fn plain_punctuation(text: &str) -> String {
    let mut closing_quote = None;
    let mut escaped = false;
    let plain = |symbol: char| match (closing_quote, symbol) {
        (None, '"' | '＂' | '“') => {
            closing_quote = Some(if symbol == '“' { '”' } else { symbol });
            '"'
        }
        (None, _) if symbol.is_whitespace() && !symbol.is_ascii() => ' ',
        (None, _) => half_width(symbol),
        (Some(quote), _) if symbol == quote && !escaped => {
            closing_quote = None;
            '"'
        }
        (Some(_), _) => {
            escaped = !escaped && symbol == '\\';
            symbol
        }
    };
    text.chars().map(plain).collect()
}

/// An object with its keys made [plain](id::plain).
pub fn fields(typed: Map<String, Value>) -> Map<String, Value> {
    typed.into_iter().map(|(key, value)| (id::plain(&key), value)).collect()
}
