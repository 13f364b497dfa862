//! The computer's snakes. `docs/together.md` says how each strength plays.

use std::collections::VecDeque;

use super::{
    contest::Driver,
    ground::Ground,
    heading::{Heading, MAX_SNAKES},
};
use crate::{Cell, Random, Seed};

/// The easy rival fails to turn once in this many ticks.
const EASY_LAPSE: usize = 12;
/// The easy rival notices no apple that is more steps away than this.
const EASY_SIGHT: usize = 6;
/// The medium rival overlooks other heads once in this many ticks.
const MEDIUM_LAPSE: usize = 4;
/// What a step towards an apple is worth to the hard rival, in cells of territory.
const APPLE_STEP: i64 = 12;
/// An apple further away than this is ignored.
const FAR: usize = 60;

/// A body, head first, and the direction of its last step.
type Seen<'a> = (&'a VecDeque<Cell>, Heading);

/// The board as a player sees it.
pub(super) struct Prospect<'a> {
    ground: &'a Ground,
    /// `None` for a dead one.
    snakes: Vec<Option<Seen<'a>>>,
    /// With their keys.
    apples: &'a [Cell],
    toadstools: &'a [Cell],
    /// In how many ticks each cell can be entered, if no snake eats.
    opens_in: Vec<usize>,
}

/// What a snake reaches before any other does.
#[derive(Clone, Copy)]
struct Claim {
    cells: usize,
    to_apple: usize,
}

impl<'a> Prospect<'a> {
    pub fn new(
        ground: &'a Ground,
        snakes: Vec<Option<Seen<'a>>>,
        apples: &'a [Cell],
        toadstools: &'a [Cell],
        solid_tail: bool,
    ) -> Self {
        let mut opens_in = vec![0; ground.size.area()];
        for (body, _) in snakes.iter().flatten() {
            for (from_tail, &cell) in body.iter().rev().enumerate() {
                opens_in[ground.size.index(cell)] = from_tail + 1 + usize::from(solid_tail);
            }
        }
        Self { ground, snakes, apples, toadstools, opens_in }
    }

    pub fn choose(&self, snake: usize, strength: Driver) -> Heading {
        let Some((body, travel)) = self.snakes[snake] else { return Heading::Up };
        let mut luck = self.luck();
        if strength == Driver::Easy && luck.below(EASY_LAPSE) == 0 {
            return travel;
        }
        let is_wary = strength == Driver::Hard || luck.below(MEDIUM_LAPSE) > 0;
        let worth = |&(heading, cell): &(Heading, usize)| {
            let alone = self.claims(&[(snake, cell)])[snake];
            let has_room = alone.cells >= body.len();
            let is_safe = !is_wary || !self.is_contested(snake, cell);
            let gain = match strength {
                Driver::Hard => self.advantage(snake, cell),
                Driver::Easy => -(alone.to_apple.min(EASY_SIGHT) as i64),
                _ => -(alone.to_apple as i64),
            };
            let caution = if strength == Driver::Easy { None } else { Some((has_room, is_safe)) };
            let is_wholesome = !self.toadstools.contains(&self.ground.size.cell(cell));
            (caution, is_wholesome, gain, heading == travel)
        };
        let steps = self.steps(snake).filter(|&(heading, _)| heading != travel.opposite());
        steps.max_by_key(worth).map_or(travel, |(heading, _)| heading)
    }

    /// Random numbers seeded from the position. Using the game's own generator would reveal where
    /// apples will fall.
    fn luck(&self) -> Random {
        let bodies = self.snakes.iter().flatten().flat_map(|(body, _)| body.iter());
        let mix = |seed: u64, &cell| seed.wrapping_mul(1601) ^ self.ground.size.index(cell) as u64;
        Random::new(Seed(bodies.chain(self.apples).fold(0, mix)))
    }

    fn length(&self, snake: usize) -> usize {
        self.snakes[snake].map_or(0, |(body, _)| body.len())
    }

    /// The steps that hit no wall and no body.
    fn steps(&self, snake: usize) -> impl Iterator<Item = (Heading, usize)> {
        let head = self.snakes[snake].map(|(body, _)| self.ground.size.index(body[0]));
        let step = move |heading| Some((heading, self.ground.ahead(head?, heading)?));
        Heading::ALL.into_iter().filter_map(step).filter(|&(_, cell)| self.opens_in[cell] <= 1)
    }

    /// Whether a snake that is at least as long could enter the cell in the same tick.
    fn is_contested(&self, snake: usize, cell: usize) -> bool {
        let others = (0..self.snakes.len()).filter(|&other| other != snake);
        let mut threats = others.filter(|&other| self.length(other) >= self.length(snake));
        threats.any(|other| self.steps(other).any(|(_, theirs)| theirs == cell))
    }

    /// Rates a step by the cells that the snake would reach before the others, if they spread in
    /// every direction.
    fn advantage(&self, snake: usize, cell: usize) -> i64 {
        let mut starts = VecDeque::from([(snake, cell)]);
        for other in (0..self.snakes.len()).filter(|&other| other != snake) {
            for (_, theirs) in self.steps(other) {
                // If two snakes reach a cell together, it counts for the one that would survive.
                if self.length(other) < self.length(snake) {
                    starts.push_back((other, theirs));
                } else {
                    starts.push_front((other, theirs));
                }
            }
        }
        let claims = self.claims(starts.make_contiguous());
        let all: usize = claims.iter().map(|claim| claim.cells).sum();
        let Claim { cells, to_apple } = claims[snake];
        let cramp = (2 * self.length(snake)).saturating_sub(cells);
        2 * cells as i64 - all as i64 - APPLE_STEP * (to_apple + 20 * cramp) as i64
    }

    /// Spreads from the cells that snakes enter next, past bodies that will have moved on.
    fn claims(&self, starts: &[(usize, usize)]) -> [Claim; MAX_SNAKES] {
        let mut claims = [Claim { cells: 0, to_apple: FAR }; MAX_SNAKES];
        let mut reached_in = vec![None; self.opens_in.len()];
        let mut queue = VecDeque::new();
        let mut reach = |snake: usize, cell: usize, ticks: usize, queue: &mut VecDeque<_>| {
            if reached_in[cell].is_none() && self.opens_in[cell] <= ticks {
                reached_in[cell] = Some((snake, ticks));
                claims[snake].cells += 1;
                queue.push_back((snake, cell, ticks));
            }
        };
        starts.iter().for_each(|&(snake, cell)| reach(snake, cell, 1, &mut queue));
        while let Some((snake, cell, ticks)) = queue.pop_front() {
            for next in Heading::ALL.into_iter().filter_map(|it| self.ground.ahead(cell, it)) {
                reach(snake, next, ticks + 1, &mut queue);
            }
        }
        let apples = self.apples.iter().filter_map(|&it| reached_in[self.ground.size.index(it)]);
        apples
            .for_each(|(snake, ticks)| claims[snake].to_apple = claims[snake].to_apple.min(ticks));
        claims
    }
}
