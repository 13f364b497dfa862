use std::collections::{BTreeSet, HashSet};

use ninelives_games::{Random, cat::levels::Level};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{BadPack, Pack, PackFault};
use crate::Error;

/// The player's own levels, oldest first.
///
/// A version never changes: an edit removes one and adds another. So two shelves merge as the union
/// of their versions less the union of their markers, and rival edits of one level both survive.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Shelf {
    levels: Vec<Kept>,
    /// The versions that were deleted or replaced.
    removed: BTreeSet<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Kept {
    pub id: String,
    version: String,
    pub level: Level,
}

impl Shelf {
    pub fn load(stored: &Value) -> Result<Self, Error> {
        let shelf = Self::deserialize(stored)?;
        shelf.levels.iter().try_for_each(|kept| kept.level.position().map(drop))?;
        Ok(shelf)
    }

    pub(super) fn levels(&self) -> &[Kept] {
        &self.levels
    }

    /// Replaces the level with this id. If there is none, as when it was removed meanwhile, the
    /// work is kept as a new level.
    pub(super) fn keep(
        &mut self,
        id: Option<&str>,
        level: Level,
        random: &mut Random,
    ) -> Result<(), BadPack> {
        let Some(kept) = self.levels.iter_mut().find(|kept| Some(kept.id.as_str()) == id) else {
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
        if self.levels.len() + added > Pack::MAX_LEVELS {
            return Err(PackFault::NoRoom { max: Pack::MAX_LEVELS }.into());
        }
        let kept = |level| Kept { id: draw_id(random), version: draw_id(random), level };
        self.levels.extend(levels.into_iter().map(kept));
        Ok(added)
    }

    pub(super) fn remove(&mut self, id: &str) {
        let gone = self.levels.extract_if(.., |kept| kept.id == id);
        self.removed.extend(gone.map(|kept| kept.version));
    }

    /// Gives its par to each copy of a level that an import left unsettled. Says if there was one.
    pub(super) fn settle(&mut self, judged: &Level) -> bool {
        let puzzle = judged.puzzle();
        let mut changed = false;
        for Kept { level, .. } in &mut self.levels {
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
