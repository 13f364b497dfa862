//! Best scores and passed levels, computed from the results that count.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use super::{history::HistoryLine, notes::Note};
use crate::catalog::{self, AnyGame, Variant};

#[derive(Default)]
pub(crate) struct Bests(HashMap<&'static str, GameBests>);

#[derive(Default)]
struct GameBests {
    /// By [`Variant::ranked_as`].
    scores: HashMap<Value, Best>,
    passed: BTreeSet<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Best {
    pub score: u64,
    /// Of the game in the history that set it.
    pub key: u64,
    /// The best score before that.
    pub beaten: Option<u64>,
}

impl Bests {
    /// Results must come oldest first, so that the earlier of two equal scores holds the record.
    pub fn add_result(&mut self, line: &HistoryLine) {
        let (Ok(game), Some(variant), Some(score)) =
            (catalog::find(&line.finished.game), &line.variant, line.finished.score)
        else {
            return;
        };
        let bests = self.0.entry(game.id()).or_default();
        bests.passed.extend(game.passed_level(variant, score));
        let beaten = bests.scores.get(&variant.ranked_as).map(|it| it.score);
        if variant.ranking.beats(score, beaten) {
            bests.scores.insert(variant.ranked_as.clone(), Best { score, key: line.key, beaten });
        }
    }

    pub fn add_note(&mut self, note: &Note) {
        if let Note::Passed { game, level, .. } = note
            && let Ok(game) = catalog::find(game)
        {
            self.0.entry(game.id()).or_default().passed.insert(*level);
        }
    }

    pub fn get(&self, game: &dyn AnyGame, variant: &Variant) -> Option<Best> {
        self.0.get(game.id())?.scores.get(&variant.ranked_as).copied()
    }

    pub fn passed(&self, game: &dyn AnyGame) -> &BTreeSet<usize> {
        static NONE: BTreeSet<usize> = BTreeSet::new();
        self.0.get(game.id()).map_or(&NONE, |bests| &bests.passed)
    }

    pub fn is_locked(&self, game: &dyn AnyGame, variant: &Variant) -> bool {
        let is_early = |number: usize| number > 1 && !self.passed(game).contains(&(number - 1));
        game.opens_levels_in_order() && variant.level.is_some_and(is_early)
    }
}
