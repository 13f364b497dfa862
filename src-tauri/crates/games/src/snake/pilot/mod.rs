//! The pilot, which plays Snake by itself. `docs/snake-pilot.md` explains the method.

mod sight;
mod survival;

pub use sight::Sight;

use super::Heading;
use crate::Cell;

/// Replace it with the default whenever the snake has made a move that the pilot did not choose.
#[derive(Clone, Debug, Default)]
pub struct Pilot {
    /// The cells still to visit, last first.
    plan: Vec<Cell>,
    sure: bool,
    /// Steps since the last apple.
    hunger: usize,
}

impl Pilot {
    /// Chooses the next step, which the caller must then make.
    pub fn steer(&mut self, sight: &Sight) -> Heading {
        if self.plan.is_empty() {
            self.plan = survival::plan(sight, self.hunger);
            self.plan.reverse();
        }
        let Some(next) = self.plan.pop() else { return sight.heading };
        self.hunger = if sight.apples.contains(&next) { 0 } else { self.hunger + 1 };
        sight.heading_to(next).unwrap_or(sight.heading)
    }

    /// The planned way to the apple, from the cell after the head, once the last step is made.
    pub fn route(&self) -> Vec<Cell> {
        self.plan.iter().rev().copied().collect()
    }

    /// Whether the pilot will fill the board wherever the apples fall. False before its first step.
    pub fn is_sure(&self) -> bool {
        self.sure
    }
}
