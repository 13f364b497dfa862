//! Trap the Cat: wall a cell, the cat steps, and it must never reach the edge.

mod achievements;
mod advice;
mod arena;
mod deal;
mod fair;
pub mod levels;
mod live;
mod mind;
mod moves;
mod options;
mod players;
mod position;
mod refusal;
mod rules;
mod solver;
mod specials;
mod spots;
mod state;
mod teaching;
mod waller;

pub use advice::{Answer, Idea, Question};
pub use arena::Grid;
pub use deal::deal_for_cat;
pub use mind::Mind;
pub use moves::{Action, Move, Turn};
pub use options::{Finish, Options};
pub use players::{Handicap, Pair, Players, Side};
pub use position::Position;
pub use refusal::{Obstacle, Refusal};
pub use rules::Cat;
pub use solver::{Budget, Par, Plan, Planner, Solver, Task};
pub use state::{PairView, State, Status, View};
pub use teaching::{CatTeacher, Escape, PuzzleBoard, Why};
pub use waller::Waller;
