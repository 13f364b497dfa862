use std::collections::BTreeSet;

use ninelives_games::{
    Cell, Outcome, Random, Seed,
    mines::{Action, Answer, Deduction, Grade, Options, Question, Reason, WantedGrade},
};

use crate::{
    slow::{Facts, Seen, proves},
    table::{Table, no_guess},
};

/// Reads a deduction as its sentence would, from only the numbers and mines that it names.
pub fn check_claim(seen: &Seen, deduction: &Deduction) -> &'static str {
    let Deduction { reason, numbers, found, safe, mines, .. } = deduction;
    let index = |cell: &Cell| seen.size.index(*cell);
    let set = |cells: &[Cell]| cells.iter().map(index).collect::<BTreeSet<_>>();
    let mut facts = seen.facts();
    found.iter().for_each(|cell| facts[index(cell)] = Some(true));
    let mut rules: Vec<_> =
        numbers.iter().map(|cell| seen.rule(index(cell)).expect("a number")).collect();
    let state = |facts: &Facts, (cells, mines): &(Vec<usize>, usize)| {
        let free: BTreeSet<_> =
            cells.iter().copied().filter(|&cell| facts[cell].is_none()).collect();
        let laid = cells.iter().filter(|&&cell| facts[cell] == Some(true)).count();
        (free, *mines as isize - laid as isize)
    };
    let before: Vec<_> = rules.iter().map(|rule| state(&facts, rule)).collect();
    let kind = match (reason, &before[..]) {
        (Reason::Satisfied, [(free, need)]) => {
            assert_eq!((free, *need), (&set(safe), 0));
            "satisfied"
        }
        (Reason::Full, [(free, need)]) => {
            assert_eq!((free, *need), (&set(mines), free.len() as isize));
            "full"
        }
        (Reason::AtLeast { shared, count }, [(first, gives), (second, needs)]) => {
            assert_eq!((set(shared), set(safe)), (first & second, second - first));
            assert_eq!([gives - (first - second).len() as isize, *needs], [*count as isize; 2]);
            "at least"
        }
        (Reason::AtMost { shared, count }, [(first, allows), (second, needs)]) => {
            assert_eq!((set(shared), set(mines)), (first & second, second - first));
            assert_eq!([*allows, needs - mines.len() as isize], [*count as isize; 2]);
            "at most"
        }
        (Reason::Chain { forced_mines, forced_safe, broken: Some(broken) }, _) => {
            let [concluded] = [&safe[..], mines].concat()[..] else { panic!("{deduction:?}") };
            let mut supposed = facts.clone();
            supposed[index(&concluded)] = Some(mines.is_empty());
            let (mut mines, mut safe) = (&forced_mines[..], &forced_safe[..]);
            while !(mines.is_empty() && safe.is_empty()) {
                let forces = |cells: &[Cell], mine: bool| {
                    let cell = index(cells.first()?);
                    let forced =
                        rules.iter().map(|rule| state(&supposed, rule)).any(|(free, need)| {
                            free.contains(&cell)
                                && if mine { need >= free.len() as isize } else { need <= 0 }
                        });
                    forced.then_some((cell, mine))
                };
                let (cell, mine) =
                    forces(mines, true).or(forces(safe, false)).expect("a forced cell");
                supposed[cell] = Some(mine);
                if mine { mines = &mines[1..] } else { safe = &safe[1..] }
            }
            let (free, need) = state(&supposed, &seen.rule(index(broken)).expect("a number"));
            assert!(need < 0 || need > free.len() as isize, "{deduction:?}");
            "chain"
        }
        (Reason::Chain { .. }, _) => "cases",
        (Reason::MineCount { left }, _) => {
            assert_eq!(left + found.len(), seen.mines);
            rules.push(seen.total());
            "count"
        }
        _ => panic!("{deduction:?}"),
    };
    assert!(!(safe.is_empty() && mines.is_empty()));
    assert!(safe.iter().all(|cell| proves(&rules, &facts, index(cell), false)), "{deduction:?}");
    assert!(mines.iter().all(|cell| proves(&rules, &facts, index(cell), true)), "{deduction:?}");
    kind
}

/// Each flag that a player would count in checking a deduction is found, shown wrong, or doubted.
pub fn check_flags(cells: &[String], seen: &Seen, deduction: &Deduction) {
    let Deduction { reason, numbers, found, doubted, safe, .. } = deduction;
    let is_read = |cell: &Cell| {
        matches!(reason, Reason::MineCount { .. })
            || numbers.iter().any(|n| n.row.abs_diff(cell.row).max(n.col.abs_diff(cell.col)) == 1)
    };
    let facts = seen.facts();
    let rules = [seen.rules(&facts), vec![seen.total()]].concat();
    let is_proved = |cell: &Cell| proves(&rules, &facts, seen.size.index(*cell), true);
    let unproved: Vec<Cell> = (0..seen.size.area())
        .map(|index| seen.size.cell(index))
        .filter(|cell| cells[cell.row].as_bytes()[cell.col] == b'F' && is_read(cell))
        .filter(|cell| !found.contains(cell) && !safe.contains(cell))
        .collect();
    assert_eq!(doubted, &unproved, "{cells:?} {deduction:?}");
    assert!(found.iter().all(is_proved) && !doubted.iter().any(is_proved), "{deduction:?}");
}

/// Does what the hint says, and returns its kind.
fn follow(table: &mut Table, mines: usize) -> &'static str {
    let seen = Seen::read(&table.cells(), mines);
    let (deduction, wrong) = match table.ask(Question::Hint) {
        Answer::Hint { deduction } => (deduction, None),
        Answer::WrongFlag { cell, deduction } => (deduction, Some(cell)),
        _ => {
            table.act(Action::Auto);
            return "guess";
        }
    };
    assert!(deduction.found.iter().all(|&cell| table.symbol(cell) == 'F'));
    assert!(deduction.mines.iter().all(|&cell| table.symbol(cell) == '.'));
    assert_eq!(deduction.safe.iter().copied().find(|&cell| table.symbol(cell) == 'F'), wrong);
    let kind = check_claim(&seen, &deduction);
    if seen.size.area() <= 30 {
        check_flags(&table.cells(), &seen, &deduction);
    }
    table.act(Action::Auto);
    assert_ne!(table.outcome(), Some(Outcome::Lost));
    wrong.map_or(kind, |_| "wrong flag")
}

#[test]
fn hints_alone_finish_hard_expert_boards() {
    for seed in 0..8 {
        let mut table = Table::deal(&no_guess(16, 30, 99, WantedGrade::Hard), seed);
        table.act(Action::Auto);
        let mut kinds = BTreeSet::new();
        while table.outcome().is_none() {
            kinds.insert(follow(&mut table, 99));
        }
        assert!(!kinds.contains("guess") && (kinds.contains("chain") || kinds.contains("count")));
    }
}

/// The mines that are both flagged and certain.
fn proved_flags(table: &Table, seen: &Seen) -> Facts {
    let mut facts = seen.facts();
    for (cell, mine) in seen.certain(&seen.facts(), Grade::Hard) {
        if mine && table.symbol(seen.size.cell(cell)) == 'F' {
            facts[cell] = Some(true);
        }
    }
    facts
}

#[test]
fn a_hint_is_the_simplest_there_is_whatever_the_flags() {
    let mut kinds = BTreeSet::new();
    for seed in 0..400 {
        let (mines, mut random) = (5 + seed as usize % 4, Random::new(Seed(!seed)));
        let mut table = Table::deal(&Options::classic(5, 6, mines), seed);
        table.dig(random.below(5), random.below(6));
        while table.outcome().is_none() {
            let stray = Cell::new(random.below(5), random.below(6));
            if random.below(4) == 0 && table.symbol(stray) == '.' {
                table.act(Action::Flag(stray));
            }
            let seen = Seen::read(&table.cells(), mines);
            let facts = proved_flags(&table, &seen);
            let simplest =
                Grade::ALL.into_iter().find(|&grade| !seen.certain(&facts, grade).is_empty());
            let kind = follow(&mut table, mines);
            let grade = match kind {
                "wrong flag" => Some(simplest.expect("something certain")),
                "satisfied" | "full" => Some(Grade::Easy),
                "at least" | "at most" => Some(Grade::Tricky),
                "guess" => None,
                _ => Some(Grade::Hard),
            };
            assert_eq!(grade, simplest, "seed {seed}");
            kinds.insert(kind);
        }
    }
    assert_eq!(kinds.len(), 9, "only {kinds:?} were tried");
}

#[test]
fn a_wrong_flag_comes_first_then_safe_cells_then_the_nearest() {
    let mut table = Table::load("*.....*.. ......*.. ......*.*");
    table.act(Action::Flag(Cell::new(2, 2)));
    table.dig(0, 3);
    assert!(
        matches!(table.ask(Question::Hint), Answer::WrongFlag { cell, .. } if cell == Cell::new(2, 2))
    );
    table.act(Action::Auto);
    let Answer::Hint { deduction } = table.ask(Question::Hint) else { panic!("no hint") };
    assert!(deduction.safe.contains(&Cell::new(2, 2)));
    table.dig(2, 2);
    let Answer::Hint { deduction } = table.ask(Question::Hint) else { panic!("no hint") };
    assert_eq!(deduction.mines, [Cell::new(0, 0)]);
}

#[test]
fn a_hint_about_a_cell_decides_it_whenever_it_is_certain() {
    for seed in 0..100 {
        let mut table = Table::deal(&Options::classic(5, 5, 6), seed);
        table.dig(2, 0);
        let seen = Seen::read(&table.cells(), 6);
        let certain = seen.certain(&seen.facts(), Grade::Hard);
        for (index, _) in certain.into_iter().filter(|_| table.outcome().is_none()) {
            let cell = seen.size.cell(index);
            let Answer::Hint { deduction } = table.ask(Question::HintAbout(cell)) else {
                panic!("no hint about {cell} on seed {seed}");
            };
            check_claim(&seen, &deduction);
            assert!(deduction.safe.contains(&cell) || deduction.mines.contains(&cell));
        }
    }
}

#[test]
fn the_first_dig_has_no_risk_unless_the_layout_is_fixed() {
    for (table, risk) in
        [(Table::deal(&Options::classic(10, 10, 15), 0), 0.0), (Table::load("*. .."), 0.25)]
    {
        let Answer::Odds { chances, .. } = table.ask(Question::Odds) else { panic!("no odds") };
        assert!(chances.concat().iter().all(|chance| (chance.unwrap().0 - risk).abs() < 1e-9));
    }
}
