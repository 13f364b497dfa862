//! The score of each match. It is computed from the history, where each round's options hold the score
//! so far, so it is the same on every device.

use std::{collections::HashMap, sync::Arc};

use serde_json::Value;

use crate::{
    catalog::{AnyGame, Variant},
    data::{Figure, HistoryLine, PlayerData},
    record::Id,
};

/// The most undecided matches that are offered.
const OFFERED: usize = 3;

#[derive(Clone)]
pub(super) struct Match {
    pub next_round: Variant,
    /// When its last round ended.
    pub since_ms: u64,
    /// The id and the options of each round that has ended.
    rounds: Vec<(Id, Value)>,
}

/// By game. Challenges and live games belong to no match.
#[derive(Clone, Default)]
struct Matches(HashMap<&'static str, Arc<Vec<Match>>>);

impl Figure for Matches {
    fn add(&mut self, line: &Arc<HistoryLine>, _: &PlayerData) {
        let HistoryLine { game, variant: round, finished, origin, .. } = &**line;
        if !round.is_match_round() || !origin.is_chosen() {
            return;
        }
        let Some(next_round) = game.next_round(round, finished.outcome) else { return };
        let matches = Arc::make_mut(self.0.entry(game.id()).or_default());
        let played = (finished.record.id.clone(), round.options.clone());
        let mut rounds = Vec::new();
        if round.rounds_won > 0 {
            if let Some(waiting) = matches.iter().rposition(|it| it.waits_for(round)) {
                rounds = matches.remove(waiting).rounds;
            } else if let Some(passed) = matches.iter_mut().rfind(|it| it.has_had(round)) {
                // An old round that is finished late must not reset its match to an earlier score.
                return passed.rounds.push(played);
            }
        }
        rounds.push(played);
        matches.push(Match { next_round, since_ms: finished.time_ms(), rounds });
    }
}

impl Match {
    /// Every match of a game, the most recently played last.
    pub fn all(game: &dyn AnyGame, data: &PlayerData) -> Arc<Vec<Self>> {
        data.figure::<Matches>().0.get(game.id()).cloned().unwrap_or_default()
    }

    /// The next rounds of the latest matches that have a score and are not decided.
    pub fn open(game: &dyn AnyGame, data: &PlayerData) -> Vec<Value> {
        let mut open = Vec::new();
        for Self { next_round, .. } in Self::all(game, data).iter().rev() {
            if next_round.rounds_won > 0
                && open.len() < OFFERED
                && !open.contains(&next_round.options)
            {
                open.push(next_round.options.clone());
            }
        }
        open
    }

    pub fn waits_for(&self, round: &Variant) -> bool {
        round.rounds_won > 0 && self.next_round.options == round.options
    }

    pub fn has_had(&self, round: &Variant) -> bool {
        self.rounds.iter().any(|(_, options)| *options == round.options)
    }

    pub fn has_ending_of(&self, round: &Id) -> bool {
        self.rounds.iter().any(|(id, _)| id == round)
    }
}
