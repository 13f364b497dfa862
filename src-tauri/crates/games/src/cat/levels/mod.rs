//! Levels: boards that are drawn in advance, and not dealt at random.

mod built_in;
mod judge;
mod level;
mod set_board;

pub use built_in::{CHAPTER_LENGTH, built_in};
pub(super) use built_in::{next, number, numbered};
pub use judge::{JUDGE_NODES, Judgement, judge};
pub use level::Level;
pub use set_board::SetBoard;
