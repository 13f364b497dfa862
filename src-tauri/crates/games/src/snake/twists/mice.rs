//! The food runs: a cell every third tick, away from the nearest head.

use super::{NOTHING, Rule};
use crate::{
    Cell,
    snake::{Heading, state::State},
};

const PACE: u32 = 3;

pub(super) const RULE: Rule = Rule { ticked: run, ..NOTHING };

/// A golden apple stays, since its time is measured to its place.
fn run(state: &mut State) {
    if !state.ticks.is_multiple_of(PACE) {
        return;
    }
    for index in 0..state.apples.len() {
        if state.items.golden.is_none_or(|it| it.cell != state.apples[index]) {
            state.apples[index] = fled(state, state.apples[index]);
        }
    }
    for index in 0..state.items.locks.len() {
        state.items.locks[index].apple = fled(state, state.items.locks[index].apple);
    }
}

/// A mouse that can get no further away stays where it is. It never takes a portal.
fn fled(state: &mut State, from: Cell) -> Cell {
    let away = |cell| state.living().map(|it| state.distance(state.snakes[it].body[0], cell)).min();
    let steps = Heading::ALL.into_iter().filter_map(|way| state.options.ahead(from, way));
    let escapes = Vec::from_iter(steps.filter(|&to| state.is_free(to) && away(to) > away(from)));
    state.pick(&escapes).unwrap_or(from)
}
