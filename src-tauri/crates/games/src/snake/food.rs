//! Where apples fall. Records hold no apples: these choices are part of the rules and must not change.

use super::state::State;
use crate::Cell;

impl State {
    /// The first lies straight ahead if the game has a goal.
    pub(super) fn lay_first_apples(&mut self) {
        let (size, head) = (self.ground.size, self.snakes[0].body[0]);
        let line = (1..=3).map_while(|steps| size.offset(head, (0, steps)));
        let ahead = line.take_while(|&cell| !self.ground.walls[size.index(cell)]).last();
        self.apples.extend(self.options.goal.and(ahead));
        self.restock();
    }

    pub(super) fn is_free(&self, cell: Cell) -> bool {
        let index = self.ground.size.index(cell);
        !self.occupied[index]
            && !self.ground.walls[index]
            && !self.apples.contains(&cell)
            && !self.items.cells().any(|it| it == cell)
    }

    pub(super) fn free_cells(&self) -> impl Iterator<Item = Cell> {
        let size = self.ground.size;
        let is_empty = |&index: &usize| !self.occupied[index] && !self.ground.walls[index];
        (0..size.area())
            .filter(is_empty)
            .map(move |it| size.cell(it))
            .filter(|&it| self.is_free(it))
    }

    /// Replaces the apples that were eaten, while there is room. It picks among the free cells, rather
    /// than retrying at random, so the last apple takes no longer than the first.
    pub(super) fn restock(&mut self) {
        let lying =
            self.apples.len() + self.items.locks.len() - usize::from(self.items.golden.is_some());
        for _ in lying..self.stock {
            let bodies: usize = self.living().map(|snake| self.snakes[snake].body.len()).sum();
            let items = self.items.cells().filter(|&it| !self.occupied[self.ground.size.index(it)]);
            let free = self.ground.floor - bodies - self.apples.len() - items.count();
            if free == 0 {
                return;
            }
            let chosen = self.random.below(free);
            let apple = self.free_cells().nth(chosen);
            self.apples.extend(apple);
            self.twist_new_apple();
        }
    }
}
