//! Finished games as the page lists them.

use std::cmp::Ordering;

use ninelives_games::{Medal, Outcome, Ranking};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{
    catalog::AnyGame,
    challenge::Comparison,
    data::{HistoryLine, PlayerData},
    record::Id,
    table::BoardName,
};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Entry {
    id: Id,
    game: String,
    /// The name that it was kept under.
    name: Option<String>,
    #[ts(type = "unknown")]
    options: Value,
    #[serde(flatten)]
    board: BoardName,
    outcome: Outcome,
    score: Option<u64>,
    elapsed_ms: u64,
    ended_unix_ms: u64,
    /// It does not count, because the player had help in it or earlier on its board.
    assisted: bool,
    /// A daily board that was not finished on its day.
    late: bool,
    medal: Option<Medal>,
    comparisons: Vec<Comparison>,
}

impl Entry {
    pub fn list<'a>(
        lines: impl IntoIterator<Item = &'a HistoryLine>,
        data: &PlayerData,
    ) -> Vec<Self> {
        lines.into_iter().map(|line| Self::of(line, data)).collect()
    }

    fn of(line: &HistoryLine, data: &PlayerData) -> Self {
        let HistoryLine { finished, game, variant, origin, .. } = line;
        let earns_medal = origin.is_daily() && data.counts(line);
        Self {
            medal: finished
                .score
                .filter(|_| earns_medal)
                .and_then(|score| game.medal(variant, score)),
            id: data.history.handle(line),
            game: finished.game.clone(),
            name: finished.name.clone(),
            options: variant.options.clone(),
            board: BoardName::of(variant, origin, data).with_names(finished.record.names.as_ref()),
            outcome: finished.outcome,
            score: finished.score,
            elapsed_ms: finished.record.elapsed_ms,
            ended_unix_ms: finished.ended_unix_ms,
            assisted: data.had_help(line),
            late: finished.is_late(),
            comparisons: comparisons(line, data),
        }
    }
}

pub(crate) fn comparisons(line: &HistoryLine, data: &PlayerData) -> Vec<Comparison> {
    data.compared(line).into_iter().map(|runs| Comparison::of(runs, line.game)).collect()
}

#[derive(Serialize, TS)]
pub(crate) struct HistoryPage {
    total: usize,
    /// Newest first.
    games: Vec<Entry>,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum HistoryFilter {
    Won,
    Lost,
    Daily,
    Levels,
    Together,
}

impl HistoryFilter {
    fn allows(self, line: &HistoryLine, data: &PlayerData) -> bool {
        let HistoryLine { origin, variant, .. } = line;
        match self {
            Self::Won => line.is_win() == Some(true),
            Self::Lost => line.is_win() == Some(false),
            Self::Daily => origin.is_daily(),
            Self::Levels => variant.level.is_some() || variant.has_stars,
            Self::Together => data.has_comparison(line) || variant.has_sides,
        }
    }
}

impl HistoryPage {
    const MAX_GAMES: usize = 200;

    pub fn of(
        data: &PlayerData,
        game: Option<&dyn AnyGame>,
        only: Option<HistoryFilter>,
        skip: usize,
        take: usize,
    ) -> Self {
        let wanted = data.history.in_order().filter(|line| {
            game.is_none_or(|game| line.game.id() == game.id())
                && only.is_none_or(|only| only.allows(line, data))
        });
        let total = match (game, only) {
            (None, None) => data.history.pages.count(),
            _ => wanted.clone().count(),
        };
        let page = wanted.rev().skip(skip).take(take.min(Self::MAX_GAMES));
        Self { total, games: Entry::list(page, data) }
    }
}

/// Puts the better score first, and no score last.
pub(crate) fn by_score(ranking: Ranking, one: &HistoryLine, other: &HistoryLine) -> Ordering {
    match (one.finished.score, other.finished.score, ranking) {
        (Some(one), Some(other), Ranking::LowestWins) => one.cmp(&other),
        (one, other, _) => other.cmp(&one),
    }
}
