//! A toadstool grows with each apple and goes with the next. Eating one costs three cells.

use super::{NOTHING, Rule};
use crate::snake::state::State;

const COST: usize = 3;

pub(super) const RULE: Rule = Rule { entered: poison, ate: regrow, ..NOTHING };

/// A snake never gets shorter than it began, so its points stay above 0.
fn poison(state: &mut State, snake: usize) {
    let body = &mut state.snakes[snake].body;
    if state.items.toadstools.contains(&body[0]) {
        state.items.toadstools.clear();
        let kept = body.len().saturating_sub(COST).max(state.options.length);
        body.drain(kept..).for_each(|cell| state.occupied[state.ground.size.index(cell)] = false);
    }
}

fn regrow(state: &mut State, _: usize) {
    // On a board that is nearly full, the apples need the room.
    let has_room = state.free_cells().count() > 2 * state.stock;
    let grown = state.pick(&state.fair_cells()).filter(|_| has_room);
    state.items.toadstools = Vec::from_iter(grown);
}
