//! Which documents need writing, by when, and what the player must be told about them.

use std::{collections::BTreeSet, fmt};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::clock::Now;

/// The format version that this release writes, and the newest that it reads.
pub const FORMAT: u64 = 2;

/// One stored unit. A host keeps it under its name and need not look inside.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// Lower-case letters, digits and hyphens.
    pub name: String,
    pub format: u64,
    /// JSON, which the app writes compact and with sorted keys. It is text because a tree of values
    /// is many times larger.
    pub data: String,
}

impl Document {
    /// Whether the host is to delete the document, in place of writing it.
    pub fn is_deletion(&self) -> bool {
        self.name.starts_with("rejected-") && self.data == "null"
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
    /// It was stored once, and both its copies have vanished.
    Missing { name: String },
    /// A document exists but cannot be read. The name is empty if none can. Nothing is written.
    Unreadable { name: String },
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

/// Names a document. Documents are written in this order, so that a crash between two loses nothing: an
/// item is stored in its new place before it leaves the old one, and a new version is stored before the
/// marker that removes the old one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slot {
    Rejected(String),
    Unknown(u32),
    Notes(u32),
    History(u32),
    Attempts(u32),
    Extras(u32),
    Kept,
    Table(String),
    Live,
    Removed(u32),
    Levels,
    Deleted,
    LevelDraft,
    Settings,
    Index,
}

impl Slot {
    /// `None` for a name that this release does not know, which is then left alone.
    pub fn named(name: &str) -> Option<Self> {
        match name.split_once('-').unwrap_or((name, "")) {
            ("rejected", name) => Some(Self::Rejected(name.to_owned())),
            ("unknown", page) => page.parse().ok().map(Self::Unknown),
            ("notes", page) => page.parse().ok().map(Self::Notes),
            ("history", page) => page.parse().ok().map(Self::History),
            ("attempts", page) => page.parse().ok().map(Self::Attempts),
            ("extras", page) => page.parse().ok().map(Self::Extras),
            ("deleted", "") => Some(Self::Deleted),
            ("kept", "") => Some(Self::Kept),
            ("table", game) => Some(Self::Table(game.to_owned())),
            ("removed", page) => page.parse().ok().map(Self::Removed),
            ("live", "") => Some(Self::Live),
            ("levels", "") => Some(Self::Levels),
            ("level", "draft") => Some(Self::LevelDraft),
            ("settings", "") => Some(Self::Settings),
            ("index", "") => Some(Self::Index),
            _ => None,
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rejected(name) => write!(f, "rejected-{name}"),
            Self::Unknown(page) => write!(f, "unknown-{page:04}"),
            Self::Notes(page) => write!(f, "notes-{page:04}"),
            Self::History(page) => write!(f, "history-{page:04}"),
            Self::Attempts(page) => write!(f, "attempts-{page:04}"),
            Self::Extras(page) => write!(f, "extras-{page:04}"),
            Self::Deleted => f.write_str("deleted"),
            Self::Kept => f.write_str("kept"),
            Self::Table(game) => write!(f, "table-{game}"),
            Self::Removed(page) => write!(f, "removed-{page:04}"),
            Self::Live => f.write_str("live"),
            Self::Levels => f.write_str("levels"),
            Self::LevelDraft => f.write_str("level-draft"),
            Self::Settings => f.write_str("settings"),
            Self::Index => f.write_str("index"),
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
    /// For a running game clock, so that killing the app loses little playing time.
    Clock = 5000,
}

#[derive(Default)]
pub(crate) struct Saves {
    pub notices: Vec<Notice>,
    /// Counts the changes that should start a sync.
    pub revision: u64,
    /// Every document that has been stored, so that one which vanishes is noticed.
    pub index: BTreeSet<Slot>,
    changed: BTreeSet<Slot>,
    being_written: BTreeSet<Slot>,
    /// The documents whose only unsaved changes came from an import or a sync.
    brought: BTreeSet<Slot>,
    /// The `brought` documents that did not fit on the disk. They are retried only when nothing else is
    /// waiting, so that a large import never stops the player's own games from being saved.
    held_back: BTreeSet<Slot>,
    due_ms: Option<u64>,
}

impl Saves {
    pub fn mark(&mut self, slot: Slot, delay: Delay, now: Now) {
        let stays_here =
            matches!(slot, Slot::Settings | Slot::LevelDraft | Slot::Live | Slot::Index);
        self.revision += u64::from(!stays_here && !matches!(delay, Delay::Tick | Delay::Clock));
        if !matches!(slot, Slot::Rejected(_) | Slot::Index) && self.index.insert(slot.clone()) {
            self.changed.insert(Slot::Index);
        }
        // These are not paged, so they still hold the imported items and stay `brought`.
        if !matches!(slot, Slot::Levels | Slot::Kept | Slot::Deleted) {
            self.brought.remove(&slot);
        }
        self.held_back.remove(&slot);
        self.changed.insert(slot);
        self.hurry(delay, now);
    }

    /// The documents with unsaved changes that did not come from an import or a sync.
    pub fn own_changes(&self) -> BTreeSet<Slot> {
        &(&self.changed | &self.being_written) - &self.brought
    }

    /// Marks every changed document except `own` as `brought`, and makes the save due at once.
    pub fn mark_brought(&mut self, own: &BTreeSet<Slot>, now: Now) {
        let is_brought = |slot: &&Slot| **slot != Slot::Index && !own.contains(slot);
        self.brought.extend(self.changed.iter().filter(is_brought).cloned());
        self.hurry(Delay::None, now);
    }

    /// The index without the held-back documents, which the next start would report as missing.
    pub fn written_index(&self) -> impl Iterator<Item = &Slot> {
        self.index.difference(&self.held_back)
    }

    pub fn hurry(&mut self, delay: Delay, now: Now) {
        let due_ms = now.steady_ms + delay as u64;
        if !self.changed.is_empty() || !self.held_back.is_empty() {
            self.due_ms = Some(self.due_ms.map_or(due_ms, |earlier| earlier.min(due_ms)));
        }
    }

    pub fn due_ms(&self) -> Option<u64> {
        self.due_ms.filter(|_| self.may_write())
    }

    pub fn begin(&mut self) -> Vec<Slot> {
        if self.may_write() {
            if self.changed.is_empty() && !self.held_back.is_empty() {
                self.changed = std::mem::take(&mut self.held_back);
                self.changed.insert(Slot::Index);
            }
            self.being_written.append(&mut self.changed);
            self.due_ms = None;
        }
        self.being_written.iter().cloned().collect()
    }

    pub fn end(&mut self, result: Result<(), SaveFailure>, now: Now) {
        let attempted = std::mem::take(&mut self.being_written);
        if result.is_err() || self.held_back.is_empty() {
            self.notices.retain(|notice| !matches!(notice, Notice::Unsaved { .. }));
        }
        let Err(failure) = result else {
            self.brought.retain(|slot| !attempted.contains(slot) || self.changed.contains(slot));
            return self.hurry(Delay::Retry, now);
        };
        let is_full = failure.full;
        self.notices.push(Notice::Unsaved { failure });
        if !is_full {
            // Retry everything at once, so that a host can write it all to a different store.
            self.changed.append(&mut self.held_back);
            self.changed.insert(Slot::Index);
        }
        let (mut brought, mut own): (BTreeSet<_>, BTreeSet<_>) =
            attempted.into_iter().partition(|slot| is_full && self.brought.contains(slot));
        // If only the index is left, it is saved later with the held-back documents.
        if !brought.is_empty() && own.iter().all(|slot| *slot == Slot::Index) {
            own.clear();
        }
        self.held_back.append(&mut brought);
        self.changed.append(&mut own);
        self.hurry(Delay::Retry, now);
    }

    pub fn has_unsaved(&self) -> bool {
        [&self.changed, &self.being_written, &self.held_back].iter().any(|it| !it.is_empty())
    }

    pub fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// Drops the notices of past events. Notices of a problem that persists stay.
    pub fn dismiss(&mut self) {
        use Notice::{Damaged, Missing, Restored};
        self.notices.retain(|it| !matches!(it, Restored { .. } | Damaged { .. } | Missing { .. }));
    }

    /// Whether all that is stored was loaded.
    pub fn is_complete(&self) -> bool {
        !self.notices.iter().any(|it| matches!(it, Notice::Newer | Notice::Unreadable { .. }))
    }

    /// Whether changes are reaching storage.
    pub fn is_working(&self) -> bool {
        self.may_write() && !self.notices.iter().any(|it| matches!(it, Notice::Unsaved { .. }))
    }

    fn may_write(&self) -> bool {
        self.is_complete()
            && !self.notices.iter().any(|it| matches!(it, Notice::Unavailable { .. }))
    }
}
