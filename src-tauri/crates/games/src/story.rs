use crate::{Game, RuleError};

/// A game so far, for advice that looks back over it.
pub struct Story<G: Game> {
    pub start: G::State,
    pub moves: Vec<G::Move>,
    /// The state after all the moves.
    pub now: G::State,
    pub elapsed_ms: u64,
}

impl<G: Game> Story<G> {
    /// The state after the first `count` moves.
    pub fn after(&self, count: usize) -> Result<G::State, RuleError> {
        let mut state = self.start.clone();
        self.moves.iter().take(count).try_for_each(|played| G::apply(&mut state, played))?;
        Ok(state)
    }
}
