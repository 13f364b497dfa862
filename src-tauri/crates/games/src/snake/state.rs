use std::collections::VecDeque;

use serde::Serialize;
use ts_rs::TS;

use super::{
    ghost::Ghost,
    heading::Heading,
    options::Options,
    pilot::{Pilot, Sight},
};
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
    walls: Vec<bool>,
    /// How many cells are not walls.
    floor: usize,
    pub(super) heading: Heading,
    /// The direction of the last step taken. It differs from `heading` when the snake has turned
    /// towards an obstacle and not moved.
    travel: Heading,
    pub(super) apples: Vec<Cell>,
    random: Random,
    pub(super) ticks: u32,
    pub(super) crash: Option<Crash>,
    pub(super) blocked: Option<Crash>,
    /// The player has ended a peaceful run.
    pub(super) is_finished: bool,
    pub(super) ghost: Option<Box<Ghost>>,
    /// Dropped when the player makes a move, because its plan is then out of date.
    pub(super) pilot: Option<Pilot>,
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
        let walls = options.walls()?;
        if let Some(&cell) = body.iter().find(|&&cell| walls[size.index(cell)]) {
            return Err(RuleError::UnknownSymbol { cell, symbol: '#', expected: "." });
        }
        let mut state = Self {
            options: options.clone(),
            occupied: (0..size.area()).map(|index| body.contains(&size.cell(index))).collect(),
            body,
            floor: walls.iter().filter(|&&wall| !wall).count(),
            walls,
            heading: Heading::Right,
            travel: Heading::Right,
            apples: Vec::new(),
            random: Random::new(seed),
            ticks: 0,
            crash: None,
            blocked: None,
            is_finished: false,
            ghost: None,
            pilot: None,
            turns: VecDeque::new(),
        };
        (0..options.apples(state.floor)).for_each(|_| state.drop_apple());
        Ok(state)
    }

    pub(super) fn eaten(&self) -> usize {
        self.body.len() - self.options.length
    }

    pub(super) fn points(&self) -> usize {
        self.options.speed.points(self.eaten())
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        let filled = self.body.len() == self.floor;
        let has_stopped = self.crash.is_some() || self.is_finished;
        has_stopped.then_some(Outcome::Lost).or(filled.then_some(Outcome::Won))
    }

    /// Whether this turn would run into the snake's neck. A snake of one cell has none.
    fn reverses(&self, from: Heading, to: Heading) -> bool {
        to == from.opposite() && self.body.len() > 1
    }

    /// Whether a tick may go this way. Only the first tick may go backwards, and a blocked snake
    /// may only turn to a free cell.
    pub(super) fn allows(&self, heading: Heading) -> bool {
        (self.ticks == 0 || !self.reverses(self.travel, heading))
            && (self.blocked.is_none() || self.target(heading).is_ok())
    }

    fn way_out(&self) -> Option<Heading> {
        let is_free = |&way: &Heading| self.allows(way) && self.target(way).is_ok();
        Heading::ALL.into_iter().find(is_free)
    }

    /// Queues a turn. It is checked against the turn before it, so two quick ones never reverse.
    pub(super) fn steer(&mut self, heading: Heading) {
        let is_turn = match self.turns.back() {
            Some(&before) => heading != before && !self.reverses(before, heading),
            None => heading != self.heading && self.allows(heading),
        };
        if is_turn && self.turns.len() < Self::MAX_WAITING_TURNS {
            self.turns.push_back(heading);
        }
    }

    /// The direction of the player's next tick, or `None` while the snake stays blocked.
    pub(super) fn take_turn(&mut self) -> Option<Heading> {
        self.pilot = None;
        // Since a turn was queued, the snake may have grown a neck or come to a stop.
        let turn = self.turns.pop_front().filter(|&turn| self.allows(turn));
        turn.or(self.blocked.is_none().then_some(self.heading))
    }

    /// The direction of the pilot's next tick.
    pub(super) fn fly(&mut self) -> Heading {
        self.turns.clear();
        let chosen = self.pilot.get_or_insert_default().steer(&Sight {
            size: self.options.size(),
            wrap: self.options.wrap,
            solid_tail: self.options.solid_tail,
            walls: &self.walls,
            body: &self.body,
            heading: self.travel,
            apples: &self.apples,
        });
        if self.allows(chosen) {
            return chosen;
        }
        self.pilot = Some(Pilot::default());
        self.way_out().unwrap_or(self.travel)
    }

    /// The cell that a step would enter, or what it would hit.
    fn target(&self, heading: Heading) -> Result<Cell, Crash> {
        let cell = self.options.ahead(self.body[0], heading).ok_or(Crash::Wall)?;
        let index = self.options.size().index(cell);
        let follows_tail = !self.options.solid_tail && self.body.back() == Some(&cell);
        if self.walls[index] {
            Err(Crash::Wall)
        } else if self.occupied[index] && !follows_tail {
            Err(Crash::Body)
        } else {
            Ok(cell)
        }
    }

    pub(super) fn tick(&mut self, heading: Heading) {
        // A snake that has yet to move sets off backwards by swapping its ends.
        if self.ticks == 0 && self.reverses(self.travel, heading) {
            self.body.make_contiguous().reverse();
            self.travel = heading;
        }
        self.heading = heading;
        self.ticks = self.ticks.saturating_add(1);
        match self.target(heading) {
            Ok(cell) => {
                (self.travel, self.blocked) = (heading, None);
                self.enter(cell);
            }
            Err(crash) if self.options.peaceful && self.way_out().is_some() => {
                self.blocked = Some(crash);
            }
            Err(crash) => self.crash = Some(crash),
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.tick();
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
        let chosen = self.random.below(self.floor - self.body.len() - self.apples.len());
        let is_empty = |&index: &usize| !self.occupied[index] && !self.walls[index];
        let unoccupied = (0..size.area()).filter(is_empty).map(|index| size.cell(index));
        let apple = unoccupied.filter(|cell| !self.apples.contains(cell)).nth(chosen);
        self.apples.extend(apple);
    }
}
