//! Play without a guarantee: go for an apple only if the snake can still follow its tail after it.

use std::collections::VecDeque;

use super::Sight;
use crate::{Cell, Random, Seed};

/// Laps of the board without an apple before the pilot takes a risk rather than circle for ever.
const PATIENCE: usize = 8;

/// The next cells to visit, or none if every step is a crash. `hunger` counts the steps since the
/// last apple.
pub(super) fn plan(sight: &Sight, hunger: usize) -> Vec<Cell> {
    let flood = Flood::new(sight, sight.body);
    let desperate = hunger > PATIENCE * sight.size.area();
    let apples = flood.reached.iter().filter(|cell| sight.apples.contains(cell));
    let mut routes = apples.map(|&apple| flood.route(sight, apple));
    let safe = routes.find(|route| desperate || prospect(sight, route).escape.is_some());
    safe.unwrap_or_else(|| wait(sight, &flood, hunger).into_iter().collect())
}

/// One step that keeps the tail in reach, or failing that the most room.
fn wait(sight: &Sight, flood: &Flood, hunger: usize) -> Option<Cell> {
    // The longest path to the tail keeps the body compact, but can repeat for ever. A random choice
    // breaks the cycle.
    let mut random = Random::new(Seed(hunger as u64));
    let wanders = hunger > sight.size.area() && random.below(4) == 0;
    let steps =
        sight.around(sight.body[0]).filter(|&cell| flood.steps[sight.size.index(cell)] == 1);
    steps.max_by_key(|&cell| {
        let after = prospect(sight, &[cell]);
        match after.escape {
            Some(_) if wanders => (true, random.below(usize::MAX)),
            Some(steps) => (true, steps),
            None => (false, after.reached.len()),
        }
    })
}

/// The cells that the snake could reach after following a route.
fn prospect(sight: &Sight, route: &[Cell]) -> Flood {
    let mut body = sight.body.clone();
    for cell in route {
        body.push_front(*cell);
        if !sight.apples.contains(cell) {
            body.pop_back();
        }
    }
    Flood::new(sight, &body)
}

/// A breadth-first search from the head, in which the body makes way as the tail moves.
struct Flood {
    /// By cell number; 0 where the search did not come.
    steps: Vec<usize>,
    previous: Vec<Cell>,
    /// Nearest first.
    reached: Vec<Cell>,
    /// The steps to the snake's own trail, which it can then follow for ever.
    escape: Option<usize>,
}

impl Flood {
    fn new(sight: &Sight, body: &VecDeque<Cell>) -> Self {
        let (size, head) = (sight.size, body[0]);
        // A snake of two would have to reverse to reach its tail.
        let delay = usize::from(sight.solid_tail || body.len() == 2);
        let mut opens = vec![0; size.area()];
        for (from_tail, &cell) in body.iter().rev().enumerate() {
            opens[size.index(cell)] = from_tail + 1 + delay;
        }
        let mut flood = Self {
            steps: vec![0; size.area()],
            previous: vec![head; size.area()],
            reached: Vec::new(),
            escape: None,
        };
        // Each apple on the way holds the tail back a step.
        let mut queue = VecDeque::from([(head, 1, 0)]);
        while let Some((cell, step, eaten)) = queue.pop_front() {
            for next in sight.around(cell) {
                let index = size.index(next);
                if flood.steps[index] > 0 || step < opens[index] + eaten {
                    continue;
                }
                (flood.steps[index], flood.previous[index]) = (step, cell);
                flood.reached.push(next);
                if opens[index] > 0 {
                    flood.escape.get_or_insert(step);
                }
                let eats = opens[index] == 0 && sight.apples.contains(&next);
                queue.push_back((next, step + 1, eaten + usize::from(eats)));
            }
        }
        flood
    }

    /// The way to a cell that was reached, cut short at the first apple, since a new one then falls.
    fn route(&self, sight: &Sight, goal: Cell) -> Vec<Cell> {
        let back = |&cell: &Cell| Some(self.previous[sight.size.index(cell)]);
        let steps = self.steps[sight.size.index(goal)];
        let mut route: Vec<Cell> = std::iter::successors(Some(goal), back).take(steps).collect();
        route.reverse();
        let first = route.iter().position(|cell| sight.apples.contains(cell));
        route.truncate(first.map_or(steps, |at| at + 1));
        route
    }
}
