use ninelives_games::{
    Cell, Field, Game, RuleError, Seed,
    cat::{self, Cat, Grid, Refusal},
    mines::{self, Mines},
    snake::{self, Snake},
};

use crate::table::{Table, position, preset};

/// Checks that a number is accepted at both ends of its range, and refused outside it.
fn assert_range<G: Game>(field: Field, [min, max]: [usize; 2], with: impl Fn(usize) -> G::Options) {
    let deal = G::deal(&with(min), Seed(0)).unwrap();
    assert!(Table::<G>::deal(&with(min), 0).outcome().is_none());
    assert!(Table::<G>::deal(&with(max), 0).outcome().is_none());
    for value in [min.wrapping_sub(1), max + 1, usize::MAX] {
        let refusal = Some(RuleError::OutOfRange { field, min, max, value });
        assert_eq!(G::deal(&with(value), Seed(0)).err(), refusal);
        assert_eq!(G::start(&with(value), &deal, Seed(0)).err(), refusal);
    }
}

fn assert_illegal<G: Game>(table: &mut Table<G>, moves: &str) {
    for notation in moves.split(' ') {
        let result = table.play(notation);
        assert!(matches!(result, Err(RuleError::IllegalMove { .. })), "{notation}: {result:?}");
    }
}

#[test]
fn impossible_cat_options() {
    use cat::Options;
    let base = || preset::<Cat>("classic");
    assert_range::<Cat>(Field("size"), [5, 13], |size| Options { size, ..base() });
    assert_range::<Cat>(Field("walls"), [0, 40], |walls| Options { walls, ..base() });
    assert_range::<Cat>(Field("limit"), [1, 81], |limit| Options {
        limit: Some(limit),
        walls: 40,
        ..base()
    });
    assert_eq!(Cat::deal(&Options { size: 8, ..base() }, Seed(0)), Err(Refusal::EvenSize.into()));
}

#[test]
fn impossible_mines_options() {
    use mines::Options;
    let base = || preset::<Mines>("starter");
    assert_range::<Mines>(Field::ROWS, [4, 100], |rows| Options { rows, ..base() });
    assert_range::<Mines>(Field::COLUMNS, [4, 100], |cols| Options { cols, ..base() });
    assert_range::<Mines>(Field("mines"), [1, 91], |mines| Options { mines, ..base() });
    assert_range::<Mines>(Field("mines"), [1, 99], |mines| Options {
        mines,
        opening: false,
        ..base()
    });
}

#[test]
fn impossible_snake_options() {
    use snake::Options;
    let base = || preset::<Snake>("classic");
    assert_range::<Snake>(Field::ROWS, [4, 40], |rows| Options { rows, ..base() });
    assert_range::<Snake>(Field::COLUMNS, [4, 40], |cols| Options { cols, ..base() });
    assert_range::<Snake>(Field("length"), [1, 11], |length| Options { length, ..base() });
}

#[test]
fn impossible_cat_boards() {
    for (rows, cause) in [
        ("... .C.", "rows must be from 3 to 13, not 2"),
        (".............. .C............ ..............", "columns must be from 3 to 13, not 14"),
        ("... .C ...", "row 1 has 2 cells, but row 0 has 3"),
        ("... .C猫 ...", "cell 1,2 holds '猫'; expected one of: .#C"),
        ("... ... ...", "the board needs exactly one cat (C), but has 0"),
        (".... .CC. ....", "the board needs exactly one cat (C), but has 2"),
        ("... ..C ...", "the cat is already on the edge"),
    ] {
        assert_eq!(position(Grid::Hex, rows).unwrap_err().to_string(), cause);
    }
    assert_eq!(position(Grid::Hex, "．＃。 .ｃ.\r\t ..."), position(Grid::Hex, ".#. .C. ..."));
}

#[test]
fn a_stored_cat_deal_must_fit_its_options() {
    let options = cat::Options { size: 5, walls: 2, ..preset::<Cat>("square") };
    let start = |grid, rows| Cat::start(&options, &position(grid, rows).unwrap(), Seed(0)).is_ok();
    assert!(start(Grid::Square4, "#...# ..... ..C.. ..... ....."));
    assert!(!start(Grid::Hex, "#...# ..... ..C.. ..... ....."));
    assert!(!start(Grid::Square4, "#.# .C. ..."));
    assert!(!start(Grid::Square4, "..... ..#.. .#C#. ..... ....."));
}

#[test]
fn impossible_cat_moves() {
    let options = cat::Options { size: 5, walls: 0, limit: Some(2), ..preset::<Cat>("square") };
    let empty = position(Grid::Square4, "..... ..... ..C.. ..... .....").unwrap();
    let mut table = Table::<Cat>::start(&options, &empty, 0);
    let cell = Cell::new(0, 5);
    assert_eq!(table.act(cat::Action::Wall(cell)), Err(RuleError::OffBoard { cell }));
    assert_eq!(table.play("0,0>0,5"), Err(RuleError::OffBoard { cell }));
    // No answer, a leap, a diagonal step, standing still, and a step onto the new wall.
    assert_illegal(&mut table, "0,0 0,0>0,2 0,0>1,1 0,0>2,2 1,2>1,2");
    table.play("0,0>1,2").unwrap();
    // The last wall allowed ends the game, so the cat may not answer it.
    assert_illegal(&mut table, "0,1>0,2");
}

#[test]
fn impossible_mines_moves() {
    let options = mines::Options { rows: 4, cols: 4, mines: 2, ..preset::<Mines>("starter") };
    let mut table = Table::<Mines>::deal(&options, 0);
    let cell = Cell::new(4, 0);
    assert_eq!(table.act(mines::Action::Dig(cell)), Err(RuleError::OffBoard { cell }));
    assert_eq!(table.act(mines::Action::Flag(cell)), Err(RuleError::OffBoard { cell }));
    // No layout, too short, too long, not hexadecimal, and too few or too many mines.
    assert_illegal(&mut table, "d0,0 d0,0=005 d0,0=00050 d0,0=00g5 d0,0=0001 d0,0=0007");
    // A mine under the first dig.
    assert_illegal(&mut table, "d0,0=1001");
    table.play("d0,0=0005").unwrap();
    assert_illegal(&mut table, "d3,1=0005");
}

#[test]
fn impossible_snake_moves() {
    let mut table = Table::<Snake>::deal(&preset::<Snake>("classic"), 0);
    table.play("R").unwrap();
    // A reversal, a tick after the crash, and the end of a run that is not peaceful.
    assert_illegal(&mut table, "L R10 F");
    table.play("R9").unwrap();
    assert_illegal(&mut table, "U");
}
