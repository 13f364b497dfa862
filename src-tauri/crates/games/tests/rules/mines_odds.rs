use ninelives_games::{
    Field, Random, RuleError, Seed, Size,
    mines::{Odds, Refusal, Sight, odds},
};
use serde::Deserialize;

use crate::mines_model::{covered, layouts, number, scatter, sight};

#[derive(Deserialize)]
struct Case {
    mines: usize,
    view: Vec<String>,
    p: Vec<Vec<Option<f64>>>,
}

fn assert_matches(sight: &Sight, expected: &[Option<f64>]) {
    let odds = odds(sight).unwrap();
    assert!(odds.exact);
    for (cell, &expected) in expected.iter().enumerate() {
        match (odds.chance(cell), expected) {
            (Some(found), Some(expected)) if expected > 0.0 && expected < 1.0 => {
                assert!((found - expected).abs() < 1e-9, "{cell}: {found} in {sight:?}");
            }
            (found, expected) => assert_eq!(found, expected, "{cell} in {sight:?}"),
        }
    }
}

/// Checks that nothing false is called certain, and returns the number of mines expected.
fn assert_sound(odds: &Odds, sight: &Sight, mined: &[bool]) -> f64 {
    let checked = |cell| {
        let chance = odds.chance(cell).unwrap();
        assert!((0.0..=1.0).contains(&chance), "{chance}");
        assert_ne!(chance, if mined[cell] { 0.0 } else { 1.0 });
        chance
    };
    covered(sight).into_iter().map(checked).sum()
}

#[test]
fn the_reference_positions() {
    let lines = include_str!("../../../../../tests/fixtures/mines-odds.jsonl").lines();
    assert_eq!(lines.clone().count(), 60);
    for line in lines {
        let case: Case = serde_json::from_str(line).unwrap();
        assert_matches(&Sight::read(&case.view, case.mines).unwrap(), &case.p.concat());
    }
}

#[test]
fn small_views_match_a_brute_force_count_even_when_they_lie() {
    let (mut random, mut possible, mut impossible) = (Random::new(Seed(1)), 0, 0);
    while possible < 600 {
        let size = Size::new(1 + random.below(5), 2 + random.below(6));
        let mines = random.below(size.area() / 2 + 1);
        let (_, truth) = scatter(&mut random, size, mines, |random, _| random.below(2) == 0);
        let mut sight = Sight::new(size, mines + random.below(4) / 3, |cell| truth.number(cell));
        if random.below(4) == 0 {
            sight.reveal(random.below(size.area()), random.below(4) as u8);
        }
        if covered(&sight).len() > 15 {
            continue;
        }
        let layouts = layouts(&sight);
        if layouts.is_empty() {
            assert_eq!(odds(&sight), Err(Refusal::ImpossibleView.into()), "{sight:?}");
            impossible += 1;
            continue;
        }
        let chance = |cell: usize| {
            let mined = layouts.iter().filter(|mined| mined[cell]).count();
            sight.number(cell).is_none().then_some(mined as f64 / layouts.len() as f64)
        };
        assert_matches(&sight, &Vec::from_iter((0..size.area()).map(chance)));
        possible += 1;
    }
    assert!(impossible > 100);
}

#[test]
fn the_largest_board_stays_exact_where_floats_would_overflow() {
    for mines in [100, 2000, 5000, 9000] {
        let opens = |random: &mut Random, _| random.below(25) == 0;
        let (mined, sight) = scatter(&mut Random::new(Seed(2)), Size::new(100, 100), mines, opens);
        let odds = odds(&sight).unwrap();
        assert!(odds.exact);
        assert!((assert_sound(&odds, &sight, &mined) - mines as f64).abs() < 1e-6);
    }
}

#[test]
fn a_tangled_view_gets_labelled_estimates() {
    let size = Size::new(100, 100);
    // The open cells are fixed before the mines fall, so that being covered is no hint of a mine.
    let open = |cell| size.cell(cell).row % 2 + size.cell(cell).col % 2 == 0;
    let mut mined = vec![false; size.area()];
    let mut closed: Vec<usize> = (0..size.area()).filter(|&cell| !open(cell)).collect();
    Random::new(Seed(3)).choose(&mut closed, 2500).iter().for_each(|&mine| mined[mine] = true);
    let sight = Sight::new(size, 2500, |cell| open(cell).then(|| number(size, &mined, cell)));
    let odds = odds(&sight).unwrap();
    assert!(!odds.exact);
    assert!((assert_sound(&odds, &sight, &mined) - 2500.0).abs() < 25.0);
    assert!(odds.safe_cells().count() > 0);
    for tenths in [1, 3, 5, 7] {
        let near = |&cell: &usize| (odds.chance(cell).unwrap() * 10.0) as usize == tenths;
        let cells: Vec<usize> = covered(&sight).into_iter().filter(near).collect();
        let share = cells.iter().filter(|&&cell| mined[cell]).count() as f64 / cells.len() as f64;
        assert!((share - (tenths as f64 + 0.5) / 10.0).abs() < 0.08, "{tenths}: {share}");
    }
}

#[test]
fn views_that_no_layout_fits() {
    for (rows, mines) in
        [("1", 0), ("..", 3), ("4. ..", 3), ("0.1", 1), ("1..", 0), (".", usize::MAX)]
    {
        assert_eq!(odds(&sight(rows, mines)), Err(Refusal::ImpossibleView.into()), "{rows}");
    }
}

#[test]
fn a_view_has_no_flags_and_a_limited_size() {
    assert!(matches!(Sight::read(&["1F".into()], 1), Err(RuleError::UnknownSymbol { .. })));
    assert!(matches!(Sight::read(&[], 0), Err(RuleError::OutOfRange { field: Field::ROWS, .. })));
    let wide = Sight::read(&[".".repeat(101)], 1);
    assert!(matches!(wide, Err(RuleError::OutOfRange { field: Field::COLUMNS, .. })));
}
