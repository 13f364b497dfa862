//! The dig that is likeliest to win the game.

use super::{Sight, odds::odds};
use crate::{Cell, RuleError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub cell: Cell,
    pub mine_chance: f64,
    /// False if the chance is an estimate.
    pub exact: bool,
}

/// A safe cell if there is one, or else the safest. With only mines left, the game is over.
pub fn best_guess(sight: &Sight) -> Result<Guess, RuleError> {
    let odds = odds(sight)?;
    let (index, mine_chance) = (0..sight.size().area())
        .filter_map(|index| Some((index, odds.chance(index).filter(|&chance| chance < 1.0)?)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .ok_or(RuleError::GameOver)?;
    Ok(Guess { cell: sight.size().cell(index), mine_chance, exact: odds.exact })
}
