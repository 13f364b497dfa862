//! Dates as the player's calendar shows them, with no zone and no clock.

use std::{collections::BTreeSet, fmt};

use ninelives_games::{Random, Seed};
use serde::{Deserialize, Serialize, Serializer};
use time::{
    Date, Duration,
    macros::{date, format_description},
};
use ts_rs::TS;

use crate::{catalog::AnyGame, error::Error, record::Record};

/// `YYYY-MM-DD`, the player's local date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, TS)]
#[serde(try_from = "String")]
#[ts(type = "string")]
pub(crate) struct Day(Date);

impl Day {
    pub fn parse(text: &str) -> Option<Self> {
        let date = Date::parse(text, format_description!("[year]-[month]-[day]")).ok()?;
        // The parser also takes a sign, and the year 0.
        (text.len() == 10 && date.year() > 0).then_some(Self(date))
    }

    /// Counts from 1 on 0001-01-01.
    pub fn ordinal(self) -> u64 {
        (self.0 - date!(0001 - 01 - 01)).whole_days() as u64 + 1
    }

    pub fn is_in_month_of(self, other: Self) -> bool {
        (self.0.year(), self.0.month()) == (other.0.year(), other.0.month())
    }

    /// Whether it is this day somewhere on Earth, whose zones run from UTC+14 to UTC−12.
    pub fn is_current_at(self, unix_ms: u64) -> bool {
        let midnight = self.0 - date!(1970 - 01 - 01);
        let since = i128::from(unix_ms) - midnight.whole_milliseconds();
        let [first, last] = [-14, 24 + 12].map(|hours| Duration::hours(hours).whole_milliseconds());
        (first..last).contains(&since)
    }

    /// The two or three dates that are current somewhere on Earth.
    pub fn all_at(unix_ms: u64) -> impl Iterator<Item = Self> {
        let days = Duration::milliseconds(unix_ms as i64).whole_days();
        let dates =
            (days - 1..=days + 1).map(|it| date!(1970 - 01 - 01).checked_add(Duration::days(it)));
        dates.flatten().map(Self).filter(move |day| day.is_current_at(unix_ms))
    }

    /// What the day's boards are dealt from. It must never change.
    pub fn seed(self) -> Seed {
        seed_of(self.ordinal())
    }

    pub fn monday(self) -> Self {
        Self(self.0 - Duration::days(self.0.weekday().number_days_from_monday().into()))
    }

    /// The seven days from this one on, as far as the calendar goes.
    pub fn week(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.0), |it| it.next_day()).take(7).map(Self)
    }
}

fn seed_of(number: u64) -> Seed {
    Seed(Random::new(Seed(number)).below(1_000_000_000) as u64)
}

/// A day with its boards, or a week with its specials, which is written as `W` and its Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, TS)]
#[serde(try_from = "String")]
#[ts(type = "string")]
pub(crate) enum Period {
    Day(Day),
    Week(Day),
}

impl Period {
    pub fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix('W') {
            Some(day) => Day::parse(day).filter(|day| day.monday() == *day).map(Self::Week),
            None => Day::parse(text).map(Self::Day),
        }
    }

    pub fn week_of(day: Day) -> Self {
        Self::Week(day.monday())
    }

    /// Those that are current somewhere on Earth.
    pub fn all_at(unix_ms: u64) -> BTreeSet<Self> {
        Day::all_at(unix_ms).flat_map(|day| [Self::Day(day), Self::week_of(day)]).collect()
    }

    pub fn days(self) -> impl Iterator<Item = Day> {
        match self {
            Self::Day(day) => day.week().take(1),
            Self::Week(monday) => monday.week().take(7),
        }
    }

    /// What its boards are dealt from. It must never change.
    pub fn seed(self) -> Seed {
        match self {
            Self::Day(day) => day.seed(),
            Self::Week(monday) => seed_of(monday.ordinal() + (1 << 32)),
        }
    }

    pub fn deal(self, game: &dyn AnyGame) -> Result<Record, Error> {
        let record = match self {
            Self::Day(_) => game.deal_daily(self.seed()),
            Self::Week(_) => game.deal_weekly(self.seed()),
        };
        Ok(Record { daily: Some(self.to_string()), ..record? })
    }
}

impl TryFrom<String> for Period {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text)
            .ok_or("a day must be a real date, written YYYY-MM-DD, and a week W and its Monday")
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Day(day) => day.fmt(f),
            Self::Week(monday) => write!(f, "W{monday}"),
        }
    }
}

impl Serialize for Period {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a day must be a real date, written YYYY-MM-DD")
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
