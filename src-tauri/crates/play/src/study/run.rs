//! A run of puzzles of one kind.

use ninelives_games::Cell;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::proficiency::Proficiency;
use crate::{catalog, data::PlayerData, day::Day, record::Id};

/// The boards that must be solved in a row to pass a lesson.
pub(super) const LESSON_BOARDS: usize = 3;
const RUSH_MS: u64 = 180_000;
const RUSH_MISSES: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Drill {
    Lesson {
        id: String,
    },
    /// Rated, and without end.
    Puzzles {
        theme: Option<String>,
    },
    Daily,
    Rush,
    /// The positions that are due for practice.
    Practice,
    /// The position before a mistake that a review has found.
    Mistake {
        position: String,
        /// The move that was made there.
        #[serde(default)]
        #[ts(optional)]
        played: Option<Cell>,
    },
}

/// What lasts from one puzzle to the next.
#[derive(Clone)]
pub(crate) struct DrillRun {
    pub id: Id,
    pub game: &'static str,
    pub drill: Drill,
    pub today: Day,
    /// How many have been solved. In a lesson, a miss resets it.
    pub count: usize,
    misses: usize,
    /// The next board is a lesson's example, which shows its answer and is not played.
    pub is_example: bool,
    /// When the first puzzle was shown, by the steady clock.
    pub(super) began_ms: Option<u64>,
}

impl DrillRun {
    pub fn new(id: Id, game: &'static str, drill: Drill, today: Day) -> Self {
        let is_example = matches!(drill, Drill::Lesson { .. });
        Self { id, game, drill, today, count: 0, misses: 0, is_example, began_ms: None }
    }

    /// The run at its next board, with the current date, since it may have gone past midnight.
    pub fn on(self, today: Day) -> Self {
        Self { today, is_example: false, ..self }
    }

    pub(super) fn add(&mut self, solved: bool) {
        let starts_again = !solved && matches!(self.drill, Drill::Lesson { .. });
        self.count = if starts_again { 0 } else { self.count + usize::from(solved) };
        self.misses += usize::from(!solved);
    }

    pub(super) fn next_lesson(&self, proficiency: &Proficiency) -> Option<&'static str> {
        let Drill::Lesson { id } = &self.drill else { return None };
        let lessons = catalog::teacher(self.game).ok()?.lessons().into_iter();
        let mut later = lessons.skip_while(|lesson| lesson != id).skip(1);
        later.find(|lesson| !proficiency.lessons.contains(lesson))
    }

    pub(super) fn misses_left(&self) -> usize {
        RUSH_MISSES.saturating_sub(self.misses)
    }

    pub(super) fn left_ms(&self, data: &PlayerData) -> u64 {
        let began_ms = self.began_ms.unwrap_or(data.now.steady_ms);
        RUSH_MS.saturating_sub(data.now.steady_ms.saturating_sub(began_ms))
    }

    pub(super) fn is_rush_over(&self, data: &PlayerData) -> bool {
        self.drill == Drill::Rush && (self.misses_left() == 0 || self.left_ms(data) == 0)
    }
}
