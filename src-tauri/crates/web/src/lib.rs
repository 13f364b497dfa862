//! [`App`] for a web worker. Everything crosses as JSON text, because JavaScript's numbers cannot
//! hold 64 bits. `static/engine/core.d.ts` declares this interface to the worker.

use std::{collections::HashMap, panic};

use ninelives_play::{App, Document, Error, FORMAT, Job, Notice, Now, SaveFailure, Step, Task};
use serde::{Deserialize, Deserializer, de::IgnoredAny};
use serde_json::{json, value::RawValue};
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
pub struct Core {
    app: App,
    /// The jobs whose tasks are with the solver's worker, by request.
    waiting: HashMap<u32, Job>,
}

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
        Self {
            app: App::open(documents, notices.collect(), entropy, now()),
            waiting: HashMap::new(),
        }
    }

    /// `{"Ok": reply}`, `{"Err": error}`, or `{"Task": text}` for [`solve`] and then [`Core::finish`].
    /// With a file, the request is a `FileRequest`.
    pub fn answer(&mut self, id: u32, request: &str, file: Option<Vec<u8>>) -> String {
        let step =
            serde_json::from_str(request).map_err(Error::from).and_then(|request| match file {
                Some(bytes) => self.app.handle_file(request, bytes, now()),
                None => self.app.handle(request, now()),
            });
        match step {
            Ok(Step::Job(job)) if job.task().is_some() => {
                let task = json!({"Task": json!(job.task()).to_string()});
                self.waiting.insert(id, job);
                task.to_string()
            }
            step => json!(step.and_then(|step| self.app.complete(step, now))).to_string(),
        }
    }

    /// Takes what [`solve`] gave, and answers as [`Core::answer`] does.
    pub fn finish(&mut self, id: u32, solved: String) -> String {
        match (self.waiting.remove(&id), serde_json::from_str(&solved)) {
            (Some(job), Ok(Ok::<_, IgnoredAny>(answer))) => {
                json!(self.app.finish(job.with_answer(answer), now())).to_string()
            }
            _ => solved,
        }
    }

    /// How long the next save may wait. Zero if it is due.
    #[wasm_bindgen(js_name = saveWaitMs)]
    pub fn save_wait_ms(&self) -> Option<f64> {
        self.app.save_due_ms().map(|due_ms| due_ms.saturating_sub(now().steady_ms) as f64)
    }

    /// Each document's name and then its text, which is empty if the document is to be deleted.
    #[wasm_bindgen(js_name = beginSave)]
    pub fn begin_save(&mut self) -> Vec<String> {
        let entry = |document: Document| {
            let Document { name, format, data } = &document;
            let text = format!(r#"{{"data":{data},"format":{format},"name":"{name}"}}"#);
            [name.clone(), if document.is_deletion() { String::new() } else { text }]
        };
        self.app.begin_save(now()).into_iter().flat_map(entry).collect()
    }

    /// `failure` says why the save failed, if it did.
    #[wasm_bindgen(js_name = endSave)]
    pub fn end_save(&mut self, failure: Option<String>, full: bool) {
        self.app
            .end_save(failure.map_or(Ok(()), |detail| Err(SaveFailure { full, detail })), now());
    }

    /// Whether there are changes that cannot be saved, as against ones that are about to be.
    #[wasm_bindgen(js_name = isUnableToSave)]
    pub fn is_unable_to_save(&self) -> bool {
        self.app.has_unsaved() && !self.app.is_saving()
    }

    pub fn notices(&self) -> String {
        json!(self.app.notices()).to_string()
    }
}

/// Runs a task, in a worker that holds no app.
#[wasm_bindgen]
pub fn solve(task: &str) -> String {
    let task = serde_json::from_str::<Task>(task).map_err(Error::from);
    json!(task.and_then(|task| task.run())).to_string()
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
fn read(name: String, text: String) -> Document {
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
