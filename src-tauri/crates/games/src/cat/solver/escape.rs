//! Whether the cat can force an escape, however many walls the player has.

use super::{budget::Searched, memory::Answers, search::Search};
use crate::cat::spots::{Spot, Spots};

/// The steps that might lead to a forced escape.
pub(super) struct Prospects {
    /// The most promising first.
    pub steps: Vec<Spot>,
    /// The only cells that the escape could use after its first step.
    pub onward: Spots,
}

impl Search {
    /// Prunes the cat's steps by two facts. An escaping cat never needs a neighbour that it could
    /// have stepped to earlier. And it needs two ways forward from every cell, since the player
    /// walls one.
    pub fn prospects(&self, free: Spots, cat: Spot) -> Prospects {
        let mut unranked = self.arena.around(cat) & free;
        let beyond = (free - unranked).without(cat);
        let mut steps: Vec<Spot> = (unranked & self.arena.edge).iter().collect();
        unranked = unranked - self.arena.edge;
        let mut onward = beyond & self.arena.edge;
        loop {
            let forks = self.arena.next_to_two(onward);
            steps.extend((forks & unranked).iter());
            unranked = unranked - forks;
            let grown = onward | (forks & beyond);
            if grown == onward {
                return Prospects { steps, onward };
            }
            onward = grown;
        }
    }

    /// With the cat to move: the cells that a forced escape relies on (its zone), or `None` if
    /// there is no such escape.
    pub fn escape_by_step(&mut self, free: Spots, cat: Spot) -> Searched<Option<Spots>> {
        self.budget.spend(1)?;
        let steps = self.arena.around(cat) & free;
        if let Some(exit) = (steps & self.arena.edge).first() {
            return Ok(Some(Spots::only(exit)));
        }
        if let Some(zone) = steps.iter().find_map(|step| self.escapes.find(step, free)) {
            return Ok(Some(zone));
        }
        self.budget.spend(4)?;
        let Prospects { steps, onward } = self.prospects(free, cat);
        for step in steps {
            if let Some(zone) = self.escape_anew(onward.with(step), step)? {
                return Ok(Some(zone));
            }
        }
        Ok(None)
    }

    /// The same with the player to move.
    pub fn escape(&mut self, free: Spots, cat: Spot) -> Searched<Option<Spots>> {
        if self.arena.edge.has(cat) {
            return Ok(Some(Spots::only(cat)));
        }
        match self.escapes.find(cat, free) {
            None => self.escape_anew(free, cat),
            known => Ok(known),
        }
    }

    fn escape_anew(&mut self, free: Spots, cat: Spot) -> Searched<Option<Spots>> {
        let free = self.arena.reach(free, cat);
        let barred = self.arena.all - free;
        if self.holds.find(cat, barred).is_some() {
            return Ok(None);
        }
        let mut answers = Answers::to(free.without(cat));
        loop {
            let wall = self.nearest_wall(cat, answers.open);
            let left = wall.map_or(free, |wall| free.without(wall));
            let Some(zone) = self.escape_by_step(left, cat)? else {
                self.succeed(cat, wall);
                self.holds.keep(cat, barred);
                return Ok(None);
            };
            answers.add(zone);
            if answers.open.is_empty() {
                let zone = answers.zone(cat);
                self.escapes.keep(cat, zone);
                return Ok(Some(zone));
            }
        }
    }
}
