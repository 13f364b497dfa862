//! Documents as IndexedDB holds them.

use ninelives_play::{Document, FORMAT};
use serde::{Deserialize, Deserializer};
use serde_json::{json, value::RawValue};

#[derive(Default, Deserialize)]
struct Stored<'a> {
    format: Option<u64>,
    #[serde(borrow, default, deserialize_with = "present")]
    data: Option<&'a RawValue>,
}

/// A plain `Option` would read `null`, which is valid data, as an absent key.
fn present<'de, D: Deserializer<'de>>(input: D) -> Result<Option<&'de RawValue>, D::Error> {
    Deserialize::deserialize(input).map(Some)
}

/// Text that is not a valid document is wrapped as a JSON string, which the app then reports as
/// damaged and sets aside.
pub fn read(name: String, text: &[u8]) -> Document {
    let Stored { format, data } = serde_json::from_slice(text).unwrap_or_default();
    let data = match data {
        Some(data) if name.starts_with("rejected-") && quotes_empty_document(data) => "null".into(),
        Some(data) => data.get().to_owned(),
        None => json!(String::from_utf8_lossy(text)).to_string(),
    };
    Document { name, format: format.unwrap_or(FORMAT), data }
}

/// Whether this is a set-aside copy of an empty document. An earlier release mistook `null` data
/// for damage, and kept the document's whole text as a string.
fn quotes_empty_document(data: &RawValue) -> bool {
    serde_json::from_str::<String>(data.get()).is_ok_and(|text| {
        let stored: Stored = serde_json::from_str(&text).unwrap_or_default();
        stored.data.is_some_and(|data| data.get() == "null")
    })
}

/// Empty if the document is to be deleted.
pub fn text(document: &Document) -> String {
    let Document { name, format, data } = document;
    let text = || format!(r#"{{"data":{data},"format":{format},"name":"{name}"}}"#);
    if document.is_deletion() { String::new() } else { text() }
}
