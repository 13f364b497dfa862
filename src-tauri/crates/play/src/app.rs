use std::collections::BTreeMap;

use ninelives_games::{Random, Seed};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    Added, Document, Documents, Error, FORMAT, Key, Notice, Now, Parcel, Reply, SaveFailure, Step,
    Thought, catalog,
    desk::{Desk, find},
    history::History,
    ledger::{self, Kept, Ledger, LedgerCommand},
    levels::Shelf,
    progress::Progress,
    protocol::{Home, Request},
    saves::{Delay, Saves, Slot},
    settings::Settings,
    table::{AnyTable, Shared},
};

/// Every game, the progress and the settings.
pub struct App {
    tables: Vec<Box<dyn AnyTable>>,
    shelf: Shelf,
    progress: Progress,
    settings: Settings,
    shared: Shared,
    /// Documents that made no sense, kept under a new name in case they can be mended.
    rejected: BTreeMap<String, Value>,
}

impl App {
    /// `notices` are the host's own findings about the documents. A restored one is written again.
    pub fn open(
        documents: impl Into<Documents>,
        notices: Vec<Notice>,
        entropy: u64,
        now: Now,
    ) -> Self {
        let shared = Shared {
            random: Random::new(Seed(entropy)),
            history: History::default(),
            ledger: Ledger::default(),
            saves: Saves::default(),
        };
        let mut app = Self {
            tables: catalog::tables(),
            shelf: Shelf::default(),
            progress: Progress::default(),
            settings: Settings::default(),
            shared,
            rejected: BTreeMap::new(),
        };
        notices.into_iter().for_each(|notice| app.notify(notice, now));
        let (newer, known): (Vec<_>, Vec<_>) =
            documents.into().0.into_iter().partition(|document| document.format > FORMAT);
        if !newer.is_empty() {
            app.notify(Notice::Newer, now);
        }
        known.into_iter().for_each(|document| app.load(document, now));
        app.tables.iter_mut().for_each(|table| table.settle(&mut app.shared, now));
        app.shared.sweep(Delay::None, now);
        app
    }

    pub fn handle(&mut self, request: Value, now: Now) -> Step {
        self.dispatch(request, now).unwrap_or_else(|error| Step::Reply(Err(error)))
    }

    pub fn conclude(&mut self, thought: Thought, now: Now) -> Reply {
        if thought.game == Shelf::JOB {
            return self.shelf.conclude(thought, &mut self.shared, now);
        }
        if thought.game == ledger::JOB {
            return ledger::conclude(thought, self.desk(), now);
        }
        if thought.game == Progress::JOB {
            let Self { tables, shelf, shared, progress, .. } = self;
            return progress.conclude(thought, Desk { tables, shelf, shared }, now);
        }
        find(&mut self.tables, thought.game)?.conclude(thought, &mut self.shared, now)
    }

    /// Handles a request and does its thinking too, for hosts with no other thread to spare.
    pub fn answer(&mut self, request: Value, now: impl Fn() -> Now) -> Reply {
        match self.handle(request, now()) {
            Step::Reply(reply) => reply,
            Step::Think(job) => self.conclude(job.run(), now()),
        }
    }

    /// Pauses every game and makes all that is unsaved due at once.
    pub fn suspend(&mut self, now: Now) {
        self.tables.iter_mut().for_each(|table| table.pause(&mut self.shared, now));
        self.shared.saves.hurry(Delay::None, now);
    }

    /// When the next save is due, in [`Now::steady_ms`]. If that time has come after a request, the
    /// host saves before it replies: a result is stored before it is shown.
    pub fn save_due_ms(&self) -> Option<u64> {
        self.shared.saves.due_ms()
    }

    /// The documents to write, in order, stopping at the first failure. One save runs at a time, and
    /// ends with [`App::end_save`].
    pub fn begin_save(&mut self, now: Now) -> Vec<Document> {
        let slots = self.shared.saves.begin();
        let document = |slot| {
            Some(Document { data: self.store(&slot, now)?, name: slot.to_string(), format: FORMAT })
        };
        slots.into_iter().filter_map(document).collect()
    }

    pub fn end_save(&mut self, result: Result<(), SaveFailure>, now: Now) {
        self.shared.saves.end(result, now);
    }

    pub fn notices(&self) -> &[Notice] {
        &self.shared.saves.notices
    }

    /// Names every item of progress, in order. This seals the games under way, so the host saves
    /// what is due before it sends anything.
    pub fn inventory(&mut self, now: Now) -> Vec<Key> {
        ledger::inventory(self.desk(), now)
    }

    /// Packs the first of `keys`, and as many more as fit, for [`Parcel::read`]. Returns how many
    /// it took. One that names nothing here is skipped.
    pub fn parcel(&self, keys: &[Key], max_bytes: usize) -> (Vec<u8>, usize) {
        ledger::pack(keys, max_bytes, &self.shelf, &self.shared)
    }

    /// Adds what is new. No table changes rounds until it is next opened.
    pub fn merge(&mut self, parcel: Parcel, now: Now) -> Added {
        ledger::merge(parcel, self.desk(), now)
    }

    /// Changes when there may be something new to sync, but not while a game runs on ticks.
    pub fn progress_revision(&self) -> u64 {
        self.shared.saves.revision
    }

    fn desk(&mut self) -> Desk<'_> {
        Desk { tables: &mut self.tables, shelf: &mut self.shelf, shared: &mut self.shared }
    }

    fn dispatch(&mut self, request: Value, now: Now) -> Result<Step, Error> {
        match serde_json::from_value(request)? {
            Request::Table { game, command } => {
                return find(&mut self.tables, &game)?.handle(command, &mut self.shared, now);
            }
            Request::Ledger { command } => {
                if matches!(command, LedgerCommand::Erase) {
                    self.forget(now);
                }
                return ledger::handle(command, self.desk(), now);
            }
            Request::Levels { command } => {
                return Ok(self.shelf.handle(command, &mut self.shared, now));
            }
            Request::Progress { command } => {
                let Self { tables, shelf, shared, progress, .. } = self;
                return progress.handle(command, Desk { tables, shelf, shared }, now);
            }
            Request::Home => {}
            Request::Dismiss => self.shared.saves.dismiss(),
            Request::Suspend => self.suspend(now),
            Request::Configure { settings } => {
                self.settings = settings;
                self.shared.saves.mark(Slot::Settings, Delay::Move, now);
            }
        }
        let games = self.tables.iter().map(|table| table.card(&self.shared.ledger)).collect();
        Ok(Step::Reply(Ok(json!(Home {
            settings: self.settings.clone(),
            games,
            notices: self.notices().to_vec()
        }))))
    }

    /// Erases the traces of progress that the ledger does not hold.
    fn forget(&mut self, now: Now) {
        self.progress = Progress::default();
        for (name, data) in &mut self.rejected {
            *data = Value::Null;
            self.shared.saves.mark(Slot::Rejected(name.clone()), Delay::None, now);
        }
    }

    fn notify(&mut self, notice: Notice, now: Now) {
        if let Notice::Restored { name } = &notice
            && let Some(slot) = Slot::named(name)
        {
            self.shared.saves.mark(slot, Delay::None, now);
        }
        if !self.notices().contains(&notice) {
            self.shared.saves.notices.push(notice);
        }
    }

    fn load(&mut self, Document { name, data, .. }: Document<String>, now: Now) {
        let Some(slot) = Slot::named(&name) else { return };
        // A newer release may well make sense of what this one cannot.
        if self.load_slot(&slot, &data).is_err() && !self.notices().contains(&Notice::Newer) {
            let new_name = format!("{name}-{:x}", self.shared.random.word());
            self.rejected.insert(new_name.clone(), as_value(&data));
            self.shared.saves.mark(Slot::Rejected(new_name), Delay::None, now);
            self.shared.saves.mark(slot, Delay::None, now);
            self.notify(Notice::Damaged { name }, now);
        }
    }

    fn load_slot(&mut self, slot: &Slot, text: &str) -> Result<(), Error> {
        let Shared { history, ledger, .. } = &mut self.shared;
        match slot {
            Slot::Levels => self.shelf.load(&as_value(text))?,
            Slot::LevelDraft => self.shelf.set_draft(serde_json::from_str(text)?)?,
            Slot::Settings => self.settings = Settings::deserialize(&as_value(text))?,
            Slot::History(page) => history.load_page(*page, serde_json::from_str(text)?),
            Slot::Removed(page) => ledger.removed.load_page(*page, serde_json::from_str(text)?),
            Slot::Kept => ledger.kept = Kept::load(text, &self.tables)?,
            // The table of a game that this release lacks is left alone.
            Slot::Table(game) => {
                find(&mut self.tables, game).map_or(Ok(()), |table| table.load(&as_value(text)))?
            }
            Slot::Rejected(name) => drop(self.rejected.insert(name.clone(), as_value(text))),
        }
        Ok(())
    }

    fn store(&self, slot: &Slot, now: Now) -> Option<Value> {
        match slot {
            Slot::Levels => Some(json!(self.shelf)),
            Slot::LevelDraft => Some(json!(self.shelf.draft())),
            Slot::Settings => Some(json!(self.settings)),
            Slot::History(page) => Some(json!(self.shared.history.page(*page))),
            Slot::Removed(page) => Some(json!(self.shared.ledger.removed.page(*page))),
            Slot::Kept => Some(json!(self.shared.ledger.kept)),
            Slot::Table(game) => {
                self.tables.iter().find(|table| table.game() == game).map(|table| table.store(now))
            }
            Slot::Rejected(name) => self.rejected.get(name).cloned(),
        }
    }
}

/// Text that is no JSON becomes a string, which no document is, so it is reported and set aside.
fn as_value(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|_| text.into())
}
