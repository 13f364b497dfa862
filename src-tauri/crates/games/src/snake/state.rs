use std::collections::VecDeque;

use serde::Serialize;
use ts_rs::TS;

use super::{heading::Heading, options::Options};
use crate::{Cell, Outcome, Random, RuleError, Seed};

/// What the snake ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Crash {
    Wall,
    Body,
}

#[derive(Clone, Debug)]
pub struct State {
    pub(super) options: Options,
    /// Head first.
    pub(super) body: VecDeque<Cell>,
    occupied: Vec<bool>,
    pub(super) heading: Heading,
    pub(super) apples: Vec<Cell>,
    random: Random,
    pub(super) ticks: u32,
    pub(super) crash: Option<Crash>,
    /// Turns pressed for the coming ticks.
    pub(super) turns: VecDeque<Heading>,
}

impl State {
    const MAX_WAITING_TURNS: usize = 2;

    /// A snake with its head in the middle, facing right.
    pub(super) fn new(options: &Options, seed: Seed) -> Result<Self, RuleError> {
        options.check()?;
        let size = options.size();
        let head = size.middle();
        let body: VecDeque<Cell> =
            (0..options.length).map(|back| Cell::new(head.row, head.col - back)).collect();
        let mut state = Self {
            options: options.clone(),
            occupied: (0..size.area()).map(|index| body.contains(&size.cell(index))).collect(),
            body,
            heading: Heading::Right,
            apples: Vec::new(),
            random: Random::new(seed),
            ticks: 0,
            crash: None,
            turns: VecDeque::new(),
        };
        state.drop_apple();
        Ok(state)
    }

    pub(super) fn eaten(&self) -> usize {
        self.body.len() - self.options.length
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        let filled = self.body.len() == self.occupied.len();
        self.crash.map(|_| Outcome::Lost).or(filled.then_some(Outcome::Won))
    }

    /// A snake of one cell has no neck to run into.
    pub(super) fn reverses(&self, from: Heading, to: Heading) -> bool {
        to == from.opposite() && self.body.len() > 1
    }

    /// Queues a turn. It is checked against the turn before it, so two quick ones never reverse.
    pub(super) fn steer(&mut self, heading: Heading) {
        let before = self.turns.back().copied().unwrap_or(self.heading);
        if heading != before
            && !self.reverses(before, heading)
            && self.turns.len() < Self::MAX_WAITING_TURNS
        {
            self.turns.push_back(heading);
        }
    }

    /// The cell that a step would enter, or what it would hit.
    fn target(&self, heading: Heading) -> Result<Cell, Crash> {
        let cell = self.options.ahead(self.body[0], heading).ok_or(Crash::Wall)?;
        let follows_tail = !self.options.solid_tail && self.body.back() == Some(&cell);
        if self.occupied[self.options.size().index(cell)] && !follows_tail {
            Err(Crash::Body)
        } else {
            Ok(cell)
        }
    }

    pub(super) fn tick(&mut self, heading: Heading) {
        self.heading = heading;
        self.ticks = self.ticks.saturating_add(1);
        match self.target(heading) {
            Ok(cell) => self.enter(cell),
            Err(crash) => self.crash = Some(crash),
        }
    }

    fn enter(&mut self, cell: Cell) {
        let size = self.options.size();
        let eats = self.apples.contains(&cell);
        if !eats && let Some(tail) = self.body.pop_back() {
            self.occupied[size.index(tail)] = false;
        }
        self.body.push_front(cell);
        self.occupied[size.index(cell)] = true;
        if eats {
            self.apples.retain(|&apple| apple != cell);
            self.drop_apple();
        }
    }

    /// Picks among the free cells, rather than retrying at random, so the last apple takes no longer
    /// than the first. Records hold no apples: this choice is part of the rules and must not change.
    fn drop_apple(&mut self) {
        let size = self.options.size();
        let chosen = self.random.below(size.area() - self.body.len() - self.apples.len());
        let unoccupied =
            (0..size.area()).filter(|&index| !self.occupied[index]).map(|index| size.cell(index));
        let apple = unoccupied.filter(|cell| !self.apples.contains(cell)).nth(chosen);
        self.apples.extend(apple);
    }
}
