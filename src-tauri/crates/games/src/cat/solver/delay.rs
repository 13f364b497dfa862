//! Whether the cat can avoid enclosure for a number of walls, by escaping or by outlasting them.

use std::cmp::Reverse;

use super::{budget::Searched, memory::Answers, search::Search};
use crate::cat::spots::{Spot, Spots};

impl Search {
    /// The cat's steps in the order to try them: nearest the edge first, since those leave the
    /// player the fewest choices, and then by the room around them.
    pub fn steps_by_promise(&self, free: Spots, cat: Spot) -> Vec<Spot> {
        let mut steps: Vec<Spot> = (self.arena.around(cat) & free).iter().collect();
        steps.sort_by_cached_key(|&step| {
            let near = self.arena.around(step) & free;
            let room = 3 * near.len() + (self.arena.spread(near) & free).len();
            (self.arena.distance(free, step), Reverse(room))
        });
        steps
    }

    /// With the cat to move: the cells that it needs to stay unenclosed for `walls` more walls (its
    /// zone), or `None` if it cannot.
    pub fn delay_by_step(
        &mut self,
        free: Spots,
        cat: Spot,
        walls: usize,
    ) -> Searched<Option<Spots>> {
        self.budget.spend(1)?;
        if walls == 0 {
            return Ok(self.arena.way_out(free, cat));
        }
        let steps = self.arena.around(cat) & free;
        if let Some(exit) = (steps & self.arena.edge).first() {
            return Ok(Some(Spots::only(exit)));
        }
        for step in steps.iter() {
            if let Some(zone) = self.delays.find(self.key(step, walls), free) {
                return Ok(Some(zone));
            }
        }
        self.budget.spend(3)?;
        if self.arena.way_out(free, cat).is_none() {
            return Ok(None);
        }
        for step in self.steps_by_promise(free, cat) {
            if let Some(zone) = self.delay(free, step, walls)? {
                return Ok(Some(zone));
            }
        }
        Ok(None)
    }

    /// The same with the player to move. `walls` must be at least one.
    pub fn delay(&mut self, free: Spots, cat: Spot, walls: usize) -> Searched<Option<Spots>> {
        if self.enclosures.get(free, cat).is_some_and(|enough| enough <= walls) {
            return Ok(None);
        }
        let mut answers = Answers::to(free.without(cat));
        loop {
            let wall = self.nearest_wall(cat, answers.open);
            let left = wall.map_or(free, |wall| free.without(wall));
            let Some(zone) = self.delay_by_step(left, cat, walls - 1)? else {
                self.succeed(cat, wall);
                self.enclosures.keep(free, cat, walls);
                return Ok(None);
            };
            answers.add(zone);
            if answers.open.is_empty() {
                let zone = answers.zone(cat);
                self.delays.keep(self.key(cat, walls), zone);
                return Ok(Some(zone));
            }
        }
    }
}
