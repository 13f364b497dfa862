use crate::mines::odds::{Budget, Census, Few, Puzzle, Stop, Ways, census};

/// A position, real or imagined, with its exact odds.
pub struct Prospect {
    pub puzzle: Puzzle,
    pub census: Census,
}

impl Prospect {
    /// Works out the odds of a hypothetical position. `None` if no layout fits it.
    pub fn imagine(puzzle: Option<Puzzle>, budget: &mut Budget) -> Result<Option<Self>, Stop> {
        let Some(puzzle) = puzzle else { return Ok(None) };
        match census(&puzzle, budget) {
            Ok(census) => Ok(Some(Self { puzzle, census })),
            Err(Stop::Impossible) => Ok(None),
            Err(stop) => Err(stop),
        }
    }

    pub fn layouts(&self) -> f64 {
        self.census.layouts.over(Ways::ONE)
    }

    /// The chance that an imagined position is the true one.
    pub fn chance_of(&self, imagined: &Self) -> f64 {
        imagined.census.layouts.over(self.census.layouts)
    }

    pub fn safety(&self, cell: usize) -> f64 {
        1.0 - self.census.chances[cell]
    }

    pub fn in_doubt(&self, cell: usize) -> bool {
        let chance = self.census.chances[cell];
        chance > 0.0 && chance < 1.0
    }

    /// Whether a cell's number is plainly known already, so that digging it tells nothing.
    pub fn is_dead(&self, cell: usize) -> bool {
        let around = Few::around(self.puzzle.size, cell, |near| self.in_doubt(near));
        let Some(first) = around.iter().next() else { return true };
        self.puzzle.clues.iter().filter(|clue| clue.cells.contains(first)).any(|clue| {
            let named = clue.cells.iter().filter(|&other| other != cell && self.in_doubt(other));
            named.eq(around.iter())
        })
    }
}
