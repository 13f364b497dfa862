use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Cell;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesQuestion")]
pub enum Question {
    /// Answered with `Hint`, `WrongFlag` or `Guess`.
    Hint,
    Odds,
    /// After the end. Answered with `Loss` or `Win`.
    Review,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "MinesAnswer")]
pub enum Answer {
    /// The simplest deduction that gives the player something to do.
    Hint { deduction: Deduction },
    /// A flag stands on a cell that the deduction proves safe.
    WrongFlag { cell: Cell, deduction: Deduction },
    /// Nothing is certain, or nothing has been dug yet.
    Guess { cell: Cell, mine_chance: f64, exact: bool },
    Odds {
        /// The chance of a mine in each cell; `null` for open ones.
        chances: Vec<Vec<Option<f64>>>,
        /// `false` if the count ran out of budget, and these are estimates.
        exact: bool,
    },
    Loss {
        /// How many moves stood before the fatal one, and the board then.
        back_to: usize,
        cells: Vec<String>,
        /// The mine that was hit, and its chance of being one as the player could know it.
        hit: Cell,
        mine_chance: f64,
        /// The least chance that any covered cell had.
        least_chance: f64,
        /// A deduction with a safe cell. `None` if there was none, so that a guess was forced.
        missed: Option<Deduction>,
    },
    Win {
        /// The fewest clicks that clear the board without flags.
        bbbv: usize,
        bbbv_per_second: f64,
        /// 3BV over the moves made.
        efficiency: f64,
    },
}

/// One step of reasoning, small enough for one sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Deduction {
    pub reason: Reason,
    /// The numbers that it rests on.
    pub numbers: Vec<Cell>,
    /// The mines beside them that it counts as found. Each is proved, and in a hint flagged too.
    /// With `MineCount`, all that are found, wherever they are.
    pub found: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Reason {
    /// The one number has all its mines, so its other neighbours are safe.
    Satisfied,
    /// The one number has only as many covered neighbours as mines.
    Full,
    /// The first number puts at least `count` mines in the shared cells. That is all that the second
    /// still needs, so its other neighbours are safe.
    AtLeast { shared: Vec<Cell>, count: usize },
    /// The first number allows at most `count` mines in the shared cells. The second needs all its
    /// other neighbours as well, so they are mines.
    AtMost { shared: Vec<Cell>, count: usize },
    /// Suppose the opposite of the one cell concluded: the numbers then force these cells, in this
    /// order, until `broken` cannot be met. Without `broken`, every case fails in its own way.
    Chain { forced_mines: Vec<Cell>, forced_safe: Vec<Cell>, broken: Option<Cell> },
    /// It follows from the mines left, after those found, with the numbers if there are any.
    MineCount { left: usize },
}
