use super::{
    Budget, Stop,
    frontier::Frontier,
    puzzle::{Fact, Puzzle},
    sweep::Sweep,
    ways::{Ways, binomials, dot},
};

/// Every layout of a puzzle, counted.
pub struct Census {
    pub layouts: Ways,
    /// Each cell's chance of a mine; 0 for an open one.
    pub chances: Vec<f64>,
}

/// Counts each region's layouts, then combines them with the cells that touch no number, so that
/// the total of mines is right.
pub fn census(puzzle: &Puzzle, budget: &mut Budget) -> Result<Census, Stop> {
    budget.spend(puzzle.facts.len() / 8 + puzzle.clues.len() * 8)?;
    let frontier = Frontier::new(puzzle);
    let mut sweep = Sweep::new(puzzle);
    let regions = frontier.regions().map(|groups| sweep.forward(groups, budget));
    let regions = regions.collect::<Result<Vec<_>, _>>()?;

    // Mines are counted from here on as extras, over the fewest that each region must hold.
    let fewest: usize = regions.iter().map(|region| sweep.layouts(region).0).sum();
    let spare = puzzle.mines.checked_sub(fewest).ok_or(Stop::Impossible)?;
    let (mut so_far, mut earlier) = (vec![Ways::ONE], Vec::with_capacity(regions.len()));
    for region in &regions {
        let own = sweep.layouts(region).1;
        budget.spend(so_far.len() * own.len().div_ceil(4))?;
        let joined = convolve(&so_far, own);
        earlier.push(std::mem::replace(&mut so_far, joined));
    }

    let beyond = puzzle.unknown - frontier.area();
    let fills = binomials(beyond, spare);
    let mut later = vec![Ways::NONE; so_far.len()];
    let [mut layouts, mut mined, mut safe] = [Ways::NONE; 3];
    for extra in spare.saturating_sub(beyond)..so_far.len().min(spare + 1) {
        let mines = spare - extra;
        later[extra] = fills[mines];
        let ways = so_far[extra] * fills[mines];
        layouts += ways;
        mined += ways.times(mines as f64);
        safe += ways.times((beyond - mines) as f64);
    }
    if layouts.is_none() {
        return Err(Stop::Impossible);
    }

    let mut chances = flat_chances(puzzle, Ways::chance(mined, safe));
    for (region, earlier) in regions.iter().zip(&earlier).rev() {
        sweep.backward(
            region,
            |extra| dot(earlier, &later[extra..]),
            |group, chance| frontier.cells(group).for_each(|cell| chances[cell] = chance),
        );
        for extra in 0..earlier.len() {
            later[extra] = dot(sweep.layouts(region).1, &later[extra..]);
        }
    }
    Ok(Census { layouts, chances })
}

/// The known cells' chances, and the same one for every unknown cell.
pub fn flat_chances(puzzle: &Puzzle, unknown: f64) -> Vec<f64> {
    let chance = |fact: &Fact| match fact {
        Fact::Open | Fact::Safe => 0.0,
        Fact::Mine => 1.0,
        Fact::Unknown => unknown,
    };
    puzzle.facts.iter().map(chance).collect()
}

fn convolve(left: &[Ways], right: &[Ways]) -> Vec<Ways> {
    let mut joined = vec![Ways::NONE; left.len() + right.len() - 1];
    for (shift, &factor) in right.iter().enumerate() {
        joined[shift..].iter_mut().zip(left).for_each(|(sum, &ways)| *sum += ways * factor);
    }
    joined
}
