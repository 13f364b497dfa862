use ninelives_games::{Game, Medal, Outcome, RuleError};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::error::Error;

/// A position in any game.
pub(crate) trait AnyState: Send {
    fn copy(&self) -> Box<dyn AnyState>;
    fn outcome(&self) -> Option<Outcome>;
    fn score(&self, elapsed_ms: u64) -> Option<u64>;
    /// How good a score is, on the scale of the daily medals.
    fn merit(&self, score: u64, par: Option<u64>) -> Option<Medal>;
    fn view(&self) -> Value;
    /// Whether the clock should run, once a move has been made.
    fn has_begun(&self) -> bool;
    /// How much of a hidden board has been cleared, in per cent.
    fn cleared(&self) -> Option<u8>;
    /// The deal that would lay out this hidden board, once it has been laid out.
    fn as_deal(&self) -> Option<Value>;
    /// The time until the next tick, in a real-time game.
    fn tick_ms(&self) -> Option<u64>;
    /// Forgets input that is waiting for a later tick.
    fn pause(&mut self);
    /// On an error the state must be thrown away.
    fn apply(&mut self, notation: &str) -> Result<(), RuleError>;
    /// Takes an action up to `times` times: until the game ends, or the action makes no move.
    fn decide(self: Box<Self>, action: &Value, times: usize) -> Result<Decision, Error>;
}

/// An action worked out on a copy of the state, ready to be committed.
pub(crate) struct Decision {
    pub state: Box<dyn AnyState>,
    pub moves: Vec<String>,
    pub assists: bool,
}

pub(super) struct State<G: Game>(pub G::State);

impl<G: Game> AnyState for State<G> {
    fn copy(&self) -> Box<dyn AnyState> {
        Box::new(Self(self.0.clone()))
    }

    fn outcome(&self) -> Option<Outcome> {
        G::outcome(&self.0)
    }

    fn score(&self, elapsed_ms: u64) -> Option<u64> {
        G::score(&self.0, elapsed_ms)
    }

    fn merit(&self, score: u64, par: Option<u64>) -> Option<Medal> {
        G::merit(&self.0, score, par)
    }

    fn view(&self) -> Value {
        json!(G::view(&self.0))
    }

    fn has_begun(&self) -> bool {
        G::HIDDEN_BOARD.is_none_or(|hidden| (hidden.has_begun)(&self.0))
    }

    fn cleared(&self) -> Option<u8> {
        G::HIDDEN_BOARD.map(|hidden| (hidden.cleared)(&self.0))
    }

    fn as_deal(&self) -> Option<Value> {
        Some(json!((G::HIDDEN_BOARD?.as_deal)(&self.0)?))
    }

    fn tick_ms(&self) -> Option<u64> {
        G::TICKS.map(|ticks| (ticks.tick_ms)(&self.0))
    }

    fn pause(&mut self) {
        if let Some(ticks) = G::TICKS {
            (ticks.pause)(&mut self.0);
        }
    }

    fn apply(&mut self, notation: &str) -> Result<(), RuleError> {
        if self.outcome().is_some() {
            return Err(RuleError::GameOver);
        }
        G::apply(&mut self.0, &notation.parse()?)
    }

    fn decide(mut self: Box<Self>, action: &Value, times: usize) -> Result<Decision, Error> {
        let action = G::Action::deserialize(action)?;
        if self.outcome().is_some() {
            return Err(RuleError::GameOver.into());
        }
        let mut moves = Vec::new();
        while moves.len() < times
            && self.outcome().is_none()
            && let Some(played) = G::decide(&mut self.0, action.clone())?
        {
            G::apply(&mut self.0, &played)?;
            moves.push(played.to_string());
        }
        Ok(Decision { state: self, moves, assists: G::assists(&action) })
    }
}
