use ninelives_games::{Game, RuleError};

/// An action worked out on a copy of the state, ready to be committed.
pub(crate) struct Decision<G: Game> {
    pub state: G::State,
    pub played: Vec<G::Move>,
    pub assists: bool,
}

impl<G: Game> Decision<G> {
    /// Takes the action up to `times` times: until the game ends, or the action makes no move.
    pub fn make(mut state: G::State, action: &G::Action, times: usize) -> Result<Self, RuleError> {
        if G::outcome(&state).is_some() {
            return Err(RuleError::GameOver);
        }
        let mut played = Vec::new();
        while played.len() < times
            && G::outcome(&state).is_none()
            && let Some(next) = G::decide(&mut state, action.clone())?
        {
            G::apply(&mut state, &next)?;
            played.push(next);
        }
        Ok(Self { state, played, assists: G::assists(action) })
    }
}
