use std::collections::{BTreeMap, BTreeSet, HashSet};

use ninelives_games::{Random, cat::levels::Level};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{BadPack, Draft, Pack, PackFault, pack};
use crate::{Error, record::is_id};

/// The player's own levels, oldest first.
///
/// A version never changes: an edit removes one and adds another. So two shelves merge as the union
/// of their versions less the union of their markers, and rival edits of one level both survive.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Shelf {
    levels: Vec<Version>,
    /// The versions that were deleted or replaced.
    removed: BTreeSet<String>,
    /// A document of its own, as it changes with every stroke.
    #[serde(skip)]
    draft: Option<Draft>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Version {
    id: String,
    pub version: String,
    /// Orders the shelf the same after a merge.
    #[serde(default)]
    pub place: u64,
    pub level: Level,
}

impl Version {
    /// As it travels: each device proves par for itself.
    pub fn without_par(&self) -> Self {
        Self { level: Level { par: None, ..self.level.clone() }, ..self.clone() }
    }

    /// Checks and judges a level from outside, one of `count` that share the search.
    pub fn checked(self, count: usize) -> Result<Self, String> {
        if !is_id(&self.id) || !is_id(&self.version) {
            return Err("a level's id is not 16 hexadecimal digits".to_owned());
        }
        let level = pack::tidy(self.level).map_err(|fault| format!("a level is bad: {fault}"))?;
        // One that a better solver finds unwinnable is still the player's work.
        let par = pack::par(&level, Pack::nodes_each(count)).unwrap_or_default();
        Ok(Self { level: Level { par, ..level }, ..self })
    }

    /// Two devices may each have given out the same place.
    fn rank(&self) -> (u64, &str) {
        (self.place, &self.id)
    }

    fn goes_by(&self, handle: &str) -> bool {
        self.id == handle || self.version == handle
    }
}

impl Shelf {
    pub fn load(&mut self, stored: &Value) -> Result<(), Error> {
        let shelf = Self::deserialize(stored)?;
        shelf.levels.iter().try_for_each(|kept| kept.level.position().map(drop))?;
        *self = Self { draft: self.draft.take(), ..shelf };
        Ok(())
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    pub fn set_draft(&mut self, draft: Option<Draft>) -> Result<(), Error> {
        self.draft = draft.map(Draft::checked).transpose()?;
        Ok(())
    }

    pub fn levels(&self) -> &[Version] {
        &self.levels
    }

    pub fn removed(&self) -> impl Iterator<Item = &String> {
        self.removed.iter()
    }

    /// What the page calls each level: its id, or its version where rival edits share the id.
    pub(super) fn handles(&self) -> impl Iterator<Item = (&str, &Level)> {
        let mut is_shared = BTreeMap::new();
        for kept in &self.levels {
            is_shared.entry(&kept.id).and_modify(|shared| *shared = true).or_insert(false);
        }
        self.levels.iter().map(move |Version { id, version, level, .. }| {
            (if is_shared[id] { version } else { id }.as_str(), level)
        })
    }

    /// Returns how many levels came and how many went, or `None` if nothing changed.
    pub fn merge(
        &mut self,
        levels: Vec<Version>,
        removed: BTreeSet<String>,
    ) -> Option<(usize, usize)> {
        let markers = self.removed.len();
        self.removed.extend(removed);
        let gone = self.levels.extract_if(.., |kept| self.removed.contains(&kept.version)).count();
        let mut here: BTreeSet<_> = self.levels.iter().map(|kept| kept.version.clone()).collect();
        let mut new = 0;
        for level in levels {
            if !self.removed.contains(&level.version) && here.insert(level.version.clone()) {
                let index = self.levels.partition_point(|kept| kept.rank() <= level.rank());
                self.levels.insert(index, level);
                new += 1;
            }
        }
        (new + gone > 0 || self.removed.len() > markers).then_some((new, gone))
    }

    /// Replaces the level with this id. If there is none, as when it was removed meanwhile, the
    /// work is kept as a new level.
    pub(super) fn keep(
        &mut self,
        id: Option<&str>,
        level: Level,
        random: &mut Random,
    ) -> Result<(), BadPack> {
        let Some(kept) = self.levels.iter_mut().find(|kept| id.is_some_and(|id| kept.goes_by(id)))
        else {
            return self.add(vec![level], random).map(drop);
        };
        self.removed.insert(std::mem::replace(&mut kept.version, draw_id(random)));
        kept.level = level;
        Ok(())
    }

    /// Adds the levels that are not here yet, or none if they do not all fit. Returns how many.
    pub fn add(&mut self, mut levels: Vec<Level>, random: &mut Random) -> Result<usize, BadPack> {
        let identity = |level: &Level| (level.name.clone(), level.puzzle());
        let mut seen: HashSet<_> = self.levels.iter().map(|kept| identity(&kept.level)).collect();
        levels.retain(|level| seen.insert(identity(level)));
        let added = levels.len();
        // A merge may have filled the shelf past the limit.
        if added > 0 && self.levels.len() + added > Pack::MAX_LEVELS {
            return Err(PackFault::NoRoom { max: Pack::MAX_LEVELS }.into());
        }
        for level in levels {
            let place = self.levels.last().map_or(0, |last| last.place.saturating_add(1));
            let (id, version) = (draw_id(random), draw_id(random));
            self.levels.push(Version { id, version, place, level });
        }
        Ok(added)
    }

    pub(super) fn remove(&mut self, id: &str) {
        let gone = self.levels.extract_if(.., |kept| kept.goes_by(id));
        self.removed.extend(gone.map(|kept| kept.version));
    }

    /// Gives its par to each copy of a level that an import left unsettled. Says if there was one.
    pub(super) fn settle(&mut self, judged: &Level) -> bool {
        let puzzle = judged.puzzle();
        let mut changed = false;
        for Version { level, .. } in &mut self.levels {
            if level.par.is_none() && judged.par.is_some() && level.puzzle() == puzzle {
                level.par = judged.par;
                changed = true;
            }
        }
        changed
    }
}

fn draw_id(random: &mut Random) -> String {
    format!("{:016x}", random.word())
}
