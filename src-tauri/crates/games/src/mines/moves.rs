use std::{fmt, str::FromStr};

use serde::Deserialize;
use ts_rs::TS;

use super::options::Grade;
use crate::{Cell, RuleError};

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesAction")]
pub enum Action {
    /// Opens a covered cell, or chords on a number.
    Dig(Cell),
    /// Plants or lifts a flag.
    Flag(Cell),
    /// Goes round from nothing to a flag to a question mark.
    Cycle(Cell),
    /// As `Dig`, but on a number whose neighbours must all be mines it flags them.
    Settle(Cell),
    /// One move of the best player.
    Auto,
}

/// Written as a letter and a cell, such as `d3,4`. The first dig carries the packed layout, and the grade of a no-guess
/// board: `d3,4=08c1…:hard`.
///
/// ```
/// use ninelives_games::{Cell, mines::Move};
///
/// assert_eq!("f3,4".parse(), Ok(Move::Flag(Cell::new(3, 4))));
/// assert_eq!(Move::Dig(Cell::new(0, 9)).to_string(), "d0,9");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    FirstDig(Cell, String),
    Dig(Cell),
    /// A dig in a level that nothing proved safe. It is judged when it is made, and written `g`.
    Guess(Cell),
    Flag(Cell),
    /// Turns a flag into a question mark, or takes one of those away.
    Doubt(Cell),
    /// Flags every covered neighbour of a number that needs them all.
    FlagAround(Cell),
    /// The other player has won the race. Written `x`.
    Beaten,
}

impl Move {
    pub(super) fn cell(&self) -> Option<Cell> {
        match self {
            Self::FirstDig(cell, _)
            | Self::Dig(cell)
            | Self::Guess(cell)
            | Self::Flag(cell)
            | Self::Doubt(cell)
            | Self::FlagAround(cell) => Some(*cell),
            Self::Beaten => None,
        }
    }

    pub(super) fn is_dig(&self) -> bool {
        matches!(self, Self::FirstDig(..) | Self::Dig(_) | Self::Guess(_))
    }

    /// The packed layout that a first dig carries.
    pub(super) fn layout(&self) -> Option<&str> {
        let Self::FirstDig(_, dealt) = self else { return None };
        dealt.split(':').next()
    }

    pub(super) fn grade(&self) -> Option<Grade> {
        let Self::FirstDig(_, dealt) = self else { return None };
        let (_, id) = dealt.split_once(':')?;
        Grade::ALL.into_iter().find(|grade| grade.id() == id)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FirstDig(cell, layout) => write!(f, "d{cell}={layout}"),
            Self::Dig(cell) => write!(f, "d{cell}"),
            Self::Guess(cell) => write!(f, "g{cell}"),
            Self::Flag(cell) => write!(f, "f{cell}"),
            Self::Doubt(cell) => write!(f, "q{cell}"),
            Self::FlagAround(cell) => write!(f, "a{cell}"),
            Self::Beaten => f.write_str("x"),
        }
    }
}

impl FromStr for Move {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        match text.split_at_checked(1) {
            Some(("x", "")) => Ok(Self::Beaten),
            Some(("g", cell)) => Ok(Self::Guess(cell.parse()?)),
            Some(("f", cell)) => Ok(Self::Flag(cell.parse()?)),
            Some(("q", cell)) => Ok(Self::Doubt(cell.parse()?)),
            Some(("a", cell)) => Ok(Self::FlagAround(cell.parse()?)),
            Some(("d", dig)) => Ok(match dig.split_once('=') {
                Some((cell, layout)) => Self::FirstDig(cell.parse()?, layout.to_owned()),
                None => Self::Dig(dig.parse()?),
            }),
            _ => Err(RuleError::illegal(text)),
        }
    }
}
