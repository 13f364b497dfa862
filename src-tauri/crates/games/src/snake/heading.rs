use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::RuleError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
}

impl Heading {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// Rows down and columns right.
    pub fn step(self) -> (isize, isize) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    pub fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }
}

/// Consecutive ticks in one direction, written `R12`, or `R` for one. A record thus grows with the
/// number of turns, not of ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub heading: Heading,
    /// A byte, so that the work of replaying a record is bounded by its length.
    pub ticks: u8,
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ticks {
            1 => write!(f, "{}", self.heading.letter()),
            ticks => write!(f, "{}{ticks}", self.heading.letter()),
        }
    }
}

impl FromStr for Run {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let read = |heading: Heading| {
            let digits = text.strip_prefix(heading.letter())?;
            let ticks = if digits.is_empty() { 1 } else { digits.parse().ok()? };
            (ticks > 0).then_some(Self { heading, ticks })
        };
        Heading::ALL.into_iter().find_map(read).ok_or_else(|| RuleError::illegal(text))
    }
}

/// A move as a record holds it.
///
/// ```
/// use ninelives_games::snake::{Heading, Move, Run};
///
/// assert_eq!("R12".parse(), Ok(Move::Run(Run { heading: Heading::Right, ticks: 12 })));
/// assert_eq!(Move::Finish.to_string(), "F");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Run(Run),
    /// The player ends a peaceful run.
    Finish,
}

impl Move {
    pub(super) fn join(&self, next: &Self) -> Option<Self> {
        let (Self::Run(run), Self::Run(next)) = (self, next) else { return None };
        let ticks = run.ticks.checked_add(next.ticks).filter(|_| run.heading == next.heading)?;
        Some(Self::Run(Run { ticks, ..*run }))
    }

    pub(super) fn split(&self) -> (Self, usize) {
        match *self {
            Self::Run(run) => (Self::Run(Run { ticks: 1, ..run }), run.ticks.into()),
            Self::Finish => (Self::Finish, 1),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Run(run) => run.fmt(f),
            Self::Finish => f.write_str("F"),
        }
    }
}

impl FromStr for Move {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        if text == "F" { Ok(Self::Finish) } else { text.parse().map(Self::Run) }
    }
}
