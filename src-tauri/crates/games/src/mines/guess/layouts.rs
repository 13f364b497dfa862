use crate::mines::odds::{Budget, Fact, Puzzle, Stop};

/// Lists every layout of a small puzzle. Bit `n` of a layout is the puzzle's `n`th unknown cell.
pub fn list(puzzle: &Puzzle, cells: &[usize], budget: &mut Budget) -> Result<Vec<u64>, Stop> {
    let mut layouts = Vec::new();
    extend(puzzle, cells, &mut layouts, budget)?;
    Ok(layouts)
}

/// The bits of those `members` that are among `cells`.
pub fn mask(cells: &[usize], members: impl Iterator<Item = usize>) -> u64 {
    members.filter_map(|cell| cells.binary_search(&cell).ok()).fold(0, |mask, bit| mask | 1 << bit)
}

fn extend(
    puzzle: &Puzzle,
    cells: &[usize],
    layouts: &mut Vec<u64>,
    budget: &mut Budget,
) -> Result<(), Stop> {
    budget.spend(puzzle.facts.len() / 64 + puzzle.clues.len() * 8 + 8)?;
    let Some(cell) = puzzle.clues.first().and_then(|clue| clue.cells.iter().next()) else {
        let with = |fact| mask(cells, cells.iter().copied().filter(|&at| puzzle.facts[at] == fact));
        scatter(with(Fact::Mine), with(Fact::Unknown), puzzle.mines, layouts);
        return Ok(());
    };
    [Fact::Mine, Fact::Safe]
        .into_iter()
        .filter_map(|fact| puzzle.assume([(cell, fact)]))
        .try_for_each(|puzzle| extend(&puzzle, cells, layouts, budget))
}

/// Adds every way to put `mines` more mines in the `free` cells.
fn scatter(mined: u64, mut free: u64, mines: usize, layouts: &mut Vec<u64>) {
    if mines == 0 {
        return layouts.push(mined);
    }
    while free.count_ones() as usize >= mines {
        let lowest = 1 << free.trailing_zeros();
        free ^= lowest;
        scatter(mined | lowest, free, mines - 1, layouts);
    }
}
