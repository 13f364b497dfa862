//! Chooses the search for a question by the kind of cat.

use super::{
    budget::Searched,
    lure::{Goal, Lure},
    memory::Failure,
    search::Search,
};
use crate::cat::{
    mind::Mind,
    spots::{Spot, Spots},
};

impl Search {
    /// Whether the player, to move, can enclose a cat that is not on the edge.
    pub fn wins(&mut self, mind: Mind, free: Spots, cat: Spot) -> Searched<bool> {
        if mind == Mind::Perfect {
            return Ok(self.escape(free, cat)?.is_none());
        }
        // If the perfect cat cannot escape, no cat can.
        if self.on_share(2, |search| search.escape(free, cat)) == Ok(None) {
            return Ok(true);
        }
        Ok(self.fewest_to_lure(Lure { mind, goal: Goal::Hold }, free, cat, free.len())?.is_some())
    }

    /// The fewest walls, up to `most`, that enclose a cat that has a way out.
    pub fn fewest_to_enclose(
        &mut self,
        mind: Mind,
        free: Spots,
        cat: Spot,
        most: usize,
    ) -> Searched<Option<usize>> {
        if mind != Mind::Perfect {
            return self.fewest_to_lure(Lure { mind, goal: Goal::Enclose }, free, cat, most);
        }
        if self.escape(free, cat)?.is_none() {
            for walls in 1..=most {
                if self.delay(free, cat, walls)?.is_none() {
                    return Ok(Some(walls));
                }
            }
        }
        Ok(None)
    }

    pub fn fewest_to_lure(
        &mut self,
        lure: Lure,
        free: Spots,
        cat: Spot,
        most: usize,
    ) -> Searched<Option<usize>> {
        for walls in 1..=most {
            match self.lure(lure, free, cat, walls)? {
                None => return Ok(Some(walls)),
                Some(failure) if failure.walls == Failure::FOR_EVER => break,
                Some(_) => {}
            }
        }
        Ok(None)
    }

    /// Whether the cat, to move, can be enclosed, with at most `walls` more if that is given.
    pub fn wins_after_step(
        &mut self,
        mind: Mind,
        free: Spots,
        cat: Spot,
        walls: Option<usize>,
    ) -> Searched<bool> {
        // A limit that the free cells cannot use up is the same as none.
        match (mind, walls.filter(|&walls| walls < free.len())) {
            (Mind::Perfect, None) => Ok(self.escape_by_step(free, cat)?.is_none()),
            (Mind::Perfect, Some(walls)) => Ok(self.escape_by_step(free, cat)?.is_none()
                && self.delay_by_step(free, cat, walls)?.is_none()),
            (_, Some(walls)) => {
                let lure = Lure { mind, goal: Goal::Enclose };
                Ok(self.lure_by_step(lure, free, cat, walls)?.is_none())
            }
            (_, None) => match mind.step(&self.arena, free, cat) {
                Some(step) => Ok(!self.arena.edge.has(step) && self.wins(mind, free, step)?),
                None => Ok(true),
            },
        }
    }
}
