use ninelives_games::{
    Cell, Game, Random, Seed,
    mines::{Grade, Layout, Mines, Options, Rating, Refusal, WantedGrade, deal},
};

use crate::{
    slow,
    table::{Table, no_guess},
};

fn check(options: &Options, seed: u64) {
    let size = options.size();
    let first = size.cell(Random::new(Seed(!seed)).below(size.area()));
    let (layout, grade) = deal(options, first, Seed(seed)).expect("a board");
    assert_eq!(layout.mines(), options.mines);
    assert_eq!(slow::grade(&layout, first), grade, "{options:?} {seed}");
    assert_eq!(layout.rate(first), Ok(Rating::NoGuess(grade.expect("a grade"))));
    assert!(options.grade.exactly().is_none_or(|wanted| Some(wanted) == grade));
}

#[test]
fn every_preset_deals_every_grade_and_the_slow_solver_agrees() {
    for preset in Mines::presets() {
        for grade in [WantedGrade::Any, WantedGrade::Easy, WantedGrade::Tricky, WantedGrade::Hard] {
            (0..5).for_each(|seed| check(&Options { grade, ..preset.options.clone() }, seed));
        }
    }
}

#[test]
fn no_hard_board_falls_to_one_or_two_numbers_and_the_last_mine() {
    for preset in Mines::presets().into_iter().filter(|preset| preset.id != "expert") {
        let options = Options { grade: WantedGrade::Hard, ..preset.options };
        (0..40).for_each(|seed| check(&options, seed));
    }
}

#[test]
fn a_cell_walled_in_by_every_mine_is_easy() {
    let layout = Layout::read(&[".*...", "**...", ".....", "....."].map(String::from)).unwrap();
    assert_eq!(layout.rate(Cell::new(3, 4)), Ok(Rating::NoGuess(Grade::Easy)));
}

#[test]
fn dense_and_narrow_boards_need_no_guess_either() {
    for (rows, cols, mines) in [(16, 30, 170), (9, 9, 35), (4, 40, 40), (4, 4, 5), (9, 9, 72)] {
        (0..5).for_each(|seed| check(&no_guess(rows, cols, mines, WantedGrade::Any), seed));
    }
}

#[test]
fn the_largest_board_deals() {
    let first = Cell::new(0, 99);
    let (layout, grade) =
        deal(&no_guess(100, 100, 2000, WantedGrade::Any), first, Seed(1)).unwrap();
    assert_eq!((layout.mines(), layout.rate(first)), (2000, Ok(Rating::NoGuess(grade.unwrap()))));
}

#[test]
fn ratings_of_uniform_boards_match_the_slow_solver() {
    let mut grades = Vec::new();
    for seed in 0..300 {
        let first = Cell::new(seed % 5, seed % 3);
        let (layout, _) =
            deal(&Options::classic(5, 5, 3 + seed % 5), first, Seed(seed as u64)).unwrap();
        let grade = slow::grade(&layout, first);
        assert_eq!(layout.rate(first), Ok(grade.map_or(Rating::NeedsGuess, Rating::NoGuess)));
        grades.push(grade);
    }
    assert!(
        grades.contains(&None) && Grade::ALL.iter().all(|&grade| grades.contains(&Some(grade)))
    );
}

#[test]
fn a_refusal_offers_options_that_deal() {
    let crowded = Options { opening: false, ..no_guess(9, 9, 78, WantedGrade::Any) };
    for (options, keeps_mines) in [(no_guess(9, 9, 1, WantedGrade::Hard), true), (crowded, false)] {
        let refusal = deal(&options, Cell::new(4, 4), Seed(0)).map_err(|it| it.own());
        let Err(Some(Refusal::NoLogicalBoard { nearest: Some(nearest) })) = refusal else {
            panic!("{refusal:?}");
        };
        assert_eq!(nearest.mines == options.mines, keeps_mines);
        (0..10).for_each(|seed| check(&nearest, seed));
    }
}

#[test]
fn the_grade_shows_from_the_first_dig_and_survives_a_replay() {
    let mut table = Table::deal(&no_guess(9, 9, 10, WantedGrade::Tricky), 1);
    assert_eq!(Mines::view(&table.0.now).grade, None);
    table.dig(4, 4);
    table.0.moves[0] = table.0.moves[0].to_string().parse().unwrap();
    assert_eq!(Mines::view(&table.0.after(1).unwrap()).grade, Some(Grade::Tricky));
}
