//! Trap the Cat: wall a cell, the cat steps, and it must never reach the edge.

mod arena;
mod deal;
mod mind;
mod options;
mod position;
mod rules;
mod spots;

pub use arena::Grid;
pub use mind::Mind;
pub use options::{Finish, Options};
pub use position::Position;
pub use rules::{Action, Cat, State, Status, Turn, View};
