//! The rules of every game, behind one [`Game`] trait.
//!
//! Nothing here reads a clock, a file or the system's entropy, so the same seed and the same moves
//! give the same game on every platform.

mod achievements;
pub mod cat;
mod chance;
mod error;
mod game;
mod grid;
mod live;
mod medals;
pub mod mines;
mod random;
pub mod snake;
mod stop;
mod teaching;

pub use achievements::{Achievement, Count, Measure, Played};
pub use chance::Chance;
pub use error::{Field, OwnRefusal, RuleError};
pub use game::{
    Difficulty, Game, GameSoFar, HiddenBoard, Levels, NoQuestion, Outcome, ParSearch, Preset, Race,
    Ranking, Sides, Ticks,
};
pub use grid::{Cell, Size, half_width};
pub use live::{Live, LiveRace, LiveStyle};
pub use medals::{Medal, Medals};
pub use random::{Random, Seed};
pub use stop::StopFlag;
pub use teaching::{Goal, Judged, Puzzle, Teacher, Teaching, Theme, Verdict, Verdicts};
