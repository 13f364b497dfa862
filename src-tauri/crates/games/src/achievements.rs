//! Achievements, and the finished games that they are counted from.

use serde::Serialize;

/// The page looks up an achievement's text by this id. `docs/progress.md` says what earns each.
///
/// ```
/// use ninelives_games::AchievementId;
///
/// let progress = AchievementId("tenWins").counted(12, 10);
/// assert_eq!((progress.have, progress.is_earned()), (10, true));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct AchievementId(pub &'static str);

/// How near the player is to an achievement. `have` never passes `need`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AchievementProgress {
    pub id: AchievementId,
    pub have: usize,
    pub need: usize,
}

impl AchievementId {
    pub fn counted(self, have: usize, need: usize) -> AchievementProgress {
        AchievementProgress { id: self, have: have.min(need), need }
    }

    pub fn once(self, is_done: bool) -> AchievementProgress {
        self.counted(usize::from(is_done), 1)
    }
}

impl AchievementProgress {
    pub fn is_earned(self) -> bool {
        self.have == self.need
    }
}

/// What is known of a finished game without replaying it.
pub struct Played<'a, Options, Move> {
    pub options: &'a Options,
    pub preset: Option<&'static str>,
    pub won: bool,
    pub score: Option<u64>,
    /// The score of the game that it raced.
    pub rival_score: Option<u64>,
    /// Reads its moves as they are needed, since most achievements need none.
    pub moves: Box<dyn Fn() -> Box<dyn Iterator<Item = Move> + 'a> + 'a>,
}

/// The most wins in a row.
pub(crate) fn best_streak(wins: impl Iterator<Item = bool>) -> usize {
    let streaks = wins.scan(0, |streak, won| {
        *streak = if won { *streak + 1 } else { 0 };
        Some(*streak)
    });
    streaks.max().unwrap_or(0)
}
