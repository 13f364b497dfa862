//! Achievements, and the finished games that they are counted from.

use serde::Serialize;
use ts_rs::TS;

/// The page words each one. `docs/progress.md` says what earns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "AchievementId")]
pub enum Feat {
    CatFirst,
    CatPerfect,
    CatMaster,
    CatGrids,
    CatStreak,
    CatStars,
    CatLevels,
    MinesFirst,
    MinesExpert,
    MinesHard,
    MinesNoFlags,
    MinesQuick,
    MinesSwift,
    MinesStreak,
    SnakeLong,
    SnakeFast,
    SnakeMazes,
    SnakeGhost,
    SnakeFull,
    DailyWeek,
    DailySweep,
}

/// How near the player is to a feat. It is earned when `have` reaches `need`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub feat: Feat,
    pub have: usize,
    pub need: usize,
}

impl Feat {
    pub fn counted(self, have: usize, need: usize) -> Standing {
        Standing { feat: self, have: have.min(need), need }
    }

    pub fn once(self, is_done: bool) -> Standing {
        self.counted(usize::from(is_done), 1)
    }
}

/// A finished game, as far as it can be known without playing it again.
pub struct Played<'a, Options> {
    pub options: &'a Options,
    pub preset: Option<&'static str>,
    pub won: bool,
    pub score: Option<u64>,
    /// The score of the game that it raced.
    pub rival_score: Option<u64>,
    /// As the record writes them: between spaces, each perhaps followed by `@` and a time.
    pub moves: &'a str,
}

/// The most wins in a row.
pub(crate) fn best_streak(wins: impl Iterator<Item = bool>) -> usize {
    let streaks = wins.scan(0, |streak, won| {
        *streak = if won { *streak + 1 } else { 0 };
        Some(*streak)
    });
    streaks.max().unwrap_or(0)
}
