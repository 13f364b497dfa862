use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use ninelives_games::Ranking;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{
    catalog::{AnyGame, GAMES, Variant},
    data::{Figure, HistoryLine, PlayerData},
    mines::{Pace, Paces},
    results::{Entry, Podium, Trend},
};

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

#[derive(Clone, Copy, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Tally {
    games: usize,
    wins: usize,
    /// A run of Snake on an open board is neither won nor lost, and nor is a draw.
    losses: usize,
    streak: usize,
    best_streak: usize,
    played_ms: u64,
    /// Games that had help. They are left out of the other figures.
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
    #[serde(flatten)]
    trend: Trend,
    /// Only in Minesweeper.
    pace: Option<Pace>,
}

/// By game: the tally of all its games, and a pile for each group in the order first played.
#[derive(Clone, Default)]
struct Sums(HashMap<&'static str, (Tally, Vec<Pile>)>);

/// What a [`Group`] is made from.
#[derive(Clone, Default)]
struct Pile {
    /// `None` for the rest.
    variant: Option<Arc<Variant>>,
    tally: Tally,
    /// Each with when it was made.
    scores: Vec<(u64, u64)>,
    bests: Podium,
    paces: Paces,
}

impl Figure for Sums {
    fn add(&mut self, line: &Arc<HistoryLine>, data: &PlayerData) {
        if !line.is_own() {
            return;
        }
        let (all, piles) = self.0.entry(line.game.id()).or_default();
        let compares = |it: &&Arc<Variant>| it.preset.is_some() && it.ranking != Ranking::Unranked;
        let variant = Some(&line.variant).filter(compares);
        let is_its_pile = |pile: &Pile| {
            pile.variant.as_ref().map(|it| it.ranked_key) == variant.map(|it| it.ranked_key)
        };
        let place = piles.iter().position(is_its_pile).unwrap_or_else(|| {
            piles.push(Pile { variant: variant.cloned(), ..Pile::default() });
            piles.len() - 1
        });
        let (pile, counts) = (&mut piles[place], data.counts(line));
        all.add(line, counts);
        pile.tally.add(line, counts);
        if let Some(score) = line.finished.score.filter(|_| counts && variant.is_some()) {
            pile.scores.push((score, line.finished.ended_unix_ms));
            pile.bests.add_if(line, || true);
            pile.paces.add(line);
        }
    }
}

impl Statistics {
    pub fn of(data: &PlayerData) -> Self {
        let sums = data.figure::<Sums>();
        let of_game = |&game: &&dyn AnyGame| {
            let sum = sums.0.get(game.id());
            let mut piles = Vec::from_iter(sum.into_iter().flat_map(|(_, piles)| piles));
            piles.sort_by_key(|it| {
                (Reverse(it.tally.games + it.tally.assisted), it.variant.is_some())
            });
            GameStatistics {
                game: game.id(),
                all: sum.map(|(all, _)| *all).unwrap_or_default(),
                groups: piles.into_iter().map(|pile| Group::of(game, pile, data)).collect(),
            }
        };
        Self { games: data.history.pages.count(), by_game: GAMES.iter().map(of_game).collect() }
    }
}

impl Tally {
    fn add(&mut self, line: &HistoryLine, counts: bool) {
        if !counts {
            return self.assisted += 1;
        }
        self.games += 1;
        match line.is_win() {
            Some(true) => (self.wins, self.streak) = (self.wins + 1, self.streak + 1),
            Some(false) => (self.losses, self.streak) = (self.losses + 1, 0),
            None => {}
        }
        self.best_streak = self.best_streak.max(self.streak);
        self.played_ms = self.played_ms.saturating_add(line.finished.record.elapsed_ms);
    }
}

impl Group {
    fn of(game: &dyn AnyGame, pile: &Pile, data: &PlayerData) -> Self {
        Self {
            preset: pile.variant.as_ref().and_then(|it| it.preset),
            options: pile.variant.as_ref().map(|it| it.ranked_as.clone()).unwrap_or_default(),
            tally: pile.tally,
            lowest_wins: game.usual_ranking() == Ranking::LowestWins,
            bests: pile.bests.entries(data),
            pace: pile.paces.summary(game, data),
            trend: Trend::of(&pile.scores),
        }
    }
}
