//! What is known of a field, as all reasoning sees it: cells, and clues that are sums over them.

use super::sum::Sum;
use crate::{Cell, Size, mines::Sight};

/// The place of a cell or of a total, in a board's own numbering.
pub type Spot = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    Nothing,
    Mine,
    /// Safe, with no number to read. So is a place without a cell.
    Safe,
    /// An open number, or a total.
    Number,
}

/// Two clues with shared cells. Together they put mines on some cells of `more`, and show that some
/// of `fewer` are safe. One of the two groups may be empty.
pub struct Overlap<Group> {
    pub more: Spot,
    pub fewer: Spot,
    pub shared: Group,
    pub mines: Group,
    pub safe: Group,
}

/// [`Sums`](super::Sums) holds any field. [`Squares`](super::Squares) holds a classic one, and is faster.
pub trait Board: Clone {
    /// Some of the cells that one clue counts.
    type Group: Copy;

    const IS_CLASSIC: bool;

    fn seeing(sight: &Sight) -> Self;

    fn size(&self) -> Size;

    /// One more than the highest spot.
    fn extent(&self) -> usize;

    fn spot(&self, cell: Cell) -> Spot;

    /// A total stands just past the end of its row or column.
    fn cell(&self, spot: Spot) -> Cell;

    /// Every cell, row by row, and then the totals.
    fn spots(&self) -> impl Iterator<Item = Spot> + use<Self>;

    /// The cells that a clue counts.
    fn counted(&self, clue: Spot) -> impl Iterator<Item = Spot> + use<Self>;

    /// The spots whose clues, if they show one, count this cell.
    fn readers(&self, cell: Spot) -> impl Iterator<Item = Spot> + use<Self>;

    fn members(&self, group: Self::Group) -> impl Iterator<Item = Spot> + use<Self>;

    /// The undecided cells that a clue counts.
    fn undecided(&self, clue: Spot) -> impl Iterator<Item = Spot> + use<Self>;

    fn known(&self, spot: Spot) -> Known;

    /// Negative if the total is unknown, so that counting the mines never decides a cell.
    fn mines_left(&self) -> isize;

    fn is_cleared(&self) -> bool;

    /// What a clue asks of its undecided cells.
    fn sum(&self, clue: Spot) -> Sum;

    /// What a mine on this cell adds to a clue that counts it.
    fn weight(&self, clue: Spot, cell: Spot) -> i16;

    /// Whether a clue tells the truth, and counts every mine once.
    fn is_plain(&self, clue: Spot) -> bool;

    /// Whether a spot shows a clue that has undecided cells.
    fn is_live(&self, spot: Spot) -> bool;

    /// Whether a clue can no longer be met.
    fn is_broken(&self, clue: Spot) -> bool;

    /// Decides an undecided cell.
    fn learn(&mut self, spot: Spot, known: Known);

    fn forget(&mut self, spot: Spot);

    /// Shows or hides a clue.
    fn show(&mut self, spot: Spot, shown: bool);

    /// Cells that a clue decides alone, and whether they are mines. It may decide more after those.
    fn single(&self, clue: Spot) -> Option<(Self::Group, bool)>;

    /// The live clues that decide a cell together with this one.
    fn overlaps(&self, clue: Spot) -> impl Iterator<Item = Overlap<Self::Group>>;
}
