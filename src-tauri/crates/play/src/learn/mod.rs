//! The requests for lessons, puzzles and reviews. `docs/learning.md` has the rules.

mod choice;
mod commands;
mod mistakes;
mod overview;

pub(crate) use commands::{LearnCommand, LearnReplies, handle};
pub(crate) use overview::PuzzlesToday;
