//! The requests for lessons, puzzles and reviews. `docs/learning.md` has the rules.

mod choice;
mod commands;
mod overview;
mod schedule;

pub(crate) use commands::{LearnCommand, LearnReplies, handle};
pub(crate) use overview::PuzzlesToday;
