//! What the solver tells the player.

mod hint;
mod idea;
mod review;
mod vision;

pub(super) use hint::{chase, route_through};
pub use idea::Idea;
pub(super) use idea::area_of;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cat, Turn};
use crate::{Cell, GameSoFar, RuleError};

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CatQuestion")]
pub enum Question {
    /// Answered with `Hint`, `Lost` or `Unknown`.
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
    /// No wall wins any more.
    Lost {
        /// How many moves stood in the last position that is proved winnable.
        back_to: usize,
    },
    Review {
        /// How many moves stood before the one that let the cat go.
        back_to: usize,
        /// The position then, and the wall that was played in it.
        board: Vec<String>,
        cat: Cell,
        played: Cell,
        /// The walls that are proved to win there.
        winning: Vec<Cell>,
        /// One win from there, played out to the enclosure.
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
        Question::Hint => hint::hint(game),
        Question::Review => review::review(game),
        Question::Vision => Ok(vision::vision(game.now.position(), game.now.mind())),
    }
}
