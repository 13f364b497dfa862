use std::{collections::HashMap, sync::Arc};

use ninelives_games::{
    Game, Outcome,
    cat::{
        Cat, Options,
        levels::{CHAPTER_LENGTH, Level, built_in},
    },
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::own_levels::Draft;
use crate::{
    data::{Figure, HistoryLine, PlayerData},
    record::Id,
};

#[derive(Serialize, TS)]
pub(crate) struct LevelList {
    chapters: Vec<Vec<LevelEntry>>,
    draft: Option<Draft>,
}

/// Some of the player's own levels, the oldest first.
#[derive(Serialize, TS)]
pub(crate) struct OwnLevelsPage {
    total: usize,
    levels: Vec<LevelEntry>,
}

#[derive(Clone, Serialize, TS)]
struct LevelEntry {
    /// The number of a built-in level, from 1.
    id: String,
    /// Only for the player's own levels. An edit names the version, so that it cannot overwrite an edit
    /// from another device.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    version: Option<Id>,
    name: Option<String>,
    options: Options,
    /// From 0 to 3.
    stars: u8,
}

impl LevelEntry {
    fn new(id: String, version: Option<Id>, level: &Level, wins: &Wins) -> Self {
        // Stars go by the par that was proved here, not the one that a game was started with.
        let options = level.options();
        let wins = wins.0.get(&level.puzzle()).into_iter().flatten();
        let stars = wins.filter_map(|&(walls, assisted)| options.stars(walls, assisted));
        Self { id, version, name: level.name.clone(), stars: stars.max().unwrap_or(0), options }
    }
}

impl LevelList {
    pub(super) fn of(data: &PlayerData) -> Self {
        let wins = data.figure::<Wins>();
        let entry =
            |(level, number): (_, usize)| LevelEntry::new(number.to_string(), None, level, &wins);
        let all = Vec::from_iter(built_in().iter().zip(1..).map(entry));
        let chapters = all.chunks(CHAPTER_LENGTH).map(<[_]>::to_vec).collect();
        Self { chapters, draft: data.draft.clone() }
    }
}

impl OwnLevelsPage {
    pub(super) fn of(skip: usize, take: usize, data: &PlayerData) -> Self {
        let (all, wins) = (data.levels.listed(), data.figure::<Wins>());
        let levels = all.iter().skip(skip).take(take).map(|(id, it)| {
            LevelEntry::new(id.as_str().to_owned(), Some(it.version.clone()), &it.level, &wins)
        });
        Self { total: all.len(), levels: levels.collect() }
    }
}

/// The walls of each win, and whether it was assisted, by puzzle.
#[derive(Clone, Default)]
struct Wins(HashMap<Options, Vec<(u64, bool)>>);

impl Figure for Wins {
    fn add(&mut self, line: &Arc<HistoryLine>, _: &PlayerData) {
        let game = &line.finished;
        if line.variant.has_stars
            && game.game == Cat::ID
            && let (Outcome::Won, Some(walls)) = (game.outcome, game.score)
            && let Some(level) = Options::deserialize(&game.record.options).ok().and_then(Level::of)
        {
            self.0.entry(level.puzzle()).or_default().push((walls, game.record.assisted));
        }
    }
}
