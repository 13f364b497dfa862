use std::{collections::BTreeSet, sync::Arc};

use super::{
    counting::{Clues, Counting},
    layout::Layout,
    sight::Sight,
};
use crate::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Covered,
    Flag,
    Open,
}

/// A board being cleared: what is open, what is flagged, and what lies under it.
#[derive(Clone, Debug)]
pub(super) struct Minefield {
    pub size: Size,
    pub counting: Counting,
    /// Laid at the first dig.
    pub layout: Option<Arc<Layout>>,
    pub marks: Vec<Mark>,
    /// Covered cells with a question mark. The rules ignore these marks.
    pub doubted: BTreeSet<usize>,
    pub safe_opened: usize,
    pub flags: usize,
    /// The flags that are on mines. It is kept up to date so that no move has to scan the board.
    pub right_flags: usize,
    pub exploded: bool,
    /// A mine that is dug gets a flag, and does not explode.
    pub forgives: bool,
    pub mines_dug: usize,
}

impl Minefield {
    pub fn new(size: Size) -> Self {
        let marks = vec![Mark::Covered; size.area()];
        Self {
            size,
            counting: Counting::default(),
            layout: None,
            marks,
            doubted: BTreeSet::new(),
            safe_opened: 0,
            flags: 0,
            right_flags: 0,
            exploded: false,
            forgives: false,
            mines_dug: 0,
        }
    }

    pub fn laid(layout: Layout) -> Self {
        let field = Self { counting: layout.counting(), ..Self::new(layout.size()) };
        Self { layout: Some(Arc::new(layout)), ..field }
    }

    pub fn lay(&mut self, layout: Layout) {
        let flagged = (0..self.size.area()).filter(|&index| self.marks[index] == Mark::Flag);
        self.right_flags = flagged.filter(|&index| layout.is_mine(index)).count();
        self.layout = Some(Arc::new(layout));
    }

    /// Opens the cells that the layout starts with, flagged or not. A place without a cell is open too.
    pub fn open_start(&mut self) {
        let Some(layout) = self.layout.clone() else { return };
        let Some(plan) = &layout.plan else { return };
        for index in 0..self.size.area() {
            if layout.is_missing(index) {
                self.marks[index] = Mark::Open;
            } else if plan.open[index] && self.marks[index] == Mark::Flag {
                self.toggle_flag(index);
            }
        }
        self.open(plan.opened().collect());
    }

    pub fn around(&self, index: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        self.counting.around(self.size, index)
    }

    /// Whether an open cell truly shows what mines on its neighbours of these marks would add up to.
    fn adds_up(&self, index: usize, marks: &[Mark]) -> bool {
        let count = self.counting.count(self.size, index, |near| marks.contains(&self.marks[near]));
        self.marks[index] == Mark::Open
            && self.counting.clues != Clues::Liar
            && count == self.number(index)
    }

    pub fn is_flagged(&self, cell: Cell) -> bool {
        self.marks[self.size.index(cell)] == Mark::Flag
    }

    pub fn is_mine(&self, index: usize) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.is_mine(index))
    }

    pub fn number(&self, index: usize) -> u8 {
        self.layout.as_ref().map_or(0, |layout| layout.number(index))
    }

    pub fn sight(&self, mines: usize) -> Sight {
        match &self.layout {
            Some(layout) => layout.sight(|index| self.marks[index] == Mark::Open),
            None => Sight::new(self.size, mines, |_| None),
        }
    }

    /// The cells that a dig opens directly: a covered cell itself, or the rest around a number that
    /// has all its flags (a chord).
    pub fn targets(&self, index: usize) -> Vec<usize> {
        match self.marks[index] {
            Mark::Covered => vec![index],
            Mark::Open if self.adds_up(index, &[Mark::Flag]) => {
                self.covered_around(index).collect()
            }
            Mark::Open | Mark::Flag => Vec::new(),
        }
    }

    /// Opens cells, and on from every zero. It keeps its own stack: a flood can be 10,000 cells.
    pub fn open(&mut self, mut pending: Vec<usize>) {
        while let Some(index) = pending.pop() {
            if self.marks[index] != Mark::Covered {
                continue;
            }
            self.mines_dug += usize::from(self.is_mine(index));
            if self.forgives && self.is_mine(index) {
                self.toggle_flag(index);
                continue;
            }
            self.marks[index] = Mark::Open;
            if self.is_mine(index) {
                self.exploded = true;
                continue;
            }
            self.safe_opened += 1;
            if self.layout.as_ref().is_some_and(|layout| layout.floods(index)) {
                pending.extend(self.covered_around(index));
            }
        }
    }

    fn covered_around(&self, index: usize) -> impl Iterator<Item = usize> {
        self.around(index).filter(|&near| self.marks[near] == Mark::Covered)
    }

    /// The covered neighbours of an open number, if they must all be mines.
    pub fn plain_mines(&self, index: usize) -> Vec<usize> {
        let is_full = self.adds_up(index, &[Mark::Flag, Mark::Covered]);
        self.covered_around(index).filter(|_| is_full).collect()
    }

    pub fn doubted(&self) -> impl Iterator<Item = usize> {
        self.doubted.iter().copied().filter(|&index| self.marks[index] == Mark::Covered)
    }

    pub fn is_marked(&self, index: usize) -> bool {
        self.marks[index] == Mark::Flag || self.doubted.contains(&index)
    }

    /// Turns a flag into a question mark, or takes one away. Returns whether there was either.
    pub fn toggle_doubt(&mut self, index: usize) -> bool {
        match self.marks[index] {
            Mark::Flag => self.toggle_flag(index) && self.doubted.insert(index),
            Mark::Covered => self.doubted.remove(&index),
            Mark::Open => false,
        }
    }

    /// Plants or lifts a flag. Returns whether the cell could take one.
    pub fn toggle_flag(&mut self, index: usize) -> bool {
        let right = usize::from(self.is_mine(index));
        self.doubted.remove(&index);
        (self.marks[index], self.flags, self.right_flags) = match self.marks[index] {
            Mark::Covered => (Mark::Flag, self.flags + 1, self.right_flags + right),
            Mark::Flag => (Mark::Covered, self.flags - 1, self.right_flags - right),
            Mark::Open => return false,
        };
        true
    }
}
