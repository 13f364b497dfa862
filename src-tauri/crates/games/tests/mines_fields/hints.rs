//! What each hint's sentence claims, checked against the cells on the screen.

use std::collections::BTreeSet;

use ninelives_games::{
    Cell, Game, Outcome,
    mines::{Action, Answer, Cause, Deduction, Mines, Options, Question, Reason, WantedGrade},
};

use crate::{
    combinations, dealt,
    slow::{Board, Guesses, Rule, can_hold, proves},
    take,
};

const ALL: usize = usize::MAX;

/// The values that a rule allows some of its cells to add up to.
fn values(rule: &Rule, known: &Guesses, part: &[Cell]) -> Vec<usize> {
    let cells = Vec::from_iter(rule.cells.iter().copied().filter(|it| part.contains(&it.0)));
    assert_eq!(cells.len(), part.len(), "the stripes are the clue's cells");
    let is_allowed = |&value: &usize| {
        let rules = [rule.clone(), Rule { cells: cells.clone(), allowed: vec![value as i32] }];
        can_hold(&rules, &mut known.clone(), &mut { ALL })
    };
    (0..=16).filter(is_allowed).collect()
}

fn check(board: &Board, mines: usize, deduction: &Deduction) {
    let Deduction { reason, numbers, found, safe, .. } = deduction;
    let known = Guesses::from_iter(found.iter().map(|&it| (it, true)));
    let mut rules = Vec::from_iter(numbers.iter().map(|&it| board.rule(it)));
    let is_plain = |rule: &Rule| rule.allowed.len() == 1 && rule.cells.iter().all(|it| it.1 == 1);
    let need = |rule: &Rule| (rule.allowed[0] - rule.value(&known)) as usize;
    match reason {
        Reason::Satisfied => assert!(rules[0].allowed.len() == 1 && need(&rules[0]) == 0),
        Reason::Full => {
            assert!(is_plain(&rules[0]) && need(&rules[0]) == rules[0].undecided(&known).len())
        }
        Reason::Weighed { need: said } => {
            assert!(rules[0].allowed.len() == 1 && need(&rules[0]) == *said)
        }
        Reason::Liar => {
            // The page says that the liar has the found mines and those that it names, and no more.
            let (truth, decided) =
                (found.len() + deduction.mines.len(), safe.len() + deduction.mines.len());
            assert!(rules[0].allowed.len() == 2 && rules[0].allowed.contains(&(truth as i32)));
            assert_eq!(decided, rules[0].undecided(&known).len());
            let is_high = truth as i32 == rules[0].allowed[1];
            assert!(safe.is_empty() || is_high || decided == 1, "one more mine would make it true");
        }
        Reason::AtLeast { shared, count } => {
            assert!(rules.iter().all(is_plain) && need(&rules[1]) == *count);
            assert_eq!(values(&rules[0], &known, shared)[0], *count);
        }
        Reason::AtMost { shared, count } => {
            assert!(rules.iter().all(is_plain));
            assert_eq!(values(&rules[0], &known, shared).last(), Some(count));
        }
        Reason::Pair { shared, values: said } => {
            assert_eq!(values(&rules[0], &known, shared), *said);
            rules[0].cells.retain(|it| shared.contains(&it.0));
            rules[0].allowed = said.iter().map(|&it| it as i32).collect();
        }
        Reason::Chain { forced_mines, forced_safe, broken: Some(broken) } => {
            let mut supposed = known.clone();
            supposed.extend(safe.iter().chain(forced_mines).map(|&it| (it, true)));
            supposed.extend(deduction.mines.iter().chain(forced_safe).map(|&it| (it, false)));
            assert!(!can_hold(&[board.rule(*broken)], &mut supposed, &mut { ALL }));
        }
        Reason::Chain { .. } => {}
        Reason::MineCount { left } => {
            assert_eq!(found.len() + left, mines);
            rules.push(board.count_rule(mines));
        }
    }
    for (cells, mine) in [(safe, false), (&deduction.mines, true)] {
        assert!(
            cells.iter().all(|&it| board.at(it) == '.' && proves(&rules, &known, it, mine, ALL))
        );
    }
}

#[test]
fn hints_clear_every_combination_and_each_says_only_what_is_true() {
    let mut kinds = BTreeSet::new();
    for (options, seed) in combinations(7, 6, 9).iter().cycle().zip(0..39 * 4) {
        let grade = if seed % 2 == 0 { WantedGrade::Hard } else { WantedGrade::Tricky };
        let mut game = dealt(&Options { grade, ..options.clone() }, seed);
        while Mines::outcome(&game.now).is_none() {
            let Ok(Answer::Hint { deduction }) = Mines::advise(&game, Question::Hint) else {
                panic!("no hint: {options:?} {seed}")
            };
            let (layout, cells) = (game.now.layout().unwrap(), Mines::view(&game.now).cells);
            assert!(deduction.found.iter().all(|it| &cells[it.row][it.col..=it.col] == "F"));
            check(&Board::new(layout, &cells), options.mines, &deduction);
            kinds.insert(serde_json::to_value(&deduction.reason).unwrap()["kind"].to_string());
            take(&mut game, Action::Auto);
        }
        assert_eq!(Mines::outcome(&game.now), Some(Outcome::Won));
    }
    assert_eq!(kinds.len(), 9, "{kinds:?}");
}

#[test]
fn a_loss_is_never_bad_luck_and_its_proof_holds() {
    for (options, seed) in combinations(7, 6, 9).iter().zip(0..) {
        let mut game = dealt(options, seed);
        let layout = game.now.layout().unwrap().clone();
        let mines = Board::new(&layout, &layout.solved()).cells("*");
        take(&mut game, Action::Dig(mines[seed as usize % mines.len()]));
        match Mines::advise(&game, Question::Review).unwrap() {
            Answer::Loss {
                cells,
                cause: Cause::Blunder { proof } | Cause::Needless { missed: proof },
                ..
            } => {
                check(&Board::new(&layout, &cells), options.mines, &proof);
            }
            other => panic!("{other:?}"),
        }
        assert!(Mines::advise(&game, Question::Timing).is_ok());
    }
}
