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

pub(super) const MAX_SNAKES: usize = 4;

/// Where each living snake goes in a tick, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Headings([Option<Heading>; MAX_SNAKES]);

impl Headings {
    pub fn iter(self) -> impl Iterator<Item = Heading> {
        self.0.into_iter().flatten()
    }
}

impl FromIterator<Heading> for Headings {
    fn from_iter<T: IntoIterator<Item = Heading>>(headings: T) -> Self {
        let mut headings = headings.into_iter().fuse();
        Self(std::array::from_fn(|_| headings.next()))
    }
}

/// Consecutive ticks without a turn, written `R12`, or `R` for one. With several snakes there is a
/// letter for each, as in `RU12`. A record thus grows with the number of turns, not of ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub headings: Headings,
    /// A byte, so that the work of replaying a record is bounded by its length.
    pub ticks: u8,
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.headings.iter().try_for_each(|heading| write!(f, "{}", heading.letter()))?;
        if self.ticks == 1 { Ok(()) } else { write!(f, "{}", self.ticks) }
    }
}

impl FromStr for Run {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let heading = |letter| Heading::ALL.into_iter().find(|it| it.letter() == letter);
        let headings: Headings = text.chars().map_while(heading).collect();
        let digits = &text[headings.iter().count()..];
        let ticks = if digits.is_empty() { Some(1) } else { digits.parse().ok() };
        let ticks = ticks.filter(|&ticks| ticks > 0 && digits != text);
        Ok(Self { headings, ticks: ticks.ok_or_else(|| RuleError::illegal(text))? })
    }
}

/// A move as a record holds it.
///
/// ```
/// use ninelives_games::snake::{Heading, Move, Run};
///
/// let headings = [Heading::Right].into_iter().collect();
/// assert_eq!("R12".parse(), Ok(Move::Run(Run { headings, ticks: 12 })));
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
        let ticks = run.ticks.checked_add(next.ticks).filter(|_| run.headings == next.headings)?;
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
