use ninelives_games::{
    Cell, Game, Outcome, RuleError, Seed,
    mines::{
        Action, Clues, Grade, Grid, Layout, Mines, Move, Options, Pattern, Refusal, WantedGrade,
        deal,
    },
};

use crate::{begin, combinations, dealt, slow, take};

#[test]
fn every_combination_deals_a_true_board_of_its_grade_that_needs_no_guess() {
    let grades = [WantedGrade::Easy, WantedGrade::Tricky, WantedGrade::Hard];
    for (options, seed) in combinations(7, 6, 8).into_iter().zip(0..) {
        for grade in grades {
            let options = Options { grade, ..options.clone() };
            let game = dealt(&options, seed);
            let (layout, view) = (game.now.layout().unwrap(), Mines::view(&game.now));
            let case = format!("{options:?} {}", layout.pack());
            assert!(slow::is_well_formed(layout) && slow::needs_no_guess(layout), "{case}");
            assert_eq!((layout.mines(), view.grade), (8, grade.exactly()), "{case}");
            assert_eq!(layout.solved().concat().contains('?'), options.blanks, "{case}");
            assert_eq!(!layout.totals().row_totals.is_empty(), options.totals, "{case}");
            let open = view.cells.concat().replace('.', "").len();
            assert!(open == layout.open_at_start().count() && open <= 21, "{case}");
            let hardest = layout.walk_through().and_then(|it| it.iter().map(|it| it.pattern).max());
            match view.grade.unwrap() {
                Grade::Easy => assert!(hardest != Some(Pattern::Chain), "{case}"),
                Grade::Tricky => assert!(hardest >= Some(Pattern::Overlap), "{case}"),
                Grade::Hard => assert!(hardest.is_none_or(|it| it >= Pattern::Chain), "{case}"),
            }
        }
    }
}

#[test]
fn the_slow_solver_sees_a_guess() {
    let options = Options { blanks: true, ..Options::classic(2, 2, 1) };
    assert!(!slow::needs_no_guess(&Layout::unpack(&options, "N*-/Nn-/--").unwrap()));
}

#[test]
fn impossible_options_are_refused_with_some_that_deal() {
    let board =
        |clues, mines| Options { grid: Grid::Cross, clues, ..Options::classic(14, 14, mines) };
    let dense = Options { grade: WantedGrade::Hard, opening: false, ..board(Clues::Liar, 195) };
    for (options, wants_more) in [
        (Options { rows: 30, cols: 30, grade: WantedGrade::Easy, ..board(Clues::Plain, 1) }, true),
        (dense, false),
    ] {
        let refused = deal(&options, Cell::new(3, 3), Seed(0)).unwrap_err();
        let Some(Refusal::NoLogicalBoard { nearest: Some(nearest) }) = refused.own() else {
            panic!("{refused}")
        };
        assert_eq!(
            (nearest.counting(), nearest.mines > options.mines),
            (options.counting(), wants_more)
        );
        assert!(deal(&nearest, Cell::new(3, 3), Seed(0)).is_ok());
    }
    let double = Options { grid: Grid::Knight, ..board(Clues::Double, 30) };
    assert_eq!(Mines::deal(&double, Seed(0)).unwrap_err().own(), Some(Refusal::NoDarkCells));
}

fn laid(options: &Options, first: &str) -> Result<ninelives_games::mines::State, RuleError> {
    let mut state = Mines::start(options, &None, Seed(0))?;
    Mines::apply(&mut state, &first.parse()?).map(|()| state)
}

#[test]
fn a_liar_neither_floods_nor_chords_and_a_dark_flag_counts_twice() {
    let board = |clues| Options { clues, ..Options::classic(4, 4, 1) };
    let mut liar = laid(&board(Clues::Liar), "d0,0=L*nn-/nnnn-/nnnn-/nnnn-/----").unwrap();
    assert_eq!(Mines::view(&liar).cells[..2], ["0...", "...."]);
    assert!(Mines::apply(&mut liar, &Move::Dig(Cell::new(0, 0))).is_err());

    let mut double = laid(&board(Clues::Double), "d0,0=N*nn-/nnnn-/nnnn-/nnnn-/----").unwrap();
    for played in ["f0,1", "d0,0"] {
        Mines::apply(&mut double, &played.parse().unwrap()).unwrap();
    }
    assert_eq!(Mines::view(&double).cells[..2], ["2F..", "22.."]);
}

#[test]
fn a_first_dig_with_a_faulty_plan_is_refused() {
    let options = Options { grid: Grid::Hex, ..Options::classic(4, 4, 1) };
    assert!(laid(&options, "d0,0=N*nn-/nnnn-/nnnn-/nnnn-/----").is_ok());
    for plan in [
        "N*nn-/nnnn-/nnnn-/nnnn-",
        "N*nn-/nnnn-/nnnn-/nnnn-/---",
        "N*nn-/nnnn-/nnnn-/nnnn-/---é",
        "N*nn-/nnnn-/nnné-/nnnn-/----",
        "N*nn-/nnnn-/nnnn-/nnnnn-/----",
        "L*nn-/nnnn-/nnnn-/nnnn-/----",
        "N**n-/nnnn-/nnnn-/nnnn-/----",
        "N*n_-/nnnn-/nnnn-/nnnn-/----",
        "*Nnn-/nnnn-/nnnn-/nnnn-/----",
        "2000",
        "",
    ] {
        assert!(laid(&options, &format!("d0,0={plan}")).is_err(), "{plan}");
    }
}

#[test]
fn flags_planted_before_the_deal_hide_no_given_cell() {
    let options = Options { clues: Clues::Liar, no_guess: true, ..Options::classic(7, 6, 8) };
    let mut game = begin(&options, 3);
    (1..42).for_each(|index| take(&mut game, Action::Flag(options.size().cell(index))));
    take(&mut game, Action::Dig(Cell::new(0, 0)));
    let (view, given) =
        (Mines::view(&game.now), game.now.layout().unwrap().open_at_start().count());
    assert_eq!(
        (view.cells.concat().replace('F', "").len(), view.mines_left),
        (given, given as i32 - 34)
    );
    while Mines::outcome(&game.now).is_none() {
        take(&mut game, Action::Auto);
    }
    assert_eq!(Mines::outcome(&game.now), Some(Outcome::Won));
}
