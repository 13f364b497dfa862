use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Condvar, Mutex, OnceLock, PoisonError},
    thread,
    time::{Duration, Instant, SystemTime},
};

use ninelives_play::{App, Notice, Now, Reply, SaveFailure, Step};
use serde_json::Value;
use tauri::{AppHandle, Emitter};

use crate::{
    locks::lock,
    saves::{Folder, Opened},
};

/// The running app. Its lock is never held while thinking or writing.
pub struct Engine {
    handle: AppHandle,
    started: Instant,
    app: Mutex<App>,
    /// Wakes the saver when the next save's time has changed.
    rescheduled: Condvar,
    /// Held for a whole save, so saves never overlap. `None` if nothing may be written.
    folder: Mutex<Option<Folder>>,
    on_news: OnceLock<Box<dyn Fn(News) + Send + Sync>>,
}

/// What a request has left for another device.
pub enum News {
    Progress,
    ForFriend,
}

impl Engine {
    pub fn start(handle: AppHandle, Opened { folder, documents, notices }: Opened) -> Arc<Self> {
        let started = Instant::now();
        let engine = Arc::new(Self {
            handle,
            started,
            app: Mutex::new(App::open(documents, notices, rand::random(), now(started))),
            rescheduled: Condvar::new(),
            folder: Mutex::new(folder),
            on_news: OnceLock::new(),
        });
        let saver = Arc::clone(&engine);
        thread::spawn(move || {
            loop {
                saver.sleep_until_due();
                saver.save();
            }
        });
        engine
    }

    pub fn answer(&self, request: Value) -> Reply {
        self.complete(self.change(|app, now| app.handle(request, now))?)
    }

    pub fn open_file(&self, request: Value, bytes: Vec<u8>) -> Reply {
        self.complete(self.change(|app, now| app.handle_file(request, bytes, now))?)
    }

    fn complete(&self, step: Step) -> Reply {
        match step {
            Step::Reply(reply) => Ok(reply),
            Step::Job(job) => {
                let result = job.run();
                self.change(|app, now| app.finish(result, now))
            }
        }
    }

    /// Sets the one callback.
    pub fn on_news(&self, watcher: impl Fn(News) + Send + Sync + 'static) {
        self.on_news.get_or_init(|| Box::new(watcher));
    }

    pub fn suspend(&self) {
        if self.with_app(|app, now| {
            app.suspend(now);
            app.has_frames_for_friend()
        }) {
            self.tell(News::ForFriend);
        }
        // Even with nothing due, this waits for a save that is under way.
        self.save();
    }

    /// Changes the app, and saves before returning if that cannot wait.
    fn change<T>(&self, change: impl FnOnce(&mut App, Now) -> T) -> T {
        // Checked under the same lock. Afterwards the saver thread may have started this save,
        // which would then look not due although it is unfinished.
        let (result, is_due, is_news, has_frames) = self.with_app(|app, now| {
            let revision = app.progress_revision();
            let result = change(app, now);
            let is_due = app.save_due_ms().is_some_and(|due_ms| due_ms <= now.steady_ms);
            (result, is_due, app.progress_revision() != revision, app.has_frames_for_friend())
        });
        if has_frames {
            self.tell(News::ForFriend);
        }
        if is_due {
            self.save();
        }
        if is_news {
            self.tell(News::Progress);
        }
        result
    }

    fn tell(&self, news: News) {
        if let Some(watcher) = self.on_news.get() {
            watcher(news);
        }
    }

    /// Every change to the app passes through here. It wakes the saver thread if the next save's
    /// time has changed, and sends the page new scenes and notices.
    pub fn with_app<T>(&self, change: impl FnOnce(&mut App, Now) -> T) -> T {
        let mut app = lock(&self.app);
        let (due_ms, notices) = (app.save_due_ms(), app.notices().to_vec());
        let now = now(self.started);
        let result = change(&mut app, now);
        for update in app.take_scene_updates(now) {
            if let Err(error) = self.handle.emit("scene", update) {
                eprintln!("Could not send the page a scene: {error}");
            }
        }
        if app.save_due_ms() != due_ms {
            self.rescheduled.notify_one();
        }
        if app.notices() != notices
            && let Err(error) = self.handle.emit("notices", app.notices())
        {
            eprintln!("Could not tell the page {:?}: {error}", app.notices());
        }
        result
    }

    /// Returns whether every change so far is on the disk.
    pub fn save(&self) -> bool {
        let mut folder = lock(&self.folder);
        let Some(folder) = folder.as_mut() else { return false };
        if folder.was_emptied() {
            self.with_app(|app, now| app.save_again(|_| true, now));
        }
        let write_all = AssertUnwindSafe(|| {
            let documents = self.with_app(App::begin_save);
            documents.into_iter().try_for_each(|document| folder.store(document))
        });
        // A panic counts as a failed save. Otherwise it would silently end the saver thread.
        let result = catch_unwind(write_all)
            .unwrap_or_else(|_| Err(SaveFailure { full: false, detail: "panic".to_owned() }));
        self.with_app(|app, now| {
            // Logged once, not at every retry.
            if let Err(failure) = &result
                && !app.notices().contains(&Notice::Unsaved { failure: failure.clone() })
            {
                eprintln!("Could not save: {}", failure.detail);
            }
            app.end_save(result, now);
            app.is_saving()
        })
    }

    /// Waits for the next save. No timer runs while there is nothing to save.
    fn sleep_until_due(&self) {
        let mut app = lock(&self.app);
        loop {
            let now_ms = now(self.started).steady_ms;
            app = match app.save_due_ms() {
                Some(due_ms) if due_ms <= now_ms => return,
                Some(due_ms) => {
                    let wait = Duration::from_millis(due_ms - now_ms);
                    let woken = self.rescheduled.wait_timeout(app, wait);
                    woken.unwrap_or_else(PoisonError::into_inner).0
                }
                None => self.rescheduled.wait(app).unwrap_or_else(PoisonError::into_inner),
            };
        }
    }
}

fn now(started: Instant) -> Now {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Now { unix_ms: since_1970.as_millis() as u64, steady_ms: started.elapsed().as_millis() as u64 }
}
