//! How a game stands against the run that a friend has sent.

use std::cmp::Ordering;

use ninelives_games::{Outcome, Ranking};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    catalog::{AnyGame, AnyState},
    error::Error,
    record::{Challenge, Record},
};

/// One side of a challenge.
#[derive(Clone, Serialize, TS)]
pub(crate) struct Effort {
    /// `null` while the game is under way.
    outcome: Option<Outcome>,
    score: Option<u64>,
    /// Of a hidden board, in per cent.
    cleared: Option<u8>,
    pub assisted: bool,
}

impl Effort {
    pub fn of(state: &dyn AnyState, elapsed_ms: u64, assisted: bool) -> Self {
        let (outcome, score) = (state.outcome(), state.score(elapsed_ms));
        Self { outcome, score, cleared: state.cleared(), assisted }
    }

    /// A win beats a loss, then the score decides, and then how far each got.
    pub fn compare(&self, other: &Self, game: &dyn AnyGame) -> Ordering {
        let has_won = |it: &Self| it.outcome == Some(Outcome::Won);
        let by_score = match game.usual_ranking() {
            Ranking::LowestWins => other.score.cmp(&self.score),
            _ => self.score.cmp(&other.score),
        };
        let by_cleared = self.cleared.zip(other.cleared).map(|(ours, theirs)| ours.cmp(&theirs));
        has_won(self)
            .cmp(&has_won(other))
            .then(by_score)
            .then(by_cleared.unwrap_or(Ordering::Equal))
    }
}

/// A challenge with what follows from its moves.
#[derive(Clone)]
pub(crate) struct Challenger {
    pub challenge: Box<Challenge>,
    pace_ms: Vec<u64>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Comparison {
    name: String,
    yours: Effort,
    theirs: Effort,
    /// Their moves came with the link, and lead to their score.
    is_checked: bool,
    /// When they had cleared each per cent of a hidden board.
    pace_ms: Vec<u64>,
    /// 1 if the player is ahead, -1 if behind, and 0 if they are level.
    lead: i8,
}

impl Challenger {
    pub fn new(
        game: &dyn AnyGame,
        board: &Record,
        challenge: Box<Challenge>,
    ) -> Result<Self, Error> {
        let mut pace_ms = Vec::new();
        if let Some(run) = challenge.run(board).filter(|_| game.has_hidden_board()) {
            let (mut state, mut at_ms) = (game.start(&run, None)?, 0_u64);
            for timed in run.read_moves()? {
                state.apply(&timed.notation)?;
                at_ms = at_ms.saturating_add(timed.after_ms);
                pace_ms.resize(state.cleared().unwrap_or(0).into(), at_ms);
            }
        }
        Ok(Self { challenge, pace_ms })
    }

    pub fn against(&self, yours: Effort, game: &dyn AnyGame) -> Comparison {
        let Challenge { ref name, outcome, score, assisted, ref moves, .. } = *self.challenge;
        let has_pace = game.has_hidden_board() && moves.is_some();
        let cleared = has_pace.then_some(self.pace_ms.len() as u8);
        let theirs = Effort { outcome: Some(outcome), score, cleared, assisted };
        Comparison {
            name: name.clone(),
            lead: yours.compare(&theirs, game) as i8,
            is_checked: moves.is_some(),
            pace_ms: self.pace_ms.clone(),
            yours,
            theirs,
        }
    }
}
