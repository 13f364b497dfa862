//! Chooses the built-in levels and prints their pack. `docs/levels.md` gives the method.

mod chapters;
mod sketch;

use std::collections::HashSet;

use chapters::{CHAPTERS, Chapter, Idea};
use ninelives_games::{
    Cell, Random, Seed, Size,
    cat::{Budget, Mind, Par, Position, Solver, levels::Level},
};
use sketch::Sketch;

/// Less than the perfect cat and the hints have in play, so that both are exact in every level.
const BUDGET: Budget = Budget(40_000);
/// A barer board has no character.
const MIN_WALLS: usize = 4;
/// How many fitting boards each level is the best of.
const CANDIDATES: usize = 24;
/// Ends the search for boards that are rare.
const NODES_PER_LEVEL: u64 = 6_000_000;

struct Candidate {
    position: Position,
    dealt: usize,
    /// How many first walls win at all, and how many at par.
    winning: usize,
    best: usize,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let slots = CHAPTERS.iter().flat_map(|chapter| (0..9).map(move |step| (chapter, step)));
    let mut used = HashSet::new();
    let levels: Vec<_> = slots
        .zip(1..)
        .map(|((chapter, step), number)| choose(chapter, step, number, &mut used).ok_or(number))
        .collect();
    let mut lines = Vec::new();
    for level in levels {
        let level = level.map_err(|number| format!("no board fits level {number}"))?;
        lines.push(serde_json::to_string(&level)?);
    }
    println!("{{\"name\":\"Nine Lives\",\"levels\":[\n{}\n]}}", lines.join(",\n"));
    Ok(())
}

fn choose(
    chapter: &Chapter,
    step: usize,
    number: usize,
    used: &mut HashSet<Vec<String>>,
) -> Option<Level> {
    let Chapter { idea, grid, cat, sides, pars } = *chapter;
    let limit = (idea == Idea::Limit).then_some(pars[step] + 2 - step / 3);
    let mut random = Random::new(Seed(number as u64));
    let mut nodes = 0;
    let next_sketch = || {
        (nodes < NODES_PER_LEVEL).then(|| {
            thinned(sketch(chapter, sides[step], &mut random), cat, pars[step], &mut nodes)
        })
    };
    let Candidate { position, dealt, winning, best } = std::iter::from_fn(next_sketch)
        .flatten()
        .filter(|sketch| !used.contains(&likeness(&sketch.position())))
        .filter_map(|sketch| assess(&sketch, chapter, limit))
        .take(CANDIDATES)
        .min_by_key(|candidate| demerit(candidate, number))?;
    used.insert(likeness(&position));
    eprintln!("level {number}: par {}, {dealt} walls, {winning} win, {best} at par", pars[step]);
    Some(Level { name: None, grid, board: position.board(), cat, limit, par: Some(pars[step]) })
}

/// The same for a board and its image upside down, so that no level repeats another.
fn likeness(position: &Position) -> Vec<String> {
    position.board().into_iter().rev().collect::<Vec<_>>().min(position.board())
}

fn sketch(chapter: &Chapter, side: usize, random: &mut Random) -> Sketch {
    let size = Size::new(side, side);
    let mut cat = size.middle();
    while chapter.idea == Idea::OffCentre && cat == size.middle() {
        cat = Cell::new(2 + random.below(side - 4), 2 + random.below(side - 4));
    }
    Sketch::draw(chapter.grid, size, cat, random)
}

/// Rubs out each stroke that a win within `par` can do without. Kept if it then takes just that.
fn thinned(mut sketch: Sketch, cat: Mind, par: usize, nodes: &mut u64) -> Option<Sketch> {
    let mut solver = Solver::new(cat, BUDGET);
    let mut within_par = |sketch: &Sketch| {
        let found = solver.par(&sketch.position());
        *nodes += 1 + solver.nodes();
        match found {
            Par::Exactly(walls) if walls <= par => Some(walls),
            _ => None,
        }
    };
    let mut walls = within_par(&sketch)?;
    for stroke in (0..sketch.strokes.len()).rev() {
        let mut thinner = sketch.clone();
        thinner.strokes.remove(stroke);
        if let Some(more) = within_par(&thinner) {
            (sketch, walls) = (thinner, more);
        }
    }
    (walls == par && sketch.walls() >= MIN_WALLS).then_some(sketch)
}

fn assess(sketch: &Sketch, chapter: &Chapter, limit: Option<usize>) -> Option<Candidate> {
    let position = sketch.position();
    let against = |cat| Solver::new(cat, BUDGET);
    let best = against(chapter.cat).best_walls(&position)?;
    let teaches = match chapter.idea {
        Idea::Plain | Idea::OffCentre | Idea::Limit => true,
        Idea::Distance => best.iter().all(|&wall| position.stepped(wall).is_err()),
        Idea::Lead => !against(Mind::Perfect).wins(&position)?,
        Idea::Outwit => {
            let plain = against(Mind::Shortest).best_walls(&position)?;
            best.iter().all(|wall| !plain.contains(wall))
        }
    };
    let winning = teaches.then(|| against(chapter.cat).winning_walls(&position, limit))??.len();
    Some(Candidate { position, dealt: sketch.walls(), winning, best: best.len() })
}

/// How many first walls should win: nearly all in level 1, and one by the end of a later chapter.
fn forgiveness(number: usize) -> usize {
    if number <= 9 { 20 - 2 * number } else { 5 - (number - 1) % 9 / 2 }
}

fn demerit(candidate: &Candidate, number: usize) -> usize {
    3 * candidate.winning.abs_diff(forgiveness(number)) + 2 * candidate.best + candidate.dealt
}
