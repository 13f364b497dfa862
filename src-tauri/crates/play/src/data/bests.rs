//! Best scores, computed from the results that count.

use std::{collections::HashMap, sync::Arc};

use serde_json::Value;

use super::{figures::Figure, history::HistoryLine, player_data::PlayerData};
use crate::catalog::{AnyGame, Variant};

#[derive(Clone, Default)]
pub(crate) struct Bests(HashMap<&'static str, GameBests>);

#[derive(Clone, Default)]
struct GameBests {
    /// By [`Variant::ranked_key`].
    scores: HashMap<u64, Best>,
    /// Each preset that has a best, with its modes, in the order first played.
    presets: Vec<Arc<Variant>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Best {
    pub score: u64,
    /// The key of the finished game that set it.
    pub key: u64,
    /// The best score before that.
    pub beaten: Option<u64>,
}

impl Figure for Bests {
    /// The earlier of two equal scores holds the record.
    fn add(&mut self, line: &Arc<HistoryLine>, data: &PlayerData) {
        let HistoryLine { game, variant, finished, key, .. } = &**line;
        let Some(score) = finished.score else { return };
        let bests = self.0.entry(game.id()).or_default();
        let beaten = bests.scores.get(&variant.ranked_key).map(|it| it.score);
        if variant.ranking.beats(score, beaten) && data.counts(line) {
            if variant.preset.is_some() && beaten.is_none() {
                bests.presets.push(variant.clone());
            }
            bests.scores.insert(variant.ranked_key, Best { score, key: *key, beaten });
        }
    }
}

impl Bests {
    pub fn get(&self, game: &dyn AnyGame, variant: &Variant) -> Option<Best> {
        self.0.get(game.id())?.scores.get(&variant.ranked_key).copied()
    }

    /// For a preset, the options and the best score of the first mode in which it has a score.
    pub fn in_any_modes(&self, game: &dyn AnyGame, preset: &str) -> Option<(Value, u64)> {
        let variant = self.0.get(game.id())?.presets.iter().find(|it| it.preset == Some(preset))?;
        Some((variant.ranked_as.clone(), self.get(game, variant)?.score))
    }
}
