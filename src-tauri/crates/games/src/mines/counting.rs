//! Which cells a number counts, and how.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use crate::{Cell, RuleError, Size, grid::NEIGHBOURS};

/// Stands for the number of a safe cell that shows none, and of a place that has no cell.
pub const BLANK: u8 = u8::MAX;

type Offsets = &'static [(isize, isize)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesGrid")]
pub enum Grid {
    #[default]
    Square,
    /// Odd rows are shifted right by half a cell.
    Hex,
    Cross,
    Knight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesClues")]
pub enum Clues {
    #[default]
    Plain,
    /// Every number is one too high or one too low.
    Liar,
    /// A mine on a dark cell counts as two.
    Double,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Counting {
    pub grid: Grid,
    pub clues: Clues,
}

/// The mines in each row and column, where that is shown. A list is empty if none is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(rename = "MinesTotals")]
pub struct Totals {
    pub row_totals: Vec<Option<u8>>,
    pub col_totals: Vec<Option<u8>>,
}

impl Grid {
    pub const ALL: [Self; 4] = [Self::Square, Self::Hex, Self::Cross, Self::Knight];

    /// The steps down and to the right from a cell in this row to its neighbours.
    pub fn offsets(self, row: usize) -> Offsets {
        match (self, row % 2) {
            (Self::Square, _) => &NEIGHBOURS,
            (Self::Hex, 0) => &[(-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0)],
            (Self::Hex, _) => &[(-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1)],
            (Self::Cross, _) => {
                &[(-2, 0), (-1, 0), (0, -2), (0, -1), (0, 1), (0, 2), (1, 0), (2, 0)]
            }
            (Self::Knight, _) => {
                &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
            }
        }
    }
}

impl Counting {
    /// Every grid with every kind of clue that it can have.
    pub fn all() -> impl Iterator<Item = Self> {
        let on =
            |grid| [Clues::Plain, Clues::Liar, Clues::Double].map(|clues| Self { grid, clues });
        Grid::ALL.into_iter().flat_map(on).filter(|it| it.check().is_ok())
    }

    /// A knight counts cells of one colour only, and hexagons cannot be chequered.
    pub(super) fn check(self) -> Result<(), RuleError> {
        match (self.clues, self.grid) {
            (Clues::Double, Grid::Hex | Grid::Knight) => Err(Refusal::NoDarkCells.into()),
            _ => Ok(()),
        }
    }

    pub(super) fn around(self, size: Size, index: usize) -> impl Iterator<Item = usize> + Clone {
        let cell = size.cell(index);
        let steps = self.grid.offsets(cell.row).iter();
        steps.filter_map(move |&step| size.offset(cell, step)).map(move |near| size.index(near))
    }

    /// The cells that a clue counts. A total stands just past the end of its row or column.
    pub(super) fn counted(self, size: Size, clue: Cell) -> Vec<usize> {
        if clue.col == size.cols {
            (0..size.cols).map(|col| size.index(Cell::new(clue.row, col))).collect()
        } else if clue.row == size.rows {
            (0..size.rows).map(|row| size.index(Cell::new(row, clue.col))).collect()
        } else {
            self.around(size, size.index(clue)).collect()
        }
    }

    /// What a mine on this cell adds to a number.
    pub(super) fn weight(self, size: Size, index: usize) -> u8 {
        let is_dark = |Cell { row, col }| (row + col) % 2 == 1;
        1 + u8::from(self.clues == Clues::Double && is_dark(size.cell(index)))
    }

    /// What a true number would show for mines on those of its neighbours that are `mined`.
    pub(super) fn count(self, size: Size, index: usize, mined: impl Fn(usize) -> bool) -> u8 {
        self.around(size, index).filter(|&it| mined(it)).map(|it| self.weight(size, it)).sum()
    }
}

impl Totals {
    /// Each total that is shown, and where it stands.
    pub(super) fn shown(&self, size: Size) -> impl Iterator<Item = (Cell, u8)> {
        let rows = self.row_totals.iter().zip(0..).map(move |(it, row)| (it, row, size.cols));
        let cols = self.col_totals.iter().zip(0..).map(move |(it, col)| (it, size.rows, col));
        rows.chain(cols).filter_map(|(&total, row, col)| Some((Cell::new(row, col), total?)))
    }
}

/// `0` to `9`, `a` to `c`, or `?` for a blank.
pub(super) fn symbol(number: u8) -> char {
    char::from_digit(number.into(), 13).unwrap_or('?')
}
