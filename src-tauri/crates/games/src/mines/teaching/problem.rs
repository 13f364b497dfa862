//! A position with a goal, and its answers.

use std::{fmt, str::FromStr};

use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use super::solution::Solution;
use crate::{
    Cell, Chance, Goal, Puzzle, RuleError,
    grid::NEIGHBOURS,
    mines::{
        Deduction, Odds, Pattern, Sight,
        advice::proved_odds,
        logic::{Board, Known, Spot, Squares},
    },
    teaching::{from_word, word},
};

/// Chances that differ by less than this count as equal.
const ROUNDING: f64 = 1e-9;

/// Written as the goal, the total of mines and the rows: `allSafe 2 01F/12./...`.
pub(super) struct Problem {
    pub goal: Goal,
    pub mines: usize,
    /// Rows of `.`, `0` to `8`, and `F` on proved mines.
    pub cells: Vec<String>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesPuzzleBoard")]
pub struct PuzzleBoard {
    cells: Vec<String>,
    /// The cells that a number counts, as row and column offsets from it.
    neighbours: Vec<(isize, isize)>,
    /// The total, flagged or not.
    mines: usize,
}

#[derive(Serialize, TS)]
#[ts(rename = "MinesWhy")]
pub struct Why {
    /// The deductions in order. Each may use the cells that earlier ones decided.
    steps: Vec<Deduction>,
    /// The chance of a mine in each cell; `null` for open ones.
    chances: Vec<Vec<Option<Chance>>>,
}

impl Problem {
    /// What is known on `board` of the cells that `sight` shows.
    pub fn new(goal: Goal, sight: &Sight, board: &Squares) -> Self {
        let size = sight.size();
        let symbol = |index| match sight.number(index) {
            Some(number) => char::from(b'0' + number),
            None if board.known(board.spot(size.cell(index))) == Known::Mine => 'F',
            None => '.',
        };
        let mines = sight.mines().expect("a puzzle is made from a whole layout");
        Self { goal, mines, cells: size.draw(symbol) }
    }

    /// What the player sees, its odds, and a board that knows the flags. `None` if a flag is not
    /// proved.
    fn read(&self) -> Result<Option<(Sight, Odds, Squares)>, RuleError> {
        let rows: Vec<_> = self.cells.iter().map(|row| row.replace('F', ".")).collect();
        let sight = Sight::read(&rows, self.mines)?;
        let (odds, mut board) = (proved_odds(&sight)?, Squares::seeing(&sight));
        for (index, _) in self.cells.concat().match_indices('F') {
            if odds.chance(index) != Some(1.0) {
                return Ok(None);
            }
            board.learn(board.spot(sight.size().cell(index)), Known::Mine);
        }
        Ok(Some((sight, odds, board)))
    }

    /// Empty if the cell is not proved a mine.
    pub fn proof_of_mine(&self, cell: Cell) -> Result<Vec<Deduction>, RuleError> {
        let Some((sight, odds, mut board)) = self.read()? else { return Ok(Vec::new()) };
        let index = sight.size().locate(cell)?;
        if odds.chance(index) != Some(1.0) {
            return Ok(Vec::new());
        }
        if self.cells.concat().as_bytes()[index] == b'F' {
            board = Squares::seeing(&sight);
        }
        Ok(Solution::find(board, &sight, &[cell], 1)?.0)
    }

    /// `None` if it has no answer, or a flag that is not proved.
    pub fn solve(&self) -> Result<Option<(Puzzle, Solution)>, RuleError> {
        let Some((sight, odds, board)) = self.read()? else { return Ok(None) };
        let size = sight.size();
        let covered = cells(&board, |spot| board.known(spot) == Known::Nothing);
        let with_chance = |chance| {
            let has_it = |&cell: &Cell| odds.chance(size.index(cell)) == Some(chance);
            covered.iter().copied().filter(has_it).collect::<Vec<_>>()
        };
        let (safe, flags) = (with_chance(0.0), with_chance(1.0));
        let answers = match self.goal {
            Goal::AllSafe | Goal::OneSafe => safe.clone(),
            Goal::AllMines => flags.clone(),
            Goal::AllChords => cells(&board, |spot| board.is_live(spot) && board.need(spot) == 0),
            Goal::CoinToss if safe.is_empty() => coin_tosses(board.clone(), &flags),
            Goal::SafestGuess if safe.is_empty() => safest(&covered, &odds, &sight),
            Goal::CoinToss | Goal::SafestGuess | Goal::Wall => Vec::new(),
        };
        // Only exact odds will do, because an estimate could mark a right move as wrong.
        if answers.is_empty() || !odds.exact {
            return Ok(None);
        }
        let to_prove = match self.goal {
            Goal::AllSafe | Goal::AllMines => answers.len(),
            goal => usize::from(goal == Goal::OneSafe),
        };
        let solution = Solution::find(board.clone(), &sight, &answers, to_prove)?;
        let live = cells(&board, |spot| board.is_live(spot));
        let look = solution.numbers().unwrap_or_else(|| near(&live, &answers));
        let puzzle = Puzzle {
            position: self.to_string(),
            goal: self.goal,
            theme: solution.crux().map_or(Pattern::OneNumber, |it| it.pattern).theme().id,
            difficulty: solution.difficulty(),
            board: json!(PuzzleBoard {
                cells: self.cells.clone(),
                neighbours: NEIGHBOURS.into(),
                mines: self.mines
            }),
            choices: if self.goal == Goal::AllChords { live } else { covered },
            picks: if self.goal == Goal::AllMines { safe } else { answers },
            flags,
            look,
            why: json!(Why { steps: solution.0.clone(), chances: odds.rows(size) }),
        };
        Ok(Some((puzzle, solution)))
    }
}

fn cells(board: &Squares, is_wanted: impl Fn(Spot) -> bool) -> Vec<Cell> {
    board.spots().filter(|&spot| is_wanted(spot)).map(|spot| board.cell(spot)).collect()
}

/// The numbers that are, or touch, one of some cells.
pub(super) fn near(numbers: &[Cell], cells: &[Cell]) -> Vec<Cell> {
    let touches = |a: &Cell, b: &Cell| a.row.abs_diff(b.row) <= 1 && a.col.abs_diff(b.col) <= 1;
    numbers.iter().copied().filter(|it| cells.iter().any(|cell| touches(it, cell))).collect()
}

/// The cells of each 50/50: a pair with one mine, where every cell that could show a number touches
/// both or neither.
fn coin_tosses(mut board: Squares, mines: &[Cell]) -> Vec<Cell> {
    mines.iter().for_each(|&mine| board.learn(board.spot(mine), Known::Mine));
    let board = &board;
    let witnesses = |spot, partner| {
        let may_tell =
            |&it: &Spot| it != partner && matches!(board.known(it), Known::Nothing | Known::Number);
        board.around(spot).into_iter().filter(may_tell).collect::<Vec<_>>()
    };
    let is_in_pair = |spot: Spot, number: Spot| {
        let partner = board.undecided(number).find(|&it| it != spot);
        board.is_live(number)
            && (board.need(number), board.room(number)) == (1, 2)
            && partner.is_some_and(|it| witnesses(spot, it) == witnesses(it, spot))
    };
    cells(board, |spot| {
        board.known(spot) == Known::Nothing
            && board.around(spot).into_iter().any(|number| is_in_pair(spot, number))
    })
}

fn safest(covered: &[Cell], odds: &Odds, sight: &Sight) -> Vec<Cell> {
    let chance = |&cell: &Cell| odds.chance(sight.size().index(cell)).unwrap_or(1.0);
    let lowest = covered.iter().map(chance).fold(1.0, f64::min);
    covered.iter().copied().filter(|cell| chance(cell) < lowest + ROUNDING).collect()
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", word(self.goal), self.mines, self.cells.join("/"))
    }
}

impl FromStr for Problem {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let parse = || {
            let [goal, mines, rows] = text.split(' ').collect::<Vec<_>>().try_into().ok()?;
            let cells = rows.split('/').map(String::from).collect();
            let is_plain = rows.bytes().all(|symbol| b"./F012345678".contains(&symbol));
            is_plain.then_some(Self { goal: from_word(goal)?, mines: mines.parse().ok()?, cells })
        };
        parse().ok_or_else(|| RuleError::illegal("puzzle"))
    }
}
