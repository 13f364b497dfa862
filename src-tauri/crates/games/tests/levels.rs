//! The built-in levels keep their promises.
#![cfg(test)]

use std::collections::HashSet;

use ninelives_games::{
    Cell, Game, Random, Seed,
    cat::{
        Budget, Cat, Mind, Par, Position, Solver,
        levels::{CHAPTER_LENGTH, Level, built_in},
    },
};

fn openings() -> impl Iterator<Item = (&'static Level, Position, usize)> {
    built_in().iter().map(|level| (level, level.position().unwrap(), level.par.unwrap()))
}

fn free_cells(position: &Position) -> Vec<Cell> {
    let cells = (0..position.size().area()).map(|index| position.size().cell(index));
    cells.filter(|&cell| position.walled(cell).is_ok()).collect()
}

/// A wall and the reply of the cat that the game plays, unless the wall encloses it.
fn turn(position: &Position, wall: Cell, cat: Mind) -> Position {
    let walled = position.walled(wall).unwrap();
    if walled.is_enclosed() { walled } else { walled.stepped(cat.reply(&walled).unwrap()).unwrap() }
}

#[test]
fn nine_chapters_of_nine_rise_and_lead_from_one_to_the_next() {
    let levels = built_in();
    assert_eq!(levels.iter().map(|level| &level.board).collect::<HashSet<_>>().len(), 81);
    assert!(
        levels.chunks(CHAPTER_LENGTH).all(|chapter| chapter.is_sorted_by_key(|level| level.par))
    );
    let sharp = levels.iter().filter(|level| matches!(level.cat, Mind::Shortest | Mind::Perfect));
    assert!(sharp.count() > 40);
    let played = std::iter::successors(Some(levels[0].options()), Cat::LEVELS.unwrap().next);
    assert!(played.eq(levels.iter().map(Level::options)));
}

#[test]
fn every_par_is_proved() {
    for (level, position, par) in openings() {
        let proved = Solver::new(level.cat, Budget::QUICK).par(&position);
        assert_eq!(proved, Par::Exactly(par), "{level:?}");
        assert!(level.limit.is_none_or(|limit| limit >= par));
    }
}

#[test]
fn small_pars_agree_with_trying_every_wall() {
    fn encloses(position: &Position, cat: Mind, walls: usize) -> bool {
        let wins = |wall| encloses(&turn(position, wall, cat), cat, walls - 1);
        position.is_enclosed()
            || (walls > 0 && !position.has_escaped() && free_cells(position).into_iter().any(wins))
    }
    for (level, position, par) in openings().filter(|&(_, _, par)| par <= 4) {
        assert!(encloses(&position, level.cat, par), "{level:?}");
        assert!(!encloses(&position, level.cat, par - 1), "{level:?}");
    }
}

/// Follows the quickest wins, and at each turn tries every other wall that still wins.
#[test]
fn the_real_cat_never_gives_away_a_wall_of_par() {
    let mut random = Random::new(Seed(9));
    for (level, mut position, par) in openings() {
        let mut solver = Solver::new(level.cat, Budget::THOROUGH);
        for to_go in (1..=par).rev() {
            for wall in solver.winning_walls(&position, None).unwrap() {
                let next = turn(&position, wall, level.cat);
                assert!(to_go == 1 || !next.is_enclosed(), "{level:?}");
                if to_go > 2 {
                    let under_par = solver.winning_walls(&next, Some(to_go - 2));
                    assert_eq!(under_par, Some(Vec::new()), "{:?} {wall}", position.board());
                }
            }
            let best = solver.best_walls(&position).unwrap();
            position = turn(&position, best[random.below(best.len())], level.cat);
        }
        assert!(position.is_enclosed(), "{level:?}");
    }
}

#[test]
fn a_level_cannot_be_started_on_another_board() {
    let other = built_in()[1].position().unwrap();
    assert!(Cat::start(&built_in()[0].options(), &other, Seed(0)).is_err());
    assert!(Cat::start(&built_in()[1].options(), &other, Seed(0)).is_ok());
}
