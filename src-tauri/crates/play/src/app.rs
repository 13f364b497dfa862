use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{
    app_state::AppState,
    backup::{self, Added, Batch, Key},
    cat,
    clock::Now,
    data::{self, Delay, Document, FORMAT, Notice, PlayerData, SaveFailure, Settings, Slot},
    error::Error,
    file_kind::FileKind,
    job::{self, Reply},
    kept, learn,
    live::{self, ForFriend, LinkEvent, Live},
    mines,
    progress::{self, Today},
    protocol::{FileRequest, Home, Request},
    scene_updates::SceneUpdate,
    share,
    table::{self, Card},
    upgrade,
};

pub type Step = job::Step<AppState>;
pub type Job = job::Job<AppState>;
pub type JobResult = job::JobResult<AppState>;

/// Every game, the progress and the settings.
pub struct App(AppState);

impl App {
    /// `notices` are the problems that the host found while reading the documents. A document that it
    /// restored from its spare copy is saved again.
    pub fn open(
        documents: Vec<Document>,
        mut notices: Vec<Notice>,
        entropy: u64,
        now: Now,
    ) -> Self {
        let mut app = Self(AppState::new(PlayerData::new(entropy, now)));
        let (newer, known): (Vec<_>, Vec<_>) =
            documents.into_iter().partition(|document| document.format > FORMAT);
        notices.extend(newer.first().map(|_| Notice::Newer));
        notices.iter().for_each(|notice| app.0.data.saves.notify(notice.clone()));
        let slots = known.into_iter().filter_map(|it| Some((Slot::named(&it.name)?, it.data)));
        let mut slots = Vec::from_iter(slots);
        upgrade::add_index(&mut slots);
        // The index goes first, as loading may add to it, and the tables last, as they refer to the rest.
        let (tables, mut others): (Vec<_>, Vec<_>) =
            slots.into_iter().partition(|(slot, _)| matches!(slot, Slot::Table(_)));
        others.sort_by_key(|(slot, _)| (*slot != Slot::Index, slot.clone()));
        let found: BTreeSet<_> =
            tables.iter().chain(&others).map(|(slot, _)| slot.clone()).collect();
        others.into_iter().for_each(|(slot, text)| app.load(slot, &text));
        data::notice_missing(&mut app.0.data, found);
        app.0.data.sweep();
        backup::adopt(&mut app.0.data);
        tables.into_iter().for_each(|(slot, text)| app.load(slot, &text));
        for notice in notices {
            if let Notice::Restored { name } = notice
                && let Some(slot) = Slot::named(&name)
            {
                app.0.data.save(slot, Delay::None);
            }
        }
        app
    }

    /// Takes a request of `protocol.rs`.
    pub fn handle(&mut self, request: Value, now: Now) -> Result<Step, Error> {
        let step = dispatch(serde_json::from_value(request)?, self.at(now));
        if let Ok(Step::Job(job)) = &step
            && let Some(task) = job.task()
        {
            self.0.tasks.begin(task);
        }
        self.save_clocks();
        step
    }

    /// Takes a `FileRequest` of `protocol.rs`, and the file.
    pub fn handle_file(&mut self, request: Value, bytes: Vec<u8>, now: Now) -> Result<Step, Error> {
        self.at(now);
        Ok(match serde_json::from_value(request)? {
            FileRequest::Identify => {
                Step::job(move || Ok(FileKind::of(&bytes)), |kind, _| Ok(json!(kind)))
            }
            FileRequest::Backup => backup::import(bytes),
            FileRequest::Pack => cat::import(bytes).within(|it: &mut AppState| &mut it.data),
            FileRequest::Mines { wants_position, agreed, anyway } => {
                mines::open(bytes, wants_position, agreed, anyway, now.unix_ms)
            }
        })
    }

    pub fn finish(&mut self, result: JobResult, now: Now) -> Reply {
        result.finish(self.at(now))
    }

    /// Runs a step's job on this thread, for hosts with no other to spare.
    pub fn complete(&mut self, step: Step, now: impl Fn() -> Now) -> Reply {
        match step {
            Step::Reply(reply) => Ok(reply),
            Step::Job(job) => self.finish(job.run(), now()),
        }
    }

    /// Handles a request and completes it.
    pub fn answer(&mut self, request: Value, now: impl Fn() -> Now) -> Reply {
        let step = self.handle(request, now())?;
        self.complete(step, now)
    }

    /// Pauses every game and makes all that is unsaved due at once.
    pub fn suspend(&mut self, now: Now) {
        self.at(now).suspend();
    }

    /// When the next save is due, in [`Now::steady_ms`]. If that time has come after a request, the
    /// host saves before it replies: a result is stored before it is shown.
    pub fn save_due_ms(&self) -> Option<u64> {
        self.0.data.saves.due_ms()
    }

    /// The documents to write, in order, stopping at the first failure. One save runs at a time, and
    /// ends with [`App::end_save`].
    pub fn begin_save(&mut self, now: Now) -> Vec<Document> {
        let AppState { data, tables, live, .. } = self.at(now);
        let slots = data.saves.begin();
        let document = |slot: Slot| {
            let table = tables.iter().find(|table| slot == table.slot());
            let mut data = match table {
                Some(table) => table.store(data),
                None if slot == Slot::Live => live.store(data),
                None => data::store(data, &slot)?,
            };
            data.sort_all_objects();
            Some(Document { name: slot.to_string(), format: FORMAT, data: data.to_string() })
        };
        slots.into_iter().filter_map(document).collect()
    }

    pub fn end_save(&mut self, result: Result<(), SaveFailure>, now: Now) {
        self.at(now).data.saves.end(result, now);
        self.save_clocks();
    }

    /// Marks documents to be saved at once, for a host that finds them missing from its store.
    pub fn save_again(&mut self, is_lacking: impl Fn(&str) -> bool, now: Now) {
        let data = &mut self.at(now).data;
        let rejected = data.rejected.keys().cloned().map(Slot::Rejected);
        let slots = data.saves.index.iter().cloned().chain(rejected).chain([Slot::Index]);
        for slot in Vec::from_iter(slots.filter(|slot| is_lacking(&slot.to_string()))) {
            data.save(slot, Delay::None);
        }
    }

    /// Whether any change is not on the disk.
    pub fn has_unsaved(&self) -> bool {
        self.0.data.saves.has_unsaved()
    }

    /// Whether changes are reaching storage.
    pub fn is_saving(&self) -> bool {
        self.0.data.saves.is_working()
    }

    pub fn notices(&self) -> &[Notice] {
        &self.0.data.saves.notices
    }

    /// The scenes that have changed without a reply that shows them. After each request and each
    /// merge, the host sends these to the page.
    pub fn take_scene_updates(&mut self, now: Now) -> Vec<SceneUpdate> {
        self.at(now).take_scene_updates()
    }

    pub fn finished_games(&self) -> usize {
        self.0.data.history.pages.count()
    }

    pub fn settings(&self) -> Settings {
        self.0.data.settings.clone()
    }

    /// Names every item of progress, in order. This takes a snapshot of the games under way, so the
    /// host saves what is due before it sends anything.
    pub fn inventory(&mut self, now: Now) -> Vec<Key> {
        backup::inventory(self.at(now))
    }

    /// Writes the items that `keys` name as one batch for [`Batch::read`]: at least one, then as many
    /// as fit. Returns the batch and how many keys it used. A key that names no item is skipped.
    pub fn batch(&self, keys: &[Key], max_bytes: usize) -> (Vec<u8>, usize) {
        backup::write_batch(keys, max_bytes, &self.0.data)
    }

    /// Takes in what a paired device has sent. No table changes rounds until it is next opened.
    pub fn merge(&mut self, batch: Batch, now: Now) -> Added {
        self.at(now).merging(|app| backup::merge(batch, &mut app.data))
    }

    /// Tells the app what has happened to the connection of this number, which is to a friend.
    pub fn hear_friend(&mut self, link: usize, event: LinkEvent, now: Now) -> ForFriend {
        let AppState { live, data, .. } = self.at(now);
        live.hear(link, event, data)
    }

    /// If so after a request, the host has the connection ask with [`LinkEvent::Woken`].
    pub fn has_frames_for_friend(&self) -> bool {
        self.0.live.has_frames()
    }

    /// Changes when there may be something new to sync, but not while a game runs on ticks.
    pub fn progress_revision(&self) -> u64 {
        self.0.data.saves.revision
    }

    fn at(&mut self, now: Now) -> &mut AppState {
        self.0.data.now = now;
        &mut self.0
    }

    fn load(&mut self, slot: Slot, text: &str) {
        if slot == Slot::Live {
            return self.0.live = Live::load(text);
        }
        let AppState { data, tables, .. } = &mut self.0;
        let loaded = match tables.iter_mut().find(|table| slot == table.slot()) {
            Some(table) => upgrade::table(text, data).and_then(|it| table.load(it, data)),
            None => data::load(data, &slot, text),
        };
        // Beside a newer release's saves, a document that fails to load is probably not damaged.
        if loaded.is_err() && !data.saves.notices.contains(&Notice::Newer) {
            data::set_aside(data, slot, text);
        }
    }

    fn save_clocks(&mut self) {
        self.0.tables.iter().for_each(|table| table.save_clock(&mut self.0.data));
    }
}

fn dispatch(request: Request, app: &mut AppState) -> Result<Step, Error> {
    let mut today = None;
    match request {
        Request::Table { game, command } => {
            let (table, data) = app.table(&game)?;
            return table::handle(command, table, data);
        }
        Request::Backup { command } => return backup::handle(command, app),
        Request::Kept { command } => return kept::handle(command, app).map(Step::Reply),
        Request::Learn { command } => return learn::handle(command, app),
        Request::Levels { command } => {
            let step = cat::handle(command, &mut app.data)?;
            return Ok(step.within(|app: &mut AppState| &mut app.data));
        }
        Request::Live { command } => {
            return live::handle(command, app, |app| (&mut app.live, &mut app.data));
        }
        Request::Mines { command } => return mines::handle(command, app),
        Request::Progress { command } => return progress::handle(command, app),
        Request::Share { command } => return share::handle(command, app),
        Request::Home { today: day } => today = day.map(|day| Today::of(app, day)),
        Request::Dismiss => app.data.saves.dismiss(),
        Request::Suspend => app.suspend(),
        Request::StopThinking => {
            app.tasks.stop_where(|_| true);
            return Ok(Step::Reply(Value::Null));
        }
        Request::Configure { settings } => {
            app.data.settings = settings;
            app.data.save(Slot::Settings, Delay::Move);
        }
    }
    let AppState { data, tables, .. } = app;
    Ok(Step::Reply(json!(Home {
        settings: data.settings.clone(),
        games: tables.iter().map(|table| Card::of(table, data)).collect(),
        today,
        finished: data.history.pages.count(),
        has_history: data.history.pages.count()
            + data.unfinished.current().len()
            + data.deleted.len()
            > 0,
        notices: data.saves.notices.clone(),
        is_saving: data.saves.is_working(),
    })))
}
