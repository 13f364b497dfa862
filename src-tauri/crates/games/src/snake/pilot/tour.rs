//! For boards that have no lanes: the snake follows a tour (a loop through every cell), which is
//! rearranged to shorten the way to each apple.

use super::Sight;
use crate::{Cell, Size};

/// Cells tried as places for a splice, for one apple. It bounds the time that a decision takes.
const EFFORT: usize = 20_000;

#[derive(Clone, Debug)]
pub(super) struct Tour {
    /// The tour's cells, starting where the head will be after the planned path. The body is at the
    /// end.
    order: Vec<Cell>,
    fork: Option<Fork>,
}

/// A board with an odd number of cells has no tour, so the tour leaves out `spare`. The snake can
/// pass through it in place of `taken`.
#[derive(Clone, Copy, Debug)]
struct Fork {
    taken: Cell,
    spare: Cell,
}

impl Tour {
    /// A tour on which the snake already lies, if the standard one will do.
    pub fn fit(sight: &Sight) -> Option<Self> {
        let Size { rows, cols } = sight.size;
        let mut order = comb(sight.size, sight.wrap);
        let fork = (order.len() < sight.size.area()).then(|| Fork {
            taken: Cell::new(rows - 2, cols - 2),
            spare: Cell::new(rows - 1, cols - 1),
        });
        // To wait for the last apple, the snake must fill its loop and chase its tail.
        if fork.is_some() && sight.solid_tail {
            return None;
        }
        for _ in 0..2 {
            order.reverse();
            let head = order.iter().position(|&cell| cell == sight.body[0])?;
            order.rotate_left(head);
            if sight.body.iter().skip(1).eq(order.iter().rev().take(sight.body.len() - 1)) {
                return Some(Self { order, fork });
            }
        }
        None
    }

    /// The cells to visit, up to the apple.
    pub fn plan(&mut self, sight: &Sight, apple: Cell) -> Vec<Cell> {
        let fork = self.fork.filter(|fork| fork.spare == apple);
        let goal = fork.map_or(apple, |fork| fork.taken);
        self.shorten(sight, goal);
        self.order.rotate_left(1);
        let before = self.order.iter().take_while(|&&cell| cell != goal).count();
        if fork.is_some() {
            self.order[before] = apple;
            self.fork = Some(Fork { taken: apple, spare: goal });
        }
        let way = self.order[..=before].to_vec();
        self.order.rotate_left(before);
        way
    }

    /// Cuts loops out of the way to the goal, and splices them in between the goal and the tail.
    fn shorten(&mut self, sight: &Sight, goal: Cell) {
        let mut places = vec![None; sight.size.area()];
        self.number(sight, &mut places);
        let last_free = self.order.len() - sight.body.len();
        let (mut from, mut effort) = (0, 0);
        while let Some(end) = places[sight.size.index(goal)]
            && from < end.min(last_free)
            && effort < EFFORT
        {
            let place = |cell: Cell| places[sight.size.index(cell)];
            let cuts = sight.around(self.order[from]).filter_map(place);
            let mut cuts =
                cuts.filter(|&to| to > from + 2 && to <= end && self.can_swap(sight, from, to - 1));
            let found = cuts.find_map(|to| {
                effort += to - from;
                (from + 1..to - 1).find_map(|inside| {
                    let hosts = sight.around(self.order[inside + 1]).filter_map(place);
                    let mut hosts = hosts.filter(|host| (end..=last_free).contains(host));
                    hosts
                        .find(|&host| self.can_swap(sight, inside, host))
                        .map(|host| (to, inside, host))
                })
            });
            if let Some((to, inside, host)) = found {
                self.order[from + 1..to].rotate_left(inside - from);
                self.order[from + 1..=host].rotate_left(to - from - 1);
                self.number(sight, &mut places);
                effort += self.order.len() / 8;
            } else {
                from += 1;
            }
        }
    }

    fn number(&self, sight: &Sight, places: &mut [Option<usize>]) {
        for (place, &cell) in self.order.iter().enumerate() {
            places[sight.size.index(cell)] = Some(place);
        }
    }

    /// Whether the cells at two places can trade the cells that follow them. The fork stays whole.
    fn can_swap(&self, sight: &Sight, one: usize, other: usize) -> bool {
        let [a, after_a, b, after_b] =
            [one, one + 1, other, other + 1].map(|place| self.order[place % self.order.len()]);
        let touch = |cell, next| sight.around(cell).any(|near| near == next);
        touch(a, after_b)
            && touch(b, after_a)
            && self.fork.is_none_or(|fork| ![a, after_a, b, after_b].contains(&fork.taken))
    }
}

/// Back and forth along the rows, and home by the last column. An odd last row is taken in from the
/// row above, all but its last cell if the columns are odd too and the edges do not join.
fn comb(Size { rows, cols }: Size, wrap: bool) -> Vec<Cell> {
    let paired = rows - rows % 2;
    let mut order = Vec::new();
    for row in 0..paired {
        for along in 0..cols - 1 {
            let col = if row % 2 == 1 { along } else { cols - 2 - along };
            order.push(Cell::new(row, col));
            let below = |col| Cell::new(paired, col);
            if row + 1 < paired || rows == paired {
                continue;
            }
            if wrap && col == 0 {
                order.extend((1..=cols).rev().map(|col| below(col % cols)));
            } else if !wrap && col % 2 == 0 {
                order.extend([below(col), below(col + 1)]);
            }
        }
    }
    order.extend((0..paired).rev().map(|row| Cell::new(row, cols - 1)));
    order
}
