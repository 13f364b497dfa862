//! How much clicking and how much thought a layout takes.

use super::{
    Grade, Layout, Sight,
    logic::{Board, Known, Solver},
    odds,
};
use crate::{Cell, RuleError};

/// What logic alone achieves from a first dig.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    NoGuess(Grade),
    NeedsGuess,
    /// It got stuck where the odds were too tangled to count.
    Unknown,
}

impl Layout {
    /// 3BV, the fewest clicks that clear the board without flags: one for each region of zeros, and
    /// one for each number that touches no zero.
    ///
    /// ```
    /// use ninelives_games::mines::Layout;
    ///
    /// assert_eq!(Layout::read(&["...*.".into()])?.bbbv(), 2);
    /// # Ok::<(), ninelives_games::RuleError>(())
    /// ```
    pub fn bbbv(&self) -> usize {
        self.units().len()
    }

    /// The cells that each of those clicks opens, the clicked one first.
    pub(super) fn units(&self) -> Vec<Vec<usize>> {
        let size = self.size();
        let safe = || (0..size.area()).filter(|&index| !self.is_mine(index));
        let (mut open, mut units) = (vec![false; size.area()], Vec::new());
        for start in safe().filter(|&index| self.number(index) == 0).chain(safe()) {
            if std::mem::replace(&mut open[start], true) {
                continue;
            }
            let (mut unit, mut next) = (vec![start], 0);
            while let Some(&index) = unit.get(next) {
                if self.number(index) == 0 {
                    unit.extend(
                        size.around(index).filter(|&it| !std::mem::replace(&mut open[it], true)),
                    );
                }
                next += 1;
            }
            units.push(unit);
        }
        units
    }

    /// Whether logic alone clears the layout from this first dig, and how hard that logic is.
    ///
    /// ```
    /// use ninelives_games::{Cell, mines::{Grade, Layout, Rating}};
    ///
    /// let rate = |rows: [&str; 2]| Layout::read(&rows.map(String::from))?.rate(Cell::new(0, 2));
    /// assert_eq!(rate(["*..", "*.."])?, Rating::NoGuess(Grade::Easy));
    /// assert_eq!(rate(["*..", "..."])?, Rating::NeedsGuess);
    /// # Ok::<(), ninelives_games::RuleError>(())
    /// ```
    ///
    /// # Errors
    /// If `first` is off the board.
    pub fn rate(&self, first: Cell) -> Result<Rating, RuleError> {
        let (size, mines) = (self.size(), self.mines());
        if self.is_mine(size.locate(first)?) {
            return Ok(Rating::NeedsGuess);
        }
        let mut board = Board::covered(size, mines);
        let spots: Vec<_> = board.spots().collect();
        for index in (0..size.area()).filter(|&index| self.is_mine(index)) {
            board.bury(spots[index], true);
        }
        let mut solver = Solver::playing(board, spots[size.index(first)]);
        while !solver.exhaust() {
            let is_open = |index: usize| solver.board.known(spots[index]) == Known::Number;
            let odds =
                odds(&Sight::new(size, mines, |index| is_open(index).then(|| self.number(index))))?;
            if odds.safe_cells().next().is_none() {
                return Ok(if odds.exact { Rating::NeedsGuess } else { Rating::Unknown });
            }
            odds.safe_cells().for_each(|index| solver.decide(spots[index], false));
            solver.grade = Grade::Hard;
        }
        Ok(Rating::NoGuess(solver.grade))
    }
}
