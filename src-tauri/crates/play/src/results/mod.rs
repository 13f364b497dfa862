//! Finished games as the page lists and charts them.

mod entries;
mod podium;
mod trend;

pub(crate) use entries::{Entry, HistoryFilter, HistoryPage, by_score, comparisons};
pub(crate) use podium::Podium;
pub(crate) use trend::Trend;
