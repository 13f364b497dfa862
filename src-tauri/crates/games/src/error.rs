use std::{fmt, ops::RangeInclusive};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::Cell;

/// Why the rules refuse an option, a board or a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RuleError {
    #[error("{} must be from {min} to {max}, not {value}", field.0)]
    OutOfRange { field: Field, min: usize, max: usize, value: usize },
    #[error("row {row} has {found} cells, but row 0 has {expected}")]
    RaggedRow { row: usize, expected: usize, found: usize },
    #[error("cell {cell} holds {symbol:?}; expected one of: {expected}")]
    UnknownSymbol { cell: Cell, symbol: char, expected: &'static str },
    #[error("cell {cell} is not on the board")]
    OffBoard { cell: Cell },
    #[error("there is nothing to do at cell {cell}")]
    NoEffect { cell: Cell },
    #[error("the game is over")]
    GameOver,
    #[error("the move {notation:?} is not legal here")]
    IllegalMove { notation: String },
    /// An [`OwnRefusal`]. The page is sent its `fields` alone.
    #[error("{message}")]
    #[serde(untagged)]
    #[ts(skip)]
    Own {
        #[serde(skip)]
        message: String,
        #[serde(flatten)]
        fields: Value,
    },
}

impl RuleError {
    pub fn illegal(notation: impl ToString) -> Self {
        Self::IllegalMove { notation: notation.to_string() }
    }

    /// The game-specific refusal inside this error, if there is one.
    ///
    /// ```
    /// use ninelives_games::{Game, Seed, cat::{Cat, Options, Refusal}};
    ///
    /// let even = Options { size: 8, ..Cat::presets().remove(0).options };
    /// assert_eq!(Cat::deal(&even, Seed(0)).unwrap_err().own(), Some(Refusal::EvenSize));
    /// ```
    pub fn own<Refusal: OwnRefusal>(&self) -> Option<Refusal> {
        let Self::Own { fields, .. } = self else { return None };
        Refusal::deserialize(fields).ok()
    }
}

/// Reasons that only one game has. They must be tagged with a `kind`, as [`RuleError`] is.
pub trait OwnRefusal: Serialize + DeserializeOwned + fmt::Display {}

impl<Refusal: OwnRefusal> From<Refusal> for RuleError {
    fn from(refusal: Refusal) -> Self {
        Self::Own { message: refusal.to_string(), fields: json!(refusal) }
    }
}

/// The name of a number that the player can choose. The page translates it.
///
/// ```
/// use ninelives_games::Field;
///
/// let refusal = Field("apples").check(0, 1..=9).unwrap_err();
/// assert_eq!(refusal.to_string(), "apples must be from 1 to 9, not 0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Field(pub &'static str);

impl Field {
    pub const ROWS: Self = Self("rows");
    pub const COLUMNS: Self = Self("columns");

    /// # Errors
    /// If the value is out of the range.
    pub fn check(self, value: usize, range: RangeInclusive<usize>) -> Result<(), RuleError> {
        if range.contains(&value) {
            return Ok(());
        }
        Err(RuleError::OutOfRange { field: self, min: *range.start(), max: *range.end(), value })
    }
}
