//! What the solver tells the player. It sees only the numbers that the player sees.

mod answer;
mod explain;
mod hint;
mod pattern;
mod position;
mod review;
mod timing;

pub use answer::{Answer, Cause, Deduction, Question, Reason};
pub(super) use explain::{by_logic, overlaps, proved_odds, simplest};
pub use hint::safe_cells;
pub(super) use hint::{best_action, is_unproved, with_proved_flags};
pub use pattern::Pattern;
pub use position::{Position, PositionAdvice};
pub use timing::{Figures, Hesitation};

use super::{Mines, Odds};
use crate::{Chance, Game, GameSoFar, Outcome, RuleError, Size};

impl Odds {
    /// The chances, row by row.
    pub fn rows(&self, size: Size) -> Vec<Vec<Option<Chance>>> {
        let chance = |row, col| self.chance(row * size.cols + col).map(Chance);
        let row = |row| (0..size.cols).map(|col| chance(row, col)).collect();
        (0..size.rows).map(row).collect()
    }
}

pub(super) fn advise(game: &GameSoFar<Mines>, question: Question) -> Result<Answer, RuleError> {
    match (question, Mines::outcome(&game.now)) {
        (Question::Hint, None) => hint::hint(&game.now, None),
        (Question::HintAbout(cell), None) => hint::hint(&game.now, Some(cell)),
        (Question::Odds, None) => hint::risks(&game.now),
        (Question::Odds, Some(Outcome::Lost)) => hint::risks(&review::before_the_end(game)?.1),
        (Question::Hint | Question::HintAbout(_) | Question::Odds, Some(_)) => {
            Err(RuleError::GameOver)
        }
        (Question::Review, Some(Outcome::Lost)) => review::loss(game),
        (Question::Review, Some(Outcome::Won)) => Ok(Answer::Win { figures: Figures::of(game)? }),
        (Question::Timing, _) => Ok(Answer::Timing {
            figures: Figures::of(game)?,
            hesitations: timing::hesitations(game)?,
        }),
        (Question::Review, _) => Err(RuleError::illegal("review")),
    }
}
