//! Lessons, puzzles and the verdict on every dig. `docs/learning.md` describes them.

mod lessons;
mod positions;
mod problem;
mod solution;
mod verdicts;

use lessons::LESSONS;
use positions::Recipe;
use problem::Problem;
pub use problem::{PuzzleBoard, Why};
use serde_json::{Value, json};
pub use verdicts::judge_digs;
pub(super) use verdicts::review;

use super::Pattern;
use crate::{Cell, Puzzle, Random, RuleError, Teacher, Theme, teaching::mirrored};

pub struct MinesTeacher;

impl Teacher for MinesTeacher {
    fn themes(&self) -> Vec<Theme> {
        Pattern::ALL.map(Pattern::theme).into()
    }

    fn lessons(&self) -> Vec<&'static str> {
        LESSONS.iter().map(|(id, _)| *id).collect()
    }

    fn puzzle(&self, theme: &str, random: &mut Random) -> Option<Puzzle> {
        let pattern = Pattern::ALL.into_iter().find(|it| it.theme().id == theme)?;
        Some(Recipe::for_puzzle(pattern).make(random))
    }

    fn lesson(&self, id: &str, random: &mut Random) -> Option<Puzzle> {
        Some(LESSONS.iter().find(|lesson| lesson.0 == id)?.1.make(random))
    }

    fn read(&self, position: &str) -> Result<Puzzle, RuleError> {
        let puzzle = position.parse::<Problem>()?.solve()?;
        puzzle.map(|(puzzle, _)| puzzle).ok_or_else(|| RuleError::illegal("puzzle"))
    }

    /// The deductions that prove a dug cell a mine. The list is empty if it was only uncertain.
    fn refutation(&self, position: &str, dug: Cell) -> Value {
        let steps = position.parse().and_then(|problem: Problem| problem.proof_of_mine(dug));
        json!(steps.unwrap_or_default())
    }

    fn turned(&self, position: &str) -> Vec<String> {
        let turn = |problem: Problem| {
            (1..8).map(move |how| {
                Problem { cells: mirrored(&problem.cells, how), ..problem }.to_string()
            })
        };
        position.parse().into_iter().flat_map(turn).collect()
    }
}
