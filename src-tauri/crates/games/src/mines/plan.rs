//! All that there is to a field with a shape, blanks, totals or other numbers.

use super::counting::{BLANK, Clues, Counting, Totals};
use crate::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Plot {
    Missing,
    Mine,
    /// It shows its count, or as a liar one more.
    Number,
    /// A liar that shows one less.
    Lower,
    Blank,
}

const SYMBOLS: [(char, Plot); 5] = [
    ('_', Plot::Missing),
    ('*', Plot::Mine),
    ('n', Plot::Number),
    ('l', Plot::Lower),
    ('b', Plot::Blank),
];

/// It holds no number, so it cannot hold a wrong one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plan {
    pub size: Size,
    pub counting: Counting,
    pub plots: Vec<Plot>,
    /// The cells that are open at the start.
    pub open: Vec<bool>,
    /// Whether each row, and then each column, shows its total.
    pub lines: Vec<bool>,
}

impl Plan {
    pub fn is_mine(&self, index: usize) -> bool {
        self.plots[index] == Plot::Mine
    }

    pub fn is_safe(&self, index: usize) -> bool {
        !matches!(self.plots[index], Plot::Mine | Plot::Missing)
    }

    pub fn count(&self, index: usize) -> u8 {
        self.counting.count(self.size, index, |near| self.is_mine(near))
    }

    /// What a cell shows when it is open.
    pub fn number(&self, index: usize) -> u8 {
        match self.plots[index] {
            Plot::Number => self.count(index) + u8::from(self.counting.clues == Clues::Liar),
            Plot::Lower => self.count(index) - 1,
            Plot::Missing | Plot::Mine | Plot::Blank => BLANK,
        }
    }

    pub fn opened(&self) -> impl Iterator<Item = usize> {
        (0..self.open.len()).filter(|&index| self.open[index])
    }

    pub fn totals(&self) -> Totals {
        if !self.lines.contains(&true) {
            return Totals::default();
        }
        let Size { rows, cols } = self.size;
        let total = |line: usize, place| {
            let cells = self.counting.counted(self.size, place).into_iter();
            self.lines[line].then(|| cells.filter(|&it| self.is_mine(it)).count() as u8)
        };
        Totals {
            row_totals: (0..rows).map(|row| total(row, Cell::new(row, cols))).collect(),
            col_totals: (0..cols).map(|col| total(rows + col, Cell::new(rows, col))).collect(),
        }
    }

    /// A symbol for each cell, as a capital if it is open. Each row ends with `t` if it shows its total
    /// and `-` if not, and a last row says the same of the columns.
    pub fn rows(&self) -> Vec<String> {
        let mark = |&is_shown: &bool| if is_shown { 't' } else { '-' };
        let mut rows = self.size.draw(|index| {
            let symbol = SYMBOLS[self.plots[index] as usize].0;
            if self.open[index] { symbol.to_ascii_uppercase() } else { symbol }
        });
        rows.iter_mut().zip(&self.lines).for_each(|(row, line)| row.push(mark(line)));
        rows.push(self.lines[self.size.rows..].iter().map(mark).collect());
        rows
    }

    /// `None` unless the rows are just as [`Plan::rows`] writes them.
    pub fn read(size: Size, counting: Counting, rows: &[&str]) -> Option<Self> {
        let mut plan =
            Self { size, counting, plots: Vec::new(), open: Vec::new(), lines: Vec::new() };
        let (columns, board) = rows.split_last()?;
        for row in board {
            let (cells, line) = row.split_at_checked(size.cols)?;
            for symbol in cells.chars() {
                plan.plots.push(SYMBOLS.iter().find(|it| it.0 == symbol.to_ascii_lowercase())?.1);
                plan.open.push(symbol.is_ascii_uppercase());
            }
            plan.lines.push(line == "t");
        }
        plan.lines.extend(columns.chars().map(|mark| mark == 't'));
        let may_be_lower = |index| counting.clues == Clues::Liar && plan.count(index) > 0;
        let is_sound = (board.len(), columns.chars().count()) == (size.rows, size.cols)
            && (0..size.area()).all(|it| plan.plots[it] != Plot::Lower || may_be_lower(it))
            && plan.rows() == rows;
        is_sound.then_some(plan)
    }
}
