use crate::{
    RuleError, Size,
    mines::{
        Clues, Counting, Refusal, Sight,
        logic::{Board, Known, Solver, Sums},
    },
};

/// Up to eight cells. Those of a clue are in rising order.
#[derive(Clone, Copy, Debug, Default)]
pub struct Few {
    cells: [u16; 8],
    len: u8,
}

impl Few {
    pub fn push(&mut self, cell: usize) {
        self.cells[usize::from(self.len)] = cell as u16;
        self.len += 1;
    }

    /// The same cells as [`Size::around`], in the solver's innermost loops.
    pub fn around(size: Size, index: usize, keep: impl Fn(usize) -> bool) -> Self {
        let (middle, mut few) = (size.cell(index), Self::default());
        for row in middle.row.saturating_sub(1)..size.rows.min(middle.row + 2) {
            for col in middle.col.saturating_sub(1)..size.cols.min(middle.col + 2) {
                let near = row * size.cols + col;
                if near != index && keep(near) {
                    few.push(near);
                }
            }
        }
        few
    }

    pub fn len(&self) -> usize {
        usize::from(self.len)
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> + Clone {
        self.as_slice().iter().map(|&cell| usize::from(cell))
    }

    fn as_slice(&self) -> &[u16] {
        &self.cells[..self.len()]
    }

    pub fn contains(&self, cell: usize) -> bool {
        self.iter().any(|held| held == cell)
    }

    fn filter(&self, keep: impl Fn(usize) -> bool) -> Self {
        let mut few = Self::default();
        self.iter().filter(|&cell| keep(cell)).for_each(|cell| few.push(cell));
        few
    }
}

/// A number. On a classic field, exactly `mines` of these cells are mined.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub cells: Few,
    pub mines: usize,
}

/// A number or a total: its cells add up to `most`.
#[derive(Clone, Copy)]
pub struct Constraint<'a> {
    cells: &'a [u16],
    pub most: usize,
    /// They may also add up to two less.
    pub lies: bool,
    /// A dark cell counts as two.
    pub weighs: bool,
}

impl<'a> Constraint<'a> {
    pub fn len(self) -> usize {
        self.cells.len()
    }

    pub fn cells(self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + 'a {
        self.cells.iter().map(|&cell| usize::from(cell))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Open,
    Safe,
    Mine,
    Unknown,
}

/// The constraints that remain after every deduction from a single number.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub size: Size,
    pub facts: Vec<Fact>,
    /// They name unknown cells only.
    pub clues: Vec<Clue>,
    /// The unknown cells of a row or column, and the mines among them.
    totals: Vec<(Vec<u16>, usize)>,
    counting: Counting,
    pub unknown: usize,
    /// The mines among the unknown cells.
    pub mines: usize,
}

impl Puzzle {
    pub fn new(sight: &Sight) -> Result<Self, RuleError> {
        let mines = sight.mines().ok_or(Refusal::NoTotal)?;
        let puzzle = Self::settled(sight, mines).filter(|puzzle| puzzle.mines <= puzzle.unknown);
        puzzle.ok_or_else(|| Refusal::ImpossibleView.into())
    }

    /// The puzzle of the numbers alone. Its `mines` is only an upper bound, so it is not for a census.
    pub fn of_numbers(sight: &Sight) -> Result<Self, RuleError> {
        Self::settled(sight, sight.size().area()).ok_or_else(|| Refusal::ImpossibleView.into())
    }

    fn settled(sight: &Sight, mines: usize) -> Option<Self> {
        match sight.rules {
            None => Self::unsolved(sight, mines).settle_clues(),
            Some((counting, _)) => Self::concluded(sight, counting, mines),
        }
    }

    /// What is left of any field once logic has decided all that it can.
    fn concluded(sight: &Sight, counting: Counting, mines: usize) -> Option<Self> {
        let (size, board) = (sight.size(), Solver::conclusions(Sums::seeing(sight)));
        let fact = |index| match board.known(index) {
            _ if sight.number(index).is_some() => Fact::Open,
            Known::Nothing => Fact::Unknown,
            Known::Mine => Fact::Mine,
            Known::Safe | Known::Number => Fact::Safe,
        };
        let facts: Vec<Fact> = (0..size.area()).map(fact).collect();
        let count = |wanted| facts.iter().filter(|&&fact| fact == wanted).count();
        let (unknown, mines) = (count(Fact::Unknown), mines.checked_sub(count(Fact::Mine))?);
        let (mut clues, mut totals) = (Vec::new(), Vec::new());
        for clue in board.spots().filter(|&spot| board.known(spot) == Known::Number) {
            let sum = Some(board.sum(clue)).filter(|sum| sum.can_be_met())?;
            let most = (sum.need + i16::from(sum.lies)) as usize;
            if sum.room() > 0 && clue < size.area() {
                let mut cells = Few::default();
                board.undecided(clue).for_each(|cell| cells.push(cell));
                clues.push(Clue { cells, mines: most });
            } else if sum.room() > 0 {
                totals.push((board.undecided(clue).map(|cell| cell as u16).collect(), most));
            }
        }
        Some(Self { size, facts, clues, totals, counting, unknown, mines })
    }

    /// The numbers, and then the totals.
    pub fn constraints(&self) -> impl ExactSizeIterator<Item = Constraint<'_>> {
        (0..self.clues.len() + self.totals.len()).map(|number| self.constraint(number))
    }

    pub fn constraint(&self, number: usize) -> Constraint<'_> {
        let Some(Clue { cells, mines }) = self.clues.get(number) else {
            let (cells, most) = &self.totals[number - self.clues.len()];
            return Constraint { cells, most: *most, lies: false, weighs: false };
        };
        let [lies, weighs] = [Clues::Liar, Clues::Double].map(|it| it == self.counting.clues);
        Constraint { cells: cells.as_slice(), most: *mines, lies, weighs }
    }

    pub fn is_dark(&self, cell: usize) -> bool {
        self.counting.weight(self.size, cell) == 2
    }

    /// What a mine on one of its cells adds to a constraint.
    pub fn weight(&self, constraint: Constraint, cell: usize) -> usize {
        1 + usize::from(constraint.weighs && self.is_dark(cell))
    }

    fn unsolved(sight: &Sight, mines: usize) -> Self {
        let size = sight.size();
        let fact = |index| if sight.number(index).is_some() { Fact::Open } else { Fact::Unknown };
        let facts: Vec<Fact> = (0..size.area()).map(fact).collect();
        let unknown = facts.iter().filter(|&&fact| fact == Fact::Unknown).count();
        let clues = Vec::with_capacity(size.area() - unknown);
        let (totals, counting) = Default::default();
        let mut puzzle = Self { size, facts, clues, totals, counting, unknown, mines };
        for index in 0..size.area() {
            if let Some(number) = sight.number(index) {
                let cells = Few::around(size, index, |near| sight.number(near).is_none());
                if cells.len() > 0 || number > 0 {
                    puzzle.clues.push(Clue { cells, mines: usize::from(number) });
                }
            }
        }
        puzzle
    }

    pub fn is_unknown(&self, cell: usize) -> bool {
        self.facts[cell] == Fact::Unknown
    }

    pub fn unknown_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.facts.len()).filter(|&cell| self.is_unknown(cell))
    }

    pub fn unknown_around(&self, cell: usize) -> Few {
        Few::around(self.size, cell, |near| self.is_unknown(near))
    }

    /// A classic puzzle with more facts about unknown cells, unless they plainly break it.
    pub fn assume(&self, facts: impl IntoIterator<Item = (usize, Fact)>) -> Option<Self> {
        let mut puzzle = self.clone();
        facts.into_iter().try_for_each(|(cell, fact)| puzzle.learn(cell, fact))?;
        puzzle.simplify()
    }

    /// A classic puzzle after an unknown cell is dug and has `mines` mines among its unknown neighbours.
    pub fn dig(&self, cell: usize, mines: usize) -> Option<Self> {
        let mut puzzle = self.clone();
        puzzle.clues.push(Clue { cells: self.unknown_around(cell), mines });
        puzzle.learn(cell, Fact::Open)?;
        puzzle.simplify()
    }

    fn learn(&mut self, cell: usize, fact: Fact) -> Option<()> {
        self.facts[cell] = fact;
        self.unknown -= 1;
        self.mines = self.mines.checked_sub(usize::from(fact == Fact::Mine))?;
        Some(())
    }

    fn simplify(self) -> Option<Self> {
        self.settle_clues().filter(|puzzle| puzzle.mines <= puzzle.unknown)
    }

    /// Drops known cells from the clues, and settles each clue that is all mines or has none.
    fn settle_clues(mut self) -> Option<Self> {
        loop {
            let (unknown, mut kept) = (self.unknown, 0);
            for next in 0..self.clues.len() {
                let Clue { mut cells, mut mines } = self.clues[next];
                if !cells.iter().all(|cell| self.is_unknown(cell)) {
                    let found = cells.iter().filter(|&cell| self.facts[cell] == Fact::Mine).count();
                    mines = mines.checked_sub(found)?;
                    cells = cells.filter(|cell| self.is_unknown(cell));
                }
                let safe = cells.len().checked_sub(mines)?;
                if mines == 0 || safe == 0 {
                    let fact = if mines == 0 { Fact::Safe } else { Fact::Mine };
                    cells.iter().try_for_each(|cell| self.learn(cell, fact))?;
                } else {
                    self.clues[kept] = Clue { cells, mines };
                    kept += 1;
                }
            }
            self.clues.truncate(kept);
            if self.unknown == unknown {
                return Some(self);
            }
            // Alternate the order, so that deductions spread quickly in both directions.
            self.clues.reverse();
        }
    }
}
