//! JSON values in few bytes. It knows no game, so a new option needs no change here.
//! `docs/sharing.md` gives the format.

use std::sync::LazyLock;

use data_encoding::HEXLOWER;
use serde_json::Value;

use super::{picture::Picture, varint};

/// A head is a type in three bits and a number in five.
const NUMBER: u8 = 0;
const TEXT: u8 = 1;
const LIST: u8 = 2;
const OBJECT: u8 = 3;
const KNOWN: u8 = 4;
const PICTURE: u8 = 5;
const AROUND_HEX: u8 = 6;
/// In a head, says that the number follows it.
const LARGE: u8 = 31;

/// No game comes near these, and they keep a short code from growing into a huge value.
const MAX_DEPTH: usize = 8;
const MAX_VALUES: usize = 1000;
/// A shorter run of hexadecimal digits saves nothing.
const MIN_HEX: usize = 12;

/// Values that are written as their line number. The file is part of version 1 and never changes.
static KNOWN_VALUES: LazyLock<Vec<Value>> =
    LazyLock::new(|| include_str!("known.jsonl").lines().flat_map(serde_json::from_str).collect());

pub(super) fn pack(value: &Value, bytes: &mut Vec<u8>) {
    if let Some(line) = KNOWN_VALUES.iter().position(|known| known == value) {
        return head(KNOWN, line as u64, bytes);
    }
    match value {
        Value::String(text) => pack_text(text, bytes),
        Value::Array(items) => match Picture::of(items) {
            Some(picture) => {
                head(PICTURE, items.len() as u64, bytes);
                picture.write(bytes);
            }
            None => {
                head(LIST, items.len() as u64, bytes);
                items.iter().for_each(|item| pack(item, bytes));
            }
        },
        Value::Object(fields) => {
            head(OBJECT, fields.len() as u64, bytes);
            for (key, field) in fields {
                pack(&key.as_str().into(), bytes);
                pack(field, bytes);
            }
        }
        // Null and the booleans are known, and records hold only whole numbers.
        _ => head(NUMBER, value.as_u64().unwrap_or_default(), bytes),
    }
}

fn pack_text(text: &str, bytes: &mut Vec<u8>) {
    let mut runs = text.split(|symbol| !matches!(symbol, '0'..='9' | 'a'..='f'));
    let hex = runs.find(|run| run.len() >= MIN_HEX).map(|run| &run[run.len() % 2..]);
    let around = hex.and_then(|hex| text.split_once(hex).zip(HEXLOWER.decode(hex.as_bytes()).ok()));
    let Some(((before, after), decoded)) = around else { return plain_text(text, bytes) };
    head(AROUND_HEX, decoded.len() as u64, bytes);
    bytes.extend(decoded);
    plain_text(before, bytes);
    plain_text(after, bytes);
}

fn plain_text(text: &str, bytes: &mut Vec<u8>) {
    if let Some(line) = KNOWN_VALUES.iter().position(|known| known == text) {
        return head(KNOWN, line as u64, bytes);
    }
    head(TEXT, text.len() as u64, bytes);
    bytes.extend(text.as_bytes());
}

fn head(kind: u8, number: u64, bytes: &mut Vec<u8>) {
    bytes.push(kind << 5 | number.min(LARGE.into()) as u8);
    if number >= LARGE.into() {
        varint::write(number, bytes);
    }
}

/// Every value in the bytes, or `None` if they are not all well formed.
pub(super) fn unpack(bytes: &[u8]) -> Option<Vec<Value>> {
    let mut reader = Reader { bytes, values: 0 };
    let mut values = Vec::new();
    while !reader.bytes.is_empty() {
        values.push(reader.value(0)?);
    }
    Some(values)
}

struct Reader<'a> {
    bytes: &'a [u8],
    values: usize,
}

impl Reader<'_> {
    fn value(&mut self, depth: usize) -> Option<Value> {
        self.values += 1;
        if depth > MAX_DEPTH || self.values > MAX_VALUES {
            return None;
        }
        let head = *self.bytes.split_off_first()?;
        let number = match head & LARGE {
            LARGE => varint::read(&mut self.bytes)?,
            small => small.into(),
        };
        if head >> 5 == NUMBER {
            return Some(number.into());
        }
        let (count, depth) = (usize::try_from(number).ok()?, depth + 1);
        match head >> 5 {
            TEXT => str::from_utf8(self.bytes.split_off(..count)?).ok().map(Value::from),
            LIST => (0..count).map(|_| self.value(depth)).collect(),
            OBJECT => (0..count).map(|_| Some((self.text(depth)?, self.value(depth)?))).collect(),
            KNOWN => KNOWN_VALUES.get(count).cloned(),
            PICTURE => Picture::read(count, &mut self.bytes).map(Value::from),
            AROUND_HEX => {
                let hex = HEXLOWER.encode(self.bytes.split_off(..count)?);
                Some([self.text(depth)?, hex, self.text(depth)?].concat().into())
            }
            _ => None,
        }
    }

    fn text(&mut self, depth: usize) -> Option<String> {
        self.value(depth)?.as_str().map(str::to_owned)
    }
}
