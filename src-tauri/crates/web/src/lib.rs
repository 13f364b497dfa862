//! [`App`] for a web worker. Everything crosses as JSON text, because JavaScript's numbers cannot
//! hold 64 bits. `static/engine/core.d.ts` declares this interface to the worker.

use std::panic;

use ninelives_play::{App, Document, Documents, Error, FORMAT, Notice, Now, SaveFailure};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json, value::RawValue};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn unix_ms() -> f64;
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn steady_ms() -> f64;
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

#[wasm_bindgen]
pub struct Core(App);

#[wasm_bindgen]
impl Core {
    /// `texts` are the stored documents, in the order of `names`. `unreadable` names those that
    /// could not be read, and `unavailable` says why storage could not be opened.
    #[wasm_bindgen(constructor)]
    pub fn open(
        names: Vec<String>,
        texts: Vec<String>,
        unreadable: Vec<String>,
        unavailable: Option<String>,
        entropy: u64,
    ) -> Self {
        // Left to itself, a panic says only "unreachable".
        panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
        let documents = names.into_iter().zip(texts).map(|(name, text)| read(name, text)).collect();
        let notices = unreadable.into_iter().map(|name| Notice::Unreadable { name });
        let notices = notices.chain(unavailable.map(|detail| Notice::Unavailable { detail }));
        Self(App::open(Documents(documents), notices.collect(), entropy, now()))
    }

    /// `{"Ok": reply}` or `{"Err": error}`.
    pub fn answer(&mut self, request: &str) -> String {
        let request = serde_json::from_str(request).map_err(Error::from);
        json!(request.and_then(|request| self.0.answer(request, now))).to_string()
    }

    /// How long the next save may wait. Zero if it is due.
    #[wasm_bindgen(js_name = saveWaitMs)]
    pub fn save_wait_ms(&self) -> Option<f64> {
        self.0.save_due_ms().map(|due_ms| due_ms.saturating_sub(now().steady_ms) as f64)
    }

    /// `[[name, text], …]`, where a `null` text means that the document is to be deleted.
    #[wasm_bindgen(js_name = beginSave)]
    pub fn begin_save(&mut self) -> String {
        let entry = |document: &Document| {
            json!([document.name, (!document.is_deletion()).then(|| json!(document).to_string())])
        };
        self.0.begin_save(now()).iter().map(entry).collect::<Value>().to_string()
    }

    /// `failure` says why the save failed, if it did.
    #[wasm_bindgen(js_name = endSave)]
    pub fn end_save(&mut self, failure: Option<String>, full: bool) {
        self.0.end_save(failure.map_or(Ok(()), |detail| Err(SaveFailure { full, detail })), now());
    }

    /// Whether there are changes that cannot be saved, as against ones that are about to be.
    #[wasm_bindgen(js_name = isUnableToSave)]
    pub fn is_unable_to_save(&self) -> bool {
        let stops_saving = |notice: &Notice| {
            matches!(
                notice,
                Notice::Newer
                    | Notice::Unavailable { .. }
                    | Notice::Unreadable { .. }
                    | Notice::Unsaved { .. }
            )
        };
        self.0.has_unsaved() && self.0.notices().iter().any(stops_saving)
    }

    pub fn notices(&self) -> String {
        json!(self.0.notices()).to_string()
    }
}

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

/// Text that is no document becomes the data of one, which the app then reports and sets aside.
fn read(name: String, text: String) -> Document<String> {
    let Stored { format, data } = serde_json::from_str(&text).unwrap_or_default();
    let data = match data {
        Some(data) if name.starts_with("rejected-") && quotes_empty_document(data) => "null".into(),
        Some(data) => data.get().to_owned(),
        None => json!(text).to_string(),
    };
    Document { name, format: format.unwrap_or(FORMAT), data }
}

/// An earlier release took a document with `null` data for damaged, and kept its whole text as a string.
/// Such a copy holds nothing.
fn quotes_empty_document(data: &RawValue) -> bool {
    serde_json::from_str::<String>(data.get()).is_ok_and(|text| {
        let stored: Stored = serde_json::from_str(&text).unwrap_or_default();
        stored.data.is_some_and(|data| data.get() == "null")
    })
}

fn now() -> Now {
    Now { unix_ms: unix_ms() as u64, steady_ms: steady_ms() as u64 }
}
