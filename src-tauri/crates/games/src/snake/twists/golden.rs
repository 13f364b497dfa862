//! Now and then a golden apple worth five appears, and fades in a time that just allows the trip.

use std::collections::VecDeque;

use serde::Serialize;
use ts_rs::TS;

use super::{NOTHING, Rule};
use crate::{
    Cell,
    snake::{Heading, state::State},
};

const WORTH: usize = 5;
/// It follows one apple in so many.
const RARITY: usize = 3;
/// The ticks beyond the shortest way, in which to notice it and turn round.
const SPARE_TICKS: usize = 6;
const SHORTEST_TRIP: usize = 4;

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[ts(rename = "SnakeGolden")]
pub struct Golden {
    pub cell: Cell,
    /// The ticks that it has left, and that it had.
    pub left: usize,
    pub lasts: usize,
}

pub(super) const RULE: Rule = Rule { entered: reward, ate: appear, ticked: fade, ..NOTHING };

fn reward(state: &mut State, snake: usize) {
    let it = &mut state.snakes[snake];
    if state.items.golden.take_if(|golden| golden.cell == it.body[0]).is_some() {
        it.bonus += WORTH - 1;
    }
}

fn appear(state: &mut State, snake: usize) {
    if state.items.golden.is_some() || state.random.below(RARITY) > 0 {
        return;
    }
    let (steps, size) = (steps_from_head(state, snake), state.ground.size);
    let trip = |cell| steps[size.index(cell)].filter(|&it| it >= SHORTEST_TRIP);
    let cells = Vec::from_iter(state.free_cells().filter(|&cell| trip(cell).is_some()));
    let Some(cell) = state.pick(&cells) else { return };
    // This tick takes one off at once.
    let lasts = trip(cell).unwrap_or(0) + SPARE_TICKS + usize::from(state.snakes[snake].waits);
    state.items.golden = Some(Golden { cell, left: lasts + 1, lasts });
    state.apples.push(cell);
}

fn fade(state: &mut State) {
    state.items.golden.iter_mut().for_each(|it| it.left -= 1);
    if let Some(Golden { cell, .. }) = state.items.golden.take_if(|it| it.left == 0) {
        state.apples.retain(|&apple| apple != cell);
    }
}

/// The way round the snakes as they lie now, and round toadstools.
fn steps_from_head(state: &State, snake: usize) -> Vec<Option<usize>> {
    let size = state.ground.size;
    let mut steps = vec![None; size.area()];
    let mut queue = VecDeque::from([(size.index(state.snakes[snake].body[0]), 0)]);
    while let Some((cell, taken)) = queue.pop_front() {
        for next in Heading::ALL.into_iter().filter_map(|way| state.ground.ahead(cell, way)) {
            let is_clear =
                !state.occupied[next] && !state.items.toadstools.contains(&size.cell(next));
            if is_clear && steps[next].is_none() {
                steps[next] = Some(taken + 1);
                queue.push_back((next, taken + 1));
            }
        }
    }
    steps
}
