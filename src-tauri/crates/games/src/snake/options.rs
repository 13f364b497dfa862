use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::heading::Heading;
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    /// Quickens with the score.
    Rising,
    Relaxed,
}

impl Speed {
    pub(super) fn points(self, apples: usize) -> usize {
        if self == Self::Relaxed { apples } else { apples * 10 }
    }

    pub(super) fn tick_ms(self, apples: usize) -> usize {
        match self {
            Self::Rising => 150_usize.saturating_sub(self.points(apples) / 50 * 10).max(80),
            Self::Relaxed => 500,
        }
    }
}

impl Options {
    pub const MAX_SIDE: usize = 40;

    pub fn size(&self) -> Size {
        Size::new(self.rows, self.cols)
    }

    /// The next cell in a direction, or `None` at a wall.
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
        Field::Rows.check(self.rows, 4..=Self::MAX_SIDE)?;
        Field::Columns.check(self.cols, 4..=Self::MAX_SIDE)?;
        Field::Length.check(self.length, 1..=self.cols / 2 + 1)
    }

    pub(super) fn presets() -> Vec<Preset<Self>> {
        let preset = |id, side, length, speed| Preset {
            id,
            options: Self { rows: side, cols: side, length, speed, wrap: false, solid_tail: false },
        };
        vec![preset("classic", 20, 3, Speed::Rising), preset("relaxed", 15, 2, Speed::Relaxed)]
    }
}
