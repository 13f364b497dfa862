//! How much clicking and how much thought a layout takes.

use super::{
    Deduction, Grade, Layout, Pattern,
    advice::by_logic,
    field::{Mark, Minefield},
    logic::{Board, Known, Solver, Squares, Sums},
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
        let mut open = Vec::from_iter((0..size.area()).map(|index| self.is_missing(index)));
        let mut units = Vec::new();
        for start in safe().filter(|&index| self.floods(index)).chain(safe()) {
            if std::mem::replace(&mut open[start], true) {
                continue;
            }
            let (mut unit, mut next) = (vec![start], 0);
            while let Some(&index) = unit.get(next) {
                if self.floods(index) {
                    unit.extend(
                        self.counting()
                            .around(size, index)
                            .filter(|&it| !std::mem::replace(&mut open[it], true)),
                    );
                }
                next += 1;
            }
            units.push(unit);
        }
        units
    }

    /// The cells that are open after a first dig.
    pub fn opened_by(&self, first: Cell) -> Vec<Cell> {
        let (size, mut field) = (self.size(), Minefield::laid(self.clone()));
        field.open(vec![size.index(first)]);
        field.open_start();
        let is_open = |&index: &usize| field.marks[index] == Mark::Open && !self.is_missing(index);
        (0..size.area()).filter(is_open).map(|index| size.cell(index)).collect()
    }

    /// The hints that lead from the open cells to the end, if logic alone gets there. Those of one number
    /// come together, and of any others the shortest is taken.
    pub fn walk_through(&self) -> Option<Vec<Deduction>> {
        let (mut board, mut steps) = (Sums::hiding(self), Vec::new());
        self.open_at_start().for_each(|cell| board.learn(board.spot(cell), Known::Number));
        while !board.is_cleared() {
            let mut found = by_logic(&board, |_| true)?;
            found.sort_by_key(Deduction::length);
            if found[0].pattern != Pattern::OneNumber {
                found.truncate(1);
            }
            for step in found {
                let known = if step.safe.is_empty() { Known::Mine } else { Known::Number };
                let spots = step.decided().map(|cell| board.spot(cell));
                let new = Vec::from_iter(spots.filter(|&it| board.known(it) == Known::Nothing));
                new.iter().for_each(|&spot| board.learn(spot, known));
                steps.extend((!new.is_empty()).then_some(step));
            }
        }
        Some(steps)
    }

    /// Whether logic alone clears a classic layout from this first dig, and how hard that logic is.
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
        let mut board = Squares::covered(size, mines);
        let spots: Vec<_> = board.spots().collect();
        for index in (0..size.area()).filter(|&index| self.is_mine(index)) {
            board.bury(spots[index], true);
        }
        let mut solver = Solver::playing(board, spots[size.index(first)]);
        while !solver.exhaust() {
            match self.count_on(&mut solver)? {
                Some(true) => {}
                Some(false) => return Ok(Rating::NeedsGuess),
                None => return Ok(Rating::Unknown),
            }
        }
        Ok(Rating::NoGuess(solver.grade))
    }

    /// Opens, for a solver that is stuck, the cells that a count of all layouts proves safe. Returns
    /// whether there were any, or `None` if they were too many to count.
    pub(super) fn count_on(
        &self,
        solver: &mut Solver<impl Board>,
    ) -> Result<Option<bool>, RuleError> {
        let spots = Vec::from_iter(solver.board.spots());
        let is_open =
            |index: usize| matches!(solver.board.known(spots[index]), Known::Number | Known::Safe);
        let odds = odds(&self.sight(is_open))?;
        let safe = Vec::from_iter(odds.safe_cells());
        if safe.is_empty() {
            return Ok(odds.exact.then_some(false));
        }
        safe.into_iter().for_each(|index| solver.decide(spots[index], false));
        solver.grade = Grade::Hard;
        Ok(Some(true))
    }
}
