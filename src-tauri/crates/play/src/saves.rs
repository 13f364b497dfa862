//! Which documents need writing, by when, and what the player must be told about them.

use std::{collections::BTreeSet, fmt};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::Now;

/// The format version that this release writes, and the newest that it reads.
pub const FORMAT: u64 = 1;

/// One stored unit. A host keeps it under its name and need not look inside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document<Data = Value> {
    /// Lower-case letters, digits and hyphens.
    pub name: String,
    pub format: u64,
    pub data: Data,
}

/// What a host found in storage. The data is JSON text, so that a long history is read straight
/// into its records.
#[derive(Clone, Debug, Default)]
pub struct Documents(pub Vec<Document<String>>);

impl From<Vec<Document>> for Documents {
    fn from(documents: Vec<Document>) -> Self {
        let as_text = |Document { name, format, data }: Document| Document {
            name,
            format,
            data: data.to_string(),
        };
        Self(documents.into_iter().map(as_text).collect())
    }
}

/// Something about the saves that the player should know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Notice {
    /// One copy was damaged and the other was used.
    Restored { name: String },
    /// Nothing usable was left. What was there has been set aside.
    Damaged { name: String },
    /// A newer release wrote the saves. Nothing is written, so that they stay whole.
    Newer,
    /// Storage could not be opened. Nothing is written.
    Unavailable { detail: String },
    /// The last write failed. It is tried again until it works.
    Unsaved { failure: SaveFailure },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SaveFailure {
    /// There was no space left.
    pub full: bool,
    pub detail: String,
}

/// Names a document. They are written in this order, so a result is stored before the table that
/// it came from moves on, a rejected document is copied before it is replaced, and a marker follows
/// whatever replaces its version.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slot {
    Rejected(String),
    History(u32),
    Table(String),
    Kept,
    Removed(u32),
    Levels,
    LevelDraft,
    Settings,
}

impl Slot {
    /// `None` for a name that this release does not know, which is then left alone.
    pub fn named(name: &str) -> Option<Self> {
        match name.split_once('-') {
            Some(("history", page)) => page.parse().ok().map(Self::History),
            Some(("table", game)) => Some(Self::Table(game.to_owned())),
            Some(("removed", page)) => page.parse().ok().map(Self::Removed),
            Some(("rejected", name)) => Some(Self::Rejected(name.to_owned())),
            Some(("level", "draft")) => Some(Self::LevelDraft),
            None if name == "kept" => Some(Self::Kept),
            None if name == "levels" => Some(Self::Levels),
            None if name == "settings" => Some(Self::Settings),
            _ => None,
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rejected(name) => write!(f, "rejected-{name}"),
            Self::History(page) => write!(f, "history-{page:04}"),
            Self::Table(game) => write!(f, "table-{game}"),
            Self::Kept => f.write_str("kept"),
            Self::Removed(page) => write!(f, "removed-{page:04}"),
            Self::Levels => f.write_str("levels"),
            Self::LevelDraft => f.write_str("level-draft"),
            Self::Settings => f.write_str("settings"),
        }
    }
}

/// How many milliseconds a change may wait, leaving time for the write itself.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Delay {
    None = 0,
    Move = 80,
    Tick = 800,
    Retry = 2000,
}

#[derive(Default)]
pub(crate) struct Saves {
    pub notices: Vec<Notice>,
    /// Counts the changes that another device would want to hear of.
    pub revision: u64,
    changed: BTreeSet<Slot>,
    being_written: BTreeSet<Slot>,
    due_ms: Option<u64>,
}

impl Saves {
    pub fn mark(&mut self, slot: Slot, delay: Delay, now: Now) {
        let stays_here = matches!(slot, Slot::Settings | Slot::LevelDraft);
        self.revision += u64::from(!stays_here && !matches!(delay, Delay::Tick));
        self.changed.insert(slot);
        self.hurry(delay, now);
    }

    pub fn hurry(&mut self, delay: Delay, now: Now) {
        let due_ms = now.steady_ms + delay as u64;
        if !self.changed.is_empty() {
            self.due_ms = Some(self.due_ms.map_or(due_ms, |earlier| earlier.min(due_ms)));
        }
    }

    pub fn due_ms(&self) -> Option<u64> {
        self.due_ms.filter(|_| self.may_write())
    }

    pub fn begin(&mut self) -> Vec<Slot> {
        if self.may_write() {
            self.being_written.append(&mut self.changed);
            self.due_ms = None;
        }
        self.being_written.iter().cloned().collect()
    }

    pub fn end(&mut self, result: Result<(), SaveFailure>, now: Now) {
        self.notices.retain(|notice| !matches!(notice, Notice::Unsaved { .. }));
        let mut attempted = std::mem::take(&mut self.being_written);
        if let Err(failure) = result {
            self.notices.push(Notice::Unsaved { failure });
            self.changed.append(&mut attempted);
            self.hurry(Delay::Retry, now);
        }
    }

    /// Drops the notices of past events. The others stay for as long as they hold.
    pub fn dismiss(&mut self) {
        self.notices
            .retain(|notice| !matches!(notice, Notice::Restored { .. } | Notice::Damaged { .. }));
    }

    fn may_write(&self) -> bool {
        !self
            .notices
            .iter()
            .any(|notice| matches!(notice, Notice::Newer | Notice::Unavailable { .. }))
    }
}
