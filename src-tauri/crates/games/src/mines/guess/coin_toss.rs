//! Finds 50/50 guesses that no later number can settle. Their risk is the same whenever they are
//! taken, and if they are taken early, the numbers that they reveal may save another guess.

use super::prospect::Prospect;
use crate::mines::odds::{Budget, Fact, Few, Stop};

/// A witness is a cell whose number could tell a pair of cells apart. A pair with more unknown
/// witnesses than this is unlikely to end as a 50/50, and is ignored.
const MOST_WITNESSES: usize = 2;

/// A cell of a chain in which mines alternate, and whose two layouts look the same from outside.
pub fn unavoidable(now: &Prospect) -> Option<usize> {
    let mut links = vec![Few::default(); now.puzzle.facts.len()];
    for clue in now.puzzle.clues.iter().filter(|clue| clue.cells.len() == 2) {
        let mut cells = clue.cells.iter();
        let (a, b) = (cells.next()?, cells.next()?);
        for (from, to) in [(a, b), (b, a)] {
            if !links[from].contains(to) {
                links[from].push(to);
            }
        }
    }
    let mut sides = vec![0_i32; links.len()];
    for start in (0..links.len()).filter(|&cell| links[cell].len() > 0) {
        if sides[start] != 0 {
            continue;
        }
        sides[start] = 1;
        let (mut chain, mut next) = (vec![start], 0);
        while let Some(&cell) = chain.get(next) {
            for linked in links[cell].iter() {
                if sides[linked] == 0 {
                    sides[linked] = -sides[cell];
                    chain.push(linked);
                }
            }
            next += 1;
        }
        chain.sort();
        if is_balanced(now, &chain, &sides)
            && let Some(&cell) = chain.iter().find(|&&cell| !now.is_dead(cell))
        {
            return Some(cell);
        }
    }
    None
}

/// Whether the mine count, and every cell that could show a number, sees both sides alike.
fn is_balanced(now: &Prospect, chain: &[usize], sides: &[i32]) -> bool {
    let size = now.puzzle.size;
    let in_chain = |cell: &usize| chain.binary_search(cell).is_ok();
    let tilt = |witness| size.around(witness).filter(in_chain).map(|cell| sides[cell]).sum::<i32>();
    chain.iter().map(|&cell| sides[cell]).sum::<i32>() == 0
        && (chain.iter().flat_map(|&cell| size.around(cell)))
            .filter(|witness| !in_chain(witness) && now.puzzle.facts[*witness] != Fact::Mine)
            .all(|witness| tilt(witness) == 0)
}

/// The chance that `cell` is the mine of a pair that will end as a 50/50, because every witness
/// that could tell the two apart is a mine. The player cannot avoid that part of its risk.
pub fn risk_due(now: &Prospect, cell: usize, budget: &mut Budget) -> Result<f64, Stop> {
    let (puzzle, size) = (&now.puzzle, now.puzzle.size);
    let mut due = 0.0_f64;
    for step in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
        let twin = size.offset(size.cell(cell), step).map(|twin| size.index(twin));
        let Some(twin) = twin.filter(|&twin| puzzle.is_unknown(twin)) else { continue };
        let seeing = |one, other| {
            Few::around(size, one, |near| near != other && puzzle.facts[near] != Fact::Mine)
        };
        let (ours, theirs) = (seeing(cell, twin), seeing(twin, cell));
        let witnesses = (ours.iter().filter(|&near| !theirs.contains(near)))
            .chain(theirs.iter().filter(|&near| !ours.contains(near)));
        if witnesses.clone().count() > MOST_WITNESSES
            || !witnesses.clone().all(|near| puzzle.is_unknown(near))
        {
            continue;
        }
        let mines = witnesses.chain([cell]).map(|mine| (mine, Fact::Mine));
        if let Some(toss) =
            Prospect::imagine(puzzle.assume(mines.chain([(twin, Fact::Safe)])), budget)?
        {
            due = due.max(now.chance_of(&toss));
        }
    }
    Ok(due)
}
