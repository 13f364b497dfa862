//! A board in a file: a row on each line.

use serde_json::Value;

use super::{decode, fields, json};
use crate::error::Error;

/// Three times what the largest board takes as UTF-16 with spaces between its cells.
pub const MAX_BYTES: usize = 128 << 10;

/// The lines that are not blank, or the rows of `{"layout": […]}` as the command line writes it.
pub fn rows(bytes: &[u8]) -> Result<Vec<String>, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(Error::FileTooLarge { max: MAX_BYTES });
    }
    let text = decode(bytes)?;
    if let Some(layout) = layout_field(&text) {
        return serde_json::from_value(layout).map_err(|_| Error::FileEmpty);
    }
    let rows: Vec<_> =
        text.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).map(String::from).collect();
    if rows.is_empty() { Err(Error::FileEmpty) } else { Ok(rows) }
}

/// Whether a file is meant as a board, and not as some other JSON document.
pub fn is_meant(bytes: &[u8]) -> bool {
    decode(bytes).is_ok_and(|text| {
        let is_json = text.contains(['{', '[', '｛', '［']);
        let has_cells =
            text.contains(['*', '＊']) || text.trim_start().starts_with(['.', '．', '。']);
        has_cells && !is_json || layout_field(&text).is_some()
    })
}

fn layout_field(text: &str) -> Option<Value> {
    let Ok(Value::Object(typed)) = json(text) else { return None };
    fields(typed).remove("layout")
}
