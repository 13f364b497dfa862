//! Finds a puzzle by playing small games until a position has the pattern that is wanted.

use super::{problem::Problem, solution::Solution};
use crate::{
    Goal, Puzzle, Random, Size,
    mines::{
        Layout, Options, Pattern, Reason, Sight,
        advice::overlaps,
        field::{Mark, Minefield},
        logic::{Board, Known, Squares, Supposition},
    },
};

const MAX_ANSWERS: usize = 4;
/// With fewer open cells, the same few corners come again and again.
const MIN_OPEN: usize = 10;
/// Enough to try every case on a board of a puzzle's size.
const ALL_CASES: usize = 100_000;

/// A kind of position.
pub(super) struct Recipe {
    pub goal: Goal,
    /// The pattern that is needed to dig anything. No harder one is needed.
    pub pattern: Pattern,
    pub size: Size,
    pub mines: usize,
    /// Whether the mines that single numbers show come flagged.
    pub has_flags: bool,
    /// Any further condition on the puzzle.
    pub suits: fn(&Puzzle, &Solution) -> bool,
}

impl Recipe {
    pub fn for_puzzle(pattern: Pattern) -> Self {
        let (rows, cols, mines) = match pattern {
            Pattern::OneNumber | Pattern::Count => (6, 6, 7),
            Pattern::OneTwoOne | Pattern::OneTwoTwoOne => (7, 7, 8),
            Pattern::Corner => (6, 6, 10),
            _ => (7, 7, 10),
        };
        Self {
            goal: Goal::AllSafe,
            pattern,
            size: Size::new(rows, cols),
            mines,
            has_flags: pattern != Pattern::OneNumber,
            // Counting mines is trivial once none is left to find.
            suits: |_, solution| {
                solution.crux().is_some_and(|it| it.reason != Reason::MineCount { left: 0 })
            },
        }
    }

    pub fn make(&self, random: &mut Random) -> Puzzle {
        loop {
            if let Some(puzzle) = self.play(random) {
                return puzzle;
            }
        }
    }

    /// Plays one game by single numbers. Where they give nothing, it digs a cell that happens to be safe.
    fn play(&self, random: &mut Random) -> Option<Puzzle> {
        let (size, first) = (self.size, random.below(self.size.area()));
        let mut field = Minefield::new(size);
        field.lay(Layout::scatter(
            &Options::classic(size.rows, size.cols, self.mines),
            first,
            random,
        ));
        field.open(vec![first]);
        while field.safe_opened + self.mines < size.area() {
            let sight = field.sight(self.mines);
            let (board, safe) = by_single_numbers(&sight);
            if field.safe_opened >= MIN_OPEN
                && let Some(puzzle) = self.puzzle(&sight, &board, !safe.is_empty())
            {
                return Some(puzzle);
            }
            let covered = (0..size.area()).filter(|&it| field.marks[it] == Mark::Covered);
            let lucky: Vec<_> = covered.filter(|&it| !field.is_mine(it)).collect();
            field.open(if safe.is_empty() { vec![lucky[random.below(lucky.len())]] } else { safe });
        }
        None
    }

    fn puzzle(&self, sight: &Sight, flagged: &Squares, has_easy_dig: bool) -> Option<Puzzle> {
        if !self.may_fit(flagged, has_easy_dig) {
            return None;
        }
        let board = if self.has_flags { flagged } else { &Squares::seeing(sight) };
        let (puzzle, solution) = Problem::new(self.goal, sight, board).solve().ok()??;
        // A tap at random must be likelier to fail than not.
        let is_fair =
            puzzle.needs() <= MAX_ANSWERS && 2 * puzzle.answers().len() < puzzle.choices.len();
        // A chain must end at one broken number. Proofs by cases are hard to follow, and are mostly
        // the same corner pattern.
        let is_pure = solution.crux().is_none_or(|crux| {
            crux.pattern == self.pattern
                && !matches!(crux.reason, Reason::Chain { broken: None, .. })
        });
        let is_needed = self.pattern != Pattern::Count || !decides_without_the_count(flagged);
        (is_fair && is_pure && is_needed && (self.suits)(&puzzle, &solution)).then_some(puzzle)
    }

    /// Whether the pattern is the easiest next deduction. This cheap test rejects most positions
    /// before they are solved.
    fn may_fit(&self, board: &Squares, has_easy_dig: bool) -> bool {
        let easiest_pair = || overlaps(board).iter().map(|it| it.pattern).min();
        match (self.goal, self.pattern) {
            (Goal::CoinToss | Goal::SafestGuess, _) => !has_easy_dig,
            (Goal::AllMines, Pattern::OneNumber) => true,
            (_, Pattern::OneNumber) => has_easy_dig,
            (_, Pattern::Chain | Pattern::Count) => !has_easy_dig && easiest_pair().is_none(),
            (_, pair) => !has_easy_dig && easiest_pair() == Some(pair),
        }
    }
}

/// The board with the mines that single numbers show, and the cells that single numbers then show safe.
fn by_single_numbers(sight: &Sight) -> (Squares, Vec<usize>) {
    let mut board = Squares::seeing(sight);
    let decides = |board: &Squares, spot, mine| {
        board.is_live(spot) && board.single(spot).is_some_and(|it| it.1 == mine)
    };
    for number in board.spots() {
        if decides(&board, number, true) {
            board.undecided(number).for_each(|spot| board.learn(spot, Known::Mine));
        }
    }
    let satisfied = board.spots().filter(|&number| decides(&board, number, false));
    let safe = satisfied.flat_map(|number| board.undecided(number));
    let safe = safe.map(|spot| board.size.index(board.cell(spot))).collect();
    (board, safe)
}

fn decides_without_the_count(board: &Squares) -> bool {
    let (mut scratch, mut supposition) = (board.clone(), Supposition::default());
    let mut undecided = board.spots().filter(|&spot| board.known(spot) == Known::Nothing);
    undecided.any(|spot| {
        supposition.always_fails(&mut scratch, (spot, true), &mut { ALL_CASES }, &mut Vec::new())
    })
}
