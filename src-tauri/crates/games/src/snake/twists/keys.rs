//! Each apple is locked, and passed over, until its key has been fetched.

use serde::Serialize;
use ts_rs::TS;

use super::{NOTHING, Rule};
use crate::{Cell, snake::state::State};

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[ts(rename = "SnakeLock")]
pub struct Lock {
    pub apple: Cell,
    /// `None` once it is fetched, while a snake still lies on the apple.
    pub key: Option<Cell>,
}

pub(super) const RULE: Rule = Rule { dropped: lock, entered: fetch, ticked: unlock, ..NOTHING };

/// With no room for a key, the apple stays as it is.
fn lock(state: &mut State) {
    let key = state.pick(&Vec::from_iter(state.free_cells()));
    let apple = state.apples.pop_if(|_| key.is_some());
    state.items.locks.extend(apple.map(|apple| Lock { apple, key }));
}

fn fetch(state: &mut State, snake: usize) {
    let head = state.snakes[snake].body[0];
    state.items.locks.iter_mut().filter(|it| it.key == Some(head)).for_each(|it| it.key = None);
}

fn unlock(state: &mut State) {
    let is_free =
        |it: &mut Lock| it.key.is_none() && !state.occupied[state.ground.size.index(it.apple)];
    state.apples.extend(state.items.locks.extract_if(.., is_free).map(|it| it.apple));
}
