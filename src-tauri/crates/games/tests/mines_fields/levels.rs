use ninelives_games::{
    Game, Outcome, Seed, Verdict,
    mines::{Action, Clues, Grid, Mines, Move, Options, Sight, levels, odds, safe_cells},
};

use crate::{begin, slow, take};

#[test]
fn every_level_is_true_needs_no_guess_and_fits_a_phone() {
    assert_eq!(levels::all().len(), 81);
    for (level, number) in levels::all().iter().zip(1..) {
        let (layout, Options { rows, cols, mines, .. }) = (level.layout(), level.options.clone());
        assert!(slow::is_well_formed(&layout) && slow::needs_no_guess(&layout), "level {number}");
        assert_eq!((level.options.level, layout.mines()), (Some(number), mines));
        assert!(rows <= 13 && cols <= 10, "level {number}");
    }
}

#[test]
fn each_chapter_has_its_rule_and_gets_harder() {
    let has_rule: [fn(&Options) -> bool; 9] = [
        |it| Options { level: None, ..it.clone() }.is_classic(),
        |it| it.grid == Grid::Hex,
        |it| it.blanks,
        |it| it.totals,
        |it| it.grid == Grid::Cross,
        |it| it.grid == Grid::Knight,
        |it| it.clues == Clues::Double,
        |it| it.clues == Clues::Liar,
        |it| {
            [it.grid != Grid::Square, it.clues != Clues::Plain, it.blanks, it.totals]
                .map(u8::from)
                .iter()
                .sum::<u8>()
                > 1
        },
    ];
    for (chapter, has_rule) in levels::all().chunks(levels::CHAPTER_LENGTH).zip(has_rule) {
        assert!(chapter.iter().all(|it| has_rule(&it.options)));
        assert!(chapter.windows(2).all(|pair| pair[0].difficulty < pair[1].difficulty));
    }
}

/// Records hold the plans of their levels, and are refused if those change.
#[test]
fn the_levels_are_those_that_were_released() {
    let all = serde_json::to_string(&Vec::from_iter(
        levels::all().iter().map(|it| (&it.options, &it.plan)),
    ));
    let digest = all
        .unwrap()
        .bytes()
        .fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(digest, 87_487_139);
}

#[test]
fn hints_clear_every_level_without_a_mistake_and_every_dig_can_be_judged() {
    for level in levels::all() {
        let (mut game, layout) = (begin(&level.options, 0), level.layout());
        while Mines::outcome(&game.now).is_none() {
            let rows = slow::Board::new(&layout, &Mines::view(&game.now).cells).text();
            let sight =
                Sight::read_field(&rows, Some(layout.mines()), layout.counting(), layout.totals());
            assert!(odds(&sight.unwrap()).unwrap().exact, "{:?}", level.options.level);
            take(&mut game, Action::Auto);
        }
        assert_eq!(Mines::score(&game.now, 5000), Some(0), "{:?}", level.options.level);
    }
}

#[test]
fn a_lucky_dig_is_a_mistake_that_costs_a_star_as_help_does() {
    let level = &levels::all()[13];
    let (mut game, layout) = (begin(&level.options, 0), level.layout());
    let board = slow::Board::new(&layout, &Mines::view(&game.now).cells);
    let sight =
        Sight::read_field(&board.text(), Some(layout.mines()), layout.counting(), layout.totals());
    let proved = safe_cells(&sight.unwrap()).unwrap();
    let is_lucky = |it: &_| !proved.contains(it) && !layout.is_mine(layout.size().index(*it));
    let lucky = board.cells(".").into_iter().find(is_lucky).unwrap();
    take(&mut game, Action::Dig(lucky));
    assert_eq!(game.moves, [Move::Guess(lucky)]);
    while Mines::outcome(&game.now).is_none() {
        take(&mut game, Action::Auto);
    }
    assert_eq!(
        (Mines::outcome(&game.now), Mines::score(&game.now, 5000)),
        (Some(Outcome::Won), Some(1))
    );
    let verdicts = (Mines::TEACHING.unwrap().review)(&game, 0).unwrap().moves;
    assert_eq!(verdicts.iter().position(|it| it.verdict != Verdict::Safe), Some(0));
    let stars =
        |(mistakes, helped)| (Mines::LEVELS.unwrap().stars)(&level.options, mistakes, helped);
    assert_eq!([(0, false), (1, false), (0, true), (4, true)].map(stars), [3, 2, 2, 1].map(Some));
}

#[test]
fn a_level_is_played_on_its_own_board_only() {
    let [first, second] = [0, 1].map(|it| &levels::all()[it]);
    assert!(Mines::start(&first.options, &Some(second.plan.clone()), Seed(0)).is_err());
    assert!(Mines::start(&first.options, &None, Seed(0)).is_err());
    for options in [
        Options { mines: 1, ..first.options.clone() },
        Options { level: Some(82), ..first.options.clone() },
    ] {
        assert!(Mines::deal(&options, Seed(0)).is_err());
    }
}
