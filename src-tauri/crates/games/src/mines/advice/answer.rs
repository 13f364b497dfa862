use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Figures, Hesitation, Pattern};
use crate::{Cell, Chance};

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesQuestion")]
pub enum Question {
    /// Answered with `Hint`, `WrongFlag` or `Guess`.
    Hint,
    /// A hint that decides this cell, if any does.
    HintAbout(Cell),
    /// On a lost board, the odds as they stood before the fatal move.
    Odds,
    /// After the end. Answered with `Loss` or `Win`.
    Review,
    /// Where the seconds went. Answered with `Timing`.
    Timing,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "MinesAnswer")]
pub enum Answer {
    /// The simplest deduction that gives the player something to do.
    Hint {
        deduction: Deduction,
    },
    /// A flag stands on a cell that the deduction proves safe.
    WrongFlag {
        cell: Cell,
        deduction: Deduction,
    },
    /// Nothing is certain, or nothing has been dug yet.
    Guess {
        cell: Cell,
        mine_chance: Chance,
        exact: bool,
    },
    Odds {
        /// The board that the chances are of.
        cells: Vec<String>,
        /// The chance that digging each cell hits a mine; `null` for open ones.
        chances: Vec<Vec<Option<Chance>>>,
        /// `false` if the count ran out of budget, and these are estimates.
        exact: bool,
    },
    Loss {
        /// How many moves stood before the fatal one, and the board then.
        back_to: usize,
        cells: Vec<String>,
        /// The cell that the player got wrong: the mine that was dug, or the flag behind a chord.
        cell: Cell,
        /// Its chance of a mine, as the player could know it.
        mine_chance: Chance,
        exact: bool,
        cause: Cause,
    },
    Win {
        figures: Figures,
    },
    Timing {
        figures: Figures,
        /// The longest first.
        hesitations: Vec<Hesitation>,
    },
}

/// Why a game was lost. Digs are judged from the numbers and the total of mines, never from flags.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "MinesCause")]
pub enum Cause {
    /// A chord trusted a flag on a safe cell. There is no proof if the numbers left it uncertain.
    WrongFlag { proof: Option<Deduction> },
    /// The cell was proved a mine.
    Blunder { proof: Deduction },
    /// The cell was uncertain, while another was proved safe.
    Needless { missed: Deduction },
    /// Nothing was safe, but another cell had a lower chance of a mine.
    PoorGuess { best_chance: Chance },
    /// Nothing was safe, and the guess was the safest or that of a hint.
    BadLuck,
}

/// One step of reasoning, small enough for one sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Deduction {
    pub reason: Reason,
    pub pattern: Pattern,
    /// The numbers that it rests on. A total stands just past the end of its row or column.
    pub numbers: Vec<Cell>,
    /// The mines beside those numbers that it treats as known. Each is proved, and in a hint also
    /// flagged. With `MineCount`, all the known mines on the board.
    pub found: Vec<Cell>,
    /// The other flags there, which it does not count, except for those on its safe cells.
    pub doubted: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

impl Deduction {
    pub(in crate::mines) fn decided(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().chain(&self.mines).copied()
    }

    /// A key that sorts deductions of one kind, shortest explanation first.
    pub(in crate::mines) fn length(&self) -> (usize, usize) {
        let forced = match &self.reason {
            Reason::Chain { forced_mines, forced_safe, .. } => {
                forced_mines.len() + forced_safe.len()
            }
            _ => 0,
        };
        (self.numbers.len(), forced)
    }

    /// The square of the distance from a cell to the nearest that it decides.
    pub(super) fn distance(&self, from: Cell) -> Option<usize> {
        let to = |to: Cell| to.row.abs_diff(from.row).pow(2) + to.col.abs_diff(from.col).pow(2);
        self.decided().map(to).min()
    }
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
    /// The one number is a liar, and of its two values only one can still be met.
    Liar,
    /// The one number still needs this much, and counts its dark cells as two.
    Weighed { need: usize },
    /// The first clue can be met only if it counts one of these values in the shared cells. With any
    /// of them, the second decides some of its cells.
    Pair { shared: Vec<Cell>, values: Vec<usize> },
    /// Suppose the opposite of the one cell concluded: the numbers then force these cells, in this
    /// order, until `broken` cannot be met. Without `broken`, every case fails in its own way.
    Chain { forced_mines: Vec<Cell>, forced_safe: Vec<Cell>, broken: Option<Cell> },
    /// It follows from the mines left, after those found, with the numbers if there are any.
    MineCount { left: usize },
}
