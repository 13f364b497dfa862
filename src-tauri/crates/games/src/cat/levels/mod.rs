//! Boards that are set rather than dealt.

mod built_in;
mod judge;
mod level;
mod set_board;

pub use built_in::{CHAPTER_LENGTH, built_in};
pub(super) use built_in::{next, number};
pub use judge::{JUDGE_NODES, Judgement, judge};
pub use level::Level;
pub use set_board::SetBoard;
