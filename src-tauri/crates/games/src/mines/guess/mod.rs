//! The dig that is likeliest to win the game, which is often not the safest one.

mod coin_toss;
mod endgame;
mod layouts;
mod lookahead;
mod prospect;

use self::prospect::Prospect;
use super::{
    Sight,
    odds::{Budget, Census, Fact, Puzzle, survey},
};
use crate::{Cell, RuleError};

/// The steps for all the counts behind one guess.
const LOOKAHEAD_STEPS: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub cell: Cell,
    pub mine_chance: f64,
    /// False if the chance is an estimate.
    pub exact: bool,
}

/// A safe cell if there is one, or else the guess that is likeliest to win the game.
///
/// ```
/// use ninelives_games::mines::{Sight, best_guess};
///
/// let guess = best_guess(&Sight::read(&[".1.".into()], 1)?)?;
/// assert_eq!((guess.mine_chance, guess.exact), (0.5, true));
/// # Ok::<(), ninelives_games::RuleError>(())
/// ```
///
/// # Errors
/// If the total of mines is unknown, no layout fits it and the numbers, or every covered cell is a mine.
pub fn best_guess(sight: &Sight) -> Result<Guess, RuleError> {
    let puzzle = Puzzle::new(sight)?;
    let (chances, layouts) = survey(&puzzle)?;
    let safest = (0..chances.len())
        .filter(|&cell| sight.number(cell).is_none() && chances[cell] < 1.0)
        .min_by(|&a, &b| chances[a].total_cmp(&chances[b]))
        .ok_or(RuleError::GameOver)?;
    // Only a classic field is ever dealt with a guess in it, so no other is looked ahead on.
    let gamble =
        layouts.filter(|_| chances[safest] > 0.0 && sight.is_classic()).and_then(|layouts| {
            let mines = puzzle.unknown_cells().filter(|&cell| chances[cell] == 1.0);
            let puzzle = puzzle.assume(mines.map(|cell| (cell, Fact::Mine)))?;
            choose(&Prospect { puzzle, census: Census { layouts, chances: chances.clone() } })
        });
    let index = gamble.unwrap_or(safest);
    let cell = sight.size().cell(index);
    Ok(Guess { cell, mine_chance: chances[index], exact: layouts.is_some() })
}

fn choose(now: &Prospect) -> Option<usize> {
    endgame::solve(now)
        .or_else(|| coin_toss::unavoidable(now))
        .or_else(|| lookahead::choose(now, &mut Budget(LOOKAHEAD_STEPS)))
}
