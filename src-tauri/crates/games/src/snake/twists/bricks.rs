//! Every second apple leaves a wall somewhere on the board.

use std::sync::Arc;

use super::{NOTHING, Rule};
use crate::snake::{Heading, ground::Ground, state::State};

pub(super) const RULE: Rule = Rule { ate: build, ..NOTHING };

fn build(state: &mut State, snake: usize) {
    if state.snakes[snake].meals % 2 == 1 {
        return;
    }
    let mut cells = state.fair_cells();
    while !cells.is_empty() {
        let cell = cells.swap_remove(state.random.below(cells.len()));
        let index = state.ground.size.index(cell);
        if leaves_room(&state.ground, index) {
            Arc::make_mut(&mut state.ground).build(index);
            return state.items.bricks.push(cell);
        }
    }
}

/// Whether a wall here would leave no dead end, and all its neighbours in reach of each other.
fn leaves_room(ground: &Ground, wall: usize) -> bool {
    let ways = |from| {
        Heading::ALL
            .into_iter()
            .filter_map(move |it| ground.ahead(from, it))
            .filter(|&it| it != wall)
    };
    let mut apart = Vec::from_iter(ways(wall));
    if apart.iter().any(|&near| ways(near).count() < 2) {
        return false;
    }
    let (mut is_reached, mut queue) =
        (vec![false; ground.size.area()], Vec::from_iter(apart.pop()));
    let mut next = 0;
    while let (Some(&cell), false) = (queue.get(next), apart.is_empty()) {
        apart.retain(|&it| it != cell);
        queue.extend(ways(cell).filter(|&it| !std::mem::replace(&mut is_reached[it], true)));
        next += 1;
    }
    apart.is_empty()
}
