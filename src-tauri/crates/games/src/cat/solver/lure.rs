//! The search against a cat with a fixed rule, which the player can lead astray.
//!
//! A wall can change such a cat's choice, so zones cannot be intersected or reused on other boards.
//! But more walls only make the steps that it rejected worse. A failure therefore comes with the
//! cells that the cat's choices relied on, and a wall elsewhere is no better than no wall.

use super::{budget::Searched, memory::Failure, search::Search};
use crate::cat::{
    mind::Mind,
    spots::{Spot, Spots},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Capture,
    /// Reach a position in which no step could lead to a forced escape. The player can win from
    /// there.
    Hold,
    Enclose,
}

#[derive(Clone, Copy)]
pub(super) struct Lure {
    pub mind: Mind,
    pub goal: Goal,
}

impl Search {
    /// With the player to move: `None` if `walls` walls, at least one, can reach the goal, and
    /// otherwise the proof that they cannot.
    pub fn lure(
        &mut self,
        lure: Lure,
        free: Spots,
        cat: Spot,
        walls: usize,
    ) -> Searched<Option<Failure>> {
        if let Some(failure) = self.known_failure(lure.goal, free, cat, walls) {
            return Ok(Some(failure));
        }
        // First try placing no wall: if that fails, only walls in its zone can do better. The
        // player may not pass, so if it succeeds, every wall must be tried.
        let passed = self.lure_by_step(lure, free, cat, walls - 1)?;
        let mut failure = passed.unwrap_or(Failure { walls: Failure::FOR_EVER, zone: free });
        let mut open = (failure.zone & free).without(cat);
        while let Some(wall) = self.merits.best(cat, open) {
            open = open.without(wall);
            let Some(next) = self.lure_by_step(lure, free.without(wall), cat, walls - 1)? else {
                self.succeed(cat, Some(wall));
                return Ok(None);
            };
            failure =
                Failure { walls: failure.walls.min(next.walls), zone: failure.zone | next.zone };
        }
        failure.walls = failure.walls.saturating_add(1);
        match lure.goal {
            Goal::Enclose => self.open_failures.keep(self.key(cat, walls), (free, failure)),
            goal => self.failures[goal as usize].keep(free, cat, failure),
        }
        Ok(Some(failure))
    }

    /// A failure also holds with more walls outside its zone. Only the search for par uses that: a deal
    /// depends on how far a budget goes towards the other goals, and the daily boards must not change.
    fn known_failure(
        &mut self,
        goal: Goal,
        free: Spots,
        cat: Spot,
        walls: usize,
    ) -> Option<Failure> {
        if goal != Goal::Enclose {
            return self.failures[goal as usize].get(free, cat).filter(|it| it.walls >= walls);
        }
        let applies =
            |(was_free, it): &(Spots, Failure)| ((it.zone - free) | (free - *was_free)).is_empty();
        self.open_failures.find_by(self.key(cat, walls), applies).map(|(_, failure)| failure)
    }

    /// The same with the cat to move. `walls` may be zero.
    pub fn lure_by_step(
        &mut self,
        lure: Lure,
        free: Spots,
        cat: Spot,
        walls: usize,
    ) -> Searched<Option<Failure>> {
        self.budget.spend(1)?;
        let steps = self.arena.around(cat) & free;
        // Every rule takes an exit that is one step away.
        if let Some(exit) = (steps & self.arena.edge).first() {
            return Ok(Some(Failure { walls: Failure::FOR_EVER, zone: Spots::only(exit) }));
        }
        let liberty = match lure.goal {
            Goal::Capture => steps.first().map(Spots::only),
            Goal::Hold if self.prospects(free, cat).steps.is_empty() => None,
            Goal::Enclose | Goal::Hold => self.arena.way_out(free, cat),
        };
        let Some(zone) = liberty else { return Ok(None) };
        if walls == 0 {
            return Ok(Some(Failure { walls, zone }));
        }
        self.budget.spend(2)?;
        let Some(step) = lure.mind.step(&self.arena, free, cat) else { return Ok(None) };
        let Some(failure) = self.lure(lure, free, step, walls)? else { return Ok(None) };
        let grounds = if lure.goal == Goal::Enclose { Mind::least_grounds } else { Mind::grounds };
        let zone = failure.zone | grounds(lure.mind, &self.arena, free, cat, step);
        Ok(Some(Failure { zone, ..failure }))
    }
}
