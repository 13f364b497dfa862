//! Minesweeper: open every cell that holds no mine.

mod achievements;
mod advice;
mod counting;
mod deal;
mod field;
mod guess;
mod layout;
pub mod levels;
mod live;
mod logic;
mod mouse;
mod moves;
mod odds;
mod options;
mod plan;
mod rating;
mod refusal;
mod rules;
mod sight;
mod teaching;
mod view;

pub use advice::{
    Answer, Cause, Deduction, Figures, Hesitation, Pattern, Position, PositionAdvice, Question,
    Reason, safe_cells,
};
pub use counting::{BLANK, Clues, Counting, Grid, Totals};
pub use deal::{deal, design};
pub use guess::{Guess, best_guess};
pub use layout::Layout;
pub use mouse::{Button, Clicks, Gesture, Mouse};
pub use moves::{Action, Move};
pub use odds::{Odds, odds};
pub use options::{Grade, Options, WantedGrade};
pub use rating::Rating;
pub use refusal::Refusal;
pub use rules::{Mines, State};
pub use sight::Sight;
pub use teaching::{MinesTeacher, PuzzleBoard, Why, judge_digs};
pub use view::{FieldView, View};
