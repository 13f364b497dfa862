use ninelives_games::{
    Cell, Random, Seed,
    mines::{Clues, Counting, Grid, Sight, Totals, odds},
};

use crate::{
    combinations, dealt,
    slow::{Board, Guesses},
};

fn sight(board: &Board, mines: Option<usize>) -> Sight {
    Sight::read_field(&board.text(), mines, board.counting, board.totals.clone()).unwrap()
}

/// Every layout of the covered cells that fits the clues.
fn layouts(board: &Board) -> Vec<Guesses> {
    let (rules, mut all) = (board.rules(), vec![Guesses::new()]);
    for cell in board.cells(".") {
        let both = |it: Guesses| {
            [false, true].map(|mine| it.clone().into_iter().chain([(cell, mine)]).collect())
        };
        all = all
            .into_iter()
            .flat_map(both)
            .filter(|it| rules.iter().all(|rule| rule.may_hold(it)))
            .collect();
    }
    all
}

#[test]
fn the_odds_are_those_of_a_list_of_all_layouts_and_a_false_view_is_refused() {
    let (random, mut refused, mut uncertain) = (&mut Random::new(Seed(28)), 0, 0);
    for (options, seed) in combinations(5, 4, 5).iter().cycle().zip(0..39 * 6) {
        let game = dealt(options, seed);
        let layout = game.now.layout().unwrap();
        let mut board = Board::new(layout, &layout.solved());
        let mut safe = board.cells("0123456789abc?");
        let covered = 4 + random.below(7);
        let changed = random.choose(&mut safe, covered + 2).to_vec();
        for cell in board.cells("*").into_iter().chain(changed[2..].iter().copied()) {
            board.rows[cell.row][cell.col] = '.';
        }
        board.rows[changed[0].row][changed[0].col] = '_';
        if seed % 5 == 0 {
            board.rows[changed[1].row][changed[1].col] = '2';
        }
        let all = layouts(&board);
        for mines in [None, Some(5)] {
            let count =
                |it: &&Guesses| mines.is_none_or(|n| it.values().filter(|it| **it).count() == n);
            let fitting = Vec::from_iter(all.iter().filter(count));
            let Ok(odds) = odds(&sight(&board, mines)) else {
                assert!(fitting.is_empty(), "{board:?}");
                refused += 1;
                continue;
            };
            assert!(odds.exact && !fitting.is_empty(), "{board:?}");
            for cell in board.cells(".") {
                let share =
                    fitting.iter().filter(|it| it[&cell]).count() as f64 / fitting.len() as f64;
                let expected = Some(share).filter(|it| mines.is_some() || it.fract() == 0.0);
                let chance = odds.chance(options.size().index(cell));
                assert_eq!(chance.is_some(), expected.is_some(), "{cell} {board:?}");
                assert!(
                    (chance.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs() < 1e-9,
                    "{cell} {board:?}"
                );
                uncertain += usize::from(share.fract() > 0.0);
            }
        }
    }
    assert!(refused > 20 && uncertain > 500, "{refused} {uncertain}");
}

#[test]
fn a_long_row_with_a_large_total_is_counted_exactly() {
    let totals = Totals { row_totals: vec![Some(40), None], col_totals: Vec::new() };
    let rows = vec![".".repeat(100); 2];
    let odds =
        odds(&Sight::read_field(&rows, Some(50), Counting::default(), totals).unwrap()).unwrap();
    assert!(odds.exact);
    assert!(
        (odds.chance(0).unwrap() - 0.4).abs() < 1e-9
            && (odds.chance(100).unwrap() - 0.1).abs() < 1e-9
    );
}

#[test]
fn a_view_too_tangled_to_count_gets_estimates_that_follow_its_totals() {
    let totals = Totals {
        row_totals: (0..30).map(|row| Some(if row % 2 == 0 { 3 } else { 9 })).collect(),
        col_totals: vec![Some(6); 30],
    };
    let counting = Counting { grid: Grid::Knight, clues: Clues::Liar };
    let mut rows = vec![".".repeat(30); 30];
    rows[14].replace_range(14..15, "2");
    let sight = Sight::read_field(&rows, Some(180), counting, totals).unwrap();
    let odds = odds(&sight).unwrap();
    let [sparse, dense] =
        [0, 1].map(|row| odds.chance(sight.size().index(Cell::new(row, 0))).unwrap());
    assert!(
        !odds.exact && (sparse - 0.1).abs() < 0.03 && (dense - 0.3).abs() < 0.03,
        "{sparse} {dense}"
    );
}
