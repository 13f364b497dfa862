//! What the solver tells the player.

mod hint;
mod idea;
mod review;
mod running;
mod vision;

pub(super) use hint::{chase, route_through};
pub use idea::Idea;
pub(super) use idea::area_of;
pub(super) use running::verdicts;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cat, Side, Turn};
use crate::{Cell, GameSoFar, RuleError};

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CatQuestion")]
pub enum Question {
    /// Answered with `Hint`, `Steps`, `Lost` or `Unknown`.
    Hint,
    /// After a loss. Answered with `Review` or `Unknown`.
    Review,
    Vision,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "CatAnswer")]
pub enum Answer {
    /// A wall that is proved to keep the win.
    Hint {
        wall: Cell,
        idea: Idea,
        /// Where to look for it.
        area: Vec<Cell>,
        /// The escape that it cuts, from the cat through the wall to the edge. Empty if none.
        route: Vec<Cell>,
        /// The fewest walls that still win, this one included, if that is known.
        to_go: Option<usize>,
    },
    /// For the cat: every step that forces a way out.
    Steps { steps: Vec<Cell> },
    /// No move wins any more.
    Lost {
        /// How many moves stood in the last position that is proved winnable.
        back_to: usize,
    },
    Review {
        /// How many moves stood before the one that lost the win.
        back_to: usize,
        /// The position then, and the cell that was played in it.
        board: Vec<String>,
        cat: Cell,
        played: Cell,
        /// The moves that are proved to win there.
        winning: Vec<Cell>,
        /// One win from there, played out to the enclosure. Empty for the cat.
        line: Vec<Turn>,
    },
    Vision {
        /// Steps to the edge; `null` for walls and cells with no way out.
        distances: Vec<Vec<Option<usize>>>,
        /// Where the cat would go if no wall were built, from its own cell on.
        route: Vec<Cell>,
    },
    /// The solver ran out of budget.
    Unknown,
}

pub(super) fn advise(game: &GameSoFar<Cat>, question: Question) -> Result<Answer, RuleError> {
    match question {
        Question::Hint if game.now.players.is_some() && game.now.to_move == Side::Cat => {
            running::hint(game)
        }
        Question::Review if game.now.players.is_some() => running::review(game),
        Question::Hint => hint::hint(game),
        Question::Review => review::review(game),
        Question::Vision => Ok(vision::vision(game.now.position(), game.now.mind)),
    }
}
