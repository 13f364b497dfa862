//! Odds for a view that is too tangled to count, by belief propagation.

use super::{
    Budget,
    census::flat_chances,
    proofs,
    puzzle::{Constraint, Puzzle},
};
use crate::RuleError;

const ROUNDS: usize = 20;
/// An estimate stays this far from 0 and 1, which are kept for proofs.
const DOUBT: f64 = 1e-4;

pub fn estimate(puzzle: &Puzzle) -> Result<Vec<f64>, RuleError> {
    let mut chances = flat_chances(puzzle, 0.5);
    let beliefs = believe(puzzle);
    puzzle.unknown_cells().for_each(|cell| chances[cell] = chance(beliefs[cell]));
    proofs::settle(puzzle, &mut chances, Budget(Budget::ODDS.0 / 4))?;
    Ok(chances)
}

fn chance(ratio: f64) -> f64 {
    (ratio / (1.0 + ratio)).clamp(DOUBT, 1.0 - DOUBT)
}

fn ratio(chance: f64) -> f64 {
    let chance = chance.clamp(DOUBT, 1.0 - DOUBT);
    chance / (1.0 - chance)
}

/// Each cell's ratio of mined to safe: the board's density times what each of its clues tells it.
fn believe(puzzle: &Puzzle) -> Vec<f64> {
    let density = ratio(puzzle.mines as f64 / puzzle.unknown as f64);
    let mut beliefs = vec![density; puzzle.facts.len()];
    let mut told = Vec::from_iter(puzzle.constraints().map(|clue| vec![1.0; clue.len()]));
    let mut table = Vec::new();
    for _ in 0..ROUNDS {
        for (clue, told) in puzzle.constraints().zip(&mut told) {
            tell(puzzle, clue, told, &mut beliefs, &mut table);
        }
        let expected: f64 = puzzle.unknown_cells().map(|cell| chance(beliefs[cell])).sum();
        let correction = density / ratio(expected / puzzle.unknown as f64);
        beliefs.iter_mut().for_each(|belief| *belief *= correction);
    }
    beliefs
}

/// `table` is only room to work in.
fn tell(
    puzzle: &Puzzle,
    clue: Constraint,
    told: &mut [f64],
    beliefs: &mut [f64],
    table: &mut Vec<f64>,
) {
    // Row `n` has, for each sum so far, the chance that the cells from the `n`th on complete the clue.
    // The last row has the chance of each sum of the cells that have been passed.
    let (width, len) = (clue.most + 3, clue.len());
    table.clear();
    table.resize(width * (len + 2), 0.0);
    let (later, earlier) = table.split_at_mut(width * (len + 1));
    later[width * len + clue.most] = 1.0;
    if clue.lies && clue.most >= 2 {
        later[width * len + clue.most - 2] = 1.0;
    }
    for (place, cell) in clue.cells().enumerate().rev() {
        let (mined, weight) = (chance(beliefs[cell] / told[place]), puzzle.weight(clue, cell));
        for at in width * place..=width * place + clue.most {
            later[at] = later[at + width] * (1.0 - mined) + later[at + width + weight] * mined;
        }
    }
    earlier[0] = 1.0;
    for (place, cell) in clue.cells().enumerate() {
        let (mined, weight) = (chance(beliefs[cell] / told[place]), puzzle.weight(clue, cell));
        let after = &later[width * (place + 1)..];
        let ways = |added: usize| {
            let pairs = earlier[..=clue.most].iter().zip(&after[added..]);
            pairs.map(|(before, after)| before * after).sum::<f64>() + f64::MIN_POSITIVE
        };
        // Average with the last value, or clues that form a loop would oscillate.
        let news = (told[place] * (ways(weight) / ways(0)).clamp(DOUBT, 1.0 / DOUBT)).sqrt();
        beliefs[cell] *= news / told[place];
        told[place] = news;
        for sum in (0..=clue.most).rev() {
            let with_mine = sum.checked_sub(weight).map_or(0.0, |less| earlier[less] * mined);
            earlier[sum] = earlier[sum] * (1.0 - mined) + with_mine;
        }
    }
}
