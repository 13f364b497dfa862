use std::collections::{BTreeMap, BTreeSet};

use ninelives_games::{AchievementId, AchievementProgress};
use serde::Serialize;
use ts_rs::TS;

use super::calendar::{best_streak, has_scored, streak_days, weeks_in_a_row};
use crate::{
    catalog::{AnyGame, CountedGame, GAMES},
    data::{HistoryLine, PlayerData},
    record::Id,
    results::day_of,
};

/// A constant, so that adding a game does not take the achievement from those who have it.
const SWEEP_BOARDS: usize = 3;
const WEEKS_IN_A_MONTH: usize = 4;

/// It is earned when `have` reaches `need`, which it never passes.
#[derive(Serialize, TS)]
pub(super) struct Achievement {
    #[ts(type = "string")]
    id: AchievementId,
    game: Option<&'static str>,
    pub have: usize,
    pub need: usize,
}

pub(super) fn of(data: &PlayerData) -> Vec<Achievement> {
    without(None, data)
}

/// Those that would not be earned without this round.
pub(super) fn owed_to(round: &Id, data: &PlayerData) -> Vec<Achievement> {
    let pairs = of(data).into_iter().zip(without(Some(round), data));
    pairs
        .filter(|(with, without)| is_earned(with) && !is_earned(without))
        .map(|(it, _)| it)
        .collect()
}

pub(super) fn count_earned(left_out: Option<&Id>, data: &PlayerData) -> usize {
    without(left_out, data).iter().filter(|it| is_earned(it)).count()
}

/// The longest streak of daily boards.
pub(super) fn longest_streak(left_out: Option<&Id>, data: &PlayerData) -> usize {
    best_streak(&streak_days(counted(left_out, data).into_iter()))
}

fn counted<'a>(left_out: Option<&Id>, data: &'a PlayerData) -> Vec<&'a HistoryLine> {
    data.history.in_order(|it| data.counts(it) && Some(&it.finished.record.id) != left_out)
}

fn is_earned(achievement: &Achievement) -> bool {
    achievement.have == achievement.need
}

fn without(left_out: Option<&Id>, data: &PlayerData) -> Vec<Achievement> {
    let counted = counted(left_out, data);
    let named =
        |game| move |AchievementProgress { id, have, need }| Achievement { id, game, have, need };
    let of_games = GAMES
        .iter()
        .flat_map(|&game| of_game(game, &counted, data).into_iter().map(named(Some(game.id()))));
    of_games.chain(of_dailies(&counted).map(named(None))).collect()
}

fn of_game(
    game: &dyn AnyGame,
    counted: &[&HistoryLine],
    data: &PlayerData,
) -> Vec<AchievementProgress> {
    let own = counted.iter().filter(|it| it.finished.game == game.id() && !it.variant.is_imported);
    let games = own.map(|HistoryLine { finished, variant, .. }| CountedGame {
        variant,
        record: &finished.record,
        outcome: finished.outcome,
        score: finished.score,
        rival_score: data.history.rival(finished.record.rival.as_ref()).and_then(|it| it.score),
    });
    let games: Vec<_> = games.collect();
    let noted = data.notes.lines().filter_map(|note| note.passed_level(game));
    let passed = games.iter().filter_map(|it| game.passed_level(it.variant, it.score?));
    game.achievements(&games, &passed.chain(noted).collect())
}

fn of_dailies(counted: &[&HistoryLine]) -> [AchievementProgress; 6] {
    let mut scored = BTreeMap::<_, BTreeSet<_>>::new();
    for line in counted.iter().filter(|line| has_scored(line)) {
        if let Some(day) = day_of(&line.finished) {
            scored.entry(day).or_default().insert(&line.finished.game);
        }
    }
    let streak = best_streak(&streak_days(counted.iter().copied()));
    [
        AchievementId("dailyWeek").counted(streak, 7),
        AchievementId("dailyMonth").counted(streak, 30),
        AchievementId("dailyHundred").counted(streak, 100),
        AchievementId("dailyYear").counted(streak, 365),
        AchievementId("weeklyMonth")
            .counted(weeks_in_a_row(counted.iter().copied()), WEEKS_IN_A_MONTH),
        AchievementId("dailySweep")
            .counted(scored.values().map(BTreeSet::len).max().unwrap_or(0), SWEEP_BOARDS),
    ]
}
