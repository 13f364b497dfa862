use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cell, RuleError};

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CatAction")]
pub enum Action {
    Wall(Cell),
    /// Moves the cat, where a person plays it.
    Step(Cell),
    /// Places one good wall towards catching a cat that is enclosed.
    Chase,
}

/// A wall and the computer's answer. There is none if the wall ends the game, or a person is the cat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Turn {
    pub wall: Cell,
    pub reply: Option<Cell>,
}

/// What a person did, with the computer's answer. A step is written after `>`.
///
/// ```
/// use ninelives_games::{Cell, cat::{Move, Turn}};
///
/// let (wall, to) = (Cell::new(3, 4), Cell::new(4, 5));
/// assert_eq!("3,4>4,5".parse(), Ok(Move::Wall(Turn { wall, reply: Some(to) })));
/// assert_eq!(">4,5#3,4".parse(), Ok(Move::Step { to, reply: Some(wall) }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Wall(Turn),
    Step { to: Cell, reply: Option<Cell> },
}

impl Move {
    /// The cell that the person chose.
    pub fn cell(self) -> Cell {
        match self {
            Self::Wall(Turn { wall: cell, .. }) | Self::Step { to: cell, .. } => cell,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before, between, reply) = match *self {
            Self::Wall(Turn { reply, .. }) => ("", '>', reply),
            Self::Step { reply, .. } => (">", '#', reply),
        };
        write!(f, "{before}{}", self.cell())?;
        reply.map_or(Ok(()), |reply| write!(f, "{between}{reply}"))
    }
}

impl FromStr for Move {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let cells = |text: &str, between| match text.split_once(between) {
            Some((cell, reply)) => Ok((cell.parse()?, Some(reply.parse()?))),
            None => text.parse().map(|cell| (cell, None)),
        };
        match text.strip_prefix('>') {
            Some(step) => cells(step, '#').map(|(to, reply)| Self::Step { to, reply }),
            None => cells(text, '>').map(|(wall, reply)| Self::Wall(Turn { wall, reply })),
        }
    }
}
