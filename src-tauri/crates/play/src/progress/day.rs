//! Dates as the player's calendar shows them, with no zone and no clock.

use std::fmt;

use ninelives_games::{Random, Seed};
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

/// `YYYY-MM`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, TS)]
#[serde(try_from = "String")]
#[ts(type = "string")]
pub(crate) struct Month {
    year: u32,
    number: u32,
}

/// `YYYY-MM-DD`, the player's local date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, TS)]
#[serde(try_from = "String")]
#[ts(type = "string")]
pub(crate) struct Day {
    pub month: Month,
    number: u32,
}

impl Month {
    fn parse(text: &str) -> Option<Self> {
        let (year, number) = text.split_once('-')?;
        let month = Self { year: digits(year, 4)?, number: digits(number, 2)? };
        (month.year > 0 && (1..=12).contains(&month.number)).then_some(month)
    }

    fn length(self) -> u32 {
        match self.number {
            2 => 28 + leap_days(self.year) - leap_days(self.year - 1),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}

impl Day {
    pub fn parse(text: &str) -> Option<Self> {
        let (month, number) = text.rsplit_once('-')?;
        let day = Self { month: Month::parse(month)?, number: digits(number, 2)? };
        (1..=day.month.length()).contains(&day.number).then_some(day)
    }

    /// Counts from 1 on 0001-01-01.
    pub fn ordinal(self) -> u32 {
        let Month { year, number } = self.month;
        let months: u32 = (1..number).map(|number| Month { year, number }.length()).sum();
        (year - 1) * 365 + leap_days(year - 1) + months + self.number
    }

    /// What the day's boards are dealt from. It must never change.
    pub fn seed(self) -> Seed {
        Seed(Random::new(Seed(self.ordinal().into())).below(1_000_000_000) as u64)
    }
}

/// The leap days up to the end of a year.
fn leap_days(year: u32) -> u32 {
    year / 4 - year / 100 + year / 400
}

fn digits(text: &str, count: usize) -> Option<u32> {
    let is_plain = text.len() == count && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| is_plain)
}

impl TryFrom<String> for Month {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a month must be a real one, written YYYY-MM")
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
        write!(f, "{:04}-{:02}-{:02}", self.month.year, self.month.number, self.number)
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
