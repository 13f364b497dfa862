//! Where something that harms may appear.

use crate::{
    Cell,
    snake::{Heading, state::State},
};

/// Nothing that harms appears within so many steps of a head, or so many straight ahead of it.
const NEAR: usize = 3;
const AHEAD: usize = 5;

impl State {
    /// The steps between two cells, if nothing were in the way.
    pub(super) fn distance(&self, from: Cell, to: Cell) -> usize {
        let along = |a: usize, b: usize, side: usize| match a.abs_diff(b) {
            apart if self.options.wrap => apart.min(side - apart),
            apart => apart,
        };
        along(from.row, to.row, self.options.rows) + along(from.col, to.col, self.options.cols)
    }

    /// The free cells that no snake could be surprised by.
    pub(super) fn fair_cells(&self) -> Vec<Cell> {
        let (ground, size) = (&self.ground, self.ground.size);
        let (mut is_close, mut heads) = (vec![false; size.area()], Vec::new());
        for snake in self.living().map(|snake| &self.snakes[snake]) {
            let head = size.index(snake.body[0]);
            let line = std::iter::successors(Some(head), |&cell| ground.ahead(cell, snake.travel));
            line.take(AHEAD + 1).for_each(|cell| is_close[cell] = true);
            let past_walls = |&cell: &Cell| self.options.ahead(cell, snake.travel);
            let line = std::iter::successors(Some(snake.body[0]), past_walls);
            line.take(AHEAD + 1).for_each(|cell| is_close[size.index(cell)] = true);
            // A portal brings far cells near.
            let mut reached = vec![head];
            for _ in 0..NEAR {
                let steps = |&cell: &usize| Heading::ALL.map(|it| ground.ahead(cell, it));
                reached = reached.iter().flat_map(steps).flatten().collect();
                reached.iter().for_each(|&cell| is_close[cell] = true);
            }
            heads.push(snake.body[0]);
            // After a flip, the player's eyes are still on the end that ate.
            heads.extend(snake.body.back().filter(|_| snake.waits));
        }
        let is_far = |&cell: &Cell| {
            !is_close[size.index(cell)]
                && heads.iter().all(|&head| self.distance(head, cell) > NEAR)
        };
        self.free_cells().filter(is_far).collect()
    }

    pub(super) fn pick(&mut self, cells: &[Cell]) -> Option<Cell> {
        cells.get(self.random.below(cells.len())).copied()
    }
}
