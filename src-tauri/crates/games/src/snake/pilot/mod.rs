//! The pilot, which plays Snake by itself. `docs/snake-pilot.md` explains the method.

mod choice;
mod lanes;
mod search;
mod sight;
mod survival;
mod tour;

use std::sync::Arc;

pub use sight::Sight;

use self::{lanes::Lanes, tour::Tour};
use super::Heading;
use crate::Cell;

/// Chooses the snake's steps. Replace it with `Pilot::default()` whenever the snake has made a move
/// that it did not choose.
#[derive(Clone, Debug, Default)]
pub struct Pilot {
    /// The cells still to visit, last first.
    plan: Vec<Cell>,
    /// Chosen at the first step.
    method: Option<Method>,
    /// Steps since the last apple.
    hunger: usize,
}

#[derive(Clone, Debug)]
enum Method {
    Lanes(Arc<Lanes>),
    Tour(Tour),
    Survival,
}

impl Method {
    fn choose(sight: &Sight) -> Self {
        if sight.apples.len() != 1 || sight.walls.contains(&true) {
            return Self::Survival;
        }
        let lanes = Lanes::fit(sight).map(|lanes| Self::Lanes(Arc::new(lanes)));
        lanes.or_else(|| Tour::fit(sight).map(Self::Tour)).unwrap_or(Self::Survival)
    }
}

impl Pilot {
    /// Chooses the next step, which the caller must then make.
    ///
    /// ```
    /// use ninelives_games::{Cell, Size, snake::{Heading, Pilot, Sight}};
    ///
    /// let sight = Sight {
    ///     size: Size::new(4, 4),
    ///     wrap: false,
    ///     solid_tail: false,
    ///     walls: &[],
    ///     body: &[Cell::new(0, 3), Cell::new(0, 2)].into(),
    ///     heading: Heading::Right,
    ///     apples: &[Cell::new(3, 0)],
    /// };
    /// let mut pilot = Pilot::default();
    /// assert_eq!(pilot.steer(&sight), Heading::Down, "the only way out of the corner");
    /// assert!(pilot.is_sure());
    /// ```
    pub fn steer(&mut self, sight: &Sight) -> Heading {
        if self.plan.is_empty() {
            self.plan =
                match (self.method.get_or_insert_with(|| Method::choose(sight)), sight.apples) {
                    (Method::Lanes(lanes), &[apple]) => {
                        let way = choice::plan(lanes, &sight.trail(), sight.size.index(apple));
                        way.into_iter().map(|index| sight.size.cell(index)).collect()
                    }
                    (Method::Tour(tour), &[apple]) => tour.plan(sight, apple),
                    _ => survival::plan(sight, self.hunger),
                };
            self.plan.reverse();
        }
        let Some(next) = self.plan.pop() else { return sight.heading };
        self.hunger = if sight.apples.contains(&next) { 0 } else { self.hunger + 1 };
        sight.heading_to(next).unwrap_or(sight.heading)
    }

    /// Drops its plan and its promise, for a board that changes between apples.
    pub(super) fn improvise(&mut self) {
        self.plan.clear();
        self.method = Some(Method::Survival);
    }

    /// The cells that it plans to enter after the step that [`steer`](Self::steer) last chose.
    pub fn route(&self) -> Vec<Cell> {
        self.plan.iter().rev().copied().collect()
    }

    /// Whether the pilot will fill the board wherever the apples fall. False before its first step.
    pub fn is_sure(&self) -> bool {
        matches!(self.method, Some(Method::Lanes(_) | Method::Tour(_)))
    }
}
