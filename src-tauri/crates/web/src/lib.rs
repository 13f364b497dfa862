//! [`App`] for a web worker. Everything crosses as JSON text, because JavaScript's numbers cannot
//! hold 64 bits. `static/engine/core.d.ts` declares this interface to the worker.

mod shared_app;
mod stored;
mod sync;

use std::{collections::HashMap, hint::black_box, panic};

use js_sys::Uint8Array;
use ninelives_play::{App, Document, Error, Job, Notice, SaveFailure, Step, Task, reply_text};
use ninelives_sync::{Node, SyncFailure};
use serde::de::IgnoredAny;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::{
    shared_app::{SharedApp, now},
    sync::SyncHost,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

#[wasm_bindgen]
pub struct Core {
    app: SharedApp,
    node: Node,
    /// The jobs whose tasks are with the solver's worker, by request.
    waiting: HashMap<u32, Job>,
}

#[wasm_bindgen]
impl Core {
    /// `texts` are the stored documents in the order of `names`, as UTF-8: a long string is slow to
    /// pass. `unreadable` names those that could not be read, and `unavailable` says why storage
    /// could not be opened.
    #[wasm_bindgen(constructor)]
    pub fn open(
        names: Vec<String>,
        texts: Vec<Uint8Array>,
        unreadable: Vec<String>,
        unavailable: Option<String>,
        entropy: u64,
        sync_host: SyncHost,
    ) -> Self {
        // Without a hook, the console shows a panic only as "unreachable".
        panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
        reserve_memory(texts.iter().map(|text| text.length() as usize).sum());
        let read = |(name, text): (_, Uint8Array)| stored::read(name, &text.to_vec());
        let documents = names.into_iter().zip(texts).map(read).collect();
        let notices = unreadable.into_iter().map(|name| Notice::Unreadable { name });
        let notices = notices.chain(unavailable.map(|detail| Notice::Unavailable { detail }));
        let app = SharedApp::new(App::open(documents, notices.collect(), entropy, now()));
        Self { node: sync::open(app.clone(), sync_host), app, waiting: HashMap::new() }
    }

    /// `{"Ok": reply}`, `{"Err": error}`, or `{"Task": text}`, which is for [`solve`] and then
    /// [`Core::finish`]. With a file, the request is a `FileRequest`.
    pub fn answer(&mut self, id: u32, request: &str, file: Option<Vec<u8>>) -> String {
        let step = self.change(|app| match file {
            Some(bytes) => app.handle_file(serde_json::from_str(request)?, bytes, now()),
            None => app.handle(serde_json::from_str(request)?, now()),
        });
        match step {
            Ok(Step::Job(job)) if job.task().is_some() => {
                let task = json!({"Task": json!(job.task()).to_string()});
                self.waiting.insert(id, job);
                task.to_string()
            }
            step => reply_text(self.change(|app| app.complete(step?, now))),
        }
    }

    /// The requests whose tasks nobody wants any more. They will not be finished.
    #[wasm_bindgen(js_name = takeStopped)]
    pub fn take_stopped(&mut self) -> Vec<u32> {
        let is_stopped = |_: &_, job: &mut Job| job.task().is_some_and(|task| task.is_stopped());
        self.waiting.extract_if(is_stopped).map(|(id, _)| id).collect()
    }

    /// Takes what [`solve`] gave, and answers as [`Core::answer`] does.
    pub fn finish(&mut self, id: u32, solved: String) -> String {
        match (self.waiting.remove(&id), serde_json::from_str(&solved)) {
            (Some(job), Ok(Ok::<_, IgnoredAny>(answer))) => {
                reply_text(self.change(|app| app.finish(job.with_answer(answer), now())))
            }
            (Some(_), _) => solved,
            (None, _) => reply_text(Err(Error::Stale)),
        }
    }

    /// Takes a `SyncCommand`, and answers `{"Ok": status}` or `{"Err": error}`.
    pub fn sync(&self, command: &str) -> String {
        let command = serde_json::from_str(command).map_err(Error::from);
        json!(command.map(|command| self.node.handle(command))).to_string()
    }

    /// Call it at the start, and when the page comes back to the front.
    #[wasm_bindgen(js_name = resumeSync)]
    pub fn resume_sync(&self) {
        self.node.resume();
    }

    #[wasm_bindgen(js_name = keysNotSaved)]
    pub fn keys_not_saved(&self) {
        self.node.refuse(SyncFailure::Storage);
    }

    /// How long the next save may wait. Zero if it is due.
    #[wasm_bindgen(js_name = saveWaitMs)]
    pub fn save_wait_ms(&self) -> Option<f64> {
        self.app.lock().save_due_ms().map(|due_ms| due_ms.saturating_sub(now().steady_ms) as f64)
    }

    /// Each document's name and then its text, which is empty if the document is to be deleted.
    #[wasm_bindgen(js_name = beginSave)]
    pub fn begin_save(&mut self) -> Vec<String> {
        let entry = |document: Document| [document.name.clone(), stored::text(&document)];
        self.app.lock().begin_save(now()).into_iter().flat_map(entry).collect()
    }

    /// Marks these documents to be saved now, or all of them if `names` is `None`.
    #[wasm_bindgen(js_name = saveAgain)]
    pub fn save_again(&mut self, names: Option<Vec<String>>) {
        let is_named =
            |name: &str| names.as_ref().is_none_or(|all| all.iter().any(|it| it == name));
        self.app.lock().save_again(is_named, now());
    }

    /// `failure` says why the save failed, if it did.
    #[wasm_bindgen(js_name = endSave)]
    pub fn end_save(&mut self, failure: Option<String>, full: bool) {
        self.app
            .lock()
            .end_save(failure.map_or(Ok(()), |detail| Err(SaveFailure { full, detail })), now());
    }

    /// Whether there are unsaved changes and saving is failing.
    #[wasm_bindgen(js_name = isUnableToSave)]
    pub fn is_unable_to_save(&self) -> bool {
        let app = self.app.lock();
        app.has_unsaved() && !app.is_saving()
    }

    pub fn notices(&self) -> String {
        json!(self.app.lock().notices()).to_string()
    }

    /// A JSON list of `SceneUpdate`s.
    #[wasm_bindgen(js_name = takeSceneUpdates)]
    pub fn take_scene_updates(&mut self) -> String {
        json!(self.app.lock().take_scene_updates(now())).to_string()
    }

    /// Changes the app, and tells the sync node if there is now something new to send.
    fn change<T>(&self, change: impl FnOnce(&mut App) -> T) -> T {
        let mut app = self.app.lock();
        let revision = app.progress_revision();
        let result = change(&mut app);
        let (is_news, has_frames) =
            (app.progress_revision() != revision, app.has_frames_for_friend());
        drop(app);
        if is_news {
            self.node.progress_changed();
        }
        if has_frames {
            self.node.wake_guest();
        }
        result
    }
}

/// The allocator grows WebAssembly's memory 64 KB at a time, and each step is slow. This grows it once,
/// by about what documents of this size take when they are loaded.
fn reserve_memory(document_bytes: usize) {
    let mut room = Vec::<u8>::new();
    _ = room.try_reserve(document_bytes.saturating_mul(3));
    black_box(room);
}

/// Runs a task, in a worker that holds no app.
#[wasm_bindgen]
pub fn solve(task: &str) -> String {
    let task = serde_json::from_str::<Task>(task).map_err(Error::from);
    reply_text(task.and_then(|task| task.run()))
}
