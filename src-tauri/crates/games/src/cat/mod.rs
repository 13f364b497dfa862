//! Trap the Cat: wall a cell, the cat steps, and it must never reach the edge.

mod achievements;
mod advice;
mod arena;
mod deal;
mod fair;
pub mod levels;
mod mind;
mod options;
mod position;
mod refusal;
mod rules;
mod solver;
mod spots;
mod teaching;

pub use advice::{Answer, Idea, Question};
pub use arena::Grid;
pub use mind::Mind;
pub use options::{Finish, Options};
pub use position::Position;
pub use refusal::{Obstacle, Refusal};
pub use rules::{Action, Cat, State, Status, Turn, View};
pub use solver::{Budget, Par, Plan, Planner, Solver, Task};
pub use teaching::{CatTeacher, PuzzleBoard, Why};
