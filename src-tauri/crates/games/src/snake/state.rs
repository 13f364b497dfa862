use std::{borrow::Cow, sync::Arc};

use super::{
    contest::Driver,
    ghost::Ghost,
    ground::Ground,
    heading::{Heading, Headings, MAX_SNAKES},
    options::Options,
    pilot::{Pilot, Sight},
    rival::Prospect,
    serpent::{Crash, Serpent},
    twists::Items,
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
    /// Those that can be eaten.
    pub(super) apples: Vec<Cell>,
    /// How many apples lie on the board, while there is room for them.
    pub(super) stock: usize,
    pub(super) items: Items,
    pub(super) random: Random,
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
        let mut state = Self {
            stock: options.apples(ground.floor),
            items: Items::default(),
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
        state.lay_first_apples();
        Ok(state)
    }

    pub(super) fn eaten(&self, snake: usize) -> usize {
        self.snakes[snake].body.len() - self.options.length
    }

    pub(super) fn points(&self) -> usize {
        self.options.speed.points(self.eaten(0) + self.snakes[0].bonus)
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
        let stars = self.options.stage.as_ref().filter(|it| self.ticks == it.ticks);
        let stars = stars.map(|stage| stage.stars_for(self.points() as u64));
        let has_stopped = !self.snakes[0].is_alive() || self.is_finished || stars == Some(0);
        let is_won = is_won || stars.is_some();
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
            _ if self.snakes[snake].waits => Some(self.snakes[snake].heading),
            Driver::Player => self.take_turn(snake),
            strength => Some(self.prospect(&self.goals()).choose(snake, strength)),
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
    fn prospect<'a>(&'a self, goals: &'a [Cell]) -> Prospect<'a> {
        let snakes = self.snakes.iter().map(|it| it.is_alive().then_some((&it.body, it.travel)));
        let tails_stay = self.options.solid_tail || self.snakes.iter().any(|it| it.waits);
        Prospect::new(&self.ground, snakes.collect(), goals, &self.items.toadstools, tails_stay)
    }

    /// The direction of the pilot's next tick.
    pub(super) fn fly(&mut self) -> Heading {
        self.forget_turns();
        let (mut walls, mut goals) = (Cow::from(&self.ground.walls), Cow::from(&self.apples));
        if !self.options.twists.is_empty() {
            goals = self.goals().into();
            self.items
                .toadstools
                .iter()
                .for_each(|&it| walls.to_mut()[self.ground.size.index(it)] = true);
            self.pilot.get_or_insert_default().improvise();
        }
        let chosen = self.pilot.get_or_insert_default().steer(&Sight {
            size: self.options.size(),
            wrap: self.options.wrap,
            solid_tail: self.options.solid_tail,
            walls: &walls,
            body: &self.snakes[0].body,
            heading: self.snakes[0].travel,
            apples: &goals,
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
            let stays = eats || self.options.solid_tail || self.snakes[other].waits;
            let tail_leaves = theirs.back() == Some(&cell) && !stays;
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
            it.last_tick = self.ticks;
            if it.waits {
                continue;
            }
            // A snake that has yet to move sets off backwards by swapping its ends.
            if is_first && it.reverses(it.travel, heading) {
                it.body.make_contiguous().reverse();
                it.travel = heading;
            }
            let before = std::mem::replace(&mut it.heading, heading);
            let is_deadly = |cell: Option<Cell>| {
                cell.is_none_or(|it| self.occupied[self.ground.size.index(it)])
            };
            self.snakes[snake].has_dodged = before != heading && is_deadly(self.aim(snake, before));
            *aim = self.aim(snake, heading);
        }
        self.swerve(&mut aims);
        let mut targets = [None; MAX_SNAKES];
        for snake in self.living().filter(|&snake| !self.snakes[snake].waits) {
            targets[snake] = Some(self.target(snake, &aims));
        }
        self.snakes.iter_mut().for_each(|snake| snake.waits = false);
        let moving = targets.into_iter().enumerate().filter_map(|(snake, it)| Some((snake, it?)));
        // Every cell is left before any is entered, and no apple falls until all have moved.
        for (snake, target) in moving.clone() {
            self.leave(snake, target);
        }
        let mut moved = [None; MAX_SNAKES];
        for (snake, target) in moving {
            moved[snake] = target.ok().map(|cell| (snake, self.enter(snake, cell)));
        }
        self.twist_moves(moved.into_iter().flatten());
        if self.living().next().is_some() {
            self.restock();
            self.twist_tick();
        }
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

    /// Returns whether it ate there.
    fn enter(&mut self, snake: usize, cell: Cell) -> bool {
        let it = &mut self.snakes[snake];
        (it.travel, it.blocked) = (it.heading, None);
        it.body.push_front(cell);
        self.occupied[self.ground.size.index(cell)] = true;
        let eats = self.apples.contains(&cell);
        if eats {
            self.apples.retain(|&apple| apple != cell);
            it.note_meal(self.ticks);
        }
        eats
    }
}
