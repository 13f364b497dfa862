//! Finished games as the page lists and charts them.

mod entries;
mod trend;

pub(crate) use entries::{
    Entry, HistoryFilter, HistoryPage, by_score, comparisons, day_of, is_late, period_of,
};
pub(crate) use trend::Trend;
