//! What is computed from the finished games: statistics, achievements, the calendar and the journey.

mod achievements;
mod calendar;
mod commands;
mod journey;
mod rewards;
mod standing;
mod statistics;
mod today;

pub(crate) use commands::{ProgressCommand, ProgressReplies, handle};
pub(crate) use today::Today;
