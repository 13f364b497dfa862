//! The rules written out from their wording, and a plain search over them.

use std::collections::BTreeMap;

use ninelives_games::{
    Cell,
    mines::{Clues, Counting, Grid, Layout, Totals},
};

/// A mine or not, for some cells.
pub type Guesses = BTreeMap<Cell, bool>;

#[derive(Clone, Debug)]
pub struct Board {
    pub counting: Counting,
    pub totals: Totals,
    pub rows: Vec<Vec<char>>,
}

/// Some covered cells with their weights, and what they may add up to.
#[derive(Clone, Debug)]
pub struct Rule {
    pub cells: Vec<(Cell, i32)>,
    pub allowed: Vec<i32>,
}

impl Board {
    pub fn new(layout: &Layout, rows: &[String]) -> Self {
        let rows = rows.iter().map(|row| row.replace('F', ".").chars().collect()).collect();
        Self { counting: layout.counting(), totals: layout.totals(), rows }
    }

    pub fn text(&self) -> Vec<String> {
        self.rows.iter().map(|row| row.iter().collect()).collect()
    }

    pub fn at(&self, cell: Cell) -> char {
        self.rows[cell.row][cell.col]
    }

    pub fn cells(&self, symbols: &str) -> Vec<Cell> {
        let all = (0..self.rows.len())
            .flat_map(|row| (0..self.rows[0].len()).map(move |col| Cell::new(row, col)));
        all.filter(|&cell| symbols.contains(self.at(cell))).collect()
    }

    pub fn are_neighbours(&self, a: Cell, b: Cell) -> bool {
        let (down, across) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
        let halves = (2 * a.col + a.row % 2).abs_diff(2 * b.col + b.row % 2);
        match self.counting.grid {
            Grid::Square => down.max(across) == 1,
            Grid::Hex => [(0, 2), (1, 1)].contains(&(down, halves)),
            Grid::Cross => down * across == 0 && (1..=2).contains(&(down + across)),
            Grid::Knight => down * across == 2,
        }
    }

    /// What a number or a total says of the cells that are covered or show a mine.
    pub fn rule(&self, clue: Cell) -> Rule {
        let shut = self.cells(".*").into_iter();
        let line = |total: Option<u8>, is_in: &dyn Fn(&Cell) -> bool| Rule {
            cells: shut.clone().filter(is_in).map(|cell| (cell, 1)).collect(),
            allowed: vec![total.unwrap().into()],
        };
        if clue.col == self.rows[0].len() {
            return line(self.totals.row_totals[clue.row], &|cell| cell.row == clue.row);
        } else if clue.row == self.rows.len() {
            return line(self.totals.col_totals[clue.col], &|cell| cell.col == clue.col);
        }
        let (shown, clues) = (self.at(clue).to_digit(13).unwrap() as i32, self.counting.clues);
        let weight =
            |it: Cell| if clues == Clues::Double && (it.row + it.col) % 2 == 1 { 2 } else { 1 };
        Rule {
            cells: shut
                .filter(|&it| self.are_neighbours(clue, it))
                .map(|it| (it, weight(it)))
                .collect(),
            allowed: if clues == Clues::Liar { vec![shown - 1, shown + 1] } else { vec![shown] },
        }
    }

    pub fn rules(&self) -> Vec<Rule> {
        let (rows, cols) = (self.rows.len(), self.rows[0].len());
        let shown =
            |list: &[Option<u8>]| Vec::from_iter((0..list.len()).filter(|&it| list[it].is_some()));
        let of_rows = shown(&self.totals.row_totals).into_iter().map(|row| Cell::new(row, cols));
        let of_cols = shown(&self.totals.col_totals).into_iter().map(|col| Cell::new(rows, col));
        self.cells("0123456789abc")
            .into_iter()
            .chain(of_rows)
            .chain(of_cols)
            .map(|it| self.rule(it))
            .collect()
    }

    pub fn count_rule(&self, mines: usize) -> Rule {
        Rule {
            cells: self.cells(".*").into_iter().map(|it| (it, 1)).collect(),
            allowed: vec![mines as i32],
        }
    }
}

impl Rule {
    pub fn value(&self, guesses: &Guesses) -> i32 {
        self.cells.iter().filter(|it| guesses.get(&it.0) == Some(&true)).map(|it| it.1).sum()
    }

    pub fn undecided(&self, guesses: &Guesses) -> Vec<(Cell, i32)> {
        self.cells.iter().copied().filter(|it| !guesses.contains_key(&it.0)).collect()
    }

    pub fn may_hold(&self, guesses: &Guesses) -> bool {
        let (least, more) =
            (self.value(guesses), self.undecided(guesses).iter().map(|it| it.1).sum::<i32>());
        self.allowed.iter().any(|it| (least..=least + more).contains(it))
    }
}

/// Whether the guesses can be completed so that every rule holds. It gives up after `steps`, saying yes.
pub fn can_hold(rules: &[Rule], guesses: &mut Guesses, steps: &mut usize) -> bool {
    if !rules.iter().all(|rule| rule.may_hold(guesses)) {
        return false;
    }
    let open = rules.iter().map(|rule| rule.undecided(guesses)).filter(|it| !it.is_empty());
    let (Some(tightest), 1..) = (open.min_by_key(Vec::len), *steps) else { return true };
    *steps -= 1;
    let cell = tightest[0].0;
    let holds = [false, true].into_iter().any(|mine| {
        guesses.insert(cell, mine);
        can_hold(rules, guesses, steps)
    });
    guesses.remove(&cell);
    holds
}

/// Whether these rules rule out the opposite.
pub fn proves(rules: &[Rule], known: &Guesses, cell: Cell, mine: bool, mut steps: usize) -> bool {
    let mut guesses = known.clone();
    guesses.insert(cell, !mine);
    !can_hold(rules, &mut guesses, &mut steps)
}

/// Whether a board can be cleared from its open cells with only proved digs. A proof may use fewer of the
/// rules, so the nearest are tried first.
pub fn needs_no_guess(layout: &Layout) -> bool {
    let solved = Board::new(layout, &layout.solved());
    let (mut board, mut known) = (solved.clone(), Guesses::new());
    let open = Vec::from_iter(layout.open_at_start());
    for cell in solved.cells("0123456789abc?*").into_iter().filter(|it| !open.contains(it)) {
        board.rows[cell.row][cell.col] = '.';
    }
    let mut reach = 0;
    while board.cells(".").len() > layout.mines() {
        let mut rules = board.rules();
        rules.retain(|rule| !rule.undecided(&known).is_empty());
        let before = (known.len(), board.cells(".").len());
        for cell in board.cells(".") {
            let (mine, mut near) = (solved.at(cell) == '*', Vec::new());
            let mut cells = vec![cell];
            for _ in 0..=reach {
                near = Vec::from_iter(
                    rules
                        .iter()
                        .filter(|it| it.cells.iter().any(|it| cells.contains(&it.0)))
                        .cloned(),
                );
                cells =
                    near.iter().flat_map(|rule| rule.undecided(&known)).map(|it| it.0).collect();
            }
            if reach == 4 {
                near = rules.iter().cloned().chain([board.count_rule(layout.mines())]).collect();
            }
            if !known.contains_key(&cell) && proves(&near, &known, cell, mine, 40 << (3 * reach)) {
                known.insert(cell, mine);
                board.rows[cell.row][cell.col] = if mine { '.' } else { solved.at(cell) };
                if reach > 1 {
                    break;
                }
            }
        }
        reach = if before == (known.len(), board.cells(".").len()) { reach + 1 } else { 0 };
        if reach > 4 {
            return false;
        }
    }
    true
}

/// Whether every number and total of the cleared board is as the rules say.
pub fn is_well_formed(layout: &Layout) -> bool {
    let solved = Board::new(layout, &layout.solved());
    let mines = Guesses::from_iter(solved.cells("*").into_iter().map(|it| (it, true)));
    solved.rules().iter().all(|rule| rule.may_hold(&mines))
}
