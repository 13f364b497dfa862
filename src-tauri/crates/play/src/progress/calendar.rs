//! The results of the daily boards, and the streak that they make.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    ops::RangeInclusive,
};

use ninelives_games::Medals;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{
    app_state::AppState,
    catalog::GAMES,
    data::{HistoryLine, PlayerData},
    day::{Day, Period},
    results::{Entry, by_score, day_of, is_late, period_of},
};

/// A loss with no score and fewer moves than this does not count for the streak.
const REAL_TRY_MOVES: usize = 5;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Calendar {
    /// The days in a row up to today, or up to yesterday if today has not been played.
    pub streak: usize,
    best_streak: usize,
    /// Those days and weeks of the month that have been played.
    pub days: Vec<CalendarDay>,
    /// The chosen day's.
    pub week: Period,
    /// The options and the medals of that week's specials, by game.
    #[ts(type = "Record<string, [unknown, Medals | null]>")]
    specials: HashMap<&'static str, (Value, Option<Medals>)>,
    /// What earns each medal, by game.
    medals: HashMap<&'static str, Medals>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct CalendarDay {
    pub day: Period,
    /// The best of each game.
    results: Vec<Entry>,
    /// The games whose board is begun and not finished.
    under_way: BTreeSet<String>,
    in_streak: bool,
}

impl Calendar {
    pub fn of(app: &AppState, today: Day, chosen: Day) -> Self {
        let data = &app.data;
        let finished = data.history.in_order(|line| line.origin.is_daily());
        let streak_days = streak_days(finished.iter().copied().filter(|line| data.counts(line)));
        let mut days = BTreeMap::<_, (Vec<_>, BTreeSet<_>)>::new();
        for (day, line) in
            finished.into_iter().filter_map(|it| Some((period_of(&it.finished)?, it)))
        {
            days.entry(day).or_default().0.push(line);
        }
        let waiting =
            data.unfinished.current().into_iter().map(|it| (&*it.game, it.record.daily.as_deref()));
        let on_tables = app.tables.iter().filter_map(|table| table.under_way(data));
        for (game, daily) in
            waiting.chain(on_tables.map(|it| (it.round.game.id(), it.round.origin.day())))
        {
            if let Some(day) = daily.and_then(Period::parse) {
                days.entry(day).or_default().1.insert(game.to_owned());
            }
        }
        days.retain(|period, _| period.days().any(|day| day.is_in_month_of(chosen)));
        let week = Period::week_of(chosen);
        let day = |(day, (lines, under_way)): (Period, (Vec<_>, _))| CalendarDay {
            day,
            results: bests(&lines, data),
            under_way,
            in_streak: matches!(day, Period::Day(day) if streak_days.contains(&day)),
        };
        // After travelling west, the last day played can be up to two after today.
        let is_alive = |run: &RangeInclusive<u64>| {
            *run.end() + 1 >= today.ordinal() && *run.start() <= today.ordinal() + 2
        };
        Self {
            streak: longest(runs(&streak_days).into_iter().filter(is_alive)),
            best_streak: best_streak(&streak_days),
            days: days.into_iter().map(day).collect(),
            week,
            specials: GAMES
                .iter()
                .filter_map(|it| {
                    let options = it.weekly(week.seed())?;
                    let medals = it.medals(&options);
                    Some((it.id(), (options, medals)))
                })
                .collect(),
            medals: GAMES
                .iter()
                .filter_map(|game| Some((game.id(), game.usual_medals()?)))
                .collect(),
        }
    }
}

/// The days on which a board was really played and finished, among results that count.
pub(super) fn streak_days<'a>(counted: impl Iterator<Item = &'a HistoryLine>) -> BTreeSet<Day> {
    let is_real_try =
        |line: &&HistoryLine| has_scored(line) || line.finished.record.cursor >= REAL_TRY_MOVES;
    let on_time = counted.filter(is_real_try).filter(|line| !is_late(&line.finished));
    on_time.filter_map(|line| day_of(&line.finished)).collect()
}

/// The most weeks in a row in which a special got a score, among results that count.
pub(super) fn weeks_in_a_row<'a>(counted: impl Iterator<Item = &'a HistoryLine>) -> usize {
    let on_time = counted.filter(|line| has_scored(line) && !is_late(&line.finished));
    let weeks = on_time
        .filter_map(|line| period_of(&line.finished))
        .filter(|it| matches!(it, Period::Week(_)));
    best_streak(&weeks.flat_map(Period::days).collect()) / 7
}

pub(super) fn has_scored(line: &HistoryLine) -> bool {
    line.finished.score.is_some_and(|score| line.variant.ranking.beats(score, None))
}

pub(super) fn best_streak(days: &BTreeSet<Day>) -> usize {
    longest(runs(days).into_iter())
}

/// The ordinals of each run of days in a row.
fn runs(days: &BTreeSet<Day>) -> Vec<RangeInclusive<u64>> {
    let ordinals: Vec<_> = days.iter().map(|day| day.ordinal()).collect();
    ordinals.chunk_by(|day, next| day + 1 == *next).map(|run| run[0]..=run[run.len() - 1]).collect()
}

fn longest(runs: impl Iterator<Item = RangeInclusive<u64>>) -> usize {
    runs.map(Iterator::count).max().unwrap_or(0)
}

/// Each game's best try. It prefers one with a score, then one that counts, then one on time, then the
/// better score.
fn bests(lines: &[&HistoryLine], data: &PlayerData) -> Vec<Entry> {
    let class =
        |it: &HistoryLine| (it.finished.score.is_none(), !data.counts(it), is_late(&it.finished));
    let bests = GAMES.iter().filter_map(|&game| {
        let tries = lines.iter().copied().filter(|line| line.finished.game == game.id());
        tries.min_by(|a, b| {
            class(a).cmp(&class(b)).then_with(|| by_score(game.usual_ranking(), a, b))
        })
    });
    Entry::list(bests, data)
}
