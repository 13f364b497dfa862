//! The results of the daily boards. Only the day stored in a record counts, never when it ended.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{
    day::{Day, Month},
    results::{Entry, by_score, in_order},
};
use crate::{
    catalog,
    history::{Finished, History},
};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Calendar {
    /// The days in a row with a result, up to today, or to yesterday while today has none.
    streak: usize,
    best_streak: usize,
    /// The days of the month, and today, that have a result.
    days: Vec<CalendarDay>,
}

#[derive(Serialize, TS)]
struct CalendarDay {
    day: Day,
    /// The best of each game.
    results: Vec<Entry>,
}

impl Calendar {
    pub fn of(history: &History, today: Day, month: Month) -> Self {
        let dailies = Dailies::among(history, &|_| true);
        let last = dailies.streaks().take_while(|&(end, _)| end <= today.ordinal()).last();
        let standing = last.filter(|&(end, _)| end + 1 >= today.ordinal());
        let shown = dailies.0.iter().filter(|&(&day, _)| day.month == month || day == today);
        Self {
            streak: standing.map_or(0, |(_, length)| length),
            best_streak: dailies.best_streak(),
            days: shown.map(|(&day, games)| CalendarDay { day, results: bests(games) }).collect(),
        }
    }
}

/// A score comes before none, then a game without help, then the better score, then the earlier.
fn bests(games: &[&Finished]) -> Vec<Entry> {
    let class = |game: &Finished| (game.score.is_none(), game.record.assisted);
    let bests = catalog::LENSES.iter().filter_map(|lens| {
        let ranking = lens.ranking();
        let tries = games.iter().copied().filter(|game| game.game == lens.game());
        tries.min_by(|one, other| class(one).cmp(&class(other)).then(by_score(ranking, one, other)))
    });
    Entry::list(&bests.collect::<Vec<_>>())
}

/// The finished games of each day, oldest first.
pub(super) struct Dailies<'a>(pub BTreeMap<Day, Vec<&'a Finished>>);

impl<'a> Dailies<'a> {
    pub fn among(history: &'a History, is_wanted: &dyn Fn(&Finished) -> bool) -> Self {
        let mut days = BTreeMap::<_, Vec<_>>::new();
        for game in in_order(history, &|game| game.record.daily.is_some() && is_wanted(game)) {
            if let Some(day) = game.record.daily.as_deref().and_then(Day::parse) {
                days.entry(day).or_default().push(game);
            }
        }
        Self(days)
    }

    pub fn best_streak(&self) -> usize {
        self.streaks().map(|(_, length)| length).max().unwrap_or(0)
    }

    /// Each day's ordinal, and the length of the streak up to it.
    fn streaks(&self) -> impl Iterator<Item = (u32, usize)> {
        self.0.keys().map(|day| day.ordinal()).scan((0, 0), |(end, length), day| {
            (*end, *length) = (day, if *end + 1 == day { *length + 1 } else { 1 });
            Some((day, *length))
        })
    }
}
