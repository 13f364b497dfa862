use ninelives_games::{
    Cell,
    cat::{Budget, Finish, Mind, Par, Plan, Planner, Position, Solver, Task, levels::built_in},
};
use serde::Deserialize;

use crate::minimax::{MINDS, Minimax, NEVER, small_positions};

#[derive(Deserialize)]
struct Case {
    #[serde(flatten)]
    position: Position,
    win: bool,
    par: Option<usize>,
    best: Vec<Cell>,
}

fn cases() -> Vec<Case> {
    let lines = include_str!("../../../../../tests/fixtures/cat-positions.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_known_positions_have_their_verdict_par_and_best_walls() {
    assert_eq!(cases().len(), 102);
    for Case { position, win, par, best } in cases() {
        let mut solver = Solver::new(Mind::Perfect, Budget::THOROUGH);
        let found = (solver.wins(&position), solver.par(&position), solver.best_walls(&position));
        let par = par.map_or(Par::Never, Par::Exactly);
        assert_eq!(found, (Some(win), par, Some(best)), "{:?}", position.board());
    }
}

#[test]
fn every_answer_agrees_with_minimax_for_every_grid_and_cat() {
    for mind in MINDS {
        // One solver for all, so that what it remembers is tested too.
        let mut solver = Solver::new(mind, Budget::THOROUGH);
        let mut pars = Vec::new();
        for position in small_positions(1, 30) {
            let about = format!("{mind:?} {:?} {:?}", position.grid(), position.board());
            let by_wall = Minimax::new(mind, Finish::Enclose).by_wall(&position);
            let within = |most: usize| {
                let winning = by_wall.iter().filter(|&&(_, walls)| walls <= most && walls != NEVER);
                Some(winning.map(|&(wall, _)| wall).collect::<Vec<_>>())
            };
            let fewest = by_wall.iter().map(|&(_, walls)| walls).min().unwrap();
            let par = if fewest == NEVER { Par::Never } else { Par::Exactly(fewest) };
            assert_eq!(solver.wins(&position), Some(fewest != NEVER), "{about}");
            assert_eq!(solver.par(&position), par, "{about}");
            assert_eq!(solver.best_walls(&position), within(fewest), "{about}");
            assert_eq!(solver.winning_walls(&position, None), within(NEVER), "{about}");
            assert_eq!(solver.winning_walls(&position, Some(3)), within(3), "{about}");
            pars.push(par);
        }
        assert!(pars.contains(&Par::Never) && pars.contains(&Par::Exactly(3)), "{mind:?}");
    }
}

#[test]
fn plans_agree_with_minimax_under_both_finishes_and_every_limit() {
    for (position, mind) in
        small_positions(2, 10).iter().flat_map(|at| MINDS.map(|mind| (at, mind)))
    {
        for finish in [Finish::Enclose, Finish::Capture] {
            let by_wall = Minimax::new(mind, finish).by_wall(position);
            let fewest = by_wall.iter().map(|&(_, walls)| walls).min().unwrap();
            for left in [None, Some(1), Some(2), Some(3), Some(5)] {
                let task = Task { mind, finish, left };
                let about = format!("{task:?} {:?} {:?}", position.grid(), position.board());
                let most = left.unwrap_or(NEVER - 1);
                match Planner::new(position, task, Budget::QUICK).plan() {
                    Plan::Wall { wall, to_go } => {
                        let walls = by_wall.iter().find(|by| by.0 == wall).unwrap().1;
                        assert!(walls <= most, "{about}");
                        assert!(to_go.is_none_or(|to_go| [walls, fewest] == [to_go; 2]), "{about}");
                    }
                    Plan::Lost => assert!(fewest > most, "{about}"),
                    Plan::Unknown => assert_eq!((mind, finish), (Mind::Perfect, Finish::Capture)),
                }
            }
        }
    }
}

#[test]
fn the_perfect_cat_escapes_if_it_can_and_otherwise_lasts_longest() {
    for position in small_positions(3, 40) {
        let mut minimax = Minimax::new(Mind::Perfect, Finish::Enclose);
        let stepped = position.stepped(Mind::Perfect.reply(&position).unwrap()).unwrap();
        assert_eq!(
            minimax.fewest(&stepped),
            minimax.after_wall(&position),
            "{:?}",
            position.board()
        );
    }
}

#[test]
fn best_play_takes_exactly_par_against_the_perfect_cat() {
    let levels = built_in().iter().filter(|level| level.cat == Mind::Perfect);
    let levels = levels.map(|level| (level.position().unwrap(), level.par.unwrap()));
    let known = cases().into_iter().filter_map(|case| Some((case.position, case.par?)));
    for (mut position, par) in levels.chain(known.filter(|&(_, par)| par <= 9)) {
        let mut solver = Solver::new(Mind::Perfect, Budget::THOROUGH);
        for to_go in (1..=par).rev() {
            assert_eq!(solver.par(&position), Par::Exactly(to_go), "{:?}", position.board());
            position = position.walled(solver.best_walls(&position).unwrap()[0]).unwrap();
            if to_go > 1 {
                position = position.stepped(Mind::Perfect.reply(&position).unwrap()).unwrap();
            }
        }
        assert!(position.is_enclosed());
    }
}

#[test]
fn an_escaping_cat_never_comes_back_to_a_cell_however_it_is_blocked() {
    for Case { mut position, .. } in cases().into_iter().filter(|case| !case.win) {
        let mut visited = Vec::new();
        while !position.has_escaped() {
            assert!(!visited.contains(&position.cat()), "{:?}", position.board());
            visited.push(position.cat());
            position = position.walled(Mind::Perfect.reply(&position).unwrap()).unwrap();
            position = position.stepped(Mind::Perfect.reply(&position).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_small_budget_gives_unknown_and_never_a_wrong_answer() {
    let mut unknown = 0;
    for Case { position, win, par, .. } in cases() {
        for nodes in [0, 30, 1000] {
            let mut solver = Solver::new(Mind::Perfect, Budget(nodes));
            assert_ne!(solver.wins(&position), Some(!win));
            match solver.par(&position) {
                Par::Unknown => unknown += 1,
                found => assert_eq!(found, par.map_or(Par::Never, Par::Exactly)),
            }
        }
    }
    assert!((102..306).contains(&unknown), "{unknown}");
}
