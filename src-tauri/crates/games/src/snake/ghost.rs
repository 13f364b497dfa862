//! An earlier run on the same seed, replayed beside the player.

use std::sync::Arc;

use super::{heading::Move, state::State};

/// It plays on a board of its own, so it never takes the player's apples or stands in the way.
#[derive(Clone, Debug)]
pub(super) struct Ghost {
    pub state: State,
    moves: Arc<[Move]>,
    /// The run that it is in, and how many ticks of that it has played.
    place: (usize, u8),
}

impl Ghost {
    pub fn new(start: State, moves: Arc<[Move]>) -> Self {
        Self { state: start, moves, place: (0, 0) }
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.moves.get(self.place.0), Some(Move::Run(_)))
            || self.state.outcome().is_some()
    }

    pub fn tick(&mut self) {
        let (index, played) = self.place;
        let Some(&Move::Run(run)) = self.moves.get(index).filter(|_| !self.is_over()) else {
            return;
        };
        self.state.tick(run.headings);
        self.place = if played + 1 < run.ticks { (index, played + 1) } else { (index + 1, 0) };
    }
}
