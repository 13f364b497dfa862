//! One snake, and its queued turns.

use std::collections::VecDeque;

use serde::Serialize;
use ts_rs::TS;

use super::heading::Heading;
use crate::Cell;

/// What a snake ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Crash {
    Wall,
    Body,
    /// The head of a snake that was at least as long.
    Head,
}

#[derive(Clone, Debug)]
pub(super) struct Serpent {
    /// Head first. A dead snake keeps its body, though it has left the board.
    pub body: VecDeque<Cell>,
    pub heading: Heading,
    /// The direction of the last step taken. It differs from `heading` when the snake has turned
    /// towards an obstacle and not moved.
    pub travel: Heading,
    pub crash: Option<Crash>,
    pub spare_lives: u8,
    /// It stays where it is in the next tick.
    pub waits: bool,
    /// How many apples it has eaten, whatever it has lost since.
    pub meals: usize,
    /// What those were worth beyond their cells, in apples.
    pub bonus: usize,
    /// How many of the last of them followed each other quickly, and the tick of the last.
    pub run: (usize, u32),
    /// In its last tick it turned away from a crash.
    pub has_dodged: bool,
    /// The last tick that began while it was alive.
    pub last_tick: u32,
    /// What has stopped a peaceful snake.
    pub blocked: Option<Crash>,
    /// Turns pressed for the coming ticks.
    pub turns: VecDeque<Heading>,
}

impl Serpent {
    pub fn new(tail: Cell, heading: Heading, length: usize) -> Self {
        let (down, right) = heading.step();
        let cell = |steps: isize| {
            let along = |at: usize, by: isize| at.wrapping_add_signed(by * steps);
            Cell::new(along(tail.row, down), along(tail.col, right))
        };
        Self {
            body: (0..length as isize).rev().map(cell).collect(),
            heading,
            travel: heading,
            crash: None,
            spare_lives: 0,
            waits: false,
            meals: 0,
            bonus: 0,
            run: (0, 0),
            has_dodged: false,
            last_tick: 0,
            blocked: None,
            turns: VecDeque::new(),
        }
    }

    pub fn note_meal(&mut self, tick: u32) {
        const QUICK_TICKS: u32 = 14;
        let (count, last) = self.run;
        self.run = (if tick - last <= QUICK_TICKS { count + 1 } else { 1 }, tick);
        self.meals += 1;
    }

    pub fn is_alive(&self) -> bool {
        self.crash.is_none()
    }

    /// Whether this turn would run into its neck. A snake of one cell has none.
    pub fn reverses(&self, from: Heading, to: Heading) -> bool {
        to == from.opposite() && self.body.len() > 1
    }
}
