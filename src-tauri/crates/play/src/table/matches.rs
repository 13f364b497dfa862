//! The score of each match. It is computed from the history, where each round's options hold the score
//! so far, so it is the same on every device.

use serde_json::Value;

use crate::{
    catalog::{AnyGame, Variant},
    data::PlayerData,
    record::Id,
};

/// The most undecided matches that are offered.
const OFFERED: usize = 3;

pub(super) struct Match {
    pub next_round: Variant,
    /// When its last round ended.
    pub since_ms: u64,
    /// The id and the options of each round that has ended.
    rounds: Vec<(Id, Value)>,
}

impl Match {
    /// Every match of a game, the most recently played last. Challenges and live games belong to no match.
    pub fn all(game: &dyn AnyGame, data: &PlayerData) -> Vec<Self> {
        let lines = data.history.in_order(|line| {
            line.variant.is_match_round()
                && line.finished.game == game.id()
                && line.origin.is_chosen()
        });
        let mut matches = Vec::<Self>::new();
        for line in lines {
            let round = &*line.variant;
            let Some(next_round) = game.next_round(round, line.finished.outcome) else { continue };
            let played = (line.finished.record.id.clone(), round.options.clone());
            let waiting = matches.iter().rposition(|it| it.waits_for(round));
            let passed = matches.iter().rposition(|it| round.rounds_won > 0 && it.has_had(round));
            // An old round that is finished late must not reset its match to an earlier score.
            if let (None, Some(place)) = (waiting, passed) {
                matches[place].rounds.push(played);
                continue;
            }
            let mut rounds = waiting.map(|place| matches.remove(place).rounds).unwrap_or_default();
            rounds.push(played);
            matches.push(Self { next_round, since_ms: line.finished.time_ms(), rounds });
        }
        matches
    }

    /// The next rounds of the latest matches that have a score and are not decided.
    pub fn open(game: &dyn AnyGame, data: &PlayerData) -> Vec<Value> {
        let mut open = Vec::new();
        for Self { next_round, .. } in Self::all(game, data).into_iter().rev() {
            if next_round.rounds_won > 0
                && open.len() < OFFERED
                && !open.contains(&next_round.options)
            {
                open.push(next_round.options);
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
