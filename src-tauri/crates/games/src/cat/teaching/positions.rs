//! The puzzles and the course: walls are scattered until only a few more hold the cat, all for one reason.

use std::sync::Arc;

use super::problem::Problem;
use crate::{
    Puzzle, Random, Size,
    cat::{
        Budget,
        Grid::{self, Hex, Square4, Square8},
        Idea::{self, *},
        Mind, Par, Position, Solver,
        arena::Arena,
        spots::Spots,
    },
};

const MAX_ANSWERS: usize = 3;

/// A kind of position.
pub(super) struct Recipe {
    pub idea: Idea,
    grid: Grid,
    side: usize,
    walls: usize,
    mind: Mind,
    /// If given, this is par, and the answers are the walls that keep to it.
    par: Option<usize>,
}

const fn holding(idea: Idea, grid: Grid, side: usize, walls: usize) -> Recipe {
    Recipe { idea, grid, side, walls, mind: Mind::Perfect, par: None }
}

const fn within(par: usize, mind: Mind, recipe: Recipe) -> Recipe {
    Recipe { par: Some(par), mind, ..recipe }
}

pub(super) const PUZZLES: [Recipe; 4] = [
    holding(Exit, Hex, 7, 16),
    holding(TwoWays, Hex, 7, 12),
    holding(Distance, Hex, 9, 17),
    holding(Wait, Hex, 9, 15),
];

/// A lesson's words are the page's, under its id.
pub(super) const LESSONS: [(&str, Recipe); 10] = [
    ("net", within(1, Mind::Perfect, holding(Net, Hex, 5, 10))),
    ("exit", holding(Exit, Hex, 5, 8)),
    ("two-ways", holding(TwoWays, Hex, 7, 18)),
    ("squares", holding(TwoWays, Square4, 7, 4)),
    ("net-in-two", within(2, Mind::Perfect, holding(TwoWays, Hex, 7, 22))),
    ("distance", holding(Distance, Hex, 9, 21)),
    ("diagonals", holding(TwoWays, Square8, 7, 24)),
    ("wait", holding(Wait, Hex, 7, 13)),
    ("lure", within(3, Mind::Shortest, holding(Lure, Hex, 7, 18))),
    ("lure-dozy", within(3, Mind::Ray, holding(Lure, Hex, 7, 18))),
];

impl Recipe {
    pub fn make(&self, random: &mut Random) -> Puzzle {
        let arena = Arc::new(Arena::new(self.grid, Size::new(self.side, self.side)));
        loop {
            if let Some(puzzle) = self.puzzle(self.scatter(&arena, random)) {
                return puzzle;
            }
        }
    }

    fn scatter(&self, arena: &Arc<Arena>, random: &mut Random) -> Position {
        let inner: Vec<_> = (arena.all - arena.edge).iter().collect();
        let cat = inner[random.below(inner.len())];
        let mut others: Vec<_> = arena.all.without(cat).iter().collect();
        let walls: Spots = random.choose(&mut others, self.walls).iter().copied().collect();
        Position { arena: arena.clone(), free: arena.all - walls, cat }
    }

    fn puzzle(&self, position: Position) -> Option<Puzzle> {
        let steps_out = position.arena.distance(position.free, position.cat)?;
        // These tests are cheap, and spare most positions a search for every wall.
        if (steps_out == 1) != (self.idea == Exit) || (self.idea == Distance && steps_out < 3) {
            return None;
        }
        let mut solver = Solver::new(self.mind, Budget(Budget::QUICK.0 / 40));
        let is_sharp = match self.par {
            Some(par) => solver.par(&position) == Par::Exactly(par),
            None => solver.threat(&position).is_some() && solver.wins(&position) == Some(true),
        };
        let problem =
            is_sharp.then_some(Problem { position, mind: self.mind, within: self.par })?;
        let answers = problem.answers().filter(|walls| walls.len() <= MAX_ANSWERS)?;
        problem.puzzle(answers).filter(|puzzle| puzzle.theme == self.idea.theme().id)
    }
}
