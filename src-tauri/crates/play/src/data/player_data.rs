//! Everything that is stored, apart from the tables.

use std::collections::{BTreeMap, BTreeSet};

use ninelives_games::{Random, Seed};
use serde_json::Value;

use super::{
    attempt::Attempt,
    deleted::Deleted,
    extras::Extras,
    figures::Figures,
    history::History,
    notes::{Note, SeenBoards},
    pages::Pages,
    saves::{Delay, Saves, Slot},
    settings::Settings,
    unfinished::UnfinishedGames,
    unknown::Unknown,
};
use crate::{
    cat::own_levels::{Draft, OwnLevels},
    catalog,
    clock::Now,
    error::Error,
    record::{Id, Record},
    round::Round,
};

pub(crate) struct PlayerData {
    /// The time of the current request.
    pub now: Now,
    pub random: Random,
    /// The serial of the last scene that was made for the page.
    pub scene_serial: u64,
    pub saves: Saves,
    pub settings: Settings,
    pub history: History,
    pub notes: Pages<Note>,
    pub attempts: Pages<Attempt>,
    pub extras: Extras,
    pub unknown: Pages<Unknown>,
    pub unfinished: UnfinishedGames,
    /// The versions of unfinished games that were played on, given up or deleted.
    pub removed: Pages<Id>,
    pub levels: OwnLevels,
    pub draft: Option<Draft>,
    /// Oldest first. It stays on its device.
    pub deleted: Vec<Deleted>,
    /// Documents that failed to load, kept under a new name so that they can be repaired.
    pub rejected: BTreeMap<String, Value>,
    pub(super) boards: SeenBoards,
    /// The game and the level of each `Passed` note.
    pub(super) passes: BTreeSet<(String, usize)>,
    pub(super) figures: Figures,
}

impl PlayerData {
    pub fn new(entropy: u64, now: Now) -> Self {
        Self {
            now,
            random: Random::new(Seed(entropy)),
            scene_serial: 0,
            saves: Saves::default(),
            settings: Settings::default(),
            history: History::default(),
            notes: Pages::default(),
            attempts: Pages::default(),
            extras: Extras::default(),
            unknown: Pages::default(),
            unfinished: UnfinishedGames::default(),
            removed: Pages::default(),
            levels: OwnLevels { levels: Vec::new(), removed: BTreeSet::new() },
            draft: None,
            deleted: Vec::new(),
            rejected: BTreeMap::new(),
            boards: SeenBoards::default(),
            passes: BTreeSet::new(),
            figures: Figures::default(),
        }
    }

    /// Empties every document but the settings. It leaves no markers, so a backup or another device
    /// brings all back.
    pub fn erase(&mut self) {
        let empty = Self::new(self.random.word(), self.now);
        let Self { saves, settings, scene_serial, rejected, .. } = std::mem::replace(self, empty);
        (self.saves, self.settings, self.scene_serial) = (saves, settings, scene_serial);
        // Looks are unlocked by progress, so they are reset too.
        if !std::mem::take(&mut self.settings.looks).is_empty() {
            self.save(Slot::Settings, Delay::None);
        }
        let stored = self.saves.index.iter().filter(|&slot| *slot != Slot::Settings).cloned();
        for slot in stored.chain(rejected.into_keys().map(Slot::Rejected)).collect::<Vec<_>>() {
            self.save(slot, Delay::None);
        }
    }

    pub fn save(&mut self, slot: Slot, delay: Delay) {
        self.saves.mark(slot, delay, self.now);
    }

    pub fn draw_id(&mut self) -> Id {
        Id::draw(&mut self.random)
    }

    /// A stored round, ready to be played, with its rival if it has one.
    pub fn restore(&self, game: &str, record: &Record) -> Result<Round, Error> {
        let rival = self.history.rival(record.rival.as_ref());
        Round::restore(catalog::find(game)?, record, rival.map(|rival| &rival.record))
    }

    /// The wall clock, or just after `earlier_ms` if that is later. This keeps events in order even
    /// when the clock is wrong.
    pub(super) fn time_after(&self, earlier_ms: u64) -> u64 {
        self.now.unix_ms.max(earlier_ms.saturating_add(1))
    }
}
