//! An earlier run on the same seed, replayed beside the player.

use std::sync::Arc;

use super::{heading::Run, state::State};

/// It plays on a board of its own, so it never takes the player's apples or stands in the way.
#[derive(Clone, Debug)]
pub(super) struct Ghost {
    pub state: State,
    runs: Arc<[Run]>,
    /// The run that it is in, and how many ticks of that it has played.
    place: (usize, u8),
}

impl Ghost {
    pub fn new(start: State, runs: Arc<[Run]>) -> Self {
        Self { state: start, runs, place: (0, 0) }
    }

    pub fn is_over(&self) -> bool {
        self.place.0 == self.runs.len() || self.state.outcome().is_some()
    }

    pub fn tick(&mut self) {
        if self.is_over() {
            return;
        }
        let (index, played) = self.place;
        let run = self.runs[index];
        self.state.tick(run.heading);
        self.place = if played + 1 < run.ticks { (index, played + 1) } else { (index + 1, 0) };
    }
}
