//! The names that players give to kinds of deduction.

use serde::Serialize;
use ts_rs::TS;

use super::{Deduction, Reason};
use crate::{
    Cell, Theme,
    mines::logic::{Board, Known, Spot},
};

/// In the order in which they are looked for. A named row of numbers goes before the pair that is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    OneNumber,
    #[serde(rename = "1-1")]
    OneOne,
    #[serde(rename = "1-2-1")]
    OneTwoOne,
    #[serde(rename = "1-2-2-1")]
    OneTwoTwoOne,
    #[serde(rename = "1-2")]
    OneTwo,
    /// 1-1 or 1-2, once the mines that are found are taken off the numbers.
    Reduce,
    /// Any other two numbers that share cells.
    Overlap,
    /// One of two numbers needs at least two mines more than the other.
    Corner,
    Chain,
    Count,
}

impl Pattern {
    /// The easiest first.
    pub const ALL: [Self; 10] = [
        Self::OneNumber,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduce,
        Self::Overlap,
        Self::Corner,
        Self::Count,
        Self::Chain,
    ];

    pub fn theme(self) -> Theme {
        let (id, difficulty) = match self {
            Self::OneNumber => ("one-number", 450),
            Self::OneOne => ("1-1", 750),
            Self::OneTwo => ("1-2", 850),
            Self::OneTwoOne => ("1-2-1", 900),
            Self::OneTwoTwoOne => ("1-2-2-1", 950),
            Self::Reduce => ("reduce", 1100),
            Self::Overlap => ("overlap", 1200),
            Self::Corner => ("corner", 1250),
            Self::Count => ("count", 1450),
            Self::Chain => ("chain", 1550),
        };
        Theme { id, difficulty }
    }

    /// The numbers of a deduction of this pattern, and the rest of their row if that has a name.
    pub(in crate::mines) fn numbers(self, deduction: &Deduction) -> Vec<Cell> {
        let (one, two, length) = match (self, &deduction.reason, &deduction.numbers[..]) {
            (Self::OneTwoOne | Self::OneTwoTwoOne, Reason::AtMost { .. }, &[one, two])
            | (Self::OneTwoOne | Self::OneTwoTwoOne, _, &[two, one]) => {
                (one, two, if self == Self::OneTwoOne { 3 } else { 4 })
            }
            _ => return deduction.numbers.clone(),
        };
        let along = |from: usize, to: usize, steps: usize| from + steps * to - steps * from;
        (0..length)
            .map(|n| Cell::new(along(one.row, two.row, n), along(one.col, two.col, n)))
            .collect()
    }

    /// For two numbers that decide a cell together, of which `more` needs no fewer mines.
    pub(super) fn of_pair<B: Board>(board: &B, fewer: Spot, more: Spot) -> Self {
        if !B::IS_CLASSIC {
            return Self::Overlap;
        }
        let (one, other) = (board.cell(fewer), board.cell(more));
        let is_side_by_side = one.row.abs_diff(other.row) + one.col.abs_diff(other.col) == 1;
        let is_plain = |spot| board.counted(spot).all(|it| board.known(it) != Known::Mine);
        match (board.sum(fewer).need, board.sum(more).need) {
            (least, most) if most - least >= 2 => Self::Corner,
            (least, _) if least != 1 || !is_side_by_side => Self::Overlap,
            _ if !is_plain(fewer) || !is_plain(more) => Self::Reduce,
            (_, 1) => Self::OneOne,
            _ => {
                let is_row = |numbers: &[i16]| {
                    let spots = (0..numbers.len()).map(|n| fewer + n * more - n * fewer);
                    let shows = |(spot, &number)| {
                        board.is_live(spot) && is_plain(spot) && board.sum(spot).need == number
                    };
                    spots.clone().zip(numbers).all(shows) && faces_one_line(board, spots)
                };
                if is_row(&[1, 2, 1]) {
                    Self::OneTwoOne
                } else if is_row(&[1, 2, 2, 1]) {
                    Self::OneTwoTwoOne
                } else {
                    Self::OneTwo
                }
            }
        }
    }
}

/// Whether the undecided neighbours of these numbers all lie in one row, or in one column.
fn faces_one_line(board: &impl Board, numbers: impl Iterator<Item = Spot>) -> bool {
    let cells: Vec<_> =
        numbers.flat_map(|it| board.undecided(it)).map(|it| board.cell(it)).collect();
    cells.iter().all(|it| it.row == cells[0].row) || cells.iter().all(|it| it.col == cells[0].col)
}
