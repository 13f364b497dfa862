//! Best scores, computed from the results that count.

use std::collections::HashMap;

use serde_json::Value;

use super::history::HistoryLine;
use crate::catalog::{AnyGame, Variant};

#[derive(Default)]
pub(crate) struct Bests(HashMap<&'static str, GameBests>);

#[derive(Default)]
struct GameBests {
    /// By [`Variant::ranked_as`].
    scores: HashMap<Value, Best>,
    /// The options of each preset that has a best, with its modes, in the order first played.
    presets: Vec<(&'static str, Value)>,
}

#[derive(Clone, Copy)]
pub(crate) struct Best {
    pub score: u64,
    /// The key of the finished game that set it.
    pub key: u64,
    /// The best score before that.
    pub beaten: Option<u64>,
}

impl Bests {
    /// Results must come oldest first, so that the earlier of two equal scores holds the record.
    pub fn add_result(&mut self, line: &HistoryLine) {
        let HistoryLine { game, variant, finished, .. } = line;
        let Some(score) = finished.score else { return };
        let bests = self.0.entry(game.id()).or_default();
        let beaten = bests.scores.get(&variant.ranked_as).map(|it| it.score);
        if variant.ranking.beats(score, beaten) {
            let first = variant.preset.filter(|_| beaten.is_none());
            bests.presets.extend(first.map(|preset| (preset, variant.ranked_as.clone())));
            bests.scores.insert(variant.ranked_as.clone(), Best { score, key: line.key, beaten });
        }
    }

    pub fn get(&self, game: &dyn AnyGame, variant: &Variant) -> Option<Best> {
        self.0.get(game.id())?.scores.get(&variant.ranked_as).copied()
    }

    /// For a preset, the options and the best score of the first mode in which it has a score.
    pub fn in_any_modes(&self, game: &dyn AnyGame, preset: &str) -> Option<(&Value, u64)> {
        let bests = self.0.get(game.id())?;
        let (_, options) = bests.presets.iter().find(|(id, _)| *id == preset)?;
        Some((options, bests.scores.get(options)?.score))
    }
}
