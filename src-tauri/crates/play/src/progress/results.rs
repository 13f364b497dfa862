//! Finished games in order, and as the page lists them.

use std::{cmp::Ordering, collections::HashMap};

use ninelives_games::{Outcome, Ranking};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::Lens;
use crate::{
    catalog,
    history::{Finished, History},
    record::RoundId,
};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entry {
    #[ts(type = "string")]
    id: RoundId,
    game: String,
    preset: Option<&'static str>,
    #[ts(type = "unknown")]
    options: Value,
    outcome: Outcome,
    score: Option<u64>,
    elapsed_ms: u64,
    ended_unix_ms: u64,
    assisted: bool,
    daily: Option<String>,
}

impl Entry {
    pub fn list(games: &[&Finished]) -> Vec<Self> {
        games.iter().map(|game| Self::of(game)).collect()
    }

    fn of(Finished { game, ended_unix_ms, outcome, score, record, .. }: &Finished) -> Self {
        let kind = catalog::lens(game).ok().and_then(|lens| lens.kinds(&[&record.options]).pop());
        let (preset, options) =
            kind.map_or((None, Value::Null), |kind| (kind.preset, kind.options));
        Self {
            id: record.id.clone(),
            game: game.clone(),
            preset,
            options,
            outcome: *outcome,
            score: *score,
            elapsed_ms: record.elapsed_ms,
            ended_unix_ms: *ended_unix_ms,
            assisted: record.assisted,
            daily: record.daily.clone(),
        }
    }
}

#[derive(Serialize, TS)]
pub(super) struct HistoryPage {
    total: usize,
    /// Newest first.
    games: Vec<Entry>,
}

impl HistoryPage {
    const MAX_GAMES: usize = 200;

    pub fn of(history: &History, lens: Option<&dyn Lens>, skip: usize, take: usize) -> Self {
        let is_listed = |game: &Finished| match lens {
            Some(lens) => game.game == lens.game(),
            None => catalog::lens(&game.game).is_ok(),
        };
        let all = in_order(history, &is_listed);
        let page = all.iter().rev().skip(skip).take(take.min(Self::MAX_GAMES));
        Self { total: all.len(), games: page.map(|game| Entry::of(game)).collect() }
    }
}

/// Oldest first, and the same on every device, whatever order they were merged in.
pub(super) fn in_order<'a>(
    history: &'a History,
    is_wanted: &dyn Fn(&Finished) -> bool,
) -> Vec<&'a Finished> {
    let mut games: Vec<_> = history.games().filter(|game| is_wanted(game)).collect();
    games.sort_unstable_by_key(|&game| (game.ended_unix_ms, &game.record.id));
    games
}

/// Puts the better score first, and no score last.
pub(super) fn by_score(ranking: Ranking, one: &Finished, other: &Finished) -> Ordering {
    match (one.score, other.score, ranking) {
        (Some(one), Some(other), Ranking::LowestWins) => one.cmp(&other),
        (one, other, _) => other.cmp(&one),
    }
}

/// The few options that many games were played with, so that each is read only once.
pub(super) struct Kinds<'a> {
    pub distinct: Vec<&'a Value>,
    /// Where each game's options stand in `distinct`.
    pub of_game: Vec<usize>,
}

impl<'a> Kinds<'a> {
    pub fn among(games: &[&'a Finished]) -> Self {
        let (mut distinct, mut places) = (Vec::new(), HashMap::new());
        let place = |game: &&'a Finished| {
            let options: &Value = &game.record.options;
            *places.entry(options).or_insert_with(|| {
                distinct.push(options);
                distinct.len() - 1
            })
        };
        let of_game = games.iter().map(place).collect();
        Self { distinct, of_game }
    }
}
