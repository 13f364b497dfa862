//! The results of the daily boards, and the streak that they make.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    ops::RangeInclusive,
    sync::Arc,
};

use ninelives_games::Medals;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::standing::Standing;
use crate::{
    app_state::AppState,
    catalog::GAMES,
    data::{Figure, HistoryLine, PlayerData},
    day::{Day, Period},
    results::{Entry, by_score},
};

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

/// The finished games on the boards of each day and week, oldest first.
#[derive(Clone, Default)]
struct Tries(BTreeMap<Period, Vec<Arc<HistoryLine>>>);

impl Figure for Tries {
    fn add(&mut self, line: &Arc<HistoryLine>, _: &PlayerData) {
        if let Some(period) = line.origin.day().and_then(Period::parse) {
            self.0.entry(period).or_default().push(line.clone());
        }
    }
}

impl Calendar {
    pub fn of(app: &AppState, today: Day, chosen: Day) -> Self {
        let data = &app.data;
        let (tries, standing) = (data.figure::<Tries>(), Standing::of(data));
        let streak_days = &standing.streak_days;
        let is_shown = |period: &Period| period.days().any(|day| day.is_in_month_of(chosen));
        let played = tries.0.iter().filter(|(period, _)| is_shown(period));
        let mut days: BTreeMap<_, (&[_], BTreeSet<_>)> =
            played.map(|(&period, lines)| (period, (&lines[..], BTreeSet::new()))).collect();
        let waiting =
            data.unfinished.current().into_iter().map(|it| (&*it.game, it.record.daily.as_deref()));
        let on_tables = app.tables.iter().filter_map(|table| table.under_way(data));
        for (game, daily) in
            waiting.chain(on_tables.map(|it| (it.round.game.id(), it.round.origin.day())))
        {
            if let Some(day) = daily.and_then(Period::parse).filter(is_shown) {
                days.entry(day).or_default().1.insert(game.to_owned());
            }
        }
        let week = Period::week_of(chosen);
        let day = |(day, (lines, under_way)): (Period, (&[_], _))| CalendarDay {
            day,
            results: bests(lines, data),
            under_way,
            in_streak: matches!(day, Period::Day(day) if streak_days.contains(&day)),
        };
        // After travelling west, the last day played can be up to two after today.
        let is_alive = |run: &RangeInclusive<u64>| {
            *run.end() + 1 >= today.ordinal() && *run.start() <= today.ordinal() + 2
        };
        Self {
            streak: longest(runs(streak_days).into_iter().filter(is_alive)),
            best_streak: best_streak(streak_days),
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
fn bests(lines: &[Arc<HistoryLine>], data: &PlayerData) -> Vec<Entry> {
    let class =
        |it: &HistoryLine| (it.finished.score.is_none(), !data.counts(it), it.finished.is_late());
    let bests = GAMES.iter().filter_map(|&game| {
        let tries = lines.iter().map(Arc::as_ref).filter(|line| line.finished.game == game.id());
        tries.min_by(|a, b| {
            class(a).cmp(&class(b)).then_with(|| by_score(game.usual_ranking(), a, b))
        })
    });
    Entry::list(bests, data)
}
