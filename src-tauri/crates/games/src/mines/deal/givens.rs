//! Deals a field that is not classic. Wherever the solver gets stuck, a cell is given open; then every
//! given cell that is not needed is taken back.

use crate::{
    Random,
    mines::{
        Clues, Grade, Layout, Options,
        logic::{Board, Known, Solver, Spot, Sums},
        plan::{Plan, Plot},
    },
};

/// One in so many safe cells is a blank.
const BLANKS: usize = 4;
/// A liar tells less, so fewer can be spared.
const BLANK_LIARS: usize = 8;
/// The count of mines is reasoned with only once so few are left.
const COUNTED_MINES: isize = 4;
/// How many of the solver's steps it costs to set up a cell.
const STEPS_PER_CELL: u64 = 8;
/// After so many tries, mines may lie beside the first dig. An opening with double mines and totals tells
/// so much that a hard step almost never follows.
const TRIES_WITH_OPENING: usize = 40;

pub struct Dealer<'a> {
    options: &'a Options,
    /// Which places have a cell.
    shape: &'a [bool],
    first: usize,
    tries: usize,
}

impl<'a> Dealer<'a> {
    pub fn new(options: &'a Options, shape: &'a [bool], first: usize) -> Self {
        Self { options, shape, first, tries: 0 }
    }

    /// `None` if this try would start more than half open.
    pub fn attempt(
        &mut self,
        hardest: Grade,
        random: &mut Random,
        work: &mut u64,
    ) -> Option<(Layout, Grade)> {
        *work = work.saturating_sub(STEPS_PER_CELL * self.shape.len() as u64);
        self.tries += 1;
        let mut plan = self.scatter(random)?;
        let (givens, grade) = self.give(&plan, hardest, random, work)?;
        givens.into_iter().for_each(|index| plan.open[index] = true);
        let opened = Layout::planned(plan.clone()).opened_by(plan.size.cell(self.first));
        let cells = self.shape.iter().filter(|&&is_cell| is_cell).count();
        if 2 * opened.len() > cells || opened.len() + self.options.mines == cells {
            return None;
        }
        opened.iter().for_each(|&cell| plan.open[plan.size.index(cell)] = true);
        Some((Layout::planned(plan), grade))
    }

    /// The cells to give beside the first, and the grade of the board that starts with them.
    fn give(
        &self,
        plan: &Plan,
        hardest: Grade,
        random: &mut Random,
        work: &mut u64,
    ) -> Option<(Vec<Spot>, Grade)> {
        let layout = Layout::planned(plan.clone());
        let covered = Sums::hiding(&layout);
        let run = |solver: &mut Solver<Sums>| {
            while !solver.run(hardest) {
                let may_count =
                    hardest == Grade::Hard && solver.board.mines_left() <= COUNTED_MINES;
                if !may_count || layout.count_on(solver) != Ok(Some(true)) {
                    return false;
                }
            }
            true
        };
        let solve = |givens: &[Spot], work: &mut u64| {
            let mut solver = Solver::playing(covered.clone(), self.first);
            givens.iter().for_each(|&spot| solver.decide(spot, false));
            let is_cleared = run(&mut solver);
            *work = work.saturating_sub(solver.work());
            is_cleared.then_some(solver.grade)
        };

        let (mut solver, mut givens) = (Solver::playing(covered.clone(), self.first), Vec::new());
        while !run(&mut solver) {
            givens.push(next_given(plan, &solver.board, random)?);
            solver.decide(*givens.last()?, false);
        }
        *work = work.saturating_sub(solver.work());
        // The earliest are the likeliest to follow from the others.
        let mut kept = 0;
        while kept < givens.len() && *work > 0 {
            let given = givens.remove(kept);
            if solve(&givens, work).is_none() {
                givens.insert(kept, given);
                kept += 1;
            }
        }
        solve(&givens, work).map(|grade| (givens, grade))
    }

    fn scatter(&self, random: &mut Random) -> Option<Plan> {
        let (options, size) = (self.options, self.options.size());
        let mut plan = Plan {
            size,
            counting: options.counting(),
            plots: self
                .shape
                .iter()
                .map(|&it| if it { Plot::Number } else { Plot::Missing })
                .collect(),
            open: vec![false; size.area()],
            lines: vec![false; size.rows + size.cols],
        };
        let has_opening = options.opening && self.tries <= TRIES_WITH_OPENING;
        let around = plan.counting.around(size, self.first).filter(|_| has_opening);
        let kept_safe = Vec::from_iter(around.chain([self.first]));
        let free = Vec::from_iter(
            (0..size.area()).filter(|it| self.shape[*it] && !kept_safe.contains(it)),
        );
        let mut free = Some(free).filter(|free| free.len() >= options.mines)?;
        random.choose(&mut free, options.mines).iter().for_each(|&it| plan.plots[it] = Plot::Mine);
        let lies = options.clues == Clues::Liar;
        for index in 0..size.area() {
            if lies && plan.is_safe(index) && plan.count(index) > 0 && random.below(2) == 0 {
                plan.plots[index] = Plot::Lower;
            }
        }
        if options.blanks {
            let mut safe =
                Vec::from_iter((0..size.area()).filter(|&it| plan.is_safe(it) && it != self.first));
            let blanks = safe.len().div_ceil(if lies { BLANK_LIARS } else { BLANKS });
            random.choose(&mut safe, blanks).iter().for_each(|&it| plan.plots[it] = Plot::Blank);
        }
        if options.totals {
            for lines in [0..size.rows, size.rows..size.rows + size.cols] {
                let (shown, mut lines) = (lines.len().div_ceil(2), Vec::from_iter(lines));
                random.choose(&mut lines, shown).iter().for_each(|&it| plan.lines[it] = true);
            }
        }
        Some(plan)
    }
}

/// A safe cell where the clues are closest to deciding something.
fn next_given(plan: &Plan, board: &Sums, random: &mut Random) -> Option<Spot> {
    let safe =
        (0..plan.size.area()).filter(|&it| board.known(it) == Known::Nothing && plan.is_safe(it));
    safe.min_by_key(|&cell| {
        let live = board.readers(cell).filter(|&clue| board.is_live(clue));
        let tightest = live.map(|clue| board.sum(clue).room()).min().unwrap_or(i16::MAX);
        (plan.plots[cell] == Plot::Blank, tightest, random.word())
    })
}
