//! A spare life turns a snake away from a crash. Records do not hold the turn, so it is part of the rules
//! and must not change.

use super::{
    heading::Heading,
    state::{Aims, State},
};

impl State {
    /// A snake that cannot turn to a free cell crashes, and keeps its spare lives.
    pub(super) fn swerve(&mut self, aims: &mut Aims) {
        for snake in 0..self.snakes.len() {
            let it = &self.snakes[snake];
            if it.spare_lives == 0 || !it.is_alive() || it.waits || self.target(snake, aims).is_ok()
            {
                continue;
            }
            let is_free = |&way: &Heading| {
                let mut turned = *aims;
                turned[snake] = self.aim(snake, way);
                !it.reverses(it.travel, way) && self.target(snake, &turned).is_ok()
            };
            // Counted from its own heading, so that neither start is favoured.
            let ways = (0..4).map(|turn| Heading::ALL[(it.travel as usize + turn) % 4]);
            let Some(way) = ways.filter(is_free).max_by_key(|&way| self.room(snake, way)) else {
                continue;
            };
            aims[snake] = self.aim(snake, way);
            let it = &mut self.snakes[snake];
            (it.heading, it.spare_lives) = (way, it.spare_lives - 1);
        }
    }

    /// How many free cells lie straight ahead.
    fn room(&self, snake: usize, way: Heading) -> usize {
        let (size, head) = (self.ground.size, self.snakes[snake].body[0]);
        let line =
            std::iter::successors(Some(size.index(head)), |&cell| self.ground.ahead(cell, way));
        line.skip(1).take(size.rows.max(size.cols)).take_while(|&cell| !self.occupied[cell]).count()
    }
}
