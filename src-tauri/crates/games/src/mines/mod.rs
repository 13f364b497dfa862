//! Minesweeper: open every cell that holds no mine.

mod achievements;
mod advice;
mod deal;
mod field;
mod guess;
mod layout;
mod live;
mod logic;
mod mouse;
mod moves;
mod odds;
mod options;
mod rating;
mod refusal;
mod rules;
mod sight;
mod teaching;

pub use advice::{
    Answer, Cause, Deduction, Figures, Hesitation, Pattern, Position, PositionAdvice, Question,
    Reason, safe_cells,
};
pub use deal::deal;
pub use guess::{Guess, best_guess};
pub use layout::Layout;
pub use mouse::{Button, Clicks, Gesture, Mouse};
pub use moves::{Action, Move};
pub use odds::{Odds, odds};
pub use options::{Grade, Options, WantedGrade};
pub use rating::Rating;
pub use refusal::Refusal;
pub use rules::{Mines, State, View};
pub use sight::Sight;
pub use teaching::{MinesTeacher, PuzzleBoard, Why, judge_digs};
