//! Minesweeper: open every cell that holds no mine.

mod advice;
mod field;
mod layout;
mod moves;
mod options;
mod rules;

pub use advice::{Answer, Deduction, Question, Reason};
pub use layout::Layout;
pub use moves::{Action, Move};
pub use options::{Grade, Options, WantedGrade};
pub use rules::{Mines, State, View};
