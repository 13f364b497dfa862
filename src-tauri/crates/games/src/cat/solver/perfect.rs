//! The perfect cat.

use super::{
    budget::{Budget, Searched},
    escape::Prospects,
    search::Search,
};
use crate::{
    Cell,
    cat::{
        mind::Mind,
        position::Position,
        spots::{Spot, Spots},
    },
};

/// What the cat may spend on looking for an escape.
const ESCAPE_BUDGET: Budget = Budget(300_000);
/// What it may then spend on delay, if that much is left.
const DELAY_BUDGET: Budget = Budget(200_000);

impl Mind {
    /// Where the cat steps, or `None` if it is caught or has already escaped.
    ///
    /// ```
    /// use ninelives_games::{Cell, cat::{Grid, Mind, Position}};
    ///
    /// let position = Position::read(Grid::Square4, &["#####", "..C#.", "#####"].map(String::from))?;
    /// assert_eq!(Mind::Shortest.reply(&position), Some(Cell::new(1, 1)));
    /// # Ok::<(), ninelives_games::RuleError>(())
    /// ```
    pub fn reply(self, position: &Position) -> Option<Cell> {
        if position.has_escaped() {
            return None;
        }
        counted_step(self, position).0.map(|spot| position.size().cell(spot))
    }
}

/// Any cat's step, and the nodes that it took. It depends on the position alone.
pub(super) fn counted_step(mind: Mind, position: &Position) -> (Option<Spot>, u64) {
    let Position { free, cat, .. } = *position;
    if mind != Mind::Perfect || position.is_enclosed() {
        return (mind.step(&position.arena, free, cat), 0);
    }
    let mut search = Search::new(position.arena.clone(), ESCAPE_BUDGET);
    let escape = search.escaping_step(free, cat);
    let searched = ESCAPE_BUDGET.0 - search.budget.0;
    if escape.is_some() {
        return (escape, searched);
    }
    let allowed = search.budget.0.min(DELAY_BUDGET.0);
    search.budget = Budget(allowed);
    let step = search.delaying_step(free, cat);
    (step, searched + allowed - search.budget.0)
}

impl Search {
    /// The step nearest the edge that forces an escape, or else one that the budget could not rule
    /// out.
    fn escaping_step(&mut self, free: Spots, cat: Spot) -> Option<Spot> {
        let Prospects { steps, onward } = self.prospects(free, cat);
        let mut unsettled = None;
        for step in steps {
            match self.on_share(2, |search| search.escape(onward.with(step), step)) {
                Ok(Some(_)) => return Some(step),
                Ok(None) => {}
                Err(_) => unsettled = unsettled.or(Some(step)),
            }
        }
        unsettled
    }

    /// The step that outlasts the most walls, as far as the budget can see.
    fn delaying_step(&mut self, free: Spots, cat: Spot) -> Option<Spot> {
        let steps = self.steps_by_promise(free, cat);
        let mut best = 0;
        for walls in 1.. {
            match self.first_to_outlast(free, &steps[best..], walls) {
                Ok(Some(later)) => best += later,
                Ok(None) | Err(_) => break,
            }
        }
        steps.get(best).copied()
    }

    fn first_to_outlast(
        &mut self,
        free: Spots,
        steps: &[Spot],
        walls: usize,
    ) -> Searched<Option<usize>> {
        for (index, &step) in steps.iter().enumerate() {
            if self.delay(free, step, walls)?.is_some() {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }
}
