//! Minesweeper: open every cell that holds no mine.

mod field;
mod layout;
mod moves;
mod options;
mod rules;

pub use layout::Layout;
pub use moves::{Action, Move};
pub use options::Options;
pub use rules::{Mines, State, View};
