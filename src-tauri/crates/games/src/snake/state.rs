use std::sync::Arc;

use super::{
    contest::Driver,
    ghost::Ghost,
    ground::Ground,
    heading::{Heading, Headings, MAX_SNAKES},
    options::Options,
    pilot::{Pilot, Sight},
    rival::Prospect,
    serpent::{Crash, Serpent},
};
use crate::{Cell, Outcome, Random, RuleError, Seed};

#[derive(Clone, Debug)]
pub struct State {
    pub(super) options: Options,
    pub(super) ground: Arc<Ground>,
    /// One, unless there is a contest.
    pub(super) snakes: Vec<Serpent>,
    /// Which cells living snakes occupy.
    pub(super) occupied: Vec<bool>,
    pub(super) apples: Vec<Cell>,
    random: Random,
    pub(super) ticks: u32,
    /// The player has ended a peaceful run.
    pub(super) is_finished: bool,
    pub(super) ghost: Option<Box<Ghost>>,
    /// Dropped when the player makes a move, because its plan is then out of date.
    pub(super) pilot: Option<Pilot>,
}

/// For each snake that is alive, the cell that its head is about to enter, or `None` at a wall.
pub(super) type Aims = [Option<Cell>; MAX_SNAKES];

impl State {
    const MAX_WAITING_TURNS: usize = 2;

    /// A lone snake has its head in the middle, and faces right.
    pub(super) fn new(options: &Options, seed: Seed) -> Result<Self, RuleError> {
        options.check()?;
        let (size, ground) = (options.size(), Arc::new(Ground::new(options)?));
        let lay = |(tail, heading)| Serpent::new(tail, heading, options.length);
        let mut snakes: Vec<_> = match &options.contest {
            Some(contest) => contest.starts(size).map(lay).collect(),
            None => {
                let Cell { row, col } = size.middle();
                vec![lay((Cell::new(row, col + 1 - options.length), Heading::Right))]
            }
        };
        let spare_lives = options.contest.iter().flat_map(|contest| contest.spare_lives);
        snakes.iter_mut().zip(spare_lives).for_each(|(snake, lives)| snake.spare_lives = lives);
        let mut occupied = vec![false; size.area()];
        for &cell in snakes.iter().flat_map(|snake| &snake.body) {
            if ground.walls[size.index(cell)] {
                return Err(RuleError::UnknownSymbol { cell, symbol: '#', expected: "." });
            }
            occupied[size.index(cell)] = true;
        }
        let apples = options.apples(ground.floor);
        let mut state = Self {
            options: options.clone(),
            ground,
            snakes,
            occupied,
            apples: Vec::new(),
            random: Random::new(seed),
            ticks: 0,
            is_finished: false,
            ghost: None,
            pilot: None,
        };
        state.apples.extend(options.goal.and_then(|_| state.cell_ahead()));
        (state.apples.len()..apples).for_each(|_| state.drop_apple());
        Ok(state)
    }

    /// The last free cell of the three before the head, at the start.
    fn cell_ahead(&self) -> Option<Cell> {
        let (size, head) = (self.ground.size, self.snakes[0].body[0]);
        let line = (1..=3).map_while(|steps| size.offset(head, (0, steps)));
        line.take_while(|&cell| !self.ground.walls[size.index(cell)]).last()
    }

    pub(super) fn eaten(&self, snake: usize) -> usize {
        self.snakes[snake].body.len() - self.options.length
    }

    pub(super) fn points(&self) -> usize {
        self.options.speed.points(self.eaten(0))
    }

    pub(super) fn tick_ms(&self) -> usize {
        let most = (0..self.snakes.len()).map(|snake| self.eaten(snake)).max();
        self.options.speed.tick_ms(most.unwrap_or(0))
    }

    pub(super) fn living(&self) -> impl Iterator<Item = usize> {
        (0..self.snakes.len()).filter(|&snake| self.snakes[snake].is_alive())
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        if let Some(contest) = &self.options.contest {
            return contest.outcome(self.living());
        }
        let is_won = self.snakes[0].body.len() == self.ground.floor
            || self.options.goal == Some(self.eaten(0));
        let has_stopped = !self.snakes[0].is_alive() || self.is_finished;
        has_stopped.then_some(Outcome::Lost).or(is_won.then_some(Outcome::Won))
    }

    /// Whether a tick may take a snake this way. Only the first tick may go backwards, and a blocked
    /// snake may only turn to a free cell.
    fn allows(&self, snake: usize, heading: Heading) -> bool {
        let it = &self.snakes[snake];
        (self.ticks == 0 || !it.reverses(it.travel, heading))
            && (it.blocked.is_none() || self.is_open(heading))
    }

    pub(super) fn allows_all(&self, headings: Headings) -> bool {
        headings.iter().count() == self.living().count()
            && self.living().zip(headings.iter()).all(|(snake, it)| self.allows(snake, it))
    }

    /// Whether a lone snake could take this step.
    fn is_open(&self, heading: Heading) -> bool {
        let mut aims = [None; MAX_SNAKES];
        aims[0] = self.aim(0, heading);
        self.target(0, &aims).is_ok()
    }

    fn way_out(&self) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&way| self.allows(0, way) && self.is_open(way))
    }

    /// Queues a turn. It is checked against the turn before it, so two quick ones never reverse.
    pub(super) fn steer(&mut self, snake: usize, heading: Heading) {
        let it = &self.snakes[snake];
        let is_turn = match it.turns.back() {
            Some(&before) => heading != before && !it.reverses(before, heading),
            None => heading != it.heading && self.allows(snake, heading),
        };
        if is_turn && it.turns.len() < Self::MAX_WAITING_TURNS {
            self.snakes[snake].turns.push_back(heading);
        }
    }

    pub(super) fn forget_turns(&mut self) {
        self.snakes.iter_mut().for_each(|snake| snake.turns.clear());
    }

    /// Where each snake goes in the next tick, or `None` while the player's stays blocked.
    pub(super) fn take_turns(&mut self) -> Option<Headings> {
        self.pilot = None;
        let living: Vec<_> = self.living().collect();
        let turn = |snake| match self.options.driver(snake) {
            Driver::Player => self.take_turn(snake),
            strength => Some(self.prospect().choose(snake, strength)),
        };
        living.into_iter().map(turn).collect()
    }

    fn take_turn(&mut self, snake: usize) -> Option<Heading> {
        // A queued turn may have become illegal, if the snake has since grown from one cell or been
        // blocked.
        let turn = self.snakes[snake].turns.pop_front().filter(|&turn| self.allows(snake, turn));
        let it = &self.snakes[snake];
        turn.or(it.blocked.is_none().then_some(it.heading))
    }

    /// Only what a player can see: no queued turns and no future apples.
    fn prospect(&self) -> Prospect<'_> {
        let snakes = self.snakes.iter().map(|it| it.is_alive().then_some((&it.body, it.travel)));
        Prospect::new(&self.ground, snakes.collect(), &self.apples, self.options.solid_tail)
    }

    /// The direction of the pilot's next tick.
    pub(super) fn fly(&mut self) -> Heading {
        self.forget_turns();
        let chosen = self.pilot.get_or_insert_default().steer(&Sight {
            size: self.options.size(),
            wrap: self.options.wrap,
            solid_tail: self.options.solid_tail,
            walls: &self.ground.walls,
            body: &self.snakes[0].body,
            heading: self.snakes[0].travel,
            apples: &self.apples,
        });
        if self.allows(0, chosen) {
            return chosen;
        }
        self.pilot = Some(Pilot::default());
        self.way_out().unwrap_or(self.snakes[0].travel)
    }

    pub(super) fn aim(&self, snake: usize, heading: Heading) -> Option<Cell> {
        let size = self.ground.size;
        self.ground.ahead(size.index(self.snakes[snake].body[0]), heading).map(|it| size.cell(it))
    }

    /// The cell that a snake enters while all move at once, or what it hits.
    pub(super) fn target(&self, snake: usize, aims: &Aims) -> Result<Cell, Crash> {
        let (cell, body) = (aims[snake].ok_or(Crash::Wall)?, &self.snakes[snake].body);
        let mut is_taken = self.occupied[self.ground.size.index(cell)];
        let mut is_beaten = false;
        for other in self.living() {
            let theirs = &self.snakes[other].body;
            let eats = aims[other].is_some_and(|aim| self.apples.contains(&aim));
            let tail_leaves = theirs.back() == Some(&cell) && !eats && !self.options.solid_tail;
            let swaps = other != snake && theirs[0] == cell && aims[other] == Some(body[0]);
            let meets = swaps || (other != snake && aims[other] == Some(cell));
            is_taken &= !(tail_leaves || swaps);
            is_beaten |= meets && theirs.len() >= body.len();
        }
        match (is_taken, is_beaten) {
            (true, _) => Err(Crash::Body),
            (false, true) => Err(Crash::Head),
            (false, false) => Ok(cell),
        }
    }

    /// The headings must be [allowed](Self::allows_all).
    pub(super) fn tick(&mut self, headings: Headings) {
        let mut aims: Aims = [None; MAX_SNAKES];
        let (is_first, mut headings) = (self.ticks == 0, headings.iter());
        self.ticks = self.ticks.saturating_add(1);
        for (snake, aim) in aims.iter_mut().enumerate().take(self.snakes.len()) {
            let it = &mut self.snakes[snake];
            let Some(heading) = it.is_alive().then(|| headings.next()).flatten() else { continue };
            // A snake that has yet to move sets off backwards by swapping its ends.
            if is_first && it.reverses(it.travel, heading) {
                it.body.make_contiguous().reverse();
                it.travel = heading;
            }
            (it.heading, it.last_tick) = (heading, self.ticks);
            *aim = self.aim(snake, heading);
        }
        self.swerve(&mut aims);
        let mut targets = [None; MAX_SNAKES];
        self.living().for_each(|snake| targets[snake] = Some(self.target(snake, &aims)));
        let moving = targets.into_iter().enumerate().filter_map(|(snake, it)| Some((snake, it?)));
        // Every cell is left before any is entered, and no apple falls until all have moved.
        for (snake, target) in moving.clone() {
            self.leave(snake, target);
        }
        let apples = self.apples.len();
        for (snake, target) in moving {
            target.into_iter().for_each(|cell| self.enter(snake, cell));
        }
        (self.apples.len()..apples).for_each(|_| self.drop_apple());
        if let Some(ghost) = &mut self.ghost {
            ghost.tick();
        }
    }

    fn leave(&mut self, snake: usize, target: Result<Cell, Crash>) {
        let only_stops = target.is_err() && self.options.peaceful && self.way_out().is_some();
        let (it, size) = (&mut self.snakes[snake], self.ground.size);
        match target {
            Ok(cell) if self.apples.contains(&cell) => {}
            Ok(_) => {
                it.body.pop_back().into_iter().for_each(|it| self.occupied[size.index(it)] = false)
            }
            Err(crash) if only_stops => it.blocked = Some(crash),
            Err(crash) => {
                it.crash = Some(crash);
                it.body.iter().for_each(|&cell| self.occupied[size.index(cell)] = false);
            }
        }
    }

    fn enter(&mut self, snake: usize, cell: Cell) {
        let it = &mut self.snakes[snake];
        (it.travel, it.blocked) = (it.heading, None);
        it.body.push_front(cell);
        self.occupied[self.ground.size.index(cell)] = true;
        self.apples.retain(|&apple| apple != cell);
    }

    /// Picks among the free cells, rather than retrying at random, so the last apple takes no longer
    /// than the first. Records hold no apples: this choice is part of the rules and must not change.
    fn drop_apple(&mut self) {
        let Ground { size, walls, floor, .. } = &*self.ground;
        let bodies: usize = self.living().map(|snake| self.snakes[snake].body.len()).sum();
        let chosen = self.random.below(floor - bodies - self.apples.len());
        let is_empty = |&index: &usize| !self.occupied[index] && !walls[index];
        let unoccupied = (0..size.area()).filter(is_empty).map(|index| size.cell(index));
        let apple = unoccupied.filter(|cell| !self.apples.contains(cell)).nth(chosen);
        self.apples.extend(apple);
    }
}
