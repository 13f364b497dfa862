use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    contest::{Contest, Driver},
    heading::Heading,
    stages::Stage,
    twists::Twist,
};
use crate::{Cell, Field, RuleError, Size};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SnakeOptions")]
pub struct Options {
    pub rows: usize,
    pub cols: usize,
    /// The snake's length at the start.
    pub length: usize,
    pub speed: Speed,
    /// The edges join.
    pub wrap: bool,
    /// The head may not enter the cell that the tail is leaving.
    pub solid_tail: bool,
    /// Several apples at once.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub feast: bool,
    /// A crash only stops the snake, as long as it has somewhere to turn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub peaceful: bool,
    /// A race against the best run, on its seed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub ghost: bool,
    /// Two pairs of portals, on a board without a map.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub portals: bool,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    #[ts(as = "Option<Vec<Twist>>", optional)]
    pub twists: BTreeSet<Twist>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub stage: Option<Stage>,
    /// So many apples win the game, which then sets no record. The first lies straight ahead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub goal: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub maze: Option<Maze>,
    /// A board that is no level: `#` is a wall, `.` is free, and a pair of `A` to `D` is a portal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub map: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub contest: Option<Contest>,
    /// The board came from a code. It sets no records, and earns no stars.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub imported: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    /// Quickens with the score.
    Rising,
    Relaxed,
    Slow,
    Medium,
    Fast,
}

impl Speed {
    pub(super) fn points(self, apples: usize) -> usize {
        if self == Self::Relaxed { apples } else { apples * 10 }
    }

    pub(super) fn tick_ms(self, apples: usize) -> usize {
        match self {
            Self::Rising => 150_usize.saturating_sub(self.points(apples) / 50 * 10).max(80),
            Self::Relaxed => 500,
            Self::Slow => 200,
            Self::Medium => 135,
            Self::Fast => 90,
        }
    }
}

impl Options {
    pub const MAX_SIDE: usize = 40;

    pub fn size(&self) -> Size {
        Size::new(self.rows, self.cols)
    }

    /// The next cell in a direction, or `None` at an edge. It may be a wall or a portal.
    ///
    /// ```
    /// use ninelives_games::{Cell, Game, snake::{Heading, Options, Snake}};
    ///
    /// let (walled, corner) = (Snake::presets().remove(0).options, Cell::new(0, 0));
    /// assert_eq!(walled.ahead(corner, Heading::Up), None);
    /// let wrapped = Options { wrap: true, ..walled };
    /// assert_eq!(wrapped.ahead(corner, Heading::Up), Some(Cell::new(19, 0)));
    /// ```
    pub fn ahead(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        let (down, right) = heading.step();
        let wrapped = |at: usize, by, side: usize| (at + side).wrapping_add_signed(by) % side;
        if self.wrap {
            Some(Cell::new(wrapped(cell.row, down, self.rows), wrapped(cell.col, right, self.cols)))
        } else {
            self.size().offset(cell, (down, right))
        }
    }

    pub(super) fn check(&self) -> Result<(), RuleError> {
        let min_side = if self.portals || self.contest.is_some() { 10 } else { 4 };
        Field::ROWS.check(self.rows, min_side..=Self::MAX_SIDE)?;
        Field::COLUMNS.check(self.cols, min_side..=Self::MAX_SIDE)?;
        Field("length").check(self.length, 1..=self.cols / 2 + 1)?;
        if self.goal.is_some_and(|goal| goal == 0 || self.maze.is_some()) {
            return Err(RuleError::illegal("goal"));
        }
        let is_bare = !self.peaceful && self.goal.is_none() && self.contest.is_none();
        if self.stage.as_ref().is_some_and(|stage| stage.ticks == 0 || !is_bare) {
            return Err(RuleError::illegal("stage"));
        }
        let Some(contest) = &self.contest else { return Ok(()) };
        if self.peaceful || self.ghost || self.maze.is_some() || self.goal.is_some() {
            return Err(RuleError::illegal("contest"));
        }
        contest.check(self.length)
    }

    /// Without the modes that mean nothing on this board.
    pub(super) fn for_dealing(&self) -> Self {
        let is_alone = self.contest.is_none();
        Self {
            imported: false,
            portals: self.portals && self.maze.is_none() && self.map.is_none(),
            peaceful: self.peaceful && is_alone,
            ghost: self.ghost && is_alone,
            ..self.clone()
        }
    }

    pub(super) fn driver(&self, snake: usize) -> Driver {
        self.contest.as_ref().map_or(Driver::Player, |contest| contest.drivers[snake])
    }

    pub(super) fn players(&self) -> usize {
        self.contest.as_ref().map_or(1, Contest::players)
    }

    /// How many apples lie on a board of `floor` cells, while there is room for them.
    pub(super) fn apples(&self, floor: usize) -> usize {
        let snakes = self.contest.as_ref().map_or(1, |contest| contest.drivers.len());
        if self.feast { 2 + floor / 50 } else { snakes }
    }

    pub(super) fn in_modes_of(self, other: &Self) -> Self {
        let Self { feast, peaceful, ghost, portals, .. } = *other;
        Self { feast, peaceful, ghost, portals, twists: other.twists.clone(), ..self }
    }

    pub(super) fn plain(rows: usize, cols: usize, speed: Speed) -> Self {
        Self {
            rows,
            cols,
            length: 3,
            speed,
            wrap: false,
            solid_tail: false,
            feast: false,
            peaceful: false,
            ghost: false,
            portals: false,
            twists: BTreeSet::new(),
            stage: None,
            goal: None,
            maze: None,
            map: None,
            contest: None,
            imported: false,
        }
    }
}

/// A level of releases 0.1 and 0.2, whose map is now that of a stage. Records carry the whole map, so a later release may redraw one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[ts(rename = "SnakeMaze")]
pub struct Maze {
    /// From 1.
    pub number: usize,
    /// `#` is a wall and `.` is free.
    pub map: Vec<String>,
    /// The apples that pass it.
    pub target: usize,
}
