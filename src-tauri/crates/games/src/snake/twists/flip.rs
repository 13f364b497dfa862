//! On each apple the head and the tail change places, and the snake waits a tick.

use super::{NOTHING, Rule};
use crate::snake::{Heading, state::State};

pub(super) const RULE: Rule = Rule { ate: flip, ..NOTHING };

fn flip(state: &mut State, snake: usize) {
    let (it, ground) = (&mut state.snakes[snake], &state.ground);
    it.body.make_contiguous().reverse();
    let [head, neck] = [0, 1].map(|at| ground.size.index(it.body[at]));
    let way = Heading::ALL.into_iter().find(|&way| ground.ahead(neck, way) == Some(head));
    it.travel = way.unwrap_or(it.travel.opposite());
    (it.heading, it.waits) = (it.travel, true);
    // They were meant for the other end.
    it.turns.clear();
}
