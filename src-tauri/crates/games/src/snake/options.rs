use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    heading::Heading,
    maze::{self, Maze},
};
use crate::{Cell, Field, Preset, RuleError, Size};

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub maze: Option<Maze>,
    /// The board came from a code. It sets no records, and so opens no maze.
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

    /// The next cell in a direction, or `None` at an edge. It may be a wall of the maze.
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
        Field::ROWS.check(self.rows, 4..=Self::MAX_SIDE)?;
        Field::COLUMNS.check(self.cols, 4..=Self::MAX_SIDE)?;
        Field("length").check(self.length, 1..=self.cols / 2 + 1)
    }

    /// Whether each cell is a wall of the maze.
    pub(super) fn walls(&self) -> Result<Vec<bool>, RuleError> {
        let size = self.size();
        self.maze.as_ref().map_or_else(|| Ok(vec![false; size.area()]), |maze| maze.walls(size))
    }

    /// How many apples lie on a board of `floor` cells, while there is room for them.
    pub(super) fn apples(&self, floor: usize) -> usize {
        if self.feast { 2 + floor / 50 } else { 1 }
    }

    pub(super) fn in_modes_of(self, other: &Self) -> Self {
        Self { feast: other.feast, peaceful: other.peaceful, ghost: other.ghost, ..self }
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
            maze: None,
            imported: false,
        }
    }

    pub(super) fn presets() -> Vec<Preset<Self>> {
        let open = [
            ("classic", Self::plain(20, 20, Speed::Rising)),
            ("relaxed", Self { length: 2, ..Self::plain(15, 15, Speed::Relaxed) }),
            ("small-slow", Self::plain(10, 10, Speed::Slow)),
            ("small-medium", Self::plain(10, 10, Speed::Medium)),
            ("small-fast", Self::plain(10, 10, Speed::Fast)),
            ("tall-slow", Self::plain(24, 14, Speed::Slow)),
            ("tall-medium", Self::plain(24, 14, Speed::Medium)),
            ("tall-fast", Self::plain(24, 14, Speed::Fast)),
            ("large-slow", Self::plain(30, 30, Speed::Slow)),
            ("large-medium", Self::plain(30, 30, Speed::Medium)),
            ("large-fast", Self::plain(30, 30, Speed::Fast)),
        ];
        let open = open.into_iter().map(|(id, options)| Preset { id, options });
        open.chain(maze::presets()).collect()
    }
}
