use std::collections::HashMap;

use ninelives_games::{
    Game, Outcome,
    cat::{
        Cat, Options,
        levels::{CHAPTER_LENGTH, Level, built_in},
    },
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    data::{Draft, PlayerData},
    record::Id,
};

#[derive(Serialize, TS)]
pub(crate) struct LevelList {
    chapters: Vec<Vec<LevelEntry>>,
    own: Vec<LevelEntry>,
    draft: Option<Draft>,
}

#[derive(Clone, Serialize, TS)]
struct LevelEntry {
    /// The number of a built-in level, from 1.
    id: String,
    /// Of an own level. An edit names this, so that it cannot replace another device's edit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    version: Option<Id>,
    name: Option<String>,
    options: Options,
    /// From 0 to 3.
    stars: u8,
}

impl LevelList {
    pub(super) fn of(data: &PlayerData) -> Self {
        let wins = wins(data);
        let entry = |id: String, version: Option<Id>, level: &Level| {
            // Stars go by the par that was proved here, not the one that a game was started with.
            let options = level.options();
            let wins = wins.get(&level.puzzle()).into_iter().flatten();
            let stars = wins.filter_map(|&(walls, assisted)| options.stars(walls, assisted));
            LevelEntry {
                id,
                version,
                name: level.name.clone(),
                stars: stars.max().unwrap_or(0),
                options,
            }
        };
        let numbered = built_in().iter().zip(1_usize..);
        let all: Vec<_> =
            numbered.map(|(level, number)| entry(number.to_string(), None, level)).collect();
        Self {
            chapters: all.chunks(CHAPTER_LENGTH).map(<[_]>::to_vec).collect(),
            own: data
                .levels
                .listed()
                .into_iter()
                .map(|(id, it)| entry(id.as_str().to_owned(), Some(it.version.clone()), &it.level))
                .collect(),
            draft: data.draft.clone(),
        }
    }
}

/// The walls of each win, and whether it was assisted, by puzzle.
fn wins(data: &PlayerData) -> HashMap<Options, Vec<(u64, bool)>> {
    let mut wins = HashMap::<_, Vec<_>>::new();
    let games = data.history.pages.lines().map(|line| &line.finished);
    for game in games.filter(|game| game.game == Cat::ID && game.outcome == Outcome::Won) {
        let level = Options::deserialize(&game.record.options).ok().and_then(Level::of);
        if let (Some(level), Some(walls)) = (level, game.score) {
            wins.entry(level.puzzle()).or_default().push((walls, game.record.assisted));
        }
    }
    wins
}
