//! An exact solver. Out of budget it says so; it never guesses. `docs/cat-solver.md` explains it.

mod budget;
mod delay;
mod escape;
mod lure;
mod memory;
mod perfect;
mod plan;
mod search;
mod verdict;

pub use budget::Budget;
pub use plan::{Plan, Planner, Task};
use search::Search;

use super::{mind::Mind, position::Position};
use crate::Cell;

/// The fewest walls that force enclosure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Par {
    Exactly(usize),
    Never,
    Unknown,
}

/// Answers questions about positions with the player to move, against one cat.
///
/// Each question has the whole budget, and what was learnt from one speeds up the next.
///
/// ```
/// use ninelives_games::{Cell, cat::{Budget, Grid, Mind, Par, Position, Solver}};
///
/// // Two ways out. The nearer one must be walled first.
/// let position = Position::read(Grid::Square4, &["#####", ".C...", "#####"].map(String::from))?;
/// let mut solver = Solver::new(Mind::Perfect, Budget::QUICK);
/// assert_eq!(solver.par(&position), Par::Exactly(2));
/// assert_eq!(solver.best_walls(&position), Some(vec![Cell::new(1, 0)]));
/// # Ok::<(), ninelives_games::RuleError>(())
/// ```
pub struct Solver {
    mind: Mind,
    budget: Budget,
    search: Option<Search>,
}

impl Solver {
    pub fn new(mind: Mind, budget: Budget) -> Self {
        Self { mind, budget, search: None }
    }

    /// Whether the player can force enclosure, or `None` if that is unknown.
    pub fn wins(&mut self, position: &Position) -> Option<bool> {
        if position.has_escaped() {
            return Some(false);
        }
        let mind = self.mind;
        self.begin(position).wins(mind, position.free, position.cat).ok()
    }

    pub fn par(&mut self, position: &Position) -> Par {
        if position.has_escaped() {
            return Par::Never;
        }
        if position.is_enclosed() {
            return Par::Exactly(0);
        }
        let mind = self.mind;
        let par = self.begin(position).fewest_to_enclose(
            mind,
            position.free,
            position.cat,
            position.free.len(),
        );
        par.map_or(Par::Unknown, |par| par.map_or(Par::Never, Par::Exactly))
    }

    /// Every first wall that achieves par, in reading order, or `None` if they are unknown.
    pub fn best_walls(&mut self, position: &Position) -> Option<Vec<Cell>> {
        match self.par(position) {
            Par::Exactly(par) => self.winning_walls(position, Some(par)),
            Par::Never => Some(Vec::new()),
            Par::Unknown => None,
        }
    }

    /// Every first wall that forces enclosure, in reading order, or `None` if they are unknown.
    /// `within` limits the number of walls, the first included.
    pub fn winning_walls(
        &mut self,
        position: &Position,
        within: Option<usize>,
    ) -> Option<Vec<Cell>> {
        let mut winning = Vec::new();
        if position.has_escaped() || within == Some(0) {
            return Some(winning);
        }
        let (mind, more) = (self.mind, within.map(|walls| walls - 1));
        let Position { free, cat, .. } = *position;
        let search = self.begin(position);
        for wall in free.without(cat).iter() {
            if search.wins_after_step(mind, free.without(wall), cat, more).ok()? {
                winning.push(position.size().cell(wall));
            }
        }
        Some(winning)
    }

    /// With the cat to move: every step that forces an escape, or `None` if they are unknown.
    pub fn escaping_steps(&mut self, position: &Position) -> Option<Vec<Cell>> {
        let (search, mut steps) = (self.begin(position), Vec::new());
        for step in position.steps() {
            let zone = search.escape(position.free, position.size().index(step)).ok()?;
            steps.extend(zone.map(|_| step));
        }
        Some(steps)
    }

    /// The cells through which the cat, if it were to move, is proved to force its way out.
    pub(super) fn threat(&mut self, position: &Position) -> Option<Vec<Cell>> {
        let zone = self.begin(position).escape_by_step(position.free, position.cat).ok()??;
        Some(zone.without(position.cat).iter().map(|spot| position.size().cell(spot)).collect())
    }

    /// How many nodes the last question took.
    pub fn nodes(&self) -> u64 {
        self.search.as_ref().map_or(0, |search| self.budget.0 - search.budget.0)
    }

    fn begin(&mut self, Position { arena, .. }: &Position) -> &mut Search {
        self.search
            .take_if(|search| (search.arena.grid, search.arena.size) != (arena.grid, arena.size));
        let search = self.search.get_or_insert_with(|| Search::new(arena.clone(), self.budget));
        search.budget = self.budget;
        search
    }
}
