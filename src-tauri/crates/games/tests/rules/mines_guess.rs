use ninelives_games::{
    Cell, Random, RuleError, Seed, Size,
    mines::{Refusal, Sight, best_guess, odds},
};

use crate::mines_model::{covered, layouts, scatter, sight, wins_after};

/// An Expert board that is covered but for its top left corner.
fn expert(corner: &str) -> Sight {
    let corner = sight(corner, 0);
    let size = Size::new(16, 30);
    Sight::new(size, 99, |cell| corner.number(corner.size().locate(size.cell(cell)).ok()?))
}

#[test]
fn endgames_are_played_perfectly() {
    let (mut random, mut gambles, mut beats_a_safest_cell) = (Random::new(Seed(4)), 0, 0);
    while gambles < 200 {
        let size = Size::new(2 + random.below(2), 3 + random.below(2));
        let mines = 2 + random.below(3);
        let (_, sight) = scatter(&mut random, size, mines, |random, _| random.below(3) == 0);
        let covered = covered(&sight);
        if covered.len() > 8 || !best_guess(&sight).is_ok_and(|guess| guess.mine_chance > 0.0) {
            continue;
        }
        let (guess, layouts) = (best_guess(&sight).unwrap(), layouts(&sight));
        let wins = |cell| wins_after(size, &Vec::from_iter(&layouts), &covered, cell);
        let most = covered.iter().map(|&cell| wins(cell)).max().unwrap();
        assert_eq!(wins(size.index(guess.cell)), most, "{sight:?}");
        let risk = |&&cell: &&usize| layouts.iter().filter(|mined| mined[cell]).count();
        beats_a_safest_cell += usize::from(wins(*covered.iter().min_by_key(risk).unwrap()) < most);
        gambles += 1;
    }
    assert!(beats_a_safest_cell > 10);
}

#[test]
fn a_safe_cell_comes_before_any_gamble() {
    let guess = best_guess(&expert("0")).unwrap();
    assert_eq!((guess.cell, guess.mine_chance, guess.exact), (Cell::new(0, 1), 0.0, true));
}

#[test]
fn a_one_in_the_corner_is_followed_by_another_corner() {
    let guess = best_guess(&expert("1")).unwrap();
    assert!([(0, 29), (15, 0), (15, 29)].contains(&guess.cell.into()), "{guess:?}");
    assert!((guess.mine_chance - 98.0 / 476.0).abs() < 1e-12);
}

#[test]
fn an_unavoidable_coin_toss_is_taken_before_safer_cells() {
    // Mines at 2,0, 2,1 and 2,2 are the only cells that touch one of 0,1 and 1,1 without the
    // other, so no number will ever tell that pair apart.
    let sight = expert("1.. 3.. ... 47. ...");
    let guess = best_guess(&sight).unwrap();
    assert_eq!((guess.cell.col, guess.mine_chance), (1, 0.5));
    assert!(odds(&sight).unwrap().chance(479).unwrap() < 0.25);
}

#[test]
fn any_board_gets_a_cell_with_its_own_odds() {
    let size = Size::new(100, 100);
    for (mines, one_in) in [(2000, 1000), (4500, 100), (5000, 3)] {
        let opens = |random: &mut Random, _| random.below(one_in) == 0;
        let (_, sight) = scatter(&mut Random::new(Seed(5)), size, mines, opens);
        let (guess, odds) = (best_guess(&sight).unwrap(), odds(&sight).unwrap());
        assert_eq!(odds.chance(size.index(guess.cell)), Some(guess.mine_chance));
        assert_eq!(guess.exact, odds.exact);
        assert!(guess.mine_chance < 0.5);
    }
}

#[test]
fn there_is_no_guess_on_a_cleared_or_impossible_board() {
    assert_eq!(best_guess(&sight("1.", 1)), Err(RuleError::GameOver));
    assert_eq!(best_guess(&sight("2.", 1)), Err(Refusal::ImpossibleView.into()));
}
