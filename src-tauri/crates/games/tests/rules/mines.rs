use std::collections::BTreeSet;

use ninelives_games::{
    Cell, Game, Outcome, Random, Ranking, RuleError, Seed,
    mines::{Action, Mines, Move, Options},
};

use crate::table::{Table, coin, pick, preset};

/// Minesweeper on sets of cells, which counts everything afresh each time.
struct Model {
    options: Options,
    mines: BTreeSet<Cell>,
    flags: BTreeSet<Cell>,
    open: BTreeSet<Cell>,
}

impl Model {
    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let Options { rows, cols, .. } = self.options;
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    fn covered(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|cell| !self.open.contains(cell) && !self.flags.contains(cell))
    }

    /// Returns whether anything opened.
    fn dig(&mut self, cell: Cell) -> bool {
        let chords =
            self.open.contains(&cell) && count(&self.flags, cell) == count(&self.mines, cell);
        let targets: Vec<Cell> =
            self.covered().filter(|&near| near == cell || chords && touch(near, cell)).collect();
        targets.iter().for_each(|&target| self.uncover(target));
        !targets.is_empty()
    }

    fn uncover(&mut self, cell: Cell) {
        if self.open.insert(cell) && !self.mines.contains(&cell) && count(&self.mines, cell) == 0 {
            let around: Vec<Cell> = self.covered().filter(|&near| touch(near, cell)).collect();
            around.into_iter().for_each(|near| self.uncover(near));
        }
    }

    fn flag(&mut self, cell: Cell) -> bool {
        !self.open.contains(&cell) && (self.flags.remove(&cell) || self.flags.insert(cell))
    }

    fn outcome(&self) -> Option<Outcome> {
        let cleared = self.cells().all(|at| self.open.contains(&at) || self.mines.contains(&at));
        let flagged =
            self.options.win_by_flags && !self.mines.is_empty() && self.flags == self.mines;
        if self.open.is_disjoint(&self.mines) {
            (cleared || flagged).then_some(Outcome::Won)
        } else {
            Some(Outcome::Lost)
        }
    }

    fn picture(&self) -> String {
        let outcome = self.outcome();
        let (won, lost) = (outcome == Some(Outcome::Won), outcome == Some(Outcome::Lost));
        let symbol = |cell| match [&self.open, &self.flags, &self.mines].map(|s| s.contains(&cell))
        {
            [true, _, true] => 'X',
            [true, _, false] => char::from_digit(count(&self.mines, cell) as u32, 10).unwrap(),
            [_, true, false] if lost => '!',
            [_, true, _] => 'F',
            [_, _, true] if lost => '*',
            [_, _, true] if won => 'F',
            _ => '.',
        };
        self.cells().map(symbol).collect()
    }
}

fn touch(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1
}

fn count(cells: &BTreeSet<Cell>, around: Cell) -> usize {
    cells.iter().filter(|&&cell| touch(cell, around)).count()
}

/// Reads the mines from the first dig's move, if it has been made.
fn laid(table: &Table<Mines>, options: &Options) -> BTreeSet<Cell> {
    let mut mines = BTreeSet::new();
    for played in &table.moves {
        let Move::FirstDig(_, packed) = played else { continue };
        let digit = |index: usize| char::from(packed.as_bytes()[index / 4]).to_digit(16).unwrap();
        let mined =
            (0..options.size().area()).filter(|&index| digit(index) & 1 << (index % 4) != 0);
        mines.extend(mined.map(|index| options.size().cell(index)));
    }
    mines
}

fn random_options(random: &mut Random, sparseness: usize) -> Options {
    let (rows, cols, opening) = (4 + random.below(4), 4 + random.below(4), coin(random));
    let most = rows * cols - if opening { 9 } else { 1 };
    let mines = 1 + random.below(most / sparseness);
    Options { opening, win_by_flags: coin(random), ..Options::classic(rows, cols, mines) }
}

#[test]
fn whole_games_go_as_in_the_plain_version() {
    let (mut endings, mut chords) = (String::new(), 0);
    for seed in 0..400 {
        let random = &mut Random::new(Seed(seed));
        let options = random_options(random, 3);
        let mut table = Table::<Mines>::deal(&options, seed);
        let [mines, flags, open] = Default::default();
        let mut model = Model { options: options.clone(), mines, flags, open };
        while table.outcome().is_none() {
            // A player who peeks, but slips now and then, reaches every kind of ending.
            let cell = pick(random, &model.cells().collect::<Vec<_>>());
            let misplaced = model.mines.contains(&cell) != model.flags.contains(&cell);
            let flags = misplaced != (random.below(8) == 0);
            let result = table.act(if flags { Action::Flag(cell) } else { Action::Dig(cell) });
            model.mines = laid(&table, &options);
            let was_open = model.open.contains(&cell);
            let changed = if flags { model.flag(cell) } else { model.dig(cell) };
            assert_eq!(result, changed.then_some(()).ok_or(RuleError::NoEffect { cell }));

            let view = table.view();
            assert_eq!(view.cells.concat(), model.picture(), "seed {seed}");
            assert_eq!(table.outcome(), model.outcome(), "seed {seed}");
            let won = model.outcome() == Some(Outcome::Won);
            let left = options.mines as i32 - model.flags.len() as i32;
            assert_eq!(view.mines_left, if won { 0 } else { left });
            assert_eq!(Mines::score(&table.state, 77), won.then_some(77));
            assert_eq!(
                (Mines::HIDDEN_BOARD.unwrap().has_begun)(&table.state),
                !model.open.is_empty()
            );
            chords += usize::from(changed && was_open);
        }
        let picture = model.picture();
        endings.extend(['X', '!'].into_iter().filter(|&symbol| picture.contains(symbol)));
        if model.outcome() == Some(Outcome::Won) {
            endings.push(if picture.contains('.') { 'F' } else { 'W' });
        }
    }
    assert!("X!FW".chars().all(|ending| endings.contains(ending)) && chords > 100);
}

#[test]
fn the_first_dig_is_safe_at_any_density() {
    for seed in 0..2000 {
        let random = &mut Random::new(Seed(seed));
        let options = random_options(random, 1);
        let first = options.size().cell(random.below(options.size().area()));
        let mut table = Table::<Mines>::deal(&options, seed);
        table.act(Action::Dig(first)).unwrap();
        let mines = laid(&table, &options);
        assert_eq!(mines.len(), options.mines);
        assert!(!mines.contains(&first), "seed {seed}");
        assert!(!options.opening || count(&mines, first) == 0, "seed {seed}");
    }
}

#[test]
fn every_other_cell_is_as_likely_to_hold_a_mine() {
    let options = Options { opening: false, ..Options::classic(4, 4, 5) };
    let mut hits = [0; 16];
    for seed in 0..3000 {
        let mut table = Table::<Mines>::deal(&options, seed);
        table.act(Action::Dig(Cell::new(0, 0))).unwrap();
        laid(&table, &options).iter().for_each(|&mine| hits[options.size().index(mine)] += 1);
    }
    // 1,000 are expected, and the standard deviation is 26.
    assert!(hits[1..].iter().all(|hits| (900..1100).contains(hits)), "{hits:?}");
}

#[test]
fn one_dig_can_flood_the_largest_board() {
    let options = Options { rows: 100, cols: 100, mines: 1, ..preset::<Mines>("starter") };
    let mut table = Table::<Mines>::deal(&options, 0);
    table.play(&format!("d99,99=1{}", "0".repeat(2499))).unwrap();
    assert_eq!(table.outcome(), Some(Outcome::Won));
}

#[test]
fn games_that_flags_can_win_set_no_records() {
    let options = preset::<Mines>("expert");
    assert_eq!(Mines::ranking(&options), Ranking::LowestWins);
    assert!(!Mines::ranking(&Options { win_by_flags: true, ..options }).beats(1, None));
}
