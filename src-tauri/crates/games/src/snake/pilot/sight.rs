use std::collections::VecDeque;

use crate::{Cell, Size, snake::Heading};

/// All that the pilot may know: what a player sees, and nothing of the apples to come.
#[derive(Clone, Copy, Debug)]
pub struct Sight<'a> {
    pub size: Size,
    pub wrap: bool,
    pub solid_tail: bool,
    /// By cell number. An open board may leave it empty.
    pub walls: &'a [bool],
    /// Head first.
    pub body: &'a VecDeque<Cell>,
    pub heading: Heading,
    pub apples: &'a [Cell],
}

impl Sight<'_> {
    /// The next cell in a direction, or `None` at a wall.
    pub(super) fn ahead(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        let Size { rows, cols } = self.size;
        let (down, right) = heading.step();
        let next = self.size.offset(cell, (down, right)).or_else(|| {
            let row = (cell.row + rows).wrapping_add_signed(down) % rows;
            let col = (cell.col + cols).wrapping_add_signed(right) % cols;
            self.wrap.then_some(Cell::new(row, col))
        })?;
        (self.walls.get(self.size.index(next)) != Some(&true)).then_some(next)
    }

    /// The body by cell number, tail first.
    pub(super) fn trail(&self) -> Vec<usize> {
        self.body.iter().rev().map(|&cell| self.size.index(cell)).collect()
    }

    pub(super) fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Heading::ALL.into_iter().filter_map(move |heading| self.ahead(cell, heading))
    }

    pub(super) fn heading_to(&self, cell: Cell) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| self.ahead(self.body[0], heading) == Some(cell))
    }
}
