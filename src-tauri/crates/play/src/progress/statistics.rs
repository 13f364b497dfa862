use ninelives_games::{Outcome, Ranking, order};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{
    Lens,
    lens::Kind,
    results::{Entry, Kinds, by_score, in_order},
};
use crate::{
    catalog,
    history::{Finished, History},
};

const BESTS: usize = 5;
const TREND_POINTS: usize = 60;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Statistics {
    /// Every finished game, the assisted ones too.
    games: usize,
    by_game: Vec<GameStatistics>,
}

#[derive(Serialize, TS)]
struct GameStatistics {
    game: &'static str,
    all: Tally,
    /// Most played first.
    groups: Vec<Group>,
}

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Tally {
    games: usize,
    wins: usize,
    streak: usize,
    best_streak: usize,
    played_ms: u64,
    /// These are in none of the other figures.
    assisted: usize,
}

/// The games of one preset in one mode, or all the rest.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Group {
    preset: Option<&'static str>,
    /// `null` for the rest, whose scores do not compare: it has no bests and no trend.
    #[ts(type = "unknown")]
    options: Value,
    tally: Tally,
    lowest_wins: bool,
    bests: Vec<Entry>,
    /// Scores, oldest first. Past 60, the medians of 60 equal runs.
    trend: Vec<u64>,
}

impl Statistics {
    pub fn of(history: &History) -> Self {
        let by_game = catalog::LENSES.iter().map(|&lens| GameStatistics::of(history, lens));
        Self { games: history.games().count(), by_game: by_game.collect() }
    }
}

impl GameStatistics {
    fn of(history: &History, lens: &dyn Lens) -> Self {
        let games = in_order(history, &|game| game.game == lens.game());
        let Kinds { distinct, of_game } = Kinds::among(&games);
        let rest = Kind { options: Value::Null, preset: None, ranking: Ranking::Unranked };
        let mut piles = vec![(rest, Vec::new())];
        let pile_of = |kind: Kind| {
            if kind.preset.is_none() || kind.ranking == Ranking::Unranked {
                return 0;
            }
            // Earlier releases wrote the same options with fewer fields.
            piles.iter().position(|(pile, _)| pile.options == kind.options).unwrap_or_else(|| {
                piles.push((kind, Vec::new()));
                piles.len() - 1
            })
        };
        let of_kind: Vec<_> = lens.kinds(&distinct).into_iter().map(pile_of).collect();
        for (&game, kind) in games.iter().zip(of_game) {
            piles[of_kind[kind]].1.push(game);
        }
        piles.retain(|(_, games)| !games.is_empty());
        order::sort_by(&mut piles, |(_, one), (_, other)| other.len().cmp(&one.len()));
        let lowest_wins = lens.ranking() == Ranking::LowestWins;
        let group = |(kind, games): (Kind, Vec<_>)| Group::of(kind, &games, lowest_wins);
        Self {
            game: lens.game(),
            all: Tally::of(&games),
            groups: piles.into_iter().map(group).collect(),
        }
    }
}

impl Tally {
    fn of(games: &[&Finished]) -> Self {
        let mut tally = Self::default();
        for game in games {
            if game.record.assisted {
                tally.assisted += 1;
                continue;
            }
            let won = game.outcome == Outcome::Won;
            tally.games += 1;
            tally.wins += usize::from(won);
            tally.streak = if won { tally.streak + 1 } else { 0 };
            tally.best_streak = tally.best_streak.max(tally.streak);
            tally.played_ms = tally.played_ms.saturating_add(game.record.elapsed_ms);
        }
        tally
    }
}

impl Group {
    fn of(Kind { options, preset, ranking }: Kind, games: &[&Finished], lowest_wins: bool) -> Self {
        let mut bests: Vec<&Finished> = Vec::new();
        let mut scores = Vec::new();
        for &game in games.iter().filter(|game| preset.is_some() && !game.record.assisted) {
            scores.extend(game.score);
            if game.score.is_some_and(|score| ranking.beats(score, None)) {
                let place = bests.partition_point(|best| by_score(ranking, best, game).is_le());
                bests.insert(place, game);
                bests.truncate(BESTS);
            }
        }
        let (tally, bests) = (Tally::of(games), Entry::list(&bests));
        Self { preset, options, tally, lowest_wins, bests, trend: trend(&mut scores) }
    }
}

fn trend(scores: &mut [u64]) -> Vec<u64> {
    let (count, points) = (scores.len(), scores.len().min(TREND_POINTS));
    let median = |point| {
        let run = &mut scores[point * count / points..(point + 1) * count / points];
        *run.select_nth_unstable(run.len() / 2).1
    };
    (0..points).map(median).collect()
}
