use std::ops::RangeInclusive;

use serde::Serialize;
use ts_rs::TS;

use crate::Cell;

/// Why the rules refuse an option, a board or a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RuleError {
    #[error("{field} must be from {min} to {max}, not {value}")]
    OutOfRange { field: Field, min: usize, max: usize, value: usize },
    #[error("the size must be odd, so that the cat can start in the middle")]
    EvenSize,
    #[error("row {row} has {found} cells, but row 0 has {expected}")]
    RaggedRow { row: usize, expected: usize, found: usize },
    #[error("cell {cell} holds {symbol:?}; expected one of: {expected}")]
    UnknownSymbol { cell: Cell, symbol: char, expected: &'static str },
    #[error("the board needs exactly one cat (C), but has {found}")]
    CatCount { found: usize },
    #[error("the cat is already on the edge")]
    CatOnEdge,
    #[error("cell {cell} is not on the board")]
    OffBoard { cell: Cell },
    #[error("there is nothing to do at cell {cell}")]
    NoEffect { cell: Cell },
    #[error("no deal with these options could be proved winnable")]
    NoFairDeal {
        /// The option that stands in the way, `Walls` or `Limit`, and its value.
        field: Field,
        value: usize,
        nearest: Option<Box<crate::cat::Options>>,
    },
    #[error("no board with these options was found that logic alone can clear")]
    NoLogicalBoard { nearest: Option<Box<crate::mines::Options>> },
    #[error("this game cannot open a board from a file")]
    CannotLoad,
    #[error("no layout of mines fits this view")]
    ImpossibleView,
    #[error("the game is over")]
    GameOver,
    #[error("the move {notation:?} is not legal here")]
    IllegalMove { notation: String },
}

/// A number that the player can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Field {
    Rows,
    Columns,
    Size,
    Walls,
    Limit,
    Mines,
    Length,
}

impl Field {
    pub(crate) fn check(self, value: usize, range: RangeInclusive<usize>) -> Result<(), RuleError> {
        if range.contains(&value) {
            return Ok(());
        }
        Err(RuleError::OutOfRange { field: self, min: *range.start(), max: *range.end(), value })
    }
}

impl std::fmt::Display for Field {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl RuleError {
    pub fn illegal(notation: impl ToString) -> Self {
        Self::IllegalMove { notation: notation.to_string() }
    }
}
